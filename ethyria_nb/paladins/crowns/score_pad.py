"""The expansion's lines of the score pad."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ethyria_nb.paladins.crowns.cards import SYMBOLS
from ethyria_nb.paladins.crowns.rules.scoring import CrownsScorer
from ethyria_nb.paladins.rules.scoring import Sheet
from ethyria_nb.paladins.score_pad import Board, Pad


class CrownsPad(Pad):
    def choices(self, seat: int) -> Mapping[str, Sequence[str]]:
        return {} if seat == self.rules.robot else {"secret": tuple(self.rules.orders), "symbol": SYMBOLS}

    def sheet(self, board: Board, orders: Sequence[str], seat: int) -> Sheet:
        sheet, scorer = super().sheet(board, orders, seat), self.rules.scorer
        assert isinstance(scorer, CrownsScorer)
        return sheet if sheet.robot else scorer.with_own(sheet, board["symbol"], board["secret"], extra_workshop=True)
