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

LEFT_WIDTH = 594
SIDE_X = 602
SIDE_WIDTH = 258
PILES_HEIGHT = 146

_LEGEND_HEIGHT = 45
_LEGEND_PITCH = _LEGEND_HEIGHT + 5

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
    box = Box(9 + _COLUMNS[pile.name] * 82, 26, 76, 96)
    middle, _ = box.centre
    title = say(f"label.{pile.name}")
    canvas.text(title, middle, 18, 12, "muted", anchor="middle", bold=True, room=78)
    label = f"{title}: {say.word(pile.top)}" if pile.top in INDEX else title
    with canvas.spot(pile.name, box, label, face=pile.top or EMPTY, came_from=came_from, tip=pile.tip, **pile.click):
        any_card(canvas, box, pile.top, hints)
    if pile.size is not None:
        canvas.text(say("label.cards", count=pile.size), middle, 138, 11, "muted", anchor="middle")


def draw_legend_row(
    canvas: Canvas, legends: Sequence[str], heading: str, *, points: bool, held: Collection[str] = ()
) -> None:
    """The Legends, one under another. A click on one claims it."""
    say = canvas.say
    canvas.panel((SIDE_X, PILES_HEIGHT + 8, SIDE_WIDTH, 32 + max(len(legends), 1) * _LEGEND_PITCH))
    canvas.text(say("label.legends"), 10, 19, 12, "muted", bold=True)
    canvas.text(heading, SIDE_WIDTH - 10, 19, 11, "muted", anchor="end")
    for place, legend in enumerate(legends):
        box = Box(8, 28 + place * _LEGEND_PITCH, SIDE_WIDTH - 16, _LEGEND_HEIGHT)
        if legend == UNKNOWN:
            legend_face(canvas, box, legend, points=points)
            continue
        label = say("label.legend-held" if legend in held else "label.legend", legend=legend)
        with canvas.spot(legend, box, capital(label), move=f"claim {legend}"):
            legend_face(canvas, box, legend, points=points, held=legend in held)
