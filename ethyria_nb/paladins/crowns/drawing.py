"""The expansion's part of the table."""

from __future__ import annotations

from ..drawing.tabletop import Tabletop


class CrownsTabletop(Tabletop):
    pass
