"""Naming the cards that lie face up when a game starts.

With the real box each card is a question, and the table is shown while it is asked. So each answer is stored
before the next card is revealed.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ethyria_nb.paladins.context.dealer import HELD, paladins_of
from ethyria_nb.paladins.model.state import PILES
from ethyria_nb.paladins.model.tuples import replace_at
from ethyria_nb.paladins.model.vocabulary import GAP, Cards
from ethyria_nb.paladins.turn.queue import Turn


def reveal_each(turn: Turn, cards: Cards, kind: str, rule: str, places: Sequence[str] = ()) -> Iterator[Cards]:
    """Reveal the cards one at a time, and yield the whole list again after each. The cards of a row have `places`."""
    for index, card in enumerate(cards):
        if card != GAP:
            place = places[index] if places else ""
            cards = replace_at(cards, index, turn.reveal(card, kind, rule, place=place))
            yield cards


def numbered_places(cards: Cards) -> list[str]:
    return [str(place) for place in range(1, len(cards) + 1)]


def reveal_open_cards(turn: Turn) -> None:
    state = turn.state
    places = {row.name: row.places for row in turn.components.card_rows}
    for name in PILES:
        if name != "schemes":  # those that are set aside are known
            cards = state.pile(name).row
            for row in reveal_each(turn, cards, name, "P-SET-3", places.get(name) or numbered_places(cards)):
                state.set_pile(name, state.pile(name)._replace(row=row))
        for discard in reveal_each(turn, state.pile(name).discard, name, "P-SET-3"):
            state.set_pile(name, state.pile(name)._replace(discard=discard))
    for orders in reveal_each(turn, state.open_orders, "orders", "P-ROUND-2", numbered_places(state.orders)):
        state.orders = orders + state.face_down_orders
    for favours in reveal_each(turn, state.open_favours, "favours", "P-ROUND-2", numbered_places(state.favours)):
        state.favours = favours + state.face_down_favours
    for seat in state.seats():
        _reveal_board(turn, seat)


def _reveal_board(turn: Turn, seat: int) -> None:
    player = turn.player(seat)
    for field, kind in HELD.items():
        for cards in reveal_each(turn, getattr(player, field), kind, "P-SET-7"):
            setattr(player, field, cards)
    for played in reveal_each(turn, player.paladins.played, paladins_of(seat), "P-ROUND-6"):
        player.paladins = player.paladins.replace("played", played)
    if player.paladin_shown:
        player.paladin = turn.reveal(player.paladin, paladins_of(seat), "P-ROUND-5")
