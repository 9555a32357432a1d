"""Fortify: P-FORT-1 and P-FORT-2. With enough Influence, pay Provisions and build the top Wall for what it shows."""

from __future__ import annotations

from ethyria_nb.core.base.moves import Refusal
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.rewards import Terms, printed_gain
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.task import Task
from ethyria_nb.paladins.model.vocabulary import ANY
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.rules.rewards import RaiseAttribute
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.gaining import rewarding
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.paladins.turn.tasks import Effect


class Fortify(Action):
    name = "fortify"
    rule = "P-FORT-1"
    spaces = ("merchant", ANY, "scout")
    requires = "influence"
    paid_in = "provision"

    def refuse_terms(self, context: Context, state: State, seat: int, terms: Terms) -> Refusal | None:
        if not state.walls.deck:
            return Refusal("P-FORT-2", "no-walls")
        return super().refuse_terms(context, state, seat, terms)

    def task(self, seat: int, terms: Terms, workers: int) -> Task:
        return BuildWall(seat, self.rule)


class BuiltWall(PlayerEvent, key="fortify"):
    n: int
    points: int


class BuildWall(Effect, key="wall"):
    def happen(self, turn: Turn) -> None:
        wall = turn.components.walls[turn.draw("walls", self.rule)]
        player = turn.player(self.seat)
        use = turn.components.next_use(player, "fortify")
        player.walls += (wall.id,)
        turn.log(BuiltWall(self.seat, len(player.walls), wall.points), self.rule)

        tasks: list[Task] = []
        if wall.strength:
            tasks.append(RaiseAttribute(self.seat, self.rule, printed_gain("strength", wall.strength)))
        tasks += rewarding(self.seat, self.rule, wall.reward)
        tasks += rewarding(self.seat, self.rule, use.reward)
        turn.then(*tasks)
