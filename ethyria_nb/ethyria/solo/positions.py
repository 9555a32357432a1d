"""The part of a position that the scenarios with a discard pile share."""

from __future__ import annotations

from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.ethyria.rules.positions import Position, Positions
from ethyria_nb.ethyria.rules.state import S, State


class DiscardPositions(Positions[S]):
    def read_cards(self, setup: Setup) -> State:
        return super().read_cards(setup).replace(own_discard=setup.flag("own_discard"))

    def write(self, state: S) -> Position:
        return super().write(state) | {"own_discard": state.own_discard}
