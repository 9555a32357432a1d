"""The face of one card, and of one Legend."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ethyria_nb.core.base.words import Voice, capital, numeral
from ethyria_nb.core.drawing.canvas import Box, Canvas
from ethyria_nb.core.drawing.svg import wrap
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.ethyria.board.cards import DRAGON, EMPTY, INDEX, PORTAL
from ethyria_nb.ethyria.board.legends import LEGENDS
from ethyria_nb.ethyria.board.scoring import DRAGON_POINTS, LIKING
from ethyria_nb.ethyria.drawing.art import COLOUR, DARK, PAPER

SMALL = 11
"""The size of the smallest text on the table."""
_LINE = 13
_HINT_WIDTH = 25
_NARROWEST_WITH_NAME = 54


class Hint(NamedTuple):
    """A reminder at the foot of a card: a short text, after an icon if it has one."""

    text: str
    icon: str = ""


Hints = Sequence[Hint]


def scoring_hints(card: str, say: Voice) -> Hints:
    """For a tribe, what each terrain gives it. For a terrain, what it gives each tribe."""
    if card == PORTAL:
        return [Hint(say("hint.portal"))]
    if card == DRAGON:
        return [Hint("±" + " / ".join(map(str, DRAGON_POINTS)))]
    points = LIKING.get(card)
    if points is None:
        points = {tribe: liking[card] for tribe, liking in LIKING.items() if card in liking}
    return [Hint(numeral(value, signed=True), icon=kind) for kind, value in points.items()]


def from_middle(place: int, count: int) -> float:
    """How many places one of a row of things lies to the right of the row's middle."""
    return place - (count - 1) / 2


def any_card(canvas: Canvas, box: Box, cell: str, hints: Hints = (), name: str = "") -> None:
    """A card in the grid notation. A small letter is only ever drawn for the referee."""
    if cell in INDEX:
        card_face(canvas, box, cell, hints, name)
    elif cell in ("", EMPTY):
        canvas.rect(box, "table", "muted", radius=7, dashed=True)
    else:
        canvas.rect(box, COLOUR["back"], "#0003", radius=7)
        canvas.rect(box.inset(4), "none", "#56657f", radius=4)
        emblem = "back-bare" if cell == UNKNOWN else cell.upper()
        canvas.icon(emblem, *box.centre, min(box.w, box.h) * 0.56)


def card_face(canvas: Canvas, box: Box, card: str, hints: Hints = (), name: str = "") -> None:
    """A face-up card: its emblem, then its name, then its hints. A small card has only the emblem."""
    x, y, width, height = box
    canvas.rect(box, COLOUR[card], "#0003", radius=7)
    if width < _NARROWEST_WITH_NAME:
        canvas.icon(f"{card}-bare", *box.centre, min(width, height) - 4)
        return
    rows = _rows_of(hints, width - 4)
    foot = _LINE * (1 + len(rows)) + 3
    art = height - foot
    canvas.icon(f"{card}-bare", x + width / 2, y + art / 2 + 1, min(width - 12, art - 4))
    canvas.rect((x + 2, y + art, width - 4, foot - 2), PAPER, radius=5)
    title = name or capital(canvas.say.word(card))
    canvas.text(title, x + width / 2, y + art + 11, SMALL, DARK, anchor="middle", bold=True, room=width - 2)
    for number, row in enumerate(rows, 1):
        _draw_hints(canvas, row, x + width / 2, y + art + 11 + number * _LINE, width - 2)


def _rows_of(hints: Hints, width: float) -> list[Hints]:
    """Hints that do not fit one row are shared evenly between two."""
    if not hints:
        return []
    if len(hints) * _HINT_WIDTH <= width:
        return [hints]
    half = (len(hints) + 1) // 2
    return [hints[:half], hints[half:]]


def _draw_hints(canvas: Canvas, hints: Hints, middle: float, baseline: float, room: float) -> None:
    if not hints[0].icon:
        canvas.text(hints[0].text, middle, baseline, SMALL, DARK, anchor="middle", room=room)
        return
    pitch = min(room / len(hints), _HINT_WIDTH + 5)
    for place, hint in enumerate(hints):
        x = middle + from_middle(place, len(hints)) * pitch
        canvas.icon(hint.icon, x - 7, baseline - 4, 11)
        canvas.text(hint.text, x - 1, baseline, SMALL, DARK, bold=True)


def padlock(canvas: Canvas, box: Box) -> None:
    """The mark of a card that cannot be replaced."""
    canvas.icon("lock", box.x + box.w - 10, box.y + 10, 14)


def legend_face(canvas: Canvas, box: Box, legend: str, *, points: bool, held: bool = False) -> None:
    """A Legend's pattern, name and condition. Its corner has a tick if it is held, or else its points."""
    if legend == UNKNOWN:
        any_card(canvas, box, UNKNOWN)
        return
    x, y, width, height = box
    canvas.rect(box, "table", "good" if held else "line", radius=7)
    draw_pattern(canvas, legend, x + 29, y + height / 2)

    corner = 24 if points or held else 4
    condition = capital(canvas.say.word(legend, "when"))
    lines = len(wrap(condition, SMALL, width - 61))
    top = y + height / 2 + 4.5 - 6.6 * lines
    canvas.text(capital(canvas.say.word(legend)), x + 59, top, 12, bold=True, room=width - 60 - corner)
    canvas.paragraph(condition, x + 59, top + 12.5, width - 61, SMALL, "muted")

    if held:
        canvas.icon("tick", x + width - 13, y + 12, 17)
    elif points:
        canvas.circle(x + width - 13, y + 12, 9, "#e8bd5e")
        canvas.text(LEGENDS[legend].points, x + width - 13, y + 16.3, 12, DARK, anchor="middle", bold=True)


def draw_pattern(canvas: Canvas, legend: str, x: float, y: float) -> None:
    """The cards of a Legend's pattern, centred on the point."""
    cards = LEGENDS[legend].cards
    match LEGENDS[legend].pattern:
        case "pair":
            _draw_row(canvas, cards, x, y, 22)
        case "crowd":
            _draw_row(canvas, cards[1] + cards, x, y, 17)
        case "present":
            _draw_row(canvas, cards[:2], x, y - 9, 17)
            _draw_row(canvas, cards[2:], x, y + 9, 17)


def _draw_row(canvas: Canvas, cards: str, x: float, y: float, size: int) -> None:
    for place, card in enumerate(cards):
        canvas.icon(card, x + from_middle(place, len(cards)) * (size + 1), y, size)
