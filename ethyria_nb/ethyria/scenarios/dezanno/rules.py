"""The rules of Dezanno, DEZ-1 to DEZ-5, where they differ from the base game."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from ethyria_nb.core.engine.step import Step, log
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.ethyria.board.cards import DRAGON, HUMAN, KINDS, PLAIN, SWAMP
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.masks import Squares, squares_in
from ethyria_nb.ethyria.rules.actions import Refusals
from ethyria_nb.ethyria.rules.components import Components
from ethyria_nb.ethyria.rules.dealing import Dealer
from ethyria_nb.ethyria.rules.events import NoFaceDownCardLeft
from ethyria_nb.ethyria.rules.phases import EndingRule
from ethyria_nb.ethyria.rules.words import Ending
from ethyria_nb.ethyria.scenarios.dezanno import events
from ethyria_nb.ethyria.scenarios.dezanno.pieces import FORTIFYING, City, DezannoState
from ethyria_nb.ethyria.scenarios.dezanno.rulings import DezannoRulings
from ethyria_nb.ethyria.solo.events import DeckRanOut
from ethyria_nb.ethyria.solo.rules import DiscardRules, scenario_legends


class DezannoRules(DiscardRules[DezannoState]):
    rulings: DezannoRulings
    endings: ClassVar[Mapping[Ending, EndingRule]] = {
        "fortified": EndingRule("DEZ-4", events.Fortified),
        "last-face-down": EndingRule("DEZ-5", NoFaceDownCardLeft),
        "deck": EndingRule("DEZ-5", DeckRanOut),
    }

    def __init__(self, rulings: DezannoRulings, goal: int) -> None:
        self.goal = goal
        """DEZ-4: the fortification that the cities must reach together."""
        super().__init__(rulings)

    # Setting up

    def make_components(self) -> Components:
        """DEZ-1: no swamps and no dragons, and no plain at the bottom of the deck."""
        kinds = KINDS.replace(SWAMP, "").replace(DRAGON, "")
        return Components(Dealer(kinds * 4, "DEZ-1", never_at_bottom=PLAIN), scenario_legends(HUMAN, PLAIN))

    # Cities

    def lay_refusals(self, state: DezannoState, card: str) -> Refusals:
        """DEZ-2: a city cannot be replaced."""
        return ((state.city_squares(), "DEZ-2", "city"), *super().lay_refusals(state, card))

    def after_change(self, state: DezannoState, laid: int | None, step: Step) -> DezannoState:
        """DEZ-2, DEZ-3: found the new cities, and set the level of every city."""
        grid = state.kingdom
        cities = []
        for square in squares_in(grid.squares_of(PLAIN)):
            if city := state.city_on(square):
                cities.append(self.fortify_city(grid, city, step))
            elif square == laid or self.rulings.found_city == "any":
                cities.append(self.found_city(grid, square, step))
        if tuple(cities) == state.cities:
            return state
        return state.with_cities(tuple(cities))

    def found_city(self, grid: Grid, square: int, step: Step) -> City:
        """DEZ-2: a plain becomes a city."""
        city = City(square, self.fortifying_kinds(grid, square))
        log(step, events.Founded(grid.shape.names[square], city.level), "DEZ-2")
        return city

    def fortify_city(self, grid: Grid, before: City, step: Step) -> City:
        """DEZ-3: a city has a level for each kind that fortifies it."""
        kept = before.kinds if self.rulings.fortify_loss == "kept" else ""
        kinds = self.fortifying_kinds(grid, before.square, kept)
        if kinds == before.kinds:
            return before
        city = City(before.square, kinds)
        name = grid.shape.names[city.square]
        if city.level > before.level:
            log(step, events.LevelRose(name, city.level), "DEZ-3")
        elif city.level < before.level:
            log(step, events.LevelFell(name, city.level), "DEZ-3")
        return city

    def in_range(self, grid: Grid, square: int) -> Squares:
        """DEZ-3: the squares from which a card fortifies a city on this one."""
        if self.rulings.fortify_range == "portals":
            return grid.adjacent(square)
        return grid.shape.edges[square]

    def fortifying_kinds(self, grid: Grid, square: int, kept: str = "") -> str:
        """The kinds that are in range of the square, with those that are `kept` from earlier."""
        near = self.in_range(grid, square)
        return "".join([kind for kind in FORTIFYING if kind in kept or near & grid.squares_of(kind)])

    # The end

    def goal_met(self, state: DezannoState) -> bool:
        """DEZ-4: the game is won with the fortification and all the Legends."""
        return state.fortification() >= self.goal and self.holds_all_legends(state)

    def fortification_ends_game(self, state: DezannoState) -> bool:
        if self.rulings.dezanno_end == "both":
            return self.goal_met(state)
        return state.fortification() >= self.goal

    def may_claim_after_action(self, state: DezannoState) -> bool:
        if self.rulings.dezanno_end == "at-once" and self.fortification_ends_game(state):
            return False
        return super().may_claim_after_action(state)

    def after_claim(self, state: DezannoState, step: Step) -> DezannoState:
        if self.rulings.dezanno_end == "both" and self.goal_met(state):
            return self.finish(state, "fortified", step)
        return super().after_claim(state, step)

    def end_turn(self, state: DezannoState, step: Step) -> DezannoState:
        """DEZ-4. The endings of DEZ-5 are those of any scenario with a deck."""
        if self.fortification_ends_game(state):
            return self.finish(state, "fortified", step)
        return super().end_turn(state, step)

    # Scoring

    def score(self, state: DezannoState, player: int) -> int:
        return state.fortification()

    def tally(self, state: DezannoState, player: int, tally: Tally) -> None:
        grid = state.kingdom
        for city in state.cities:
            name = grid.shape.names[city.square]
            fortifiers = self.in_range(grid, city.square) & grid.showing(FORTIFYING)
            spots = [name, *grid.shape.named(fortifiers)]
            what = "city" if city.kinds else "bare-city"
            tally.add("fortification", city.level, "DEZ-3", what, spots, square=name, kinds=tuple(city.kinds))
