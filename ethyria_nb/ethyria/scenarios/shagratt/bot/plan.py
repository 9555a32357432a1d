"""Planning the goblin's walk over what the player has seen. Values count companions."""

from __future__ import annotations

from dataclasses import dataclass, fields
from functools import lru_cache
from math import inf
from operator import attrgetter
from typing import NamedTuple

from ethyria_nb.ethyria.board.cards import DRAGON, DWARF, ELF, HUMAN, SWAMP
from ethyria_nb.ethyria.board.masks import EVERYTHING, Squares, has, mask_of, only, squares_in
from ethyria_nb.ethyria.board.shape import DIRECTIONS, Shape
from ethyria_nb.ethyria.scenarios.shagratt.bot.weights import WEIGHTS, token_value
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
    missing: int
    """Weapons, counting as found only those that the player has seen."""
    useful: bool
    """Whether it has found or learnt anything."""
    path: tuple[int, ...]

    def copy(self) -> Walk:
        return Walk(*_all_fields(self))

    def merit(self) -> float:
        """A walk that is of no use is a last resort."""
        if self.useful:
            return self.value
        return self.value - 3 * WEIGHTS.end

    def lose_companion(self) -> None:
        self.value -= 1
        self.companions -= 1

    def refresh_hand(self) -> None:
        self.value += WEIGHTS.card * (len(FULL_HAND) - len(self.hand))
        self.hand = FULL_HAND


_all_fields = attrgetter(*(field.name for field in fields(Walk)))


class WalkPlanner:
    """A beam search that keeps the best few walks to each square, so that far squares are tried too."""

    def __init__(self, known: ShagrattState, rules: ShagrattRules) -> None:
        grid = known.kingdom
        raid = known.raid
        self.rulings = rules.rulings
        self.shape = grid.shape
        self.price = rules.prices.on(grid)

        pool = raid.unnamed()
        self.weapon_odds = len([token for token in pool if token in WEAPONS]) / (len(pool) or 1)
        self.unknown_worth = sum(token_value(token, raid) for token in pool) / (len(pool) or 1)
        self.tokens = list(raid.tokens)
        """The token that the goblin would take on each square."""
        if self.rulings.griffin == "once":
            for square in squares_in(raid.perched):
                self.tokens[square] = None
        self.worth = [self._worth(token, raid) for token in self.tokens]
        self.leads_to_weapon = [self._leads_to_weapon(token) for token in self.tokens]
        self.learning = PALANTIR in raid.held and "?" in raid.tokens and self.weapon_odds > 0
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
            missing=ALL_WEAPONS - len(raid.weapons),
            useful=False,
            path=(),
        )

    def _worth(self, token: Hidden | None, raid: Raid) -> float:
        if token is None:
            return 0.0
        if token == "?":
            return self.unknown_worth
        return token_value(token, raid)

    def _leads_to_weapon(self, token: Hidden | None) -> bool:
        if token == "?":
            return self.weapon_odds > 0
        return token == GRIFFIN or token in WEAPONS

    # One step

    def enter(self, before: Walk, square: int, hand: str) -> Walk:
        """The walk that goes one step further."""
        walk = before.copy()
        walk.square = square
        walk.hand = hand
        walk.path += (square,)
        walk.value -= WEIGHTS.step + WEIGHTS.card
        winning_chance = self._take_token(walk)
        self._meet_card(walk, before)

        token_first = self.rulings.token_order == "token-first"
        if not walk.missing and (walk.companions or token_first):
            walk.value += WEIGHTS.end
            walk.companions = 0
        elif not walk.companions and token_first:
            walk.value += WEIGHTS.end * (2 * winning_chance - 1)
        elif not walk.companions:
            walk.value -= WEIGHTS.end
        return walk

    def _take_token(self, walk: Walk) -> float:
        """Changes the walk, and returns the chance that an unknown token was the last weapon."""
        square = walk.square
        here = only(square)
        token = self.tokens[square]
        if token is None or not walk.tokens & here:
            return 0.0
        walk.tokens &= ~here
        walk.value += self.worth[square] * WEIGHTS.delay ** (len(walk.path) - 1)
        walk.useful |= self.leads_to_weapon[square]
        if token == "?":
            return self.weapon_odds if walk.missing == 1 else 0.0
        if token in WEAPONS:
            walk.missing -= 1
        elif token == TRUCE:
            walk.truces += 1
        else:
            walk.gems += GEM_VALUE.get(token, 0)
        return 0.0

    def _meet_card(self, walk: Walk, before: Walk) -> None:
        """Changes the walk. The card goes to the square that the goblin left, and may be met there again."""
        here = only(walk.square)
        if walk.unseen & here:
            walk.unseen &= ~here
            vulnerable = walk.companions + walk.truces <= 1
            walk.value -= WEIGHTS.unseen_card * (1.5 if vulnerable else 1)
        elif walk.swamps & here:
            walk.swamps = self._moved(walk.swamps, walk, before)
            walk.refresh_hand()
            walk.useful |= self.learning
        elif walk.tribes & here:
            walk.tribes = self._moved(walk.tribes, walk, before)
            if self._purse(walk, before).truces:
                walk.value -= WEIGHTS.truce
                walk.truces -= 1
            else:
                walk.lose_companion()
        elif walk.dragons & here:
            walk.dragons = self._moved(walk.dragons, walk, before)
            if self._purse(walk, before).gems >= self.price:
                walk.value -= WEIGHTS.bribe
                walk.gems -= self.price
            else:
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
        walk.refresh_hand()
        if not walk.companions:
            walk.value -= WEIGHTS.end
        return walk

    # Whole walks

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
        return max(tried, key=Walk.merit)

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
                total = tolls[here] + self._toll(there) + WEIGHTS.card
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
            return WEIGHTS.unseen_card
        return 0


def _varied(walks: list[Walk], width: int) -> list[Walk]:
    """The best walks that differ in their finds or their losses. The other fields break a tie in value."""
    kept: dict[tuple[Squares, int, Squares], Walk] = {}
    for walk in sorted(walks, key=_all_fields, reverse=True):
        kept.setdefault((walk.tokens, walk.companions, walk.swamps), walk)
        if len(kept) == width:
            break
    return list(kept.values())
