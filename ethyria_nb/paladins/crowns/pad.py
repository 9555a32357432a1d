"""The expansion's lines of the score pad."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..pad import Board, Pad
from ..scoring import Sheet
from .schema import SYMBOLS
from .scoring import CrownsScorer


class CrownsPad(Pad):
    def choices(self, seat: int) -> Mapping[str, Sequence[str]]:
        return {} if seat == self.rules.robot else {"secret": tuple(self.rules.orders), "symbol": SYMBOLS}

    def sheet(self, board: Board, orders: Sequence[str], seat: int) -> Sheet:
        sheet, scorer = super().sheet(board, orders, seat), self.rules.scorer
        assert isinstance(scorer, CrownsScorer)
        return sheet if sheet.robot else scorer.with_own(sheet, board["symbol"], board["secret"], extra_workshop=True)
