"""Pray: P-PRAY-1 to P-PRAY-3. Pay 2 Silver, and clear the workers from another action."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.player import Player
from ethyria_nb.paladins.model.rewards import Price, Terms
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.task import Task
from ethyria_nb.paladins.model.vocabulary import ACTIONS, ActionName, as_word, move_of
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.gaining import Gaining
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.paladins.turn.tasks import Decision

_PRICE = Price("silver", 2)


class Pray(Action):
    name = "pray"
    rule = "P-PRAY-1"
    spaces = ("cleric",)

    def usual_price(self, components: Components, player: Player) -> Price:
        return _PRICE

    def task(self, seat: int, terms: Terms, workers: int) -> Task:
        return ClearAction(seat, self.rule, excepted="pray")


class Cleared(PlayerEvent, key="clear"):
    action: ActionName


class ClearAction(Decision, key="clear"):
    verbs = ("clear",)
    excepted: ActionName | None = None
    """An action that may not be cleared."""

    @classmethod
    def spellings(cls, components: Components) -> Iterable[Move]:
        return [move_of("clear", name) for name in (*components.actions, "favour")]

    def candidates(self, context: Context, state: State) -> Sequence[Move]:
        player = state.player(self.seat)
        occupied = [action for action in context.components.actions if player.placed_on(action)]
        return [move_of("clear", action) for action in occupied if action != self.excepted]

    def refuse_other(self, context: Context, state: State, move: Move) -> Refusal:
        name = move.args[0]
        if name == "favour":
            return Refusal("P-PRAY-2")
        if name == self.excepted:
            return Refusal("P-PRAY-3", "pray-itself")
        return Refusal(self.rule, "vacant", action=name)

    def resolve(self, turn: Turn, move: Move) -> None:
        action = as_word(move.args[0], ACTIONS)
        turn.player(self.seat).place(action, ())
        turn.log(Cleared(self.seat, action), self.rule)


class PrayForFree(Gaining, words=["pray"]):
    """P-REW-4"""

    def happen(self, turn: Turn) -> None:
        turn.then(*[ClearAction(self.seat, "P-REW-4")] * self.gain.amount)
