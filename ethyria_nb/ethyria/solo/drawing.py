"""The table that the solo scenarios share: one large kingdom, with the goals beside it."""

from __future__ import annotations

from typing import ClassVar

from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.ethyria.drawing.grids import Layout
from ethyria_nb.ethyria.drawing.tabletop import LEFT, Tabletop


class ScenarioTabletop(Tabletop):
    card_size: ClassVar[tuple[float, float]] = (100, 112)

    def draw_kingdoms(self) -> None:
        layout = Layout(self.state.kingdom.shape, 6, 12, *self.card_size)
        width, height = layout.right + 12, layout.bottom + 6
        self.canvas.panel((0, 0, width, height))
        self.draw_grid(1, layout)
        self.draw_over_grid(layout)
        self.canvas.panel((width + 8, 0, LEFT - width - 8, height))
        self.draw_goals(Box(10, 0, LEFT - width - 28, height))

    def draw_over_grid(self, layout: Layout) -> None:
        """Arrows and the like, above every card."""

    def draw_goals(self, box: Box) -> None:
        """The narrow panel between the kingdom and the piles."""

    def figure(self, box: Box, y: float, title: str, value: int | str, colour: str = "ink") -> float:
        self.canvas.text(title, box.x, y + 20, 12, "muted", bold=True, room=box.w)
        self.canvas.text(str(value).replace("-", "−"), box.x, y + 47, 24, colour, bold=True)
        return y + 54

    def gauge(self, box: Box, y: float, title: str, value: int, goal: int) -> float:
        """Progress toward a goal, as a figure and a bar. Returns where the next thing can go."""
        canvas, done = self.canvas, value >= goal
        self.figure(box, y, title, f"{value} / {goal}", "good" if done else "ink")
        if done:
            canvas.icon("tick", box.x + box.w - 10, y + 39, 18)
        canvas.rect((box.x, y + 55, box.w, 8), "line", radius=4)
        if value > 0:
            canvas.rect((box.x, y + 55, box.w * min(1, value / goal), 8), "good" if done else "gold", radius=4)
        return y + 70

    def legends_gauge(self, box: Box, y: float) -> float:
        return self.gauge(box, y, self.say("label.legends"), len(self.state.claimed[0]), len(self.rules.legends))

    def legend_rows(self) -> list[tuple[str, bool]]:
        held = self.state.claimed[0]
        return [(name, name in held) for name in self.rules.legends if name in held or name in self.state.legends]

    def legends_heading(self) -> str:
        return self.say("label.claim-all")

    def draw_legends(self, *, points: bool = False) -> None:
        super().draw_legends(points=points)
