"""Commission: P-COM-1. Pay Provisions, and send a Monk to a spot that your Faith reaches, for its reward."""

from __future__ import annotations

from ethyria_nb.paladins.model.rewards import Terms
from ethyria_nb.paladins.model.task import Task
from ethyria_nb.paladins.model.vocabulary import ANY
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.rules.actions.spots import ChooseSpot
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.queue import Turn


class Commission(Action):
    name = "commission"
    rule = "P-COM-1"
    spaces = ("scout", ANY, "cleric")
    paid_in = "provision"

    def task(self, seat: int, terms: Terms, workers: int) -> Task:
        return SendMonk(seat, self.rule, terms)


class SentMonk(PlayerEvent, key="commission"):
    spot: str


class SendMonk(ChooseSpot):
    requires = "faith"

    def occupy(self, turn: Turn, spot: str) -> None:
        turn.player(self.seat).monks += (spot,)
        turn.log(SentMonk(self.seat, spot), self.rule)
