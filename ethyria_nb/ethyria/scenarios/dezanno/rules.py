"""Dezanno, the humans' fortresses: DEZ-1 to DEZ-5."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from typing import Any, ClassVar

from ethyria_nb.core.base.arguments import one_of
from ethyria_nb.core.engine.mind import Mind
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.core.engine.step import Step
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.ethyria.board.cards import DRAGON, FOREST, HUMAN, KINDS, MOUNTAIN, PLAIN, PORTAL, SWAMP
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.shape import squares_in
from ethyria_nb.ethyria.rules.actions import Bar
from ethyria_nb.ethyria.rules.dealing import Dealer
from ethyria_nb.ethyria.rules.state import State
from ethyria_nb.ethyria.scenarios.dezanno.bot import DezannoMind
from ethyria_nb.ethyria.scenarios.dezanno.drawing import DezannoTabletop
from ethyria_nb.ethyria.solo.rules import SoloWithDiscards, scenario_legends, scenario_texts

FORTIFYING = FOREST + MOUNTAIN + PORTAL

# `State.extra` holds a pair for each city: its square, and the kinds that fortify it.


def level(kinds: str) -> int:
    return 1 + len(kinds)


class Dezanno(SoloWithDiscards):
    name = "dezanno"
    texts = scenario_texts("dezanno")
    omitted_rules = ("E-TURN-5", "E-END-1", "E-SCORE-1", "E-SCORE-2", "E-SCORE-3", "E-SCORE-4")
    setup_keys: ClassVar[Collection[str]] = (*SoloWithDiscards.setup_keys, "cities")
    figures: ClassVar[Mapping[str, str]] = {"fortification": "int64", "cities": "int64", **SoloWithDiscards.figures}
    categories = ("fortification",)
    legends = scenario_legends(HUMAN, PLAIN)
    endings: ClassVar[Mapping[str, str]] = {"fortified": "DEZ-4", "last-face-down": "DEZ-5", "deck": "DEZ-5"}
    tabletop = DezannoTabletop
    goal = 15

    @cached_property
    def mind(self) -> Mind[State]:
        return DezannoMind(self)

    def make_dealer(self) -> Dealer:
        return Dealer(KINDS.replace(SWAMP, "").replace(DRAGON, "") * 4, "DEZ-1", never_at_bottom=PLAIN)

    def replace_bars(self, state: State, card: str) -> Iterator[Bar]:
        yield sum(1 << square for square, _ in state.extra), "DEZ-2", "city"
        yield from super().replace_bars(state, card)

    def fortifiers(self, grid: Grid, city: int) -> int:
        """The cards that fortify a city as the kingdom now stands."""
        near = grid.adjacent(city) if self.rulings["fortify-range"] == "portals" else grid.shape.edges[city]
        return near & grid.showing(FORTIFYING)

    def after_change(self, state: State, laid: int | None, step: Step) -> State:
        """DEZ-2, DEZ-3: found the new cities, and set every level."""
        grid, before, cities = state.kingdom, dict(state.extra), []
        for square in squares_in(grid.showing(PLAIN)):
            if square not in before and square != laid and self.rulings["found-city"] == "laid-only":
                continue
            near, old = self.fortifiers(grid, square), before.get(square)
            kept = old if old and self.rulings["fortify-loss"] == "kept" else ""
            kinds = "".join([kind for kind in FORTIFYING if kind in kept or near & grid.showing(kind)])
            cities.append((square, kinds))
            if old is None:
                step.tell("found", "DEZ-2", square=grid.shape.names[square], level=level(kinds))
            elif len(kinds) != len(old):
                change = "rise" if len(kinds) > len(old) else "fall"
                step.tell(change, "DEZ-3", square=grid.shape.names[square], level=level(kinds))
        return state if tuple(cities) == state.extra else state.but(extra=tuple(cities))

    def score(self, state: State, player: int) -> int:
        return sum(level(kinds) for _, kinds in state.extra)

    def fortified(self, state: State) -> bool:
        return self.score(state, 1) >= self.goal

    def goal_met(self, state: State) -> bool:
        return self.fortified(state) and self.holds_all_legends(state)

    def may_claim_after_action(self, state: State) -> bool:
        cut_short = self.rulings["dezanno-end"] == "at-once" and self.fortified(state)
        return not cut_short and super().may_claim_after_action(state)

    def after_claim(self, state: State, step: Step) -> State:
        if self.rulings["dezanno-end"] == "both" and self.goal_met(state):
            return self.finish(state, "fortified", step)
        return super().after_claim(state, step)

    def end_turn(self, state: State, step: Step) -> State:
        """DEZ-4"""
        if self.goal_met(state) if self.rulings["dezanno-end"] == "both" else self.fortified(state):
            return self.finish(state, "fortified", step)
        return super().end_turn(state, step)

    # Positions and figures

    def start(self, setup: Setup) -> State:
        state, given = super().start(setup), setup.mapping("cities") or Setup({})
        grid, cities = state.kingdom, {}
        for name in given.names():
            square = one_of(name, "cities", grid.shape.named(grid.showing(PLAIN)))
            kinds = {one_of(kind, f"cities.{square}", FORTIFYING) for kind in "".join((given.text(name) or "").split())}
            cities[grid.shape.numbers[square]] = "".join(kind for kind in FORTIFYING if kind in kinds)
        return state.but(extra=tuple(sorted(cities.items())))

    def position(self, state: State) -> dict[str, Any]:
        names = state.kingdom.shape.names
        return super().position(state) | {"cities": {names[square]: kinds for square, kinds in state.extra}}

    def tally(self, state: State, player: int, tally: Tally) -> None:
        grid = state.kingdom
        for square, kinds in state.extra:
            name = grid.shape.names[square]
            cards = [name, *grid.shape.named(self.fortifiers(grid, square))]
            what = "city" if kinds else "bare-city"
            tally.add("fortification", level(kinds), "DEZ-3", what, cards, square=name, kinds=tuple(kinds))

    def player_facts(self, state: State, player: int) -> dict[str, Any]:
        cities = dict(state.extra)
        levels = {
            f"level.{name}": level(cities[square]) if square in cities else 0
            for square, name in enumerate(state.kingdom.shape.names)
        }
        figures = {"fortification": self.score(state, player), "cities": len(cities)}
        return figures | super().player_facts(state, player) | levels
