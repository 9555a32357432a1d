"""The expansion's part of the table."""

from __future__ import annotations

from ethyria_nb.paladins.crowns.drawing.boards import CrownsBoards, CrownsHoldings, CrownsTiles
from ethyria_nb.paladins.crowns.drawing.faces import CrownsFaces
from ethyria_nb.paladins.crowns.drawing.main_board import CrownsMainBoard
from ethyria_nb.paladins.crowns.drawing.menu import CrownsMenu, CrownsNotes
from ethyria_nb.paladins.drawing.tabletop import Tabletop


class CrownsTabletop(Tabletop):
    faces_kind, main_kind, holdings_kind = CrownsFaces, CrownsMainBoard, CrownsHoldings
    tiles_kind, boards_kind, menu_kind, notes_kind = CrownsTiles, CrownsBoards, CrownsMenu, CrownsNotes
