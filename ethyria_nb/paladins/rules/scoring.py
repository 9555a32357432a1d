"""The score: P-SCORE-1 to P-SCORE-8. It reads a `Sheet`, so that a game on a real table is scored the same way."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from ethyria_nb.core.base.words import Phrase
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.paladins.cards.schema import PEOPLES, Level, Order, Outsider
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.vocabulary import INDEX, StandIn

if TYPE_CHECKING:
    from ethyria_nb.paladins.variant import Paladins

ORDER_POINTS = (4, 6, 8)
"""P-ROUND-2"""
UNPAID, PAID = -3, 1
"""P-DEBT-1"""


class Sheet(NamedTuple):
    """All of one player's that is worth points."""

    counts: Mapping[str, int]
    """A number for each of `Scorer.counters`."""
    orders: Sequence[tuple[Order, int, str]]
    """Each Order that applies, with its points and its spot."""
    converted: Sequence[Outsider]
    robot: bool = False


class Scorer:
    order_rules: ClassVar[Mapping[str, str]] = {"order": "P-SCORE-2"}

    def __init__(self, rules: Paladins) -> None:
        self.rules = rules
        self.counters = (
            *rules.attributes, "develop", *(name for name in rules.right_side if name not in ("attack", "convert")),
            "wall_points", *PEOPLES, "townsfolk", "suspicion", "debts", "paid_debts", "silver", "provisions",
        )  # fmt: skip

    def sheet(self, s: State, seat: int) -> Sheet:
        rules, p = self.rules, s.players[seat - 1]
        peoples = [rules.outsiders[card].people for card in p.attacked if card in rules.outsiders]
        counts = {
            **{name: p.levels[INDEX[name]] for name in rules.attributes},
            **{name: rules.count(p, name) for name in ("develop", *rules.right_side)},
            **{name: peoples.count(name) for name in PEOPLES},
            "wall_points": sum(rules.walls[card].points for card in p.walls if card in rules.walls),
            "townsfolk": len(p.hired),
            "suspicion": len(p.suspicion),
            "debts": p.debts,
            "paid_debts": p.paid_debts,
            "silver": p.silver,
            "provisions": p.provisions,
        }
        if seat == rules.robot:  # P-AI-39
            counts["develop"] = sum(shops.bit_count() for shops in p.shops)
        # From the real box, a card that lies open may still be waiting for its name.
        orders = [
            (rules.orders[card], ORDER_POINTS[n], f"order.{n + 1}")
            for n, card in enumerate(s.open_orders)
            if card in rules.orders
        ]
        converted = [rules.outsiders[card] for card in p.converted if card in rules.outsiders]
        return Sheet(counts, orders, converted, seat == rules.robot)

    def tally(self, sheet: Sheet, tally: Tally) -> None:
        counts = {
            **sheet.counts,
            "attack": sum(sheet.counts[name] for name in PEOPLES),
            "convert": len(sheet.converted),
            "mercenaries": sum(card.scores == "mercenaries" for card in sheet.converted),
        }
        met = [(order, points, spot) for order, points, spot in sheet.orders if counts[order.action] >= order.count]
        counts["orders"] = len(met)
        for order, points, spot in met:
            kind = spot.partition(".")[0]
            tally.add("orders", points, self.order_rules[kind], kind, [spot], card=order.id)
        for name in self.rules.attributes:
            points = self.rules.tables[Level][str(counts[name])].points
            add(tally, "attributes", points, "P-SCORE-3", "attribute", name, attribute=name, n=counts[name])
        for name, uses in self.rules.uses.items():
            if counts[name] and not (sheet.robot and name == "develop"):
                points = uses[min(counts[name], len(uses)) - 1].points
                add(tally, name, points, "P-SCORE-4", "repeated", name, action=name, n=counts[name])
        add(tally, "walls", counts["wall_points"], "P-SCORE-5", "walls", "fortify")
        for card in sheet.converted:
            self._outsider(card, counts[card.scores], sheet.robot, tally)
        add(tally, "debts", PAID * counts["paid_debts"], "P-SCORE-6", "paid", "paid_debts", n=counts["paid_debts"])
        add(tally, "debts", UNPAID * counts["debts"], "P-SCORE-6", "unpaid", "debts", n=counts["debts"])
        goods = counts["silver"] + counts["provisions"]
        add(tally, "resources", goods // 3, "P-SCORE-7", "resources", "silver provisions", n=goods)

    def _outsider(self, card: Outsider, count: int, robot: bool, tally: Tally) -> None:
        points, rule, what = card.plus + count // card.per, "P-SCORE-5", "outsider"
        if robot and points < 1:
            points, rule, what = 1, "P-AI-38", "outsider-least"
        guessed = {"scores", "per", "plus"} & set(card.stand_in)
        worth = StandIn(points) if guessed else points
        tally.add(
            "outsiders",
            points,
            rule,
            what,
            [card.id],
            card=card.id,
            counter=Phrase(f"counter.{card.scores}", {}),
            n=count,
            worth=worth,
        )

    def winners(self, sheets: Sequence[Sheet]) -> tuple[int, ...]:
        standings = [self._standing(sheet) for sheet in sheets]
        return tuple(seat for seat, standing in enumerate(standings, 1) if standing == max(standings))

    def _standing(self, sheet: Sheet) -> tuple[int, int, int]:
        """P-SCORE-8"""
        self.tally(sheet, tally := Tally())
        from_orders = sum(item.points for item in tally if item.category == "orders")
        return tally.total, from_orders, -sheet.counts["suspicion"]


def add(tally: Tally, category: str, points: int, rule: str, what: str, spots: str, **data: object) -> None:
    """An item worth nothing is left out, unless that is only a stand-in's word."""
    if guessed := isinstance(points, StandIn):
        what, data = "guessed", {"what": Phrase(f"score.{what}", data)}
    if points or guessed:
        tally.add(category, int(points), rule, what, spots.split(), **data)
