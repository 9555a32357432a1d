"""Minds that weigh each card that may come to light by its odds, and so need to deal no samples."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.mind import Estimates, RandomSource
from ethyria_nb.core.engine.moves import Move
from ethyria_nb.ethyria.bots.odds import CardCounter, deck_odds
from ethyria_nb.ethyria.rules.state import State

Values = dict[Move, float]
Terms = Mapping[str, float]
"""The parts of an evaluation. Their words are `aim.<name>.up` and `aim.<name>.down`."""

NOTABLE = 0.25
"""The least change in a term that is worth a remark."""


def square_of(state: State, move: Move) -> int:
    return state.kingdom.shape.numbers[move.args[0]]


def arranged(state: State, move: Move) -> State:
    grid = state.kingdom
    for card in move.args[0]:
        grid = grid.put(grid.cells.index("-"), card)
    return state.with_kingdom(grid).but(centres=state.own(state.centres, ""))


class ExactMind(CardCounter, ABC):
    """A budget is the most moves, of the promising ones, that are followed a turn further.

    A move's samples are all the same, so its margin is the mind's `doubt`, which each subclass must set.
    """

    @abstractmethod
    def values(self, known: State, breadth: int) -> Values:
        """What each legal move is worth to the player to move."""

    @abstractmethod
    def changes(self, known: State, move: Move) -> Terms:
        """What the move is expected to add to each term of the evaluation."""

    @abstractmethod
    def best_draws(self, known: State) -> list[str]:
        """The kinds that the player would most like to draw."""

    def estimate(self, known: State, player: int, rng: RandomSource, samples: int) -> Estimates:
        return {move: [value] * samples for move, value in self.values(known, samples).items()}

    def expert(self, known: State, player: int, rng: RandomSource, samples: int) -> Move:
        values = self.values(known, samples)
        return max(values, key=values.__getitem__)

    def reason(self, known: State, player: int, move: Move, say: Voice) -> str:
        changes = self.changes(known, move)
        best, worst = max(changes, key=changes.__getitem__), min(changes, key=changes.__getitem__)
        good = say(f"aim.{best}.up") if changes[best] >= NOTABLE else ""
        bad = say(f"aim.{worst}.down") if changes[worst] <= -NOTABLE else ""
        if move.verb == "draw":
            odds = deck_odds(self.rules.dealer, known)
            if hopes := [card for card in self.best_draws(known) if card in odds][:3]:
                good = say("aim.draw", cards=hopes, percent=round(100 * sum(odds[card] for card in hopes)))
        return say("aim.but", good=good, bad=bad) if good and bad else good or bad or say("aim.quiet")
