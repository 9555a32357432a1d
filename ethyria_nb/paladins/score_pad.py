"""The end of a game on a real table, as somebody typed it in."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from ethyria_nb.core.base.arguments import one_of, renamed, spelt_by, whole_number
from ethyria_nb.core.base.errors import EthyriaError, error, quoted
from ethyria_nb.core.base.words import LANGUAGES, Phrase, Voice, capital, phrase
from ethyria_nb.core.engine.setup import Setup, plain
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.state import ORDER_POINTS
from ethyria_nb.paladins.model.vocabulary import GAP, HIGHEST_LEVEL, SIDES
from ethyria_nb.paladins.positions.lists import LARGEST_COUNT, read_words
from ethyria_nb.paladins.rules.scoring import Scorer, ScoreSheet

Board = dict[str, Any]
"""One player's entries, as the `ScorePad` widget shows them to its user."""

_NOT_THE_OPPONENTS = ("silver", "provisions", "townsfolk")


class Pad:
    """It checks what was typed, and scores it with the game's own `Scorer`."""

    def __init__(self, context: Context, scorer: Scorer, texts: tuple[Path, ...]) -> None:
        self.texts = texts
        self.seats = context.seats
        self.components = context.components
        self.scorer = scorer
        self.limits = {name: self._usual_limit(name) for name in scorer.counters}

    def _usual_limit(self, name: str) -> int:
        if name in self.components.attributes:
            return HIGHEST_LEVEL
        for action, uses in self.components.uses.items():
            if action == name:
                return len(uses)
        return LARGEST_COUNT

    def limit(self, name: str, seat: int) -> int:
        """P-AI-39: every Workshop of the opponent's counts, not only those that it developed."""
        if name == "develop" and seat == self.seats.opponent:
            return len(SIDES) * len(self.components.right_side)
        return self.limits[name]

    def choices(self, seat: int) -> Mapping[str, Sequence[str]]:
        """The keys of a board that name one card or symbol, each with what it may be."""
        return {}

    def counters(self, seat: int) -> list[str]:
        """The numbers that this seat fills in. P-AI-12: the opponent holds no goods, and it keeps no Townsfolk."""
        return [name for name in self.limits if seat != self.seats.opponent or name not in _NOT_THE_OPPONENTS]

    def label(self, key: str) -> Phrase:
        """What the screen calls a key of a board."""
        return phrase(f"counter.{key}" if key in self.limits else f"pad.{key}")

    # Checking

    def read_orders(self, value: object) -> tuple[str, ...]:
        given = read_words(Setup({"orders": plain(value)}), "orders") or []
        if len(given) > len(ORDER_POINTS):
            raise error("row-too-long", key="orders", found=len(given), size=len(ORDER_POINTS))
        orders: list[str] = [GAP] * len(ORDER_POINTS)
        for index, name in enumerate(given):
            if name != GAP:
                orders[index] = one_of(name, "orders", self.components.orders)
        _refuse_repeats(phrase("table.orders"), [name for name in orders if name != GAP])
        return tuple(orders)

    def read_boards(self, value: object) -> list[Board]:
        given = Setup({"boards": plain(value)}).mappings("boards") or []
        if len(given) > self.seats.count:
            raise error("pad-boards", found=len(given), seats=self.seats.count)
        given += [Setup({})] * (self.seats.count - len(given))
        boards = [self._read_board(board, seat) for seat, board in enumerate(given, 1)]
        _refuse_repeats(self.label("converted"), [card for board in boards for card in board["converted"]])
        return boards

    def check_together(self, boards: Sequence[Board], orders: Sequence[str]) -> None:
        """Refuse boards and Orders that cannot both be on the table."""

    def _read_board(self, typed: Setup, seat: int) -> Board:
        choices = self.choices(seat)
        keys = (*self.limits, "converted", *choices)
        given = Setup(renamed({name: typed.value(name) for name in typed.names()}, partial(self._key_for, keys)))
        given.check_keys(keys, ())
        named = read_words(given, "converted") or []
        converted = [one_of(card, "converted", self.components.outsiders) for card in named]
        self._number(len(converted), "converted", len(self.components.uses["convert"]))

        board: Board = {}
        for name in self.limits:
            value = given.value(name)
            board[name] = 0 if value is None else self._number(value, name, self.limit(name, seat))
            if name not in self.counters(seat):
                board[name] = 0
        for name, allowed in choices.items():
            board[name] = given.choice(name, allowed) or ""
        board["converted"] = converted
        return board

    def _key_for(self, keys: Sequence[str], typed: str) -> str:
        """A key may also be written as its label on the screen, in any language."""
        if typed in keys:
            return typed

        def labels(key: str) -> list[str]:
            return [Voice(self.texts, lang).value(self.label(key)) for lang in LANGUAGES]

        return next(iter(spelt_by(typed, keys, labels)), typed)

    def _number(self, value: object, key: str, most: int) -> int:
        try:
            return whole_number(value, key, 0, most)
        except EthyriaError:
            label = _Label(self.label(key))
            raise error("field-number", label=label, value=quoted(value), low=0, high=most) from None

    # Scoring

    def sheet(self, board: Board, orders: Sequence[str], seat: int) -> ScoreSheet:
        return ScoreSheet(
            counts={name: board[name] for name in self.limits},
            orders=self.scorer.kings_orders(orders),
            converted=self.scorer.outsiders(board["converted"]),
            is_opponent=seat == self.seats.opponent,
        )

    def tally(self, board: Board, orders: Sequence[str], seat: int) -> Tally:
        tally = Tally()
        self.scorer.tally(self.sheet(board, orders, seat), tally)
        return tally

    def winners(self, boards: Sequence[Board], orders: Sequence[str]) -> tuple[int, ...]:
        sheets = [self.sheet(board, orders, seat) for seat, board in enumerate(boards, 1)]
        return self.scorer.compare(sheets).winners


@dataclass(frozen=True)
class _Label:
    """A field's name in a message, with the capital that it has on the screen."""

    words: Phrase

    def _said(self, say: Voice, spec: str) -> str:
        return capital(say.value(self.words))


def _refuse_repeats(label: Phrase, cards: Sequence[str]) -> None:
    for card in cards:
        if cards.count(card) > 1:
            raise error("pad-twice", label=_Label(label), card=card)
