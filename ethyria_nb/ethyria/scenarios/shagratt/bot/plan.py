"""Planning the goblin's walk over what the player has seen. Values count companions."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.ethyria.board.cards import DRAGON, DWARF, ELF, HUMAN, SWAMP, in_order
from ethyria_nb.ethyria.board.shape import DIRECTIONS, Shape, squares_in
from ethyria_nb.ethyria.rules.state import State
from ethyria_nb.ethyria.scenarios.shagratt.pieces import ALL_WEAPONS, HAND, WAYS, Raid, bribe_price, goblin
from ethyria_nb.ethyria.solo.tokens import GEM_VALUE, GRIFFIN, PALANTIR, SMUGGLER, THIEF, TRUCE, WEAPONS

if TYPE_CHECKING:
    from collections.abc import Mapping


class Weights(NamedTuple):
    weapon: float = 0.7
    truce: float = 0.9
    griffin: float = 1.1
    palantir: float = 1.0
    gem: float = 0.12
    """For each point of its value."""
    smuggler: float = 0.3
    thief: float = -0.3
    card: float = 0.07
    """For each card in the hand."""
    step: float = 0.01
    delay: float = 0.97
    """What is left of a find for each step that it lies ahead."""
    unseen_card: float = 0.3
    """The cost of counting on a card that is still face down."""
    bribe: float = 0.6
    end: float = 8.0
    """For winning, and against losing."""


WEIGHTS = Weights()
_TRIBES = HUMAN + ELF + DWARF


def token_value(token: str, raid: Raid) -> float:
    w = WEIGHTS
    if token in WEAPONS:
        return w.weapon
    if token in GEM_VALUE:
        return w.gem * GEM_VALUE[token]
    if token == PALANTIR:
        return 0.0 if PALANTIR in raid.held else w.palantir
    return {TRUCE: w.truce, GRIFFIN: w.griffin, SMUGGLER: w.smuggler, THIEF: w.thief}[token]


def stock(raid: Raid) -> float:
    """What the raid holds."""
    tokens = sum(token_value(token, raid) for token in raid.held) + WEIGHTS.palantir * (PALANTIR in raid.held)
    return raid.companions + tokens + WEIGHTS.card * len(raid.hand)


@lru_cache(maxsize=16384)
def steps(shape: Shape, square: int, hand: str) -> tuple[tuple[str, str, int, str], ...]:
    """Each way to go, with the card that can best be spared for it, the square reached and the hand left."""
    found = []
    for way in DIRECTIONS:
        cards = [card for card in hand if way in WAYS[card]]
        if cards and (there := shape.beside(square, way)) is not None:
            card = max(cards, key=lambda card: spare(card, hand))
            found.append((way, card, there, hand.replace(card, "", 1)))
    return tuple(found)


@lru_cache(maxsize=8192)
def spare(card: str, hand: str) -> tuple[int, int]:
    """A card is easier to spare if it goes fewer ways, and if other cards go them too."""
    return -len(WAYS[card]), min(sum(way in WAYS[other] for other in hand) for way in WAYS[card])


class Walk(NamedTuple):
    value: float
    square: int
    hand: str
    swamps: int
    tribes: int
    dragons: int
    unseen: int
    tokens: int
    companions: int
    truces: int
    gems: int
    missing: int
    """Weapons, counting as found only those that the player has seen."""
    useful: bool
    """Whether it has found or learnt anything."""
    path: tuple[int, ...]


class Planner:
    """A beam search that keeps the best few walks to each square, so that far squares are tried too."""

    def __init__(self, known: State, rulings: Mapping[str, str]) -> None:
        grid, raid = known.kingdom, known.extra
        self.shape, self.price = grid.shape, bribe_price(grid)
        self.once, self.token_first = rulings["re-entry"] == "once", rulings["token-order"] == "token-first"
        self.rests = rulings["stuck"] == "rest"
        pool, missing = raid.unnamed(), ALL_WEAPONS - len(raid.weapons)
        self.weapon_odds = sum(token in WEAPONS for token in pool) / (len(pool) or 1)
        self.unknown = sum(token_value(token, raid) for token in pool) / (len(pool) or 1)
        self.tokens = raid.tokens
        if rulings["griffin"] == "once":
            self.tokens = tuple("" if raid.perched >> n & 1 else token for n, token in enumerate(raid.tokens))
        self.worth = [self.unknown if t == UNKNOWN else token_value(t, raid) if t else 0.0 for t in self.tokens]
        self.leads = [t in WEAPONS or t == GRIFFIN or (t == UNKNOWN and self.weapon_odds > 0) for t in self.tokens]
        # With a palantir, time is on the player's side until every weapon has been seen.
        self.learning = PALANTIR in raid.held and UNKNOWN in raid.tokens and self.weapon_odds > 0
        live = ~raid.met if self.once else -1
        self.start = Walk(
            0.0, goblin(grid), raid.hand, grid.showing(SWAMP) & live, grid.showing(_TRIBES) & live,
            grid.showing(DRAGON) & live, grid.face_down, sum(1 << n for n, t in enumerate(self.tokens) if t),
            raid.companions, raid.held.count(TRUCE), sum(GEM_VALUE[gem] for gem in raid.gems), missing, False, (),
        )  # fmt: skip

    def enter(self, walk: Walk, there: int, hand: str) -> Walk:
        """One step further. A walk that has won or lost is left with no companions."""
        value, here, _, swamps, tribes, dragons, unseen, tokens, left, truces, gems, missing, useful, path = walk
        w, bit, gamble = WEIGHTS, 1 << there, 0.0
        moved = bit if self.once else bit | 1 << here
        value -= w.step + w.card
        purse = truces, gems
        if tokens & bit:
            tokens, token, soon = tokens ^ bit, self.tokens[there], w.delay ** len(path)
            value, useful = value + self.worth[there] * soon, useful or self.leads[there]
            if token == UNKNOWN:
                gamble = self.weapon_odds if missing == 1 else 0.0
            else:
                missing -= token in WEAPONS
                truces, gems = truces + (token == TRUCE), gems + GEM_VALUE.get(token, 0)
        can_truce, can_pay = (truces, gems) if self.token_first else purse
        if unseen & bit:
            value, unseen = value - w.unseen_card * (1 if left + truces > 1 else 1.5), unseen ^ bit
        elif swamps & bit:
            value, hand, swamps = value + w.card * (len(HAND) - len(hand)), _FULL, swamps ^ moved
            useful = useful or self.learning
        elif tribes & bit:
            tribes ^= moved
            value, truces, left = (value - w.truce, truces - 1, left) if can_truce else (value - 1, truces, left - 1)
        elif dragons & bit:
            dragons ^= moved
            pays = can_pay >= self.price
            value, gems, left = (value - w.bribe, gems - self.price, left) if pays else (value - 1, gems, left - 1)
        if not missing and (left or self.token_first):
            value, left = value + w.end, 0
        elif not left:
            value += w.end * (2 * gamble * self.token_first - 1)
        return tuple.__new__(
            Walk,
            (value, there, hand, swamps, tribes, dragons, unseen, tokens, left, truces, gems, missing, useful,
             (*path, there)),
        )  # fmt: skip

    def rested(self, walk: Walk) -> Walk:
        left = walk.companions - 1 if self.rests or not walk.hand else 0
        value = walk.value - 1 + WEIGHTS.card * (len(HAND) - len(walk.hand)) - (0 if left else WEIGHTS.end)
        return walk._replace(value=value, hand=_FULL, companions=left)

    def best(self, walks: list[Walk], depth: int, width: int) -> Walk:
        """The best way to go on from any of these walks. One that is of no use is a last resort."""
        best, top = walks[0], -1e9
        for ahead in range(depth, -1, -1):
            reached: dict[int, list[Walk]] = {}
            for walk in walks:
                if (value := judged(walk)) > top:
                    best, top = walk, value
                if walk.companions and ahead:
                    on = walk if steps(self.shape, walk.square, walk.hand) else self.rested(walk)
                    for _, _, there, hand in steps(self.shape, on.square, on.hand) if on.companions else ():
                        reached.setdefault(there, []).append(self.enter(on, there, hand))
            walks = [walk for group in reached.values() for walk in _varied(group, width)]
        return best

    def tolls(self) -> dict[int, float]:
        """For each square, the fewest companions that the way there costs, with a little for its length."""
        start = self.start
        tolls, waiting = {start.square: 0.0}, [start.square]
        for here in waiting:
            for there in squares_in(self.shape.edges[here]):
                toll = (start.tribes | start.dragons) >> there & 1 or (start.unseen >> there & 1) * WEIGHTS.unseen_card
                if (total := tolls[here] + toll + WEIGHTS.card) < tolls.get(there, 1e9):
                    tolls[there] = total
                    waiting.append(there)
        return tolls


_FULL = in_order(HAND)


def judged(walk: Walk) -> float:
    return walk.value if walk.useful else walk.value - 3 * WEIGHTS.end


def _varied(walks: list[Walk], width: int) -> list[Walk]:
    """The best walks that differ in their finds or their losses."""
    kept: dict[tuple[int, int, int], Walk] = {}
    for walk in sorted(walks, reverse=True):
        kept.setdefault((walk.tokens, walk.companions, walk.swamps), walk)
        if len(kept) == width:
            break
    return list(kept.values())
