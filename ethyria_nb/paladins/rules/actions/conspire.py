"""Conspire: P-CONS-1. Gain a Criminal, who brings a Suspicion card as any Criminal does."""

from __future__ import annotations

from ethyria_nb.paladins.model.rewards import Gain, Terms
from ethyria_nb.paladins.model.task import Task
from ethyria_nb.paladins.model.vocabulary import ANY
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.rules.rewards import GainWorkers


class Conspire(Action):
    name = "conspire"
    rule = "P-CONS-1"
    spaces = (ANY,)
    needs_only_workers = True

    def task(self, seat: int, terms: Terms, workers: int) -> Task:
        return GainWorkers(seat, self.rule, Gain("criminal"))
