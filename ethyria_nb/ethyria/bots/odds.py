"""The exact chances of the hidden cards, from what the players have seen."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from ethyria_nb.core.engine.chance import UNKNOWN, chances
from ethyria_nb.core.engine.mind import Mind
from ethyria_nb.ethyria.rules.dealing import Dealer, unseen_legends
from ethyria_nb.ethyria.rules.state import State

if TYPE_CHECKING:
    from ethyria_nb.ethyria.rules.base_game import Ethyria

Odds = dict[str, float]


def shares(cards: Sequence[str]) -> Odds:
    """The odds of a shuffled pile."""
    return {card: cards.count(card) / len(cards) for card in cards}


def deck_odds(dealer: Dealer, known: State) -> Odds:
    if not known.deck:
        return {}
    if known.reshuffled:
        return shares(known.reshuffled)
    pool = dealer.unseen(known)
    return chances(pool, dealer._slots(known, pool), -len(known.deck))


def face_down_odds(dealer: Dealer, known: State) -> Odds:
    """Those of any one face-down card."""
    if not any(UNKNOWN in grid.cells for grid in known.kingdoms):
        return {}
    pool = dealer.unseen(known)
    return chances(pool, dealer._slots(known, pool), 0)


class CardCounter(Mind[State]):
    """The base of every Ethyria mind: it knows the odds of the deck."""

    rules: Ethyria

    def odds(self, known: State, player: int) -> Mapping[str, Mapping[str, float]]:
        piles = {"deck": deck_odds(self.rules.dealer, known)}
        if known.legend_deck:
            piles["legends"] = shares(unseen_legends(known))
        return {name: pile for name, pile in piles.items() if pile}
