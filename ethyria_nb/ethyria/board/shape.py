"""The geometry of a kingdom. Squares count in reading order, and a set of them is a bit mask."""

from __future__ import annotations

from functools import cache, lru_cache
from string import ascii_lowercase
from typing import Any

DIRECTIONS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


@lru_cache(maxsize=4096)
def squares_in(mask: int) -> tuple[int, ...]:
    return tuple(n for n in range(mask.bit_length()) if mask >> n & 1)


class Shape:
    """A rectangle of squares. Get one from `shape_of`, so that equal shapes are one object."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        squares = range(width * height)
        self.names = tuple(f"{ascii_lowercase[n % width]}{height - n // width}" for n in squares)
        self.numbers = {name: n for n, name in enumerate(self.names)}
        self.named = lru_cache(maxsize=4096)(self._named)
        self.edges = tuple(
            sum(1 << to for way in DIRECTIONS if (to := self.beside(n, way)) is not None) for n in squares
        )

    def beside(self, square: int, direction: str) -> int | None:
        across, down = DIRECTIONS[direction]
        column, row = square % self.width + across, square // self.width + down
        return row * self.width + column if 0 <= column < self.width and 0 <= row < self.height else None

    def touching(self, mask: int) -> int:
        """The squares that share an edge with any of these."""
        found = 0
        for square in squares_in(mask):
            found |= self.edges[square]
        return found

    def _named(self, mask: int) -> tuple[str, ...]:
        return tuple(sorted(self.names[square] for square in squares_in(mask)))

    def __reduce__(self) -> tuple[Any, ...]:
        return shape_of, (self.width, self.height)

    def __repr__(self) -> str:
        return f"shape_of({self.width}, {self.height})"


@cache
def shape_of(width: int, height: int) -> Shape:
    return Shape(width, height)


@lru_cache(maxsize=4096)
def reach(shape: Shape, portals: int) -> tuple[int, ...]:
    """For each square, the squares adjacent to it by an edge (E-ADJ-1) or through portals (E-ADJ-2)."""
    adjacent = list(shape.edges)
    waiting = portals
    while waiting:
        chain = waiting & -waiting
        while (longer := chain | shape.touching(chain) & portals) != chain:
            chain = longer
        waiting &= ~chain
        joined = chain | shape.touching(chain)
        for square in squares_in(joined):
            adjacent[square] |= joined & ~(1 << square)
    return tuple(adjacent)
