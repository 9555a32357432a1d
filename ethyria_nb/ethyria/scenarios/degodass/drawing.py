"""Degodass's table: which dragons are tame, and where the others would go."""

from __future__ import annotations

from functools import cached_property
from typing import Literal

from ethyria_nb.core.base.events import LoggedEvent
from ethyria_nb.core.base.moves import Refusal
from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.ethyria.board.cards import DRAGON, ELF, FOREST, HUMAN, KINDS, PORTAL
from ethyria_nb.ethyria.drawing.art import DARK
from ethyria_nb.ethyria.drawing.faces import Hint, Hints, card_face, padlock
from ethyria_nb.ethyria.drawing.grids import Layout
from ethyria_nb.ethyria.drawing.side import Pile
from ethyria_nb.ethyria.drawing.spots import Click
from ethyria_nb.ethyria.drawing.tabletop import Origins
from ethyria_nb.ethyria.rules.state import State
from ethyria_nb.ethyria.scenarios.degodass.events import Flew, Jumped
from ethyria_nb.ethyria.scenarios.degodass.flight import Flight, dragon_tamers, flights, wild_dragons
from ethyria_nb.ethyria.scenarios.degodass.rules import DegodassRules
from ethyria_nb.ethyria.solo.drawing import ScenarioTabletop

Status = Literal["tame", "burns", "fourth", "wild", "resting"]
"""What a dragon is about to do. Each has a `label`, a `hint` and a `tip` in the texts."""

_FIRE = "#c81e1e"
_BADGES: dict[Status, str] = {"tame": "tick", "burns": "flame"}


class DegodassTabletop(ScenarioTabletop[State]):
    rules: DegodassRules
    card_size = (96, 84)

    @cached_property
    def flights(self) -> list[Flight]:
        if self.state.phase == "over":
            return []
        return list(flights(self.state.kingdom, self.rules.rulings).values())

    # Dragons

    def flights_of(self, dragon: int) -> list[Flight]:
        return [flight for flight in self.flights if flight.start == dragon]

    def status(self, dragon: int) -> Status:
        grid = self.state.kingdom
        ahead = self.flights_of(dragon)
        if dragon not in wild_dragons(grid):
            return "tame"
        if any(flight.burns for flight in ahead):
            return "burns"
        if dragon_tamers(grid)[dragon]:
            return "fourth"
        return "wild" if ahead else "resting"

    def about_dragon(self, kind_of_text: Literal["hint", "tip"], dragon: int) -> str:
        grid = self.state.kingdom
        tamers = grid.shape.named(dragon_tamers(grid)[dragon])
        ends = [self.square_name(flight.end) for flight in self.flights_of(dragon)]
        return self.say(f"{kind_of_text}.{self.status(dragon)}", tamers=tamers, ends=ends)

    def draw_dragon(self, box: Box, dragon: int) -> None:
        status = self.status(dragon)
        card_face(self.canvas, box, DRAGON, [Hint(self.about_dragon("hint", dragon))], self.say(f"label.{status}"))
        if status in _BADGES:
            self.canvas.icon(_BADGES[status], box.x + box.w - 13, box.y + 13, 22)

    def draw_over_grid(self, layout: Layout) -> None:
        for flight in self.flights:
            self.draw_flight(layout, flight)

    def draw_flight(self, layout: Layout, flight: Flight) -> None:
        """The arrow of a jump keeps to the gutter, clear of the names that it passes."""
        x, y = layout.box(flight.start).centre
        to_x, to_y = layout.box(flight.end).centre
        colour = _FIRE if flight.burns else DARK
        if x == to_x:
            lane = x - (50.5 if flight.jumped else 38)
            self.canvas.arrow((lane, y + 26), (lane, to_y - 14), colour)
        else:
            lane = y - (44.5 if flight.jumped else 8)
            inset = 30 if to_x > x else -30
            self.canvas.arrow((x + inset, lane), (to_x - inset * 0.7, lane), colour)
        if flight.burns:
            self.canvas.icon("flame", to_x + 26, to_y - 2, 30)

    # Squares

    def hints(self, card: str) -> Hints:
        if card in (HUMAN, ELF):
            return [Hint(self.say("hint.tames"))]
        if card == PORTAL:
            return super().hints(card)
        return ()

    def draw_card(self, box: Box, player: int, square: int) -> None:
        cell = self.state.kingdom.cells[square]
        if cell == DRAGON:
            self.draw_dragon(box, square)
            return
        super().draw_card(box, player, square)
        if cell == FOREST:
            padlock(self.canvas, box)

    def remark(self, player: int, square: int) -> str:
        if self.state.kingdom.cells[square] == DRAGON:
            return self.about_dragon("tip", square)
        return ""

    def click(self, player: int, square: int) -> Click:
        name = self.square_name(square)
        if self.state.phase == "fly":
            return Click(move=f"dragon {name}")
        if self.state.phase == "start" and not self.state.deck:
            return Click(move=f"reveal {name}")
        return Click(move=f"place {name}")

    def open_squares(self) -> list[int]:
        """The bottom row."""
        squares = len(self.state.kingdom.cells)
        return list(range(squares - 4, squares))

    def origins_in(self, event: LoggedEvent) -> Origins:
        if moved := Flew.read(event) or Jumped.read(event):
            return {moved.square: moved.origin, moved.origin: moved.square}
        return super().origins_in(event)

    # Beside the kingdom

    def draw_goals(self, box: Box) -> None:
        y = self.legends_gauge(box, 0)
        y = self.figure(box, y, self.say("label.cards-left"), len(self.state.deck))
        if threats := {self.square_name(flight.start) for flight in self.flights if flight.burns}:
            warning = self.say("label.danger", squares=sorted(threats))
            y = self.canvas.paragraph(warning, box.x, y + 22, box.w, 13, "bad", bold=True)
        self.goal_text(box, y + 22)

    def discard_pile(self) -> Pile:
        gone = self.state.discard
        tip = self.say("tip.gone", cards=self.card_names(sorted(gone, key=KINDS.find))) if gone else ""
        return Pile("discard", gone[:1], len(gone), Click(refusal=Refusal("DEG-2", "no-take")), tip)
