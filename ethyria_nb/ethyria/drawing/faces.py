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
    """A face-up card: its emblem, then a band with its name, then a foot with its hints."""
    x, y, width, height = box
    band = 16 if height > 80 else 13
    foot = band if hints else 0
    art = height - foot - band
    canvas.rect(box, COLOUR[card], "#0003", radius=7)
    canvas.icon(f"{card}-bare", x + width / 2, y + art / 2 + 1, min(width - 12, art - 4))
    canvas.rect((x + 2, y + art, width - 4, band + foot - 2), PAPER, radius=5)

    title = name or capital(canvas.say.word(card))
    size = band * 0.76
    baseline = y + art + size
    if not hints:
        baseline -= 1
    canvas.text(title, x + width / 2, baseline, size, DARK, anchor="middle", bold=True, room=width - 8)
    if hints:
        _draw_hints(canvas, Box(x + 2, y + height - foot - 2, width - 4, foot), hints)


def _draw_hints(canvas: Canvas, box: Box, hints: Hints) -> None:
    middle_x, middle_y = box.centre
    if not hints[0].icon:
        canvas.text(hints[0].text, middle_x, box.y + box.h * 0.74, box.h * 0.68, DARK, anchor="middle", room=box.w - 4)
        return
    pitch = min(box.w / len(hints), box.h * 2.2)
    size = min(box.h - 3, pitch * 0.48)
    for place, hint in enumerate(hints):
        x = middle_x + from_middle(place, len(hints)) * pitch
        canvas.icon(hint.icon, x - size / 2, middle_y, size)
        text = hint.text.lstrip("+") if pitch < 24 else hint.text
        canvas.text(text, x + 1, middle_y + 3.6, 10, DARK, bold=True, room=pitch * 0.5)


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
    _draw_pattern(canvas, legend, x + 31, y + height / 2)

    corner = 24 if points or held else 4
    condition = capital(canvas.say.word(legend, "when"))
    lines = len(wrap(condition, 10, width - 67))
    top = y + height / 2 + 4.5 - 6 * lines
    canvas.text(capital(canvas.say.word(legend)), x + 63, top, 12, bold=True, room=width - 66 - corner)
    canvas.paragraph(condition, x + 63, top + 12.5, width - 67, 10, "muted")

    if held:
        canvas.icon("tick", x + width - 13, y + 12, 17)
    elif points:
        canvas.circle(x + width - 13, y + 12, 9, "#e8bd5e")
        canvas.text(LEGENDS[legend].points, x + width - 13, y + 16.3, 12, DARK, anchor="middle", bold=True)


def _draw_pattern(canvas: Canvas, legend: str, x: float, y: float) -> None:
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
