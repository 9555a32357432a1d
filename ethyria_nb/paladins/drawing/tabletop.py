"""The whole table: what is always in view, the answers, and the pages under their tabs."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import ClassVar

from ethyria_nb.core.base.words import Phrase, Voice, capital
from ethyria_nb.core.drawing.tabs import Tabs, turn_to
from ethyria_nb.paladins.drawing.action_tiles import ActionTiles
from ethyria_nb.paladins.drawing.art import ICONS
from ethyria_nb.paladins.drawing.boards import Boards
from ethyria_nb.paladins.drawing.faces import Faces
from ethyria_nb.paladins.drawing.holdings import Holdings
from ethyria_nb.paladins.drawing.main_board import MainBoard
from ethyria_nb.paladins.drawing.menu import STRIP, Menu
from ethyria_nb.paladins.drawing.notes import Notes
from ethyria_nb.paladins.drawing.overview import Overview
from ethyria_nb.paladins.drawing.pen import clipped
from ethyria_nb.paladins.drawing.reach import Reach
from ethyria_nb.paladins.drawing.scene import Scene
from ethyria_nb.paladins.model.vocabulary import ACTIONS

_ROOM_FOR_RIVALS = 156
"""What the other players' names may take of the row of tabs."""
_ROW_SPOTS = {"taverns": "tavern", "orders": "order", "favours": "favour"}
"""The rows whose spots are not called after their kind of card."""


class Tabletop:
    """A pick is the start of several moves, such as `hunt` or `favour 2`."""

    faces_kind: ClassVar[type[Faces]] = Faces
    main_kind: ClassVar[type[MainBoard]] = MainBoard
    holdings_kind: ClassVar[type[Holdings]] = Holdings
    reach_kind: ClassVar[type[Reach]] = Reach
    tiles_kind: ClassVar[type[ActionTiles]] = ActionTiles
    boards_kind: ClassVar[type[Boards]] = Boards
    menu_kind: ClassVar[type[Menu]] = Menu
    notes_kind: ClassVar[type[Notes]] = Notes

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.faces = self.faces_kind(scene)
        self.holdings = self.holdings_kind(scene, self.faces)
        self.main = self.main_kind(scene, self.faces)
        tiles = self.tiles_kind(scene, self.holdings, self.reach_kind(scene))
        self.boards = self.boards_kind(scene, self.holdings, tiles)
        self.notes = self.notes_kind(scene)

    @staticmethod
    def prompt_after(pick: str, say: Voice) -> str | None:
        verb, place, *_ = *pick.split(" "), ""
        if verb in ACTIONS:
            return say("table.pick.action", action=verb)
        key = f"table.pick.{verb}"
        if say.knows(key):
            return say(key, place=place)
        return None

    @staticmethod
    def spot_asked(what: Phrase) -> str:
        """A question such as `townsfolk-at` has the place of its card."""
        kind = what.key.removeprefix("question.").partition("-")[0]
        place = what.data.get("place")
        return f"{_ROW_SPOTS.get(kind, kind)}.{place}" if place else ""

    def draw(self) -> None:
        scene = self.scene
        canvas = scene.canvas
        canvas.has_menu = True
        if canvas._folded:
            for name in ICONS:  # always the same ones in the same order, so that they are sent only once
                canvas._emblem(name)
        Overview(scene, self.holdings).draw()

        menu = self.menu_kind(scene, self.faces)
        if menu.has_strip:
            scene.next_row(STRIP)
        tabs = Tabs(canvas, scene.y)
        self._pages(tabs)
        # The menu holds the moves that the pages leave over, so it is drawn after them.
        tabs.finish(menu.draw(tabs) or self.page_for_answers())
        if not menu.has_pages:
            turn_to(canvas, [scene.picked_spot, *canvas._asked_spots])

    def page_for_answers(self) -> str:
        """The page that the menu's answers are about. With none, the first that has a legal click is shown."""
        return ""

    @contextmanager
    def page(self, tabs: Tabs, name: str, icon: str, label: str = "") -> Iterator[None]:
        self.scene.y = tabs.page_top
        with tabs.page(name, label or self.scene.words(f"tab.{name}"), icon):
            yield

    def _pages(self, tabs: Tabs) -> None:
        scene = self.scene
        canvas = scene.canvas
        with self.page(tabs, "actions", "worker"):
            self.actions()
        self.main_pages(tabs)
        with self.page(tabs, "orders", "orders"):
            self.main.orders()
            self.boards.goals(scene.seat)
        with self.page(tabs, "own", "strength"):
            own = scene.state.player(scene.seat)
            canvas._reuse(("own", scene.seat, own), partial(self.boards.belongings, scene.seat))
        for seat in scene.rivals:
            with self.page(tabs, f"p{seat}", "paladin", self._rival_label(seat)):
                canvas._reuse(("rival", seat, self.boards.shown_of(seat)), partial(self.boards.rival, seat))
        with self.page(tabs, "referee", "deck"):
            self.notes.referee()
        if canvas.live and canvas.prompt and not canvas.naming:
            with self.page(tabs, "legend", "points"):
                canvas._reuse("legend", self.notes.legend)

    def actions(self) -> None:
        self.boards.actions(self.scene.seat)
        self.main.favours()

    def main_pages(self, tabs: Tabs) -> None:
        canvas = self.scene.canvas
        with self.page(tabs, "lands", "garrison"):
            canvas._reuse(("lands", self.main.shown_in_lands()), self.main.lands)
        with self.page(tabs, "town", "recruit"):
            canvas._reuse(("town", self.main.shown_in_town()), self.main.town)

    def _rival_label(self, seat: int) -> str:
        scene = self.scene
        if seat == scene.context.seats.opponent:
            return scene.words("tab.opponent")
        if scene.canvas.naming and len(scene.rivals) > 2:  # the cards to choose from need the room
            return str(seat)
        return clipped(capital(scene.say._player(seat)), 11, min(90, _ROOM_FOR_RIVALS / len(scene.rivals)))
