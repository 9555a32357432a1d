"""Degodass's table: which dragons are tame, and where the others would go."""

from __future__ import annotations

from functools import cached_property
from typing import Any

from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.core.engine.moves import Move, Refusal
from ethyria_nb.ethyria.board.cards import DRAGON, ELF, FOREST, HUMAN, KINDS, PORTAL
from ethyria_nb.ethyria.drawing.faces import Hints, card_face
from ethyria_nb.ethyria.drawing.grids import Layout, padlock
from ethyria_nb.ethyria.rules.state import FLY, OVER, START
from ethyria_nb.ethyria.scenarios.degodass.flight import Flight, dragon_tamers, flights, wild_dragons
from ethyria_nb.ethyria.solo.drawing import ScenarioTabletop

_FIRE = "#c81e1e"


class DegodassTabletop(ScenarioTabletop):
    card_size = (96, 84)

    @cached_property
    def flights(self) -> dict[Move, Flight]:
        return {} if self.state.phase == OVER else flights(self.state.kingdom, self.rules.rulings)

    def hints(self, card: str) -> Hints:
        if card in (HUMAN, ELF):
            return [("", self.say("hint.tames"))]
        return super().hints(card) if card == PORTAL else ()

    def dragon_status(self, square: int) -> tuple[str, dict[str, Any]]:
        """The name of the sentence about a dragon, and its data."""
        grid = self.state.kingdom
        ahead = [flight for flight in self.flights.values() if flight.start == square]
        data = {
            "tamers": grid.shape.named(dragon_tamers(grid)[square]),
            "ends": [grid.shape.names[flight.end] for flight in ahead],
        }
        if square not in wild_dragons(grid):
            return "tame", data
        if any(flight.burns for flight in ahead):
            return "burns", data
        return "fourth" if data["tamers"] else "wild" if ahead else "resting", data

    def draw_card(self, box: Box, player: int, square: int) -> None:
        cell = self.state.kingdom.cells[square]
        if cell != DRAGON:
            super().draw_card(box, player, square)
            if cell == FOREST:
                padlock(self.canvas, box)
            return
        status, data = self.dragon_status(square)
        card_face(self.canvas, box, DRAGON, [("", self.say(f"hint.{status}", **data))], self.say(f"label.{status}"))
        if status in ("tame", "burns"):
            self.canvas.icon("tick" if status == "tame" else "flame", box.x + box.w - 13, box.y + 13, 22)

    def scores(self, player: int, square: int) -> str:
        if self.state.kingdom.cells[square] != DRAGON:
            return ""
        status, data = self.dragon_status(square)
        return self.say(f"tip.{status}", **data)

    def click(self, player: int, square: int) -> dict[str, Any]:
        name = self.state.kingdom.shape.names[square]
        if self.state.phase == FLY:
            return {"move": f"dragon {name}"}
        return {"move": f"{'reveal' if self.state.phase == START and not self.state.deck else 'place'} {name}"}

    def open_squares(self) -> list[int]:
        return list(range(len(self.state.kingdom.cells)))[-4:]

    def draw_over_grid(self, layout: Layout) -> None:
        for start, end, jumped, burns in self.flights.values():
            (x, y), (to_x, to_y) = layout.box(start).centre, layout.box(end).centre
            if x == to_x:  # a jump keeps to the gutter, clear of the names that it passes
                lane = x - (50.5 if jumped else 38)
                ends = (lane, y + 26), (lane, to_y - 14)
            else:
                inset, lane = 30 if to_x > x else -30, y - (44.5 if jumped else 8)
                ends = (x + inset, lane), (to_x - inset * 0.7, lane)
            self.canvas.arrow(*ends, _FIRE if burns else "#2b2620")
            if burns:
                self.canvas.icon("flame", to_x + 26, to_y - 2, 30)

    def draw_goals(self, box: Box) -> None:
        y = self.legends_gauge(box, 0)
        y = self.figure(box, y, self.say("label.cards-left"), len(self.state.deck))
        if burnt := sorted({self.state.kingdom.shape.names[f.start] for f in self.flights.values() if f.burns}):
            y = self.canvas.paragraph(
                self.say("label.danger", squares=burnt), box.x, y + 22, box.w, 13, "bad", bold=True
            )
        self.canvas.paragraph(self.say("label.goal"), box.x, y + 22, box.w, 11.5, "muted")

    def draw_discard(self) -> None:
        gone = sorted(self.state.discard, key=KINDS.find)
        tip = self.say("tip.gone", cards=", ".join(map(self.say.word, gone))) if gone else ""
        self.draw_pile("discard", 2, self.state.discard[:1], len(gone), tip=tip, refusal=Refusal("DEG-2", "no-take"))
