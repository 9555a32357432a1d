"""Garrison: P-GAR-1. Pay Provisions, and build an Outpost on a spot that your Strength reaches, for its reward."""

from __future__ import annotations

from ethyria_nb.paladins.model.rewards import Terms
from ethyria_nb.paladins.model.task import Task
from ethyria_nb.paladins.model.vocabulary import ANY
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.rules.actions.spots import ChooseSpot
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.queue import Turn


class Garrison(Action):
    name = "garrison"
    rule = "P-GAR-1"
    spaces = ("merchant", ANY, "fighter")
    paid_in = "provision"

    def task(self, seat: int, terms: Terms, workers: int) -> Task:
        return BuildOutpost(seat, self.rule, terms)


class BuiltOutpost(PlayerEvent, key="garrison"):
    spot: str


class BuildOutpost(ChooseSpot):
    requires = "strength"

    def occupy(self, turn: Turn, spot: str) -> None:
        turn.player(self.seat).outposts += (spot,)
        turn.log(BuiltOutpost(self.seat, spot), self.rule)
