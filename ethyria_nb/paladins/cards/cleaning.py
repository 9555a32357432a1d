"""From a cell as people and spreadsheets write it to its one clean spelling."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache

from ethyria_nb.paladins.cards.cells import Column
from ethyria_nb.paladins.cards.sheets.text import folded, plain_dashes, plain_number
from ethyria_nb.paladins.cards.spelling import all_spellings, meaning

_CYRILLIC_LOOKALIKES = str.maketrans("авекмнорстух", "abekmhopctyx")
_COUNT = re.compile(r"(?<!\S)(?:[xх×] ?)?([0-9]+(?:[.,][0-9]+)?)(?: ?[xх×*](?![^\W\d]))?")
"""A number, with or without a sign for "times" on either side, as in `2`, `x2` and `2x`."""


def clean_id(text: str, known_ids: Iterable[str]) -> str:
    """A known id may come in another letter case, or typed on a Cyrillic keyboard."""
    text = meaning(text, ["deck"]) or plain_number(plain_dashes(text))
    in_latin = text.casefold().translate(_CYRILLIC_LOOKALIKES)
    for known in known_ids:
        if known.casefold() == in_latin:
            return known
    return text


def clean_cell(text: str, column: Column) -> str:
    """Raises ValueError for a cell that does not fit the column."""
    if column.shape == "gains":
        text = _clean_reward(text, column.words)
    elif column.shape != "name":
        text = _clean_word_or_number(text, column.words)
    column.read(text)
    return text


def _says_nothing(text: str) -> bool:
    return not folded(text) or meaning(text, ["nothing"]) is not None


def _clean_word_or_number(text: str, words: tuple[str, ...]) -> str:
    text = plain_number(text)
    if word := meaning(text, words):
        return word
    if _says_nothing(text):
        return ""
    return text


def _clean_reward(text: str, words: tuple[str, ...]) -> str:
    if _says_nothing(text) or plain_number(text) == "0":
        return ""
    options = []
    for option in _separator("or", "/").split(plain_dashes(text).casefold()):
        gains = _separator("and", "+").split(option.strip().removeprefix("+"))
        options.append(" + ".join(_clean_gain(gain, words) for gain in gains))
    return " or ".join(options)


@cache
def _separator(word: str, sign: str) -> re.Pattern[str]:
    """Matches the sign, or the word in any language between two spaces."""
    spaced_words = [f" {text} " for text in all_spellings("word", word)]
    return re.compile("|".join(map(re.escape, [sign, *spaced_words])))


def _clean_gain(text: str, words: tuple[str, ...]) -> str:
    """The number may stand anywhere, as in "remove 2 Suspicion"."""
    count = "1"
    if match := _COUNT.search(text):
        count = plain_number(match[1])
        text = f"{text[: match.start()]} {text[match.end() :]}"
    word = meaning(text, words)
    is_negative = text.lstrip().startswith("-")
    if word is None or is_negative:
        raise ValueError(text)
    if count == "1":
        return word
    return f"{count} {word}"
