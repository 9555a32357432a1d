"""The rules that the solo scenarios share: SOLO-1 to SOLO-4."""

from __future__ import annotations

from abc import abstractmethod

from ethyria_nb.core.engine.step import Step, log
from ethyria_nb.ethyria.board.legends import LEGENDS
from ethyria_nb.ethyria.rules.actions import Refusals, refuse_all
from ethyria_nb.ethyria.rules.base_game import BaseRules
from ethyria_nb.ethyria.rules.rulings import Rulings
from ethyria_nb.ethyria.rules.state import S
from ethyria_nb.ethyria.rules.words import Ending
from ethyria_nb.ethyria.solo import events
from ethyria_nb.ethyria.solo.rulings import DiscardRulings


def scenario_legends(tribe: str, terrain: str) -> tuple[str, ...]:
    """SOLO-1: the Legends that name the tribe or the terrain. `four-tribes` is among them."""
    return tuple(name for name, legend in LEGENDS.items() if tribe in legend.cards or terrain in legend.cards)


class SoloRules(BaseRules[S]):
    """One player against a goal."""

    def __init__(self, rulings: Rulings) -> None:
        super().__init__(players=1, rulings=rulings)

    @abstractmethod
    def goal_met(self, state: S) -> bool:
        """Whether the game would be won if it ended now."""

    def holds_all_legends(self, state: S) -> bool:
        return len(state.claimed[0]) == len(self.components.legends)

    def turn_up_at_end(self, state: S, step: Step) -> S:
        """The face-down cards stay as they are."""
        return state

    def log_result(self, state: S, ending_rule: str, step: Step) -> None:
        if self.goal_met(state):
            log(step, events.Won(), ending_rule)
        else:
            log(step, events.Lost(), ending_rule)

    def winners(self, state: S) -> tuple[int, ...]:
        return (1,) if self.goal_met(state) else ()


class DiscardRules(SoloRules[S]):
    """Dezanno and Pudugruen: the base game's turn, against a deck that runs out."""

    rulings: DiscardRulings

    def deck_runs_out(self, state: S, step: Step) -> S:
        """SOLO-2, SOLO-4: the discards are not shuffled into a new deck."""
        if self.rulings.last_card == "played":
            log(step, events.LastCardDrawn(), "SOLO-2")
            return state
        log(step, events.LastCardUnplayed(), "SOLO-4")
        return self.finish(state, "deck", step)

    def ending_due(self, state: S) -> Ending | None:
        """SOLO-2: the game also ends with the deck."""
        if ending := super().ending_due(state):
            return ending
        if not state.deck:
            return "deck"
        return None

    def own_discard_is_barred(self, state: S) -> bool:
        """SOLO-3: whether the top discard is the player's own, and may not be taken back."""
        return state.own_discard and self.rulings.own_discard == "forbidden"

    def take_refusals(self, state: S) -> Refusals:
        if self.own_discard_is_barred(state):
            return refuse_all("SOLO-3", "own-discard")
        return super().take_refusals(state)

    def after_action(self, state: S, step: Step) -> S:
        """Every action ends with a card of the player's own on top of the pile."""
        if not state.own_discard:
            state = state.replace(own_discard=True)
        return super().after_action(state, step)
