"""Practice for Degodass."""

from __future__ import annotations

from random import Random
from typing import Any

from ethyria_nb.core.engine.drills import DrillKind, DrillQuestion
from ethyria_nb.ethyria.board.cards import DRAGON, DWARF, FOREST
from ethyria_nb.ethyria.board.masks import squares_in
from ethyria_nb.ethyria.board.scoring import tamers
from ethyria_nb.ethyria.drills import Position, scattered, through_portals
from ethyria_nb.ethyria.rules.state import State
from ethyria_nb.ethyria.scenarios.degodass.flight import dragon_tamers, flights


class WildDragons(DrillKind):
    name = "wild-dragons"
    rules = ("DEG-4", "DEG-5")

    def position(self, variant: object, rng: Random) -> Position:
        return {"kingdom": scattered(rng, DRAGON * 4 + "FOO", "HED" * 4 + "O", 11, height=6), "legends": []}

    def ask(self, variant: object, state: State, question: DrillQuestion) -> bool:
        grid = state.kingdom
        keys = []
        for dragon, cards in dragon_tamers(grid).items():
            key = "wild"
            if cards:
                key = "portal" if cards & through_portals(grid, dragon) else "tame"
            elif tamers(grid, dragon, DWARF):
                key = "dwarves"
            name = grid.shape.names[dragon]
            question.pick(name, not cards, "DEG-4", key, square=name, squares=grid.shape.named(cards))
            keys.append(key)
        has_both = bool({"tame", "portal"} & set(keys)) and bool({"wild", "dwarves"} & set(keys))
        return has_both and bool({"portal", "dwarves"} & set(keys))


class DragonFlight(DrillKind):
    name = "dragon-flight"
    rules = ("DEG-6", "DEG-7", "DEG-8")

    def position(self, variant: object, rng: Random) -> Position:
        forests = FOREST * rng.randint(2, 3)
        return {"kingdom": scattered(rng, DRAGON * 4 + forests, "OOOHEDGMSP", 6, height=6), "legends": []}

    def ask(self, variant: Any, state: State, question: DrillQuestion) -> bool:
        grid = state.kingdom
        names = grid.shape.names
        width = grid.shape.width
        forests = squares_in(grid.squares_of(FOREST))
        for move, flight in flights(grid, variant.rules.rulings).items():
            row, column = divmod(flight.start, width)
            has_choice = len(move.args) > 1
            if has_choice or row == grid.shape.height - 1:
                continue
            distance = {forest: abs(forest // width - row) + abs(forest % width - column) for forest in forests}
            nearest = [names[forest] for forest in forests if distance[forest] == min(distance.values())]
            is_plain_to_see = min(distance.values()) == 1 or all(forest // width != row for forest in forests)
            if is_plain_to_see and not flight.jumped:
                continue
            question.about([names[flight.start]], square=names[flight.start])
            way = "along" if flight.end // width == row else "down"
            question.note("DEG-6", way, nearest, squares=nearest, n=min(distance.values()))
            if flight.jumped:
                jumped = [names[square] for square in flight.jumped]
                question.note("DEG-7", "jumps", jumped, squares=jumped)
            rule = "DEG-7" if flight.jumped else "DEG-6"
            question.pick(names[flight.end], True, rule, "lands", square=names[flight.end])
            if flight.burns:
                question.note("DEG-8", "burns")
            return True
        return False
