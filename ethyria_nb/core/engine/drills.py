"""What a game gives to be practised: a kind of drill, and the questions that it asks."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from random import Random
from typing import Any, ClassVar, NamedTuple

from ethyria_nb.core.base.words import Phrase


class Reason(NamedTuple):
    """One line of an answer's explanation."""

    rule: str
    what: Phrase
    spots: tuple[str, ...] = ()
    """The cards that it speaks of."""
    points: int | None = None
    """What it adds to a number."""
    pick: str = ""
    """The spot or the choice that it settles."""
    right: bool = False
    """Whether that belongs in the answer."""


class DrillQuestion:
    """A task, and the reasons that make up its answer. Each sentence is `drill.<kind>.<key>` in the game's texts.

    >>> question = DrillQuestion("orchard-basket")
    >>> question.count(3, "ORC-4", "fruit", card="3")
    >>> question.count(1, "ORC-4", "fruit", card="1")
    >>> question.answer
    4

    The answer is a number if anything was counted, and otherwise the picks that are right.
    """

    def __init__(self, kind: str) -> None:
        self._kind = kind
        self._task = self._phrase("task", {})
        self._marked: tuple[str, ...] = ()
        self._reasons: list[Reason] = []
        self._choices: dict[str, Phrase] = {}

    def _phrase(self, key: str, data: Mapping[str, Any]) -> Phrase:
        return Phrase(f"drill.{self._kind}.{key}", data)

    def about(self, spots: Iterable[str] = (), /, **data: Any) -> None:
        """Mark these spots on the board, and give the data of the sentence `task`."""
        self._marked = tuple(spots)
        self._task = self._phrase("task", data)

    def count(self, points: int, rule: str, key: str, spots: Iterable[str] = (), /, **data: Any) -> None:
        """Add to the number that is asked for."""
        self._reasons.append(Reason(rule, self._phrase(key, data), tuple(spots), points))

    def pick(self, spot: str, right: bool, rule: str, key: str, /, **data: Any) -> None:
        """Say whether this spot of the board is to be clicked, and why."""
        self._reasons.append(Reason(rule, self._phrase(key, data), (spot,), None, spot, right))

    def choice(self, name: str, right: bool, rule: str, key: str, /, **data: Any) -> None:
        """Like `pick`, for a button. Its label is the sentence `choice`, which is given `name` and the data."""
        data = {"name": name, **data}
        self._choices[name] = self._phrase("choice", data)
        self._reasons.append(Reason(rule, self._phrase(key, data), (), None, name, right))

    def note(self, rule: str, key: str, spots: Iterable[str] = (), /, **data: Any) -> None:
        """Add a line to the explanation, and nothing to the answer."""
        self._reasons.append(Reason(rule, self._phrase(key, data), tuple(spots)))

    @property
    def answer(self) -> int | frozenset[str]:
        """The number, or the names of what is to be picked."""
        points = [reason.points for reason in self._reasons if reason.points is not None]
        if points:
            return sum(points)
        return frozenset(reason.pick for reason in self._reasons if reason.right)


class DrillKind(ABC):
    """A kind of practice. List an instance in your variant's `drills`, and title it `drill.<name>.title`.

    >>> sorted(DrillKind.__abstractmethods__)
    ['ask', 'position']

    The question is put to player 1. docs/adding-a-game.md has a whole one.
    """

    name: ClassVar[str]
    rules: ClassVar[tuple[str, ...]]
    """The rules that it practises, the main one first."""
    players: ClassVar[int | None] = None
    _page: ClassVar[str] = ""
    """A spot on the page of the table that the learner should see first."""

    @abstractmethod
    def position(self, variant: Any, rng: Random) -> Mapping[str, Any]:
        """A random position, as `new_game` takes for `setup`. One that the game refuses is passed over."""

    @abstractmethod
    def ask(self, variant: Any, state: Any, question: DrillQuestion) -> bool:
        """Fill in the question from what player 1 sees. Return False if it is too easy, to get another position."""
