"""Muster: COC-MUS-1 to COC-MUS-4."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ethyria_nb.core.engine.moves import Move, Refusal
from ethyria_nb.paladins.cards.schema import Favour
from ethyria_nb.paladins.crowns.model.state import STACKS, court, crowns
from ethyria_nb.paladins.model.state import Player, State, Task
from ethyria_nb.paladins.model.vocabulary import ANY, CLERIC, DIPLOMACY, GAP, PROVISION, SCOUT, Gain, StandIn, move, put
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.rules.actions.choosing import SharedSpaces
from ethyria_nb.paladins.rules.actions.target import Target, Terms
from ethyria_nb.paladins.rules.rewards import Price
from ethyria_nb.paladins.turn.decisions import short_of
from ethyria_nb.paladins.turn.queue import Turn

if TYPE_CHECKING:
    from ethyria_nb.paladins.crowns.variant import CityOfCrowns


class MusterAction(Action):
    name, rule, spaces, target = "muster", "COC-MUS-3", (CLERIC, ANY, SCOUT), "stack"


class Stacks(Target):
    kind, verbs = "stack", ("stack",)
    rules: CityOfCrowns

    def spellings(self) -> Iterable[Move]:
        return (move("stack", str(n + 1)) for n in range(STACKS))

    def candidates(self, s: State, task: Task) -> Iterable[Move]:
        table = crowns(s)
        return [move("stack", str(n + 1)) for n, card in enumerate(table.muster) if card != GAP and n != table.diplomat]

    def absent(self, s: State, task: Task, chosen: Move) -> Refusal:
        at_diplomat = int(chosen.args[0]) - 1 == crowns(s).diplomat
        return Refusal(task.rule, "diplomat") if at_diplomat else super().absent(s, task, chosen)

    def fare(self, s: State, at: int) -> int:
        """The Provisions shown between the Diplomat and a stack."""
        crossed = self.rules.gaps[min(at, crowns(s).diplomat) : max(at, crowns(s).diplomat)]
        return StandIn(sum(crossed)) if any(isinstance(gap, StandIn) for gap in crossed) else sum(crossed)

    def price(self, s: State, p: Player, terms: Terms, at: int) -> Price:
        return self.rules.price(p, terms, Price(PROVISION, self.fare(s, at)))

    def bar(self, s: State, task: Task, chosen: Move) -> Refusal | None:
        p, at = s.players[task.seat - 1], int(chosen.args[0]) - 1
        card = self.rules.muster[crowns(s).muster[at]]
        low = self.too_low(p, task, card.attribute, card.needs)
        return low or short_of(p, self.price(s, p, task.arg, at), "muster", task.rule)

    def resolve(self, t: Turn, task: Task, chosen: Move) -> None:
        p, at, table, rule = t.of(task.seat), int(chosen.args[0]) - 1, crowns(t.s), "COC-MUS-4"
        card, worker, price = self.rules.muster[table.muster[at]], table.on_muster[at], self.price(t.s, p, task.arg, at)
        t.s.extra = table._replace(
            muster=put(table.muster, at, GAP), on_muster=put(table.on_muster, at, GAP), diplomat=at
        )
        p.extra = court(p)._replace(musters=(*court(p).musters, card.id))
        t.tell(task.seat, "muster", rule, place=at + 1)
        t.push(Task("next-muster", task.seat, rule, (at, self.rules.muster_stages)))
        t.give(card.reward, task.seat, rule)
        t.push(Task(DIPLOMACY, task.seat, rule, Gain(DIPLOMACY, int(card.diplomacy), "diplomacy" in card.stand_in)))
        if worker != GAP:
            t.push(Task(worker, task.seat, "COC-MUS-2", Gain(worker)))
        t.push(*price.tasks(task.seat, task.rule))


def next_muster(t: Turn, task: Task) -> None:
    """The next card shows once the reward of the one above it has been taken."""
    table, (at, stages) = crowns(t.s), task.arg
    if under := table.under[at]:
        card = t.see(under[0], stages.kind_at(len(under)), task.rule)
        t.s.extra = table._replace(muster=put(table.muster, at, card), under=put(table.under, at, under[1:]))


class Visits(SharedSpaces):
    """COC-MUS-1, COC-MUS-2"""

    name, rule, count = "visit", "COC-MUS-1", STACKS
    rules: CityOfCrowns
    _empty, _used = Refusal(rule, "empty-place"), Refusal("COC-MUS-2", "space-used")

    def closed(self, s: State, at: int) -> Refusal | None:
        table = crowns(s)
        if at == table.diplomat and self.rules.rulings["diplomat-space"] == "blocked":
            return Refusal(self.rule, "diplomat")
        return self._empty if table.muster[at] == GAP else None if table.on_muster[at] == GAP else self._used

    def card(self, s: State, at: int) -> Favour:
        return self.rules.muster[crowns(s).muster[at]]

    def occupy(self, s: State, at: int, worker: str) -> None:
        s.extra = crowns(s)._replace(on_muster=put(crowns(s).on_muster, at, worker))
