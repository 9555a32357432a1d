"""The verbs of a turn. For each, listing its moves and refusing one read the same table."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from ethyria_nb.core.engine.moves import Move, Refusal
from ethyria_nb.core.engine.step import Step
from ethyria_nb.ethyria.rules.state import State

Bar = tuple[int, str, str]
"""A mask of the targets that a rule forbids, the rule's id, and the name of the sentence that says why."""

EVERYTHING = -1


class Menu:
    """Every move of one verb, made once. Bit n of a mask stands for the n-th target."""

    def __init__(self, verb: str, targets: tuple[str, ...]) -> None:
        self.moves = tuple(Move(f"{verb} {target}".strip()) for target in targets)
        self.number = {move: n for n, move in enumerate(self.moves)}
        self._sorted = [(1 << self.number[move], move) for move in sorted(self.moves)]
        self.all = (1 << len(targets)) - 1
        self.only = lru_cache(maxsize=4096)(self._only)

    def _only(self, targets: int) -> tuple[Move, ...]:
        return tuple([move for bit, move in self._sorted if targets & bit])


@cache
def menu(verb: str, targets: tuple[str, ...] = ("",)) -> Menu:
    return Menu(verb, targets)


def no_bars(state: State) -> Iterable[Bar]:
    return ()


class Barred(NamedTuple):
    """A verb whose every target is legal unless a rule bars it."""

    menu: Menu
    bars: Callable[[State], Iterable[Bar]]
    effect: Callable[[State, int, Step], State]

    def spellings(self) -> Iterable[str]:
        return self.menu.moves

    def moves(self, state: State) -> tuple[Move, ...]:
        left = self.menu.all
        for mask, _, _ in self.bars(state):
            left &= ~mask
        return self.menu.only(left) if left else ()

    def refusal(self, state: State, move: Move) -> Refusal | None:
        target = self.menu.number[move]
        return next((Refusal(rule, why) for mask, rule, why in self.bars(state) if mask >> target & 1), None)

    def play(self, state: State, move: Move, step: Step) -> State:
        return self.effect(state, self.menu.number[move], step)


class Listed(NamedTuple):
    """A verb whose legal moves are worked out as a list. `why_not` explains one that is not on it."""

    spellings: Callable[[], Iterable[str]]
    moves: Callable[[State], tuple[Move, ...]]
    why_not: Callable[[State, Move], Refusal]
    play: Callable[[State, Move, Step], State]

    def refusal(self, state: State, move: Move) -> Refusal | None:
        return None if move in self.moves(state) else self.why_not(state, move)


Action = Barred | Listed
