"""The Tomesaga's penalties, which only a position can pose: COC-TOME-2."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import Phrase, phrase
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.crowns.model.state import crowns_state
from ethyria_nb.paladins.crowns.rules.rewards import discard_hired
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.vocabulary import move_of
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.paladins.turn.tasks import Decision

Forfeit = Literal["diplomacy", "townsfolk"]
"""What may be lost in place of honour."""
FORFEITS: tuple[Forfeit, ...] = get_args(Forfeit)


class Lost(PlayerEvent):
    card: str


class LostHonour(Lost, key="lose-honour"):
    pass


class LostDiplomacy(Lost, key="lose-diplomacy"):
    pass


class LostTownsfolk(Lost, key="lose-townsfolk"):
    pass


class ChoosePenalty(Decision, key="penalty"):
    verbs = ("lose",)
    forfeit: Forfeit

    @classmethod
    def spellings(cls, components: Components) -> Iterable[Move]:
        return [move_of("lose", what) for what in ("honour", "diplomacy", *components.townsfolk)]

    def question(self) -> Phrase:
        return phrase(f"ask.penalty-{self.forfeit}")

    def prompt(self, context: Context, state: State) -> Phrase:
        losses = [move.args[0] for move in self.moves(context, state)]
        if losses == ["honour"]:
            return phrase("ask.only-honour")
        if "honour" not in losses:
            return phrase(f"ask.only-{self.forfeit}")
        return self.question()

    def candidates(self, context: Context, state: State) -> Sequence[Move]:
        player = state.player(self.seat)
        losses = []
        if crowns_state(state).honour:
            losses.append("honour")
        if self.forfeit == "townsfolk":
            losses += player.hired
        elif player.level("diplomacy"):
            losses.append("diplomacy")
        return [move_of("lose", what) for what in losses]

    def resolve(self, turn: Turn, move: Move) -> None:
        what = move.args[0]
        if what == "honour":
            crowns_state(turn.state).honour -= 1
            turn.log(LostHonour(self.seat, what), self.rule)
        elif what == "diplomacy":
            player = turn.player(self.seat)
            player.set_level("diplomacy", player.level("diplomacy") - 1)
            turn.log(LostDiplomacy(self.seat, what), self.rule)
        else:
            discard_hired(turn, self.seat, what)
            turn.log(LostTownsfolk(self.seat, what), self.rule)
