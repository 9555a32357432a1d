"""Dezanno's table: cities with their towers, and what each still lacks."""

from __future__ import annotations

from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.ethyria.board.cards import FOREST, MOUNTAIN, PLAIN, PORTAL
from ethyria_nb.ethyria.drawing.faces import Hints, card_face
from ethyria_nb.ethyria.drawing.grids import padlock
from ethyria_nb.ethyria.solo.drawing import ScenarioTabletop

_FORTIFYING = FOREST + MOUNTAIN + PORTAL


class DezannoTabletop(ScenarioTabletop):
    def hints(self, card: str) -> Hints:
        if card == PLAIN:
            return [(kind, "+1") for kind in _FORTIFYING]
        return [("tower", "+1")] if card in _FORTIFYING else ()

    def draw_card(self, box: Box, player: int, square: int) -> None:
        if (kinds := dict(self.state.extra).get(square)) is None:
            super().draw_card(box, player, square)
            return
        towers = 1 + len(kinds)
        lacking = [(kind, "+1") for kind in _FORTIFYING if kind not in kinds] or [("", self.say("hint.full"))]
        card_face(self.canvas, box, PLAIN, lacking, self.say("label.city", level=towers))
        for n in range(towers):
            self.canvas.icon("tower", box.centre[0] + (n - (towers - 1) / 2) * 22, box.y + 62, 30)
        padlock(self.canvas, box)

    def draw_goals(self, box: Box) -> None:
        title, goal = self.say("label.fortification"), self.rules.goal
        if self.canvas.quiz:
            y = self.figure(box, 0, title, f"? / {goal}")
        else:
            y = self.gauge(box, 0, title, self.tallies[0].total, goal)
        y = self.legends_gauge(box, y)
        self.canvas.paragraph(self.say("label.goal"), box.x, y + 22, box.w, 11.5, "muted")
