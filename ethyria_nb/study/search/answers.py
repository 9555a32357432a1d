"""Asking a rules question in one's own words."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from operator import is_

from ethyria_nb.core.base.spelling import tidy
from ethyria_nb.core.engine.registry import VARIANTS, VariantClass
from ethyria_nb.study.clarifications.clarification import ClarificationData
from ethyria_nb.study.search.examples import Example, clarification_of, example_of
from ethyria_nb.study.search.ranking import Index
from ethyria_nb.study.search.shelf import Answer, Item, applies, note_item, note_of, our_items
from ethyria_nb.study.search.vocabulary import vocabulary_of

__all__ = ["Answer", "Example", "clarification_of", "example_of", "find_answers"]

_MOST_ANSWERS = 10
_RULE_ID = re.compile(r"\b(?:[A-Z]{1,8}-){1,3}\d+", re.IGNORECASE)


class _Own:
    """A user's clarifications as a key of the cache. They never change, so their identity is enough."""

    def __init__(self, clarifications: Sequence[ClarificationData]) -> None:
        self.clarifications = tuple(clarifications)

    def __hash__(self) -> int:
        return len(self.clarifications)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, _Own) or len(self.clarifications) != len(other.clarifications):
            return False
        return all(map(is_, self.clarifications, other.clarifications))


class _Library:
    def __init__(self, variants: tuple[VariantClass, ...], own: _Own) -> None:
        notes = map(note_of, own.clarifications)
        items = [note_item(note) for note in notes if any(applies(each, note.variant, note.rules) for each in variants)]
        items += [item for variant in variants for item in our_items(variant)]
        first_of_each = {item.key: item for item in reversed(items)}
        self.items = [item for item in items if first_of_each[item.key] is item]
        self.index = Index([item.passage for item in self.items], vocabulary_of(variants))

    def find(self, question: str) -> list[Item]:
        """A rule that is named by its id comes first."""
        ids = _RULE_ID.findall(tidy(question).upper())
        named = [number for number, item in enumerate(self.items) if item.key[0] == "rule" and item.key[1] in ids]
        if named:
            question = _RULE_ID.sub("", tidy(question))
        numbers = list(dict.fromkeys([*named, *self.index.best(question, _MOST_ANSWERS)]))
        return [self.items[number] for number in numbers[:_MOST_ANSWERS]]


_library = lru_cache(maxsize=12)(_Library)


def find_answers(
    question: str, variant: VariantClass | None, own: Sequence[ClarificationData], lang: str
) -> list[Answer]:
    """Best first, and none if nothing fits. With no variant, every game is searched."""
    variants = (variant,) if variant else tuple(VARIANTS.values())
    library = _library(variants, _Own(own))
    return [item.answer(lang) for item in library.find(question)]
