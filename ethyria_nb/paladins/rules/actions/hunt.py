"""Hunt: P-HUNT-1. Gain 1 Provision with one worker, or 3 with two."""

from __future__ import annotations

from ethyria_nb.paladins.model.rewards import Gain, Terms
from ethyria_nb.paladins.model.vocabulary import ANY
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.rules.rewards import GainGoods


class Hunt(Action):
    name = "hunt"
    rule = "P-HUNT-1"
    spaces = (ANY, "scout")
    second_space_optional = True
    needs_only_workers = True

    def task(self, seat: int, terms: Terms, workers: int) -> GainGoods:
        provisions = 3 if workers == 2 else 1
        return GainGoods(seat, self.rule, Gain("provision", provisions))
