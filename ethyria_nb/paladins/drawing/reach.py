"""What an action could reach if the player took it now."""

from __future__ import annotations

from typing import NamedTuple

from ethyria_nb.core.base.moves import Move
from ethyria_nb.paladins.drawing.scene import Part
from ethyria_nb.paladins.model.rewards import Terms
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.turn.tasks import Decision


class Goal(NamedTuple):
    spot: str
    name: str


class Reach(Part):
    def of(self, seat: int, action: Action) -> tuple[list[str], str]:
        """The spots, and a sentence that names them. They come from the decision that the action would lead to."""
        decision = action.task(seat, Terms(action.name), 1)
        if not isinstance(decision, Decision):
            return [], ""
        goals = [self.goal(seat, move) for move in decision.moves(self.scene.context, self.state)]
        if not goals:
            return [], ""
        spots = list(dict.fromkeys(goal.spot for goal in goals))
        names = list(dict.fromkeys(goal.name for goal in goals))
        key = f"reach-{decision.name}"
        if not self.say.knows(f"table.tip.{key}"):
            key = "reach"
        return spots, self.scene.tip(key, names=names)

    def goal(self, seat: int, move: Move) -> Goal:
        components = self.components
        place = move.args[0]
        match move.verb:
            case "spot":
                return Goal(f"spot.{place}", components.spots[place].region)
            case "outsider":
                return Goal(f"outsiders.{place}", self.say.word(components.outsider_row.card(self.state, place)))
            case "hire" | "discard":
                return Goal(f"townsfolk.{place}", self.say.word(components.townsfolk_row.card(self.state, place)))
            case "jar":
                return Goal(f"p{seat}.jar.{place}", self.say.value(components.bonuses[place].reward))
        return Goal(f"p{seat}.{place}", self.say.word(place))  # Develop and Pray go to another action
