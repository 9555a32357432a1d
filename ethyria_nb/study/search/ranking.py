"""Ranking passages for a question, by the BM25 of the library lunr."""

from __future__ import annotations

from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from ethyria_nb.core.base.terms import stem, words_in
from ethyria_nb.study.search.vocabulary import Vocabulary, Word

_MOST_WORDS = 40
_SHORTEST_TYPO = 5
_LIKENESS = 0.8
"""How alike a word must be to a known one, to be taken for a slip of the finger."""
_WEAKEST = 0.3
"""The share of the best score below which a passage is not worth showing."""
_MEANING_WEIGHT = 1.0
_B = 0.5
_K1 = 1.5
_HEAD = 2


class Passage(NamedTuple):
    """What is searched of one answer, in every language at once."""

    heading: str
    body: str
    weight: float = 1.0


class Index:
    def __init__(self, passages: Sequence[Passage], vocabulary: Vocabulary) -> None:
        from lunr.builder import Builder

        self._vocabulary = vocabulary
        self._weights = [passage.weight for passage in passages]
        spellings = set(vocabulary.spellings)
        builder = Builder()
        builder.ref("number")
        builder.field("terms")
        builder.b(_B)
        builder.k1(_K1)
        for number, passage in enumerate(passages):
            spellings.update(words_in(f"{passage.heading} {passage.body}"))
            terms = vocabulary.terms(passage.heading) * _HEAD + vocabulary.terms(passage.body)
            builder.add({"number": number, "terms": terms or ["="]})
        self._index = builder.build() if passages else None
        self._stems = set(map(stem, spellings))
        self._spellings: dict[str, list[str]] = {}
        for word in spellings - vocabulary.fillers:
            self._spellings.setdefault(word[0], []).append(word)

    def _corrected(self, word: str) -> str:
        if len(word) < _SHORTEST_TYPO or word in self._vocabulary.fillers or stem(word) in self._stems:
            return word
        return next(iter(get_close_matches(word, self._spellings.get(word[0], ()), 1, _LIKENESS)), word)

    def best(self, question: str, most: int) -> list[int]:
        """The numbers of the passages that fit, best first."""
        words = self._vocabulary.read([self._corrected(word) for word in words_in(question)[:_MOST_WORDS]])
        if self._index is None or not words:
            return []
        query = self._index.create_query()
        for term in dict.fromkeys(term for word in words for term in word.terms()):
            query.term(term, use_pipeline=False, boost=_MEANING_WEIGHT if term.startswith("=") else 1)
        scores = {}
        fits = False
        for match in self._index.query(query):
            number = int(match["ref"])
            scores[number] = match["score"] * self._weights[number]
            fits = fits or _covers(set(match["match_data"].metadata), words)
        if not fits:
            return []
        ranked = sorted(scores, key=lambda number: (-scores[number], number))[:most]
        return [number for number in ranked if scores[number] >= _WEAKEST * scores[ranked[0]]]


def _covers(matched: set[str], words: Sequence[Word]) -> bool:
    """Whether a passage has enough of a question's words for the likeness to be no accident."""
    count = sum(not matched.isdisjoint((word.stem, *word.meanings)) for word in words)
    return count > len(words) / 2 or count >= 3
