"""The whole table, from the top: the main board, the menu, the players' boards and the legend."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.paladins.drawing.action_tiles import ActionTiles
from ethyria_nb.paladins.drawing.boards import Boards
from ethyria_nb.paladins.drawing.faces import Faces
from ethyria_nb.paladins.drawing.holdings import Holdings
from ethyria_nb.paladins.drawing.main_board import MainBoard
from ethyria_nb.paladins.drawing.menu import Menu
from ethyria_nb.paladins.drawing.notes import Notes
from ethyria_nb.paladins.drawing.scene import Scene
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.vocabulary import ACTIONS

if TYPE_CHECKING:
    from ethyria_nb.paladins.variant import Paladins


class Tabletop:
    """A pick is the start of several moves, such as `hunt`, or `look 2` for another player's open board."""

    faces_kind: ClassVar[type[Faces]] = Faces
    main_kind: ClassVar[type[MainBoard]] = MainBoard
    holdings_kind: ClassVar[type[Holdings]] = Holdings
    tiles_kind: ClassVar[type[ActionTiles]] = ActionTiles
    boards_kind: ClassVar[type[Boards]] = Boards
    menu_kind: ClassVar[type[Menu]] = Menu
    notes_kind: ClassVar[type[Notes]] = Notes

    def __init__(self, rules: Paladins, state: State, canvas: Canvas) -> None:
        self.scene = Scene(rules, state, canvas)
        self.faces = self.faces_kind(self.scene)

    @staticmethod
    def prompt_after(pick: str, say: Voice) -> str | None:
        verb, _, place = pick.partition(" ")
        if verb in ACTIONS:
            return say("table.pick.action", action=verb)
        return say(key, place=place) if say.knows(key := f"table.pick.{verb}") else None

    def draw(self) -> None:
        scene, canvas = self.scene, self.scene.canvas
        canvas.has_menu = True
        self.main_kind(scene, self.faces).draw()
        above, top = len(canvas.panels), scene.y
        self._boards(seats := self._open_seats())
        # The menu lies above the boards, but holds the moves that they leave over, so it is drawn after them.
        boards, bottom, scene.y = canvas.panels[above:], scene.y, top
        del canvas.panels[above:]
        self.menu_kind(scene, self.faces).draw(seats[0] if canvas.prompt else scene.mover)
        for panel in boards:
            panel.box = panel.box._replace(y=panel.box.y + scene.y - top)
        canvas.panels += boards
        scene.y += bottom - top
        notes = self.notes_kind(scene)
        notes.referee()
        if canvas.prompt:
            notes.legend()

    def _open_seats(self) -> list[int]:
        """Two tables can be compared only if the same boards are open on both."""
        scene, canvas = self.scene, self.scene.canvas
        if not canvas.prompt:
            return list(range(1, scene.rules.seats + 1))
        moving = [scene.mover] if canvas.moves and not canvas.naming else []
        return list(dict.fromkeys([*moving, canvas.viewer or scene.mover]))

    def _boards(self, seats: list[int]) -> None:
        scene = self.scene
        boards = self.boards_kind(scene, self.holdings_kind(scene, self.faces), self.tiles_kind(scene, self.faces))
        for seat in seats:
            boards.draw(seat)
        for seat in range(1, scene.rules.seats + 1):
            if seat in seats:
                continue
            if scene.canvas.pick == f"look {seat}":
                boards.draw(seat, closable=True)
            else:
                boards.brief(seat)
