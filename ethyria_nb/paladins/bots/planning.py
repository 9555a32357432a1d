"""A beam search through a player's own turns, at most up to their pass."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ethyria_nb.core.engine.moves import Move
from ethyria_nb.paladins.bots.rehearsal import Rehearsal
from ethyria_nb.paladins.bots.shortlist import Shortlist
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.rules.rounds import TURNS

_LONGEST_TURN = 6
_SOONER = 0.05
"""How much the first turn counts for itself, since a rival may take what is left for later."""


class Line(NamedTuple):
    value: float
    first: Move
    opening: float
    """The value after its first turn."""
    state: State

    @property
    def merit(self) -> float:
        return self.value + _SOONER * (self.opening - self.value)


class Planner:
    """One decision's search."""

    def __init__(self, rehearsal: Rehearsal, shortlist: Shortlist, seat: int) -> None:
        self.play, self.shortlist, self.seat = rehearsal.play, shortlist, seat
        self.value = shortlist.outlook.value
        self._turns: dict[State, list[tuple[float, State]]] = {}

    def _ends(self, state: State, move: Move, wide: bool, depth: int = 1) -> Iterator[State]:
        """The ways to finish a move's turn."""
        state = self.play(state, move, self.seat)
        if not state.queue or state.queue[0].kind in TURNS or depth >= _LONGEST_TURN:
            yield state
        else:
            for other in self.shortlist.moves(state, self.seat, wide=wide):
                yield from self._ends(state, other, False, depth + 1)

    def openings(self, state: State, moves: Iterable[Move], *, wide: bool = False) -> list[Line]:
        ends = ((move, end) for move in moves for end in self._ends(state, move, wide))
        return [Line(value := self.value(end, self.seat), move, value, end) for move, end in ends]

    def _next_turns(self, state: State) -> list[tuple[float, State]]:
        if (found := self._turns.get(state)) is None:
            lines = self.openings(state, self.shortlist.moves(state, self.seat, wide=False))
            found = self._turns[state] = [(line.value, line.state) for line in lines]
        return found

    def best(self, lines: list[Line], width: int, horizon: int, *, hasty: bool = False) -> Line:
        """The best way to go on from one of these lines for `horizon` turns, keeping `width` of them after each.

        If `hasty`, it stops as soon as the first move is certain.
        """
        done: list[Line] = []
        for _ in range(horizon):
            # Lines of one value are the same turns in another order.
            beam: dict[float, Line] = {}
            for line in sorted(lines, key=_merit, reverse=True):
                if not line.state.queue:
                    done.append(line)
                elif len(beam) < width:
                    beam.setdefault(round(line.value, 6), line)
            leaders = [*beam.values(), *([max(done, key=_merit)] if done else [])]
            if hasty and all(line.first == leaders[0].first for line in leaders):
                return leaders[0]
            lines = [
                Line(value, line.first, line.opening, state)
                for line in beam.values()
                for value, state in self._next_turns(line.state)
            ]
            if not lines:
                break
        return max(done + lines, key=_merit)


def _merit(line: Line) -> float:
    return line.merit
