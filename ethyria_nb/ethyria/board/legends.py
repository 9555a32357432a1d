"""The fifteen Legends, and whether a kingdom meets them. A set of Legends is a bit mask."""

from __future__ import annotations

from functools import cache, lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from ethyria_nb.ethyria.board.cards import GOBLIN, INDEX, KINDS, PORTAL, VALUES
from ethyria_nb.ethyria.board.shape import Shape, reach, squares_in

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


@cache
def _crowds(name: str) -> list[_Crowd]:
    _, pattern, cards = LEGENDS[name]
    views = {"pair": [cards], "crowd": sorted({cards, cards[::-1]}), "present": []}[pattern]
    # E-ADJ-3: a goblin sees no portals.
    return [_Crowd(BIT[name], INDEX[v[0]], INDEX[v[1]], 1 if pattern == "pair" else 2, v[0] == GOBLIN) for v in views]


CONCERNS = {
    kind: sum(BIT[name] for name, legend in LEGENDS.items() if kind == PORTAL or kind in legend.cards) for kind in KINDS
}
"""The Legends that laying a card of this kind can make, and that removing one can break."""
ALL_LEGENDS = sum(BIT.values())
_PORTALS = INDEX[PORTAL]


@cache
def _tests(legends: int) -> tuple[tuple[_Crowd, ...], tuple[tuple[int, itemgetter[Any]], ...]]:
    names = legend_names(legends)
    anywhere = [name for name in names if LEGENDS[name].pattern == "present"]
    return (
        tuple(crowd for name in names for crowd in _crowds(name)),
        tuple((BIT[name], itemgetter(*(INDEX[card] for card in LEGENDS[name].cards))) for name in anywhere),
    )


def legends_met(masks: Masks, shape: Shape, among: int = ALL_LEGENDS) -> int:
    """Which of these Legends a kingdom meets."""
    crowds, presences = _tests(among)
    met, through_portals = 0, reach(shape, masks[_PORTALS])
    for bit, kind, others, needed, edges_only in crowds:
        if masks[kind] and (wanted := masks[others]).bit_count() >= needed:
            adjacent = shape.edges if edges_only else through_portals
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
