"""`ScorePad`: the score of a game of Paladins that was played on a real table."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from functools import partial
from typing import TYPE_CHECKING, Any, cast

import traitlets

from ethyria_nb.core.base.arguments import language, whole_number
from ethyria_nb.core.base.errors import EthyriaError, error, speaking
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing.markup import Html, button, select, tag
from ethyria_nb.core.engine.registry import find_variant
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.core.game import new_game
from ethyria_nb.core.output import frames
from ethyria_nb.core.storage.files import FilePath
from ethyria_nb.paladins.crowns.score_pad import CrownsPad
from ethyria_nb.paladins.model.vocabulary import GAP
from ethyria_nb.paladins.rules.scoring import ORDER_POINTS
from ethyria_nb.paladins.score_pad import Pad
from ethyria_nb.paladins.variant import Paladins
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.base.widget import Action, Page, Widget
from ethyria_nb.views.position.score_sheet import score_table

if TYPE_CHECKING:
    import pandas as pd

_PADS = {"paladins": Pad, "city-of-crowns": CrownsPad}


class ScorePad(Widget):
    """Type in the end of a real game of Paladins or City of Crowns, and get its breakdown.

    >>> import ethyria_nb as eth
    >>> pad = eth.ScorePad(orders="order-fortify", boards=[{"fortify": 5, "debts": 1}, {"silver": 7}])
    >>> pad.score(1), pad.score(2), pad.winners
    (2, 2, (1,))

    `boards` and `orders` are traits. With `players=1` the second board is the solo opponent's.
    """

    boards = traitlets.Any(help="A mapping per player. Assign a new list to change it.")
    orders = traitlets.Any(help="The three King's Orders, from the first. `-` is one that is not filled in.")

    def __init__(
        self,
        variant: str = "paladins",
        *,
        players: int | None = None,
        boards: Iterable[Mapping[str, Any]] = (),
        orders: str | Iterable[str] = (),
        rulings: Mapping[str, str] | None = None,
        cards: FilePath | None = None,
        lang: str | None = None,
        **keywords: Any,
    ) -> None:
        with speaking((), language(lang)):
            variant = find_variant(variant, _PADS).name
        if players is None and isinstance(boards, list | tuple) and len(boards) > 2:
            players = len(boards)
        game = new_game(variant, players=players, rulings=rulings, cards=cards, lang=lang)
        self._pad, self._seat = _PADS[variant](cast(Paladins, game._ply.origin.variant)), 1
        self._refused: dict[str, int] = {}
        super().__init__(keywords, lang=lang, boards=boards, orders=orders)
        self._paint()

    def __repr__(self) -> str:
        return f"ScorePad({self._pad.rules.name!r}, scores={[self.score(n) for n in self._seats()]})"

    @locked
    def score(self, player: int) -> int:
        return self._tally(player).total

    @locked
    def breakdown(self, player: int, *, lang: str | None = None) -> pd.DataFrame:
        """As `Game.breakdown`."""
        return frames.breakdown(self._tally(player), self._pad.rules.voice(language(lang) or self.lang))

    @property
    @locked
    def winners(self) -> tuple[int, ...]:
        """With the rulebook's tie-breaks."""
        return self._pad.winners(self.boards, self.orders)

    def _seats(self) -> range:
        return range(1, self._pad.rules.seats + 1)

    def _tally(self, player: int) -> Tally:
        with self._speaking():
            seat = whole_number(player, "player", 1, self._pad.rules.seats)
        return self._pad.tally(self.boards[seat - 1], self.orders, seat)

    def _voice(self) -> Voice:
        return self._pad.rules.voice(self.lang)

    def _speaking(self) -> AbstractContextManager[None]:
        return speaking(self._pad.rules.texts, self.lang)

    @traitlets.validate("boards", "orders")
    def _check(self, proposal: Any) -> object:
        with self._speaking():
            read = self._pad.read_boards if proposal["trait"].name == "boards" else self._pad.read_orders
            return read(proposal["value"])

    @traitlets.observe("boards", "orders")
    def _filled_in(self, _: object) -> None:
        self._refresh()

    # The page. Each field is a region of its own, so that an answer never replaces the one being typed in.

    def _fields(self, say: Voice) -> dict[str, Html]:
        pad, board, fields = self._pad, self.boards[self._seat - 1], {}
        for name in pad.limits:
            limits = {"min": 0, "max": pad.limit(name, self._seat)}
            # A refused number must give way to the one that stands, so a refusal changes the markup.
            state = {"data_for": self._seat, "data_refused": self._refused.get(name)}
            box = tag("input", type="number", value=board[name], data_do=name, **state, **limits)
            fields[name] = tag("label.field", capital(say(f"counter.{name}")), box)
        for name, allowed in pad.choices(self._seat).items():
            names = {key: say(f"symbol.{key}") if name == "symbol" else say.word(key) for key in allowed}
            fields[name] = select(say(f"pad.{name}"), name, {"": "—"} | names, board[name])
        return {f"field-{name}": markup for name, markup in fields.items()}

    def _converted(self, say: Voice) -> Html:
        rows = self._pad.rules.outsiders
        names = {card: say("pad.outsider", card=card, people=row.people) for card, row in rows.items()}
        taken = {card for board in self.boards for card in board["converted"]}
        spare = {card: names[card] for card in sorted(names, key=names.__getitem__) if card not in taken}
        held = (
            button(f"{names[card]} ×", "unconvert", card, aria_label=say("pad.remove", card=names[card]))
            for card in self.boards[self._seat - 1]["converted"]
        )
        return tag("div.bar", select(say("pad.converted"), "converted", {"": say("pad.add")} | spare, ""), held)

    def _page(self, say: Voice) -> Page:
        rules = self._pad.rules
        names = {GAP: "—"} | {card: say.word(card) for card in rules.orders}
        orders = [
            select(say("pad.order", points=points), f"order-{n}", names, self.orders[n])
            for n, points in enumerate(ORDER_POINTS)
        ]
        labels = {n: capital(say("pad.tab", who=rules.who(n, say), score=self.score(n))) for n in self._seats()}
        tabs = [button(text, "player", n, aria_pressed=str(n == self._seat).lower()) for n, text in labels.items()]
        leads = say("pad.leads", who=[rules.who(seat, say) for seat in self.winners])
        status = self._alert() or tag("p", say("pad.how") if len(self.winners) == rules.seats else leads)
        regions = {
            "orders": tag("div.bar", orders, data_refused=self._handled if self._message else None),
            "tabs": tag("div.bar", tabs, tag("div.status", status), self._language_button(say)),
            **self._fields(say),
            "converted": self._converted(say),
            "sheet": tag("div.padded", score_table(self._tally(self._seat), say)),
        }
        return Page(regions, {"at": str(self._seat)}, labels[self._seat])

    def _still(self) -> dict[str, str]:
        return {"text/html": score_table(self._tally(self._seat), self._voice(), live=False)}

    def _actions(self) -> Mapping[str, Callable[[Action], object]]:
        keys = (*self._pad.limits, *self._pad.choices(self._seat), "converted", "unconvert")
        return {
            **super()._actions(),
            **dict.fromkeys(keys, self._fill),
            **{f"order-{n}": partial(self._set_order, n) for n in range(len(ORDER_POINTS))},
            "player": lambda action: setattr(self, "_seat", whole_number(action.number, "player", 1, len(self.boards))),
        }

    def _set_order(self, place: int, action: Action) -> None:
        self.orders = (*self.orders[:place], action.value, *self.orders[place + 1 :])

    def _fill(self, action: Action) -> None:
        if action.at not in map(str, self._seats()):
            raise error("bad-action")
        boards = [dict(board) for board in self.boards]
        board, text = boards[int(action.at) - 1], action.value.strip()
        if action.do == "converted":
            board["converted"] = [*board["converted"], *filter(None, [text])]
        elif action.do == "unconvert":
            board["converted"] = [card for card in board["converted"] if card != text]
        elif action.do in self._pad.limits:
            board[action.do] = int(text) if text.isascii() and text.isdigit() and len(text) < 10 else text or 0
        else:
            board[action.do] = text
        try:
            self.boards = boards
        except EthyriaError:
            self._refused[action.do] = self._handled
            raise
