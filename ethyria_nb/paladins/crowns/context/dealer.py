"""The expansion's hidden cards: the staged decks and the secret Orders."""

from __future__ import annotations

from collections.abc import Mapping

from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.dealer import Change, Dealer, face_down
from ethyria_nb.paladins.context.seats import Seats
from ethyria_nb.paladins.crowns.cards import MusterCard, NegotiateCard
from ethyria_nb.paladins.crowns.context.components import Stages, crowns_components
from ethyria_nb.paladins.crowns.model.state import SYMBOLS, crowns_player, crowns_state
from ethyria_nb.paladins.model.player import Player
from ethyria_nb.paladins.model.state import Pile, State
from ethyria_nb.paladins.model.vocabulary import Cards

_STAGES = range(1, 5)


def _rewrite_staged(deck: Cards, stages: Stages, change: Change) -> Cards:
    changed: Cards = ()
    for depth, card in enumerate(deck):
        changed += change(stages.kind_at(len(deck) - depth), (card,))
    return changed


class CrownsDealer(Dealer):
    def __init__(self, components: Components, seats: Seats) -> None:
        super().__init__(components, seats)
        components = crowns_components(components)
        self.muster_stages = components.muster_stages
        self.negotiate_stages = components.negotiate_row.stages
        self.box["symbols"] = SYMBOLS
        self.box["allies"] = tuple(components.allies)
        self._add_staged("muster", components.muster)
        self._add_staged("negotiate", components.negotiate)

    def _add_staged(self, name: str, cards: Mapping[str, MusterCard | NegotiateCard]) -> None:
        self.box[name] = tuple(cards)
        for stage in _STAGES:
            self.box[f"{name}:{stage}"] = tuple(card.id for card in cards.values() if card.stage == stage)

    def rewrite(self, state: State, change: Change) -> State:
        state = crowns_state(state)
        muster_tops = change("muster:1", state.muster_tops)
        muster_decks = tuple(_rewrite_staged(deck, self.muster_stages, change) for deck in state.muster_decks)
        negotiate_row = change("negotiate:1", state.negotiate.row)
        negotiate_deck = _rewrite_staged(state.negotiate.deck, self.negotiate_stages, change)

        draft = crowns_state(super().rewrite(state, change))
        draft.muster_tops = muster_tops
        draft.muster_decks = muster_decks
        draft.negotiate = Pile(negotiate_row, negotiate_deck, change("negotiate", state.negotiate.discard))
        return draft

    def rewrite_player(self, player: Player, seat: int, change: Change) -> None:
        player = crowns_player(player)
        player.musters = change("muster", player.musters)
        player.enlisted = change("negotiate", player.enlisted)
        if player.printed_symbol:
            (player.printed_symbol,) = change("symbols", (player.printed_symbol,))
        if player.secret_order:
            (player.secret_order,) = change("orders", (player.secret_order,))
        super().rewrite_player(player, seat, change)

    def hide(self, state: State, viewer: int | None) -> State:
        draft = crowns_state(super().hide(state, viewer))
        draft.muster_decks = tuple(map(face_down, draft.muster_decks))
        draft.negotiate = draft.negotiate._replace(deck=face_down(draft.negotiate.deck))
        return draft

    def hide_from_rivals(self, state: State, player: Player) -> None:
        super().hide_from_rivals(state, player)
        player = crowns_player(player)
        if player.secret_order and state.phase != "over":
            player.secret_order = UNKNOWN
