"""Passing: P-PASS-1 to P-PASS-3. Clear your board, keep up to three workers, and sit out the rest of the round."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement
from typing import ClassVar

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.crews import CrewSet, crew_moves, crews_for, crews_in
from ethyria_nb.paladins.model.player import NOTHING_PLACED
from ethyria_nb.paladins.model.rewards import Gain
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.task import Task
from ethyria_nb.paladins.model.vocabulary import ANY, WORKERS, move_of
from ethyria_nb.paladins.model.workers import as_workers, grouped, pool_of
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.gaining import using
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.paladins.turn.tasks import Decision

PASS_MOVE = move_of("pass")
_KEPT = 3


class Pass:
    name: ClassVar[str] = "pass"

    def spellings(self) -> Iterable[Move]:
        return (PASS_MOVE,)

    def moves(self, context: Context, state: State, seat: int, crews: CrewSet) -> tuple[Move, ...]:
        return (PASS_MOVE,)

    def refusal(self, context: Context, state: State, seat: int, move: Move) -> Refusal | None:
        return None

    def take(self, turn: Turn, seat: int, move: Move) -> None:
        leave_round(turn, seat, "P-PASS-1")


class Passed(PlayerEvent, key="pass"):
    pass


def leave_round(turn: Turn, seat: int, rule: str) -> None:
    player = turn.player(seat)
    if player.passed:
        return
    player.passed = True
    player.placed = NOTHING_PLACED
    turn.log(Passed(seat), rule)
    tasks: list[Task] = []
    if sum(player.pool) > _KEPT:
        tasks.append(KeepWorkers(seat, "P-PASS-3"))
    tasks += using(seat, turn.context.abilities.triggered(player, "pass"))
    turn.then(*tasks)


class KeptWorkers(PlayerEvent, key="keep"):
    workers: tuple[Gain, ...]
    lost: int


class KeepWorkers(Decision, key="keep"):
    verbs = ("keep",)

    @classmethod
    def spellings(cls, components: Components) -> Iterable[Move]:
        return [move_of("keep", *crew) for crew in combinations_with_replacement(WORKERS, _KEPT)]

    def candidates(self, context: Context, state: State) -> Sequence[Move]:
        crews = crews_in(state.player(self.seat).pool)
        return crew_moves("keep", crews & crews_for((ANY,) * _KEPT))

    def refuse_other(self, context: Context, state: State, move: Move) -> Refusal:
        return Refusal(self.rule, "keep-three", have=state.player(self.seat).listed_workers())

    def resolve(self, turn: Turn, move: Move) -> None:
        player = turn.player(self.seat)
        kept = as_workers(move.args)
        lost = sum(player.pool) - _KEPT
        player.pool = pool_of(kept)
        turn.log(KeptWorkers(self.seat, grouped(kept), lost), self.rule)
