"""A row of face-up cards. `rules/card_rows.py` fills and refreshes one."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from ethyria_nb.core.base.moves import Move
from ethyria_nb.paladins.model.state import Pile, State
from ethyria_nb.paladins.model.tuples import replace_at
from ethyria_nb.paladins.model.vocabulary import GAP, Cards, move_of


@dataclass(frozen=True)
class CardRow:
    name: str
    """The field of the state that holds its pile."""
    places: tuple[str, ...]
    """Their names, from the left."""
    leftward: bool
    """The way that cards slide, which is also the end at which they leave."""
    rule: str
    solo_rule: str = "P-AI-37"
    """The rule of its refresh in a solo game."""

    def pile(self, state: State) -> Pile:
        pile: Pile = getattr(state, self.name)
        return pile

    def set_pile(self, state: State, pile: Pile) -> None:
        setattr(state, self.name, pile)

    def kind_on_top(self, state: State) -> str:
        """The kind of card, as the dealer knows it, that the top of the deck is dealt from."""
        return self.name

    def card(self, state: State, place: str) -> str:
        return self.pile(state).row[self.places.index(place)]

    def take(self, state: State, place: str) -> str:
        """P-ROUND-10: take a card, and leave a gap."""
        pile = self.pile(state)
        index = self.places.index(place)
        self.set_pile(state, Pile(replace_at(pile.row, index, GAP), pile.deck, pile.discard))
        return pile.row[index]

    def discard(self, state: State, card: str) -> None:
        pile = self.pile(state)
        self.set_pile(state, Pile(pile.row, pile.deck, (*pile.discard, card)))

    def moves(self, state: State, verbs: tuple[str, ...]) -> tuple[Move, ...]:
        """A move for each verb and each place that holds a card."""
        return _row_moves(verbs, self.places, self.pile(state).row)


@lru_cache(maxsize=64)  # a row stays as it is for several turns
def _row_moves(verbs: tuple[str, ...], places: tuple[str, ...], cards: Cards) -> tuple[Move, ...]:
    filled = [place for place, card in zip(places, cards, strict=True) if card != GAP]
    return tuple([move_of(verb, place) for verb in verbs for place in filled])


def deck_first(places: Iterable[str]) -> tuple[str, ...]:
    """The places of a row whose face-up deck, if it has one, lies to the left of the numbered places."""
    return tuple(sorted(places, key=lambda place: (place.isdigit(), place)))
