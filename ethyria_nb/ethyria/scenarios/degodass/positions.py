"""Degodass's positions."""

from __future__ import annotations

from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.ethyria.rules.positions import Positions
from ethyria_nb.ethyria.rules.state import State
from ethyria_nb.ethyria.scenarios.degodass.rules import DegodassRules


class DegodassPositions(Positions[State]):
    rules: DegodassRules

    def read(self, setup: Setup) -> State:
        """Unlike the base game, this one can go on with no deck and no discards (ruling `empty-deck`)."""
        state = self.read_cards(setup)
        ended_in_a_win = state.ending == "legends"
        if state.ending and ended_in_a_win != self.rules.holds_all_legends(state):
            raise setup.refuse("wrong-ending", ending=state.ending)
        return state
