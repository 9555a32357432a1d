"""Which of Degodass's dragons are wild, and where they go: DEG-4 to DEG-7."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ethyria_nb.core.base.moves import Move
from ethyria_nb.ethyria.board.cards import DRAGON, ELF, FOREST, HUMAN
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.masks import Squares, has, squares_in
from ethyria_nb.ethyria.board.scoring import MOST_TAME, tamers
from ethyria_nb.ethyria.board.shape import Direction, Shape
from ethyria_nb.ethyria.scenarios.degodass.rulings import BottomRow, DegodassRulings, ForestTie


class Flight(NamedTuple):
    start: int
    end: int
    jumped: tuple[int, ...]
    """The squares that the dragon passes over, in order."""
    burns: bool


@lru_cache(maxsize=16)  # a turn asks about one grid several times
def dragon_tamers(grid: Grid) -> Mapping[int, Squares]:
    """DEG-4: each dragon's square, with the cards that tame it."""
    return {dragon: tamers(grid, dragon, HUMAN + ELF) for dragon in squares_in(grid.squares_of(DRAGON))}


def wild_dragons(grid: Grid) -> list[int]:
    """DEG-5: if all four have tamers, any of them may be the wild one."""
    dragons = dragon_tamers(grid)
    wild = [dragon for dragon, cards in dragons.items() if not cards]
    if len(dragons) - len(wild) > MOST_TAME:
        return list(dragons)
    return wild


@lru_cache(maxsize=4096)
def headings(
    shape: Shape, forests: Squares, dragon: int, forest_tie: ForestTie, bottom_row: BottomRow
) -> Sequence[Direction]:
    """DEG-6: a dragon flies along its row if the nearest forest is in that row, and otherwise down."""
    row, column = divmod(dragon, shape.width)
    offsets_in_row = []
    distances_elsewhere = []
    for forest in squares_in(forests):
        forest_row, forest_column = divmod(forest, shape.width)
        if forest_row == row:
            offsets_in_row.append(forest_column - column)
        else:
            distances_elsewhere.append(abs(forest_row - row) + abs(forest_column - column))
    if not offsets_in_row:
        return ["south"]

    nearest = min(map(abs, offsets_in_row))
    nearer_elsewhere = any(distance < nearest for distance in distances_elsewhere)
    tie_goes_down = nearest in distances_elsewhere and forest_tie == "down"
    keeps_to_row = row == shape.height - 1 and bottom_row == "sideways"
    if (nearer_elsewhere or tie_goes_down) and not keeps_to_row:
        return ["south"]

    ways: list[Direction] = []
    if nearest in offsets_in_row:
        ways.append("east")
    if -nearest in offsets_in_row:
        ways.append("west")
    return ways


def landing(shape: Shape, locked: Squares, dragon: int, way: Direction) -> tuple[int | None, tuple[int, ...]]:
    """DEG-7: a dragon jumps over locked cards. This is where it lands, if it can, and what it passes."""
    jumped: tuple[int, ...] = ()
    end = shape.beside(dragon, way)
    while end is not None and has(locked, end):
        jumped += (end,)
        end = shape.beside(end, way)
    return end, jumped


def flights(grid: Grid, rulings: DegodassRulings) -> Mapping[Move, Flight]:
    """Each move that a wild dragon has."""
    return _flights(grid, rulings.forest_tie, rulings.bottom_row)


@lru_cache(maxsize=16)
def _flights(grid: Grid, forest_tie: ForestTie, bottom_row: BottomRow) -> Mapping[Move, Flight]:
    shape = grid.shape
    forests = grid.squares_of(FOREST)
    locked = grid.locked()
    found = {}
    for dragon in wild_dragons(grid):
        ways = headings(shape, forests, dragon, forest_tie, bottom_row)
        for way in ways:
            end, jumped = landing(shape, locked, dragon, way)
            if end is None:
                continue
            move = f"dragon {shape.names[dragon]}"
            if len(ways) > 1:
                move += f" {way}"
            found[Move(move)] = Flight(dragon, end, jumped, grid.cells[end] == FOREST)
    return found
