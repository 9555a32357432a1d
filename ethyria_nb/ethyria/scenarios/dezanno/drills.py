"""Practice for Dezanno."""

from __future__ import annotations

from random import Random
from typing import Any

from ethyria_nb.core.engine.drills import DrillKind, DrillQuestion
from ethyria_nb.ethyria.board.cards import PLAIN
from ethyria_nb.ethyria.board.masks import squares_in
from ethyria_nb.ethyria.drills import Position, scattered
from ethyria_nb.ethyria.scenarios.dezanno.pieces import FORTIFYING, DezannoState


class CityLevel(DrillKind):
    name = "city-level"
    rules = ("DEZ-3", "DEZ-2")

    def position(self, variant: object, rng: Random) -> Position:
        """The one goblin marks the site."""
        return {"kingdom": scattered(rng, "G", FORTIFYING * 4 + "HHED", 11), "discard": PLAIN}

    def ask(self, variant: Any, state: DezannoState, question: DrillQuestion) -> bool:
        grid = state.kingdom
        (site,) = squares_in(grid.squares_of("G"))
        name = grid.shape.names[site]
        question.about([name], square=name)
        question.count(1, "DEZ-2", "city", [name])
        near: int = variant.rules.in_range(grid, site)
        fortifying = variant.rules.fortifying_kinds(grid, site)
        for kind in FORTIFYING:
            squares = grid.shape.named(near & grid.squares_of(kind))
            if kind not in fortifying:
                question.count(0, "DEZ-3", "none", card=kind)
            else:
                question.count(1, "DEZ-3", "one" if len(squares) == 1 else "many", squares, card=kind, squares=squares)
        return (near & grid.showing(FORTIFYING)).bit_count() > len(fortifying)  # some kind is there twice
