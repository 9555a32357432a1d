"""How the end of a scenario reads."""

from __future__ import annotations

from ethyria_nb.core.base.words import Voice
from ethyria_nb.ethyria.narration import Narration
from ethyria_nb.ethyria.rules.state import S


class SoloNarration(Narration[S]):
    def result(self, state: S, say: Voice) -> str:
        """The scenario's sentence may name the score, and any of the player's facts."""
        figures = self.player_facts(state, 1) | {"score": self.rules.score(state, 1)}
        if self.rules.winners(state):
            return say("result.won", **figures)
        return say("result.lost", **figures)
