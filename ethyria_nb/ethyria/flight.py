"""Where Degodass's dragons go: DEG-4 to DEG-7."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from ..core.moves import Move
from .cards import DRAGON, ELF, FOREST, HUMAN, LOCKED
from .grid import Grid
from .scoring import MOST_TAME, tamers
from .shape import squares_in


class Flight(NamedTuple):
    start: int
    end: int
    jumped: int
    burns: bool


def dragon_tamers(grid: Grid) -> dict[int, int]:
    """DEG-4: each dragon's square, with the cards that tame it."""
    return {dragon: tamers(grid, dragon, HUMAN + ELF) for dragon in squares_in(grid.showing(DRAGON))}


def wild_dragons(grid: Grid) -> list[int]:
    """DEG-5: if all four have tamers, any of them may be the wild one."""
    dragons = dragon_tamers(grid)
    wild = [dragon for dragon, cards in dragons.items() if not cards]
    return list(dragons) if len(dragons) - len(wild) > MOST_TAME else wild


def headings(grid: Grid, dragon: int, rulings: Mapping[str, str]) -> list[str]:
    """DEG-6"""
    width = grid.shape.width
    row, column = divmod(dragon, width)
    forests = [divmod(forest, width) for forest in squares_in(grid.showing(FOREST))]
    if not (beside := [across - column for down, across in forests if down == row]):
        return ["south"]
    nearest = min(map(abs, beside))
    elsewhere = [abs(down - row) + abs(across - column) for down, across in forests if down != row]
    outdone = any(far < nearest or (far == nearest and rulings["forest-tie"] == "down") for far in elsewhere)
    if outdone and (row < grid.shape.height - 1 or rulings["bottom-row"] == "stuck"):
        return ["south"]
    return [way for way, offset in (("east", nearest), ("west", -nearest)) if offset in beside]


def _flight(grid: Grid, dragon: int, way: str) -> Flight | None:
    """DEG-7"""
    jumped, end = 0, grid.shape.beside(dragon, way)
    while end is not None and grid.cells[end] in LOCKED:
        jumped, end = jumped | 1 << end, grid.shape.beside(end, way)
    return None if end is None else Flight(dragon, end, jumped, grid.cells[end] == FOREST)


def flights(grid: Grid, rulings: Mapping[str, str]) -> dict[Move, Flight]:
    """Each move that a wild dragon has."""
    found = {}
    for dragon in wild_dragons(grid):
        ways, name = headings(grid, dragon, rulings), grid.shape.names[dragon]
        for way in ways:
            if flight := _flight(grid, dragon, way):
                found[Move(f"dragon {name} {way}" if len(ways) > 1 else f"dragon {name}")] = flight
    return found
