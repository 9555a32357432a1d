"""The whole table, from the top: the main board, the menu, the players' boards and the legend."""

from __future__ import annotations

from typing import ClassVar

from ethyria_nb.core.base.words import Voice
from ethyria_nb.paladins.drawing.action_tiles import ActionTiles
from ethyria_nb.paladins.drawing.boards import Boards
from ethyria_nb.paladins.drawing.faces import Faces
from ethyria_nb.paladins.drawing.holdings import Holdings
from ethyria_nb.paladins.drawing.main_board import MainBoard
from ethyria_nb.paladins.drawing.menu import Menu
from ethyria_nb.paladins.drawing.notes import Notes
from ethyria_nb.paladins.drawing.scene import Scene
from ethyria_nb.paladins.model.vocabulary import ACTIONS


class Tabletop:
    """A pick is the start of several moves, such as `hunt`, or `look 2` for another player's open board."""

    faces_kind: ClassVar[type[Faces]] = Faces
    main_kind: ClassVar[type[MainBoard]] = MainBoard
    holdings_kind: ClassVar[type[Holdings]] = Holdings
    tiles_kind: ClassVar[type[ActionTiles]] = ActionTiles
    boards_kind: ClassVar[type[Boards]] = Boards
    menu_kind: ClassVar[type[Menu]] = Menu
    notes_kind: ClassVar[type[Notes]] = Notes

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.faces = self.faces_kind(scene)

    @staticmethod
    def prompt_after(pick: str, say: Voice) -> str | None:
        verb, _, place = pick.partition(" ")
        if verb in ACTIONS:
            return say("table.pick.action", action=verb)
        key = f"table.pick.{verb}"
        if say.knows(key):
            return say(key, place=place)
        return None

    def draw(self) -> None:
        scene = self.scene
        scene.canvas.has_menu = True
        self.main_kind(scene, self.faces).draw()
        self._menu_and_boards()
        notes = self.notes_kind(scene)
        notes.referee()
        if scene.canvas.prompt:
            notes.legend()

    def _menu_and_boards(self) -> None:
        """The menu lies above the boards, but holds the moves that they leave over, so it is drawn after them."""
        scene = self.scene
        canvas = scene.canvas
        open_seats = self._open_seats()
        first_board = len(canvas.panels)
        top = scene.y
        self._boards(open_seats)
        boards = canvas.panels[first_board:]
        boards_height = scene.y - top

        del canvas.panels[first_board:]
        scene.y = top
        self.menu_kind(scene, self.faces).draw(open_seats[0] if canvas.prompt else scene.mover)

        for panel in boards:
            panel.box = panel.box._replace(y=panel.box.y + scene.y - top)
        canvas.panels += boards
        scene.y += boards_height

    def _open_seats(self) -> list[int]:
        """Two tables can be compared only if the same boards are open on both."""
        scene = self.scene
        canvas = scene.canvas
        if not canvas.prompt:
            return list(scene.state.seats())
        viewer = canvas.viewer or scene.mover
        if canvas.moves and not canvas.naming and viewer != scene.mover:
            return [scene.mover, viewer]
        return [viewer]

    def _boards(self, open_seats: list[int]) -> None:
        scene = self.scene
        boards = self.boards_kind(scene, self.holdings_kind(scene, self.faces), self.tiles_kind(scene, self.faces))
        for seat in open_seats:
            boards.draw(seat)
        for seat in scene.state.seats():
            if seat in open_seats:
                continue
            if scene.canvas.pick == f"look {seat}":
                boards.draw(seat, closable=True)
            else:
                boards.brief(seat)
