"""The whole table, with the expansion's parts in place of the base game's."""

from __future__ import annotations

from ethyria_nb.core.drawing.tabs import Tabs
from ethyria_nb.paladins.crowns.drawing.boards import CrownsBoards, CrownsHoldings, CrownsReach, CrownsTiles
from ethyria_nb.paladins.crowns.drawing.faces import CrownsFaces
from ethyria_nb.paladins.crowns.drawing.main_board import CrownsMainBoard
from ethyria_nb.paladins.crowns.drawing.menu import CrownsMenu, CrownsNotes
from ethyria_nb.paladins.drawing.tabletop import Tabletop


class CrownsTabletop(Tabletop):
    faces_kind = CrownsFaces
    main_kind = CrownsMainBoard
    holdings_kind = CrownsHoldings
    reach_kind = CrownsReach
    tiles_kind = CrownsTiles
    boards_kind = CrownsBoards
    menu_kind = CrownsMenu
    notes_kind = CrownsNotes

    main: CrownsMainBoard
    boards: CrownsBoards

    def actions(self) -> None:
        seat = self.scene.seat
        self.boards.actions(seat)
        if self.scene.canvas._folded:  # the Muster cards are then on another page
            self.main.visits()
        else:
            self.boards.symbols(seat)
        self.boards.extension(seat)
        self.main.favours()

    def main_pages(self, tabs: Tabs) -> None:
        super().main_pages(tabs)
        with self.page(tabs, "court", "muster"):
            self.scene.canvas._reuse(("court", self.main.shown_in_court()), self.main.court)

    def page_for_answers(self) -> str:
        if self.scene.wants("dismiss") or self.scene.wants("lose"):
            return "own"
        return ""
