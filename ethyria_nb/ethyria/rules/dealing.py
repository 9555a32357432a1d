"""The cards that nobody has seen: which they can be, and dealing them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ethyria_nb.core.engine.chance import UNKNOWN, can_fill, could_be, without
from ethyria_nb.core.engine.step import Step
from ethyria_nb.ethyria.board.cards import EMPTY, KINDS, in_order
from ethyria_nb.ethyria.board.legends import LEGENDS
from ethyria_nb.ethyria.rules.state import S, State

_ANY_CARD = ""
"""A slot from which no kind is barred."""


def cards_in(state: State) -> str:
    """Every card of the kingdom deck that is in play, in capitals, with `?` for the unknown."""
    return _outside_deck(state) + state.deck


def cards_accounted_for(state: State) -> str:
    """Like `cards_in`, but a deck that was made from the discards counts as known."""
    return _outside_deck(state) + (state.reshuffled or state.deck)


def _outside_deck(state: State) -> str:
    cells = "".join([grid.cells for grid in state.kingdoms])
    return cells.upper().replace(EMPTY, "") + "".join(state.centres) + state.discard + state.drawn


def legends_in(state: State) -> list[str]:
    legends = [*state.legends, *state.legend_deck]
    for held in state.claimed:
        legends += held
    return legends


def unseen_legends(state: State) -> list[str]:
    return without(LEGENDS, legends_in(state))


def deal_unknown(places: tuple[str, ...], pool: Sequence[str], label: str, step: Step) -> tuple[str, ...]:
    """The places, with something from the pool dealt to each `?`."""
    dealt = iter(step.deal(label, pool, [()] * places.count(UNKNOWN)))
    return tuple([next(dealt) if name == UNKNOWN else name for name in places])


def _fill(text: str, cards: Iterator[str]) -> str:
    """The text with the next card in place of each `?`."""
    return "".join([next(cards) if cell == UNKNOWN else cell for cell in text])


class Dealer(NamedTuple):
    """A game's cards, and what its setup keeps out of the kingdom and off the bottom of the deck."""

    box: str
    rule: str
    never_face_down: str = ""
    never_at_bottom: str = ""
    deals_centres: bool = True

    # What an unknown card can be

    def unseen(self, state: State) -> list[str]:
        """The cards that no player can place. A position may leave some of them out of the game."""
        known = cards_accounted_for(state)
        pool = ""
        for kind in KINDS:
            pool += kind * (self.box.count(kind) - known.count(kind))
        return list(pool)

    def slots(self, state: State, pool: list[str]) -> list[str]:
        """The kinds that are barred from each unknown place: kingdoms, centres, the discard pile, the deck."""
        in_kingdoms = "".join([grid.cells for grid in state.kingdoms]) + "".join(state.centres)
        deck = "" if state.reshuffled else state.deck
        slots = [self.never_face_down] * in_kingdoms.count(UNKNOWN)
        slots += [_ANY_CARD] * (state.discard + deck).count(UNKNOWN)
        if deck.endswith(UNKNOWN):
            slots[-1] = self.never_at_bottom
        if any(slots) and not can_fill(pool, slots):
            # A position that breaks the rules of the setup is taken at its word.
            return [_ANY_CARD] * len(slots)
        return slots

    def _options(self, state: State, barred: str) -> list[str]:
        """What a place can hold if the setup bars these kinds from it."""
        pool = self.unseen(state)
        slots = self.slots(state, pool)
        if barred not in slots:
            barred = _ANY_CARD
        return could_be(pool, slots, slots.index(barred))

    def could_lie_face_down(self, state: State) -> list[str]:
        return self._options(state, self.never_face_down)

    def could_start_discard(self, state: State) -> list[str]:
        return self._options(state, _ANY_CARD)

    def could_be_drawn(self, state: State) -> list[str]:
        if state.reshuffled:
            return without(state.reshuffled, state.deck)
        if len(state.deck) == 1:
            return self._options(state, self.never_at_bottom)
        return self._options(state, _ANY_CARD)

    def could_join_centre(self, state: State, centre: str) -> list[str]:
        options = self.could_lie_face_down(state)
        different = [kind for kind in options if kind not in centre]
        return different or options

    # Dealing

    def deal(self, state: S, step: Step) -> S:
        """The state with a card or a Legend in place of every `?`."""
        if UNKNOWN in "".join(state.centres):
            state = self._deal_centres(state, step)
        if state.reshuffled:
            order = step.shuffle("deck", without(state.reshuffled, state.deck))
            state = state.replace(deck=_fill(state.deck, iter(order)))

        pool = self.unseen(state)
        cards = iter(step.deal("hidden cards", pool, self.slots(state, pool)))
        face_down = map(str.lower, cards)
        kingdoms = tuple([grid.with_face_down(_fill(grid.cells, face_down)) for grid in state.kingdoms])
        discard = _fill(state.discard, cards)
        deck = _fill(state.deck, cards)
        return _deal_legends(state.replace(kingdoms=kingdoms, discard=discard, deck=deck), step)

    def _deal_centres(self, state: S, step: Step) -> S:
        """E-SETUP-2: each player gets the first different kinds off one shuffled deck."""
        pool = self.unseen(state)
        allowed = [card for card in pool if card not in self.never_face_down]
        deck = list(step.shuffle("first shuffle", allowed or pool))
        centres: list[str] = []
        for centre in state.centres:
            while UNKNOWN in centre:
                if not deck:
                    deck = without(pool, "".join(centres) + centre)
                card = _first_new_kind(deck, centre)
                deck.remove(card)
                centre = centre.replace(UNKNOWN, card, 1)
            centres.append(centre)
        return state.replace(centres=tuple(map(in_order, centres)))


def _first_new_kind(deck: list[str], centre: str) -> str:
    """The first card that the centre lacks or, if there is none, the top one."""
    for card in deck:
        if card not in centre:
            return card
    return deck[0]


def _deal_legends(state: S, step: Step) -> S:
    places = state.legends + state.legend_deck
    if UNKNOWN not in places:
        return state
    legends = deal_unknown(places, unseen_legends(state), "legends", step)
    in_row = len(state.legends)
    return state.replace(legends=legends[:in_row], legend_deck=legends[in_row:])
