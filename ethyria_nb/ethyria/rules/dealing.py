"""The cards that nobody has seen: which they can be, dealing them, and asking for them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ethyria_nb.core.engine.chance import UNKNOWN, can_fill, could_be, without
from ethyria_nb.core.engine.step import Step
from ethyria_nb.ethyria.board.cards import KINDS, in_order
from ethyria_nb.ethyria.board.legends import LEGENDS
from ethyria_nb.ethyria.rules.state import State


def cards_in(state: State) -> str:
    """Every card of the kingdom deck that is in play, in capitals, with `?` for the unknown."""
    cells = "".join(grid.cells for grid in state.kingdoms).upper().replace("-", "")
    return cells + "".join(state.centres) + state.discard + state.drawn + state.deck


def legends_in(state: State) -> list[str]:
    return [*state.legends, *state.legend_deck, *(name for held in state.claimed for name in held)]


def unseen_legends(state: State) -> list[str]:
    return without(LEGENDS, legends_in(state))


def _fill(text: str, cards: Iterator[str], *, face_down: bool = False) -> str:
    return "".join([(next(cards).lower() if face_down else next(cards)) if c == UNKNOWN else c for c in text])


def filled(places: tuple[str, ...], pool: list[str], label: str, step: Step) -> tuple[str, ...]:
    """The places, with something from the pool dealt to each `?`."""
    dealt = iter(step.deal(label, pool, [()] * places.count(UNKNOWN)))
    return tuple([next(dealt) if name == UNKNOWN else name for name in places])


class Dealer(NamedTuple):
    """A variant's box, and what its setup keeps out of the kingdom and off the bottom of the deck."""

    box: str
    rule: str
    never_face_down: str = ""
    never_at_bottom: str = ""
    deals_centres: bool = True

    def unseen(self, state: State) -> list[str]:
        """The cards that no player can place. A position may leave some of them out of the game."""
        known = cards_in(state.but(deck=state.reshuffled or state.deck))
        return list("".join([kind * (self.box.count(kind) - known.count(kind)) for kind in KINDS]))

    def _slots(self, state: State, pool: list[str]) -> list[str]:
        """The kinds barred from each unknown place: kingdoms, centres, the discard pile, the deck."""
        in_kingdoms = "".join([*(grid.cells for grid in state.kingdoms), *state.centres]).count(UNKNOWN)
        deck = "" if state.reshuffled else state.deck
        slots = [self.never_face_down] * in_kingdoms + [""] * (state.discard + deck).count(UNKNOWN)
        if deck.endswith(UNKNOWN):
            slots[-1] = self.never_at_bottom
        # A position that breaks these rules is taken at its word.
        return slots if not any(slots) or can_fill(pool, slots) else [""] * len(slots)

    def _options(self, state: State, barred: str) -> list[str]:
        pool = self.unseen(state)
        slots = self._slots(state, pool)
        return could_be(pool, slots, slots.index(barred if barred in slots else ""))

    def could_lie_face_down(self, state: State) -> list[str]:
        return self._options(state, self.never_face_down)

    def could_start_discard(self, state: State) -> list[str]:
        return self._options(state, "")

    def could_be_drawn(self, state: State) -> list[str]:
        if state.reshuffled:
            return without(state.reshuffled, state.deck)
        return self._options(state, self.never_at_bottom if len(state.deck) == 1 else "")

    def could_join_centre(self, state: State, centre: str) -> list[str]:
        options = self.could_lie_face_down(state)
        return [kind for kind in options if kind not in centre] or options

    def _deal_centres(self, state: State, step: Step) -> State:
        """E-SETUP-2: each player gets the first different kinds off one shuffled deck."""
        pool = self.unseen(state)
        deck = list(step.shuffle("first shuffle", [c for c in pool if c not in self.never_face_down] or pool))
        centres: list[str] = []
        for centre in state.centres:
            while UNKNOWN in centre:
                deck = deck or without(pool, "".join([*centres, centre]))
                card = next((card for card in deck if card not in centre), deck[0])
                deck.remove(card)
                centre = centre.replace(UNKNOWN, card, 1)
            centres.append(centre)
        return state.but(centres=tuple(map(in_order, centres)))

    def deal(self, state: State, step: Step) -> State:
        if UNKNOWN in "".join(state.centres):
            state = self._deal_centres(state, step)
        if state.reshuffled:
            order = step.shuffle("deck", without(state.reshuffled, state.deck))
            state = state.but(deck=_fill(state.deck, iter(order)))
        pool = self.unseen(state)
        cards = iter(step.deal("hidden cards", pool, self._slots(state, pool)))
        legends = filled(state.legends + state.legend_deck, unseen_legends(state), "legends", step)
        return state.but(
            kingdoms=tuple(g._replace(cells=_fill(g.cells, cards, face_down=True)) for g in state.kingdoms),
            discard=_fill(state.discard, cards),
            deck=_fill(state.deck, cards),
            legends=legends[: len(state.legends)],
            legend_deck=legends[len(state.legends) :],
        )

    # Each of these brings cards to light, and returns the state in which they show.

    def show_square(self, state: State, player: int, square: int, step: Step) -> State:
        grid = state.kingdoms[player - 1]
        card = step.turn_up(
            grid.cells[square].upper(), state, "square" if len(state.kingdoms) == 1 else "players-square", self.rule,
            lambda: self.could_lie_face_down(state), square=grid.shape.names[square], player=player,
        )  # fmt: skip
        kingdoms = list(state.kingdoms)
        kingdoms[player - 1] = grid.put(square, card)
        return state.but(kingdoms=tuple(kingdoms))

    def _show_centre_card(self, state: State, player: int, place: int, step: Step) -> State:
        centre = state.centres[player - 1]
        card = step.turn_up(
            centre[place], state, "centre" if len(state.kingdoms) == 1 else "players-centre", "E-SETUP-2",
            lambda: self.could_join_centre(state, centre), number=place + 1, player=player,
        )  # fmt: skip
        if centre[place] != UNKNOWN:
            return state
        centre = centre[:place] + card + centre[place + 1 :]
        return state.but(centres=(*state.centres[: player - 1], centre, *state.centres[player:]))

    def _show_discard(self, state: State, place: int, step: Step) -> State:
        pile = state.discard
        card = step.turn_up(pile[place], state, "discard", self.rule, lambda: self.could_start_discard(state))
        return state if card == pile[place] else state.but(discard=pile[:place] + card + pile[place + 1 :])

    def show_opening(self, state: State, step: Step) -> State:
        """The centre cards and the discard pile."""
        for player, centre in enumerate(state.centres if self.deals_centres else (), 1):
            for place in range(len(centre)):
                state = self._show_centre_card(state, player, place, step)
        for place in range(len(state.discard)):
            state = self._show_discard(state, place, step)
        return state.but(centres=tuple(map(in_order, state.centres)))


def show_legend(state: State, place: int, step: Step) -> State:
    row = state.legends
    name = step.turn_up(row[place], state, "legend", "E-SETUP-3", lambda: unseen_legends(state))
    return state if name == row[place] else state.but(legends=(*row[:place], name, *row[place + 1 :]))
