"""A kingdom's place in a picture, and what pointing at one of its cards tells."""

from __future__ import annotations

from typing import Any, NamedTuple

from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing.canvas import Box, Canvas
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.ethyria.board.cards import EMPTY, GOBLIN, KINDS, LOCKED, PORTAL
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.scoring import tally_kingdom
from ethyria_nb.ethyria.board.shape import Shape
from ethyria_nb.ethyria.drawing.art import ICONS
from ethyria_nb.ethyria.drawing.faces import Hints, any_card, scoring_hints

GAP = 5
RULER = 15
"""Room for the letters and numbers beside a grid."""


class Layout(NamedTuple):
    """Where the squares of one kingdom lie in their panel."""

    shape: Shape
    x: float
    y: float
    card_width: float
    card_height: float

    @property
    def right(self) -> float:
        return self.x + RULER + self.shape.width * (self.card_width + GAP) - GAP

    @property
    def bottom(self) -> float:
        return self.y + self.shape.height * (self.card_height + GAP) - GAP + RULER

    def box(self, square: int) -> Box:
        row, column = divmod(square, self.shape.width)
        x, y = self.x + RULER + column * (self.card_width + GAP), self.y + row * (self.card_height + GAP)
        return Box(x, y, self.card_width, self.card_height)

    def draw_rulers(self, canvas: Canvas) -> None:
        names, width = self.shape.names, self.shape.width
        for square in range(0, len(names), width):
            canvas.text(names[square][1:], self.x + 5, self.box(square).centre[1] + 4, 11, "muted", anchor="middle")
        for square in range(width):
            canvas.text(names[square][0], self.box(square).centre[0], self.bottom - 2, 11, "muted", anchor="middle")


def hints_for(card: str, say: Voice) -> Hints:
    return [("", say("hint.portal"))] if card == PORTAL else scoring_hints(card)


def label(grid: Grid, square: int, say: Voice) -> str:
    cell = grid.cells[square]
    key = "face-up" if cell in KINDS else "empty" if cell == EMPTY else "known" if cell.isalpha() else "face-down"
    return say(f"label.{key}", square=grid.shape.names[square], card=cell.upper())


def points_tip(tally: Tally, name: str, say: Voice) -> str:
    items = [say("tip.item", points=item.points, what=item.what) for item in tally if name in item.spots]
    return capital(say("tip.scores", items="; ".join(items))) if items else say("tip.no-points")


def pointing(grid: Grid, square: int, scores: str, say: Voice, prefix: str = "") -> dict[str, Any]:
    """A card's tip and neighbours, as arguments for `Canvas.spot`."""
    cell = grid.cells[square]
    if cell not in KINDS:
        return {"tip": label(grid, square, say) + ("." if cell == EMPTY else f". {say('tip.face-down')}")}
    adjacent, edges = grid.adjacent(square) & grid.showing(KINDS), grid.shape.edges[square]
    near, far = grid.shape.named(adjacent & edges), grid.shape.named(adjacent & ~edges)
    lines = [f"{label(grid, square, say)}.", say("tip.near" if near else "tip.alone", squares=near)]
    if far:
        lines.append(say("tip.goblin" if cell == GOBLIN else "tip.far", squares=far))
    return {
        "tip": " ".join([*lines, scores]).strip(),
        "near": [prefix + n for n in near],
        "far": [prefix + n for n in far],
    }


def padlock(canvas: Canvas, box: Box) -> None:
    canvas.icon("lock", box.x + box.w - 10, box.y + 10, 14)


def draw_alone(canvas: Canvas, grid: Grid) -> None:
    """A kingdom outside any game, with its score."""
    canvas.icons |= ICONS
    side = min(92, 820 // grid.shape.width - GAP)
    layout, tally = Layout(grid.shape, 8, 34, side, max(side, 48)), tally_kingdom(grid, Tally())
    canvas.panel((0, 0, layout.right + 12, layout.bottom + 6))
    canvas.text(canvas.say("label.points", points=tally.total), layout.right, 23, 15, anchor="end", bold=True)
    layout.draw_rulers(canvas)
    for square, cell in enumerate(grid.cells):
        box, name = layout.box(square), grid.shape.names[square]
        told = pointing(grid, square, points_tip(tally, name, canvas.say), canvas.say) if canvas.live else {}
        with canvas.spot(name, box, label(grid, square, canvas.say), face=cell, **told):
            any_card(canvas, box, cell, hints_for(cell, canvas.say) if side > 60 else ())
            if cell in LOCKED:
                padlock(canvas, box)
