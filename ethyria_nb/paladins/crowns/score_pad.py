"""The expansion's lines of the score pad."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ethyria_nb.core.base.errors import error
from ethyria_nb.paladins.crowns.model.state import SYMBOLS
from ethyria_nb.paladins.crowns.rules.scoring import CrownsScorer
from ethyria_nb.paladins.rules.scoring import ScoreSheet
from ethyria_nb.paladins.score_pad import Board, Pad


class CrownsPad(Pad):
    scorer: CrownsScorer

    def choices(self, seat: int) -> Mapping[str, Sequence[str]]:
        if seat == self.seats.opponent:
            return {}
        return {"secret": tuple(self.components.orders), "symbol": SYMBOLS}

    def check_together(self, boards: Sequence[Board], orders: Sequence[str]) -> None:
        """The secret Orders come from the same cards as the King's, and the box has one of each."""
        secrets = [board["secret"] for board in boards if board.get("secret")]
        for secret in secrets:
            if secret in orders:
                raise error("pad-secret-public", card=secret)
            if secrets.count(secret) > 1:
                raise error("pad-secret-twice", card=secret)

    def sheet(self, board: Board, orders: Sequence[str], seat: int) -> ScoreSheet:
        sheet = super().sheet(board, orders, seat)
        if sheet.is_opponent:
            return sheet
        return self.scorer.with_setup(sheet, board["symbol"], board["secret"], extra_workshop=True)
