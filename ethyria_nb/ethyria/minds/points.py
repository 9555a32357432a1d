"""What a kingdom can expect to score once its face-down cards are turned up."""

from __future__ import annotations

from functools import lru_cache

from ...core.chance import UNKNOWN
from ..cards import DRAGON, EMPTY, GOBLIN, INDEX, KINDS, PORTAL, VALUES
from ..grid import Grid
from ..scoring import MOST_TAME, TAMERS
from ..shape import Shape, reach, squares_in

SHARE = 1 / len(KINDS)
"""The chance that is assumed for each kind in a face-down card."""
TAMING = (0.1, 0.35, 1.0)
"""The chance that a dragon ends tame, by its neighbours of one tribe."""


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


_CELLS = KINDS + UNKNOWN + EMPTY
_BY_EDGE, _BY_PORTAL = ({a: {b: _pair(a, b, edge) for b in _CELLS} for a in _CELLS} for edge in (True, False))


@lru_cache(maxsize=1024)
def _links(shape: Shape, portals: int) -> tuple[tuple[int, int, dict[str, dict[str, float]]], ...]:
    return tuple(
        (one, other, _BY_EDGE if shape.edges[one] >> other & 1 else _BY_PORTAL)
        for one, near in enumerate(reach(shape, portals))
        for other in squares_in(near & ~portals)
        if one < other and not portals >> one & 1
    )


def neighbour_points(grid: Grid) -> float:
    """E-SCORE-1, E-SCORE-2. The grid must be hidden."""
    cells = grid.cells
    return sum([table[cells[a]][cells[b]] for a, b, table in _links(grid.shape, grid.masks[INDEX[PORTAL]])])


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
