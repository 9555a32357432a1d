"""The fifteen Legends, and whether a kingdom meets them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from ethyria_nb.ethyria.board.cards import GOBLIN, INDEX, KINDS, PORTAL, VALUES
from ethyria_nb.ethyria.board.masks import NOTHING, LegendSet, Squares, only, squares_in
from ethyria_nb.ethyria.board.shape import Shape, reach

Masks = tuple[Squares, ...]
"""For each kind of card, in the order of `KINDS`, the squares that show it."""


class Legend(NamedTuple):
    points: int
    pattern: Literal["pair", "crowd", "present"]
    """data/values.toml says what each pattern asks for."""
    cards: str


LEGENDS = {name: Legend(**entry) for name, entry in VALUES["legend"].items()}
LEGEND_IDS = tuple(LEGENDS)
BIT: dict[str, LegendSet] = {name: only(number) for number, name in enumerate(LEGENDS)}
"""Each Legend as a set of one."""


@lru_cache(maxsize=256)
def legend_mask(names: tuple[str, ...]) -> LegendSet:
    """The set of these Legends. An unknown one is left out."""
    return sum(BIT.get(name, NOTHING) for name in names)


def legend_names(legends: LegendSet) -> list[str]:
    return sorted(name for name, bit in BIT.items() if legends & bit)


def _concerning(kind: str) -> LegendSet:
    if kind == PORTAL:
        return ALL_LEGENDS
    return legend_mask(tuple(name for name, legend in LEGENDS.items() if kind in legend.cards))


ALL_LEGENDS = legend_mask(LEGEND_IDS)
CONCERNS = {kind: _concerning(kind) for kind in KINDS}
"""The Legends that laying a card of this kind can make, and that removing one can break."""

_PORTALS = INDEX[PORTAL]


@dataclass(frozen=True, slots=True)
class _Crowd:
    """A Legend is met if some card of one kind has `needed` cards of another adjacent."""

    legend: LegendSet
    kind: int
    others: int
    needed: int
    edges_only: bool


@dataclass(frozen=True, slots=True)
class _Presence:
    """A Legend is met if each of these kinds is face up somewhere."""

    legend: LegendSet
    kinds: tuple[int, ...]


def _crowd(name: str, middle: str, others: str, needed: int) -> _Crowd:
    edges_only = middle == GOBLIN  # E-ADJ-3: a goblin sees no portals.
    return _Crowd(BIT[name], INDEX[middle], INDEX[others], needed, edges_only)


@cache
def _tests(legends: LegendSet) -> tuple[list[_Crowd], list[_Presence]]:
    """Every way to meet one of these Legends."""
    crowds = []
    presences = []
    for name in legend_names(legends):
        cards = LEGENDS[name].cards
        match LEGENDS[name].pattern:
            case "pair":
                crowds.append(_crowd(name, cards[0], cards[1], 1))
            case "crowd":
                crowds.append(_crowd(name, cards[0], cards[1], 2))
                if cards[0] != cards[1]:
                    crowds.append(_crowd(name, cards[1], cards[0], 2))
            case "present":
                presences.append(_Presence(BIT[name], tuple(INDEX[card] for card in cards)))
    return crowds, presences


def legends_met(masks: Masks, shape: Shape, among: LegendSet = ALL_LEGENDS) -> LegendSet:
    """Which of these Legends a kingdom meets."""
    crowds, presences = _tests(among)
    met = NOTHING
    for crowd in crowds:
        middles = masks[crowd.kind]
        others = masks[crowd.others]
        if not middles or others.bit_count() < crowd.needed:
            continue
        portals = masks[_PORTALS]
        adjacent = reach(shape, portals) if portals and not crowd.edges_only else shape.edges
        for square in squares_in(middles):
            if (adjacent[square] & others).bit_count() >= crowd.needed:
                met |= crowd.legend
                break
    for presence in presences:
        for kind in presence.kinds:
            if not masks[kind]:
                break
        else:
            met |= presence.legend
    return met
