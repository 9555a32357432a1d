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


def _table(visible: VisibleGame) -> Canvas:
    canvas = Canvas(visible.say, "")
    canvas.playable = False
    visible.variant.draw(visible.state, canvas)
    return canvas


def _flow(panels: Sequence[Panel], left: float, room: float) -> None:
    """Put the panels in a column, as many to a row as fit."""
    x = 0.0
    y = bottom = float(_TITLE)
    for panel in panels:
        if x and x + panel.box.w > room:
            x = 0
            y = bottom + _GAP
        panel.box = panel.box._replace(x=left + x, y=y)
        x += panel.box.w + _GAP
        bottom = max(bottom, y + panel.box.h)


def _changed_panels(table: Canvas, other: Canvas) -> list[Panel]:
    """Those that the other table has no twin of or, if there are none, all."""
    twins = [panel.parts for panel in other.panels]
    return [panel for panel in table.panels if panel.parts not in twins] or table.panels


class Difference:
    """It shows the parts of two tables that differ. `spots` names the marked cards, and `facts()` lists the figures."""

    def __init__(self, sides: tuple[VisibleGame, VisibleGame], titles: tuple[str, str]) -> None:
        self._sides = sides
        self._titles = titles
        one, other = map(_table, sides)
        self.spots = tuple(name for name in one.spots | other.spots if one.look(name) != other.look(name))

    def _rows(self) -> list[tuple[str, object, object]]:
        one, other = (side.facts() for side in self._sides)
        names = [name for name in {**one, **other} if one.get(name) != other.get(name)]
        return [(name, one.get(name), other.get(name)) for name in names]

    def facts(self) -> pd.DataFrame:
        """A row per fact that differs: `fact`, `left`, `right`."""
        return frame({"fact": "string", "left": "object", "right": "object"}, self._rows())

    def draw(self) -> Canvas:
        """The changed panels of both tables, in two columns."""
        tables = [_table(side) for side in self._sides]
        changed = [_changed_panels(tables[0], tables[1]), _changed_panels(tables[1], tables[0])]
        room = max((panel.box.w for panel in changed[0] + changed[1]), default=200)
        both = Canvas(self._sides[0].say, " | ".join(self._titles))
        for column, table in enumerate(tables):
            left = column * (room + 3 * _GAP)
            marks.highlight(table, self.spots, player=0)
            both.panel((left, 0, room, _TITLE), framed=False)
            both.text(self._titles[column], 4, 17, 16, bold=True, room=room - 8)
            _flow(changed[column], left, room)
            both.adopt(table, changed[column])
        return both

    def to_svg(self) -> str:
        return self.draw().svg()

    def __repr__(self) -> str:
        lines = [f"{name}: {left!r} | {right!r}" for name, left, right in self._rows()]
        return "\n".join([" | ".join(self._titles), *lines])

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        head = tag("tr", (tag("th", title) for title in ("", *self._titles)))
        rows = (tag("tr", (tag("td", str(cell)) for cell in row)) for row in self._rows())
        return {"text/html": picture.bundle(self.draw())["text/html"] + tag("table", head, rows)}
