"""The expansion's part of the table."""

from __future__ import annotations

from ...drawing.tabletop import Tabletop
from .boards import CrownsBoards, CrownsHoldings, CrownsTiles
from .faces import CrownsFaces
from .main_board import CrownsMainBoard
from .margins import CrownsMenu, CrownsNotes


class CrownsTabletop(Tabletop):
    faces_kind, main_kind, holdings_kind = CrownsFaces, CrownsMainBoard, CrownsHoldings
    tiles_kind, boards_kind, menu_kind, notes_kind = CrownsTiles, CrownsBoards, CrownsMenu, CrownsNotes
