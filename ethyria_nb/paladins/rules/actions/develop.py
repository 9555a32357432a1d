"""Develop: P-DEV-1 to P-DEV-5. Pay Silver, cover a space of a right-side action with a Workshop, and gain a worker."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.player import WorkshopBits, covered_sides
from ethyria_nb.paladins.model.rewards import Terms
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.task import Task
from ethyria_nb.paladins.model.tuples import replace_at
from ethyria_nb.paladins.model.vocabulary import (
    ACTION_INDEX,
    ACTIONS,
    ANY,
    SIDES,
    ActionName,
    Side,
    Worker,
    as_word,
    move_of,
)
from ethyria_nb.paladins.model.workers import COVERED
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.rules.actions.target import Target
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.gaining import Gaining, rewarding, waste
from ethyria_nb.paladins.turn.queue import Turn


class Develop(Action):
    name = "develop"
    rule = "P-DEV-1"
    spaces = (ANY, ANY)
    limit_rule = "P-DEV-1"

    def task(self, seat: int, terms: Terms, workers: int) -> Task:
        return BuildWorkshop(seat, self.rule, terms)


DEVELOP = Develop()


class PlacedWorkshop(PlayerEvent, key="workshop"):
    action: ActionName
    side: Side


class EvictedWorker(PlayerEvent, key="evict"):
    worker: Worker


class PlaceWorkshop(Target):
    """P-DEV-2: the space that a Workshop goes on."""

    verbs = ("workshop",)

    @classmethod
    def spellings(cls, components: Components) -> Iterable[Move]:
        return [move_of("workshop", action, side) for action in components.actions for side in (*SIDES, "right")]

    def candidates(self, context: Context, state: State) -> Sequence[Move]:
        return _uncovered_spaces(context.components.right_side, state.player(self.seat).workshops)

    def refuse_other(self, context: Context, state: State, move: Move) -> Refusal:
        action, side = move.args
        if action in context.components.right_side and side in SIDES:
            return Refusal("P-DEV-2", "covered")
        return Refusal("P-DEV-2")

    def cover(self, turn: Turn, move: Move) -> None:
        """P-DEV-5: a worker who stood on the space goes back to the supply."""
        player = turn.player(self.seat)
        action = as_word(move.args[0], ACTIONS)
        side = as_word(move.args[1], SIDES)
        player.set_workshops(action, (*player.workshops_on(action), side))
        turn.log(PlacedWorkshop(self.seat, action, side), self.rule)

        placed = player.placed_on(action)
        space = SIDES.index(side)
        worker = placed[space] if placed else COVERED
        if worker:
            player.place(action, replace_at(placed, space, COVERED))
            turn.log(EvictedWorker(self.seat, worker), "P-DEV-5")


@lru_cache(maxsize=4096)
def _uncovered_spaces(actions: tuple[ActionName, ...], workshops: tuple[WorkshopBits, ...]) -> tuple[Move, ...]:
    moves = []
    for action in actions:
        covered = covered_sides(workshops[ACTION_INDEX[action]])
        moves += [move_of("workshop", action, side) for side in SIDES if side not in covered]
    return tuple(moves)


class BuildWorkshop(PlaceWorkshop, key="workshop"):
    def resolve(self, turn: Turn, move: Move) -> None:
        self.cover(turn, move)
        player = turn.player(self.seat)
        use = turn.components.next_use(player, "develop")
        player.developed += 1
        turn.then(*rewarding(self.seat, "P-DEV-4", use.reward))


class DevelopForFree(Gaining, words=["develop"]):
    """P-REW-6"""

    def happen(self, turn: Turn) -> None:
        terms = Terms("develop", free=True)
        if DEVELOP.refuse_terms(turn.context, turn.state, self.seat, terms):
            waste(turn, self)
        else:
            turn.then(*DEVELOP.tasks(turn, self.seat, terms), *self.rest())
