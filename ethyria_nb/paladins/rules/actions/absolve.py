"""Absolve: P-ABS-1. With enough Influence, pay Silver and put a Jar on a bonus of your board, for its reward."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.rewards import Reward, Terms
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.task import Task
from ethyria_nb.paladins.model.vocabulary import ANY, move_of
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.rules.actions.target import Target
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.gaining import rewarding
from ethyria_nb.paladins.turn.queue import Turn


class Absolve(Action):
    name = "absolve"
    rule = "P-ABS-1"
    spaces = ("cleric", ANY, "merchant")
    requires = "influence"

    def task(self, seat: int, terms: Terms, workers: int) -> Task:
        return PlaceJar(seat, self.rule, terms)


class PlacedJar(PlayerEvent, key="absolve"):
    space: str
    reward: Reward


class PlaceJar(Target, key="jar"):
    verbs = ("jar",)

    @classmethod
    def spellings(cls, components: Components) -> Iterable[Move]:
        return [move_of("jar", bonus) for bonus in components.bonuses]

    def candidates(self, context: Context, state: State) -> Sequence[Move]:
        used = state.player(self.seat).jars
        return [move_of("jar", bonus) for bonus in context.components.bonuses if bonus not in used]

    def refuse_other(self, context: Context, state: State, move: Move) -> Refusal:
        return Refusal(self.rule, "jar-used")

    def resolve(self, turn: Turn, move: Move) -> None:
        player = turn.player(self.seat)
        bonus = turn.components.bonuses[move.args[0]]
        use = turn.components.next_use(player, "absolve")
        player.jars += (bonus.id,)
        turn.log(PlacedJar(self.seat, bonus.id, bonus.reward), self.rule)
        turn.then(
            *rewarding(self.seat, self.rule, bonus.reward),
            *rewarding(self.seat, self.rule, use.reward),
        )
