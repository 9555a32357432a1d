"""Negotiate: COC-NEG-1 to COC-NEG-4."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

from ethyria_nb.core.base.words import phrase
from ethyria_nb.core.engine.moves import Move, Refusal
from ethyria_nb.paladins.crowns.cards import Negotiate
from ethyria_nb.paladins.crowns.context.dealer import Stages
from ethyria_nb.paladins.crowns.model.state import court, crowns
from ethyria_nb.paladins.model.state import Pile, Player, State, Task
from ethyria_nb.paladins.model.vocabulary import ANY, DIPLOMACY, FIGHTER, MERCHANT, SILVER, Gain, move
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.rules.actions.target import Target, Terms, row_moves
from ethyria_nb.paladins.rules.card_rows import CardRow
from ethyria_nb.paladins.rules.rewards import Price
from ethyria_nb.paladins.turn.decisions import short_of
from ethyria_nb.paladins.turn.queue import Turn

if TYPE_CHECKING:
    from ethyria_nb.paladins.crowns.variant import CityOfCrowns

ALLY_SYMBOLS = 3


@dataclass(frozen=True)
class NegotiateRow(CardRow):
    stages: Stages

    def pile(self, s: State) -> Pile:
        return crowns(s).negotiate

    def store(self, s: State, pile: Pile) -> None:
        s.extra = crowns(s)._replace(negotiate=pile)

    def kind_on_top(self, s: State) -> str:
        return self.stages.kind_at(len(self.pile(s).deck))


class NegotiateAction(Action):
    name, rule, spaces, target = "negotiate", "COC-NEG-1", (FIGHTER, ANY, MERCHANT), "noble"


class Nobles(Target):
    kind, easiest = "noble", -1
    verbs = ("persuade", "enlist")
    rules: CityOfCrowns

    def spellings(self) -> Iterable[Move]:
        return (move(verb, place) for verb in self.verbs for place in self.rules.negotiate_row.places)

    def candidates(self, s: State, task: Task) -> Iterable[Move]:
        return row_moves(self.verbs, self.rules.negotiate_row.places, crowns(s).negotiate.row)

    def price(self, p: Player, terms: Terms, place: str) -> Price:
        offer = self.rules.offers[place]
        return self.rules.price(p, terms, Price(SILVER, offer.silver, "whole" if offer.debt else ""))

    def persuaded(self, card: Negotiate) -> Terms:
        """COC-NEG-2"""
        boost = next(((gain.kind, gain.n) for gain in card.bonus.gains()), ("", 0))
        return Terms(card.action, free=True, boost=boost, paladin=self.rules.rulings["persuade-paladin"] == "yes")

    def bar(self, s: State, task: Task, chosen: Move) -> Refusal | None:
        rules, p, place = self.rules, s.players[task.seat - 1], chosen.args[0]
        card, terms = rules.negotiate[rules.negotiate_row.card(s, place)], Terms(chosen.verb)
        if chosen.verb == "enlist":
            low = rules.too_low(p, terms, card.attribute, card.needs, "COC-NEG-3")
        else:
            low = rules.too_low(p, terms, DIPLOMACY, card.diplomacy, "COC-NEG-2")
        refused = low or short_of(p, self.price(p, task.arg, place), "negotiate", "COC-NEG-1")
        if refused or chosen.verb == "enlist":
            return refused
        if task.seat == rules.robot:
            return rules.opponent.obstacle(s, self.persuaded(card))
        refused = rules.actions[card.action].obstacle(s, task.seat, self.persuaded(card))
        return refused and Refusal("COC-NEG-2", "cannot-persuade", why=phrase(f"refusal.{refused.why}", **refused.data))

    def resolve(self, t: Turn, task: Task, chosen: Move) -> None:
        p, place, row = t.of(task.seat), chosen.args[0], self.rules.negotiate_row
        card = self.rules.negotiate[row.card(t.s, place)]
        if chosen.verb == "enlist":
            row.take(t, place)
            self._enlist(t, task.seat, card)
            row.uncover(t, place)
        else:
            t.push(Task("persuaded", task.seat, "COC-NEG-2", place))
            t.tell(task.seat, "persuade", "COC-NEG-2", action=card.action, bonus=card.bonus)
            self.rules.actions[card.action].perform(t, task.seat, self.persuaded(card))
        t.push(*self.price(p, task.arg, place).tasks(task.seat, "COC-NEG-1"))

    def _enlist(self, t: Turn, seat: int, card: Negotiate) -> None:
        p, rules = t.of(seat), self.rules
        p.extra = court(p)._replace(enlisted=(*court(p).enlisted, card.id))
        symbol = phrase(f"symbol.{card.symbol}")
        t.tell(
            seat,
            "enlist",
            "COC-NEG-3",
            symbol=phrase("stand-in", value=symbol) if "symbol" in card.stand_in else symbol,
        )
        t.push(*rules.triggered(p, seat, "enlist"))
        won = {name for other in t.s.players for name in court(other).allies}
        if rules.symbols(p)[card.symbol] + (court(p).symbol == card.symbol) >= ALLY_SYMBOLS:
            for ally in rules.allies.values():
                if ally.symbol == card.symbol and ally.id not in won:
                    p.extra = court(p)._replace(allies=(*court(p).allies, ally.id))
                    t.tell(seat, "ally", "COC-AI-9" if seat == rules.robot else "COC-NEG-4", card=ally.id)
                    t.give(ally.reward, seat, "COC-NEG-4")
        t.push(Task(DIPLOMACY, seat, "COC-NEG-3", Gain(DIPLOMACY)))


def discard_persuaded(t: Turn, task: Task) -> None:
    """COC-NEG-2: only once its action is over, so the deck's next card cannot guide that action."""
    row = cast("CityOfCrowns", t.rules).negotiate_row
    row.discard(t, row.take(t, task.arg))
    row.uncover(t, task.arg)
