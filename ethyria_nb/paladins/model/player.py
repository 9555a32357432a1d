"""What one player has. The solo opponent is a player too."""

from __future__ import annotations

from collections.abc import Collection
from functools import cache
from typing import Literal, NamedTuple, get_args

from ethyria_nb.paladins.model.drafts import Draftable, draftable
from ethyria_nb.paladins.model.rewards import Gain, Price
from ethyria_nb.paladins.model.tuples import replace_at
from ethyria_nb.paladins.model.vocabulary import (
    ACTION_INDEX,
    ACTIONS,
    ATTRIBUTE_INDEX,
    ATTRIBUTES,
    SIDES,
    WORKER_INDEX,
    ActionName,
    Attribute,
    Cards,
    Goods,
    Side,
    Worker,
)
from ethyria_nb.paladins.model.workers import EMPTY_POOL, Pool, Seating, Workers, grouped, workers_in

Fate = Literal["paladin", "top", "bottom", "removed"]
"""Where a Paladin goes from the hand. `paladin` is the one that is played in this round."""
PaladinPile = Literal["hand", "top", "deck", "bottom", "removed", "played"]
PALADIN_PILES: tuple[PaladinPile, ...] = get_args(PaladinPile)

NOTHING_PLACED: tuple[Seating, ...] = ((),) * len(ACTIONS)

WorkshopBits = int
"""The Workshops on one action, with a bit for each of `SIDES`."""


@cache
def covered_sides(workshops: WorkshopBits) -> tuple[Side, ...]:
    return tuple(side for bit, side in enumerate(SIDES) if workshops >> bit & 1)


class PaladinCards(NamedTuple):
    """A player's Paladins, all but this round's. Their deck is `top`, `deck` and `bottom`; they know its two ends."""

    hand: Cards = ()
    top: Cards = ()
    deck: Cards = ()
    bottom: Cards = ()
    removed: Cards = ()
    played: Cards = ()

    def pile(self, name: PaladinPile) -> Cards:
        return self[PALADIN_PILES.index(name)]

    def replace(self, name: PaladinPile, cards: Cards) -> PaladinCards:
        """This is `_replace` for one pile, at a third of its cost."""
        piles = list(self)
        piles[PALADIN_PILES.index(name)] = cards
        return tuple.__new__(PaladinCards, piles)

    def whole_deck(self) -> Cards:
        return self.top + self.deck + self.bottom


_NO_PALADINS = PaladinCards()


@draftable
class Player(Draftable):
    silver: int = 0
    provisions: int = 0
    pool: Pool = EMPTY_POOL
    levels: tuple[int, ...] = (0,) * len(ATTRIBUTES)
    suspicion: Cards = ()
    """The oldest card is first."""
    debts: int = 0
    paid_debts: int = 0
    placed: tuple[Seating, ...] = NOTHING_PLACED
    """The workers on each action."""
    workshops: tuple[WorkshopBits, ...] = (0,) * len(ACTIONS)
    developed: int = 0
    monks: Cards = ()
    outposts: Cards = ()
    jars: Cards = ()
    walls: Cards = ()
    attacked: Cards = ()
    converted: Cards = ()
    hired: Cards = ()
    passed: bool = False
    paladin: str = ""
    paladin_shown: bool = False
    paladins: PaladinCards = _NO_PALADINS
    marker: int = 0
    """The space of the opponent's resource marker, from 0."""
    attribute_order: tuple[Attribute, ...] = ()
    """The opponent's attributes in the order in which they last moved, so a later one lies on top."""

    # Goods

    def goods(self, kind: Goods) -> int:
        return self.silver if kind == "silver" else self.provisions

    def add_goods(self, kind: Goods, amount: int) -> None:
        if kind == "silver":
            self.silver += amount
        else:
            self.provisions += amount

    def can_pay(self, price: Price) -> bool:
        return price.borrowing is not None or price.amount <= self.goods(price.goods)

    # Attributes

    def level(self, attribute: Attribute) -> int:
        """Where the marker stands. `Abilities.level` adds the Paladin's bonus."""
        return self.levels[ATTRIBUTE_INDEX[attribute]]

    def set_level(self, attribute: Attribute, level: int) -> None:
        self.levels = replace_at(self.levels, ATTRIBUTE_INDEX[attribute], level)

    # Workers

    def workers(self, worker: Worker) -> int:
        return self.pool[WORKER_INDEX[worker]]

    def has_workers(self, workers: Workers) -> bool:
        return all(self.workers(worker) >= workers.count(worker) for worker in workers)

    def add_workers(self, worker: Worker, amount: int) -> None:
        index = WORKER_INDEX[worker]
        self.pool = replace_at(self.pool, index, self.pool[index] + amount)

    def listed_workers(self) -> tuple[Gain, ...]:
        """The pool in the form that a sentence can name."""
        return grouped(workers_in(self.pool))

    # Actions

    def placed_on(self, action: ActionName) -> Seating:
        return self.placed[ACTION_INDEX[action]]

    def place(self, action: ActionName, seating: Seating) -> None:
        self.placed = replace_at(self.placed, ACTION_INDEX[action], seating)

    def workshops_on(self, action: ActionName) -> tuple[Side, ...]:
        return covered_sides(self.workshops[ACTION_INDEX[action]])

    def set_workshops(self, action: ActionName, sides: Collection[Side]) -> None:
        bits = sum(1 << bit for bit, side in enumerate(SIDES) if side in sides)
        self.workshops = replace_at(self.workshops, ACTION_INDEX[action], bits)

    def workshop_count(self) -> int:
        return sum(bits.bit_count() for bits in self.workshops)

    def count(self, action: ActionName) -> int:
        """How often the player has taken Develop or a right-side action. The others are not counted."""
        match action:
            case "develop":
                return self.developed
            case "commission":
                return len(self.monks)
            case "fortify":
                return len(self.walls)
            case "garrison":
                return len(self.outposts)
            case "absolve":
                return len(self.jars)
            case "attack":
                return len(self.attacked)
            case "convert":
                return len(self.converted)
        raise KeyError(action)
