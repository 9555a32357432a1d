"""The solo opponent's setup and turn in City of Crowns."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from ethyria_nb.paladins.context.seats import OPPONENT
from ethyria_nb.paladins.crowns.model.state import STACKS, CrownsPlayer, crowns_player
from ethyria_nb.paladins.crowns.opponent.gains import CrownsGains
from ethyria_nb.paladins.crowns.opponent.targets import CrownsTargets
from ethyria_nb.paladins.crowns.rules.actions.visit import VISITS
from ethyria_nb.paladins.model.player import Player
from ethyria_nb.paladins.model.vocabulary import Cards
from ethyria_nb.paladins.opponent.schemes import Attempt, Opponent, PickedSpace
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.queue import Turn

INCREDIBLE = "incredible"
"""COC-AI-2: at this difficulty it has a Workshop on every right-side action, and no Orders are drawn."""


class StartedFullyEquipped(PlayerEvent, key="ai-incredible"):
    pass


class GotWorkersForAllies(PlayerEvent, key="ai-ally-workers"):
    n: int


class PickedVisit(PickedSpace, key="ai-visit"):
    pass


class CrownsOpponent(Opponent):
    difficulties: ClassVar[Mapping[str, int]] = {"easy": 2, "medium": 4, "hard": 6, INCREDIBLE: 8}
    default_difficulty = "medium"
    difficulty_rule = "COC-AI-2"
    action_rules: ClassVar[Mapping[Attempt, str]] = {
        **Opponent.action_rules,
        "muster": "COC-AI-7",
        "negotiate": "COC-AI-8",
    }
    gains_kind = CrownsGains
    targets_kind = CrownsTargets

    def new_player(self) -> Player:
        """COC-AI-1"""
        opponent = CrownsPlayer(attribute_order=(*super().new_player().attribute_order, "diplomacy"))
        opponent.set_level("strength", 2)
        opponent.set_level("faith", 1)
        opponent.set_level("diplomacy", 3)
        return opponent

    def set_difficulty(self, turn: Turn, orders: Cards) -> None:
        super().set_difficulty(turn, orders)
        if turn.state.phase != "draft" or self.context.seats.difficulty != INCREDIBLE:
            return
        # A position may have given it other Workshops than its difficulty does.
        opponent = turn.state.player(OPPONENT)
        if all(opponent.workshops_on(action) for action in turn.components.right_side):
            turn.log(StartedFullyEquipped(OPPONENT), "COC-AI-2")

    def workers_due(self, opponent: Player, round_number: int) -> int:
        """COC-AI-9: each Ally brings one more."""
        return super().workers_due(opponent, round_number) + len(crowns_player(opponent).allies)

    def start_round(self, turn: Turn) -> None:
        super().start_round(turn)
        allies = crowns_player(turn.state.player(OPPONENT)).allies
        if allies:
            turn.log(GotWorkersForAllies(OPPONENT, len(allies)), "COC-AI-9")

    def use_favour(self, turn: Turn) -> bool:
        """COC-AI-3, COC-OWN-12: with no Favour vacant, it visits the leftmost Muster card that it can."""
        return super().use_favour(turn) or self.use_first_space(turn, VISITS, range(STACKS), PickedVisit, "COC-AI-3")
