"""A position as Degodass's bot sees it, and the neighbourhoods that it asks about."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.masks import NOTHING, LegendSet, Squares, squares_in
from ethyria_nb.ethyria.board.shape import Shape, reach


class Prospect(NamedTuple):
    grid: Grid
    wanted: LegendSet
    """The Legends not yet claimed."""
    unseen: Mapping[str, int]
    """How many cards of each kind."""
    deck: int
    turns: int

    @property
    def unmet(self) -> LegendSet:
        return self.wanted & ~self.grid.met

    def with_grid(self, grid: Grid) -> Prospect:
        return Prospect(grid, self.wanted, self.unseen, self.deck, self.turns)

    def claiming(self, legend: LegendSet) -> Prospect:
        return self._replace(wanted=self.wanted & ~legend)

    def revealing(self, square: int, card: str) -> Prospect:
        unseen = {**self.unseen, card: max(self.unseen[card] - 1, 0)}
        return Prospect(self.grid.put(square, card), self.wanted, unseen, self.deck, self.turns)


class Around(NamedTuple):
    """The squares that are adjacent to at least one of some cards, and to at least two."""

    one: Squares
    two: Squares


@lru_cache(maxsize=8192)
def around(shape: Shape, portals: Squares, cards: Squares) -> Around:
    adjacent = reach(shape, portals)
    one = NOTHING
    two = NOTHING
    for square in squares_in(cards):
        two |= one & adjacent[square]
        one |= adjacent[square]
    return Around(one, two)


@lru_cache(maxsize=8192)
def linked(shape: Shape, portals: Squares, spots: Squares) -> Squares:
    """What a new portal on one of the spots would touch, other portals carrying it further."""
    near = shape.touching(spots)
    return near | around(shape, portals, near & portals).one
