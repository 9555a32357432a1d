"""What a kingdom can expect to score once its face-down cards are turned up.

`left` is the time that remains: the fewest face-down cards in any kingdom, up to `EARLY`.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.ethyria.board.cards import DRAGON, DWARF, ELF, EMPTY, GOBLIN, HUMAN, KINDS, LOCKED, PORTAL
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.legends import BIT, LEGENDS
from ethyria_nb.ethyria.board.masks import NOTHING, LegendSet, Squares, has, squares_in
from ethyria_nb.ethyria.board.scoring import CONFLICT_POINTS, HOSTILE_PAIRS, LIKING, MOST_TAME, TAMERS, dragon_worth
from ethyria_nb.ethyria.board.shape import Shape, reach

SHARE = 1 / len(KINDS)
"""The chance that is assumed for each kind in a face-down card."""
TAMING = (0.1, 0.35)
"""The chance that a dragon ends tame, if it has no tribe card beside it, and if it has one."""
ROOM = {HUMAN: 0.1, ELF: 0.15, DWARF: 0.15, GOBLIN: 0.15}
"""What a tribe gains, early on, from each face-down neighbour: its owner may yet choose the card."""
LOCKING = {PORTAL: 1.9, DRAGON: 0.2}
"""What a locked card costs in freedom."""
EARLY = 8
"""With fewer face-down cards than this, the time to rebuild runs out."""
LATE = 4
"""With fewer than this, so does the time to finish anything."""

_PairTable = dict[str, dict[str, float]]
"""What each two cells are worth when they are adjacent."""


# Neighbours


def _pair_points(one: str, other: str, by_edge: bool) -> float:
    """What two adjacent cards score. An unknown card scores the mean of all the kinds."""
    if one in (UNKNOWN, EMPTY):
        return SHARE * sum(_pair_points(kind, other, by_edge) for kind in KINDS)
    if other in (UNKNOWN, EMPTY):
        return _pair_points(other, one, by_edge)
    points = 0.0
    for tribe, card in (one, other), (other, one):
        if by_edge or tribe != GOBLIN:
            points += LIKING.get(tribe, {}).get(card, 0)
        if tribe + card in HOSTILE_PAIRS:
            points += CONFLICT_POINTS
    return points


def _pair_prospect(one: str, other: str, by_edge: bool, early: float) -> float:
    """The same, allowing for the time to part bad neighbours and to choose the unknown ones."""
    points = _pair_points(one, other, by_edge)
    if one not in KINDS or other not in KINDS:
        room = sum(ROOM.get(card, 0) for card in (one, other) if by_edge or card != GOBLIN)
        return points + early * room
    if points > 0:
        return points
    return points * (1 - early)


@lru_cache(maxsize=64)
def _pair_table(by_edge: bool, early: float) -> _PairTable:
    cells = KINDS + UNKNOWN + EMPTY
    table = {}
    for one in cells:
        table[one] = {other: _pair_prospect(one, other, by_edge, early) for other in cells}
    return table


@lru_cache(maxsize=2048)
def _links(shape: Shape, portals: Squares, early: float) -> list[tuple[int, int, _PairTable]]:
    """Each two adjacent squares that hold no portal, with the table that scores them."""
    adjacent = reach(shape, portals)
    links = []
    for one in squares_in(shape.everywhere & ~portals):
        for other in squares_in(adjacent[one] & ~portals):
            if one < other:
                by_edge = has(shape.edges[one], other)
                links.append((one, other, _pair_table(by_edge, early)))
    return links


def neighbour_points(grid: Grid, early: float = 0.0) -> float:
    """E-SCORE-1, E-SCORE-2. The grid must be hidden. `early`, from 0 to 1, is the chance to part bad neighbours."""
    cells = grid.cells
    links = _links(grid.shape, grid.squares_of(PORTAL), early)
    return sum([table[cells[one]][cells[other]] for one, other, table in links])


# Dragons


def dragon_points(grid: Grid, hope: float) -> float:
    """E-SCORE-3. `hope`, from 0 to 1, is how much time is left to tame them."""
    dragons = squares_in(grid.squares_of(DRAGON))
    tame = 0.0
    for dragon in dragons:
        near = grid.adjacent(dragon)
        most_of_a_tribe = max([(near & grid.squares_of(tribe)).bit_count() for tribe in TAMERS])
        if most_of_a_tribe >= 2:
            tame += 1.0
        else:
            tame += TAMING[most_of_a_tribe] * (0.3 + hope)
    tame_less_wild = 2 * min(tame, MOST_TAME) - len(dragons)
    now = tame_less_wild * dragon_worth(len(dragons))
    with_another = (tame_less_wild - 0.8) * dragon_worth(len(dragons) + 1)
    return now + SHARE * grid.face_down.bit_count() * (with_another - now)


def locked_points(grid: Grid, left: int) -> float:
    """The dragons' points, less what locked cards cost."""
    hope = min(1.0, left / LATE)
    locking = sum([cost * grid.squares_of(card).bit_count() for card, cost in LOCKING.items()])
    return dragon_points(grid, hope) - hope * locking


# Legends


@lru_cache(maxsize=4096)
def legend_points(met: LegendSet, names: tuple[str, ...]) -> tuple[int, ...]:
    """The points of those of the Legends that are met, largest first."""
    points = [LEGENDS[name].points for name in names if BIT.get(name, NOTHING) & met]
    return tuple(sorted(points, reverse=True))


def claim_points(met: LegendSet, row: tuple[str, ...], left: int, may_claim: bool) -> float:
    """E-LEG-1: one claim a turn, so the others count only while there is time for them."""
    hope = min(1.0, left / LATE)
    first_wait = 0 if may_claim else 1
    return sum([points * hope**wait for wait, points in enumerate(legend_points(met, row), first_wait)])


# A whole kingdom


class Standing(NamedTuple):
    """A kingdom's points from neighbours, from dragons, and from the Legends that it is about to claim."""

    neighbours: float
    dragons: float
    legends: float


@lru_cache(maxsize=2048)
def standing(grid: Grid, row: tuple[str, ...], left: int, may_claim: bool) -> Standing:
    return Standing(
        neighbour_points(grid, left / EARLY),
        locked_points(grid, left),
        claim_points(grid.met, row, left, may_claim),
    )


@lru_cache(maxsize=64)
def layings(grid: Grid, left: int) -> dict[str, list[tuple[int, float, LegendSet]]]:
    """For each card, the squares that it may be laid on, with the points, Legends aside, and the Legends then met.

    Most of a search's time goes here, so the dragons are judged afresh only where a laying can affect them.
    """
    early = left / EARLY
    free = grid.shape.everywhere & ~grid.locked()
    by_dragons = NOTHING
    for dragon in squares_in(grid.squares_of(DRAGON)):
        by_dragons |= grid.adjacent(dragon)
    # Away from the dragons, `locked_points` depends only on whether the card that is covered lay face down.
    usual: dict[bool, float] = {}
    found = {}
    for card in KINDS:
        ways = []
        for square in squares_in(free & ~grid.squares_of(card)):
            after = grid.put(square, card)
            if card in LOCKED or has(by_dragons, square):
                locked = locked_points(after, left)
            else:
                covers_face_down = after.face_down != grid.face_down
                if covers_face_down not in usual:
                    usual[covers_face_down] = locked_points(after, left)
                locked = usual[covers_face_down]
            ways.append((square, neighbour_points(after, early) + locked, after.met))
        found[card] = ways
    return found
