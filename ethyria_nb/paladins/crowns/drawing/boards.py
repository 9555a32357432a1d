"""A player's board extension: two more actions, the symbols, the secret Order and the Allies."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ethyria_nb.core.base.words import phrase
from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.paladins.crowns.cards import SYMBOLS
from ethyria_nb.paladins.crowns.model.state import court
from ethyria_nb.paladins.crowns.rules.scoring import SECRET_POINTS
from ethyria_nb.paladins.drawing import art
from ethyria_nb.paladins.drawing.action_tiles import ActionTiles
from ethyria_nb.paladins.drawing.boards import TILE, Boards
from ethyria_nb.paladins.drawing.faces import Face, Line
from ethyria_nb.paladins.drawing.holdings import Figure, Held, Holdings
from ethyria_nb.paladins.drawing.scene import INNER, PAD, RIGHT, cells
from ethyria_nb.paladins.drawing.signs import OR, THEN, Sign, Signs, amount, icons
from ethyria_nb.paladins.model.vocabulary import DIPLOMACY, PROVISION, RIGHT_SIDE, SILVER
from ethyria_nb.paladins.rules.actions.action import Action

if TYPE_CHECKING:
    from ethyria_nb.paladins.crowns.variant import CityOfCrowns


class CrownsTiles(ActionTiles):
    def demand(self, action: Action) -> Signs:
        goods = {"muster": PROVISION, "negotiate": SILVER}.get(action.name)
        return (Sign("−?", goods),) if goods else super().demand(action)

    def outcome(self, action: Action, seat: int) -> Signs:
        if action.name == "negotiate":
            return *icons("persuade"), OR, *icons("enlist")
        return icons("muster", DIPLOMACY) if action.name == "muster" else super().outcome(action, seat)


class CrownsHoldings(Holdings):
    rules: CityOfCrowns

    def retainers(self, seat: int) -> list[Held]:
        allies = court(self.state.players[seat - 1]).allies
        won = [held._replace(icon=held.face.emblem) for card in allies for held in self.held(card)]
        return [*super().retainers(seat), *won]

    def symbols(self, seat: int) -> list[Figure]:
        """The printed one is shown apart, since it is no card."""
        p, found = self.state.players[seat - 1], []
        for name in SYMBOLS:
            n, printed = self.rules.symbols(p)[name], court(p).symbol == name
            tip = self.scene.tip("symbols-printed" if printed else "symbols", sign=phrase(f"symbol.{name}"), n=n)
            found.append(Figure(f"symbol.{name}", f"symbol-{name}", f"{n}{'+1' * printed}", tip))
        return found

    def secret(self, seat: int) -> tuple[Face | None, str]:
        """The Order's face if the viewer knows it, and its tip."""
        card, tip = court(self.state.players[seat - 1]).secret, self.scene.tip
        if (face := self.faces.face(card)) is None:
            return None, tip("secret-hidden")
        line = Line((*face.lines[0].signs, THEN, *amount(SECRET_POINTS, "points")))
        return face._replace(lines=(line,)), f"{tip('secret')} {self.faces.tell(card)} {tip('worth', n=SECRET_POINTS)}"


class CrownsBoards(Boards):
    rules: CityOfCrowns
    holdings: CrownsHoldings

    def actions(self, seat: int) -> None:
        super().actions(seat)
        scene, height = self.scene, TILE + 2 * PAD
        scene.panel(0, height)
        self._secret(seat, Box(PAD, PAD, 120, TILE))
        symbols, sets = cells((PAD + 126, PAD, INNER - 126, TILE), 1, 2, 4)
        for item, box in zip(self.holdings.symbols(seat), cells(symbols, len(SYMBOLS), gap=4), strict=True):
            self.holdings.show(seat, item, box, 22)
        self._sets(seat, sets)
        scene.panel(RIGHT, height)
        names = [name for name in self.rules.right_side if name not in RIGHT_SIDE]
        for name, box in zip(names, cells((PAD, PAD, INNER, TILE), len(names)), strict=True):
            self.tiles.draw(seat, name, box)
        scene.next_row(height)

    def _secret(self, seat: int, box: Box) -> None:
        if not court(self.state.players[seat - 1]).secret:
            self.pen.gap(box)
            return
        face, tip = self.holdings.secret(seat)
        with self.scene.spot(f"p{seat}.secret", box, tip):
            if face:
                self.faces.paint(face._replace(title=self.scene.words("secret", order=face.title)), box)
            else:
                self.faces.back(box, art.ROYAL, "orders", self.scene.words("secret-order"))

    def _sets(self, seat: int, box: Box) -> None:
        points = [self.rules.numbers[f"set-{size}"].value for size in range(1, len(SYMBOLS) + 1)]
        with self.scene.spot(f"p{seat}.sets", box, self.scene.tip("sets", points=points)):
            self.pen.tile(box, art.WELL)
            self.pen.name(self.scene.words("sets"), (box.x + 6, box.y + 4, 46, box.h - 8), 10.5, art.SOFT)
            for size, cell in enumerate(cells((box.x + 54, box.y + 3, box.w - 57, box.h - 6), len(points), gap=3), 1):
                self.pen.tile(cell)
                self.pen.signs((Sign(str(size)), THEN, *amount(points[size - 1], "points")), cell.inset(3), 16)

    def brief_cards(self, seat: int) -> list[Held]:
        cards, own = super().brief_cards(seat), court(self.state.players[seat - 1])
        icon = order.action if (order := self.rules.orders.get(own.secret)) else "orders"
        secret = (
            [Held("secret", Face("", art.ROYAL, "", ()), icon, self.holdings.secret(seat)[1])] if own.secret else []
        )
        enlisted = [
            held
            for card in own.enlisted
            if (row := self.rules.negotiate.get(card))
            for held in self.holdings.held(card, icon=f"symbol-{row.symbol}")
        ]
        return [*secret, *cards, *enlisted]
