"""A decision: its moves, why any other is refused, and what each does."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from itertools import combinations_with_replacement
from typing import TYPE_CHECKING, ClassVar

from ethyria_nb.core.base.words import Phrase, phrase
from ethyria_nb.core.engine.moves import Move, Refusal
from ethyria_nb.paladins.model.state import Player, State, Task
from ethyria_nb.paladins.model.vocabulary import (
    ANY,
    DEBT,
    INDEX,
    PROVISION,
    REWARD_WORDS,
    SILVER,
    WORKERS,
    Gain,
    move,
    put,
)
from ethyria_nb.paladins.model.workers import counted, crew_moves, gathered, spelt_out
from ethyria_nb.paladins.rules.rewards import Price
from ethyria_nb.paladins.turn.queue import Turn, tasks_for

if TYPE_CHECKING:
    from ethyria_nb.paladins.variant import Paladins

KEPT = 3


class Menu(ABC):
    """The legal moves are the candidates that nothing bars."""

    kind: ClassVar[str]
    verbs: ClassVar[tuple[str, ...]]

    def __init__(self, rules: Paladins) -> None:
        self.rules = rules
        self._bars_nothing = type(self).bar is Menu.bar

    @abstractmethod
    def spellings(self) -> Iterable[Move]: ...

    @abstractmethod
    def candidates(self, s: State, task: Task) -> Iterable[Move]: ...

    def bar(self, s: State, task: Task, chosen: Move) -> Refusal | None:
        return None

    @abstractmethod
    def resolve(self, t: Turn, task: Task, chosen: Move) -> None: ...

    def ask(self, s: State, task: Task) -> Phrase:
        return phrase(f"ask.{self.kind}")

    def absent(self, s: State, task: Task, chosen: Move) -> Refusal:
        """Why a move with the right verb is no candidate."""
        return Refusal(task.rule, "not-there", choices=[str(m) for m in self.moves(s, task)[:8]])

    def moves(self, s: State, task: Task) -> tuple[Move, ...]:
        if self._bars_nothing:
            return tuple(self.candidates(s, task))
        return tuple([m for m in self.candidates(s, task) if self.bar(s, task, m) is None])

    def is_open(self, s: State, task: Task) -> bool:
        if self._bars_nothing:
            return any(self.candidates(s, task))
        return any(self.bar(s, task, m) is None for m in self.candidates(s, task))

    def refusal(self, s: State, task: Task, chosen: Move) -> Refusal | None:
        if chosen.verb not in self.verbs:
            return Refusal(task.rule, "not-now", what=self.ask(s, task))
        return self.bar(s, task, chosen) if chosen in self.candidates(s, task) else self.absent(s, task, chosen)


def as_gains(p: Player) -> tuple[Gain, ...]:
    """A player's pool, for a sentence."""
    return gathered(spelt_out(p.pool))


def short_of(p: Player, price: Price, action: str, rule: str) -> Refusal | None:
    if not price.amount or price.within_reach(p):
        return None
    cost = Gain(price.goods, int(price.amount), type(price.amount) is not int)
    return Refusal(rule, "costs", action=action, cost=cost, have=price.held_by(p))


class Choose(Menu):
    """Between the options of a reward, each named by its first word."""

    kind, verbs = "choose", ("choose",)

    def spellings(self) -> Iterable[Move]:
        return (move("choose", word) for word in REWARD_WORDS)

    def candidates(self, s: State, task: Task) -> Iterable[Move]:
        return [move("choose", option[0].kind) for option in task.arg.options]

    def ask(self, s: State, task: Task) -> Phrase:
        return phrase("ask.choose", reward=task.arg)

    def resolve(self, t: Turn, task: Task, chosen: Move) -> None:
        option = next(option for option in task.arg.options if option[0].kind == chosen.args[0])
        t.push(*tasks_for(task.arg._replace(options=(option,)), task.seat, task.rule))


class PayOrBorrow(Menu):
    """P-REC-2"""

    kind, verbs = "pay-or-borrow", ("pay",)

    def spellings(self) -> Iterable[Move]:
        return (move("pay", word) for word in (SILVER, PROVISION, DEBT))

    def candidates(self, s: State, task: Task) -> Iterable[Move]:
        return move("pay", task.arg.goods), move("pay", DEBT)

    def bar(self, s: State, task: Task, chosen: Move) -> Refusal | None:
        cash = task.arg._replace(debt="")
        return None if chosen.args[0] == DEBT else short_of(s.players[task.seat - 1], cash, "that", task.rule)

    def ask(self, s: State, task: Task) -> Phrase:
        return phrase(f"ask.pay-{task.arg.debt}", cost=Gain(task.arg.goods, int(task.arg.amount)))

    def resolve(self, t: Turn, task: Task, chosen: Move) -> None:
        price: Price = task.arg
        if chosen.args[0] != DEBT:
            t.push(task._replace(kind="pay"))
            return
        rest = price._replace(amount=price.amount - 1 if price.debt == "per-unit" else 0)
        t.push(Task(DEBT, task.seat, task.rule, Gain(DEBT)), *rest.tasks(task.seat, task.rule))


class Clear(Menu):
    """P-PRAY-1 to P-PRAY-3. `task.arg` is an action that may not be cleared."""

    kind, verbs = "clear", ("clear",)

    def spellings(self) -> Iterable[Move]:
        return (move("clear", name) for name in (*self.rules.actions, "favour"))

    def candidates(self, s: State, task: Task) -> Iterable[Move]:
        placed = s.players[task.seat - 1].placed
        return [move("clear", name) for name in self.rules.actions if placed[INDEX[name]] and name != task.arg]

    def absent(self, s: State, task: Task, chosen: Move) -> Refusal:
        if (name := chosen.args[0]) == "favour":
            return Refusal("P-PRAY-2")
        return Refusal("P-PRAY-3", "pray-itself") if name == task.arg else Refusal(task.rule, "vacant", action=name)

    def resolve(self, t: Turn, task: Task, chosen: Move) -> None:
        p = t.of(task.seat)
        p.placed = put(p.placed, INDEX[chosen.args[0]], ())
        t.tell(task.seat, "clear", task.rule, action=chosen.args[0])


class Keep(Menu):
    """P-PASS-3"""

    kind, verbs = "keep", ("keep",)
    _crews = tuple(move("keep", *crew) for crew in combinations_with_replacement(WORKERS, KEPT))

    def spellings(self) -> Iterable[Move]:
        return self._crews

    def candidates(self, s: State, task: Task) -> Iterable[Move]:
        return crew_moves("keep", (ANY,) * KEPT, s.players[task.seat - 1].pool)

    def absent(self, s: State, task: Task, chosen: Move) -> Refusal:
        return Refusal(task.rule, "keep-three", have=as_gains(s.players[task.seat - 1]))

    def resolve(self, t: Turn, task: Task, chosen: Move) -> None:
        p = t.of(task.seat)
        lost, p.pool = len(spelt_out(p.pool)) - KEPT, counted(chosen.args)
        t.tell(task.seat, "keep", task.rule, workers=as_gains(p), lost=lost)
