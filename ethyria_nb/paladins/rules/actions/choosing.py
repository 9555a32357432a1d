"""A turn's first decision: an action of one's own board, a shared space, or passing."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar, Protocol

from ethyria_nb.core.engine.moves import Move, Refusal
from ethyria_nb.paladins.cards.schema import Favour
from ethyria_nb.paladins.model.state import NOTHING_PLACED, State, Task
from ethyria_nb.paladins.model.vocabulary import DEBT, GAP, WORKERS, Reward, move, put
from ethyria_nb.paladins.model.workers import crews_for, crews_in, fits, has, moves_of, without
from ethyria_nb.paladins.rules.rewards import FREE, Price
from ethyria_nb.paladins.turn.decisions import KEPT, Menu, as_gains, short_of
from ethyria_nb.paladins.turn.queue import Turn

if TYPE_CHECKING:
    from ethyria_nb.paladins.variant import Paladins


class Opening(Protocol):
    """One verb that a turn can start with."""

    name: ClassVar[str]

    def spellings(self) -> Iterable[Move]: ...

    def moves(self, s: State, seat: int, crews: int) -> tuple[Move, ...]:
        """`crews` are those that the player's workers can make up."""

    def refusal(self, s: State, seat: int, chosen: Move) -> Refusal | None: ...

    def take(self, t: Turn, seat: int, chosen: Move) -> None: ...


def cash(cost: Reward) -> Price:
    """A cost is at most one thing."""
    if not cost.options or (gain := cost.options[0][0]).kind == DEBT:
        return FREE
    return Price(gain.kind, gain.n)


class SharedSpaces(ABC):
    """Cards on the main board that each take one worker, named by their place from 1."""

    name: ClassVar[str]
    rule: ClassVar[str]
    count: ClassVar[int]

    def __init__(self, rules: Paladins) -> None:
        self.rules = rules
        self._openings = [f"{self.name} {at + 1}" for at in range(self.count)]

    @abstractmethod
    def closed(self, s: State, at: int) -> Refusal | None: ...

    @abstractmethod
    def card(self, s: State, at: int) -> Favour: ...

    @abstractmethod
    def occupy(self, s: State, at: int, worker: str) -> None: ...

    def spellings(self) -> Iterable[Move]:
        places = [str(place) for place in range(1, self.count + 1)]
        return (move(self.name, place, *crew) for place in places for crew in ((), *zip(WORKERS)))

    def obstacle(self, s: State, seat: int, at: int) -> Refusal | None:
        return self.closed(s, at) or short_of(s.players[seat - 1], cash(self.card(s, at).cost), "that", self.rule)

    def moves(self, s: State, seat: int, crews: int) -> tuple[Move, ...]:
        p = s.players[seat - 1]
        found: tuple[Move, ...] = ()
        for at, opening in enumerate(self._openings):
            if self.closed(s, at) is None and cash((card := self.card(s, at)).cost).within_reach(p):
                found += moves_of(opening, crews_for((card.worker,)) & crews)
        return found

    def refusal(self, s: State, seat: int, chosen: Move) -> Refusal | None:
        p, at, workers = s.players[seat - 1], int(chosen.args[0]) - 1, chosen.args[1:]
        if obstacle := self.obstacle(s, seat, at):
            return obstacle
        if not (workers and fits(workers[0], self.card(s, at).worker)):
            return Refusal("P-WORK-2", "crew", action="that", spaces=[self.card(s, at).worker], have=as_gains(p))
        return None if has(p.pool, workers) else Refusal("P-WORK-1", "no-workers", have=as_gains(p))

    def take(self, t: Turn, seat: int, chosen: Move) -> None:
        p, at, worker = t.of(seat), int(chosen.args[0]) - 1, chosen.args[1]
        card, p.pool = self.card(t.s, at), without(p.pool, (worker,))
        self.occupy(t.s, at, worker)
        t.tell(seat, self.name, self.rule, place=at + 1, worker="worker" if seat == self.rules.robot else worker)
        t.give(card.reward, seat, self.rule)
        t.push(*(Task(DEBT, seat, self.rule, gain) for gain in card.cost.gains() if gain.kind == DEBT))
        if seat != self.rules.robot:  # P-AI-11
            t.push(*cash(card.cost).tasks(seat, self.rule))


class Favours(SharedSpaces):
    """P-KING-2"""

    name, rule, count = "favour", "P-KING-2", 5
    _face_down, _used = Refusal("P-ROUND-2", "favour-face-down"), Refusal(rule, "favour-used")

    def closed(self, s: State, at: int) -> Refusal | None:
        return self._face_down if at >= len(s.open_favours) else None if s.on_favours[at] == GAP else self._used

    def card(self, s: State, at: int) -> Favour:
        return self.rules.favours[s.favours[at]]

    def occupy(self, s: State, at: int, worker: str) -> None:
        s.on_favours = put(s.on_favours, at, worker)


class Pass:
    """P-PASS-1"""

    name: ClassVar[str] = "pass"

    def spellings(self) -> tuple[Move, ...]:
        return (move("pass"),)

    def moves(self, s: State, seat: int, crews: int) -> tuple[Move, ...]:
        return self.spellings()

    def refusal(self, s: State, seat: int, chosen: Move) -> Refusal | None:
        return None

    def take(self, t: Turn, seat: int, chosen: Move) -> None:
        t.push(Task("pass", seat, "P-PASS-1"))


def leave_round(t: Turn, task: Task) -> None:
    """P-PASS-2, P-PASS-3"""
    if not (p := t.of(task.seat)).passed:
        p.passed, p.placed = True, NOTHING_PLACED
        t.tell(task.seat, "pass", task.rule)
        t.push(*t.rules.triggered(p, task.seat, "pass"))
        if sum(p.pool) > KEPT:
            t.push(Task("keep", task.seat, "P-PASS-3"))


class Act(Menu):
    kind = "act"

    def spellings(self) -> Iterable[Move]:
        return (spelling for opening in self.rules.openings.values() for spelling in opening.spellings())

    def candidates(self, s: State, task: Task) -> tuple[Move, ...]:
        found: tuple[Move, ...] = ()
        seat = task.seat
        crews = crews_in(s.players[seat - 1].pool)
        for opening in self.rules.openings.values() if crews else (Pass(),):
            found += opening.moves(s, seat, crews)
        return found

    moves = candidates

    def is_open(self, s: State, task: Task) -> bool:
        return True

    def refusal(self, s: State, task: Task, chosen: Move) -> Refusal | None:
        if (opening := self.rules.openings.get(chosen.verb)) is None:
            return Refusal(task.rule, "not-now", what=self.ask(s, task))
        return opening.refusal(s, task.seat, chosen)

    def resolve(self, t: Turn, task: Task, chosen: Move) -> None:
        self.rules.openings[chosen.verb].take(t, task.seat, chosen)
