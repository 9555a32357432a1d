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

    @cached_property
    def flights(self) -> list[Flight]:
        if self.state.phase == "over" or self.canvas._unaided:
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
        key = f"{kind_of_text}.{self.status(dragon)}"
        if kind_of_text == "hint":  # the foot of a card has room for little
            return self.say(key, tamers=" ".join(tamers[:4]), ends=" ".join(ends))
        return self.say(key, tamers=tamers, ends=ends)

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
            lane = x - layout.card_width / 2 + (-2.5 if flight.jumped else 9)
            self.canvas.arrow((lane, y - 4), (lane, to_y - 14), colour)
        else:
            lane = y - (layout.card_height / 2 + 2.5 if flight.jumped else 14)
            inset = 24 if to_x > x else -24
            self.canvas.arrow((x + inset, lane), (to_x - inset * 0.7, lane), colour)
        if flight.burns:
            self.canvas.icon("flame", to_x + 22, to_y - 2, 26)

    # Squares

    def hints(self, card: str) -> Hints:
        if card in (HUMAN, ELF):
            return [Hint(self.say("hint.tames"))]
        if card == PORTAL:
            return super().hints(card)
        return ()

    def draw_card(self, box: Box, player: int, square: int) -> None:
        cell = self.state.kingdom.cells[square]
        if cell == DRAGON and not self.canvas._unaided:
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

    def draw_goals(self) -> None:
        legends, cards_left = self.columns(2)
        self.legends_gauge(legends)
        self.figure(cards_left, self.say("label.cards-left"), len(self.state.deck))

    def draw_remark(self, box: Box) -> None:
        threats = {self.square_name(flight.start) for flight in self.flights if flight.burns}
        if threats:
            warning = self.say("label.danger", squares=sorted(threats))
            self.canvas.paragraph(warning, box.x, box.y + 2, box.w, 14, "bad", bold=True)
        else:
            super().draw_remark(box)

    def discard_pile(self) -> Pile:
        gone = self.state.discard
        tip = self.say("tip.gone", cards=self.card_names(sorted(gone, key=KINDS.find))) if gone else ""
        return Pile("discard", gone[:1], len(gone), Click(refusal=Refusal("DEG-2", "no-take")), tip)
