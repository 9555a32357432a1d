"""Trade: P-TRADE-1. Gain 1 Silver with one worker, or 3 with two."""

from __future__ import annotations

from ethyria_nb.paladins.model.rewards import Gain, Terms
from ethyria_nb.paladins.model.vocabulary import ANY
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.rules.rewards import GainGoods


class Trade(Action):
    name = "trade"
    rule = "P-TRADE-1"
    spaces = (ANY, "merchant")
    second_space_optional = True
    needs_only_workers = True

    def task(self, seat: int, terms: Terms, workers: int) -> GainGoods:
        silver = 3 if workers == 2 else 1
        return GainGoods(seat, self.rule, Gain("silver", silver))
