"""How near a kingdom is to a Legend."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from ethyria_nb.ethyria.board.cards import GOBLIN, PORTAL
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.legends import LEGENDS
from ethyria_nb.ethyria.board.masks import Squares, has, squares_in
from ethyria_nb.ethyria.board.shape import reach

OUT_OF_REACH = 4
"""What `cards_to_lay` gives for a cluster that cannot be finished."""


class Cluster(NamedTuple):
    """One way to meet a Legend of adjacent cards: a middle card with some neighbours of one kind."""

    middle: str
    neighbour: str
    neighbours: int


@cache
def clusters(legend: str) -> tuple[Cluster, ...]:
    one, other = tuple(LEGENDS[legend].cards)
    neighbours = 1 if LEGENDS[legend].pattern == "pair" else 2
    if one == other:
        return (Cluster(one, other, neighbours),)
    return Cluster(one, other, neighbours), Cluster(other, one, neighbours)


@cache
def recipes(legend: str) -> tuple[str, ...]:
    """Each set of cards that can meet the Legend."""
    if LEGENDS[legend].pattern == "present":
        return (LEGENDS[legend].cards,)
    return tuple(middle + neighbour * count for middle, neighbour, count in clusters(legend))


def has_cards_for(cards: str, cluster: Cluster) -> bool:
    middle, neighbour, needed = cluster
    if middle == neighbour:
        return cards.count(middle) > needed
    return middle in cards and cards.count(neighbour) >= needed


def cards_to_lay(grid: Grid, cluster: Cluster, free: Squares) -> int:
    """The fewest cards to lay on `free` squares to finish a cluster that the kingdom has begun."""
    middle, neighbour, needed = cluster
    middles = grid.squares_of(middle)
    neighbours = grid.squares_of(neighbour)
    adjacent = grid.shape.edges if middle == GOBLIN else reach(grid.shape, grid.squares_of(PORTAL))  # E-ADJ-3
    usable = free | neighbours
    centres = middles | free if neighbours else middles
    fewest = OUT_OF_REACH
    for square in squares_in(centres):
        near = adjacent[square]
        if (near & usable).bit_count() < needed:
            continue
        missing = max(0, needed - (near & neighbours).bit_count())
        if not has(middles, square):
            missing += 1
        if missing < fewest:
            fewest = missing
    return fewest
