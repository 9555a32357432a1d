"""Which Muster card and which Negotiate card the solo opponent goes for."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.paladins.context.card_row import CardRow
from ethyria_nb.paladins.context.seats import OPPONENT
from ethyria_nb.paladins.crowns.context.components import crowns_components
from ethyria_nb.paladins.crowns.rules.actions.muster import ChooseStack, stack_of
from ethyria_nb.paladins.crowns.rules.actions.negotiate import ChooseNoble, persuaded_terms
from ethyria_nb.paladins.model.player import Player
from ethyria_nb.paladins.model.rewards import Terms
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.vocabulary import DECK, Attribute
from ethyria_nb.paladins.opponent.targets import OpponentTargets
from ethyria_nb.paladins.rules.actions.target import Target
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.paladins.turn.tasks import Substitutes


class AimedAtDeck(PlayerEvent, key="ai-deck"):
    pass


class PickedMusterCard(PlayerEvent):
    needs: int
    attribute: Attribute


class PickedHardest(PickedMusterCard, key="ai-muster"):
    pass


class PickedHigherAttribute(PickedMusterCard, key="ai-muster-higher"):
    pass


class PickedAttributeOnTop(PickedMusterCard, key="ai-muster-on-top"):
    pass


class PickedLeftmost(PickedMusterCard, key="ai-muster-leftmost"):
    pass


class PickedToEnlist(PlayerEvent, key="ai-enlist"):
    place: str


class PickedToPersuade(PlayerEvent, key="ai-persuade"):
    place: str


class Appeal(NamedTuple):
    """COC-AI-7: what it compares Muster cards by, in this order."""

    needs: int
    level: int
    height: int
    """That of the attribute's marker among those that it is level with."""

    @classmethod
    def of(cls, opponent: Player, attribute: Attribute, needs: int) -> Appeal:
        return cls(needs, opponent.level(attribute), opponent.attribute_order.index(attribute))


def _reason(best: Appeal, second: Appeal | None) -> type[PickedMusterCard]:
    if second is None or best.needs != second.needs:
        return PickedHardest
    if best.level != second.level:
        return PickedHigherAttribute
    if best.height != second.height:
        return PickedAttributeOnTop
    return PickedLeftmost


class CrownsTargets(OpponentTargets):
    def add_to(self, substitutes: Substitutes) -> None:
        super().add_to(substitutes)
        substitutes.add(ChooseStack, self.choose_stack)
        substitutes.add(ChooseNoble, self.choose_noble)

    def refuse_terms(self, state: State, terms: Terms) -> Refusal | None:
        if terms.action == "negotiate":
            if self._best_noble(state, ChooseNoble(OPPONENT, "COC-NEG-1", terms)):
                return None
            return Refusal("COC-AI-8", "no-card")
        refusal = super().refuse_terms(state, terms)
        if refusal and terms.action == "muster":
            return Refusal("COC-AI-7", "no-card")
        return refusal

    def aim(self, turn: Turn, task: Target, row: CardRow) -> None:
        """COC-AI-4"""
        places = [move.args[0] for move in task.moves(self.context, turn.state)]
        if places == [DECK]:
            turn.log(AimedAtDeck(OPPONENT), "COC-AI-4")
        super().aim(turn, task, row)

    # Muster

    def _appeal(self, state: State, move: Move) -> Appeal:
        card = crowns_components(self.context.components).muster_card(state, stack_of(move))
        return Appeal.of(state.player(OPPONENT), card.attribute, card.needs)

    def choose_stack(self, turn: Turn, task: ChooseStack) -> None:
        """COC-AI-7, COC-OWN-12. The sort is stable, so the leftmost of equal cards is first."""
        appeal = partial(self._appeal, turn.state)
        move, *others = sorted(task.moves(self.context, turn.state), key=appeal, reverse=True)
        reason = _reason(appeal(move), appeal(others[0]) if others else None)
        rule = "COC-OWN-12" if reason is PickedLeftmost else "COC-AI-7"
        card = crowns_components(turn.components).muster_card(turn.state, stack_of(move))
        turn.log(reason(OPPONENT, card.needs, card.attribute), rule)
        task.resolve(turn, move)

    # Negotiate

    def _best_noble(self, state: State, task: ChooseNoble) -> Move | None:
        """COC-AI-8: it enlists if it can and else persuades, each from the right."""
        for move in task.easiest_first(self.context, state):
            if task.refuse_candidate(self.context, state, move):
                continue
            if move.verb == "enlist":
                return move
            card = crowns_components(self.context.components).negotiate_card(state, move.args[0])
            if self.refuse_terms(state, persuaded_terms(self.context, card)) is None:
                return move
        return None

    def choose_noble(self, turn: Turn, task: ChooseNoble) -> None:
        move = self._best_noble(turn.state, task)
        if move:
            event = PickedToEnlist if move.verb == "enlist" else PickedToPersuade
            turn.log(event(OPPONENT, move.args[0]), "COC-AI-8")
            task.resolve(turn, move)
