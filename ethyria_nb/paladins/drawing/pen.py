"""Fitting signs and names into a box, however long an owner's tables make them."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise
from math import ceil

from ethyria_nb.core.drawing.canvas import Box, Canvas, Rect
from ethyria_nb.core.drawing.svg import text_width, wrap
from ethyria_nb.paladins.drawing.art import EDGE, ICONS, INK, PAPER, WELL, WOOD
from ethyria_nb.paladins.drawing.signs import OR, STAR, Sign, Signs

_TEXT = 0.68
"""The size of a sign's text, as a part of its icon's."""
_SMALLEST = 9


def _width(sign: Sign) -> float:
    """In icons. A number keeps its distance from the icon before it, so that it reads with its own."""
    text = text_width(sign.text, _TEXT, True)
    if not sign.icon:
        return text + 0.08
    distance = 0.12 if sign.text else 0
    return text + (1.02 + distance)


def _breaks(signs: Signs, count: int) -> tuple[Signs, ...]:
    """Between a reward's options if there are that many, and else evenly."""
    cuts = [index + 1 for index, sign in enumerate(signs) if sign == OR]
    if len(cuts) != count - 1:
        per_line = ceil(len(signs) / count)
        cuts = list(range(per_line, len(signs), per_line))
    return tuple(signs[start:end] for start, end in pairwise([0, *cuts, len(signs)]) if start < end)


@lru_cache(maxsize=4096)
def _fit(signs: Signs, w: float, h: float, most: float) -> tuple[float, tuple[Signs, ...]]:
    """The icons' size and the lines. What would be too small to read is left to the tip."""
    ways = []
    for count in (1, 2, 3):
        lines = _breaks(signs, count)
        widest = max(sum(map(_width, line)) for line in lines)
        ways.append((min(most, h / len(lines), w / widest), lines))
    size, lines = max(ways, key=lambda way: way[0] - 3 * len(way[1]))
    if size >= _SMALLEST or len(signs) <= 3:
        return size, lines
    stars = (Sign(STAR),) if any(STAR in sign.text for sign in signs) else ()
    kept = signs[: -2 - len(stars)]
    return _fit((*kept, Sign("…"), *stars), w, h, most)


def _clipped(text: str, size: float, room: float) -> str:
    tail = STAR if text.endswith(STAR) else ""
    while len(text) > 3 and text_width(text, size, True) > room:
        text = f"{text.removesuffix(tail).removesuffix('…')[:-1]}…{tail}"
    return text


class Pen:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.used: set[str] = set()
        """The icons drawn so far, which the legend explains."""
        canvas.icons |= ICONS

    def icon(self, name: str, x: float, y: float, size: float) -> None:
        self.used.add(name)
        self.canvas.icon(name, x, y, size)

    def signs(self, signs: Signs, box: Rect, most: float = 18, *, left: bool = False, ink: str = INK) -> None:
        if not signs:
            return
        area = Box(*box)
        size, lines = _fit(signs, area.w, area.h, most)
        for index, line in enumerate(lines):
            x = area.x if left else area.centre[0] - size * sum(map(_width, line)) / 2
            y = area.centre[1] + size * (index - (len(lines) - 1) / 2)
            for sign in line:
                x += size * _width(sign)
                self._sign(sign, x, y, size, ink)

    def _sign(self, sign: Sign, right: float, y: float, size: float, ink: str) -> None:
        baseline = y + size * 0.25
        if sign.text and sign.icon:
            self.canvas.text(sign.text, right - size, baseline, size * _TEXT, ink, anchor="end", bold=True)
        elif sign.text:
            middle = right - size * _width(sign) / 2
            self.canvas.text(sign.text, middle, baseline, size * _TEXT, ink, anchor="middle", bold=True)
        if sign.icon:
            self.icon(sign.icon, right - size / 2, y, size)

    def name(self, text: str, box: Rect, size: float = 11, ink: str = INK, *, bold: bool = True) -> None:
        """On one line, or smaller on two, or cut short."""
        x, y, w, h = box
        lines: tuple[str, ...] = (text,)
        if text_width(text, size * 0.82, bold) > w and h >= 17 and " " in text:
            size = min(size, h / 2)
            first, *rest = wrap(text, size, w, bold)
            lines = (first, " ".join(rest)) if rest else (first,)
        for index, line in enumerate(lines):
            baseline = y + h / 2 + size * (0.35 + index - (len(lines) - 1) / 2)
            self.canvas.text(_clipped(line, 7, w), x, baseline, size, ink, bold=bold, room=w)

    def tile(self, box: Rect, fill: str = PAPER) -> None:
        self.canvas.rect(box, fill, EDGE)

    def band(self, box: Rect, height: float, colour: str) -> None:
        """The coloured top of a tile."""
        x, y, w, _ = box
        self.canvas.rect((x, y, w, height), colour)
        self.canvas.rect((x, y + height / 2, w, height / 2), colour, radius=0)

    def emblem(self, name: str, x: float, y: float, size: float) -> None:
        """An icon that shows on any colour."""
        self.canvas.circle(x, y, size * 0.6, PAPER)
        self.icon(name, x, y, size * 0.92)

    def gap(self, box: Rect) -> None:
        self.canvas.rect(box, "none", "line", dashed=True)

    def space(self, wanted: str, worker: str, x: float, y: float, size: float = 26) -> None:
        """A hollow with a small picture of whom it takes, or a worker standing on a solid base."""
        box = (x - size / 2, y - size / 2, size, size)
        if worker:
            self.canvas.rect(box, "#e2b04a", WOOD, width=2, radius=4)
            self.icon(worker, x, y - 0.5, size * 0.92)
        else:
            self.canvas.rect(box, WELL, EDGE, radius=size / 2, dashed=True)
            self.icon(wanted, x, y - 0.5, size * 0.68)
