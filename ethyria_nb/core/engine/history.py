"""A game's history: a chain of plies, each of which points at the one before."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from ethyria_nb.core.engine.chance import Chance, Manual, Outcome, Seeded
from ethyria_nb.core.engine.events import LoggedEvent
from ethyria_nb.core.engine.moves import Move
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.core.engine.step import Question, Step, Unanswered
from ethyria_nb.core.engine.variant import Variant

MANUAL = Manual()


class Origin(NamedTuple):
    """What all plies of a game share."""

    variant: Variant[Any]
    chance: Chance
    setup: Mapping[str, Any] | None
    """None for a game sampled in mid-turn, which no position describes."""
    lang: str | None
    seed_given: bool = True
    """False if we chose the seed, so that an autosave may resume a game with another."""

    @property
    def seed(self) -> int | None:
        return self.chance.seed if isinstance(self.chance, Seeded) else None


class Waiting(NamedTuple):
    """A move that has stopped at a question. With no move, it is the start of the game."""

    question: Question
    state: Any
    move: Move | None
    answers: tuple[str, ...]
    told: int


class Ply:
    """One step of a game. Only its cache of legal moves is ever written to."""

    __slots__ = ("_legal", "events", "move", "origin", "outcomes", "parent", "state", "step", "waiting")

    def __init__(
        self,
        origin: Origin,
        parent: Ply | None,
        move: Move | None,
        state: Any,
        events: tuple[LoggedEvent, ...] = (),
        outcomes: tuple[Outcome, ...] = (),
        waiting: Waiting | None = None,
    ) -> None:
        self.origin = origin
        self.parent = parent
        self.move = move
        self.state = state
        self.events = events
        self.outcomes = outcomes
        self.waiting = waiting
        self.step: int = 0 if parent is None else parent.step + 1
        self._legal: tuple[Move, ...] | None = None

    def legal_moves(self) -> tuple[Move, ...]:
        if self._legal is None:
            if self.waiting is None:
                self._legal = self.origin.variant.legal_moves(self.state)
            else:
                self._legal = tuple(Move(f"card {card}") for card in self.waiting.question.options)
        return self._legal

    @property
    def over(self) -> bool:
        return not self.legal_moves()

    @property
    def player(self) -> int | None:
        return None if self.waiting or self.over else self.origin.variant.player(self.state)

    @property
    def decider(self) -> int | None:
        """The player to move, or the one whose secret card must be named."""
        return self.waiting.question.owner if self.waiting else self.player

    def after(self, move: Move, chance: Chance | None = None) -> Ply:
        """The ply after a legal move. `chance` stands in for the game's own when a record is replayed."""
        origin = self.origin
        if (waiting := self.waiting) is not None:
            answers = (*waiting.answers, move.args[0])
            step = Step(MANUAL, 0, answers)
            return _run(origin, self, move, step, waiting.state, waiting.move, answers, waiting.told)
        return _run(origin, self, move, Step(chance or origin.chance, self.step + 1), self.state, move, (), 0)

    def line(self) -> list[Ply]:
        """Every ply from the start to this one."""
        plies = [self]
        while (parent := plies[-1].parent) is not None:
            plies.append(parent)
        return plies[::-1]

    def back(self, steps: int) -> Ply:
        ply = self
        while steps and ply.parent is not None:
            ply, steps = ply.parent, steps - 1
        return ply

    def turn_start(self) -> Ply | None:
        """The ply at which this turn began. While the first cards are being named, that is this one."""
        ply: Ply | None = self
        if self.over or (self.waiting and self.waiting.move is None):
            return ply
        while ply is not None and (ply.waiting or not self.origin.variant.starts_turn(ply.state)):
            ply = ply.parent
        return ply

    def same_game(self, other: Ply) -> bool:
        """Whether the same rules and chance led through the same states and moves."""
        mine, theirs = self.origin.variant, other.origin.variant
        if (self.step, self.origin.seed, mine.name) != (other.step, other.origin.seed, theirs.name):
            return False
        a: Ply | None = self
        b: Ply | None = other
        while a is not b and a is not None and b is not None:
            if a.move != b.move or a.state != b.state:
                return False
            a, b = a.parent, b.parent
        return (mine.rulings, mine.options, mine.rules_version) == (
            theirs.rulings,
            theirs.options,
            theirs.rules_version,
        )


def first_ply(origin: Origin, chance: Chance | None = None) -> Ply:
    """Lay out the origin's position, deal what it leaves open, and turn up the first cards."""
    step = Step(chance or origin.chance, 0)
    state = origin.variant.start(Setup(origin.setup)) if origin.setup else origin.variant._undealt
    if origin.seed is not None:
        state = origin.variant.deal(state, step)
    return _run(origin, None, None, step, state, None, (), 0)


def _run(
    origin: Origin,
    parent: Ply | None,
    played: Move | None,
    step: Step,
    state: Any,
    move: Move | None,
    answers: tuple[str, ...],
    told: int,
) -> Ply:
    """Carry out `move` as far as the answers reach. Earlier tries have logged the first `told` events."""
    waiting = None
    try:
        state = origin.variant.begin(state, step) if move is None else origin.variant.play(state, move, step)
    except Unanswered as stop:
        waiting = Waiting(stop.question, state, move, answers, len(step.events))
        state = stop.state
    return Ply(
        origin, parent, played, state, tuple(step.events[told:] if told else step.events), step.outcomes, waiting
    )
