"""The fields of the middle of the table: the round, the King's cards, the rows and the discards."""

from __future__ import annotations

from collections.abc import Callable

from ethyria_nb.core.engine.editing import TABLE, Draft, Field, Line, Menu, Section
from ethyria_nb.paladins.context.card_row import CardRow
from ethyria_nb.paladins.editor.form import Form
from ethyria_nb.paladins.model.state import FAVOUR_COUNT, FIRST_FAVOUR_ROUND, ORDER_POINTS
from ethyria_nb.paladins.model.vocabulary import ROUNDS

_PHASES_OF_A_ROUND = ("paladins", "taverns", "actions")


class TableForm(Form):
    def sections(self) -> dict[str, Callable[[], Section]]:
        components = self.context.components
        return {
            "round": self._round,
            "favours": self._favours,
            "townsfolk": lambda: self.row(components.townsfolk_row, "editor.slot"),
            "outsiders": lambda: self.row(components.outsider_row, "editor.region"),
            "discards": self._discards,
        }

    def _round(self) -> Section:
        say = self.say
        fields: list[Field] = [self._round_menu()]
        phase = self.entries.phase
        if phase in _PHASES_OF_A_ROUND:
            phases = {name: say(f"editor.phases.{name}") for name in _PHASES_OF_A_ROUND}
            fields.append(self.place("phase", 0, say("editor.phase"), phases))
        if not self.context.seats.solo and phase != "over":
            fields.append(self._player_menu("player", say("editor.to-move")))
            fields.append(self._player_menu("start_player", say("editor.start-player")))
        fields.append(self.count("tax", say("editor.tax"), 1, int(self.context.components.full_tax)))
        for index, points in enumerate(ORDER_POINTS):
            label = self._turned(say("pad.order", points=points), is_open=index < self.number("round"))
            fields.append(self.card_place("orders", index, label, may_be_empty=False))
        for index in range(len(self.words("taverns"))):
            fields.append(self.card_place("taverns", index, say("editor.tavern", place=index + 1)))
        return fields

    def _round_menu(self) -> Menu:
        say = self.say
        rounds = {str(number): say("table.in-round", n=number) for number in range(1, ROUNDS + 1)}
        options = {"draft": say("editor.phases.draft"), **rounds, "over": say("editor.phases.over")}
        phase = self.entries.phase
        value = str(self.number("round")) if phase in _PHASES_OF_A_ROUND else phase

        def change(chosen: str) -> Draft:
            if chosen in rounds:
                entries = self.entries.put(TABLE, "round", int(chosen))
                new_phase = phase if phase in _PHASES_OF_A_ROUND else "actions"
            else:
                entries = self.entries.put(TABLE, "round", ROUNDS if chosen == "over" else 0)
                new_phase = chosen
            return self.make_draft(entries.put(TABLE, "phase", (new_phase,)))

        return Menu("round", say("table.round"), value, options, change)

    def _player_menu(self, key: str, label: str) -> Menu:
        players = {str(seat): self.say("editor.player", player=seat) for seat in self.entries.seats}
        return Menu(key, label, str(self.number(key)), players, lambda seat: self.changed(key, int(seat)))

    def _turned(self, label: str, *, is_open: bool) -> str:
        return label if is_open else self.say("editor.not-open", what=label)

    def _favours(self) -> Section:
        say = self.say
        lines = []
        for index in range(FAVOUR_COUNT):
            is_open = index + FIRST_FAVOUR_ROUND <= self.number("round")
            fields = [self.card_place("favours", index, "", may_be_empty=False)]
            if is_open:
                fields.append(self.place("on_favours", index, say("editor.worker"), self.worker_options()))
            lines.append(Line(self._turned(say("editor.favour", place=index + 1), is_open=is_open), fields))
        return lines

    def row(self, row: CardRow, wording: str) -> list[Field]:
        """Its places from the left, and its discards."""
        fields: list[Field] = []
        for index, place in enumerate(row.places):
            label = self.say(wording, place=place) if place.isdigit() else self.say("editor.deck-top")
            fields.append(self.card_place(row.name, index, label))
        return [*fields, self.heap(f"{row.name}_discard", self.say("editor.discarded"))]

    def _discards(self) -> Section:
        piles = ["taverns", "suspicion"]
        if self.context.seats.solo:
            piles.append("schemes")
        return [self.heap(f"{pile}_discard", self.say(f"table.pile.{pile}")) for pile in piles]
