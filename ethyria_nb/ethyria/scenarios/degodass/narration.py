"""Degodass's facts, prompts and previews."""

from __future__ import annotations

from collections.abc import Iterator

from ethyria_nb.core.base.events import LoggedEvent
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.ledger import Entry
from ethyria_nb.ethyria.board.cards import DRAGON, FOREST
from ethyria_nb.ethyria.board.scoring import MOST_TAME
from ethyria_nb.ethyria.narration import Facts, Narration
from ethyria_nb.ethyria.rules.state import State
from ethyria_nb.ethyria.scenarios.degodass import events
from ethyria_nb.ethyria.scenarios.degodass.flight import dragon_tamers, flights, wild_dragons
from ethyria_nb.ethyria.scenarios.degodass.rules import DegodassRules


class DegodassNarration(Narration[State]):
    rules: DegodassRules

    def player_facts(self, state: State, player: int) -> Facts:
        grid = state.kingdom
        with_tamers = [dragon for dragon, cards in dragon_tamers(grid).items() if cards]
        wild = [grid.shape.names[dragon] for dragon in wild_dragons(grid)]
        threats = {flight.start for flight in flights(grid, self.rules.rulings).values() if flight.burns}
        return super().player_facts(state, player) | {
            "tame": min(MOST_TAME, len(with_tamers)),
            "wild": " ".join(sorted(wild)),
            "threats": len(threats),
        }

    def account(self, event: LoggedEvent, entry: Entry[State]) -> None:
        super().account(event, entry)
        if event.key in (events.Flew.key, events.Jumped.key, events.DragonFreed.key):
            entry.card = DRAGON

    def decision(self, state: State, say: Voice) -> str:
        if state.phase == "start":
            return say("prompt.draw-only" if state.deck else "prompt.reveal-only")
        if state.phase == "claim" and self.rules.completes_legends(state):
            return say("prompt.claim-the-rest")
        if state.drawn == FOREST:
            return say("prompt.forest")
        return super().decision(state, say)

    def result(self, state: State, say: Voice) -> str:
        return say(f"result.{state.ending}", legends=len(state.claimed[0]))

    def preview(self, before: State, after: State, say: Voice) -> Iterator[str]:
        yield from super().preview(before, after, say)
        # A preview that replaces a face-down card stops short of the claim, with the new card already laid.
        stopped_short = after.phase == "drawn" and after.kingdom != before.kingdom
        acted = stopped_short or after.in_phase("claim", "fly")
        if acted and self._must_burn(after) and not self._wins_first(after):
            yield say("outlook.doomed")

    def _must_burn(self, state: State) -> bool:
        ahead = flights(state.kingdom, self.rules.rulings).values()
        return bool(ahead) and all(flight.burns for flight in ahead)

    def _wins_first(self, state: State) -> bool:
        """Whether the game is won before a dragon can fly."""
        lacks_one = len(state.claimed[0]) == len(self.rules.components.legends) - 1
        if lacks_one and self.rules.claimable(state):
            return True
        return self.rules.completes_legends(state)
