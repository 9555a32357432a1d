"""Planning the goblin's walk over what the player has seen. Values count companions."""

from __future__ import annotations

from dataclasses import dataclass, fields
from functools import lru_cache
from math import comb, inf
from operator import attrgetter
from typing import NamedTuple

from ethyria_nb.ethyria.board.cards import DRAGON, DWARF, ELF, HUMAN, SWAMP
from ethyria_nb.ethyria.board.masks import EVERYTHING, Squares, has, mask_of, only, squares_in
from ethyria_nb.ethyria.board.shape import DIRECTIONS, Shape
from ethyria_nb.ethyria.scenarios.shagratt.bot.weights import Weights
from ethyria_nb.ethyria.scenarios.shagratt.pieces import ALL_WEAPONS, FULL_HAND, WAYS, Raid, ShagrattState, goblin
from ethyria_nb.ethyria.scenarios.shagratt.rules import ShagrattRules
from ethyria_nb.ethyria.scenarios.shagratt.walking import Stride
from ethyria_nb.ethyria.solo.tokens import GEM_VALUE, GRIFFIN, PALANTIR, TRUCE, WEAPONS, Hidden, worth


class Option(NamedTuple):
    """A stride, with the square that it reaches and the hand that it leaves."""

    stride: Stride
    square: int
    hand: str


@lru_cache(maxsize=16384)
def options(shape: Shape, square: int, hand: str) -> tuple[Option, ...]:
    """Each way to go, with the card that can best be spared for it."""
    found = []
    for way in DIRECTIONS:
        cards = [card for card in hand if way in WAYS[card]]
        there = shape.beside(square, way)
        if cards and there is not None:
            card = max(cards, key=lambda card: ease_of_sparing(card, hand))
            found.append(Option(Stride(way, card), there, hand.replace(card, "", 1)))
    return tuple(found)


@lru_cache(maxsize=8192)
def ease_of_sparing(card: str, hand: str) -> tuple[int, int]:
    """A card is easier to spare if it goes fewer ways, and then if other cards go them too."""
    cover = [len([other for other in hand if way in WAYS[other]]) for way in WAYS[card]]
    return -len(WAYS[card]), min(cover)


@dataclass(slots=True)
class Walk:
    """Where some steps leave the goblin. A walk that has won or lost is left with no companions."""

    value: float
    square: int
    hand: str
    swamps: Squares
    tribes: Squares
    dragons: Squares
    unseen: Squares
    tokens: Squares
    companions: int
    truces: int
    gems: int
    griffins: int
    missing: int
    """Weapons, counting as found only those that the player has seen."""
    tries: int
    """How many unknown tokens it has taken."""
    useful: bool
    """Whether it has found or learnt anything."""
    path: tuple[int, ...]

    def copy(self) -> Walk:
        return Walk(*_all_fields(self))

    def lose_companion(self) -> None:
        self.value -= 1
        self.companions -= 1


_all_fields = attrgetter(*(field.name for field in fields(Walk)))


class WalkPlanner:
    """A beam search that keeps the best few walks to each square, so that far squares are tried too."""

    def __init__(self, known: ShagrattState, rules: ShagrattRules, weights: Weights) -> None:
        self.weights = weights
        grid = known.kingdom
        raid = known.raid
        self.rulings = rules.rulings
        self.shape = grid.shape
        self.price = rules.prices.on(grid)

        pool = raid.unnamed()
        self.unknown = len(pool)
        self.unknown_weapons = len([token for token in pool if token in WEAPONS])
        self.unknown_worth = sum(self.weights.of_token(token, raid) for token in pool) / (len(pool) or 1)
        self.tokens = list(raid.tokens)
        """The token that the goblin would take on each square."""
        if self.rulings.griffin == "once":
            for square in squares_in(raid.perched):
                self.tokens[square] = None
        self.worth = [self._worth(token, raid) for token in self.tokens]
        self.leads_to_weapon = [self._leads_to_weapon(token) for token in self.tokens]
        self.learning = PALANTIR in raid.held and "?" in raid.tokens and self.unknown_weapons > 0
        """With a palantir, time is on the player's side until every weapon has been seen."""

        live = ~raid.met if self.rulings.re_entry == "once" else EVERYTHING
        self.start = Walk(
            value=0.0,
            square=goblin(grid),
            hand=raid.hand,
            swamps=grid.squares_of(SWAMP) & live,
            tribes=grid.showing(HUMAN + ELF + DWARF) & live,
            dragons=grid.squares_of(DRAGON) & live,
            unseen=grid.face_down,
            tokens=mask_of(square for square, token in enumerate(self.tokens) if token),
            companions=raid.companions,
            truces=raid.held.count(TRUCE),
            gems=worth(raid.held),
            griffins=raid.held.count(GRIFFIN),
            missing=ALL_WEAPONS - len(raid.weapons),
            tries=0,
            useful=False,
            path=(),
        )
        self.can_wait = self.learning and self.rulings.re_entry == "every-time" and self._has_free_swamp()

    def _has_free_swamp(self) -> bool:
        tolls = self.tolls()
        return any(tolls[swamp] < 1 for swamp in squares_in(self.start.swamps))

    def _worth(self, token: Hidden | None, raid: Raid) -> float:
        if token is None:
            return 0.0
        if token == "?":
            return self.unknown_worth
        return self.weights.of_token(token, raid)

    def _leads_to_weapon(self, token: Hidden | None) -> bool:
        if token == "?":
            return self.unknown_weapons > 0
        return token == GRIFFIN or token in WEAPONS

    # One step

    def enter(self, before: Walk, square: int, hand: str) -> Walk:
        """The walk that goes one step further."""
        walk = before.copy()
        walk.square = square
        walk.hand = hand
        walk.path += (square,)
        walk.value -= self.weights.step + self.weights.card
        self._take_token(walk)
        self._meet_card(walk, before)

        if walk.companions and not self.unknown_weapons and walk.missing <= walk.griffins:
            walk.missing = 0  # The griffins fetch the rest.
        token_first = self.rulings.token_order == "token-first"
        if not walk.missing and (walk.companions or token_first):
            walk.value += self.weights.end
            walk.companions = 0
        elif not walk.companions:
            self._lose(walk, self._purse(walk, before))
        return walk

    def _lose(self, walk: Walk, alive: Walk) -> None:
        """Changes the walk. It has won all the same if the last weapons were the unknown tokens tried while `alive`."""
        hope = 0.0
        if 0 < alive.missing == self.unknown_weapons:
            hope = comb(min(alive.tries + alive.griffins, self.unknown), alive.missing) / comb(
                self.unknown, alive.missing
            )
        walk.value += self.weights.end * (2 * hope - 1)

    def _refresh_hand(self, walk: Walk) -> None:
        walk.value += self.weights.card * (len(FULL_HAND) - len(walk.hand))
        walk.hand = FULL_HAND

    def _take_token(self, walk: Walk) -> None:
        """Changes the walk."""
        square = walk.square
        here = only(square)
        token = self.tokens[square]
        if token is None or not walk.tokens & here:
            return
        walk.tokens &= ~here
        walk.value += self.worth[square] * (1 - self.weights.delay) ** (len(walk.path) - 1)
        walk.useful |= self.leads_to_weapon[square]
        if token == "?":
            walk.tries += 1
        elif token in WEAPONS:
            walk.missing -= 1
        elif token == TRUCE:
            walk.truces += 1
        elif token == GRIFFIN:
            walk.griffins += 1
        else:
            walk.gems += GEM_VALUE.get(token, 0)

    def _meet_card(self, walk: Walk, before: Walk) -> None:
        """Changes the walk. The card goes to the square that the goblin left, and may be met there again."""
        here = only(walk.square)
        if walk.unseen & here:
            walk.unseen &= ~here
            walk.value -= self.weights.unseen_card
            if walk.companions + walk.truces <= 1:
                walk.value -= self.weights.gamble
        elif walk.swamps & here:
            walk.swamps = self._moved(walk.swamps, walk, before)
            self._refresh_hand(walk)
            walk.useful |= self.learning
        elif walk.tribes & here:
            walk.tribes = self._moved(walk.tribes, walk, before)
            walk.value -= self.weights.haste * self.can_wait
            if self._purse(walk, before).truces:
                walk.value -= self.weights.truce
                walk.truces -= 1
            else:
                walk.lose_companion()
        elif walk.dragons & here:
            walk.dragons = self._moved(walk.dragons, walk, before)
            if self._purse(walk, before).gems >= self.price:
                walk.value -= self.weights.bribe
                walk.gems -= self.price
            else:
                walk.value -= self.weights.haste * self.can_wait
                walk.lose_companion()

    def _moved(self, cards: Squares, walk: Walk, before: Walk) -> Squares:
        """The squares on which a kind of card can still be met, after the goblin has entered one."""
        cards &= ~only(walk.square)
        if self.rulings.re_entry == "every-time":
            cards |= only(before.square)
        return cards

    def _purse(self, walk: Walk, before: Walk) -> Walk:
        """The walk whose truces and gems can answer a card: with the square's own token, or without."""
        return walk if self.rulings.token_order == "token-first" else before

    def rested(self, before: Walk) -> Walk:
        walk = before.copy()
        walk.lose_companion()
        if self.rulings.stuck == "lose" and walk.hand:
            walk.companions = 0
        self._refresh_hand(walk)
        if not walk.companions:
            self._lose(walk, walk)
        return walk

    # Whole walks

    def merit(self, walk: Walk) -> float:
        """A walk that is of no use is a last resort."""
        if walk.useful:
            return walk.value
        return walk.value - 3 * self.weights.end

    def best(self, walks: list[Walk], depth: int, width: int) -> Walk:
        """The best way to go on from any of these walks, for up to `depth` more steps."""
        tried = list(walks)
        for _ in range(depth):
            reached: dict[int, list[Walk]] = {}
            for walk in walks:
                for longer in self._onward(walk):
                    reached.setdefault(longer.square, []).append(longer)
            walks = [walk for group in reached.values() for walk in _varied(group, width)]
            tried += walks
        return max(tried, key=self.merit)

    def _onward(self, walk: Walk) -> list[Walk]:
        if walk.companions and not options(self.shape, walk.square, walk.hand):
            walk = self.rested(walk)
        if not walk.companions:
            return []
        return [self.enter(walk, option.square, option.hand) for option in options(self.shape, walk.square, walk.hand)]

    def tolls(self) -> dict[int, float]:
        """For each square, the fewest companions that the way there costs, with a little for its length."""
        tolls = {self.start.square: 0.0}
        waiting = [self.start.square]
        for here in waiting:
            for there in squares_in(self.shape.edges[here]):
                total = tolls[here] + self._toll(there) + self.weights.card
                if total < tolls.get(there, inf):
                    tolls[there] = total
                    waiting.append(there)
        return tolls

    def is_dangerous(self, square: int) -> bool:
        return has(self.start.tribes | self.start.dragons, square)

    def _toll(self, square: int) -> float:
        if self.is_dangerous(square):
            return 1
        if has(self.start.unseen, square):
            return self.weights.unseen_card
        return 0


def _varied(walks: list[Walk], width: int) -> list[Walk]:
    """The best walks that differ in their finds or their losses."""
    kept: dict[tuple[Squares, int, Squares], Walk] = {}
    for walk in sorted(walks, key=attrgetter("value"), reverse=True):
        kept.setdefault((walk.tokens, walk.companions, walk.swamps), walk)
        if len(kept) == width:
            break
    return list(kept.values())
