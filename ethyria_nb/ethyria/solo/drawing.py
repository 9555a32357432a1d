"""The table that the solo scenarios share: one large kingdom, with the goals beneath it."""

from __future__ import annotations

from abc import ABC, abstractmethod

from ethyria_nb.core.drawing.canvas import STAGE_HEIGHT, Box
from ethyria_nb.ethyria.drawing.grids import Layout
from ethyria_nb.ethyria.drawing.side import GUTTER, LEFT_WIDTH, SIDE_WIDTH, draw_legend_row
from ethyria_nb.ethyria.drawing.tabletop import Tabletop
from ethyria_nb.ethyria.rules.state import S

_KINGDOM_HEIGHT = 484
_GOALS_TOP = _KINGDOM_HEIGHT + GUTTER


class ScenarioTabletop(Tabletop[S], ABC):
    def draw(self) -> None:
        super().draw()
        legends = self.canvas.panels[-1].box
        top = legends.y + legends.h + GUTTER
        self.canvas.panel((self.side_x, top, SIDE_WIDTH, STAGE_HEIGHT - top))
        self.draw_remark(Box(10, 18, SIDE_WIDTH - 18, STAGE_HEIGHT - top))

    def draw_kingdoms(self) -> None:
        layout = Layout.filling(self.state.kingdom.shape, Box(5, 9, LEFT_WIDTH - 13, _KINGDOM_HEIGHT - 12))
        self.canvas.panel((0, 0, LEFT_WIDTH, _KINGDOM_HEIGHT))
        self.draw_grid(1, layout)
        self.draw_over_grid(layout)
        self.canvas.panel((0, _GOALS_TOP, LEFT_WIDTH, STAGE_HEIGHT - _GOALS_TOP))
        self.draw_goals()

    def draw_over_grid(self, layout: Layout) -> None:
        """Arrows and the like, above every card."""

    def draw_legends(self) -> None:
        """A Legend keeps its place once it is claimed."""
        held = self.state.claimed[0]
        in_play = [name for name in self.rules.components.legends if name in held or name in self.state.legends]
        draw_legend_row(self.canvas, self.side_x, in_play, self.say("label.claim-all"), points=False, held=held)

    def draw_remark(self, box: Box) -> None:
        """The scenario's aim in a few words, under the Legends."""
        self.canvas.paragraph(self.say("label.goal"), box.x, box.y, box.w, 11.5, "muted")

    # The panel of goals

    @abstractmethod
    def draw_goals(self) -> None:
        """The strip under the kingdom."""

    def columns(self, count: int) -> list[Box]:
        """That strip, cut into equal parts."""
        pitch = (LEFT_WIDTH - 10) / count
        return [Box(10 + place * pitch, 0, pitch - 10, STAGE_HEIGHT - _GOALS_TOP) for place in range(count)]

    def figure(self, box: Box, title: str, value: int | str, colour: str = "ink") -> None:
        self.canvas.text(title, box.x, 19, 12, "muted", bold=True)
        self.canvas.text(str(value).replace("-", "−"), box.x, 46, 21, colour, bold=True)

    def gauge(self, box: Box, title: str, value: int, goal: int) -> None:
        """Progress toward a goal, as a figure and a bar."""
        canvas = self.canvas
        if value >= goal:
            self.figure(box, title, f"{value} / {goal}", "good")
            canvas.icon("tick", box.x + box.w - 8, 15, 16)
            colour = "good"
        else:
            self.figure(box, title, f"{value} / {goal}")
            colour = "gold"
        canvas.rect((box.x, 55, box.w, 8), "line", radius=4)
        if value > 0:
            canvas.rect((box.x, 55, box.w * min(1, value / goal), 8), colour, radius=4)

    def legends_gauge(self, box: Box) -> None:
        held = len(self.state.claimed[0])
        self.gauge(box, self.say("label.legends"), held, len(self.rules.components.legends))
