"""The Inquisition: P-INQ-1 to P-INQ-5."""

from __future__ import annotations

from collections.abc import Iterable

from ethyria_nb.core.engine.moves import Move
from ethyria_nb.paladins.model.state import Cards, State, Task
from ethyria_nb.paladins.model.vocabulary import less, move
from ethyria_nb.paladins.rules.rewards import shed_suspicion
from ethyria_nb.paladins.turn.decisions import Menu
from ethyria_nb.paladins.turn.queue import Effect, Turn

PEDDLER, CONSPIRATOR, SQUIRE = BEST_ORDER = "inquisition-suspected", "inquisition", "inquisition-clean"


def begin(t: Turn, task: Task) -> None:
    t.tell(0, "inquisition" if task.rule == "P-TAX-2" else "inquisition-for-cards", task.rule)
    t.push(Task("verdict", 0, "P-INQ-2"))
    trigger = {card: row.trigger for card, row in t.rules.townsfolk.items()}
    for seat in reversed(t.rules.rounds.turn_order(t.s)):
        hired = t.s.players[seat - 1].hired
        if cards := tuple(card for kind in BEST_ORDER for card in hired if trigger[card] == kind):
            t.push(Task("witnesses", seat, "P-INQ-1", cards))


def witnesses(t: Turn, task: Task) -> None:
    """A player is asked for the order only while a Conspirator can change what another card sees."""
    kinds = {t.rules.townsfolk[card].trigger for card in task.arg}
    if CONSPIRATOR in kinds and len(kinds) > 1 and t.s.players[task.seat - 1].suspicion:
        t.push(task._replace(kind="use"))
    else:
        _testify(t, task, task.arg[0])


def _testify(t: Turn, task: Task, card: str) -> None:
    rest: Cards = less(task.arg, card)
    if rest:
        t.push(Task("witnesses", task.seat, task.rule, rest))
    row, held = t.rules.townsfolk[card], len(t.s.players[task.seat - 1].suspicion)
    if {PEDDLER: held >= 2, CONSPIRATOR: True, SQUIRE: not held}[row.trigger]:
        t.push(Task("ability", task.seat, task.rule, (card, row.ability)))
    else:
        t.tell(task.seat, "idle", task.rule, card=card, n=held)


class Use(Menu):
    kind, verbs = "use", ("use",)

    def spellings(self) -> Iterable[Move]:
        return (move("use", card) for card in self.rules.townsfolk)

    def candidates(self, s: State, task: Task) -> Iterable[Move]:
        return [move("use", card) for card in task.arg]

    def resolve(self, t: Turn, task: Task, chosen: Move) -> None:
        _testify(t, task, chosen.args[0])


def verdict(t: Turn, task: Task) -> None:
    most = max(len(p.suspicion) for p in t.s.players)
    for seat, p in enumerate(t.s.players, 1):
        if most and len(p.suspicion) == most:
            t.of(seat).debts += 1
            t.tell(seat, "guilty", "P-INQ-2", n=most)
            shed_suspicion(t, seat, most // 2, "P-INQ-3")
    t.s.tax = max(t.s.tax, int(t.rules.full_tax))
    t.tell(0, "refill-tax", "P-INQ-4", n=t.rules.full_tax)


EFFECTS: dict[str, Effect] = {"inquisition": begin, "witnesses": witnesses, "verdict": verdict}
