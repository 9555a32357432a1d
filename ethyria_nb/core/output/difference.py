"""Two positions side by side, with what differs marked."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ethyria_nb.core.drawing import marks
from ethyria_nb.core.drawing.canvas import Canvas, Panel
from ethyria_nb.core.drawing.markup import tag
from ethyria_nb.core.engine.visibility import VisibleGame
from ethyria_nb.core.output import picture
from ethyria_nb.core.output.frames import frame

if TYPE_CHECKING:
    import pandas as pd

_GAP = 8
_TITLE = 26


def _table(sight: VisibleGame) -> Canvas:
    canvas = Canvas(sight.say, "")
    canvas.playable = False
    sight.variant.draw(sight.state, canvas)
    return canvas


def _flow(panels: Sequence[Panel], left: float, room: float) -> None:
    """Put the panels in a column, as many to a row as fit."""
    x, y, bottom = 0.0, float(_TITLE), float(_TITLE)
    for panel in panels:
        if x and x + panel.box.w > room:
            x, y = 0, bottom + _GAP
        panel.box = panel.box._replace(x=left + x, y=y)
        x, bottom = x + panel.box.w + _GAP, max(bottom, y + panel.box.h)


class Difference:
    """It shows the parts of two tables that differ. `spots` names the marked cards, and `facts()` lists the figures."""

    def __init__(self, sights: tuple[VisibleGame, VisibleGame], titles: tuple[str, str]) -> None:
        self._sights, self._titles = sights, titles
        one, other = map(_table, sights)
        self.spots = tuple(name for name in one.spots | other.spots if one.look(name) != other.look(name))

    def _rows(self) -> list[tuple[str, object, object]]:
        one, other = (sight.facts() for sight in self._sights)
        return [(name, one.get(name), other.get(name)) for name in {**one, **other} if one.get(name) != other.get(name)]

    def facts(self) -> pd.DataFrame:
        """A row per fact that differs: `fact`, `left`, `right`."""
        return frame({"fact": "string", "left": "object", "right": "object"}, self._rows())

    def draw(self) -> Canvas:
        tables = [_table(sight) for sight in self._sights]
        changed = [
            [panel for panel in mine.panels if all(panel.parts != twin.parts for twin in theirs.panels)] or mine.panels
            for mine, theirs in (tables, tables[::-1])
        ]
        room = max((panel.box.w for panels in changed for panel in panels), default=200)
        both = Canvas(self._sights[0].say, " | ".join(self._titles))
        for side, (table, panels) in enumerate(zip(tables, changed, strict=True)):
            marks.highlight(table, self.spots, player=0)
            both.panel((left := side * (room + 3 * _GAP), 0, room, _TITLE), framed=False)
            both.text(self._titles[side], 4, 17, 16, bold=True, room=room - 8)
            _flow(panels, left, room)
            both.adopt(table, panels)
        return both

    def to_svg(self) -> str:
        return self.draw().svg()

    def __repr__(self) -> str:
        return "\n".join([" | ".join(self._titles), *(f"{name}: {a!r} | {b!r}" for name, a, b in self._rows())])

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        head = tag("tr", (tag("th", title) for title in ("", *self._titles)))
        rows = (tag("tr", (tag("td", str(cell)) for cell in row)) for row in self._rows())
        return {"text/html": picture.bundle(self.draw())["text/html"] + tag("table", head, rows)}
