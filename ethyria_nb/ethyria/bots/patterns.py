"""How near a kingdom is to a Legend."""

from __future__ import annotations

from functools import cache

from ethyria_nb.ethyria.board.cards import GOBLIN, INDEX, PORTAL
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.legends import LEGENDS
from ethyria_nb.ethyria.board.shape import reach, squares_in

OUT_OF_REACH = 4


@cache
def layouts(legend: str) -> tuple[tuple[str, str, int], ...]:
    """Each way to meet a Legend of adjacent cards: the middle card, its neighbours' kind, and how many."""
    _, pattern, cards = LEGENDS[legend]
    count = 1 if pattern == "pair" else 2
    return tuple((pair[0], pair[1], count) for pair in dict.fromkeys((cards, cards[::-1])))


@cache
def recipes(legend: str) -> tuple[str, ...]:
    """Each set of cards that can meet the Legend."""
    if LEGENDS[legend].pattern == "present":
        return (LEGENDS[legend].cards,)
    return tuple(middle + other * count for middle, other, count in layouts(legend))


def cards_to_lay(grid: Grid, layout: tuple[str, str, int], free: int) -> int:
    """The fewest cards to lay on `free` squares to finish a layout that the kingdom has begun."""
    middle, other, count = layout
    middles, others = grid.masks[INDEX[middle]], grid.masks[INDEX[other]]
    adjacent = grid.shape.edges if middle == GOBLIN else reach(grid.shape, grid.masks[INDEX[PORTAL]])
    fewest, usable = OUT_OF_REACH, free | others
    for square in squares_in(middles | free if others else middles):
        near = adjacent[square]
        if (near & usable).bit_count() >= count:
            missing = max(0, count - (near & others).bit_count()) + (not middles >> square & 1)
            fewest = min(fewest, missing)
    return fewest
