"""What the expansion adds to the course of a game."""

from __future__ import annotations

from functools import partial

from ethyria_nb.core.base.moves import Move
from ethyria_nb.paladins.crowns.context.components import crowns_components
from ethyria_nb.paladins.crowns.model.state import crowns_player, crowns_state
from ethyria_nb.paladins.crowns.rules.actions.choosing import ChooseCrownsAction
from ethyria_nb.paladins.crowns.rules.actions.muster import ChooseStack
from ethyria_nb.paladins.crowns.rules.actions.negotiate import ChooseNoble
from ethyria_nb.paladins.crowns.rules.penalty import ChoosePenalty
from ethyria_nb.paladins.crowns.rules.rewards import ChooseDismissal, LiftWorkshop
from ethyria_nb.paladins.model.rewards import Terms
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.task import Task
from ethyria_nb.paladins.rules.actions.develop import PlaceWorkshop
from ethyria_nb.paladins.rules.actions.recruit import DraftTownsfolk
from ethyria_nb.paladins.rules.open_cards import numbered_places, reveal_each
from ethyria_nb.paladins.rules.rounds import Rounds
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.paladins.turn.tasks import Decision


class DraftWithWorkshop(DraftTownsfolk):
    """COC-SET-7: after their first Townsfolk, a player places an extra Workshop."""

    def afterwards(self) -> list[Task]:
        return [PlaceExtraWorkshop(self.seat, "COC-SET-7", Terms("develop"))]


class PlaceExtraWorkshop(PlaceWorkshop, key="extra-workshop"):
    """COC-OWN-4"""

    def resolve(self, turn: Turn, move: Move) -> None:
        self.cover(turn, move)
        crowns_player(turn.player(self.seat)).has_extra_workshop = True


class HoldsSecretOrder(PlayerEvent, key="holds-secret"):
    card: str


class ShowedSecretOrder(PlayerEvent, key="secret"):
    card: str


class CrownsRounds(Rounds):
    draft_decision = DraftWithWorkshop
    action_decision = ChooseCrownsAction
    paladin_rule = "COC-PAL-1"

    def decisions(self) -> tuple[type[Decision], ...]:
        return (*super().decisions(), ChooseStack, ChooseNoble, LiftWorkshop, ChooseDismissal, ChoosePenalty)

    def starts_turn(self, state: State) -> bool:
        """A penalty that a position poses comes before its turn."""
        if state.queue and isinstance(state.queue[0], ChoosePenalty):
            return True
        return super().starts_turn(state)

    def reveal_open_cards(self, turn: Turn) -> None:
        super().reveal_open_cards(turn)
        state = turn.state
        _reveal_table(turn)
        for seat in state.seats():
            _reveal_board(turn, seat)
        # With several players the Orders come from one deck, so asking for one would show which the others hold.
        if self.seats.solo or state.phase == "over":
            _reveal_secret_orders(turn)
        if state.phase != "over":
            for seat in state.seats():
                order = crowns_player(state.player(seat)).secret_order
                if order in self.components.orders:
                    turn.log_secret(HoldsSecretOrder(seat, order), "COC-SET-3")

    def end_game(self, turn: Turn) -> None:
        if not self.seats.solo:
            _reveal_secret_orders(turn)
        for seat in turn.state.seats():
            order = crowns_player(turn.state.player(seat)).secret_order
            if order:
                turn.log(ShowedSecretOrder(seat, order), "COC-SET-3")
        super().end_game(turn)


def _reveal_table(turn: Turn) -> None:
    state = crowns_state(turn.state)
    for tops in reveal_each(turn, state.muster_tops, "muster:1", "COC-SET-4", numbered_places(state.muster_tops)):
        state.muster_tops = tops
    places = crowns_components(turn.components).negotiate_row.places
    for row in reveal_each(turn, state.negotiate.row, "negotiate:1", "COC-SET-5", places):
        state.negotiate = state.negotiate._replace(row=row)
    for discard in reveal_each(turn, state.negotiate.discard, "negotiate", "COC-SET-5"):
        state.negotiate = state.negotiate._replace(discard=discard)


def _reveal_board(turn: Turn, seat: int) -> None:
    player = crowns_player(turn.player(seat))
    for musters in reveal_each(turn, player.musters, "muster", "COC-MUS-4"):
        player.musters = musters
    for enlisted in reveal_each(turn, player.enlisted, "negotiate", "COC-NEG-3"):
        player.enlisted = enlisted
    if player.printed_symbol:
        player.printed_symbol = turn.reveal(player.printed_symbol, "symbols", "COC-SET-6")


def _reveal_secret_orders(turn: Turn) -> None:
    """Unlike `Turn.reveal`, the question names the player whose Order it is."""
    options = partial(turn.context.dealer.could_be, turn.state, "orders")
    for seat in turn.state.seats():
        player = crowns_player(turn.player(seat))
        if player.secret_order:
            order = turn.step.turn_up(player.secret_order, turn.state, "secret", "COC-SET-3", options, player=seat)
            player.secret_order = order
