"""The items that make up a score."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

from ethyria_nb.core.base.words import Phrase


class Item(NamedTuple):
    category: str
    points: int
    rule: str
    what: Phrase
    spots: tuple[str, ...]


class Tally(list[Item]):
    """The items of one score, which `Variant.tally` fills in.

    >>> tally = Tally()
    >>> tally.add("fruit", 3, "RULE-4", "pear")
    >>> tally.total
    3
    """

    def add(self, category: str, points: int, rule: str, what: str, spots: Iterable[str] = (), /, **data: Any) -> None:
        """Count one item. Its sentence is `score.<what>`; `spots` are the cards that earned it."""
        self.append(Item(category, points, rule, Phrase(f"score.{what}", data), tuple(spots)))

    @property
    def total(self) -> int:
        return sum(item.points for item in self)
