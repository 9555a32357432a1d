"""An action is a verb with its legal moves and its effect. Listing its moves and refusing one ask the same function."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Generic, Protocol, TypeVar

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.engine.step import Step
from ethyria_nb.ethyria.board.masks import EVERYTHING, has, mask_of
from ethyria_nb.ethyria.rules.state import S
from ethyria_nb.ethyria.rules.words import Verb

T = TypeVar("T")

Refusals = Iterable[tuple[int, str, str]]
"""For each rule that limits a verb: a mask of the targets that it forbids, its id, and the name of its sentence.

The first rule that forbids a target is the one that is cited.
"""


class Action(Protocol[T]):
    def spellings(self) -> Iterable[str]:
        """Every well-formed move with this verb, legal or not."""

    def moves(self, state: T, /) -> tuple[Move, ...]:
        """The legal ones."""

    def refusal(self, state: T, move: Move, /) -> Refusal | None:
        """Why a move is not among them."""

    def play(self, state: T, move: Move, step: Step, /) -> T:
        """The state after a legal move."""


class SimpleAction(Generic[S]):
    """A verb that is a whole move, such as `draw`. With no `refuse` it is always legal in its phase."""

    def __init__(
        self, verb: Verb, effect: Callable[[S, Step], S], refuse: Callable[[S], Refusal | None] | None = None
    ) -> None:
        self._moves = (Move(verb),)
        self._effect = effect
        self._refuse = refuse

    def spellings(self) -> Iterable[str]:
        return self._moves

    def moves(self, state: S) -> tuple[Move, ...]:
        if self._refuse and self._refuse(state):
            return ()
        return self._moves

    def refusal(self, state: S, move: Move) -> Refusal | None:
        return self._refuse(state) if self._refuse else None

    def play(self, state: S, move: Move, step: Step) -> S:
        return self._effect(state, step)


class _Menu:
    """Every move of one verb, made once. The n-th member of a mask stands for the n-th target."""

    def __init__(self, verb: Verb, targets: tuple[str, ...]) -> None:
        self.numbers = {Move(f"{verb} {target}"): number for number, target in enumerate(targets)}
        self.all_targets = mask_of(self.numbers.values())
        self._in_order = sorted(self.numbers.items())
        self.moves_to = lru_cache(maxsize=4096)(self._moves_to)

    def _moves_to(self, targets: int) -> tuple[Move, ...]:
        return tuple([move for move, number in self._in_order if targets >> number & 1])


_menu = cache(_Menu)


class TargetAction(Generic[S]):
    """A verb with a target, such as `take a1`. Every target is legal unless a rule forbids it.

    The effect is handed the number of the target.
    """

    def __init__(
        self,
        verb: Verb,
        targets: tuple[str, ...],
        effect: Callable[[S, int, Step], S],
        refusals: Callable[[S], Refusals],
    ) -> None:
        self._menu = _menu(verb, targets)
        self._effect = effect
        self._refusals = refusals

    def spellings(self) -> Iterable[str]:
        return self._menu.numbers

    def moves(self, state: S) -> tuple[Move, ...]:
        allowed = self._menu.all_targets
        for forbidden, _rule, _why in self._refusals(state):
            allowed &= ~forbidden
        return self._menu.moves_to(allowed) if allowed else ()

    def refusal(self, state: S, move: Move) -> Refusal | None:
        target = self._menu.numbers[move]
        for forbidden, rule, why in self._refusals(state):
            if has(forbidden, target):
                return Refusal(rule, why)
        return None

    def play(self, state: S, move: Move, step: Step) -> S:
        return self._effect(state, self._menu.numbers[move], step)


def refuse_all(rule: str, why: str) -> Refusals:
    """One rule forbids every target."""
    return ((EVERYTHING, rule, why),)


class ListedAction(Generic[S]):
    """A verb whose legal `moves` are worked out as a list. `refuse` explains a move that is not on it."""

    def __init__(
        self,
        well_formed: Iterable[str],
        effect: Callable[[S, Move, Step], S],
        moves: Callable[[S], tuple[Move, ...]],
        refuse: Callable[[S, Move], Refusal],
    ) -> None:
        self._well_formed = well_formed
        self._refuse = refuse
        self.moves = moves
        self.play = effect

    def spellings(self) -> Iterable[str]:
        return self._well_formed

    def refusal(self, state: S, move: Move) -> Refusal | None:
        if move in self.moves(state):
            return None
        return self._refuse(state, move)
