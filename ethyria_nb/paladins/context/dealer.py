"""Hidden cards: what each could be, dealing them, and hiding them again.

Cards are sorted into kinds, such as `walls`. `paladins/2` is player 2's own set. A deck that is built in stages has
a kind for each stage, such as `name:2`, and together those are the family `name`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Literal

from ethyria_nb.core.engine.chance import UNKNOWN, without
from ethyria_nb.core.engine.step import Step
from ethyria_nb.paladins.cards.schema import Scheme, Suspicion, Wall
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.seats import Seats
from ethyria_nb.paladins.model.player import PaladinCards, Player
from ethyria_nb.paladins.model.state import PILES, Pile, PileName, State
from ethyria_nb.paladins.model.vocabulary import GAP, Cards

Change = Callable[[str, Cards], Cards]
"""Given a kind of card and some cards of it, the cards to put in their place."""

HeldCards = Literal["hired", "attacked", "converted", "walls", "suspicion"]
HELD: dict[HeldCards, PileName] = {
    "hired": "townsfolk",
    "attacked": "outsiders",
    "converted": "outsiders",
    "walls": "walls",
    "suspicion": "suspicion",
}
"""The fields of a player that hold face-up cards, each with their kind."""


def paladins_of(seat: int) -> str:
    return f"paladins/{seat}"


def family(kind: str) -> str:
    return kind.partition(":")[0]


def face_down(cards: Cards) -> Cards:
    return (UNKNOWN,) * len(cards)


def _with_copies(rows: Mapping[str, Wall | Suspicion | Scheme]) -> Cards:
    cards: Cards = ()
    for row in rows.values():
        cards += (row.id,) * row.copies
    return cards


class Dealer:
    def __init__(self, components: Components, seats: Seats) -> None:
        self.seats = seats
        self.lot_kind = "difficulty" if seats.solo else "start"
        players = range(1, seats.players + 1)
        self.box: dict[str, Cards] = {
            "townsfolk": tuple(components.townsfolk),
            "outsiders": tuple(components.outsiders),
            "walls": _with_copies(components.walls),
            "taverns": tuple(components.taverns),
            "suspicion": _with_copies(components.suspicion),
            "schemes": _with_copies(components.schemes),
            "orders": tuple(components.orders),
            "favours": tuple(components.favours),
            **{paladins_of(seat): tuple(components.paladins) for seat in players},
            "difficulty": tuple(components.orders),
            "start": tuple(f"player-{seat}" for seat in players),
        }
        """All the cards of each kind."""

    # Visiting every card. The order of the visit is the order of the deal, so a record depends on it.

    def rewrite(self, state: State, change: Change) -> State:
        """A draft in which every list of cards has been through `change`."""
        draft = state.draft()
        draft.lots = change(self.lot_kind, state.lots)
        for name in PILES:
            row, deck, discard = state.pile(name)
            draft.set_pile(name, Pile(change(name, row), change(name, deck), change(name, discard)))
        draft.orders = change("orders", state.orders)
        draft.favours = change("favours", state.favours)
        draft.players = tuple(player.draft() for player in state.players)
        for seat, player in enumerate(draft.players, 1):
            self.rewrite_player(player, seat, change)
        return draft

    def rewrite_player(self, player: Player, seat: int, change: Change) -> None:
        for field, kind in HELD.items():
            setattr(player, field, change(kind, getattr(player, field)))
        if seat == self.seats.opponent:
            return
        own_kind = paladins_of(seat)
        if player.paladin:
            (player.paladin,) = change(own_kind, (player.paladin,))
        player.paladins = PaladinCards(*[change(own_kind, pile) for pile in player.paladins])

    def census(self, state: State) -> dict[str, list[str]]:
        """Every card in the state, by kind."""
        found: dict[str, list[str]] = {}

        def note(kind: str, cards: Cards) -> Cards:
            found.setdefault(kind, []).extend([card for card in cards if card != GAP])
            return cards

        self.rewrite(state, note)
        return found

    def pieces(self, state: State) -> Iterator[str]:
        for kind, cards in self.census(state).items():
            if kind != self.lot_kind:
                yield from cards

    # Unknown cards

    @staticmethod
    def in_family(census: Mapping[str, list[str]], kind: str) -> list[str]:
        """The cards of a census that are of this kind's family."""
        wanted = family(kind)
        found = []
        for other, cards in census.items():
            if family(other) == wanted:
                found += cards
        return found

    def _spare(self, kind: str, in_play: Iterable[str]) -> list[str]:
        return without(self.box[kind], [card for card in in_play if card != UNKNOWN])

    def could_be(self, state: State, kind: str) -> list[str]:
        """What an unknown card may be. A position may have used up a stage, and then any of the family will do."""
        in_play = self.in_family(self.census(state), kind)
        return self._spare(kind, in_play) or self._spare(family(kind), in_play)

    def deal(self, state: State, step: Step) -> State:
        """The state with a random card for each unknown one."""
        census = self.census(state)
        dealt = {kind: iter(self._deal_kind(kind, census, step)) for kind in census}

        def fill(kind: str, cards: Cards) -> Cards:
            if UNKNOWN not in cards:
                return cards
            return tuple([next(dealt[kind]) if card == UNKNOWN else card for card in cards])

        return self.rewrite(state, fill).sealed()

    def _deal_kind(self, kind: str, census: dict[str, list[str]], step: Step) -> Cards:
        """The cards that are dealt join the census, so that no other stage gets them too."""
        wanted = census[kind].count(UNKNOWN)
        dealt: Cards = ()
        for source in dict.fromkeys((kind, family(kind))):
            if len(dealt) < wanted:
                pool = self._spare(source, self.in_family(census, kind))
                count = min(wanted - len(dealt), len(pool))
                cards = step.deal(source.replace(":", " "), pool, [()] * count)
                census[kind] += cards
                dealt += cards
        return dealt

    # Hiding

    def hide(self, state: State, viewer: int | None) -> State:
        """A draft with `?` for each card that the viewer does not know."""
        draft = state.draft()
        for name in PILES:
            row, deck, discard = state.pile(name)
            draft.set_pile(name, Pile(row, face_down(deck), discard))
        draft.orders = state.open_orders + face_down(state.face_down_orders)
        draft.favours = state.open_favours + face_down(state.face_down_favours)
        draft.players = tuple(player.draft() for player in state.players)
        for seat, player in enumerate(draft.players, 1):
            if seat == viewer:
                player.paladins = player.paladins.replace("deck", face_down(player.paladins.deck))
            else:
                self.hide_from_rivals(state, player)
        return draft

    def hide_from_rivals(self, state: State, player: Player) -> None:
        hidden = PaladinCards(*map(face_down, player.paladins))
        player.paladins = hidden.replace("played", player.paladins.played)
        if player.paladin and not player.paladin_shown:
            player.paladin = UNKNOWN
