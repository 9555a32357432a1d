"""The second half of an action: the choice of the card, spot or space that it goes to."""

from __future__ import annotations

from collections.abc import Iterable

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.rewards import Terms
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.vocabulary import Attribute
from ethyria_nb.paladins.turn.tasks import Decision


def too_low(rule: str, action: str, attribute: Attribute, needs: int, level: int) -> Refusal:
    return Refusal(rule, "needs", action=action, needs=needs, attribute=attribute, have=level)


class Target(Decision):
    """An action can be taken only if its target has a legal move."""

    terms: Terms

    def easiest_first(self, context: Context, state: State) -> Iterable[Move]:
        """The candidates, from the one whose refusal best says why the action cannot be taken."""
        return self.candidates(context, state)

    def refuse_all(self, context: Context, state: State) -> Refusal | None:
        """Why there is no legal move, if there is none."""
        first_refusal = None
        for move in self.easiest_first(context, state):
            refusal = self.refuse_candidate(context, state, move)
            if refusal is None:
                return None
            first_refusal = first_refusal or refusal
        return first_refusal or Refusal(self.rule, "no-target", action=self.terms.action)

    def has_choice(self, context: Context, state: State) -> bool:
        return self.refuse_all(context, state) is None

    def refuse_other(self, context: Context, state: State, move: Move) -> Refusal:
        return Refusal(self.rule, "empty-place")

    def refuse_level(self, context: Context, state: State, attribute: Attribute, needs: int) -> Refusal | None:
        level = context.abilities.level(state.player(self.seat), attribute, self.terms)
        if level >= needs:
            return None
        return too_low(self.rule, self.terms.action, attribute, needs, level)
