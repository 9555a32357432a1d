"""The kinds of cell in a card table, and how each is read."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection
from typing import Annotated, Any, Literal, NamedTuple

from ethyria_nb.core.base.words import Phrase, phrase
from ethyria_nb.paladins.model.rewards import Gain, Reward
from ethyria_nb.paladins.model.vocabulary import ANY, REWARD_WORDS, WORKERS, as_word
from ethyria_nb.paladins.model.workers import WorkerSpace


class Column(NamedTuple):
    read: Callable[[str], Any]
    """Raises ValueError for a cell that does not fit."""
    expected: Phrase
    shape: Literal["name", "number", "word", "gains"] = "name"
    words: tuple[str, ...] = ()


def number(low: int, high: int, **words: int) -> Column:
    def read(text: str) -> int:
        if text in words:
            return words[text]
        if text.isascii() and text.isdigit() and low <= int(text) <= high:
            return int(text)
        raise ValueError(text)

    expected = phrase("expected.number-or" if words else "expected.number", low=low, high=high)
    return Column(read, expected, "number", tuple(words))


def word(choices: Collection[str]) -> Column:
    def read(text: str) -> str:
        if text not in choices:
            raise ValueError(text)
        return text

    return Column(read, phrase("expected.word"), "word", tuple(filter(None, choices)))


def gains(kinds: Collection[str], *, choice: bool = True, most: int = 6) -> Column:
    def gain(text: str) -> Gain:
        match = re.fullmatch(r"(?:([1-9]) )?([a-z-]+)", text)
        if not match or match[2] not in kinds:
            raise ValueError(text)
        return Gain(as_word(match[2], REWARD_WORDS), int(match[1] or 1))

    def read(text: str) -> Reward:
        if not text:
            return Reward(())
        options = tuple(tuple(map(gain, option.split(" + "))) for option in text.split(" or "))
        first_words = {option[0].kind for option in options}
        if len(first_words) < len(options):  # a move names an option by its first word
            raise ValueError(text)
        most_options = most if choice else 1
        if len(options) > most_options or any(len(option) > most for option in options):
            raise ValueError(text)
        return Reward(options)

    if choice:
        expected = phrase("expected.reward")
    elif most == 1:
        expected = phrase("expected.one-gain")
    else:
        expected = phrase("expected.gains")
    return Column(read, expected, "gains", tuple(kinds))


def _name(text: str) -> str:
    if not (0 < len(text) <= 40 and text.isprintable()):
        raise ValueError(text)
    return text


Name = Annotated[str, Column(_name, phrase("expected.name"))]
_YES_NO = word(("yes", "no"))
Flag = Annotated[bool, _YES_NO._replace(read=lambda text: _YES_NO.read(text) == "yes")]
Small = Annotated[int, number(0, 30)]
Positive = Annotated[int, number(1, 30)]
Gift = Annotated[Reward, gains(REWARD_WORDS)]
Crew = Annotated[Reward, gains(WORKERS, choice=False)]
Cost = Annotated[Reward, gains(("silver", "provision", "debt"), choice=False, most=1)]
Space = Annotated[WorkerSpace, word((ANY, *WORKERS))]
