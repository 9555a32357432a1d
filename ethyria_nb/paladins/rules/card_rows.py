"""Rows of face-up cards: taking one, and the refresh."""

from __future__ import annotations

from dataclasses import dataclass

from ethyria_nb.paladins.model.state import Pile, State
from ethyria_nb.paladins.model.vocabulary import DECK, GAP, put
from ethyria_nb.paladins.turn.queue import Turn


@dataclass(frozen=True)
class CardRow:
    name: str
    places: tuple[str, ...]
    """Their names, from the left."""
    leftward: bool
    """The way that cards slide, which is also the end at which they leave."""
    rule: str

    def pile(self, s: State) -> Pile:
        pile: Pile = getattr(s, self.name)
        return pile

    def store(self, s: State, pile: Pile) -> None:
        setattr(s, self.name, pile)

    def kind_on_top(self, s: State) -> str:
        """What the deck's top card is dealt from."""
        return self.name

    def card(self, s: State, place: str) -> str:
        return self.pile(s).row[self.places.index(place)]

    def take(self, t: Turn, place: str) -> str:
        """P-ROUND-10: the gap stays, unless the card was the top of a face-up deck."""
        pile, at = self.pile(t.s), self.places.index(place)
        self.store(t.s, Pile(put(pile.row, at, GAP), pile.deck, pile.discard))
        return pile.row[at]

    def uncover(self, t: Turn, place: str) -> None:
        """Call once the card that was taken has found its new home."""
        if place == DECK:
            self._fill(t, self.places.index(DECK))

    def discard(self, t: Turn, card: str) -> None:
        pile = self.pile(t.s)
        self.store(t.s, Pile(pile.row, pile.deck, (*pile.discard, card)))

    def _fill(self, t: Turn, at: int) -> None:
        if (pile := self.pile(t.s)).deck:
            card = t.see(pile.deck[0], self.kind_on_top(t.s), self.rule)
            self.store(t.s, Pile(put(pile.row, at, card), pile.deck[1:], pile.discard))

    def refresh(self, t: Turn, leaving: int, rule: str) -> None:
        """P-ROUND-8, P-ROUND-9, P-ROUND-13: discard from the end, slide, and fill."""
        pile, way = self.pile(t.s), 1 if self.leftward else -1
        from_the_end = pile.row[::way]
        gone, kept = (
            [card for card in part if card != GAP] for part in (from_the_end[:leaving], from_the_end[leaving:])
        )
        row = (*kept, *[GAP] * (len(pile.row) - len(kept)))[::way]
        self.store(t.s, Pile(row, pile.deck, (*pile.discard, *gone)))
        if gone:
            t.tell(0, "refresh", rule, cards=gone)
        for at in range(len(row))[::way][len(kept) :]:
            self._fill(t, at)
