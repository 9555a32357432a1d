"""The fifteen Legends, and whether a kingdom meets them. A set of Legends is a bit mask."""

from __future__ import annotations

from functools import cache, lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from .cards import GOBLIN, INDEX, PORTAL, VALUES
from .shape import Shape, reach, squares_in

Masks = tuple[int, ...]
"""For each kind of card, the squares that show it."""


class Legend(NamedTuple):
    points: int
    pattern: str
    cards: str


LEGENDS = {name: Legend(**entry) for name, entry in VALUES["legend"].items()}
BIT = {name: 1 << n for n, name in enumerate(LEGENDS)}


class _Crowd(NamedTuple):
    """A Legend is met if some card of one kind has `needed` cards of another adjacent."""

    bit: int
    kind: int
    others: int
    needed: int
    edges_only: bool


def _crowds(name: str) -> list[_Crowd]:
    _, pattern, cards = LEGENDS[name]
    views = {"pair": [cards], "crowd": sorted({cards, cards[::-1]}), "present": []}[pattern]
    # E-ADJ-3: a goblin sees no portals.
    return [_Crowd(BIT[name], INDEX[v[0]], INDEX[v[1]], 1 if pattern == "pair" else 2, v[0] == GOBLIN) for v in views]


@cache
def _affected_by(changed: str) -> tuple[int, tuple[_Crowd, ...], tuple[tuple[int, itemgetter[Any]], ...]]:
    """The Legends that a change of these kinds can make or break, and the two sorts of test for them."""
    names = [name for name, legend in LEGENDS.items() if set(changed) & {PORTAL, *legend.cards}]
    anywhere = [name for name in names if LEGENDS[name].pattern == "present"]
    return (
        sum(BIT[name] for name in names),
        tuple(crowd for name in names for crowd in _crowds(name)),
        tuple((BIT[name], itemgetter(*(INDEX[card] for card in LEGENDS[name].cards))) for name in anywhere),
    )


def legends_met(masks: Masks, shape: Shape, before: int = 0, changed: str = PORTAL) -> int:
    """The Legends that a kingdom meets. Given those met `before`, only the `changed` kinds are judged again."""
    affected, crowds, presences = _affected_by(changed)
    met = before & ~affected
    for bit, kind, others, needed, edges_only in crowds:
        if masks[kind] and (wanted := masks[others]).bit_count() >= needed:
            adjacent = shape.edges if edges_only else reach(shape, masks[INDEX[PORTAL]])
            for square in squares_in(masks[kind]):
                if (adjacent[square] & wanted).bit_count() >= needed:
                    met |= bit
    for bit, kinds in presences:
        if all(kinds(masks)):
            met |= bit
    return met


@lru_cache(maxsize=256)
def legend_mask(names: tuple[str, ...]) -> int:
    return sum(BIT.get(name, 0) for name in names)


def legend_names(mask: int) -> list[str]:
    return sorted(name for name, bit in BIT.items() if mask & bit)
