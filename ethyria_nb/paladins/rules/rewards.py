"""What each word of a reward does."""

from __future__ import annotations

from typing import NamedTuple

from ethyria_nb.paladins.model.state import Player, Task
from ethyria_nb.paladins.model.vocabulary import (
    ATTRIBUTES,
    CRIMINAL,
    HIGHEST,
    INDEX,
    PROVISION,
    SILVER,
    WORKERS,
    Gain,
    put,
)
from ethyria_nb.paladins.turn.queue import Effect, Turn


class Price(NamedTuple):
    goods: str = SILVER
    amount: int = 0
    debt: str = ""
    """Whether a Debt may replace it: `whole`, `per-unit`, or empty for no."""

    def held_by(self, p: Player) -> int:
        return p.silver if self.goods == SILVER else p.provisions

    def within_reach(self, p: Player) -> bool:
        return bool(self.debt) or self.amount <= (p.silver if self.goods == SILVER else p.provisions)

    def tasks(self, seat: int, rule: str) -> list[Task]:
        return [Task("pay-or-borrow" if self.debt else "pay", seat, rule, self)] if self.amount else []


FREE = Price()


def _add_goods(p: Player, goods: str, amount: int) -> None:
    if goods == SILVER:
        p.silver += amount
    else:
        p.provisions += amount


def pay(t: Turn, task: Task) -> None:
    """P-WORK-7"""
    price: Price = task.arg
    _add_goods(t.of(task.seat), price.goods, -price.amount)
    t.tell(task.seat, "pay", task.rule, what=Gain(price.goods, int(price.amount), type(price.amount) is not int))


def gain_goods(t: Turn, task: Task) -> None:
    _add_goods(t.of(task.seat), task.kind, task.arg.n)
    t.tell(task.seat, "gain", task.rule, what=task.arg)


def gain_workers(t: Turn, task: Task) -> None:
    """P-WORK-5, P-SUS-1, P-SUS-2"""
    p, place = t.of(task.seat), INDEX[task.kind]
    p.pool = put(p.pool, place, p.pool[place] + task.arg.n)
    t.tell(task.seat, "gain", task.rule, what=task.arg)
    if task.kind == CRIMINAL:
        t.push(*[Task("suspicion", task.seat, "P-SUS-1")] * task.arg.n)


def raise_attribute(t: Turn, task: Task) -> None:
    """P-GEN-5"""
    p, place, gain = t.of(task.seat), INDEX[task.kind], task.arg
    if rise := min(gain.n, HIGHEST - p.levels[place]):
        p.levels = put(p.levels, place, p.levels[place] + rise)
        t.tell(task.seat, "gain", task.rule, what=gain if rise == gain.n else gain._replace(n=rise))
    if rise < gain.n:
        t.tell(task.seat, "capped", "P-GEN-5", attribute=task.kind)


def drain_tax(t: Turn, amount: int) -> None:
    """P-TAX-1, P-TAX-2"""
    if t.s.tax:  # it is empty only during an Inquisition
        t.s.tax = max(0, t.s.tax - amount)
        if not t.s.tax:
            t.push(Task("inquisition", 0, "P-TAX-2"))


def gain_tax(t: Turn, task: Task) -> None:
    t.of(task.seat).silver += task.arg.n
    t.tell(task.seat, "gain", "P-TAX-1", what=task.arg)
    drain_tax(t, task.arg.n)


def draw_suspicion(t: Turn, task: Task) -> None:
    """P-SUS-1, P-SUS-3. `task.arg` says that an Inquisition has already tried to supply a card."""
    if not t.s.suspicion.deck and t.s.suspicion.discard:
        t.reshuffle("suspicion", "P-SUS-3")
    if t.s.suspicion.deck:
        card = t.draw("suspicion", "P-SUS-1")
        t.of(task.seat).suspicion += (card,)
        tax = t.rules.suspicion[card].tax
        t.tell(task.seat, "suspicion", task.rule, tax=tax)
        if tax:
            t.push(Task("tax", task.seat, "P-SUS-1", Gain("tax", int(tax))))
    elif not task.arg and all(waiting.kind != "verdict" for waiting in t.stack):
        t.push(Task("inquisition", 0, "P-SUS-3"), task._replace(arg=True))


def shed_suspicion(t: Turn, seat: int, count: int, rule: str) -> None:
    """P-REW-2"""
    p = t.of(seat)
    if count := min(count, len(p.suspicion)):
        t.discard("suspicion", *p.suspicion[-count:])
        p.suspicion = p.suspicion[:-count]
        t.tell(seat, "remove-suspicion", rule, n=count)


def nothing(t: Turn, task: Task) -> None:
    t.tell(task.seat, "no-effect", "P-WORK-9", what=task.arg)


def remove_suspicion(t: Turn, task: Task) -> None:
    if t.s.players[task.seat - 1].suspicion:
        shed_suspicion(t, task.seat, task.arg.n, "P-REW-2")
    else:
        nothing(t, task)


def take_debt(t: Turn, task: Task) -> None:
    t.of(task.seat).debts += task.arg.n
    t.tell(task.seat, "debt", task.rule, what=task.arg)


def one_by_one(t: Turn, task: Task) -> None:
    """Leave all but the first of a repeated gain in the queue."""
    if task.arg.n > 1:
        t.push(task._replace(arg=task.arg._replace(n=task.arg.n - 1)))


def settle_debt(t: Turn, task: Task) -> None:
    """P-REW-3: pay a Debt, or destroy one."""
    if not t.s.players[task.seat - 1].debts:
        return nothing(t, task)
    p = t.of(task.seat)
    p.debts -= 1
    t.tell(task.seat, task.kind, "P-REW-3")
    one_by_one(t, task)
    if task.kind == "pay-debt":
        p.paid_debts += 1
        t.push(*t.rules.triggered(p, task.seat, "pay-debt"))
    return None


def ability(t: Turn, task: Task) -> None:
    """`task.arg` is a card's id, and what it gives."""
    card, reward = task.arg
    t.tell(task.seat, "ability", task.rule, card=card)
    t.give(reward, task.seat, task.rule)


def asking(menu: str, rule: str, arg: object = None) -> Effect:
    """A reward that is a decision."""

    def effect(t: Turn, task: Task) -> None:
        t.push(*[Task(menu, task.seat, rule, arg)] * task.arg.n)

    return effect


EFFECTS: dict[str, Effect] = {
    **dict.fromkeys(WORKERS, gain_workers),
    **dict.fromkeys(ATTRIBUTES, raise_attribute),
    **dict.fromkeys((SILVER, PROVISION), gain_goods),
    **dict.fromkeys(("pay-debt", "destroy-debt"), settle_debt),
    "pay": pay,
    "tax": gain_tax,
    "debt": take_debt,
    "suspicion": draw_suspicion,
    "remove-suspicion": remove_suspicion,
    "ability": ability,
    "pray": asking("clear", "P-REW-4"),
}
