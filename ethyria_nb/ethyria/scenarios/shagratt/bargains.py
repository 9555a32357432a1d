"""What a dragon, a thief and a smuggler will take: SHA-7 to SHA-9."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from ethyria_nb.core.base.moves import Move
from ethyria_nb.ethyria.board.cards import DRAGON
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.scenarios.shagratt.pieces import Raid
from ethyria_nb.ethyria.solo.tokens import GEM_VALUE, GEMS, GRIFFIN, PALANTIR, TOKENS, TRUCE, Tokens, as_token, worth


class Prices(NamedTuple):
    """SHA-7: the price of a bribe changes once a second dragon is face up."""

    one_dragon: int
    both_dragons: int

    def on(self, grid: Grid) -> int:
        if grid.squares_of(DRAGON).bit_count() < 2:
            return self.one_dragon
        return self.both_dragons


def _bribe_move(gems: Iterable[str]) -> Move:
    return Move(" ".join(["bribe", *(gem.removeprefix("gem-") for gem in gems)]))


def gems_offered(bribe: Move) -> Tokens:
    """The gems that a move such as `bribe 1 2` names by their values."""
    return tuple([as_token(f"gem-{value}") for value in bribe.args])


WELL_FORMED_BRIBES = [_bribe_move(gems) for count in range(1, 5) for gems in combinations_with_replacement(GEMS, count)]


@lru_cache(maxsize=256)
def bribes(gems: Tokens, price: int) -> tuple[Move, ...]:
    """SHA-7: each way to pay with no gem to spare. The gems come with the smallest first."""
    offers: set[Tokens] = set()
    for count in range(1, len(gems) + 1):
        offers.update(combinations(gems, count))
    enough = [offer for offer in offers if worth(offer[1:]) < price <= worth(offer)]
    return tuple(map(_bribe_move, sorted(enough)))


def loot(raid: Raid) -> Tokens:
    """SHA-8: a thief takes a gem or, if there is none, a griffin, a palantir or a truce."""
    return raid.gems or tuple([token for token in raid.held if token in (GRIFFIN, PALANTIR, TRUCE)])


WELL_FORMED_TRADES = [f"trade {gem} {ware}" for gem in GEMS for ware in TOKENS]


def trades(raid: Raid) -> tuple[Move, ...]:
    """SHA-9: a gem buys another gem, or a truce, from among the used tokens."""
    wares = sorted({token for token in raid.used if token in GEM_VALUE or token == TRUCE})
    moves: list[Move] = []
    for gem in dict.fromkeys(raid.gems):
        moves += [Move(f"trade {gem} {ware}") for ware in wares if ware != gem]
    return tuple(moves)
