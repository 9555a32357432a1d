"""A player's board extension: two more actions, the symbols, the secret Order and the Allies."""

from __future__ import annotations

from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import phrase
from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.paladins.crowns.context.components import CrownsComponents
from ethyria_nb.paladins.crowns.model.state import SYMBOLS, crowns_player
from ethyria_nb.paladins.crowns.rules.scoring import SECRET_ORDER_POINTS
from ethyria_nb.paladins.drawing import art
from ethyria_nb.paladins.drawing.action_tiles import TILE, ActionTiles
from ethyria_nb.paladins.drawing.boards import Boards
from ethyria_nb.paladins.drawing.cards import Face, Line, back, paint
from ethyria_nb.paladins.drawing.holdings import Figure, Held, Holdings
from ethyria_nb.paladins.drawing.pen import SMALL
from ethyria_nb.paladins.drawing.reach import Goal, Reach
from ethyria_nb.paladins.drawing.scene import PAD, RIGHT, TITLE, cells, inside
from ethyria_nb.paladins.drawing.signs import OR, THEN, Sign, Signs, amount, icons
from ethyria_nb.paladins.model.vocabulary import RIGHT_SIDE, ActionName
from ethyria_nb.paladins.rules.actions.action import Action

EXTENSION = TILE + 2 * PAD
_SYMBOLS = 38


class CrownsReach(Reach):
    components: CrownsComponents

    def goal(self, seat: int, move: Move) -> Goal:
        place = move.args[0]
        if move.verb == "stack":
            return Goal(f"muster.{place}", place)
        if move.verb not in ("persuade", "enlist"):
            return super().goal(seat, move)
        card = self.components.negotiate_card(self.state, place)
        name = self.say(f"table.reach-{move.verb}", action=card.action, sign=phrase(f"symbol.{card.symbol}"))
        return Goal(f"negotiate.{place}", name)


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

    def ordered(self, seat: int) -> list[ActionName]:
        actions = super().ordered(seat)
        secret = self.components.orders.get(crowns_player(self.state.player(seat)).secret_order)
        if secret:
            actions.append(secret.action)
        return actions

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

    def extension(self, seat: int) -> None:
        """The two further actions. They end a row whose left panel is drawn already."""
        self.scene.panel(RIGHT, EXTENSION)
        names = [name for name in self.components.right_side if name not in RIGHT_SIDE]
        for name, box in zip(names, cells(inside(EXTENSION), len(names)), strict=True):
            self.tiles.draw(seat, name, box)
        self.scene.next_row(EXTENSION)

    def goals(self, seat: int) -> None:
        if not crowns_player(self.state.player(seat)).secret_order:
            return
        scene = self.scene
        height = TITLE + TILE + PAD
        scene.panel(0, height, scene.words("secret-order"))
        box = cells(inside(height, top=TITLE), 2)[0]
        face, tip = self.holdings.secret_order(seat)
        with scene.spot(f"p{seat}.secret", box, tip):
            if face:
                paint(self.pen, face, box, 24)
            else:
                back(self.pen, box, art.ROYAL, "orders")
        scene.next_row(height)

    def cards(self, seat: int) -> None:
        if self.canvas._folded:
            self._symbols_and_sets(seat)
        super().cards(seat)

    def _symbols_and_sets(self, seat: int) -> None:
        scene = self.scene
        scene.panel(0, _SYMBOLS)
        self.holdings.show(seat, self.holdings.symbols(seat), inside(_SYMBOLS))
        scene.panel(RIGHT, _SYMBOLS)
        self._sets(seat, inside(_SYMBOLS))
        scene.next_row(_SYMBOLS)

    def _sets(self, seat: int, box: Box) -> None:
        points = self.components.set_points
        with self.scene.spot(f"p{seat}.sets", box, self.scene.tip("sets", points=points)):
            self.pen.tile(box, art.WELL)
            self.pen.name(self.scene.words("sets"), (box.x + 5, box.y + 4, 50, box.h - 8), SMALL, art.SOFT)
            for size, cell in enumerate(cells((box.x + 56, box.y + 2, box.w - 58, box.h - 4), len(points), gap=2), 1):
                self.pen.tile(cell)
                self.pen.signs((Sign(f"{size}→"), *amount(points[size - 1], "points")), cell.inset(2), 16)

    def rival_actions(self, seat: int) -> None:
        super().rival_actions(seat)
        self.symbols(seat)
        self.extension(seat)

    def symbols(self, seat: int) -> None:
        """It begins the row of the extension."""
        self.scene.panel(0, EXTENSION)
        symbols, sets = cells(inside(EXTENSION), 1, 2)
        self.holdings.show(seat, self.holdings.symbols(seat), symbols)
        self._sets(seat, sets)

    def rival_cards(self, seat: int) -> list[Held]:
        player = crowns_player(self.state.player(seat))
        cards = []
        if player.secret_order:
            order = self.components.orders.get(player.secret_order)
            icon = order.action if order else "orders"
            _, tip = self.holdings.secret_order(seat)
            cards.append(Held("secret", Face("", art.ROYAL, "", ()), icon, tip))
        cards += super().rival_cards(seat)
        for held in self.holdings.held(player.enlisted):
            cards.append(held._replace(icon=f"symbol-{self.components.negotiate[held.name].symbol}"))
        return cards
