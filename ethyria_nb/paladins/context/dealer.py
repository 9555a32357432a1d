"""Hidden cards: what each could be, dealing them, and hiding them again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from ethyria_nb.core.engine.chance import UNKNOWN, without
from ethyria_nb.core.engine.step import Step
from ethyria_nb.paladins.cards.schema import Row
from ethyria_nb.paladins.model.state import Cards, Pile, Player, Retinue, State
from ethyria_nb.paladins.model.vocabulary import GAP, put
from ethyria_nb.paladins.turn.queue import Turn

if TYPE_CHECKING:
    from ethyria_nb.paladins.variant import Paladins

Change = Callable[[str, Cards], Cards]
"""Given a kind of card and a list of them, the list to put in its place."""

PILES = ("townsfolk", "outsiders", "walls", "taverns", "suspicion", "schemes")
HELD = {
    "hired": "townsfolk",
    "attacked": "outsiders",
    "converted": "outsiders",
    "walls": "walls",
    "suspicion": "suspicion",
}
"""A player's face-up cards, and their kinds."""


def family(kind: str) -> str:
    """`muster:2` is one stage of `muster`. `paladins/2` is player 2's own set, and a family of its own."""
    return kind.partition(":")[0]


def unknown(cards: Cards) -> Cards:
    return (UNKNOWN,) * len(cards)


def copies(rows: Mapping[str, Row]) -> Cards:
    return tuple(name for name, row in rows.items() for _ in range(getattr(row, "copies", 1)))


class Dealer:
    def __init__(self, rules: Paladins) -> None:
        self.rules = rules
        self.lot_kind = "difficulty" if rules.robot else "start"
        self.boxes: dict[str, Cards] = {
            **{name: copies(getattr(rules, name)) for name in (*PILES, "orders", "favours")},
            **{f"paladins/{seat}": copies(rules.paladins) for seat in range(1, rules.players + 1)},
            "difficulty": copies(rules.orders),
            "start": tuple(f"player-{seat}" for seat in range(1, rules.players + 1)),
        }
        """Each kind's cards."""

    def rewrite(self, state: State, change: Change) -> State:
        """A draft in which every list of cards has been through `change`."""
        s = state.draft()
        s.lots = change(self.lot_kind, s.lots)
        for name in PILES:
            setattr(s, name, Pile(*map(partial(change, name), getattr(s, name))))
        s.orders, s.favours = change("orders", s.orders), change("favours", s.favours)
        s.players = tuple(self.rewrite_player(p.draft(), seat, change) for seat, p in enumerate(s.players, 1))
        return s

    def rewrite_player(self, p: Player, seat: int, change: Change) -> Player:
        for field, kind in HELD.items():
            setattr(p, field, change(kind, getattr(p, field)))
        if seat != self.rules.robot:
            own = partial(change, f"paladins/{seat}")
            p.paladin, p.retinue = p.paladin and own((p.paladin,))[0], Retinue(*map(own, p.retinue))
        return p

    def census(self, state: State) -> dict[str, list[str]]:
        """Every card in the state, by kind."""
        found: dict[str, list[str]] = {}

        def note(kind: str, cards: Cards) -> Cards:
            found.setdefault(kind, []).extend(card for card in cards if card != GAP)
            return cards

        self.rewrite(state, note)
        return found

    def pieces(self, state: State) -> Iterator[str]:
        return (card for kind, cards in self.census(state).items() if kind != self.lot_kind for card in cards)

    def named(self, census: Mapping[str, list[str]], kind: str) -> Counter[str]:
        own = family(kind)
        return Counter(chain.from_iterable(cards for other, cards in census.items() if family(other) == own))

    def spare(self, kind: str, named: Counter[str]) -> list[str]:
        return without(self.boxes[kind], (card for card in named.elements() if card != UNKNOWN))

    def could_be(self, state: State, kind: str) -> list[str]:
        """A position may have used up a stage, and then any card of the family will do."""
        named = self.named(self.census(state), kind)
        return self.spare(kind, named) or self.spare(family(kind), named)

    def deal(self, state: State, step: Step) -> State:
        census = self.census(state)
        dealt: dict[str, Iterator[str]] = {}
        for kind, cards in census.items():
            fresh: Cards = ()
            for source in dict.fromkeys((kind, family(kind))):
                if wanted := cards.count(UNKNOWN) - len(fresh):
                    pool = self.spare(source, self.named(census, kind) + Counter(fresh))
                    fresh += step.deal(source.replace(":", " "), pool, [()] * min(wanted, len(pool)))
            cards += fresh
            cards[:] = [card for card in cards if card != UNKNOWN]
            dealt[kind] = iter(fresh)

        def fill(kind: str, cards: Cards) -> Cards:
            return tuple(next(dealt[kind]) if card == UNKNOWN else card for card in cards)

        return self.rewrite(state, fill).sealed()

    def show_open_cards(self, t: Turn) -> None:
        """Name each card that lies face up at the start."""
        s = t.s
        for name in PILES:
            for part in ("row", "discard") if name != "schemes" else ("discard",):
                for at, card in enumerate(getattr(getattr(s, name), part)):
                    if card != GAP:
                        pile, card = getattr(s, name), t.see(card, name, "P-SET-3")
                        setattr(s, name, pile._replace(**{part: put(getattr(pile, part), at, card)}))
        for at, card in enumerate(s.open_orders):
            s.orders = put(s.orders, at, t.see(card, "orders", "P-ROUND-2"))
        for at, card in enumerate(s.open_favours):
            s.favours = put(s.favours, at, t.see(card, "favours", "P-ROUND-2"))
        for seat in range(1, len(s.players) + 1):
            p, own = t.of(seat), f"paladins/{seat}"
            for field, kind in HELD.items():
                for at, card in enumerate(getattr(p, field)):
                    setattr(p, field, put(getattr(p, field), at, t.see(card, kind, "P-SET-7")))
            for at, card in enumerate(p.retinue.played):
                p.retinue = p.retinue._replace(played=put(p.retinue.played, at, t.see(card, own, "P-ROUND-6")))
            if p.shown:
                p.paladin = t.see(p.paladin, own, "P-ROUND-5")

    def hide(self, state: State, viewer: int | None) -> State:
        """A draft."""
        s = state.draft()
        for name in PILES:
            pile: Pile = getattr(s, name)
            setattr(s, name, Pile(pile.row, unknown(pile.deck), pile.discard))
        s.orders = s.open_orders + unknown(s.orders[len(s.open_orders) :])
        s.favours = s.open_favours + unknown(s.favours[len(s.open_favours) :])
        s.players = tuple(self.hide_player(s, p.draft(), seat == viewer) for seat, p in enumerate(s.players, 1))
        return s

    def hide_player(self, s: State, p: Player, own: bool) -> Player:
        if own:
            p.retinue = p.retinue._replace(deck=unknown(p.retinue.deck))
        else:
            p.retinue = Retinue(*map(unknown, p.retinue))._replace(played=p.retinue.played)
            p.paladin = p.paladin if p.shown else p.paladin and UNKNOWN
        return p
