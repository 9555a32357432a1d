"""The state of a score pad, what it shows, and what typing in it does."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from functools import partial
from typing import cast

from ethyria_nb.core.base.arguments import language, whole_number
from ethyria_nb.core.base.errors import EthyriaError, error, speaking, speaking_as
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing.markup import Html, button, select, tag
from ethyria_nb.core.engine.registry import find_variant
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.core.game import new_game, variant_of
from ethyria_nb.core.storage.files import FilePath
from ethyria_nb.paladins.model.state import ORDER_POINTS
from ethyria_nb.paladins.model.vocabulary import GAP
from ethyria_nb.paladins.score_pad import Board
from ethyria_nb.paladins.variant import Paladins
from ethyria_nb.views.base.presenters.action import Action, Handlers, is_number
from ethyria_nb.views.base.presenters.page import MimeBundle, Page
from ethyria_nb.views.base.presenters.parts import alert, language_buttons
from ethyria_nb.views.base.presenters.presenter import Presenter
from ethyria_nb.views.position.presenters.scores import player_tab, score_table

_VARIANTS = ("paladins", "city-of-crowns")


class ScorePadPresenter(Presenter):
    def __init__(
        self,
        variant: str = "paladins",
        *,
        players: int | None = None,
        boards: object = (),
        orders: object = (),
        rulings: Mapping[str, str] | None = None,
        cards: FilePath | Mapping[str, Sequence[str]] | None = None,
        lang: str | None = None,
    ) -> None:
        with speaking((), language(lang)):
            self.variant = find_variant(variant, _VARIANTS).name
        if players is None and isinstance(boards, list | tuple) and len(boards) > 2:
            players = len(boards)
        game = new_game(self.variant, players=players, rulings=rulings, cards=cards, lang=lang)
        super().__init__(lang)
        self._rules = cast(Paladins, variant_of(game))
        self._pad = self._rules.score_pad()
        self.orders: tuple[str, ...] = ()
        self.boards = self.check_boards(boards)
        self.orders = self.check_orders(orders)
        self._shown_seat = 1
        self._last_refusal: dict[str, int] = {}
        """By field, the number of the last action in it that was refused."""

    def voice(self) -> Voice:
        return self.voice_in(self.lang)

    def voice_in(self, lang: str | None) -> Voice:
        return self._rules.voice(lang)

    def speaking(self) -> AbstractContextManager[None]:
        return speaking_as(self.voice())

    # What has been typed in

    def check_boards(self, boards: object) -> list[Board]:
        with self.speaking():
            checked = self._pad.read_boards(boards)
            self._pad.check_together(checked, self.orders)
            return checked

    def set_boards(self, boards: list[Board]) -> None:
        has_changed = boards != self.boards
        self.boards = boards  # even an equal list, since a user may change the widget's list in place
        if has_changed:
            self.refresh()
            self.publish(boards=self.boards)

    def check_orders(self, orders: object) -> tuple[str, ...]:
        with self.speaking():
            checked = self._pad.read_orders(orders)
            self._pad.check_together(self.boards, checked)
            return checked

    def set_orders(self, orders: tuple[str, ...]) -> None:
        if orders != self.orders:
            self.orders = orders
            self.refresh()
            self.publish(orders=self.orders)

    # The scores

    @property
    def seats(self) -> range:
        """The players, and then any solo opponent."""
        return range(1, self._rules.seats + 1)

    def tally(self, player: int) -> Tally:
        with self.speaking():
            seat = whole_number(player, "player", 1, len(self.seats))
        return self._pad.tally(self.boards[seat - 1], self.orders, seat)

    def winners(self) -> tuple[int, ...]:
        return self._pad.winners(self.boards, self.orders)

    # What it shows

    def still(self) -> MimeBundle:
        return {"text/html": score_table(self.tally(self._shown_seat), self.voice(), live=False)}

    def page(self, say: Voice) -> Page:
        seat = self._shown_seat
        tabs = [player_tab(self._tab_label(each, say), each, seat) for each in self.seats]
        fields = [self._number_field(name, say) for name in self._pad.counters(seat)]
        fields += [self._choice_field(name, allowed, say) for name, allowed in self._pad.choices(seat).items()]
        form = tag("div.fields", self._order_menus(say), fields, self._converted(say))
        regions = {
            "tabs": tag("div.bar", tabs, tag("div.status", self._status(say)), language_buttons(say)),
            "board": tag("div.forms", form),
            "sheet": score_table(self.tally(seat), say),
        }
        return Page(regions, {"at": str(seat), "scoring": "pad"}, self._tab_label(seat, say))

    @property
    def _shown_board(self) -> Board:
        return self.boards[self._shown_seat - 1]

    def _order_menus(self, say: Voice) -> Html:
        names = {GAP: "—"} | {card: say.word(card) for card in self._pad.components.orders}
        menus = [
            select(say("pad.order", points=points), f"order-{index}", names, self.orders[index])
            for index, points in enumerate(ORDER_POINTS)
        ]
        return tag("div.orders", menus, data_refused=self.handled if self.message else None)

    def _tab_label(self, seat: int, say: Voice) -> str:
        return capital(say("pad.tab", who=self._pad.seats.name(seat, say), score=self.tally(seat).total))

    def _status(self, say: Voice) -> Html:
        if self.message:
            return alert(self.message)
        winners = self.winners()
        if len(winners) == len(self.seats):
            return tag("p", say("pad.how"))
        return tag("p", say("pad.leads", who=[self._pad.seats.name(seat, say) for seat in winners]))

    def _number_field(self, name: str, say: Voice) -> Html:
        box = tag(
            "input",
            type="number",
            value=self._shown_board[name],
            data_do=name,
            data_for=self._shown_seat,
            # A refused number must give way to the one that stands, so a refusal changes the markup.
            data_refused=self._last_refusal.get(name),
            min=0,
            max=self._pad.limit(name, self._shown_seat),
        )
        return tag("label.field-cell", tag("span", capital(say.value(self._pad.label(name)))), box)

    def _choice_field(self, name: str, allowed: Sequence[str], say: Voice) -> Html:
        options = {"": "—"}
        for key in allowed:
            options[key] = say(f"symbol.{key}") if name == "symbol" else say.word(key)
        return select(say.value(self._pad.label(name)), name, options, self._shown_board[name])

    def _converted(self, say: Voice) -> Html:
        """A menu of the Outsiders that nobody has, and a button to remove each that this player has."""
        outsiders = self._pad.components.outsiders
        names = {card: say("pad.outsider", card=card, people=row.people) for card, row in outsiders.items()}
        taken = {card for board in self.boards for card in board["converted"]}
        options = {"": say("pad.add")}
        for card in sorted(names, key=lambda card: names[card]):
            if card not in taken:
                options[card] = names[card]
        held = [
            button(
                f"{names[card]} ×",
                "unconvert",
                card,
                kind="button.piece",
                aria_label=say("pad.remove", card=names[card]),
            )
            for card in self._shown_board["converted"]
        ]
        return tag("div.converted", select(say("pad.converted"), "converted", options, ""), held)

    # Actions

    def handlers(self) -> Handlers:
        handlers = super().handlers()
        for name in (*self._pad.limits, *self._pad.choices(self._shown_seat), "converted", "unconvert"):
            handlers[name] = self._fill_in
        for index in range(len(ORDER_POINTS)):
            handlers[f"order-{index}"] = partial(self._choose_order, index)
        handlers["player"] = self._show_seat
        return handlers

    def _show_seat(self, action: Action) -> None:
        self._shown_seat = whole_number(action.number, "player", 1, len(self.seats))

    def _choose_order(self, index: int, action: Action) -> None:
        orders = list(self.orders)
        orders[index] = action.value
        self.set_orders(self.check_orders(orders))

    def _fill_in(self, action: Action) -> None:
        """The value is for the board that was shown while it was typed, whichever is shown now."""
        if action.at not in [str(seat) for seat in self.seats]:
            raise error("bad-action")
        boards = [dict(board) for board in self.boards]
        self._write(boards[int(action.at) - 1], action.do, action.value.strip())
        try:
            checked = self.check_boards(boards)
        except EthyriaError:
            self._last_refusal[action.do] = self.handled
            raise
        self.set_boards(checked)

    def _write(self, board: Board, field: str, text: str) -> None:
        if field == "converted":
            if text:
                board["converted"] = [*board["converted"], text]
        elif field == "unconvert":
            board["converted"] = [card for card in board["converted"] if card != text]
        elif field in self._pad.limits and is_number(text):
            board[field] = int(text)
        elif field in self._pad.limits and not text:
            board[field] = 0
        else:  # a choice, or nonsense for `check_boards` to name
            board[field] = text
