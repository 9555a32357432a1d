"""Paying a price, or taking a Debt in its place."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.base.words import Phrase, phrase
from ethyria_nb.paladins.cards.schema import Slot
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.player import Player
from ethyria_nb.paladins.model.rewards import Gain, Price
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.task import Task
from ethyria_nb.paladins.model.vocabulary import move_of
from ethyria_nb.paladins.rules.rewards import TakeDebt
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.paladins.turn.tasks import Decision, Effect


def paying(seat: int, rule: str, price: Price) -> list[Task]:
    """The task that settles a price, if there is anything to settle."""
    if not price.amount:
        return []
    if price.borrowing:
        return [PayOrBorrow(seat, rule, price)]
    return [Pay(seat, rule, price)]


def refuse_price(player: Player, price: Price, action: str, rule: str) -> Refusal | None:
    if player.can_pay(price):
        return None
    return Refusal(rule, "costs", action=action, cost=price.as_gain(), have=player.goods(price.goods))


def slot_price(slot: Slot) -> Price:
    """P-REC-1, P-REC-2: what is printed at a place of a row."""
    return Price("silver", slot.silver, "whole" if slot.debt else None)


class Paid(PlayerEvent, key="pay"):
    what: Gain


class Pay(Effect, key="pay"):
    """P-WORK-7"""

    price: Price

    def happen(self, turn: Turn) -> None:
        turn.player(self.seat).add_goods(self.price.goods, -self.price.amount)
        turn.log(Paid(self.seat, self.price.as_gain()), self.rule)


class PayOrBorrow(Decision, key="pay-or-borrow"):
    """P-REC-2"""

    verbs = ("pay",)
    price: Price

    @classmethod
    def spellings(cls, components: Components) -> Iterable[Move]:
        return [move_of("pay", word) for word in ("silver", "provision", "debt")]

    @property
    def cost(self) -> Gain:
        return Gain(self.price.goods, int(self.price.amount))

    def question(self) -> Phrase:
        return phrase(f"ask.pay-{self.price.borrowing}", cost=self.cost)

    def prompt(self, context: Context, state: State) -> Phrase:
        if len(self.moves(context, state)) == 1:
            return phrase("ask.only-debt", cost=self.cost)
        return self.question()

    def candidates(self, context: Context, state: State) -> Sequence[Move]:
        return move_of("pay", self.price.goods), move_of("pay", "debt")

    def refuse_candidate(self, context: Context, state: State, move: Move) -> Refusal | None:
        if move.args[0] == "debt":
            return None
        in_goods = Price(self.price.goods, self.price.amount)
        return refuse_price(state.player(self.seat), in_goods, "that", self.rule)

    def resolve(self, turn: Turn, move: Move) -> None:
        price = self.price
        if move.args[0] != "debt":
            turn.then(Pay(self.seat, self.rule, price))
            return
        rule = price.borrowing_rule or self.rule
        still_owed = price.amount - 1 if price.borrowing == "per-unit" else 0
        turn.then(
            TakeDebt(self.seat, rule, Gain("debt")),
            *paying(self.seat, rule, price._replace(amount=still_owed)),
        )
