"""The end of a game on a real table, as somebody typed it in."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ethyria_nb.core.base.arguments import one_of, whole_number
from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.engine.setup import Setup, plain
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.paladins.model.vocabulary import GAP, HIGHEST
from ethyria_nb.paladins.positions.reading import words
from ethyria_nb.paladins.rules.scoring import ORDER_POINTS, Sheet
from ethyria_nb.paladins.variant import Paladins

Board = dict[str, Any]

_MOST = 999


class Pad:
    """It checks what was typed, and scores it with the game's own `Scorer`."""

    def __init__(self, rules: Paladins) -> None:
        self.rules = rules
        self.limits = {name: self._limit(name) for name in rules.scorer.counters}

    def _limit(self, name: str) -> int:
        if name in self.rules.attributes:
            return HIGHEST
        return len(self.rules.uses[name]) if name in self.rules.uses else _MOST

    def limit(self, name: str, seat: int) -> int:
        """P-AI-39: every Workshop of the opponent's counts, not only those that it developed."""
        return 2 * len(self.rules.right_side) if (name, seat) == ("develop", self.rules.robot) else self.limits[name]

    def choices(self, seat: int) -> Mapping[str, Sequence[str]]:
        """The keys of a board that name one card or symbol, each with what it may be."""
        return {}

    def read_orders(self, value: object) -> tuple[str, ...]:
        given = words(Setup({"orders": plain(value)}), "orders") or []
        if len(given) > len(ORDER_POINTS):
            raise error("row-too-long", key="orders", found=len(given), size=len(ORDER_POINTS))
        orders = [name if name == GAP else one_of(name, "orders", self.rules.orders) for name in given]
        _once("orders", [name for name in orders if name != GAP])
        return (*orders, *[GAP] * (len(ORDER_POINTS) - len(orders)))

    def read_boards(self, value: object) -> list[Board]:
        given = Setup({"boards": plain(value)}).mappings("boards") or []
        if len(given) > self.rules.seats:
            raise error("pad-boards", found=len(given), seats=self.rules.seats)
        given += [Setup({})] * (self.rules.seats - len(given))
        boards = [self._read_board(board, seat) for seat, board in enumerate(given, 1)]
        _once("converted", [card for board in boards for card in board["converted"]])
        return boards

    def _read_board(self, given: Setup, seat: int) -> Board:
        choices = self.choices(seat)
        given.check_keys((*self.limits, "converted", *choices), ())
        converted = [one_of(card, "converted", self.rules.outsiders) for card in words(given, "converted") or ()]
        whole_number(len(converted), "converted", 0, len(self.rules.uses["convert"]))
        return {
            **{name: given.number(name, 0, 0, self.limit(name, seat)) for name in self.limits},
            **{name: given.choice(name, allowed) or "" for name, allowed in choices.items()},
            "converted": converted,
        }

    def sheet(self, board: Board, orders: Sequence[str], seat: int) -> Sheet:
        rules = self.rules
        dealt = [
            (rules.orders[card], ORDER_POINTS[n], f"order.{n + 1}") for n, card in enumerate(orders) if card != GAP
        ]
        counts = {name: board[name] for name in self.limits}
        return Sheet(counts, dealt, [rules.outsiders[card] for card in board["converted"]], seat == rules.robot)

    def tally(self, board: Board, orders: Sequence[str], seat: int) -> Tally:
        self.rules.scorer.tally(self.sheet(board, orders, seat), tally := Tally())
        return tally

    def winners(self, boards: Sequence[Board], orders: Sequence[str]) -> tuple[int, ...]:
        return self.rules.scorer.winners([self.sheet(board, orders, seat) for seat, board in enumerate(boards, 1)])


def _once(key: str, cards: Sequence[str]) -> None:
    if twice := [card for card in cards if cards.count(card) > 1]:
        raise error("pad-twice", key=key, card=quoted(twice[0]))
