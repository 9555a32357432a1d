"""A beam search through a player's own turns, at most up to their pass."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple

from ethyria_nb.core.base.moves import Move
from ethyria_nb.paladins.bots.evaluation import Outlook
from ethyria_nb.paladins.bots.rehearsal import Rehearsal
from ethyria_nb.paladins.bots.shortlist import Shortlist
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.rules.rounds import opens_turn

_LONGEST_TURN = 6
_SOONER = 0.05
"""How much the first turn counts for itself, since a rival may take what is left for later."""


class Line(NamedTuple):
    """Some turns in a row, and the state that they lead to."""

    value: float
    first: Move
    opening: float
    """The value after its first turn."""
    state: State

    @property
    def merit(self) -> float:
        return self.value + _SOONER * (self.opening - self.value)


_merit = attrgetter("merit")


class Planner:
    """One decision's search."""

    def __init__(self, rehearsal: Rehearsal, shortlist: Shortlist, outlook: Outlook, seat: int) -> None:
        self.rehearsal = rehearsal
        self.shortlist = shortlist
        self.outlook = outlook
        self.seat = seat
        self._turns_from: dict[State, list[Line]] = {}

    def openings(self, state: State, moves: Iterable[Move]) -> list[Line]:
        """A line for each way to finish the turn of each move."""
        lines = []
        for move in moves:
            for end in self._ends_of_turn(state, move):
                value = self.outlook.value(end, self.seat)
                lines.append(Line(value, move, value, end))
        return lines

    def _ends_of_turn(self, state: State, move: Move, depth: int = 1) -> Iterator[State]:
        state = self.rehearsal.play(state, move, self.seat)
        if not state.queue or opens_turn(state.queue[0]) or depth >= _LONGEST_TURN:
            yield state
            return
        for following in self.shortlist.moves(state, self.seat, wide=False):
            yield from self._ends_of_turn(state, following, depth + 1)

    def _continued(self, line: Line) -> list[Line]:
        """The line with each likely next turn."""
        turns = self._turns_from.get(line.state)
        if turns is None:
            turns = self.openings(line.state, self.shortlist.moves(line.state, self.seat, wide=False))
            self._turns_from[line.state] = turns
        return [Line(turn.value, line.first, line.opening, turn.state) for turn in turns]

    def best(self, lines: list[Line], width: int, horizon: int, *, hasty: bool = False) -> Line:
        """The best way to go on from one of these lines for `horizon` turns, keeping `width` of them after each.

        If `hasty`, it stops as soon as the first move is certain.
        """
        finished: list[Line] = []
        for _ in range(horizon):
            beam: dict[float, Line] = {}  # lines of one value are the same turns in another order
            for line in sorted(lines, key=_merit, reverse=True):
                if not line.state.queue:
                    finished.append(line)
                elif len(beam) < width:
                    beam.setdefault(round(line.value, 6), line)

            leaders = list(beam.values())
            if finished:
                leaders.append(max(finished, key=_merit))
            if hasty and all(line.first == leaders[0].first for line in leaders):
                return leaders[0]

            lines = [longer for line in beam.values() for longer in self._continued(line)]
            if not lines:
                break
        return max(finished + lines, key=_merit)
