"""The players' words, as the table `search` of the catalogues lists them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ethyria_nb.core.base.terms import stem, words_in
from ethyria_nb.core.base.words import catalogue
from ethyria_nb.core.engine.registry import VariantClass

_LONGEST_PHRASE = 4


class Word(NamedTuple):
    """A word of a text, with what it is filed under."""

    stem: str
    """Empty for a filler, such as "the"."""
    meanings: tuple[str, ...]
    """The groups of synonyms that have it, or a phrase that it is part of."""
    opens: tuple[str, ...]
    """Those of its meanings that begin with it, so that a phrase counts once."""

    def terms(self) -> tuple[str, ...]:
        if self.stem:
            return (self.stem, *self.opens)
        return self.opens


class Vocabulary:
    def __init__(self, variants: Iterable[VariantClass]) -> None:
        self.fillers = {word for text in catalogue(())["search.fillers"].values() for word in words_in(text)}
        self.spellings: set[str] = set()
        self._meanings: dict[tuple[str, ...], list[str]] = defaultdict(list)
        self._openings: set[str] = set()
        for variant in variants:
            for key, wordings in catalogue(variant.texts).items():
                if key.startswith("search.same."):
                    self._add_group(f"={key.removeprefix('search.same.')}", ",".join(wordings.values()))

    def _add_group(self, meaning: str, synonyms: str) -> None:
        for words in filter(None, map(words_in, synonyms.split(","))):
            self.spellings.update(words)
            stems = tuple(map(stem, words))
            self._openings.add(stems[0])
            if meaning not in self._meanings[stems]:
                self._meanings[stems].append(meaning)

    def _phrases_at(self, stems: Sequence[str], start: int) -> Iterator[tuple[int, list[str]]]:
        """Where each phrase that starts here ends, and what it means."""
        if stems[start] not in self._openings:
            return
        for end in range(start + 1, min(start + _LONGEST_PHRASE, len(stems)) + 1):
            if meanings := self._meanings.get(tuple(stems[start:end])):
                yield end, meanings

    def read(self, words: Sequence[str]) -> list[Word]:
        """Those of the words that say something."""
        stems = list(map(stem, words))
        reaches: dict[str, int] = {}
        found = []
        for place, word in enumerate(words):
            opens = {meaning: end for end, meanings in self._phrases_at(stems, place) for meaning in meanings}
            reaches = {meaning: end for meaning, end in reaches.items() if end > place} | opens
            if word not in self.fillers:
                found.append(Word(stems[place], tuple(reaches), tuple(opens)))
            elif opens:
                found.append(Word("", tuple(reaches), tuple(opens)))
        return found

    def terms(self, text: str) -> list[str]:
        return [term for word in self.read(words_in(text)) for term in word.terms()]


@cache
def vocabulary_of(variants: tuple[VariantClass, ...]) -> Vocabulary:
    return Vocabulary(variants)
