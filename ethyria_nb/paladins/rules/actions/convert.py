"""Convert: P-CONV-1. Pay Silver, and take an Outsider that your Faith reaches. It scores at the end of the game."""

from __future__ import annotations

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.paladins.cards.schema import Outsider, Region
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.rewards import Terms
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.task import Task
from ethyria_nb.paladins.model.vocabulary import ANY
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.rules.actions.outsiders import ChooseOutsider
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.gaining import rewarding
from ethyria_nb.paladins.turn.queue import Turn


class Convert(Action):
    name = "convert"
    rule = "P-CONV-1"
    spaces = ("fighter", ANY, "cleric")

    def task(self, seat: int, terms: Terms, workers: int) -> Task:
        return ConvertOutsider(seat, self.rule, terms)


class Converted(PlayerEvent, key="convert"):
    card: str


class ConvertOutsider(ChooseOutsider):
    def refuse_candidate(self, context: Context, state: State, move: Move) -> Refusal | None:
        region = context.components.regions[move.args[0]]
        return self.refuse_level(context, state, "faith", region.faith)

    def win(self, turn: Turn, outsider: Outsider, region: Region) -> None:
        player = turn.player(self.seat)
        use = turn.components.next_use(player, "convert")
        player.converted += (outsider.id,)
        turn.log(Converted(self.seat, outsider.id), self.rule)
        turn.then(
            *rewarding(self.seat, self.rule, outsider.convert),
            *rewarding(self.seat, self.rule, use.reward),
        )
