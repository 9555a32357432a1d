"""Dezanno's facts."""

from __future__ import annotations

from ethyria_nb.ethyria.narration import Facts
from ethyria_nb.ethyria.scenarios.dezanno.pieces import DezannoState
from ethyria_nb.ethyria.solo.narration import SoloNarration


class DezannoNarration(SoloNarration[DezannoState]):
    def player_facts(self, state: DezannoState, player: int) -> Facts:
        facts: Facts = {"fortification": state.fortification(), "cities": len(state.cities)}
        facts |= super().player_facts(state, player)
        for square, name in enumerate(state.kingdom.shape.names):
            city = state.city_on(square)
            facts[f"level.{name}"] = city.level if city else 0
        return facts
