"""Fitting signs and names into a box, however long an owner's tables make them. No text is too small to read."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from itertools import pairwise
from math import ceil
from typing import Concatenate, ParamSpec

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.canvas import Box, Canvas, Rect
from ethyria_nb.core.drawing.svg import text_width, wrap
from ethyria_nb.paladins.drawing.art import EDGE, ICONS, INK, PAPER, WELL, WOOD
from ethyria_nb.paladins.drawing.signs import OR, STAR, THEN, Sign, Signs

SMALL = 11
"""The size of the smallest text."""
_SMALLEST_ICON = 12
_LINE = 12

P = ParamSpec("P")


def _text_size(icon_size: float) -> float:
    return max(SMALL, round(icon_size * 0.68))


def _width(sign: Sign, size: float) -> float:
    """A number keeps its distance from the icon before it, so that it reads with its own."""
    text = text_width(sign.text, _text_size(size), True)
    if not sign.icon:
        return text + 1
    if sign.text:
        return text + size + 1
    return size


def signs_width(signs: Signs, size: float) -> float:
    return sum(_width(sign, size) for sign in signs)


def _breaks(signs: Signs, count: int) -> list[tuple[Signs, ...]]:
    """The ways to make so many lines, best first: between a reward's options, before the arrow, or evenly."""
    per_line = ceil(len(signs) / count)
    ways = [
        [index + 1 for index, sign in enumerate(signs) if sign == OR],
        [index for index, sign in enumerate(signs) if sign == THEN and index],
        list(range(per_line, len(signs), per_line)),
    ]
    return [
        tuple(signs[start:end] for start, end in pairwise([0, *cuts, len(signs)]) if start < end)
        for cuts in ways
        if len(cuts) == count - 1
    ]


def _largest_size(lines: tuple[Signs, ...], w: float, h: float, most: float) -> int:
    """Of the icons, or 0 if the lines do not fit at all."""
    for size in range(int(min(most, h / len(lines))), _SMALLEST_ICON - 1, -1):
        if all(signs_width(line, size) <= w for line in lines):
            return size
    return 0


@lru_cache(maxsize=4096)
def _fit(signs: Signs, w: float, h: float, most: float) -> tuple[float, tuple[Signs, ...]]:
    """The icons' size and the lines. What does not fit is left to the tip."""
    ways = []
    for count in (1, 2, 3):
        sized = ((_largest_size(lines, w, h, most), lines) for lines in _breaks(signs, count))
        ways += [way for way in sized if way[0]][:1]
    if ways:
        return max(ways, key=lambda way: way[0] - 3 * len(way[1]))
    stars = (Sign(STAR),) if any(STAR in sign.text for sign in signs) else ()
    if len(signs) <= 2 + len(stars):
        return _SMALLEST_ICON, (signs,)
    kept = signs[: -2 - len(stars)]
    return _fit((*kept, Sign("…"), *stars), w, h, most)


def clipped(text: str, size: float, room: float, bold: bool = True) -> str:
    """Cut short if need be. The mark of a stand-in stays."""
    tail = STAR if text.endswith(STAR) else ""
    while len(text) > 3 and text_width(text, size, bold) > room:
        text = f"{text.removesuffix(tail).removesuffix('…')[:-1]}…{tail}"
    return text


def stamped(draw: Callable[Concatenate[Pen, P], None]) -> Callable[Concatenate[Pen, P], None]:
    """For a drawing that has no spots and depends on its arguments alone. Its markup is made once, and kept."""

    @lru_cache(maxsize=2048)
    def stamp(*args: Hashable, **options: Hashable) -> tuple[str, dict[str, str]]:
        scrap = Canvas(Voice(), "")
        scrap.panel((0, 0, 0, 0), framed=False)
        draw(Pen(scrap), *args, **options)  # type: ignore[arg-type]
        return "".join(scrap.panels[0].parts), scrap._used_icons

    @wraps(draw)
    def press(pen: Pen, /, *args: P.args, **options: P.kwargs) -> None:
        markup, icons = stamp(*args, **options)  # type: ignore[arg-type]
        pen.canvas.add(markup)
        pen.canvas._used_icons |= icons

    return press


class Pen:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        canvas.icons |= ICONS

    @stamped
    def signs(self, signs: Signs, box: Rect, most: float = 18, *, left: bool = False, ink: str = INK) -> None:
        if not signs:
            return
        area = Box(*box)
        size, lines = _fit(signs, area.w, area.h, most)
        for index, line in enumerate(lines):
            x = area.x if left else area.centre[0] - signs_width(line, size) / 2
            y = area.centre[1] + size * (index - (len(lines) - 1) / 2)
            for sign in line:
                x += _width(sign, size)
                self._sign(sign, x, y, size, ink)

    def _sign(self, sign: Sign, right: float, y: float, size: float, ink: str) -> None:
        text_size = _text_size(size)
        baseline = y + text_size * 0.36
        if sign.text and sign.icon:
            self.canvas.text(sign.text, right - size, baseline, text_size, ink, anchor="end", bold=True)
        elif sign.text:
            middle = right - _width(sign, size) / 2
            self.canvas.text(sign.text, middle, baseline, text_size, ink, anchor="middle", bold=True)
        if sign.icon:
            self.canvas.icon(sign.icon, right - size / 2, y, size)

    @stamped
    def name(self, text: str, box: Rect, size: float = SMALL, ink: str = INK, *, bold: bool = True) -> None:
        """On as many lines as the box holds, and then cut short."""
        x, y, w, h = box
        most = max(1, int(h // _LINE))
        lines = list(wrap(text, size, w, bold))
        if len(lines) > most:
            lines[most - 1 :] = [" ".join(lines[most - 1 :])]
        for index, line in enumerate(lines):
            baseline = y + h / 2 + size * 0.35 + (size + 1) * (index - (len(lines) - 1) / 2)
            self.canvas.text(clipped(line, size, w, bold), x, baseline, size, ink, bold=bold)

    @stamped
    def tile(self, box: Rect, fill: str = PAPER) -> None:
        self.canvas.rect(box, fill, EDGE)

    def band(self, box: Rect, height: float, colour: str) -> None:
        """The coloured top of a tile."""
        x, y, w, _ = box
        outline = f"M{x:.4g} {y + height:.4g}v{6 - height:g}q0-6 6-6h{w - 12:.4g}q6 0 6 6v{height - 6:g}z"
        self.canvas.add(f'<path d="{outline}" fill="{colour}"/>')

    @stamped
    def emblem(self, name: str, x: float, y: float, size: float) -> None:
        """An icon that shows on any colour."""
        self.canvas.circle(x, y, size * 0.6, PAPER)
        self.canvas.icon(name, x, y, size * 0.92)

    def gap(self, box: Rect) -> None:
        self.canvas.rect(box, "none", "line", dashed=True)

    @stamped
    def space(self, wanted: str, worker: str, x: float, y: float, size: float = 24) -> None:
        """A hollow with a small picture of whom it takes, or a worker standing on a solid base."""
        if worker:
            self.canvas.rect((x - size / 2, y - size / 2, size, size), "#e2b04a", WOOD, width=2, radius=4)
            self.canvas.icon(worker, x, y - 0.5, size * 0.92)
        else:
            self.canvas.circle(x, y, size / 2, WELL, EDGE)
            self.canvas.icon(wanted, x, y - 0.5, size * 0.7)
