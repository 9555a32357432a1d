"""The lists of cards, workers and other words that a position is made of."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from ethyria_nb.core.base.arguments import one_of, whole_number
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.paladins.model.vocabulary import GAP, WORKERS, Cards, as_word
from ethyria_nb.paladins.model.workers import Occupant

LARGEST_COUNT = 999


def spelt(words: Iterable[str]) -> str:
    return " ".join(words)


def read_words(setup: Setup, key: str) -> list[str] | None:
    """A list, or a text parted by spaces. A number stands for that many `?`."""
    value = setup.value(key)
    if isinstance(value, int) and not isinstance(value, bool):
        return [UNKNOWN] * whole_number(value, key, 0, LARGEST_COUNT)
    if isinstance(value, str):
        return value.replace(",", " ").split()
    return setup.texts(key)


def read_names(setup: Setup, key: str, allowed: Collection[str], *marks: str) -> Cards:
    """Each word must be allowed, or be one of the marks, such as `?`."""
    names = []
    for word in read_words(setup, key) or ():
        if word in marks:
            names.append(word)
        else:
            names.append(one_of(word, key, dict.fromkeys(allowed)))
    return tuple(names)


def read_row(setup: Setup, key: str, allowed: Collection[str], size: int, filler: str, *marks: str) -> Cards:
    """Places from the left. Those that are left out hold the filler."""
    given = read_names(setup, key, allowed, filler, *marks)
    if len(given) > size:
        raise setup.refuse("row-too-long", key=key, found=len(given), size=size)
    return given + (filler,) * (size - len(given))


def read_occupants(setup: Setup, key: str, size: int) -> tuple[Occupant, ...]:
    """The workers on a row of shared spaces."""
    occupants: tuple[Occupant, ...] = (*WORKERS, GAP)
    return tuple(as_word(word, occupants) for word in read_row(setup, key, WORKERS, size, GAP))


def is_given(setup: Setup, key: str) -> bool:
    return setup.value(key) is not None
