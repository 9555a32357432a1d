"""A player's board: the actions, the tracks, the Jars and the cards. Another player's is a single page."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from math import ceil

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.paladins.drawing import art
from ethyria_nb.paladins.drawing.action_tiles import TILE, ActionTiles
from ethyria_nb.paladins.drawing.cards import paint
from ethyria_nb.paladins.drawing.holdings import Held, Holdings
from ethyria_nb.paladins.drawing.pen import SMALL, Pen, stamped
from ethyria_nb.paladins.drawing.scene import GAP, INNER, PAD, RIGHT, TITLE, Part, Scene, cells, inside
from ethyria_nb.paladins.drawing.signs import figure, gift
from ethyria_nb.paladins.model.vocabulary import HIGHEST_LEVEL, LEFT_SIDE, RIGHT_SIDE

_TRACKS = 104
_TRACK_LEFT = 22
_SUMMARY = 64
_MINIATURE = 26
_CARD_SIZES = ((3, 44), (4, 36))
"""For the cards that a player holds: how many go across a panel, and their height. The first that fits is used."""


def _levels(box: Box) -> tuple[Box, ...]:
    return cells((box.x + _TRACK_LEFT, box.y + 1, box.w - _TRACK_LEFT - 1, box.h - 2), HIGHEST_LEVEL + 1, gap=1)


@stamped
def _points_scale(pen: Pen, points: tuple[str, ...], box: Box) -> None:
    pen.canvas.icon("points", box.x + 11, box.centre[1], 14)
    for text, cell in zip(points, _levels(box), strict=True):
        pen.canvas.text(text, cell.centre[0], cell.centre[1] + 4, SMALL, "muted", anchor="middle")


@stamped
def _track(pen: Pen, attribute: str, level: int, with_paladin: int, box: Box) -> None:
    canvas = pen.canvas
    pen.tile(box)
    canvas.icon(attribute, box.x + 11, box.centre[1], min(19, box.h - 2))
    for step, cell in enumerate(_levels(box)):
        if step < level:
            canvas.rect(cell, "#d9c9a0", radius=4)
        elif step == level:
            canvas.rect(cell, art.INK, radius=4)
        elif step <= with_paladin:
            canvas.rect(cell, art.BRASS, art.WOOD, radius=4)
        ink = "#fff" if step == level else art.SOFT
        canvas.text(step, cell.centre[0], cell.centre[1] + 4, SMALL, ink, anchor="middle", bold=step == level)


class Boards(Part):
    def __init__(self, scene: Scene, holdings: Holdings, tiles: ActionTiles) -> None:
        super().__init__(scene)
        self.holdings = holdings
        self.tiles = tiles
        self.faces = holdings.faces

    def actions(self, seat: int) -> None:
        height = 3 * TILE + 2 * GAP + 2 * PAD
        for x, names in ((0, LEFT_SIDE), (RIGHT, RIGHT_SIDE)):
            self.scene.panel(x, height)
            for name, box in zip(names, cells(inside(height), 2, 3), strict=True):
                self.tiles.draw(seat, name, box)
        self.scene.next_row(height)

    def goals(self, seat: int) -> None:
        """What the player works towards, beside the King's Orders."""

    # The player's own

    def belongings(self, seat: int) -> None:
        self.scene.panel(0, _TRACKS)
        self._tracks(seat)
        self.scene.panel(RIGHT, _TRACKS, self.scene.words("jars"))
        self._jars(seat)
        self.scene.next_row(_TRACKS)
        self.cards(seat)
        tracks = [f"p{seat}.track.strength"]
        for name in (f"p{seat}", f"p{seat}.absolve", *(f"p{seat}.{name}" for name in self.components.attributes)):
            self.canvas._details[name] = tracks

    def _tracks(self, seat: int) -> None:
        player = self.state.player(seat)
        attributes = self.components.attributes
        scale, *boxes = cells(inside(_TRACKS), 1, len(attributes) + 1, 1)
        points = tuple(figure(self.components.level_points(level)) for level in range(HIGHEST_LEVEL + 1))
        _points_scale(self.pen, points, scale)
        for attribute, item, box in zip(attributes, self.holdings.attributes(seat), boxes, strict=True):
            with self.scene.spot(f"p{seat}.track.{attribute}", box, item.tip):
                _track(self.pen, attribute, player.level(attribute), self.abilities.level(player, attribute), box)

    def _jars(self, seat: int) -> None:
        scene = self.scene
        bonuses = self.components.bonuses
        grid = cells(inside(_TRACKS, top=TITLE), ceil(len(bonuses) / 2), 2)
        for bonus, box in zip(bonuses.values(), grid, strict=False):
            used = bonus.id in self.state.player(seat).jars
            tip = scene.tip("jar-used" if used else "jar", id=bonus.id, reward=bonus.reward)
            starts = [f"jar {bonus.id}"] if scene.is_deciding(seat) else []
            with scene.spot(f"p{seat}.jar.{bonus.id}", box, tip, *starts):
                self.pen.tile(box, art.WELL if used else art.PAPER)
                self.canvas.text(bonus.id, box.x + 4, box.y + 12, SMALL, art.SOFT)
                if used:
                    self.canvas.icon("absolve", *box.centre, 30)
                else:
                    self.pen.signs(gift(bonus), (box.x + 11, box.y + 3, box.w - 14, box.h - 6), 22)

    def cards(self, seat: int) -> None:
        """As large as the rest of the page allows."""
        scene = self.scene
        cards = [*self.holdings.retainers(seat), *self.holdings.trophies(seat)]
        if not cards:
            return
        for columns, card_height in _CARD_SIZES:
            rows = ceil(len(cards) / (2 * columns))
            height = rows * (card_height + GAP) - GAP + 2 * PAD
            if height <= scene.room_left():
                break
        else:
            scene.panel(0, scene.room_left())
            self._miniatures(seat, cards, inside(scene.room_left()))
            return
        for x, group in ((0, cards[: columns * rows]), (RIGHT, cards[columns * rows :])):
            if group:
                scene.panel(x, height)
            for held, box in zip(group, cells(inside(height), columns, rows), strict=False):
                with scene.spot(f"p{seat}.{held.name}", box, held.tip, *self._starts(seat, held), face=held.card):
                    paint(self.pen, held.face, box)
        scene.next_row(height)

    def _starts(self, seat: int, held: Held) -> tuple[str, ...]:
        return held.starts if self.scene.is_deciding(seat) else ()

    def _miniatures(self, seat: int, cards: Sequence[Held], area: Box) -> None:
        """An icon for each card, as large as will fit."""
        pitch = _MINIATURE + 2
        while int((area.w + 2) // pitch) * int((area.h + 2) // pitch) < len(cards):
            pitch -= 1
        for index, held in enumerate(cards):
            row, column = divmod(index, int((area.w + 2) // pitch))
            box = Box(area.x + column * pitch, area.y + row * pitch, pitch - 2, pitch - 2)
            with self.scene.spot(f"p{seat}.{held.name}", box, held.tip, *self._starts(seat, held), face=held.card):
                self.canvas.rect(box, held.face.colour, art.EDGE, radius=4)
                self.pen.emblem(held.icon, *box.centre, box.w * 0.66)

    # Another player's

    def shown_of(self, seat: int) -> Hashable:
        """All that their page depends on."""
        state = self.state
        return state.player(seat), state.open_orders, state.schemes, self.tiles.just_taken_by(seat)

    def rival(self, seat: int) -> None:
        """A still picture has the actions in brief, to stay small. Two tables that are compared have them in full."""
        self._summary(seat)
        self.canvas._details[f"p{seat}"] = [f"p{seat}.commission", f"p{seat}.board"]
        if self.canvas._folded or not self.canvas.prompt or seat == self.canvas.viewer:
            self.rival_actions(seat)
        else:
            self.rival_in_brief(seat)

    def _summary(self, seat: int) -> None:
        """The cards, and the figures that the overview has no room for."""
        scene = self.scene
        holdings = self.holdings
        scene.panel(0, _SUMMARY)
        upper, lower = cells(inside(_SUMMARY), 1, 2, 2)
        figures = holdings.attributes(seat) + holdings.goods(seat)
        figures = [item for item in figures if f"p{seat}.{item.name}" not in self.canvas.spots]
        is_only_rival = len(scene.rivals) == 1
        banner = upper if is_only_rival else upper._replace(w=96)
        with scene.spot(f"p{seat}.board", banner, capital(self.seats.name(seat, self.say))):
            holdings.banner(seat, banner)
        if is_only_rival:
            holdings.show(seat, figures, lower._replace(w=48))
        else:
            holdings.show(seat, holdings.workers(seat), upper._replace(x=PAD + 98, w=INNER - 98))
            holdings.leader(seat, lower._replace(w=76))
            holdings.show(seat, figures, lower._replace(x=PAD + 78, w=INNER - 78))
        cards = self.rival_cards(seat)
        scene.panel(RIGHT, _SUMMARY)
        if not cards:
            self.pen.name(scene.words("no-cards"), inside(_SUMMARY).inset(6), SMALL, "muted", bold=False)
        self._miniatures(seat, cards, inside(_SUMMARY))
        scene.next_row(_SUMMARY)

    def rival_cards(self, seat: int) -> list[Held]:
        holdings = self.holdings
        return [*holdings.retainers(seat), *holdings.trophies(seat), *holdings.jars(seat)]

    def rival_actions(self, seat: int) -> None:
        self.actions(seat)

    def rival_in_brief(self, seat: int) -> None:
        height = 40 + 2 * PAD
        names = self.components.actions
        for name, box in zip(names, self.scene.row(len(names), height), strict=True):
            self.tiles.brief(seat, name, box)
