"""Muster: COC-MUS-3 and COC-MUS-4. Pay Provisions to send the Diplomat to a stack, and take its top card."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.crowns.context.components import CrownsComponents, crowns_components
from ethyria_nb.paladins.crowns.model.state import STACKS, crowns_player, crowns_state
from ethyria_nb.paladins.model.rewards import Gain, Price, StandIn, Terms, printed_gain
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.task import Task
from ethyria_nb.paladins.model.tuples import replace_at
from ethyria_nb.paladins.model.vocabulary import ANY, GAP, move_of
from ethyria_nb.paladins.model.workers import Occupant
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.rules.actions.target import Target
from ethyria_nb.paladins.rules.paying import paying, refuse_price
from ethyria_nb.paladins.rules.rewards import GainWorkers, RaiseAttribute
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.gaining import rewarding
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.paladins.turn.tasks import Effect


class Muster(Action):
    name = "muster"
    rule = "COC-MUS-3"
    spaces = ("cleric", ANY, "scout")

    def task(self, seat: int, terms: Terms, workers: int) -> Task:
        return ChooseStack(seat, self.rule, terms)


MUSTER = Muster()


def fare(components: CrownsComponents, diplomat: int, stack: int) -> int:
    """The Provisions that are shown between the Diplomat and a stack."""
    crossed = components.gaps[min(diplomat, stack) : max(diplomat, stack)]
    if StandIn in map(type, crossed):
        return StandIn(sum(crossed))
    return sum(crossed)


def stack_of(move: Move) -> int:
    """The index of the stack that a move names."""
    return int(move.args[0]) - 1


_STACK_MOVES = [move_of("stack", str(place)) for place in range(1, STACKS + 1)]


class Mustered(PlayerEvent, key="muster"):
    place: int


class ChooseStack(Target, key="stack"):
    verbs = ("stack",)

    @classmethod
    def spellings(cls, components: Components) -> Iterable[Move]:
        return _STACK_MOVES

    def candidates(self, context: Context, state: State) -> Sequence[Move]:
        state = crowns_state(state)
        tops = enumerate(state.muster_tops)
        return [_STACK_MOVES[stack] for stack, card in tops if card != GAP and stack != state.diplomat]

    def refuse_other(self, context: Context, state: State, move: Move) -> Refusal:
        if stack_of(move) == crowns_state(state).diplomat:
            return Refusal(self.rule, "diplomat")
        return super().refuse_other(context, state, move)

    def price(self, context: Context, state: State, stack: int) -> Price:
        provisions = fare(crowns_components(context.components), crowns_state(state).diplomat, stack)
        return context.abilities.price(state.player(self.seat), self.terms, Price("provision", provisions))

    def refuse_candidate(self, context: Context, state: State, move: Move) -> Refusal | None:
        stack = stack_of(move)
        card = crowns_components(context.components).muster_card(state, stack)
        refusal = self.refuse_level(context, state, card.attribute, card.needs)
        if refusal:
            return refusal
        return refuse_price(state.player(self.seat), self.price(context, state, stack), "muster", self.rule)

    def resolve(self, turn: Turn, move: Move) -> None:
        seat = self.seat
        state = crowns_state(turn.state)
        stack = stack_of(move)
        price = self.price(turn.context, state, stack)
        card = crowns_components(turn.components).muster_card(state, stack)
        worker = state.on_muster[stack]

        state.diplomat = stack
        state.muster_tops = replace_at(state.muster_tops, stack, GAP)
        state.on_muster = replace_at(state.on_muster, stack, GAP)
        crowns_player(turn.player(seat)).musters += (card.id,)
        turn.log(Mustered(seat, stack + 1), "COC-MUS-4")
        turn.then(
            *paying(seat, self.rule, price),
            *_gaining_occupant(seat, worker),
            RaiseAttribute(seat, "COC-MUS-4", printed_gain("diplomacy", card.diplomacy)),
            *rewarding(seat, "COC-MUS-4", card.reward),
            RevealMusterCard(seat, "COC-MUS-4", stack),
        )


def _gaining_occupant(seat: int, worker: Occupant) -> list[Task]:
    """COC-MUS-2: a worker who stands on the card comes with it."""
    if worker == GAP:
        return []
    return [GainWorkers(seat, "COC-MUS-2", Gain(worker))]


class RevealMusterCard(Effect, key="next-muster"):
    """The next card shows once the reward of the one above it has been taken."""

    stack: int

    def happen(self, turn: Turn) -> None:
        state = crowns_state(turn.state)
        deck = state.muster_decks[self.stack]
        if not deck:
            return
        kind = crowns_components(turn.components).muster_stages.kind_at(len(deck))
        card = turn.reveal(deck[0], kind, self.rule, place=str(self.stack + 1))
        state.muster_tops = replace_at(state.muster_tops, self.stack, card)
        state.muster_decks = replace_at(state.muster_decks, self.stack, deck[1:])
