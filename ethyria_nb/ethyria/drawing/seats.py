"""What stands above and below each kingdom when several players share the table."""

from __future__ import annotations

from dataclasses import dataclass

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import Box, Canvas
from ethyria_nb.core.drawing.svg import shortened
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.ethyria.drawing.faces import SMALL
from ethyria_nb.ethyria.rules.state import State


@dataclass(frozen=True)
class Seat:
    canvas: Canvas
    state: State
    player: int
    points: int
    has_won: bool

    @property
    def is_to_move(self) -> bool:
        return self.player == self.state.player and self.state.phase != "over"

    def _frame(self, panel: Box) -> str:
        """A winner, or the player to move, gets a frame. Returns the colour for their name."""
        if not (self.has_won or self.is_to_move):
            return "ink"
        colour = "good" if self.has_won else "gold"
        self.canvas.rect((0, 0, panel.w, panel.h), "none", colour, radius=10, width=2)
        return colour

    def _score(self) -> str:
        if self.canvas.quiz:
            return ""
        return self.canvas.say("label.points", points=self.points)

    def _legends(self) -> str:
        say = self.canvas.say
        names = [capital(say.word(legend)) for legend in self.state.claimed[self.player - 1]]
        if not names:
            return say("label.none-held")
        return say("label.held", names=", ".join(names))

    def _centre(self) -> str:
        return self.state.centres[self.player - 1]

    def _draw_centre(self, x: float, y: float, size: float) -> None:
        for place, card in enumerate(self._centre()):
            self.canvas.icon("back" if card == UNKNOWN else card, x + place * (size + 3), y, size)

    def draw_heading(self, panel: Box) -> None:
        canvas = self.canvas
        if self.has_won:
            title = canvas.say("label.winner", player=self.player)
        elif self.is_to_move:
            title = canvas.say("label.to-move", player=self.player)
        else:
            title = canvas.say._player(self.player)
        canvas.text(shortened(capital(title), 14, panel.w - 105, bold=True), 12, 22, 14, self._frame(panel), bold=True)
        canvas.text(self._score(), panel.w - 12, 22, 14, anchor="end", bold=True)

    def draw_holdings(self, box: Box) -> None:
        """The cards that the player has still to arrange, or else the Legends that they hold."""
        canvas = self.canvas
        if self._centre():
            self._draw_centre(box.x + 24, box.y + 10, 22)
            return
        legends = self._legends()
        with canvas.spot(f"p{self.player}.legends", box, legends):
            canvas.text(shortened(legends, SMALL, box.w), box.x, box.y + 14, SMALL, "muted")

    def draw_brief(self, panel: Box, grid_width: float) -> None:
        """The name and the score above a small kingdom. The Legends are beside it, if there is room."""
        canvas = self.canvas
        name = capital(canvas.say._player(self.player))
        colour = self._frame(panel)
        with canvas.spot(f"p{self.player}.legends", (4, 3, panel.w - 8, 30), f"{name}. {self._legends()}"):
            canvas.text(shortened(name, 12, panel.w - 12, bold=True), 7, 16, 12, colour, bold=True)
            if self._centre():
                self._draw_centre(14, 27, 14)
            else:
                canvas.text(self._score(), 7, 30, SMALL)
        left = grid_width + 16
        if panel.w - left > 150:
            canvas.paragraph(self._legends(), left, 18, panel.w - left - 8, SMALL, "muted")
