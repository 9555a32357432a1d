"""What the solo opponent makes of a reward in City of Crowns."""

from __future__ import annotations

from ethyria_nb.paladins.context.seats import OPPONENT
from ethyria_nb.paladins.crowns.rules.rewards import Dismiss, MoveWorkshop, PassAtOnce
from ethyria_nb.paladins.model.rewards import Gain
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.task import Task
from ethyria_nb.paladins.opponent.gains import OpponentGains
from ethyria_nb.paladins.rules.actions.recruit import FREE_RECRUIT, ChooseTownsfolk
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.gaining import ChooseReward
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.paladins.turn.tasks import Substitutes


class DeclinedToPass(PlayerEvent, key="ai-no-pass"):
    pass


class DeclinedToMoveWorkshop(PlayerEvent, key="ai-no-move-workshop"):
    pass


class DiscardedInstead(PlayerEvent, key="ai-dismiss"):
    pass


class CrownsGains(OpponentGains):
    steps_per_goods = 2
    goods_rule = "COC-AI-6"
    nothing_to_shed_rule = "COC-AI-5"

    def add_to(self, substitutes: Substitutes) -> None:
        super().add_to(substitutes)
        substitutes.add(PassAtOnce, self.decline_to_pass)
        substitutes.add(MoveWorkshop, self.decline_to_move_workshop)
        substitutes.add(Dismiss, self.dismiss)

    def nothing_to_shed(self, turn: Turn, event: PlayerEvent) -> None:
        """COC-AI-5"""
        super().nothing_to_shed(turn, event)
        self.advance_marker(turn, 1, self.nothing_to_shed_rule)

    # COC-AI-11: the new rewards

    def decline_to_pass(self, turn: Turn, task: Task) -> None:
        turn.log(DeclinedToPass(OPPONENT), "COC-AI-11")

    def decline_to_move_workshop(self, turn: Turn, task: Task) -> None:
        turn.log(DeclinedToMoveWorkshop(OPPONENT), "COC-AI-11")

    def dismiss(self, turn: Turn, task: Dismiss) -> None:
        """It hires nobody, so it discards from the row."""
        turn.log(DiscardedInstead(OPPONENT), "COC-AI-11")
        turn.then(*[ChooseTownsfolk(OPPONENT, "COC-AI-11", FREE_RECRUIT, ("discard",))] * task.gain.amount)

    def choose(self, turn: Turn, task: ChooseReward) -> None:
        if task.reward.option_named("move-workshop").options:
            self.decline_to_move_workshop(turn, task)
        super().choose(turn, task)

    def is_useful(self, state: State, gain: Gain) -> bool:
        if gain.kind in ("free-discard", "dismiss"):
            return super().is_useful(state, Gain("free-recruit"))
        return gain.kind != "move-workshop" and super().is_useful(state, gain)
