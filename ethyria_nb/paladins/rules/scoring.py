"""The score: P-SCORE-1 to P-SCORE-8. It reads a `ScoreSheet`, so a game on a real table is scored the same way."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

from ethyria_nb.core.base.words import Phrase, phrase
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.paladins.cards.schema import Order, Outsider
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.player import Player
from ethyria_nb.paladins.model.rewards import StandIn
from ethyria_nb.paladins.model.state import ORDER_POINTS, State
from ethyria_nb.paladins.model.vocabulary import PEOPLES

UNPAID_DEBT_POINTS = -3
PAID_DEBT_POINTS = 1
"""P-DEBT-1"""


class OrderInPlay(NamedTuple):
    order: Order
    points: int
    spot: str
    """Where it lies in the picture."""
    rule: str = "P-SCORE-2"
    wording: str = "order"


class ScoreSheet(NamedTuple):
    """All of one player's that is worth points."""

    counts: Mapping[str, int]
    """A number for each of `Scorer.counters`."""
    orders: Sequence[OrderInPlay]
    converted: Sequence[Outsider]
    is_opponent: bool = False


class Result(NamedTuple):
    scores: list[int]
    winners: tuple[int, ...]

    @property
    def tied(self) -> bool:
        """Whether the tie-breaks were needed."""
        return self.scores.count(max(self.scores)) > 1


class Scorer:
    categories: ClassVar[tuple[str, ...]] = (
        "orders",
        "attributes",
        "develop",
        "commission",
        "fortify",
        "garrison",
        "absolve",
        "walls",
        "outsiders",
        "debts",
        "resources",
    )

    def __init__(self, context: Context) -> None:
        self.seats = context.seats
        self.components = context.components
        # Attacks are counted by people, and converted Outsiders are listed one by one.
        actions = [action for action in self.components.counted_actions if action not in ("attack", "convert")]
        holdings = ("townsfolk", "suspicion", "debts", "paid_debts", "silver", "provisions")
        self.counters: tuple[str, ...] = (*self.components.attributes, *actions, "wall_points", *PEOPLES, *holdings)

    # From a state to a sheet. With the real box, a card that lies open may still be waiting for its name.

    def sheet(self, state: State, seat: int) -> ScoreSheet:
        player = state.player(seat)
        is_opponent = seat == self.seats.opponent
        counts = self.counts(player)
        if is_opponent:  # P-AI-39
            counts["develop"] = player.workshop_count()
        return ScoreSheet(counts, self.kings_orders(state.open_orders), self.outsiders(player.converted), is_opponent)

    def counts(self, player: Player) -> dict[str, int]:
        components = self.components
        counts = {
            "wall_points": sum(components.walls[card].points for card in player.walls if card in components.walls),
            "townsfolk": len(player.hired),
            "suspicion": len(player.suspicion),
            "debts": player.debts,
            "paid_debts": player.paid_debts,
            "silver": player.silver,
            "provisions": player.provisions,
        }
        for attribute in components.attributes:
            counts[attribute] = player.level(attribute)
        for action in components.counted_actions:
            counts[action] = player.count(action)
        attacked = [outsider.people for outsider in self.outsiders(player.attacked)]
        for people in PEOPLES:
            counts[people] = attacked.count(people)
        return counts

    def kings_orders(self, cards: Sequence[str]) -> list[OrderInPlay]:
        orders = self.components.orders
        return [
            OrderInPlay(orders[card], ORDER_POINTS[index], f"order.{index + 1}")
            for index, card in enumerate(cards)
            if card in orders
        ]

    def outsiders(self, cards: Sequence[str]) -> list[Outsider]:
        outsiders = self.components.outsiders
        return [outsiders[card] for card in cards if card in outsiders]

    # From a sheet to points

    def tally(self, sheet: ScoreSheet, tally: Tally) -> None:
        counts = dict(sheet.counts)
        counts["attack"] = sum(counts[people] for people in PEOPLES)
        counts["convert"] = len(sheet.converted)
        counts["mercenaries"] = len([card for card in sheet.converted if card.scores == "mercenaries"])
        fulfilled = [each for each in sheet.orders if counts[each.order.action] >= each.order.count]
        counts["orders"] = len(fulfilled)

        for each in fulfilled:
            tally.add("orders", each.points, each.rule, each.wording, [each.spot], card=each.order.id)
        self._tally_board(counts, sheet.is_opponent, tally)
        add_item(tally, "walls", counts["wall_points"], "P-SCORE-5", "walls", ["fortify"])
        for outsider in sheet.converted:
            _tally_outsider(outsider, counts[outsider.scores], sheet.is_opponent, tally)
        paid = counts["paid_debts"]
        add_item(tally, "debts", PAID_DEBT_POINTS * paid, "P-SCORE-6", "paid", ["paid_debts"], n=paid)
        unpaid = counts["debts"]
        add_item(tally, "debts", UNPAID_DEBT_POINTS * unpaid, "P-SCORE-6", "unpaid", ["debts"], n=unpaid)
        goods = counts["silver"] + counts["provisions"]
        add_item(tally, "resources", goods // 3, "P-SCORE-7", "resources", ["silver", "provisions"], n=goods)

    def _tally_board(self, counts: Mapping[str, int], is_opponent: bool, tally: Tally) -> None:
        for attribute in self.components.attributes:
            level = counts[attribute]
            points = self.components.level_points(level)
            add_item(tally, "attributes", points, "P-SCORE-3", "attribute", [attribute], attribute=attribute, n=level)
        for action, uses in self.components.uses.items():
            count = counts[action]
            if not count or (is_opponent and action == "develop"):
                continue
            points = uses[min(count, len(uses)) - 1].points
            add_item(tally, action, points, "P-SCORE-4", "repeated", [action], action=action, n=count)

    # Who wins

    def score(self, state: State, seat: int) -> int:
        tally = Tally()
        self.tally(self.sheet(state, seat), tally)
        return tally.total

    def result(self, state: State) -> Result:
        return self.compare([self.sheet(state, seat) for seat in state.seats()])

    def compare(self, sheets: Sequence[ScoreSheet]) -> Result:
        standings = [self._standing(sheet) for sheet in sheets]
        best = max(standings)
        winners = tuple(seat for seat, standing in enumerate(standings, 1) if standing == best)
        return Result([score for score, _, _ in standings], winners)

    def _standing(self, sheet: ScoreSheet) -> tuple[int, int, int]:
        """P-SCORE-8: a tie goes to the most points from Orders, and then to the least Suspicion."""
        tally = Tally()
        self.tally(sheet, tally)
        from_orders = sum(item.points for item in tally if item.category == "orders")
        return tally.total, from_orders, -sheet.counts["suspicion"]


def _tally_outsider(card: Outsider, count: int, is_opponent: bool, tally: Tally) -> None:
    points = card.plus + count // card.per
    rule = "P-SCORE-5"
    wording = "outsider"
    if is_opponent and points < 1:
        points = 1
        rule = "P-AI-38"
        wording = "outsider-least"
    is_stand_in = any(column in card.stand_in for column in ("scores", "per", "plus"))
    worth = StandIn(points) if is_stand_in else points
    counter = phrase(f"counter.{card.scores}")
    tally.add("outsiders", points, rule, wording, [card.id], card=card.id, counter=counter, n=count, worth=worth)


def add_item(
    tally: Tally, category: str, points: int, rule: str, wording: str, spots: Sequence[str], **data: object
) -> None:
    """An item that is worth nothing is left out, unless that nothing is only a stand-in."""
    if isinstance(points, StandIn):
        tally.add(category, int(points), rule, "guessed", spots, what=Phrase(f"score.{wording}", data))
    elif points:
        tally.add(category, points, rule, wording, spots, **data)
