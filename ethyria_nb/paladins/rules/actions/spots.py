"""The spots of the main board, which Commission and Garrison share: P-SPOT-1."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import ClassVar, Literal

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.base.words import Phrase, phrase
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.vocabulary import Cards, move_of
from ethyria_nb.paladins.rules.actions.target import Target
from ethyria_nb.paladins.turn.gaining import rewarding
from ethyria_nb.paladins.turn.queue import Turn


class ChooseSpot(Target, key="spot"):
    verbs = ("spot",)
    requires: ClassVar[Literal["faith", "strength"]]

    @classmethod
    def spellings(cls, components: Components) -> Iterable[Move]:
        return [move_of("spot", spot) for spot in components.spots]

    def question(self) -> Phrase:
        return phrase(f"ask.{self.terms.action}")

    def candidates(self, context: Context, state: State) -> Sequence[Move]:
        taken = _taken_spots(state)
        return [move_of("spot", spot) for spot in context.components.open_spots if spot not in taken]

    def refuse_other(self, context: Context, state: State, move: Move) -> Refusal:
        if move.args[0] in context.components.open_spots:
            return Refusal("P-SPOT-1", "spot-taken")
        return Refusal("P-SET-6", "spot-closed")

    def refuse_candidate(self, context: Context, state: State, move: Move) -> Refusal | None:
        needs = context.components.region_of(move.args[0]).threshold(self.requires)
        return self.refuse_level(context, state, self.requires, needs)

    def refuse_all(self, context: Context, state: State) -> Refusal | None:
        """If the easiest vacant spot is out of reach, so are the others."""
        taken = _taken_spots(state)
        for spot in _from_the_easiest(context.components, self.requires):
            if spot not in taken:
                return self.refuse_candidate(context, state, move_of("spot", spot))
        return Refusal("P-SPOT-1", "no-target", action=self.terms.action)

    @abstractmethod
    def occupy(self, turn: Turn, spot: str) -> None:
        """Put the player's piece on the spot."""

    def resolve(self, turn: Turn, move: Move) -> None:
        spot = turn.components.spots[move.args[0]]
        use = turn.components.next_use(turn.state.player(self.seat), self.terms.action)
        self.occupy(turn, spot.id)
        turn.then(
            *rewarding(self.seat, self.rule, use.reward),
            *rewarding(self.seat, self.rule, spot.reward),
        )


def _taken_spots(state: State) -> Cards:
    taken: Cards = ()
    for player in state.players:
        taken += player.monks + player.outposts
    return taken


@lru_cache(maxsize=32)
def _from_the_easiest(components: Components, attribute: Literal["faith", "strength"]) -> list[str]:
    return sorted(components.open_spots, key=lambda spot: components.region_of(spot).threshold(attribute))
