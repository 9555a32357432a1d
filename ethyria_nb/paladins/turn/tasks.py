"""The two kinds of task. An effect simply happens, and a decision waits for a move."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, TypeVar

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.base.words import Phrase, phrase
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.task import Task
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.queue import Turn


class Effect(Task):
    @abstractmethod
    def happen(self, turn: Turn) -> None: ...


class Decision(Task):
    """Its legal moves are the candidates that are not refused, so listing and refusing cannot disagree."""

    verbs: ClassVar[tuple[str, ...]]

    @classmethod
    @abstractmethod
    def spellings(cls, components: Components) -> Iterable[Move]:
        """Every well-formed move of this decision, legal or not."""

    def takes(self, verb: str) -> bool:
        return verb in self.verbs

    def question(self) -> Phrase:
        return phrase(f"ask.{self.name}")

    def prompt(self, context: Context, state: State) -> Phrase:
        """The question, without any alternative that is not legal now."""
        return self.question()

    @abstractmethod
    def candidates(self, context: Context, state: State) -> Sequence[Move]:
        """The moves that name something which is there, whether or not the player may have it."""

    def refuse_candidate(self, context: Context, state: State, move: Move) -> Refusal | None:
        """Why the player may not make a move that is a candidate."""
        return None

    def refuse_other(self, context: Context, state: State, move: Move) -> Refusal:
        """Why a move with the right verb is no candidate."""
        choices = [str(legal) for legal in self.moves(context, state)[:8]]
        return Refusal(self.rule, "not-there", choices=choices)

    @abstractmethod
    def resolve(self, turn: Turn, move: Move) -> None:
        """Carry out a legal move."""

    def moves(self, context: Context, state: State) -> tuple[Move, ...]:
        candidates = self.candidates(context, state)
        return tuple([move for move in candidates if self.refuse_candidate(context, state, move) is None])

    def has_choice(self, context: Context, state: State) -> bool:
        for move in self.candidates(context, state):  # noqa: SIM110 (`any` is slower, and this runs at every move)
            if self.refuse_candidate(context, state, move) is None:
                return True
        return False

    def refusal(self, context: Context, state: State, move: Move) -> Refusal | None:
        if not self.takes(move.verb):
            return Refusal(self.rule, "not-now", what=self.question())
        if move not in self.candidates(context, state):
            return self.refuse_other(context, state, move)
        return self.refuse_candidate(context, state, move)


class HadNoChoice(PlayerEvent, key="no-choice"):
    what: Phrase


def skip_decision(turn: Turn, decision: Decision) -> None:
    """P-WORK-9: a decision with nothing to choose from is passed over."""
    turn.log(HadNoChoice(decision.seat, decision.question()), "P-WORK-9")


def next_decision(state: State) -> Decision:
    """What a game that is neither over nor asking for a card waits for."""
    decision = state.queue[0]
    assert isinstance(decision, Decision)
    return decision


T = TypeVar("T", bound=Task)


class Substitutes:
    """What to do in place of some kinds of task. The solo opponent has such a list, and so have the bots."""

    def __init__(self) -> None:
        self._by_kind: dict[type[Task], Callable[[Turn, Any], None]] = {}

    def add(self, kind: type[T], substitute: Callable[[Turn, T], None]) -> None:
        self._by_kind[kind] = substitute

    def find(self, task: Task) -> Callable[[Turn, Task], None] | None:
        return self._by_kind.get(type(task))
