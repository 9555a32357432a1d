"""A player's board extension: two more actions, the symbols, the secret Order and the Allies."""

from __future__ import annotations

from ethyria_nb.core.base.words import phrase
from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.paladins.crowns.context.components import CrownsComponents
from ethyria_nb.paladins.crowns.model.state import SYMBOLS, crowns_player
from ethyria_nb.paladins.crowns.rules.scoring import SECRET_ORDER_POINTS
from ethyria_nb.paladins.drawing import art
from ethyria_nb.paladins.drawing.action_tiles import ActionTiles
from ethyria_nb.paladins.drawing.boards import TILE, Boards
from ethyria_nb.paladins.drawing.faces import Face, Line
from ethyria_nb.paladins.drawing.holdings import Figure, Held, Holdings
from ethyria_nb.paladins.drawing.scene import INNER, PAD, RIGHT, cells
from ethyria_nb.paladins.drawing.signs import OR, THEN, Sign, Signs, amount, icons
from ethyria_nb.paladins.model.vocabulary import RIGHT_SIDE
from ethyria_nb.paladins.rules.actions.action import Action


class CrownsTiles(ActionTiles):
    space_verbs = (*ActionTiles.space_verbs, "lift")

    def demand(self, action: Action) -> Signs:
        if action.name == "muster":
            return (Sign("−?", "provision"),)
        if action.name == "negotiate":
            return (Sign("−?", "silver"),)
        return super().demand(action)

    def outcome(self, action: Action, seat: int) -> Signs:
        if action.name == "muster":
            return icons("muster", "diplomacy")
        if action.name == "negotiate":
            return *icons("persuade"), OR, *icons("enlist")
        return super().outcome(action, seat)


class CrownsHoldings(Holdings):
    components: CrownsComponents

    def retainers(self, seat: int) -> list[Held]:
        allies = self.held(crowns_player(self.state.player(seat)).allies)
        return super().retainers(seat) + [ally._replace(icon=ally.face.emblem) for ally in allies]

    def symbols(self, seat: int) -> list[Figure]:
        """The printed one is shown apart, since it is no card."""
        player = crowns_player(self.state.player(seat))
        figures = []
        for symbol in SYMBOLS:
            count = self.components.symbols(player.enlisted).count(symbol)
            value = str(count)
            key = "symbols"
            if symbol == player.printed_symbol:
                value += "+1"
                key = "symbols-printed"
            tip = self.scene.tip(key, sign=phrase(f"symbol.{symbol}"), n=count)
            figures.append(Figure(f"symbol.{symbol}", f"symbol-{symbol}", value, tip))
        return figures

    def secret_order(self, seat: int) -> tuple[Face | None, str]:
        """Its face if the viewer knows it, and its tip."""
        scene = self.scene
        card = crowns_player(self.state.player(seat)).secret_order
        face = self.faces.face(card)
        if face is None:
            return None, scene.tip("secret-hidden")
        line = Line((*face.lines[0].signs, THEN, *amount(SECRET_ORDER_POINTS, "points")))
        tip = f"{scene.tip('secret')} {self.faces.tell(card)} {scene.tip('worth', n=SECRET_ORDER_POINTS)}"
        return face._replace(lines=(line,)), tip


class CrownsBoards(Boards):
    components: CrownsComponents
    holdings: CrownsHoldings

    def actions(self, seat: int) -> None:
        super().actions(seat)
        scene = self.scene
        height = TILE + 2 * PAD
        scene.panel(0, height)
        self._secret_order(seat, Box(PAD, PAD, 120, TILE))
        symbols, sets = cells((PAD + 126, PAD, INNER - 126, TILE), 1, 2, 4)
        for item, box in zip(self.holdings.symbols(seat), cells(symbols, len(SYMBOLS), gap=4), strict=True):
            self.holdings.show(seat, item, box, 22)
        self._sets(seat, sets)
        scene.panel(RIGHT, height)
        names = [name for name in self.components.right_side if name not in RIGHT_SIDE]
        for name, box in zip(names, cells((PAD, PAD, INNER, TILE), len(names)), strict=True):
            self.tiles.draw(seat, name, box)
        scene.next_row(height)

    def _secret_order(self, seat: int, box: Box) -> None:
        if not crowns_player(self.state.player(seat)).secret_order:
            self.pen.gap(box)
            return
        face, tip = self.holdings.secret_order(seat)
        with self.scene.spot(f"p{seat}.secret", box, tip):
            if face:
                self.faces.paint(face._replace(title=self.scene.words("secret", order=face.title)), box)
            else:
                self.faces.back(box, art.ROYAL, "orders", self.scene.words("secret-order"))

    def _sets(self, seat: int, box: Box) -> None:
        points = self.components.set_points
        with self.scene.spot(f"p{seat}.sets", box, self.scene.tip("sets", points=points)):
            self.pen.tile(box, art.WELL)
            self.pen.name(self.scene.words("sets"), (box.x + 6, box.y + 4, 46, box.h - 8), 10.5, art.SOFT)
            for size, cell in enumerate(cells((box.x + 54, box.y + 3, box.w - 57, box.h - 6), len(points), gap=3), 1):
                self.pen.tile(cell)
                self.pen.signs((Sign(str(size)), THEN, *amount(points[size - 1], "points")), cell.inset(3), 16)

    def brief_cards(self, seat: int) -> list[Held]:
        player = crowns_player(self.state.player(seat))
        cards = []
        if player.secret_order:
            order = self.components.orders.get(player.secret_order)
            icon = order.action if order else "orders"
            _, tip = self.holdings.secret_order(seat)
            cards.append(Held("secret", Face("", art.ROYAL, "", ()), icon, tip))
        cards += super().brief_cards(seat)
        for held in self.holdings.held(player.enlisted):
            cards.append(held._replace(icon=f"symbol-{self.components.negotiate[held.name].symbol}"))
        return cards
