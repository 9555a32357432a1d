"""Where Degodass's dragons go: DEG-4 to DEG-7."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from ethyria_nb.core.engine.moves import Move
from ethyria_nb.ethyria.board.cards import DRAGON, ELF, FOREST, HUMAN, LOCKED
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.scoring import MOST_TAME, tamers
from ethyria_nb.ethyria.board.shape import Shape, squares_in


class Flight(NamedTuple):
    start: int
    end: int
    jumped: int
    burns: bool


@lru_cache(maxsize=16)  # a turn asks about one grid several times
def dragon_tamers(grid: Grid) -> dict[int, int]:
    """DEG-4: each dragon's square, with the cards that tame it."""
    return {dragon: tamers(grid, dragon, HUMAN + ELF) for dragon in squares_in(grid.showing(DRAGON))}


def wild_dragons(grid: Grid) -> list[int]:
    """DEG-5: if all four have tamers, any of them may be the wild one."""
    dragons = dragon_tamers(grid)
    wild = [dragon for dragon, cards in dragons.items() if not cards]
    return list(dragons) if len(dragons) - len(wild) > MOST_TAME else wild


@lru_cache(maxsize=4096)
def headings(shape: Shape, woods: int, dragon: int, forest_tie: str, bottom_row: str) -> list[str]:
    """DEG-6, under the readings of its two rulings."""
    width = shape.width
    row, column = divmod(dragon, width)
    forests = [divmod(forest, width) for forest in squares_in(woods)]
    if not (beside := [across - column for down, across in forests if down == row]):
        return ["south"]
    nearest = min(map(abs, beside))
    elsewhere = [abs(down - row) + abs(across - column) for down, across in forests if down != row]
    outdone = any(far < nearest or (far == nearest and forest_tie == "down") for far in elsewhere)
    if outdone and (row < shape.height - 1 or bottom_row == "stuck"):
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
    return _flights(grid, rulings["forest-tie"], rulings["bottom-row"])


@lru_cache(maxsize=16)
def _flights(grid: Grid, *readings: str) -> dict[Move, Flight]:
    found, woods = {}, grid.showing(FOREST)
    for dragon in wild_dragons(grid):
        ways, name = headings(grid.shape, woods, dragon, *readings), grid.shape.names[dragon]
        for way in ways:
            if flight := _flight(grid, dragon, way):
                found[Move(f"dragon {name} {way}" if len(ways) > 1 else f"dragon {name}")] = flight
    return found
