"""What is always in view: the player's own means, the round and the Tax, and the other players in brief."""

from __future__ import annotations

from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.paladins.drawing import art
from ethyria_nb.paladins.drawing.holdings import Holdings
from ethyria_nb.paladins.drawing.pen import SMALL, Pen, stamped
from ethyria_nb.paladins.drawing.scene import HALF, INNER, PAD, RIGHT, Part, Scene, cells
from ethyria_nb.paladins.drawing.signs import Sign, figure
from ethyria_nb.paladins.model.vocabulary import ROUNDS

_HEIGHT = 110
_PALADIN = 94
_TAX = 112
_LEADER = 112
_NAME = 142
_KEY_FIGURES = ("silver", "provisions", "suspicion", "debts")


@stamped
def _round_track(pen: Pen, label: str, current: int, box: Box) -> None:
    pen.canvas.text(label, box.x + 3, box.centre[1] + 4, 12, "gold", bold=True)
    for number, cell in enumerate(cells((box.x + 46, box.y, box.w - 48, box.h), ROUNDS, gap=0), 1):
        x, y = cell.centre
        if number == current:
            pen.canvas.circle(x, y, 9.5, art.BRASS, art.INK)
            pen.canvas.text(number, x, y + 4, 12, art.INK, anchor="middle", bold=True)
        else:
            pen.canvas.text(number, x, y + 4, SMALL, "muted", anchor="middle")


class Overview(Part):
    def __init__(self, scene: Scene, holdings: Holdings) -> None:
        super().__init__(scene)
        self.holdings = holdings

    def draw(self) -> None:
        scene = self.scene
        scene.panel(0, _HEIGHT)
        self._own(scene.seat)
        scene.panel(RIGHT, _HEIGHT)
        first, *rows = cells((PAD, PAD, INNER, _HEIGHT - 2 * PAD), 1, 4, 2)
        self._round(first._replace(w=INNER - _TAX - 4))
        self._tax(first._replace(x=HALF - PAD - _TAX, w=_TAX))
        if len(scene.rivals) == 1:
            self._only_rival(scene.rivals[0], *rows)
        else:
            for seat, row in zip(scene.rivals, rows, strict=False):
                self._rival(seat, row)
        scene.next_row(_HEIGHT)

    def _own(self, seat: int) -> None:
        holdings = self.holdings
        card_box = Box(PAD, PAD, _PALADIN, _HEIGHT - 2 * PAD)
        card, tip = holdings.paladin(seat)
        with self.scene.spot(f"p{seat}.paladin", card_box, tip, face=card):
            holdings.faces.draw(card, card_box, art.NIGHT, "paladin")
            if not card:
                with self.canvas.faded():
                    self.canvas.icon("paladin", *card_box.centre, 48)
        beside = card_box._replace(x=PAD + _PALADIN + 4, w=INNER - _PALADIN - 4)
        title, workers, goods, attributes = cells(beside, 1, 4, 2)
        holdings.title(seat, title)
        holdings.show(seat, holdings.workers(seat), workers)
        holdings.show(seat, holdings.goods(seat), goods)
        holdings.show(seat, holdings.attributes(seat), attributes)

    def _round(self, box: Box) -> None:
        with self.scene.spot("round", box, self.scene.tip("round", n=self.state.round, last=ROUNDS)):
            _round_track(self.pen, self.scene.words("round"), self.state.round, box)

    def _tax(self, box: Box) -> None:
        left = self.state.tax
        full = self.components.full_tax
        with self.scene.spot("tax", box, self.scene.tip("tax", n=left, full=full)):
            self.pen.tile(box)
            signs = (Sign(icon="tax"), Sign(f"{self.scene.words('tax')} {left}/{figure(full)}"))
            self.pen.signs(signs, box.inset(2), 18)

    def _only_rival(self, seat: int, title: Box, upper: Box, lower: Box) -> None:
        holdings = self.holdings
        holdings.title(seat, title._replace(w=title.w - _LEADER - 2))
        holdings.leader(seat, title._replace(x=title.x + title.w - _LEADER, w=_LEADER))
        if seat == self.seats.opponent:
            holdings.show(seat, holdings.workers(seat) + holdings.goods(seat), upper)
            holdings.show(seat, holdings.attributes(seat), lower)
            return
        goods = holdings.goods(seat)
        holdings.show(seat, holdings.workers(seat) + goods[:2], upper)
        holdings.show(seat, holdings.attributes(seat) + goods[2:5], lower)

    def _rival(self, seat: int, row: Box) -> None:
        holdings = self.holdings
        holdings.title(seat, row._replace(w=_NAME))
        figures = [holdings.workforce(seat), *(item for item in holdings.goods(seat) if item.name in _KEY_FIGURES)]
        holdings.show(seat, figures, row._replace(x=row.x + _NAME + 2, w=row.w - _NAME - 2))
