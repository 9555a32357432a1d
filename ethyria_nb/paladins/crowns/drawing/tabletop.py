"""The whole table, with the expansion's parts in place of the base game's."""

from __future__ import annotations

from ethyria_nb.paladins.crowns.drawing.boards import CrownsBoards, CrownsHoldings, CrownsTiles
from ethyria_nb.paladins.crowns.drawing.faces import CrownsFaces
from ethyria_nb.paladins.crowns.drawing.main_board import CrownsMainBoard
from ethyria_nb.paladins.crowns.drawing.menu import CrownsMenu, CrownsNotes
from ethyria_nb.paladins.drawing.tabletop import Tabletop


class CrownsTabletop(Tabletop):
    faces_kind = CrownsFaces
    main_kind = CrownsMainBoard
    holdings_kind = CrownsHoldings
    tiles_kind = CrownsTiles
    boards_kind = CrownsBoards
    menu_kind = CrownsMenu
    notes_kind = CrownsNotes
