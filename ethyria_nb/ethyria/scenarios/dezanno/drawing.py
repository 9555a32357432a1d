"""Dezanno's table: cities with their towers, and what each still lacks."""

from __future__ import annotations

from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.ethyria.board.cards import PLAIN
from ethyria_nb.ethyria.drawing.faces import Hint, Hints, card_face, from_middle, padlock
from ethyria_nb.ethyria.scenarios.dezanno.pieces import FORTIFYING, City, DezannoState
from ethyria_nb.ethyria.scenarios.dezanno.rules import DezannoRules
from ethyria_nb.ethyria.solo.drawing import ScenarioTabletop


class DezannoTabletop(ScenarioTabletop[DezannoState]):
    rules: DezannoRules

    def hints(self, card: str) -> Hints:
        if card == PLAIN:
            return [Hint("+1", icon=kind) for kind in FORTIFYING]
        if card in FORTIFYING:
            return [Hint("+1", icon="tower")]
        return ()

    def draw_card(self, box: Box, player: int, square: int) -> None:
        if city := self.state.city_on(square):
            self.draw_city(box, city)
        else:
            super().draw_card(box, player, square)

    def draw_city(self, box: Box, city: City) -> None:
        hints = [Hint("+1", icon=kind) for kind in city.lacking]
        if not hints:
            hints = [Hint(self.say("hint.full"))]
        card_face(self.canvas, box, PLAIN, hints, self.say("label.city", level=city.level))
        middle, _ = box.centre
        for tower in range(city.level):
            self.canvas.icon("tower", middle + from_middle(tower, city.level) * 17, box.y + box.h - 42, 26)
        padlock(self.canvas, box)

    def draw_goals(self) -> None:
        fortification, legends = self.columns(2)
        title = self.say("label.fortification")
        if self.canvas.quiz:
            self.figure(fortification, title, f"? / {self.rules.goal}")
        else:
            self.gauge(fortification, title, self.state.fortification(), self.rules.goal)
        self.legends_gauge(legends)
