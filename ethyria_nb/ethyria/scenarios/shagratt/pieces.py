"""Shagratt's own pieces: the hand, the companions and the tokens."""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations
from typing import Any, NamedTuple

from ethyria_nb.core.base.arguments import one_of
from ethyria_nb.core.base.errors import quoted
from ethyria_nb.core.engine.chance import UNKNOWN, without
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.ethyria.board.cards import DRAGON, EMPTY, GOBLIN, VALUES, in_order
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.shape import squares_in
from ethyria_nb.ethyria.rules.positions import letters
from ethyria_nb.ethyria.solo.tokens import (
    GEM_VALUE,
    GRIFFIN,
    PALANTIR,
    THIEF,
    TOKENS,
    TRUCE,
    WEAPONS,
    Tokens,
    check_supply,
    ordered,
    read_tokens,
)

HAND: str = VALUES["raid"]["hand"]
WAYS: dict[str, list[str]] = VALUES["raid"]["ways"]
COMPANIONS = 3
SETS = 2
ALL_WEAPONS = SETS * len(WEAPONS)

# The phases in which the player answers a card or a token.
TRIBE, BRIBE, ROBBED, BARTER = "tribe", "bribe", "thief", "smuggler"


class Raid(NamedTuple):
    hand: str
    companions: int
    tokens: Tokens
    """One for each square, or an empty text."""
    held: Tokens
    used: Tokens
    seen: int
    """The squares whose face-down token the player has looked at."""
    perched: int
    """The squares with a face-up griffin."""
    met: int
    """The squares whose card the goblin has met."""
    looks: int = 0
    busy: bool = False
    """Whether the player has done anything this turn."""
    agenda: tuple[str, ...] = ()
    """What is left of the goblin's move."""
    behind: int = -1
    """During that move, the square to which the entered card went."""

    def but(self, **changes: Any) -> Raid:
        """As `State.but`."""
        fields = list(self)
        for name in changes:
            fields[_PLACE[name]] = changes[name]
        return tuple.__new__(Raid, fields)

    @property
    def spent(self) -> str:
        return "".join(without(HAND, self.hand))

    @property
    def face_down(self) -> int:
        return sum([1 << square for square, token in enumerate(self.tokens) if token]) & ~self.perched

    @property
    def weapons(self) -> list[str]:
        return [token for token in self.held if token in WEAPONS]

    @property
    def gems(self) -> Tokens:
        return tuple(token for token in self.held if token in GEM_VALUE)

    def unnamed(self) -> list[str]:
        return without(TOKENS * SETS, self.tokens + self.held + self.used)

    def with_token(self, square: int, token: str) -> Raid:
        return self.but(tokens=(*self.tokens[:square], token, *self.tokens[square + 1 :]))

    def swapping(self, one: int, other: int) -> Raid:
        """The tokens of two squares change places, with what is known of them."""
        both = 1 << one | 1 << other
        seen, perched, met = (
            m ^ both if (m & both).bit_count() == 1 else m for m in (self.seen, self.perched, self.met)
        )
        swapped = self.with_token(one, self.tokens[other]).with_token(other, self.tokens[one])
        return swapped.but(seen=seen, perched=perched, met=met)

    def settled(self) -> Raid:
        """As it is between turns."""
        return self.but(looks=0, busy=False, agenda=(), behind=-1)

    def gaining(self, token: str) -> Raid:
        return self.but(held=ordered((*self.held, token)))

    def discarding(self, *tokens: str) -> Raid:
        return self.but(held=tuple(without(self.held, tokens)), used=ordered(self.used + tokens))

    def hidden(self) -> Raid:
        known = self.seen | self.perched
        return self.but(tokens=tuple(t if known >> n & 1 else t and UNKNOWN for n, t in enumerate(self.tokens)))

    def loot(self) -> Tokens:
        """SHA-8: what a thief could be given."""
        return tuple(dict.fromkeys(self.gems or [token for token in self.held if token in (GRIFFIN, PALANTIR, TRUCE)]))

    def trades(self) -> list[tuple[str, str]]:
        """SHA-9: each gem that could be paid, with what it would buy."""
        wares = sorted({token for token in self.used if token in GEM_VALUE or token == TRUCE})
        return [(gem, ware) for gem in dict.fromkeys(self.gems) for ware in wares if ware != gem]


_PLACE = {name: n for n, name in enumerate(Raid._fields)}


def goblin(grid: Grid) -> int:
    return grid.cells.rfind(GOBLIN)


def bribe_price(grid: Grid) -> int:
    """SHA-7"""
    return 3 if grid.showing(DRAGON).bit_count() < 2 else 5


@lru_cache(maxsize=256)
def bribes(gems: Tokens, price: int) -> tuple[tuple[int, ...], ...]:
    """SHA-7: each way to pay with no gem to spare."""
    values = [GEM_VALUE[gem] for gem in gems]
    offers = {offer for count in range(1, len(values) + 1) for offer in combinations(values, count)}
    return tuple(sorted(offer for offer in offers if sum(offer[1:]) < price <= sum(offer)))


def _read_squares(setup: Setup, key: str, grid: Grid, allowed: int) -> int:
    names = {one_of(name, key, grid.shape.named(allowed)) for name in setup.texts(key) or ()}
    return sum(1 << grid.shape.numbers[name] for name in names)


def _read_grid_tokens(setup: Setup, grid: Grid, free: int, spare: int) -> list[str]:
    tokens = [""] * len(grid.cells)
    if (given := setup.mapping("tokens")) is None:
        # A token is gone from a card only once the goblin has been near, so face-down cards come first.
        for square in sorted(squares_in(free), key=lambda square: grid.cells[square].isupper())[:spare]:
            tokens[square] = UNKNOWN
        return tokens
    for name in given.names():
        place = one_of(name, "tokens", grid.shape.named(free))
        (token,) = read_tokens(f"tokens.{place}", [given.text(name) or ""], TOKENS, hidden=True)
        tokens[grid.shape.numbers[place]] = token
    return tokens


def read_raid(setup: Setup, grid: Grid, *, ended: bool) -> Raid:
    if GOBLIN not in grid.cells and EMPTY not in grid.cells:
        raise setup.refuse("no-goblin")
    hand = letters(setup, "hand", setup.text("hand"))
    if hand and without(hand, HAND):
        raise setup.refuse("hand", value=quoted(hand), hand=HAND)
    held = read_tokens("held", setup.texts("held"), tuple(without(TOKENS, [THIEF])))
    used = read_tokens("used", setup.texts("used"), tuple(without(TOKENS, WEAPONS)))
    cards = sum(1 << n for n, cell in enumerate(grid.cells) if cell != EMPTY and (cell != GOBLIN or ended))
    perched = _read_squares(setup, "griffins", grid, cards)
    spare = len(TOKENS) * SETS - len(held + used) - perched.bit_count()
    tokens = _read_grid_tokens(setup, grid, cards & ~perched, max(spare, 0))
    seen = _read_squares(setup, "seen", grid, sum(1 << n for n, token in enumerate(tokens) if token in TOKENS))
    for square in squares_in(perched):
        tokens[square] = GRIFFIN
    check_supply(setup, [*filter(None, tokens), *held, *used], SETS)
    if (found := len([*filter(None, tokens), *held, *used])) > len(TOKENS) * SETS:
        raise setup.refuse("token-count", found=found, box=len(TOKENS) * SETS)
    return Raid(
        in_order(HAND if hand is None else hand), setup.number("companions", COMPANIONS, 0 if ended else 1, COMPANIONS),
        tuple(tokens), ordered(held), ordered(used), seen, perched, _read_squares(setup, "met", grid, cards),
    )  # fmt: skip


def write_raid(raid: Raid, grid: Grid) -> dict[str, Any]:
    named, numbers = grid.shape.named, grid.shape.numbers
    return {
        "hand": raid.hand,
        "companions": raid.companions,
        "tokens": {name: raid.tokens[numbers[name]] for name in named(raid.face_down)},
        "held": list(raid.held),
        "used": list(raid.used),
        "seen": list(named(raid.seen)),
        "griffins": list(named(raid.perched)),
        "met": list(named(raid.met)),
    }
