"""Reading moves in the forms that people type and paste."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Set
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from ethyria_nb.core.base.spelling import folded, latin, names_of, place_names, tidy
from ethyria_nb.core.engine.moves import Move
from ethyria_nb.core.engine.variant import Variant

_LONGEST = 200
_MOST_WORDS = 16
_MOST_READINGS = 2000
_NUMBERING = re.compile(r"(?:^|(?<=\s))[0-9]+[.):]+\s*(?=[^\W\d]|[«“\"'])")
_BULLET = re.compile(r"^(?:[0-9]+\s+|[-*•·]\s*)(?=[^\W\d])")


@lru_cache(maxsize=16)
def _dictionary(variant: Variant[Any]) -> dict[str, list[str]]:
    """For each name in any language, the words of the notation that it may stand for."""
    found: dict[str, list[str]] = {}
    for word in dict.fromkeys(word for spelling in variant.spellings() for word in spelling.split()):
        names = (*names_of(variant.texts, word), *variant.words.get(word, {}).values())
        for name in dict.fromkeys(map(folded, names)):
            found.setdefault(name, []).append(word)
    return found


class Readings(NamedTuple):
    moves: list[Move]
    by_letter: bool = False
    """Whether they differ in how a Cyrillic letter is taken, which the position must not decide for the player."""


def _translations(words: list[str], dictionary: dict[str, list[str]]) -> Iterator[list[str]]:
    if not words:
        yield []
    for size in range(len(words), 0, -1):
        options = list(dictionary.get(folded(" ".join(words[:size])), ()))
        if size == 1:
            options += place_names(words[0]) or [latin(words[0])]
            options += [""] if words[0].casefold() in ("на", "и", "and", "on") else []
        for option in dict.fromkeys(options):
            yield from ([option, *rest] for rest in _translations(words[size:], dictionary))


def readings(variant: Variant[Any], text: str) -> Readings:
    """Every move that the text may spell."""
    if len(text) > _LONGEST * 10 or len(text := tidy(text)) > _LONGEST:
        return Readings([])
    if move := variant.read_move(text):
        return Readings([move])
    words = list(filter(None, map(tidy, text.rstrip(".!;").replace(",", " ").split())))
    tries = islice(_translations(words, _dictionary(variant)), _MOST_READINGS if len(words) <= _MOST_WORDS else 0)
    moves = (variant.read_move(" ".join(filter(None, spelt))) for spelt in tries)
    return Readings(list(dict.fromkeys(filter(None, moves))), any(len(place_names(word)) > 1 for word in words))


def each_move(variant: Variant[Any], given: Iterable[object]) -> Iterator[object]:
    """The moves one by one, from texts that may be pasted lists, and from lists or columns of them."""
    for item in given:
        for text in _items(item):
            if type(text) is Move or not isinstance(text, str):
                yield text
            else:
                yield from list(_split(variant, text)) or [text]


def _items(given: object) -> Iterable[object]:
    """Only what has one dimension and an order is a list of moves."""
    listed = getattr(given, "ndim", 1) == 1 and not isinstance(given, str | bytes | Mapping | Set)
    return given if listed and isinstance(given, Iterable) else [given]


def _split(variant: Variant[Any], text: str) -> Iterator[str]:
    for line in text.splitlines():
        for part in _NUMBERING.split(_BULLET.sub("", tidy(line).strip("[]"))):
            whole = not re.search("[,;]", part) or readings(variant, part).moves
            yield from filter(None, map(str.strip, [part] if whole else re.split("[,;]", part)))
