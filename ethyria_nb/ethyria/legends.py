"""The fifteen Legends, and whether a kingdom meets them. A set of Legends is a bit mask."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from .cards import GOBLIN, INDEX, PORTAL, VALUES
from .shape import Shape, reach, squares_in

Masks = tuple[int, ...]
"""For each kind of card, the squares that show it."""
Pattern = Callable[[Masks, Masks, Masks], bool]
"""Takes a kingdom's masks, each square's edge neighbours, and each square's reach through portals."""


class Legend(NamedTuple):
    points: int
    pattern: str
    cards: str


LEGENDS = {name: Legend(**entry) for name, entry in VALUES["legend"].items()}
BIT = {name: 1 << n for n, name in enumerate(LEGENDS)}


def _has_beside(card: str, others: str, count: int) -> Pattern:
    """Some `card` has at least `count` of `others` adjacent. A goblin sees no portals (E-ADJ-3)."""
    mine, theirs, blind = INDEX[card], INDEX[others], card == GOBLIN

    def test(masks: Masks, edges: Masks, through_portals: Masks) -> bool:
        if (wanted := masks[theirs]).bit_count() >= count:
            adjacent = edges if blind else through_portals
            for square in squares_in(masks[mine]):
                if (adjacent[square] & wanted).bit_count() >= count:
                    return True
        return False

    return test


def _all_present(cards: str) -> Pattern:
    kinds = [INDEX[card] for card in cards]
    return lambda masks, _edges, _reach: all(map(masks.__getitem__, kinds))


def _patterns(legend: Legend) -> list[Pattern]:
    """Any one of these meets the Legend."""
    if legend.pattern == "present":
        return [_all_present(legend.cards)]
    one, other = legend.cards[0], legend.cards[1]
    if legend.pattern == "pair":
        return [_has_beside(one, other, 1)]
    return [_has_beside(a, b, 2) for a, b in dict.fromkeys([(one, other), (other, one)])]


@cache
def _affected_by(changed: str) -> tuple[int, tuple[tuple[int, Pattern], ...]]:
    names = [name for name, legend in LEGENDS.items() if set(changed) & {PORTAL, *legend.cards}]
    return sum(BIT[name] for name in names), tuple((BIT[n], test) for n in names for test in _patterns(LEGENDS[n]))


def legends_met(masks: Masks, shape: Shape, before: int = 0, changed: str = PORTAL) -> int:
    """The Legends that a kingdom meets. Given those met `before`, only the `changed` kinds are judged again."""
    affected, tests = _affected_by(changed)
    met, edges, through_portals = before & ~affected, shape.edges, reach(shape, masks[INDEX[PORTAL]])
    for bit, test in tests:
        if test(masks, edges, through_portals):
            met |= bit
    return met


@lru_cache(maxsize=256)
def legend_mask(names: tuple[str, ...]) -> int:
    return sum(BIT.get(name, 0) for name in names)


def legend_names(mask: int) -> list[str]:
    return sorted(name for name, bit in BIT.items() if mask & bit)
