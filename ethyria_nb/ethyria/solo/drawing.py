"""The table that the solo scenarios share: one large kingdom, with the goals beside it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import ClassVar

from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.ethyria.drawing.grids import Layout
from ethyria_nb.ethyria.drawing.side import LEFT_WIDTH, draw_legend_row
from ethyria_nb.ethyria.drawing.tabletop import Tabletop
from ethyria_nb.ethyria.rules.state import S


class ScenarioTabletop(Tabletop[S], ABC):
    """The methods that draw in the panel of goals start at the height `y`, and return where the next thing can go."""

    card_size: ClassVar[tuple[float, float]] = (100, 112)

    def draw_kingdoms(self) -> None:
        layout = Layout(self.state.kingdom.shape, 6, 12, *self.card_size)
        width = layout.right + 12
        height = layout.bottom + 6
        self.canvas.panel((0, 0, width, height))
        self.draw_grid(1, layout)
        self.draw_over_grid(layout)
        self.canvas.panel((width + 8, 0, LEFT_WIDTH - width - 8, height))
        self.draw_goals(Box(10, 0, LEFT_WIDTH - width - 28, height))

    def draw_over_grid(self, layout: Layout) -> None:
        """Arrows and the like, above every card."""

    def draw_legends(self) -> None:
        """A Legend keeps its place once it is claimed."""
        held = self.state.claimed[0]
        in_play = [name for name in self.rules.components.legends if name in held or name in self.state.legends]
        draw_legend_row(self.canvas, in_play, self.say("label.claim-all"), points=False, held=held)

    # The panel of goals

    @abstractmethod
    def draw_goals(self, box: Box) -> None:
        """The narrow panel between the kingdom and the piles."""

    def figure(self, box: Box, y: float, title: str, value: int | str, colour: str = "ink") -> float:
        self.canvas.text(title, box.x, y + 20, 12, "muted", bold=True, room=box.w)
        self.canvas.text(str(value).replace("-", "−"), box.x, y + 47, 24, colour, bold=True)
        return y + 54

    def gauge(self, box: Box, y: float, title: str, value: int, goal: int) -> float:
        """Progress toward a goal, as a figure and a bar."""
        canvas = self.canvas
        if value >= goal:
            self.figure(box, y, title, f"{value} / {goal}", "good")
            canvas.icon("tick", box.x + box.w - 10, y + 39, 18)
            colour = "good"
        else:
            self.figure(box, y, title, f"{value} / {goal}")
            colour = "gold"
        canvas.rect((box.x, y + 55, box.w, 8), "line", radius=4)
        if value > 0:
            canvas.rect((box.x, y + 55, box.w * min(1, value / goal), 8), colour, radius=4)
        return y + 70

    def legends_gauge(self, box: Box, y: float) -> float:
        held = len(self.state.claimed[0])
        return self.gauge(box, y, self.say("label.legends"), held, len(self.rules.components.legends))

    def goal_text(self, box: Box, y: float) -> None:
        self.canvas.paragraph(self.say("label.goal"), box.x, y, box.w, 11.5, "muted")
