"""A player's board, open or in brief."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import Literal

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import Box, Rect
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.paladins.drawing import art
from ethyria_nb.paladins.drawing.action_tiles import ActionTiles
from ethyria_nb.paladins.drawing.holdings import Figure, Held, Holdings
from ethyria_nb.paladins.drawing.scene import HALF, INNER, PAD, RIGHT, Part, Scene, cells
from ethyria_nb.paladins.drawing.signs import figure, gift
from ethyria_nb.paladins.model.vocabulary import HIGHEST_LEVEL, LEFT_SIDE, RIGHT_SIDE, Attribute

TILE = 66
_HELD = 44
_MINI = 26
_TOGGLE = 74
_TRACK_LEFT = 78
_TRACK_WIDTH = HALF - _TRACK_LEFT - PAD - 2
_MINIS_IN_ROW = 14


class Boards(Part):
    def __init__(self, scene: Scene, holdings: Holdings, tiles: ActionTiles) -> None:
        super().__init__(scene)
        self.holdings = holdings
        self.tiles = tiles
        self.faces = holdings.faces

    def _title(self, seat: int, box: Box, toggle: Literal["open", "close"] | None) -> None:
        if toggle and self.canvas.playable:
            box = box._replace(w=box.w - _TOGGLE - 6)
            button = Box(box.x + box.w + 6, box.y + 1, _TOGGLE, box.h - 2)
            tip = self.scene.tip(toggle, who=self.seats.name(seat, self.say))
            pick = f"look {seat}" if toggle == "open" else ""
            with self.canvas.spot(f"p{seat}.look", button, tip, pick=pick):
                x, y = button.centre
                self.canvas.text(self.scene.words(toggle), x, y + 4, 11, anchor="middle", bold=True)
        self.holdings.title(seat, box)

    # Open

    def draw(self, seat: int, *, closable: bool = False) -> None:
        height = 104
        self.scene.panel(0, height)
        self._purse(seat, height, closable)
        self.scene.panel(RIGHT, height)
        self._tracks(seat, height)
        self.scene.next_row(height)
        self.actions(seat)
        self._cards(seat)

    def _purse(self, seat: int, height: float, closable: bool) -> None:
        holdings = self.holdings
        card_box = Box(PAD, PAD, 104, height - 2 * PAD)
        goods = holdings.goods(seat)
        if seat == self.seats.opponent:
            card, tip = holdings.last_scheme()
            with self.scene.spot(f"p{seat}.scheme", card_box, tip, face=card):
                self.faces.draw(card or UNKNOWN, card_box)
        else:
            goods.append(holdings.paladin_deck(seat))
            card, tip = holdings.paladin(seat)
            with self.scene.spot(f"p{seat}.paladin", card_box, tip, face=card):
                self.faces.draw(card, card_box, art.NIGHT, "paladin")
        x = card_box.w + PAD + 6
        width = INNER - card_box.w - 6
        self._title(seat, Box(x, PAD, width, 24), "close" if closable else None)
        self._figures(seat, holdings.workers(seat), (x, 36, width, 28), 4, 22)
        self._figures(seat, goods, (x, 68, width, 28), 4, 22)

    def _figures(self, seat: int, items: Sequence[Figure], area: Rect, least_cells: int, size: float) -> None:
        for item, box in zip(items, cells(area, max(least_cells, len(items)), gap=4), strict=False):
            self.holdings.show(seat, item, box, size)

    def _tracks(self, seat: int, height: float) -> None:
        self.pen.icon("points", _TRACK_LEFT - 8, 13, 13)
        for level, cell in enumerate(cells((_TRACK_LEFT, 0, _TRACK_WIDTH, 1), HIGHEST_LEVEL + 1, gap=2)):
            points = figure(self.components.level_points(level))
            self.canvas.text(points, cell.centre[0], 17, 10, "muted", anchor="middle")
        attributes = self.components.attributes
        boxes = cells((PAD, 22, INNER, height - 22 - PAD), 1, len(attributes), 2)
        for attribute, box in zip(attributes, boxes, strict=True):
            self._track(seat, attribute, box)

    def _track(self, seat: int, attribute: Attribute, box: Box) -> None:
        player = self.state.player(seat)
        item = self.holdings.attribute(seat, attribute)
        level = player.level(attribute)
        with_paladin = self.abilities.level(player, attribute)
        with self.scene.spot(f"p{seat}.{attribute}", box, item.tip):
            self.pen.tile(box)
            self.pen.icon(attribute, box.x + 12, box.centre[1], min(19, box.h - 2))
            self.canvas.text(item.value, box.x + 25, box.centre[1] + 4.5, 13, art.INK, bold=True, room=42)
            track = cells((_TRACK_LEFT, box.y + 2, _TRACK_WIDTH, box.h - 4), HIGHEST_LEVEL + 1, gap=2)
            for step, cell in enumerate(track):
                if step < level:
                    self.canvas.rect(cell, "#d9c9a0", radius=4)
                elif step == level:
                    self.canvas.rect(cell, art.INK, radius=4)
                elif step <= with_paladin:
                    self.canvas.rect(cell, art.BRASS, art.WOOD, radius=4)
                else:
                    self.canvas.rect(cell, art.PAPER, radius=4)
                ink = "#fff" if step == level else art.SOFT
                x, y = cell.centre
                self.canvas.text(step, x, y + 3.7, 10.5, ink, anchor="middle", bold=step == level)

    def actions(self, seat: int) -> None:
        scene = self.scene
        height = 3 * TILE + 12 + 2 * PAD
        scene.panel(0, height)
        for name, box in zip(LEFT_SIDE, cells((PAD, PAD, INNER, 2 * TILE + 6), 3, 2), strict=True):
            self.tiles.draw(seat, name, box)
        if seat != self.seats.opponent:  # P-AI-28
            self._jars(seat, Box(PAD, height - PAD - 42, INNER, 42))
        scene.panel(RIGHT, height)
        for name, box in zip(RIGHT_SIDE, cells((PAD, PAD, INNER, height - 2 * PAD), 2, 3), strict=True):
            self.tiles.draw(seat, name, box)
        scene.next_row(height)

    def _jars(self, seat: int, area: Box) -> None:
        scene = self.scene
        bonuses = self.components.bonuses
        self.canvas.text(scene.words("jars"), area.x + 2, area.y - 7, 11, "muted", bold=True)
        for bonus, box in zip(bonuses.values(), cells(area, len(bonuses)), strict=True):
            used = bonus.id in self.state.player(seat).jars
            tip = scene.tip("jar-used" if used else "jar", id=bonus.id, reward=bonus.reward)
            starts = [f"jar {bonus.id}"] if scene.is_deciding(seat) else []
            with scene.spot(f"p{seat}.jar.{bonus.id}", box, tip, *starts):
                self.pen.tile(box, art.WELL if used else art.PAPER)
                self.canvas.text(bonus.id, box.x + 4, box.y + 10, 8.5, art.SOFT)
                if used:
                    self.pen.icon("absolve", *box.centre, 32)
                else:
                    self.pen.signs(gift(bonus), box.inset(4), 22)

    def _cards(self, seat: int) -> None:
        scene = self.scene
        cards = [*self.holdings.retainers(seat), *self.holdings.trophies(seat)]
        if not cards:
            return
        rows = ceil(len(cards) / 8)
        height = rows * (_HELD + 6) - 6 + 2 * PAD
        for x, group in ((0, cards[: 4 * rows]), (RIGHT, cards[4 * rows :])):
            if group:
                scene.panel(x, height)
            for held, box in zip(group, cells((PAD, PAD, INNER, height - 2 * PAD), 4, rows), strict=False):
                starts = held.starts if scene.is_deciding(seat) else ()
                with scene.spot(f"p{seat}.{held.name}", box, held.tip, *starts):
                    self.faces.paint(held.face, box)
        scene.next_row(height)

    # In brief

    def brief_cards(self, seat: int) -> list[Held]:
        return [held for held in (*self.holdings.retainers(seat), *self.holdings.trophies(seat)) if held.icon]

    def brief(self, seat: int) -> None:
        """It has the same spots as the open board, so that a mark finds its place on either."""
        scene = self.scene
        holdings = self.holdings
        cards = self.brief_cards(seat)
        height = max(94, 54 + ceil(len(cards) / _MINIS_IN_ROW) * (_MINI + 3) + PAD)
        scene.panel(0, height)
        self._title(seat, Box(PAD, PAD, INNER, 22), "open")
        self._brief_leader(seat, Box(PAD, 34, 112, 24))
        attributes = [holdings.attribute(seat, attribute) for attribute in self.components.attributes]
        self._figures(seat, holdings.workers(seat), (PAD + 116, 34, INNER - 116, 24), 6, 18)
        self._figures(seat, attributes + holdings.goods(seat), (PAD, 62, INNER, 24), 6, 18)
        scene.panel(RIGHT, height)
        self._brief_actions(seat)
        self._miniatures(seat, cards)
        scene.next_row(height)

    def _brief_leader(self, seat: int, box: Box) -> None:
        """A player's Paladin, or the opponent's last Scheme."""
        if seat == self.seats.opponent:
            name = "scheme"
            card, tip = self.holdings.last_scheme()
        else:
            name = "paladin"
            card, tip = self.holdings.paladin(seat)
        face = self.faces.face(card)
        title = face.title if face else card or "–"
        with self.scene.spot(f"p{seat}.{name}", box, tip):
            self.pen.tile(box)
            self.pen.icon(name, box.x + 12, box.centre[1], 17)
            self.pen.name(capital(title), (box.x + 24, box.y + 2, box.w - 27, 20))

    def _brief_actions(self, seat: int) -> None:
        player = self.state.player(seat)
        names = self.components.actions
        for name, box in zip(names, cells((PAD, PAD, INNER, 42), len(names), gap=3), strict=True):
            busy = any(player.placed_on(name))
            counted = name in self.components.counted_actions
            x = box.centre[0]
            shift = 6 if busy and counted else 0
            with self.scene.spot(f"p{seat}.{name}", box, self.tiles.tell(seat, name)):
                self.pen.tile(box, art.BRASS if busy else art.PAPER)
                self.pen.icon(name, x, box.y + 13, 20)
                if counted:
                    self.canvas.text(player.count(name), x - shift, box.y + 37, 12, art.INK, anchor="middle", bold=True)
                if busy:
                    self.pen.icon("worker", x + shift, box.y + 33, 12)
            if self.tiles.just_taken(seat, name):
                self.pen.icon("last", box.x + 4, box.y + 4, 12)

    def _miniatures(self, seat: int, cards: Sequence[Held]) -> None:
        for index, held in enumerate(cards):
            row, column = divmod(index, _MINIS_IN_ROW)
            box = Box(PAD + column * (INNER + 3) / _MINIS_IN_ROW, 57 + row * (_MINI + 3), _MINI, _MINI)
            with self.scene.spot(f"p{seat}.{held.name}", box, held.tip):
                self.canvas.rect(box, held.face.colour, art.EDGE, radius=4)
                self.pen.emblem(held.icon, *box.centre, 17)
