"""Where Degodass's dragons are bound, by the default readings, if the grid stays as it is."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.shape import Shape, squares_in
from ethyria_nb.ethyria.scenarios.degodass.bot.legends import PORTALS, E, F, H, X, around
from ethyria_nb.ethyria.scenarios.degodass.bot.weights import RATES
from ethyria_nb.ethyria.scenarios.degodass.flight import headings


class Forecast(NamedTuple):
    runway: float
    """About how many moves the dragons have before one must burn a forest."""
    paths: int
    """The squares that the wild dragons will pass."""
    first_steps: int
    burns: bool
    """Whether one of those paths ends in fire."""
    ready: int
    """How many wild dragons have a safe move now."""
    threats: int
    """How many would burn a forest now."""
    tame: int
    descent: int
    """The rows that the dragons have come down, in all."""
    spread: int
    """The sum of their squares, which is least when the dragons come down abreast."""


def forecast(grid: Grid) -> Forecast:
    masks, shape = grid.masks, grid.shape
    taming = around(shape, masks[PORTALS], masks[E])[1] | around(shape, masks[PORTALS], masks[H])[1]
    return _forecast(shape, masks[F], masks[PORTALS], masks[X], taming)


@lru_cache(maxsize=8192)
def _path(shape: Shape, woods: int, locked: int, dragon: int) -> tuple[tuple[int, ...], bool]:
    """The squares on which a dragon safely lands, in order, and whether a forest comes next."""
    path: list[int] = []
    for _ in range(shape.width + shape.height):
        way = headings(shape, woods, dragon, "row", "sideways")[0]
        end = shape.beside(dragon, way)
        while end is not None and locked >> end & 1:
            end = shape.beside(end, way)
        if end is None or woods >> end & 1:
            return tuple(path), end is not None
        path.append(dragon := end)
    return tuple(path), False


@lru_cache(maxsize=8192)
def _forecast(shape: Shape, woods: int, locked: int, dragons: int, taming: int) -> Forecast:
    runway, paths, first_steps, burns, ready, threats, width = 0.0, 0, 0, False, 0, 0, shape.width
    for dragon in reversed(squares_in(dragons)):  # the lowest flies first, and the others jump over it
        path, fire = _path(shape, woods, locked, dragon)
        if wild := not taming >> dragon & 1:
            burns |= fire
            threats += fire and not path
            ready += bool(path)
            first_steps |= 1 << path[0] if path else 0
        share, at = 1 if wild else RATES.tame, dragon
        for end in path:
            runway += share * (RATES.sideways if end // width == at // width else 1)
            share *= RATES.past_tamers if taming >> end & 1 else 1
            at, paths = end, paths | wild << end
        locked |= 1 << at
    rows, tame = [dragon // width for dragon in squares_in(dragons)], (taming & dragons).bit_count()
    return Forecast(runway, paths, first_steps, burns, ready, threats, tame, sum(rows), sum([n * n for n in rows]))


def runway(grid: Grid) -> float:
    return forecast(grid).runway
