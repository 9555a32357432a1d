"""The players' words, as the tables `search.same` of the catalogues list them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from ethyria_nb.core.base.terms import fillers, stem, words_in
from ethyria_nb.core.base.words import catalogue
from ethyria_nb.core.engine.registry import VariantClass

_SYNONYMS = "search.same."
_LONGEST_PHRASE = 4
_CLAUSE_END = re.compile(r"[,.:;?\n]")


def meaning_of(group: str) -> str:
    """The term for a group of synonyms. The sign keeps it apart from every stem."""
    return f"={group}"


class Word(NamedTuple):
    """A word of a text, with the terms that it is filed under."""

    stem: str
    """Empty for a filler, such as "how", that only opens a phrase."""
    meanings: tuple[str, ...]
    """Those of the word, and of the phrases that it is part of."""
    opens: tuple[str, ...]
    """Those of the meanings that begin with it, so that a phrase counts once."""

    @property
    def root(self) -> str:
        """Its first letters, which join what a stemmer leaves apart, such as атака and атаковать."""
        letters = 5 if self.stem.isascii() else 4
        return f"~{self.stem[:letters]}"


def pairs_in(words: Iterable[Word]) -> list[str]:
    """A term for each two neighbours, in either order."""
    senses = [(*word.opens, word.stem)[0] for word in words]
    return ["+".join(sorted(pair)) for pair in pairwise(senses)]


class Vocabulary:
    def __init__(self, variants: Iterable[VariantClass]) -> None:
        self.spellings: set[str] = set()
        self.things: set[str] = set()
        """The meanings that are a game's own, unlike "take" or "again"."""
        self._meanings: dict[tuple[str, ...], list[str]] = defaultdict(list)
        self._openings: set[str] = set()
        for variant in variants:
            for key, wordings in catalogue(variant.texts).items():
                if key.startswith(_SYNONYMS):
                    meaning = meaning_of(key.removeprefix(_SYNONYMS))
                    self._add_group(meaning, ",".join(wordings.values()))
                    if key not in catalogue(()):
                        self.things.add(meaning)

    def _add_group(self, meaning: str, synonyms: str) -> None:
        for words in filter(None, map(words_in, synonyms.split(","))):
            self.spellings.update(words)
            stems = tuple(map(stem, words))
            self._openings.add(stems[0])
            if meaning not in self._meanings[stems]:
                self._meanings[stems].append(meaning)

    def _phrases_at(self, stems: Sequence[str], start: int) -> dict[str, int]:
        """The meaning of each phrase that starts here, with where it ends."""
        ends: dict[str, int] = {}
        if stems[start] in self._openings:
            for end in range(start + 1, min(start + _LONGEST_PHRASE, len(stems)) + 1):
                ends |= dict.fromkeys(self._meanings.get(tuple(stems[start:end]), ()), end)
        return ends

    def read(self, words: Sequence[str]) -> list[Word]:
        """Those of the words that say something."""
        stems = list(map(stem, words))
        ends: dict[str, int] = {}
        found = []
        for place, word in enumerate(words):
            opens = self._phrases_at(stems, place)
            ends = {meaning: end for meaning, end in ends.items() if end > place} | opens
            if word not in fillers():
                found.append(Word(stems[place], tuple(ends), tuple(opens)))
            elif opens:
                found.append(Word("", tuple(ends), tuple(opens)))
        return found

    def terms(self, text: str, *, pairs: bool) -> Iterator[str]:
        for clause in _CLAUSE_END.split(text):
            words = self.read(words_in(clause))
            for word in words:
                yield from word.opens
                if word.stem:
                    yield from (word.stem, word.root)
            if pairs:
                yield from pairs_in(words)


@cache
def vocabulary_of(variants: tuple[VariantClass, ...]) -> Vocabulary:
    return Vocabulary(variants)
