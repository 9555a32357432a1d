"""Reading moves in the forms that people type and paste."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Set
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.spelling import folded, latin, names_of, place_names, tidy
from ethyria_nb.core.engine.variant import Variant

_LONGEST = 200
_MOST_WORDS = 16
_MOST_READINGS = 2000
_NUMBERING = re.compile(r"(?:^|(?<=\s))[0-9]+[.):]+\s*(?=[^\W\d]|[«“\"'])")
_SEPARATOR = re.compile("[,;]")
_BULLET = re.compile(r"^(?:[0-9]+\s+|[-*•·]\s*)(?=[^\W\d])")


@lru_cache(maxsize=16)
def _dictionary(variant: Variant[Any]) -> dict[str, list[str]]:
    """For each name in any language, the words of the notation that it may stand for."""
    found: dict[str, list[str]] = {}
    words = [word for spelling in variant.spellings() for word in spelling.split()]
    for word in dict.fromkeys(words):
        names = [*names_of(variant.texts, word), *variant.words.get(word, {}).values()]
        for name in dict.fromkeys(map(folded, names)):
            found.setdefault(name, []).append(word)
    return found


class Readings(NamedTuple):
    moves: list[Move]
    by_letter: bool = False
    """Whether they differ in how a Cyrillic letter is taken, which the position must not decide for the player."""


def _meanings(words: list[str], dictionary: dict[str, list[str]]) -> list[str]:
    """The words of the notation that these words together may stand for. An empty one means nothing at all."""
    meanings = list(dictionary.get(folded(" ".join(words)), ()))
    if len(words) == 1:
        word = words[0]
        meanings += place_names(word) or [latin(word)]
        if word.casefold() in names_of((), "filler"):
            meanings.append("")
    return list(dict.fromkeys(meanings))


def _translations(words: list[str], dictionary: dict[str, list[str]]) -> Iterator[list[str]]:
    """Every way to put the words into the notation, those with the longest names first."""
    if not words:
        yield []
    for size in range(len(words), 0, -1):
        for meaning in _meanings(words[:size], dictionary):
            for rest in _translations(words[size:], dictionary):
                yield [meaning, *rest]


def readings(variant: Variant[Any], text: str) -> Readings:
    """Every move that the text may spell."""
    if len(text) > _LONGEST * 10:  # not even worth tidying
        return Readings([])
    text = tidy(text)
    if len(text) > _LONGEST:
        return Readings([])
    if move := variant.read_move(text):
        return Readings([move])

    typed = [tidy(word) for word in text.rstrip(".!;").replace(",", " ").split()]
    words = [word for word in typed if word]
    if len(words) > _MOST_WORDS:
        return Readings([])
    moves = []
    for translation in islice(_translations(words, _dictionary(variant)), _MOST_READINGS):
        move = variant.read_move(" ".join(word for word in translation if word))
        if move and move not in moves:
            moves.append(move)
    return Readings(moves, by_letter=any(len(place_names(word)) > 1 for word in words))


def each_move(variant: Variant[Any], given: Iterable[object]) -> Iterator[object]:
    """The moves one by one, from texts that may be pasted lists, and from lists or columns of them."""
    for argument in given:
        for item in _items(argument):
            if type(item) is Move or not isinstance(item, str):
                yield item
            else:
                yield from _split(variant, item) or [item]


def _items(given: object) -> Iterable[object]:
    """Only what has one dimension and an order is a list of moves."""
    if isinstance(given, str | bytes | Mapping | Set) or getattr(given, "ndim", 1) != 1:
        return [given]
    return given if isinstance(given, Iterable) else [given]


def _split(variant: Variant[Any], text: str) -> list[str]:
    """The moves of a pasted list. A comma parts two moves, unless the whole reads as one."""
    moves = []
    for line in text.splitlines():
        bare = _BULLET.sub("", tidy(line).strip("[]"))
        for part in _NUMBERING.split(bare):
            if _SEPARATOR.search(part) and not readings(variant, part).moves:
                moves += _SEPARATOR.split(part)
            else:
                moves.append(part)
    return [move.strip() for move in moves if move.strip()]
