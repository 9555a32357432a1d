"""The editor's picture: a palette, one kingdom, and the Legends."""

from __future__ import annotations

from math import ceil

from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing.canvas import MARGIN, WIDTH, Box, Canvas
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.ethyria.board.legends import BIT
from ethyria_nb.ethyria.drawing.art import ICONS, PAPER
from ethyria_nb.ethyria.drawing.faces import any_card, legend_face
from ethyria_nb.ethyria.drawing.grids import Layout, pointing_at, square_label
from ethyria_nb.ethyria.editor.draft import NO_GEMS, Draft
from ethyria_nb.ethyria.solo.tokens import GEMS

_LEFT_WIDTH = 400
_RIGHT_WIDTH = WIDTH - 2 * MARGIN - _LEFT_WIDTH - 8
_BRUSHES_ACROSS = 6
_LEGEND_HEIGHT = 54
_LEGEND_PITCH = _LEGEND_HEIGHT + 15


def draw_draft(canvas: Canvas, draft: Draft, player: int, brush: str) -> None:
    canvas.icons |= ICONS
    canvas.pressable = True
    palette_height = _draw_palette(canvas, draft, brush)
    _draw_kingdom(canvas, draft, player, top=palette_height + 8)
    _draw_legends(canvas, draft, player)


def _draw_palette(canvas: Canvas, draft: Draft, chosen: str) -> float:
    """The brushes, and the discard pile in the last place. Returns the palette's height."""
    rows = ceil((len(draft.brushes) + 1) / _BRUSHES_ACROSS)
    height = 14 + 62 * rows
    canvas.panel((0, 0, _LEFT_WIDTH, height))
    for place, brush in enumerate(draft.brushes):
        row, column = divmod(place, _BRUSHES_ACROSS)
        _draw_brush(canvas, Box(7 + column * 65, 9 + row * 62, 60, 57), brush, chosen=brush == chosen)
    if draft.components.has_discard_pile:
        _draw_discard(canvas, Box(_LEFT_WIDTH - 68, height - 67, 60, 57), draft.discard)
    return height


def _brush_title(brush: str, say: Voice) -> str:
    if brush == UNKNOWN:
        return say("editor.face-down")
    if brush == NO_GEMS:
        return say("editor.no-gems")
    return capital(say.word(brush))


def _draw_brush(canvas: Canvas, box: Box, brush: str, *, chosen: bool) -> None:
    title = _brush_title(brush, canvas.say)
    if chosen:
        canvas.rect(box.inset(-2), "none", "legal", radius=9, width=3)
    with canvas.spot(f"brush:{brush}", box, title, tip=canvas.say("editor.brush", what=title), chosen=chosen):
        if brush == NO_GEMS:
            canvas.rect(box, "table", "line", radius=7)
            canvas.paragraph(title, box.x + 5, box.y + 26, box.w - 10, 11)
        elif brush in GEMS:
            canvas.rect(box, "table", "line", radius=7)
            canvas.icon(brush, *box.centre, 40)
        else:
            any_card(canvas, box, brush)


def _draw_discard(canvas: Canvas, box: Box, card: str) -> None:
    title = canvas.say("label.discard")
    middle, _ = box.centre
    with canvas.spot("discard", box, title, tip=canvas.say("editor.discard"), face=card):
        any_card(canvas, box, card, name=title)
        if not card:
            canvas.text(title, middle, box.y + 33, 11, "muted", anchor="middle")


def _draw_kingdom(canvas: Canvas, draft: Draft, player: int, top: float) -> None:
    grid = draft.kingdoms[player - 1]
    card_height = 94 if grid.shape.height == 4 else 64
    layout = Layout(grid.shape, 6, 9, 88, card_height)
    canvas.panel((0, top, _LEFT_WIDTH, layout.bottom + 4))
    layout.draw_rulers(canvas)
    for square, cell in enumerate(grid.cells):
        box = layout.box(square)
        label = square_label(grid, square, canvas.say)
        pointing = pointing_at(grid, square, "", canvas.say)
        with canvas.spot(grid.shape.names[square], box, label, face=cell, **pointing):
            any_card(canvas, box, cell)
            for place, gem in enumerate(draft.gems_on(square)):
                x = box.x + 17 + 27 * place
                canvas.circle(x, box.y + 42, 13, PAPER)
                canvas.icon(gem, x, box.y + 42, 23)


def _draw_legends(canvas: Canvas, draft: Draft, player: int) -> None:
    legends = draft.components.legends
    if len(legends) > 8:
        columns = 2
        width = _RIGHT_WIDTH
    else:
        columns = 1
        width = 320
    canvas.panel((_LEFT_WIDTH + 8, 0, width, 11 + _LEGEND_PITCH * ceil(len(legends) / columns)))
    pitch = (width - 9) / columns
    for place, legend in enumerate(legends):
        row, column = divmod(place, columns)
        box = Box(7 + column * pitch, 9 + row * _LEGEND_PITCH, pitch - 5, _LEGEND_HEIGHT)
        _draw_legend(canvas, box, draft, player, legend)


def _draw_legend(canvas: Canvas, box: Box, draft: Draft, player: int, legend: str) -> None:
    say = canvas.say
    dealt = draft.components.deals_legends
    notes = _legend_notes(draft, player, legend, say)
    title = "; ".join([say("label.legend", legend=legend), *notes])
    how = say("editor.deal-legend" if dealt else "editor.hold-legend")
    with canvas.spot(legend, box, title, tip=f"{title}. {how}"):
        legend_face(canvas, box, legend, points=dealt, held=legend in draft.claimed[player - 1])
    canvas.text(" · ".join(notes), box.x + 4, box.y + box.h + 11, 11, "good", bold=True, room=box.w)


def _legend_notes(draft: Draft, player: int, legend: str, say: Voice) -> list[str]:
    notes = []
    if draft.kingdoms[player - 1].met & BIT[legend]:
        notes.append(say("editor.met"))
    for holder, held in enumerate(draft.claimed, 1):
        if legend in held:
            notes.append(say("editor.holder", player=holder))
    if legend in draft.row:
        notes.append(say("editor.in-row"))
    return notes
