"""The editor's picture: the brushes, one kingdom, the trays and the Legends."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing.canvas import Box, Canvas
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.ethyria.board.cards import INDEX
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.drawing.art import ICONS, PAPER
from ethyria_nb.ethyria.drawing.faces import any_card, draw_pattern, from_middle, legend_face
from ethyria_nb.ethyria.drawing.grids import Layout, pointing_at, square_label

_LEFT_WIDTH = 346
_RIGHT_WIDTH = 290
_HEIGHT = 524
_GUTTER = 4
_CARD_BRUSHES_HEIGHT = 66
_CARD_BRUSHES_ON_LEFT = 6
_TOOLS_ACROSS = 7
_TOOL_PITCH = 40
_TRAY_HEIGHT = 92
_WIDE_LEGEND_PITCH = 59
_SMALL_LEGEND_PITCH = 55
_CROSS = '<path d="M24 24l52 52M76 24L24 76" stroke="#c92a2a" stroke-width="12" stroke-linecap="round"/>'


class Tool(NamedTuple):
    """A brush that lays something other than a card."""

    title: str
    how: str
    icon: str
    corner: str = ""
    """A second, smaller icon."""


class Marks(NamedTuple):
    """What lies on a card."""

    icons: Sequence[str] = ()
    caption: str = ""
    """It takes the place of the card's name."""
    words: str = ""


class Tray(NamedTuple):
    """Cards or tokens that lie beside the kingdom."""

    title: str
    pieces: Sequence[str]


class LegendShown(NamedTuple):
    legend: str
    is_held: bool
    notes: Sequence[str]


def _is_card(piece: str) -> bool:
    return piece in INDEX or piece == UNKNOWN


def _name_of(piece: str, say: Voice) -> str:
    if piece == UNKNOWN:
        return say("editor.face-down")
    return capital(say.word(piece))


class DraftPicture:
    """The kingdom and the first tray are on the left. The other parts go down the right, as they are drawn."""

    def __init__(self, canvas: Canvas, brush: str) -> None:
        self.canvas = canvas
        self.say = canvas.say
        self.brush = brush
        self._right_top = 0.0
        canvas.icons |= ICONS | {"none": _CROSS}
        canvas.pressable = True

    def _right_panel(self, height: float) -> None:
        self.canvas.panel((_LEFT_WIDTH + _GUTTER, self._right_top, _RIGHT_WIDTH, height))
        self._right_top += height + _GUTTER

    # The brushes

    def draw_card_brushes(self, cards: Sequence[str]) -> None:
        self.canvas.panel((0, 0, _LEFT_WIDTH, _CARD_BRUSHES_HEIGHT))
        self._draw_row_of_brushes(cards[:_CARD_BRUSHES_ON_LEFT])
        self._right_panel(_CARD_BRUSHES_HEIGHT)
        self._draw_row_of_brushes(cards[_CARD_BRUSHES_ON_LEFT:])

    def _draw_row_of_brushes(self, cards: Sequence[str]) -> None:
        for place, card in enumerate(cards):
            box = Box(6 + place * 56, 5, 54, 56)
            title = _name_of(card, self.say)
            tip = self.say("editor.brush", what=title)
            with self.canvas.spot(f"brush:{card}", box, title, tip=tip, chosen=card == self.brush):
                any_card(self.canvas, box, card)
            self._ring(box, card)

    def draw_tools(self, tools: dict[str, Tool], heading: str) -> None:
        canvas = self.canvas
        self._right_panel(26 + _TOOL_PITCH * ceil(len(tools) / _TOOLS_ACROSS))
        canvas.text(heading, 8, 16, 11, "muted", bold=True)
        for place, (name, tool) in enumerate(tools.items()):
            row, column = divmod(place, _TOOLS_ACROSS)
            box = Box(6 + column * _TOOL_PITCH, 23 + row * _TOOL_PITCH, 38, 38)
            tip = f"{tool.title}. {tool.how}"
            with canvas.spot(f"brush:{name}", box, tool.title, tip=tip, chosen=name == self.brush):
                canvas.rect(box, "table", "line", radius=7)
                canvas.icon(tool.icon, *box.centre, 32)
                if tool.corner:
                    canvas.icon(tool.corner, box.x + 29, box.y + 29, 17)
            self._ring(box, name)

    def _ring(self, box: Box, brush: str) -> None:
        """The canvas marks a chosen spot in yellow, which a plain would hide."""
        if brush == self.brush:
            self.canvas.rect(box.inset(-0.5), "none", "legal", radius=8, width=3)

    # The kingdom

    def draw_kingdom(self, grid: Grid, marks: Sequence[Marks]) -> None:
        canvas = self.canvas
        top = _CARD_BRUSHES_HEIGHT + _GUTTER
        height = _HEIGHT - top - _GUTTER - _TRAY_HEIGHT
        layout = Layout.filling(grid.shape, Box(4, 7, _LEFT_WIDTH - 11, height - 9))
        canvas.panel((0, top, _LEFT_WIDTH, height))
        layout.draw_rulers(canvas)
        for square, (cell, on_card) in enumerate(zip(grid.cells, marks, strict=True)):
            box = layout.box(square)
            label = square_label(grid, square, self.say)
            pointing = pointing_at(grid, square, on_card.words, self.say)
            if on_card.words:
                label = f"{label}. {on_card.words}"
            with canvas.spot(grid.shape.names[square], box, label, face=cell, **pointing):
                any_card(canvas, box, cell, name=on_card.caption)
                self._draw_icons_on(box, on_card.icons)

    def _draw_icons_on(self, box: Box, icons: Sequence[str]) -> None:
        middle, _ = box.centre
        pitch = min(24, (box.w - 2) / max(1, len(icons)))
        for place, icon in enumerate(icons):
            x = middle + from_middle(place, len(icons)) * pitch
            self.canvas.circle(x, box.y + 14, pitch / 2, PAPER)
            self.canvas.icon(icon, x, box.y + 14, pitch - 2)

    # The trays

    def draw_trays(self, trays: dict[str, Tray]) -> None:
        for number, (name, tray) in enumerate(trays.items()):
            if number == 0:
                self.canvas.panel((0, _HEIGHT - _TRAY_HEIGHT, _LEFT_WIDTH, _TRAY_HEIGHT))
                self._draw_tray(name, tray, _LEFT_WIDTH)
            else:
                self._right_panel(_TRAY_HEIGHT)
                self._draw_tray(name, tray, _RIGHT_WIDTH)

    def _draw_tray(self, name: str, tray: Tray, width: float) -> None:
        """The first place adds a piece. The places shrink when two rows cannot hold them all."""
        canvas = self.canvas
        canvas.text(tray.title, 8, 16, 11, "muted", bold=True)
        places = len(tray.pieces) + 1
        pitch = 33 if places <= 2 * ((width - 10) // 33) else 22
        across = max(int((width - 10) // pitch), ceil(places / 3))
        pitch = min(pitch, int((width - 10) // across))
        boxes = [
            Box(6 + place % across * pitch, 22 + place // across * pitch, pitch - 2, pitch - 2)
            for place in range(places)
        ]
        with canvas.spot(name, boxes[0], self.say("editor.put-here", tray=tray.title)):
            canvas.rect(boxes[0], "table", "muted", radius=7, dashed=True)
            x, y = boxes[0].centre
            canvas.text("+", x, y + 6, 18, anchor="middle", bold=True)
        for place, (piece, box) in enumerate(zip(tray.pieces, boxes[1:], strict=True)):
            with canvas.spot(f"{name}:{place}", box, self.say("editor.remove", what=_name_of(piece, self.say))):
                if _is_card(piece):
                    any_card(canvas, box, piece)
                else:
                    canvas.icon(piece, *box.centre, box.w)

    # The Legends

    def draw_legends(self, legends: Sequence[LegendShown], *, dealt: bool) -> None:
        """They fill the rest of the right side, in two columns if one cannot hold them."""
        height = _HEIGHT - self._right_top
        is_wide = 8 + len(legends) * _WIDE_LEGEND_PITCH <= height
        self._right_panel(height)
        how = self.say("editor.deal-legend" if dealt else "editor.hold-legend")
        for place, shown in enumerate(legends):
            if is_wide:
                box = Box(6, 7 + place * _WIDE_LEGEND_PITCH, _RIGHT_WIDTH - 12, 44)
            else:
                row, column = divmod(place, 2)
                box = Box(4 + column * 142, 8 + row * _SMALL_LEGEND_PITCH, 140, _SMALL_LEGEND_PITCH - 3)
            title = "; ".join([self.say("label.legend", legend=shown.legend), *shown.notes])
            with self.canvas.spot(shown.legend, box, title, tip=f"{title}. {how}"):
                if is_wide:
                    legend_face(self.canvas, box, shown.legend, points=dealt, held=shown.is_held)
                    self._draw_notes(shown, box.x + 4, box.y + box.h + 11)
                else:
                    self._draw_small_legend(box, shown)

    def _draw_small_legend(self, box: Box, shown: LegendShown) -> None:
        canvas = self.canvas
        canvas.rect(box, "table", "good" if shown.is_held else "line", radius=7)
        canvas.text(capital(self.say.word(shown.legend)), box.x + 4, box.y + 13, 11)
        draw_pattern(canvas, shown.legend, box.x + 30, box.y + 33)
        for line, note in enumerate(shown.notes):
            canvas.text(note, box.x + 62, box.y + 31 + 13 * line, 11, "good", bold=True)

    def _draw_notes(self, shown: LegendShown, x: float, y: float) -> None:
        self.canvas.text(" · ".join(shown.notes), x, y, 11, "good", bold=True)
