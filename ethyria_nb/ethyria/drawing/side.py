"""The right side of the table: the piles, and the row of Legends under them."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import Box, Canvas
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.ethyria.board.cards import EMPTY, INDEX
from ethyria_nb.ethyria.drawing.faces import Hints, any_card, legend_face
from ethyria_nb.ethyria.drawing.spots import Click

GUTTER = 8
LEFT_WIDTH = 360
SIDE_WIDTH = 260
PILES_HEIGHT = 136

_LEGEND_HEIGHT = 44
_LEGEND_PITCH = _LEGEND_HEIGHT + 3

PileName = Literal["deck", "drawn", "discard"]
_COLUMNS: dict[PileName, int] = {"deck": 0, "drawn": 1, "discard": 2}


class Pile(NamedTuple):
    name: PileName
    top: str
    """The card that shows, or an empty text."""
    size: int | None
    click: Click
    tip: str = ""


def draw_pile(canvas: Canvas, pile: Pile, hints: Hints, came_from: str) -> None:
    say = canvas.say
    box = Box(9 + _COLUMNS[pile.name] * 82, 23, 78, 92)
    middle, _ = box.centre
    title = say(f"label.{pile.name}")
    canvas.text(title, middle, 16, 11, "muted", anchor="middle", bold=True)
    label = f"{title}: {say.word(pile.top)}" if pile.top in INDEX else title
    with canvas.spot(pile.name, box, label, face=pile.top or EMPTY, came_from=came_from, tip=pile.tip, **pile.click):
        any_card(canvas, box, pile.top, hints)
    if pile.size is not None:
        canvas.text(say("label.cards", count=pile.size), middle, 129, 11, "muted", anchor="middle")


def draw_legend_row(
    canvas: Canvas, x: float, legends: Sequence[str], heading: str, *, points: bool, held: Collection[str] = ()
) -> None:
    """The Legends, one under another. A click on one claims it."""
    say = canvas.say
    canvas.panel((x, PILES_HEIGHT + GUTTER, SIDE_WIDTH, 28 + max(len(legends), 1) * _LEGEND_PITCH))
    canvas.text(say("label.legends"), 10, 17, 12, "muted", bold=True)
    canvas.text(heading, SIDE_WIDTH - 10, 17, 11, "muted", anchor="end")
    for place, legend in enumerate(legends):
        box = Box(5, 25 + place * _LEGEND_PITCH, SIDE_WIDTH - 10, _LEGEND_HEIGHT)
        if legend == UNKNOWN:
            legend_face(canvas, box, legend, points=points)
            continue
        label = say("label.legend-held" if legend in held else "label.legend", legend=legend)
        with canvas.spot(legend, box, capital(label), move=f"claim {legend}"):
            legend_face(canvas, box, legend, points=points, held=legend in held)
