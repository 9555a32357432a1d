"""A kingdom's place in a picture, and what pointing at one of its cards tells."""

from __future__ import annotations

from typing import NamedTuple

from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing.canvas import Box, Canvas
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.ethyria.board.cards import EMPTY, GOBLIN, KINDS, LOCKED
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.scoring import tally_kingdom
from ethyria_nb.ethyria.board.shape import Shape
from ethyria_nb.ethyria.drawing.art import ICONS
from ethyria_nb.ethyria.drawing.faces import any_card, padlock, scoring_hints
from ethyria_nb.ethyria.drawing.spots import Pointing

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

    @classmethod
    def filling(cls, shape: Shape, box: Box) -> Layout:
        """The cards and the rulers take up the whole box."""
        card_width = (box.w - RULER + GAP) / shape.width - GAP
        card_height = (box.h - RULER + GAP) / shape.height - GAP
        return cls(shape, box.x, box.y, card_width, card_height)

    @property
    def right(self) -> float:
        return self.x + RULER + self.shape.width * (self.card_width + GAP) - GAP

    @property
    def bottom(self) -> float:
        return self.y + self.shape.height * (self.card_height + GAP) - GAP + RULER

    def box(self, square: int) -> Box:
        row, column = divmod(square, self.shape.width)
        x = self.x + RULER + column * (self.card_width + GAP)
        y = self.y + row * (self.card_height + GAP)
        return Box(x, y, self.card_width, self.card_height)

    def draw_rulers(self, canvas: Canvas) -> None:
        """The numbers of the rows, and the letters of the columns."""
        names = self.shape.names
        for square in range(0, len(names), self.shape.width):
            _, y = self.box(square).centre
            canvas.text(names[square][1:], self.x + 5, y + 4, 11, "muted", anchor="middle")
        for square in range(self.shape.width):
            x, _ = self.box(square).centre
            canvas.text(names[square][0], x, self.bottom - 2, 11, "muted", anchor="middle")


def square_label(grid: Grid, square: int, say: Voice) -> str:
    cell = grid.cells[square]
    name = grid.shape.names[square]
    if cell in KINDS:
        return say("label.face-up", square=name, card=cell)
    if cell == EMPTY:
        return say("label.empty", square=name)
    if cell == UNKNOWN:
        return say("label.face-down", square=name)
    return say("label.known", square=name, card=cell.upper())


def points_tip(tally: Tally, square_name: str, say: Voice) -> str:
    """The scoring items that a card takes part in."""
    items = [say("tip.item", points=item.points, what=item.what) for item in tally if square_name in item.spots]
    if not items:
        return say("tip.no-points")
    return capital(say("tip.scores", items="; ".join(items)))


def pointing_at(grid: Grid, square: int, remark: str, say: Voice, prefix: str = "") -> Pointing:
    """A card's tip, which ends with `remark`, and its neighbours. The names of their spots start with `prefix`."""
    cell = grid.cells[square]
    lines = [f"{square_label(grid, square, say)}."]
    if cell not in KINDS:
        if cell != EMPTY:
            lines.append(say("tip.face-down"))
        return Pointing(tip=" ".join(lines))

    adjacent = grid.adjacent_cards(square)
    edges = grid.shape.edges[square]
    near = grid.shape.named(adjacent & edges)
    far = grid.shape.named(adjacent & ~edges)
    lines.append(say("tip.near" if near else "tip.alone", squares=near))
    if far:
        lines.append(say("tip.goblin" if cell == GOBLIN else "tip.far", squares=far))
    if remark:
        lines.append(remark)
    return Pointing(
        tip=" ".join(lines),
        near=[prefix + name for name in near],
        far=[prefix + name for name in far],
    )


def draw_alone(canvas: Canvas, grid: Grid) -> None:
    """A kingdom outside any game, with its score."""
    say = canvas.say
    canvas.icons |= ICONS
    card_width = min(92, 820 // grid.shape.width - GAP)
    layout = Layout(grid.shape, 8, 34, card_width, max(card_width, 48))
    tally = tally_kingdom(grid, Tally())
    canvas.panel((0, 0, layout.right + 12, layout.bottom + 6))
    canvas.text(say("label.points", points=tally.total), layout.right, 23, 15, anchor="end", bold=True)
    layout.draw_rulers(canvas)
    for square, cell in enumerate(grid.cells):
        box = layout.box(square)
        name = grid.shape.names[square]
        pointing = Pointing()
        if canvas.live:
            pointing = pointing_at(grid, square, points_tip(tally, name, say), say)
        hints = scoring_hints(cell, say) if card_width > 60 else ()
        with canvas.spot(name, box, square_label(grid, square, say), face=cell, **pointing):
            any_card(canvas, box, cell, hints)
            if cell in LOCKED:
                padlock(canvas, box)
