"""The editor's picture: a palette, one kingdom, and the Legends."""

from __future__ import annotations

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import MARGIN, WIDTH, Box, Canvas
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.ethyria.board.cards import KINDS
from ethyria_nb.ethyria.board.legends import BIT
from ethyria_nb.ethyria.drawing.art import ICONS
from ethyria_nb.ethyria.drawing.faces import PAPER, any_card, legend_face
from ethyria_nb.ethyria.drawing.grids import Layout, label, pointing
from ethyria_nb.ethyria.editor.draft import NO_GEMS, Draft

_LEFT = 400
_RIGHT = WIDTH - 2 * MARGIN - _LEFT - 8
_SWATCH = 65
_LEGEND = 54
_PITCH = _LEGEND + 15


def _palette(canvas: Canvas, draft: Draft, brush: str) -> float:
    """Returns its height."""
    say, height = canvas.say, 14 + 62 * -(-(len(draft.brushes) + 1) // 6)
    canvas.panel((0, 0, _LEFT, height))
    boxes = (Box(7 + n % 6 * _SWATCH, 9 + n // 6 * 62, _SWATCH - 5, 57) for n in range(99))
    for name, box in zip(draft.brushes, boxes, strict=False):
        title = say(f"editor.{'face-down' if name == UNKNOWN else name}") if name in (UNKNOWN, NO_GEMS) else ""
        title = title or capital(say.word(name))
        if name == brush:
            canvas.rect(box.inset(-2), "none", "legal", radius=9, width=3)
        with canvas.spot(f"brush:{name}", box, title, tip=say("editor.brush", what=title), chosen=name == brush):
            if name in KINDS + UNKNOWN:
                any_card(canvas, box, name)
                continue
            canvas.rect(box, "table", "line", radius=7)
            if name == NO_GEMS:
                canvas.paragraph(title, box.x + 5, box.y + 26, box.w - 10, 11)
            else:
                canvas.icon(name, *box.centre, 40)
    if draft.rules.discard_key == "discard":
        box = Box(_LEFT - 8 - _SWATCH + 5, height - 67, _SWATCH - 5, 57)
        with canvas.spot("discard", box, say("label.discard"), tip=say("editor.discard"), face=draft.discard):
            any_card(canvas, box, draft.discard, name=say("label.discard"))
            if not draft.discard:
                canvas.text(say("label.discard"), box.centre[0], box.y + 33, 11, "muted", anchor="middle")
    return height


def _kingdom(canvas: Canvas, draft: Draft, player: int, top: float) -> None:
    grid, gems = draft.kingdoms[player - 1], dict(draft.gems)
    layout = Layout(grid.shape, 6, 9, 88, 94 if grid.shape.height == 4 else 64)
    canvas.panel((0, top, _LEFT, layout.bottom + 4))
    layout.draw_rulers(canvas)
    for square, cell in enumerate(grid.cells):
        box, told = layout.box(square), pointing(grid, square, "", canvas.say)
        with canvas.spot(grid.shape.names[square], box, label(grid, square, canvas.say), face=cell, **told):
            any_card(canvas, box, cell)
            for n, gem in enumerate(gems.get(square, ())):
                canvas.circle(box.x + 17 + 27 * n, box.y + 42, 13, PAPER)
                canvas.icon(gem, box.x + 17 + 27 * n, box.y + 42, 23)


def _legends(canvas: Canvas, draft: Draft, player: int) -> None:
    say, names = canvas.say, draft.rules.legends
    columns = 2 if len(names) > 8 else 1
    width = _RIGHT if columns == 2 else 320
    canvas.panel((_LEFT + 8, 0, width, 11 + _PITCH * -(-len(names) // columns)))
    holders = {name: n for n, held in enumerate(draft.claimed, 1) for name in held}
    for n, name in enumerate(names):
        box = Box(7 + n % columns * (width - 9) / 2, 9 + n // columns * _PITCH, (width - 9) / columns - 5, _LEGEND)
        notes = [say("editor.met")] if draft.kingdoms[player - 1].met & BIT[name] else []
        notes += [say("editor.holder", player=holders[name])] if name in holders else []
        notes += [say("editor.in-row")] if name in draft.row else []
        title = "; ".join([say("label.legend", legend=name), *notes])
        how = say("editor.deal-legend" if draft.rules.deals_legends else "editor.hold-legend")
        with canvas.spot(name, box, title, tip=f"{title}. {how}"):
            legend_face(canvas, box, name, points=draft.rules.deals_legends, held=holders.get(name) == player)
        canvas.text(" · ".join(notes), box.x + 4, box.y + box.h + 11, 11, "good", bold=True, room=box.w)


def draw_draft(canvas: Canvas, draft: Draft, player: int, brush: str) -> None:
    canvas.icons |= ICONS
    canvas.pressable = True
    _kingdom(canvas, draft, player, _palette(canvas, draft, brush) + 8)
    _legends(canvas, draft, player)
