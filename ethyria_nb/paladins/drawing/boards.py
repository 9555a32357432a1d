"""A player's board, open or in brief."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.paladins.cards.schema import Level
from ethyria_nb.paladins.drawing import art
from ethyria_nb.paladins.drawing.action_tiles import ActionTiles
from ethyria_nb.paladins.drawing.holdings import Held, Holdings
from ethyria_nb.paladins.drawing.scene import HALF, INNER, PAD, RIGHT, Part, Scene, cells
from ethyria_nb.paladins.drawing.signs import figure, gift
from ethyria_nb.paladins.model.vocabulary import HIGHEST, INDEX, LEFT_SIDE, RIGHT_SIDE

TILE = 66
_HELD, _MINI = 44, 26
_TOGGLE = 74


class Boards(Part):
    def __init__(self, scene: Scene, holdings: Holdings, tiles: ActionTiles) -> None:
        super().__init__(scene)
        self.holdings, self.tiles, self.faces = holdings, tiles, holdings.faces

    def _title(self, seat: int, box: Box, toggle: str) -> None:
        """`toggle` is `open`, `close` or empty."""
        if toggle and self.canvas.playable:
            box = box._replace(w=box.w - _TOGGLE - 6)
            button, label = Box(box.x + box.w + 6, box.y + 1, _TOGGLE, box.h - 2), self.scene.words(toggle)
            tip = self.scene.tip(toggle, who=self.rules.who(seat, self.say))
            with self.canvas.spot(f"p{seat}.look", button, tip, pick=f"look {seat}" if toggle == "open" else ""):
                self.canvas.text(label, button.centre[0], button.centre[1] + 4, 11, anchor="middle", bold=True)
        self.holdings.title(seat, box)

    # Open

    def draw(self, seat: int, *, closable: bool = False) -> None:
        height = 104
        self.scene.panel(0, height)
        self._purse(seat, height, "close" if closable else "")
        self.scene.panel(RIGHT, height)
        self._tracks(seat, height)
        self.scene.next_row(height)
        self.actions(seat)
        self._cards(seat)

    def _purse(self, seat: int, height: float, toggle: str) -> None:
        holdings, card_box = self.holdings, Box(PAD, PAD, 104, height - 2 * PAD)
        goods = holdings.goods(seat)
        if seat == self.rules.robot:
            card, tip = holdings.last_scheme()
            with self.scene.spot(f"p{seat}.scheme", card_box, tip, face=card):
                self.faces.draw(card or "?", card_box)
        else:
            card = self.state.players[seat - 1].paladin
            goods.append(holdings.paladin_deck(seat))
            tip = self.faces.tell(card) if card else self.scene.tip("no-paladin")
            with self.scene.spot(f"p{seat}.paladin", card_box, tip, face=card):
                self.faces.draw(card, card_box, art.NIGHT, "paladin")
        x, w = card_box.w + PAD + 6, INNER - card_box.w - 6
        self._title(seat, Box(x, PAD, w, 24), toggle)
        for y, items in ((36, holdings.workers(seat)), (68, goods)):
            for item, box in zip(items, cells((x, y, w, 28), max(4, len(items)), gap=4), strict=False):
                holdings.show(seat, item, box, 22)

    def _tracks(self, seat: int, height: float) -> None:
        p, names, left = self.state.players[seat - 1], self.rules.attributes, 78
        self.pen.icon("points", left - 8, 13, 13)
        for level, cell in enumerate(cells((left, 0, HALF - left - PAD - 2, 1), HIGHEST + 1, gap=2)):
            points = figure(self.rules.tables[Level][str(level)].points)
            self.canvas.text(points, cell.centre[0], 17, 10, "muted", anchor="middle")
        for name, box in zip(names, cells((PAD, 22, INNER, height - 22 - PAD), 1, len(names), 2), strict=True):
            item, level, total = self.holdings.attribute(seat, name), p.levels[INDEX[name]], self.rules.level(p, name)
            with self.scene.spot(f"p{seat}.{name}", box, item.tip):
                self.pen.tile(box)
                self.pen.icon(name, box.x + 12, box.centre[1], min(19, box.h - 2))
                self.canvas.text(item.value, box.x + 25, box.centre[1] + 4.5, 13, art.INK, bold=True, room=42)
                track = cells((left, box.y + 2, HALF - left - PAD - 2, box.h - 4), HIGHEST + 1, gap=2)
                for n, cell in enumerate(track):
                    fill = art.INK if n == level else "#d9c9a0" if n < level else art.BRASS if n <= total else art.PAPER
                    self.canvas.rect(cell, fill, art.WOOD if level < n <= total else None, radius=4)
                    ink, (x, y) = "#fff" if n == level else art.SOFT, cell.centre
                    self.canvas.text(n, x, y + 3.7, 10.5, ink, anchor="middle", bold=n == level)

    def actions(self, seat: int) -> None:
        scene, height = self.scene, 3 * TILE + 12 + 2 * PAD
        scene.panel(0, height)
        for name, box in zip(LEFT_SIDE, cells((PAD, PAD, INNER, 2 * TILE + 6), 3, 2), strict=True):
            self.tiles.draw(seat, name, box)
        if seat != self.rules.robot:  # P-AI-28
            self._jars(seat, Box(PAD, height - PAD - 42, INNER, 42))
        scene.panel(RIGHT, height)
        for name, box in zip(RIGHT_SIDE, cells((PAD, PAD, INNER, height - 2 * PAD), 2, 3), strict=True):
            self.tiles.draw(seat, name, box)
        scene.next_row(height)

    def _jars(self, seat: int, area: Box) -> None:
        scene, bonuses = self.scene, self.rules.bonuses
        own = scene.task is not None and scene.task.seat == seat
        self.canvas.text(scene.words("jars"), area.x + 2, area.y - 7, 11, "muted", bold=True)
        for (name, row), box in zip(bonuses.items(), cells(area, len(bonuses)), strict=True):
            used = name in self.state.players[seat - 1].jars
            tip = scene.tip("jar-used" if used else "jar", id=name, reward=row.reward)
            with scene.spot(f"p{seat}.jar.{name}", box, tip, *([f"jar {name}"] if own else [])):
                self.pen.tile(box, art.WELL if used else art.PAPER)
                self.canvas.text(name, box.x + 4, box.y + 10, 8.5, art.SOFT)
                if used:
                    self.pen.icon("absolve", *box.centre, 32)
                else:
                    self.pen.signs(gift(row), box.inset(4), 22)

    def _cards(self, seat: int) -> None:
        scene, cards = self.scene, [*self.holdings.retainers(seat), *self.holdings.trophies(seat)]
        if not (rows := ceil(len(cards) / 8)):
            return
        height, own = rows * (_HELD + 6) - 6 + 2 * PAD, scene.task is not None and scene.task.seat == seat
        for x, group in ((0, cards[: 4 * rows]), (RIGHT, cards[4 * rows :])):
            if group:
                scene.panel(x, height)
            for held, box in zip(group, cells((PAD, PAD, INNER, height - 2 * PAD), 4, rows), strict=False):
                with scene.spot(f"p{seat}.{held.name}", box, held.tip, *(held.starts if own else ())):
                    self.faces.paint(held.face, box)
        scene.next_row(height)

    # In brief

    def brief_cards(self, seat: int) -> list[Held]:
        return [held for held in (*self.holdings.retainers(seat), *self.holdings.trophies(seat)) if held.icon]

    def brief(self, seat: int) -> None:
        """It has the same spots as the open board, so that a mark finds its place on either."""
        scene, holdings, p = self.scene, self.holdings, self.state.players[seat - 1]
        cards = self.brief_cards(seat)
        height = max(94, 54 + ceil(len(cards) / 14) * (_MINI + 3) + PAD)
        scene.panel(0, height)
        self._title(seat, Box(PAD, PAD, INNER, 22), "open")
        lead = Box(PAD, 34, 112, 24)
        if seat == self.rules.robot:
            name, (card, tip) = "scheme", holdings.last_scheme()
        else:
            name, card = "paladin", p.paladin
            tip = self.faces.tell(card) if card else scene.tip("no-paladin")
        with scene.spot(f"p{seat}.{name}", lead, tip):
            self.pen.tile(lead)
            self.pen.icon(name, lead.x + 12, lead.centre[1], 17)
            title = face.title if (face := self.faces.face(card)) else card or "–"
            self.pen.name(capital(title), (lead.x + 24, lead.y + 2, lead.w - 27, 20))
        figures = [*(holdings.attribute(seat, name) for name in self.rules.attributes), *holdings.goods(seat)]
        for area, items in (
            ((PAD + 116, 34, INNER - 116, 24), holdings.workers(seat)),
            ((PAD, 62, INNER, 24), figures),
        ):
            for item, box in zip(items, cells(area, max(6, len(items)), gap=4), strict=False):
                holdings.show(seat, item, box, 18)
        scene.panel(RIGHT, height)
        self._brief_actions(seat)
        self._miniatures(seat, cards)
        scene.next_row(height)

    def _brief_actions(self, seat: int) -> None:
        p, names = self.state.players[seat - 1], list(self.rules.actions)
        for name, box in zip(names, cells((PAD, PAD, INNER, 42), len(names), gap=3), strict=True):
            with self.scene.spot(f"p{seat}.{name}", box, self.tiles.tell(seat, name)):
                busy, x = any(p.placed[INDEX[name]]), box.centre[0]
                self.pen.tile(box, art.BRASS if busy else art.PAPER)
                self.pen.icon(name, x, box.y + 13, 20)
                if counted := self.tiles.counted(name):
                    count = self.rules.count(p, name)
                    self.canvas.text(count, x - 6 * busy, box.y + 37, 12, art.INK, anchor="middle", bold=True)
                if busy:
                    self.pen.icon("worker", x + 6 * counted, box.y + 33, 12)
            if self.scene.just(("act", "ai-act"), player=seat, action=name):
                self.pen.icon("last", box.x + 4, box.y + 4, 12)

    def _miniatures(self, seat: int, cards: Sequence[Held]) -> None:
        for n, held in enumerate(cards):
            box = Box(PAD + n % 14 * (INNER + 3) / 14, 57 + n // 14 * (_MINI + 3), _MINI, _MINI)
            with self.scene.spot(f"p{seat}.{held.name}", box, held.tip):
                self.canvas.rect(box, held.face.colour, art.EDGE, radius=4)
                self.pen.emblem(held.icon, *box.centre, 17)
