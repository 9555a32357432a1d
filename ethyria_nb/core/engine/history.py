"""A game's history: a chain of plies, each of which points at the one before."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from ethyria_nb.core.base.events import LoggedEvent
from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.chance import Chance, Manual, Outcome, Seeded
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.core.engine.step import Question, Step, Unanswered
from ethyria_nb.core.engine.variant import Variant

MANUAL = Manual()

Names = tuple[str | None, ...]
"""One for each player, or none at all if nobody has a name."""


class Origin(NamedTuple):
    """What all plies of a game share."""

    variant: Variant[Any]
    chance: Chance
    setup: Mapping[str, Any] | None
    """None for a game sampled in mid-turn, which no position describes."""
    lang: str | None
    seed_given: bool = True
    """False if we chose the seed, so that an autosave may resume a game with another."""
    names: Names = ()
    cards_file: str | None = None
    """Where the owner's card tables were read from. A record holds the tables themselves, and not this."""

    def voice(self, lang: str | None, bots: Collection[int] = ()) -> Voice:
        """The variant's texts, which call the players by their names."""
        voice = self.variant.voice(lang)
        return voice._among(self.names, bots) if self.names or bots else voice

    @property
    def seed(self) -> int | None:
        return self.chance.seed if isinstance(self.chance, Seeded) else None


class Waiting(NamedTuple):
    """A move that has stopped at a question. With no move, it is the start of the game."""

    question: Question
    state: Any
    move: Move | None
    answers: tuple[str, ...]
    """The cards that have been named so far."""
    told: int
    """How many of its events are already in the log."""


class Ply:
    """One step of a game: a move, and the state and events that it led to.

    It never changes, but for its cache of legal moves.
    """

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
        """Who decides next. Nobody does while a card must be named, or at the end."""
        if self.waiting or self.over:
            return None
        return self.origin.variant.player(self.state)

    @property
    def decider(self) -> int | None:
        """The player to move, or the one whose secret card must be named."""
        return self.waiting.question.owner if self.waiting else self.player

    def after(self, move: Move, chance: Chance | None = None) -> Ply:
        """The ply after a legal move. `chance` stands in for the game's own when a record is replayed."""
        waiting = self.waiting
        if waiting is None:
            step = Step(chance or self.origin.chance, self.step + 1)
            return _run(self.origin, self, move, step, self.state, move)
        answers = (*waiting.answers, move.args[0])
        step = Step(MANUAL, 0, answers)
        return _run(self.origin, self, move, step, waiting.state, waiting.move, answers, waiting.told)

    def copied(self, origin: Origin, parent: Ply | None) -> Ply:
        """The same step, in a copy of its game whose players have other names."""
        return Ply(origin, parent, self.move, self.state, self.events, self.outcomes, self.waiting)

    def line(self) -> list[Ply]:
        """Every ply from the start to this one."""
        plies = [self]
        while (parent := plies[-1].parent) is not None:
            plies.append(parent)
        return plies[::-1]

    def back(self, steps: int) -> Ply:
        """The ply that many steps earlier, or the start."""
        ply = self
        for _ in range(steps):
            if ply.parent is None:
                break
            ply = ply.parent
        return ply

    def turn_start(self) -> Ply | None:
        """The ply at which this turn began. While the first cards are being named, that is this one."""
        if self.over or (self.waiting and self.waiting.move is None):
            return self
        ply: Ply | None = self
        while ply is not None and (ply.waiting or not self.origin.variant.starts_turn(ply.state)):
            ply = ply.parent
        return ply

    def same_game(self, other: Ply) -> bool:
        """Whether the same rules and chance led through the same states and moves."""
        if self.step != other.step or self.origin.seed != other.origin.seed:
            return False
        if self.origin.variant.name != other.origin.variant.name:
            return False
        mine: Ply | None = self
        theirs: Ply | None = other
        while mine is not theirs and mine is not None and theirs is not None:
            if mine.move != theirs.move or mine.state != theirs.state:
                return False
            mine = mine.parent
            theirs = theirs.parent
        return _settings(self.origin.variant) == _settings(other.origin.variant)


def _settings(variant: Variant[Any]) -> tuple[object, ...]:
    return variant.rulings, variant.options, variant.rules_version


def first_ply(origin: Origin, chance: Chance | None = None) -> Ply:
    """Lay out the origin's position, deal what it leaves open, and turn up the first cards."""
    step = Step(chance or origin.chance, 0)
    if origin.setup:
        state = origin.variant.start(Setup(origin.setup))
    else:
        state = origin.variant._undealt
    if origin.seed is not None:
        state = origin.variant.deal(state, step)
    return _run(origin, None, None, step, state, None)


def _run(
    origin: Origin,
    parent: Ply | None,
    played: Move | None,
    step: Step,
    state: Any,
    move: Move | None,
    answers: tuple[str, ...] = (),
    told: int = 0,
) -> Ply:
    """Carry out `move`, or the start of the game if it is None, as far as the answers reach.

    `played` is what the user just played: the move itself, or the naming of a card that it stopped at. In that case
    the move is run again from its start, and the earlier runs have already logged the first `told` events.
    """
    waiting = None
    try:
        if move is None:
            state = origin.variant.begin(state, step)
        else:
            state = origin.variant.play(state, move, step)
    except Unanswered as stop:
        waiting = Waiting(stop.question, state, move, answers, len(step.events))
        state = stop.state
    events = tuple(step.events)[told:]
    return Ply(origin, parent, played, state, events, step.outcomes, waiting)
