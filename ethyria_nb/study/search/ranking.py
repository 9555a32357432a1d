"""Ranking passages for a question. The library lunr scores each term by BM25, and the words' scores are added here."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple

from ethyria_nb.core.base.terms import fillers, stem, words_in
from ethyria_nb.study.search.vocabulary import Vocabulary, Word, meaning_of, pairs_in

_MOST_WORDS = 40
_SHORTEST_TYPO = 5
_LIKENESS = 0.8
"""How alike a word must be to a known one, to be taken for a slip of the finger."""
_RARE = 6
"""A word that is in no more passages than this points at them."""
_WEAKEST = 0.35
"""The share of the best score below which a passage is not worth showing."""

# These were tuned on tests/data/questions-tuning.csv. A word's own stem in a passage's body counts 1.
_BM25_B = 0.4
_BM25_K1 = 1.2
_FIELDS = {"title": 1.25, "asked": 0.9, "body": 1.0}
_FURTHER_FIELD = 0.5
_MEANING = 1.15
_ROOT = 0.7
_THING = 1.35
_PAIR = 0.45
_FILLER = 0.6
_SECOND_SENSE = 0.45
_OTHER_TOPIC = 0.55


class Passage(NamedTuple):
    """What is searched of one answer, in every language at once."""

    title: str
    body: str
    weight: float
    asked: str = ""
    """Other words in which it is asked for."""
    topic: str = ""
    """A group of synonyms. A question that names a topic is about its passages, and no other question is."""


class Index:
    def __init__(self, passages: Sequence[Passage], vocabulary: Vocabulary) -> None:
        from lunr.builder import Builder

        self._passages = passages
        self._vocabulary = vocabulary
        self._topics = {passage.topic for passage in passages if passage.topic}
        self._heading_terms: set[str] = set()
        spellings = set(vocabulary.spellings)
        builder = Builder()
        builder.ref("number")
        for field in _FIELDS:
            builder.field(field)
        builder.b(_BM25_B)
        builder.k1(_BM25_K1)
        for number, passage in enumerate(passages):
            spellings.update(words_in(f"{passage.title} {passage.asked} {passage.body}"))
            title = list(vocabulary.terms(passage.title, pairs=True))
            asked = list(vocabulary.terms(passage.asked, pairs=True))
            body = list(vocabulary.terms(passage.body, pairs=False))
            self._heading_terms.update(title, asked)
            builder.add({"number": number, "title": title, "asked": asked, "body": body})
        self._scores = _scores_by_term(builder.build().serialize()) if passages else {}
        self._spellings: dict[str, list[str]] = defaultdict(list)
        for word in spellings - fillers():
            self._spellings[word[0]].append(word)
        self._stems = set(map(stem, spellings))

    def _corrected(self, word: str) -> str:
        if len(word) < _SHORTEST_TYPO or not word.isalpha() or word in fillers() or stem(word) in self._stems:
            return word
        return next(iter(get_close_matches(word, self._spellings.get(word[0], ()), 1, _LIKENESS)), word)

    def _having(self, *terms: str) -> set[int]:
        return {number for term in terms for number in self._scores.get(term, ())}

    def _word_scores(self, word: Word) -> dict[int, float]:
        """Its best sense counts, so that a word with many synonyms does not outweigh the others."""
        weights = dict.fromkeys(word.opens, _MEANING if word.stem else _MEANING * _FILLER)
        if word.stem:
            weights |= {word.stem: 1.0, word.root: _ROOT}
        senses: dict[int, list[float]] = defaultdict(list)
        for term, weight in weights.items():
            for number, score in self._scores.get(term, {}).items():
                senses[number].append(score * weight)
        scores = {}
        for number, found in senses.items():
            best, second, *_ = sorted([*found, 0.0], reverse=True)
            scores[number] = best + _SECOND_SENSE * second
        return scores

    def _is_thing(self, word: Word) -> bool:
        return not self._vocabulary.things.isdisjoint(word.meanings)

    def _is_name(self, word: Word) -> bool:
        """Whether the texts themselves use it for a thing of the game, or for what only a few of them are about."""
        uses = len(self._having(word.stem))
        return uses > 0 and (self._is_thing(word) or (uses <= _RARE and word.stem in self._heading_terms))

    def _fits(self, words: Sequence[Word]) -> bool:
        """Whether a question is about the game, and does not share a word or two with it by accident."""
        covered = Counter(number for word in words for number in self._having(word.stem, *word.meanings))
        half = len(words) / 2
        if max(covered.values(), default=0) > half:
            return True
        known = [word for word in words if self._having(word.stem, *word.meanings)]
        if len(known) > half and (known == words or any(map(self._is_thing, known))):
            return True
        return len(known) >= min(2, half) and any(map(self._is_name, known))

    def best(self, question: str, most: int) -> list[int]:
        """The numbers of the passages that fit, best first."""
        words = self._vocabulary.read([self._corrected(word) for word in words_in(question)[:_MOST_WORDS]])
        if not self._fits([word for word in dict.fromkeys(words) if word.stem]):
            return []

        scores: dict[int, float] = defaultdict(float)
        for word in dict.fromkeys(words):
            weight = _THING if self._is_thing(word) else 1.0
            for number, score in self._word_scores(word).items():
                scores[number] += weight * score
        for pair in dict.fromkeys(pairs_in(words)):
            for number, score in self._scores.get(pair, {}).items():
                scores[number] += _PAIR * score

        topics = {topic for topic in self._topics for word in words if meaning_of(topic) in word.meanings} or {""}
        for number in scores:
            passage = self._passages[number]
            scores[number] *= passage.weight
            if passage.topic not in topics:
                scores[number] *= _OTHER_TOPIC
        ranked = sorted(scores, key=lambda number: (-scores[number], number))[:most]
        return [number for number in ranked if scores[number] >= _WEAKEST * scores[ranked[0]]]


def _scores_by_term(index: dict[str, Any]) -> dict[str, dict[int, float]]:
    """From lunr's stored form, in which a field's vector alternates a term's number and its score."""
    terms = {posting["_index"]: term for term, posting in index["invertedIndex"]}
    scores: dict[str, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for name, vector in index["fieldVectors"]:
        field, number = name.split("/")
        for term, score in zip(vector[::2], vector[1::2], strict=True):
            passages = scores[terms[term]]
            lesser, greater = sorted((passages[int(number)], _FIELDS[field] * score))
            passages[int(number)] = greater + _FURTHER_FIELD * lesser
    return dict(scores)
