"""The exact chances of the hidden cards, from what the players have seen."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ethyria_nb.core.engine.chance import UNKNOWN, chances
from ethyria_nb.ethyria.rules.dealing import Dealer
from ethyria_nb.ethyria.rules.state import State

Odds = dict[str, float]
"""The chance of each card."""


def shares(cards: Sequence[str]) -> Odds:
    """The odds of a shuffled pile."""
    return {card: cards.count(card) / len(cards) for card in cards}


def deck_odds(dealer: Dealer, known: State) -> Odds:
    """The odds of the top card of the deck."""
    if not known.deck:
        return {}
    if known.reshuffled:
        return shares(known.reshuffled)
    pool = dealer.unseen(known)
    top_of_deck = -len(known.deck)  # The deck's slots are the last.
    return chances(pool, dealer.slots(known, pool), top_of_deck)


def face_down_odds(dealer: Dealer, known: State) -> Odds:
    """The odds of any one face-down card."""
    if not any(UNKNOWN in grid.cells for grid in known.kingdoms):
        return {}
    pool = dealer.unseen(known)
    return chances(pool, dealer.slots(known, pool), 0)


def expected(values: Mapping[str, float], odds: Odds) -> float:
    """The mean value of a card that has these odds."""
    return sum(chance * values[card] for card, chance in odds.items())
