"""Dezanno's facts."""

from __future__ import annotations

from ethyria_nb.core.base.events import LoggedEvent
from ethyria_nb.core.engine.ledger import Entry
from ethyria_nb.ethyria.narration import Facts
from ethyria_nb.ethyria.scenarios.dezanno import events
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

    def account(self, event: LoggedEvent, entry: Entry[DezannoState]) -> None:
        super().account(event, entry)
        if city := events.Founded.read(event) or events.LevelRose.read(event) or events.LevelFell.read(event):
            level = f"level.{city.square}"
            entry.add("fortification", city.level - entry.held(level))
            entry.reach(level, city.level)
        if events.Founded.read(event):
            entry.add("cities", 1)
