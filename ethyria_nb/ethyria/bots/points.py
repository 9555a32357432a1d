"""What a kingdom can expect to score once its face-down cards are turned up."""

from __future__ import annotations

from functools import lru_cache

from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.ethyria.board.cards import (
    DRAGON,
    DWARF,
    ELF,
    EMPTY,
    GOBLIN,
    HUMAN,
    INDEX,
    KINDS,
    LOCKED,
    PORTAL,
    VALUES,
)
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.legends import BIT, LEGENDS
from ethyria_nb.ethyria.board.scoring import MOST_TAME, TAMERS
from ethyria_nb.ethyria.board.shape import Shape, reach, squares_in

SHARE = 1 / len(KINDS)
"""The chance that is assumed for each kind in a face-down card."""
TAMING = (0.1, 0.35, 1.0)
"""The chance that a dragon ends tame, by its neighbours of one tribe."""
ROOM = {HUMAN: 0.1, ELF: 0.15, DWARF: 0.15, GOBLIN: 0.15}
"""What a tribe gains, early on, from each face-down neighbour: its owner may yet choose the card."""
LOCKING = {PORTAL: 1.9, DRAGON: 0.2}
"""What a locked card costs in freedom."""
EARLY, LATE = 8, 4
"""With fewer face-down cards than these, the time to rebuild, and then the time to finish anything, runs out."""


def _pair(one: str, other: str, by_edge: bool) -> float:
    if one in (UNKNOWN, EMPTY):
        return SHARE * sum(_pair(kind, other, by_edge) for kind in KINDS)
    if other in (UNKNOWN, EMPTY):
        return _pair(other, one, by_edge)
    points = 0.0
    for tribe, card in (one, other), (other, one):
        if by_edge or tribe != GOBLIN:
            points += VALUES["terrain"].get(tribe, {}).get(card, 0)
        if tribe + card in VALUES["conflict"]["pairs"]:
            points += VALUES["conflict"]["points"]
    return points


def _prospect(one: str, other: str, by_edge: bool, early: float) -> float:
    points = _pair(one, other, by_edge)
    if one in KINDS and other in KINDS:
        return points if points > 0 else points * (1 - early)
    return points + early * sum(ROOM.get(card, 0) for card in (one, other) if by_edge or card != GOBLIN)


@lru_cache(maxsize=64)
def _pairs(by_edge: bool, early: float) -> dict[str, dict[str, float]]:
    cells = KINDS + UNKNOWN + EMPTY
    return {one: {other: _prospect(one, other, by_edge, early) for other in cells} for one in cells}


@lru_cache(maxsize=2048)
def _links(shape: Shape, portals: int, early: float) -> tuple[tuple[int, int, dict[str, dict[str, float]]], ...]:
    return tuple(
        (one, other, _pairs(bool(shape.edges[one] >> other & 1), early))
        for one, near in enumerate(reach(shape, portals))
        for other in squares_in(near & ~portals)
        if one < other and not portals >> one & 1
    )


def neighbour_points(grid: Grid, early: float = 0.0) -> float:
    """E-SCORE-1, E-SCORE-2. The grid must be hidden. `early`, from 0 to 1, is the chance to part bad neighbours."""
    cells = grid.cells
    return sum([table[cells[a]][cells[b]] for a, b, table in _links(grid.shape, grid.masks[INDEX[PORTAL]], early)])


def dragon_points(grid: Grid, hope: float) -> float:
    """E-SCORE-3. `hope`, from 0 to 1, is how much time is left to tame them."""
    dragons, worth = squares_in(grid.masks[INDEX[DRAGON]]), VALUES["dragon"]["points"]
    tame = 0.0
    for dragon in dragons:
        near = grid.adjacent(dragon)
        most = min(2, max([(near & grid.masks[INDEX[tribe]]).bit_count() for tribe in TAMERS]))
        tame += 1.0 if most == 2 else TAMING[most] * (0.3 + hope)
    balance = 2 * min(tame, MOST_TAME) - len(dragons)
    now = balance * worth[min(len(dragons), len(worth)) - 1]
    with_another = (balance - 0.8) * worth[min(len(dragons), len(worth) - 1)]
    return float(now + SHARE * grid.face_down.bit_count() * (with_another - now))


@lru_cache(maxsize=4096)
def legend_points(met: int, names: tuple[str, ...]) -> tuple[int, ...]:
    """The points of those of the Legends that are met, largest first."""
    return tuple(sorted([LEGENDS[name].points for name in names if BIT.get(name, 0) & met], reverse=True))


def claim_points(met: int, row: tuple[str, ...], left: int, may_claim: bool) -> float:
    """E-LEG-1: one claim a turn, so the others count only while there is time for them."""
    hope = min(1.0, left / LATE)
    return sum([points * hope**wait for wait, points in enumerate(legend_points(met, row), not may_claim)])


def locked_points(grid: Grid, left: int) -> float:
    """The dragons' points, less what locked cards cost."""
    hope = min(1.0, left / LATE)
    locking = sum([cost * grid.masks[INDEX[card]].bit_count() for card, cost in LOCKING.items()])
    return dragon_points(grid, hope) - hope * locking


@lru_cache(maxsize=2048)
def standing(grid: Grid, row: tuple[str, ...], left: int, may_claim: bool) -> tuple[float, float, float]:
    """A kingdom's points from neighbours, from dragons, and from the Legends that it is about to claim.

    `left` is the fewest face-down cards in any kingdom, up to `EARLY`.
    """
    return neighbour_points(grid, left / EARLY), locked_points(grid, left), claim_points(grid.met, row, left, may_claim)


@lru_cache(maxsize=64)
def layings(grid: Grid, left: int) -> dict[str, list[tuple[int, float, int]]]:
    """For each card, the squares that it may be laid on, with the points, Legends aside, and the Legends then met.

    Most of a search's time goes here, so the dragons are judged afresh only where a laying can affect them.
    """
    early, free = left / EARLY, (1 << len(grid.cells)) - 1 & ~grid.showing(LOCKED)
    by_dragons = 0
    for dragon in squares_in(grid.masks[INDEX[DRAGON]]):
        by_dragons |= grid.adjacent(dragon)
    usual: dict[int, float] = {}
    found: dict[str, list[tuple[int, float, int]]] = {card: [] for card in KINDS}
    for card, ways in found.items():
        for square in squares_in(free & ~grid.masks[INDEX[card]]):
            after, covers = grid.put(square, card), grid.face_down >> square & 1
            if card in LOCKED or by_dragons >> square & 1:
                locked = locked_points(after, left)
            elif covers in usual:
                locked = usual[covers]
            else:
                locked = usual[covers] = locked_points(after, left)
            ways.append((square, neighbour_points(after, early) + locked, after.met))
    return found
