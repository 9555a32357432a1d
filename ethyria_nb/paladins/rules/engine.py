"""Carrying out a move: its decision is resolved, and then the queue runs until somebody has to decide again."""

from __future__ import annotations

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.engine.step import Step, Unanswered
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.rules.rounds import Rounds
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.paladins.turn.tasks import Decision, Effect, Substitutes, next_decision, skip_decision


def legal_moves(context: Context, state: State) -> tuple[Move, ...]:
    if not state.queue:
        return ()
    return next_decision(state).moves(context, state)


def refuse_move(context: Context, state: State, move: Move) -> Refusal | None:
    if not state.queue:
        return Refusal("P-SCORE-1", "over")
    return next_decision(state).refusal(context, state, move)


class Engine:
    def __init__(self, context: Context, rounds: Rounds, opponent_substitutes: Substitutes) -> None:
        self.context = context
        self.rounds = rounds
        self.opponent_substitutes = opponent_substitutes

    def begin(self, state: State, step: Step) -> State:
        return self._run(state, step, None)

    def play(self, state: State, move: Move, step: Step) -> State:
        return self._run(state, step, move)

    def _run(self, state: State, step: Step, move: Move | None) -> State:
        turn = Turn(self.context, state, step)
        try:
            if move is None:
                self.rounds.begin(turn)
            else:
                turn.queue.popleft()
                next_decision(state).resolve(turn, move)
            self._run_queue(turn)
        except Unanswered:
            turn.seal()  # the question about a card shows this state
            raise
        return turn.seal()

    def _run_queue(self, turn: Turn) -> None:
        queue = turn.queue
        opponent = self.context.seats.opponent
        while queue or turn.state.phase != "over":
            if not queue:
                self.rounds.next_turn(turn)
                continue
            task = queue.popleft()
            substitute = self.opponent_substitutes.find(task) if task.seat == opponent else None
            if substitute:
                substitute(turn, task)
            elif isinstance(task, Effect):
                task.happen(turn)
            elif isinstance(task, Decision):
                if task.has_choice(self.context, turn.state):
                    queue.appendleft(task)
                    return
                skip_decision(turn, task)
