"""One card, and one Legend."""

from __future__ import annotations

from collections.abc import Sequence

from ethyria_nb.core.base.words import capital, numeral
from ethyria_nb.core.drawing.canvas import Box, Canvas
from ethyria_nb.core.drawing.svg import wrap
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.ethyria.board.cards import DRAGON, EMPTY, KINDS, VALUES
from ethyria_nb.ethyria.board.legends import LEGENDS
from ethyria_nb.ethyria.drawing.art import COLOUR

Hints = Sequence[tuple[str, str]]
"""What a card's foot shows: pairs of an icon, which may be empty, and a short text."""

DARK = "#2b2620"
PAPER = "#fffaf0"


def scoring_hints(card: str) -> Hints:
    """For a tribe, what each terrain gives it. For a terrain, what it gives each tribe."""
    liking = VALUES["terrain"]
    if card == DRAGON:
        return [("", "±" + " / ".join(map(str, VALUES["dragon"]["points"])))]
    points = liking.get(card) or {tribe: likes[card] for tribe, likes in liking.items() if card in likes}
    return [(kind, numeral(value, signed=True)) for kind, value in points.items()]


def _foot(canvas: Canvas, box: Box, hints: Hints) -> None:
    if hints[0][0] == "":
        canvas.text(
            hints[0][1], box.centre[0], box.y + box.h * 0.74, box.h * 0.68, DARK, anchor="middle", room=box.w - 4
        )
        return
    step = min(box.w / len(hints), box.h * 2.2)
    for n, (icon, text) in enumerate(hints):
        x = box.centre[0] + (n - (len(hints) - 1) / 2) * step
        size = min(box.h - 3, step * 0.48)
        canvas.icon(icon, x - size / 2, box.centre[1], size)
        label = text.lstrip("+") if step < 24 else text
        canvas.text(label, x + 1, box.centre[1] + 3.6, 10, DARK, bold=True, room=step * 0.5)


def card_face(canvas: Canvas, box: Box, card: str, hints: Hints = (), name: str = "") -> None:
    """A face-up card: its emblem, its name and its hints."""
    x, y, w, h = box
    foot = (16 if h > 80 else 13) if hints else 0
    band = 16 if h > 80 else 13
    art = h - foot - band
    canvas.rect(box, COLOUR[card], "#0003", radius=7)
    canvas.icon(f"{card}-bare", x + w / 2, y + art / 2 + 1, min(w - 12, art - 4))
    canvas.rect((x + 2, y + art, w - 4, band + foot - 2), PAPER, radius=5)
    title = name or capital(canvas.say.word(card))
    canvas.text(
        title,
        x + w / 2,
        y + art + band * 0.76 - (0 if foot else 1),
        band * 0.76,
        DARK,
        anchor="middle",
        bold=True,
        room=w - 8,
    )
    if hints:
        _foot(canvas, Box(x + 2, y + h - foot - 2, w - 4, foot), hints)


def any_card(canvas: Canvas, box: Box, cell: str, hints: Hints = (), name: str = "") -> None:
    """A card in the grid notation. A small letter is only ever drawn for the referee."""
    if cell and cell in KINDS:
        card_face(canvas, box, cell, hints, name)
    elif cell in ("", EMPTY):
        canvas.rect(box, "table", "muted", radius=7, dashed=True)
    else:
        canvas.rect(box, COLOUR["back"], "#0003", radius=7)
        canvas.rect(box.inset(4), "none", "#56657f", radius=4)
        size = min(box.w, box.h) * 0.56
        canvas.icon("back-bare" if cell == UNKNOWN else cell.upper(), *box.centre, size)


def _pattern(canvas: Canvas, legend: str, x: float, y: float) -> None:
    """The cards of a Legend's pattern, centred on the point."""
    _, pattern, cards = LEGENDS[legend]
    if pattern == "present":
        for n, card in enumerate(cards):
            canvas.icon(card, x - 9 + n % 2 * 18, y - 9 + n // 2 * 18, 17)
        return
    row, size = (cards, 22) if pattern == "pair" else (cards[1] + cards, 17)
    for n, card in enumerate(row):
        canvas.icon(card, x + (n - (len(row) - 1) / 2) * (size + 1), y, size)


def legend_face(canvas: Canvas, box: Box, legend: str, *, points: bool, held: bool = False) -> None:
    x, y, w, h = box
    if legend == UNKNOWN:
        any_card(canvas, box, UNKNOWN)
        return
    canvas.rect(box, "table", "good" if held else "line", radius=7)
    _pattern(canvas, legend, x + 31, y + h / 2)
    room = w - 66 - (24 if points or held else 4)
    when = capital(canvas.say.word(legend, "when"))
    top = y + h / 2 + 4.5 - 6 * len(wrap(when, 10, w - 67))
    canvas.text(capital(canvas.say.word(legend)), x + 63, top, 12, bold=True, room=room)
    canvas.paragraph(when, x + 63, top + 12.5, w - 67, 10, "muted")
    if held:
        canvas.icon("tick", x + w - 13, y + 12, 17)
    elif points:
        canvas.circle(x + w - 13, y + 12, 9, "#e8bd5e")
        canvas.text(LEGENDS[legend].points, x + w - 13, y + 16.3, 12, DARK, anchor="middle", bold=True)
