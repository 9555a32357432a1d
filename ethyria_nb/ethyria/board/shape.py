"""The geometry of a kingdom. Its squares are numbered in reading order, from 0 at the top left."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, lru_cache
from string import ascii_lowercase
from typing import Literal

from ethyria_nb.ethyria.board.masks import NOTHING, Squares, mask_of, only, squares_in

Direction = Literal["north", "east", "south", "west"]

DIRECTIONS: dict[Direction, tuple[int, int]] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
"""How many columns across and how many rows down each direction leads."""


class Shape:
    """A rectangle of squares. Get one from `shape_of`, so that equal shapes are one object."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        squares = range(width * height)
        self.everywhere: Squares = mask_of(squares)
        self.names = tuple(self._name(square) for square in squares)
        self.numbers = {name: square for square, name in enumerate(self.names)}
        self.edges = tuple(self._neighbours(square) for square in squares)
        """For each square, those that share an edge with it."""
        self.corners = mask_of(square for square in squares if self.edges[square].bit_count() <= 2)
        self.named = lru_cache(maxsize=4096)(self._named)
        """The names of a set of squares, in alphabetical order."""

    def _name(self, square: int) -> str:
        row, column = divmod(square, self.width)
        return f"{ascii_lowercase[column]}{self.height - row}"

    def _named(self, squares: Squares) -> tuple[str, ...]:
        return tuple(sorted(self.names[square] for square in squares_in(squares)))

    def _neighbours(self, square: int) -> Squares:
        around = [self.beside(square, direction) for direction in DIRECTIONS]
        return mask_of(neighbour for neighbour in around if neighbour is not None)

    def beside(self, square: int, direction: Direction) -> int | None:
        """The next square in that direction, or None at the edge."""
        across, down = DIRECTIONS[direction]
        column = square % self.width + across
        row = square // self.width + down
        if 0 <= column < self.width and 0 <= row < self.height:
            return row * self.width + column
        return None

    def touching(self, squares: Squares) -> Squares:
        """The squares that share an edge with any of these."""
        found = NOTHING
        for square in squares_in(squares):
            found |= self.edges[square]
        return found

    def below(self, squares: Squares) -> Squares:
        """The squares one row below these."""
        return squares << self.width & self.everywhere

    def __reduce__(self) -> tuple[Callable[[int, int], Shape], tuple[int, int]]:
        return shape_of, (self.width, self.height)

    def __repr__(self) -> str:
        return f"shape_of({self.width}, {self.height})"


@cache
def shape_of(width: int, height: int) -> Shape:
    return Shape(width, height)


@lru_cache(maxsize=4096)
def reach(shape: Shape, portals: Squares) -> tuple[Squares, ...]:
    """For each square, the squares adjacent to it by an edge (E-ADJ-1) or through portals (E-ADJ-2)."""
    adjacent = list(shape.edges)
    waiting = portals
    while waiting:
        chain = _chain(shape, portals, squares_in(waiting)[0])
        waiting &= ~chain
        joined = chain | shape.touching(chain)
        for square in squares_in(joined):
            adjacent[square] |= joined & ~only(square)
    return tuple(adjacent)


def _chain(shape: Shape, portals: Squares, first: int) -> Squares:
    """E-ADJ-2: portals that touch work as one."""
    chain = only(first)
    while more := shape.touching(chain) & portals & ~chain:
        chain |= more
    return chain
