"""Parts of a picture at their full size, for a column in which the whole would be too small to read."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy

from ethyria_nb.core.drawing.canvas import MARGIN, Box, Canvas, Panel
from ethyria_nb.core.drawing.markup import Html, tag


def _around(one: Box, other: Box) -> Box:
    x = min(one.x, other.x)
    y = min(one.y, other.y)
    return Box(x, y, max(one.x + one.w, other.x + other.w) - x, max(one.y + one.h, other.y + other.h) - y)


def _groups(canvas: Canvas, spots: Iterable[str], width: float) -> list[tuple[Panel, Box]]:
    """Spots of one panel share a close-up as long as they fit its width."""
    groups: list[tuple[Panel, Box]] = []
    for spot in spots:
        panel, box = canvas.spots[spot]
        for number, (other_panel, other) in enumerate(groups):
            if other_panel is panel and _around(box, other).w <= width:
                groups[number] = (panel, _around(box, other))
                break
        else:
            groups.append((panel, box))
    return groups


def _span(start: float, length: float, wanted: float, whole: float) -> tuple[float, float]:
    """A stretch of the wanted length around a shorter one, which stays within the whole."""
    size = max(length, min(wanted, whole))
    return max(0, min(start - (size - length) / 2, whole - size)), size


def close_ups(canvas: Canvas, spots: Iterable[str], width: float, margin: float) -> list[Html]:
    """Pictures that show the spots between them, with up to `margin` pixels of what lies around."""
    pictures = []
    for panel, box in _groups(canvas, spots, width):
        x, w = _span(box.x, box.w, min(width, box.w + 2 * margin), panel.box.w)
        y, h = _span(box.y, box.h, box.h + 2 * margin, panel.box.h)
        alone = copy(canvas)
        alone.panels = [panel]
        window = f"{panel.box.x + MARGIN + x:g} {panel.box.y + MARGIN + y:g} {w:g} {h:g}"
        pictures.append(tag("svg.close-up", Html(alone.svg()), viewBox=window, width=f"{w:g}", height=f"{h:g}"))
    return pictures
