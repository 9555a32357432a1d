"""Where Degodass's dragons are bound, by the default readings, if the grid stays as it is."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ethyria_nb.ethyria.board.cards import DRAGON, ELF, FOREST, HUMAN, PORTAL
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.masks import Squares, has, mask_of, only, squares_in
from ethyria_nb.ethyria.board.shape import Shape
from ethyria_nb.ethyria.scenarios.degodass.bot.prospect import around
from ethyria_nb.ethyria.scenarios.degodass.bot.weights import RATES
from ethyria_nb.ethyria.scenarios.degodass.flight import headings, landing


class Forecast(NamedTuple):
    runway: float
    """About how many moves the dragons have before one must burn a forest."""
    paths: Squares
    """The squares that the wild dragons will pass."""
    first_steps: Squares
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


class _Path(NamedTuple):
    landings: tuple[int, ...]
    """The squares on which a dragon safely lands, in order."""
    burns: bool
    """Whether a forest comes next."""


def forecast(grid: Grid) -> Forecast:
    shape = grid.shape
    portals = grid.squares_of(PORTAL)
    taming = around(shape, portals, grid.squares_of(ELF)).two | around(shape, portals, grid.squares_of(HUMAN)).two
    return _forecast(shape, grid.squares_of(FOREST), portals, grid.squares_of(DRAGON), taming)


def runway(grid: Grid) -> float:
    return forecast(grid).runway


@lru_cache(maxsize=8192)
def _path(shape: Shape, forests: Squares, locked: Squares, dragon: int) -> _Path:
    landings: list[int] = []
    for _ in range(shape.width + shape.height):
        way = headings(shape, forests, dragon, "row", "sideways")[0]
        end, _jumped = landing(shape, locked, dragon, way)
        if end is None:
            break
        if has(forests, end):
            return _Path(tuple(landings), burns=True)
        landings.append(end)
        dragon = end
    return _Path(tuple(landings), burns=False)


@lru_cache(maxsize=8192)
def _forecast(shape: Shape, forests: Squares, locked: Squares, dragons: Squares, taming: Squares) -> Forecast:
    """`taming` is the squares on which a dragon is tame."""
    safe_moves = 0.0
    wild_paths = []
    for dragon in reversed(squares_in(dragons)):  # The lowest flies first, and the others jump over it.
        path = _path(shape, forests, locked, dragon)
        if has(taming, dragon):
            share = RATES.tame
        else:
            share = 1
            wild_paths.append(path)
        square = dragon
        for end in path.landings:
            sideways = end // shape.width == square // shape.width
            safe_moves += share * RATES.sideways if sideways else share
            if has(taming, end):
                share *= RATES.past_tamers
            square = end
        locked |= only(square)

    first_steps = [path.landings[0] for path in wild_paths if path.landings]
    burning = [path for path in wild_paths if path.burns]
    rows = [dragon // shape.width for dragon in squares_in(dragons)]
    return Forecast(
        runway=safe_moves,
        paths=mask_of([square for path in wild_paths for square in path.landings]),
        first_steps=mask_of(first_steps),
        burns=bool(burning),
        ready=len(first_steps),
        threats=len([path for path in burning if not path.landings]),
        tame=(taming & dragons).bit_count(),
        descent=sum(rows),
        spread=sum([row * row for row in rows]),
    )
