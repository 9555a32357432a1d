"""Bots that weigh each card that may come to light by its odds, and so need to deal no samples."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Literal

from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.mind import Estimates, RandomSource
from ethyria_nb.ethyria.bots.bot import Bot, Values, best_move
from ethyria_nb.ethyria.rules.state import S
from ethyria_nb.ethyria.rules.words import verb_of

Term = Literal[
    "legend", "pattern", "stock", "room", "time", "result", "points", "dragons", "gift", "cities", "gems", "mines"
]
"""A part of an evaluation. The words for a change in it are `aim.<term>.up` and `aim.<term>.down`."""
Terms = dict[Term, float]

NOTABLE = 0.25
"""The least change in a term that is worth a remark."""


class ExactBot(Bot[S], ABC):
    """A budget is the most moves, of the promising ones, that are followed a turn further.

    A move's samples are all the same, so its margin is the bot's `doubt`, which each subclass must set.
    """

    @abstractmethod
    def values(self, known: S, breadth: int) -> Values:
        """What each legal move is worth to the player to move."""

    @abstractmethod
    def changes(self, known: S, move: Move) -> Terms:
        """What the move is expected to add to each term of the evaluation."""

    @abstractmethod
    def best_draws(self, known: S) -> list[str]:
        """The kinds that the player would most like to draw."""

    def estimate(self, known: S, player: int, rng: RandomSource, samples: int) -> Estimates:
        return {move: [value] * samples for move, value in self.values(known, samples).items()}

    def expert(self, known: S, player: int, rng: RandomSource, samples: int) -> Move:
        return best_move(self.values(known, samples))

    def reason(self, known: S, player: int, move: Move, say: Voice) -> str:
        """The term that the move raises most, and the one that it lowers most."""
        changes = self.changes(known, move)
        best = max(changes, key=changes.__getitem__)
        worst = min(changes, key=changes.__getitem__)
        good = say(f"aim.{best}.up") if changes[best] >= NOTABLE else ""
        bad = say(f"aim.{worst}.down") if changes[worst] <= -NOTABLE else ""
        if verb_of(move) == "draw":
            good = self._hopes(known, say) or good
        if good and bad:
            return say("aim.but", good=good, bad=bad)
        return good or bad or say("aim.quiet")

    def _hopes(self, known: S, say: Voice) -> str:
        """The best three cards that a draw may bring, in words."""
        odds = self.deck_odds(known)
        hopes = [card for card in self.best_draws(known) if card in odds][:3]
        if not hopes:
            return ""
        chance = sum(odds[card] for card in hopes)
        return say("aim.draw", cards=hopes, percent=round(100 * chance))
