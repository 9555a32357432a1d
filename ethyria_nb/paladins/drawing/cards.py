"""Painting a card from its face."""

from __future__ import annotations

from typing import NamedTuple

from ethyria_nb.core.drawing.canvas import Box, Rect
from ethyria_nb.core.drawing.svg import text_width
from ethyria_nb.paladins.drawing import art
from ethyria_nb.paladins.drawing.pen import SMALL, Pen, stamped
from ethyria_nb.paladins.drawing.scene import cells
from ethyria_nb.paladins.drawing.signs import Signs

BAND = 18
_TALL_BAND = 30
_TALL_CARD = 88
_EMBLEM = 17


class Line(NamedTuple):
    signs: Signs
    lead: str = ""
    """The icon of the way in which the card is used."""


class Face(NamedTuple):
    title: str
    colour: str
    emblem: str
    lines: tuple[Line, ...]
    """The last is what still matters once a player holds the card."""


def head(pen: Pen, face: Face, box: Rect, *, stacked: bool = False) -> Box:
    """A card with its title. Returns the room under that.

    The emblem gives way to a long title, unless it is `stacked` over it.
    """
    x, y, w, h = box
    needed = text_width(face.title, SMALL, bold=True)
    title = Box(x + 4, y + 1, w - 6, BAND - 2)
    band = BAND
    if stacked or (needed > title.w and " " in face.title and h >= _TALL_CARD):
        band = _TALL_BAND
        title = title._replace(h=band - 2)
    pen.tile(box)
    pen.band(box, band, face.colour)
    if stacked:
        pen.emblem(face.emblem, x + 11, y + 9.5, 13)
        title = title._replace(y=y + 16, h=13)
    elif face.emblem and needed <= title.w - _EMBLEM:
        pen.emblem(face.emblem, x + 11, y + BAND / 2, 13)
        title = title._replace(x=title.x + _EMBLEM, w=title.w - _EMBLEM)
    pen.name(face.title, title, SMALL, "#fff")
    return Box(x + 2, y + band + 1, w - 4, h - band - 3)


@stamped
def paint(pen: Pen, face: Face, box: Rect, most: float = 20, *, stacked: bool = False) -> None:
    """`most` is the size of its largest icons."""
    rooms = cells(head(pen, face, box, stacked=stacked), 1, len(face.lines), 0)
    for index, (line, room) in enumerate(zip(face.lines, rooms, strict=True)):
        x, y, w, h = room
        if 0 < index == len(face.lines) - 1:
            pen.canvas.rect(room, art.WELL, radius=4)
        indent = 0
        if line.lead:
            indent = 16
            pen.canvas.icon(line.lead, x + 7, y + h / 2, 13)
            pen.canvas.rect((x + 14.5, y + 3, 0.8, h - 6), art.EDGE, radius=0)
        pen.signs(line.signs, (x + indent, y, w - indent, h), most)


@stamped
def back(pen: Pen, box: Rect, colour: str, emblem: str, caption: str = "") -> None:
    area = Box(*box)
    pen.canvas.rect(area, colour, art.EDGE)
    pen.canvas.rect(area.inset(4), "none", "#ffffff66", radius=4)
    x, y = area.centre
    pen.emblem(emblem, x, y - 7 if caption else y, min(22, area.h / 2.6))
    if caption:
        pen.canvas.text(caption, x, y + 19, SMALL, "#fff", anchor="middle", bold=True)
