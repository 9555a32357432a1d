"""What the cards still to come may do, in a game in which no card can be moved."""

from __future__ import annotations

from functools import lru_cache
from math import comb, log, prod

from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.ethyria.board.cards import GOBLIN, PORTAL
from ethyria_nb.ethyria.board.legends import BIT, LEGENDS
from ethyria_nb.ethyria.board.masks import NOTHING, Squares, has, squares_in
from ethyria_nb.ethyria.board.shape import Shape, reach
from ethyria_nb.ethyria.bots.network import Features
from ethyria_nb.ethyria.bots.patterns import Cluster, clusters
from ethyria_nb.ethyria.rules.state import State

_COPIES = 4
_WELL_REVEALED = 0.3
"""The share of the face-down cards that will be turned up where they are of use."""


@lru_cache(maxsize=4096)
def _at_least(copies: int, chance: float) -> tuple[float, ...]:
    """The chances that at least no copy comes, one, two and so on."""
    exactly = [comb(copies, count) * chance**count * (1 - chance) ** (copies - count) for count in range(copies + 1)]
    return tuple(sum(exactly[count:]) for count in range(_COPIES + 1))


@lru_cache(maxsize=16384)
def _ways(
    shape: Shape, portals: Squares, middles: Squares, neighbours: Squares, needed: int, free: Squares
) -> set[tuple[int, int]]:
    """How many middle cards and how many neighbours would finish a cluster, for each way that there is room for."""
    adjacent = reach(shape, portals)
    ways = set()
    for square in squares_in(middles | free):
        if (adjacent[square] & (free | neighbours)).bit_count() >= needed:
            missing = max(0, needed - (adjacent[square] & neighbours).bit_count())
            ways.add((int(not has(middles, square)), missing))
    return ways


class Supply:
    """`draws` is how many cards are still to be played, and `free` the squares on which they may be laid."""

    def __init__(self, state: State, draws: int, free: Squares) -> None:
        self.state = state
        self.grid = state.kingdom
        self.draws = draws
        self.free = free
        self.seen = self.grid.cells + state.discard
        self.face_down = self.grid.face_down.bit_count()
        places = len(state.deck) + len(state.drawn) + self.face_down + state.discard.count(UNKNOWN)
        self.chance = (draws + _WELL_REVEALED * min(draws, self.face_down - 1)) / places
        """That an unseen card comes."""

    def unseen(self, kind: str) -> int:
        return max(_COPIES - self.seen.count(kind), 0)

    def expected(self, kind: str) -> float:
        return self.unseen(kind) * self.chance

    def comes(self, kind: str, count: int = 1) -> float:
        return _at_least(self.unseen(kind), self.chance)[count]

    def _cluster_chance(self, cluster: Cluster) -> float:
        grid = self.grid
        middle, neighbour, needed = cluster
        portals = NOTHING if middle == GOBLIN else grid.squares_of(PORTAL)  # E-ADJ-3
        ways = _ways(grid.shape, portals, grid.squares_of(middle), grid.squares_of(neighbour), needed, self.free)
        if middle == neighbour:
            return max([self.comes(middle, sum(way)) for way in ways], default=0)
        return max([self.comes(middle, one) * self.comes(neighbour, other) for one, other in ways], default=0)

    def _legend_chance(self, legend: str) -> float:
        if LEGENDS[legend].pattern == "present":
            return prod([self.comes(kind) for kind in LEGENDS[legend].cards if not self.grid.squares_of(kind)])
        return 1 - prod([1 - self._cluster_chance(cluster) for cluster in clusters(legend)])

    def features(self) -> Features:
        """The time and the room that are left, and how each Legend stands."""
        state = self.state
        features = {
            "constant": 1,
            "draws": self.draws / 10,
            "haste": 1 / (1 + self.draws),
            "face_down": self.face_down / 6,
            "last_square": 1 / self.face_down,
            "free": self.free.bit_count() / 8,
            "portals": self.grid.squares_of(PORTAL).bit_count() / 2,
            "portals_to_come": self.expected(PORTAL) / 2,
            "unclaimed": len(state.legends) / 3,
            "doubt": 0.0,
        }
        for legend in (*state.claimed[0], *state.legends):
            risk = 0.0
            unmet = legend in state.legends and not self.grid.met & BIT[legend]
            if unmet:
                risk = 1 - self._legend_chance(legend)
                features["doubt"] -= log(1.05 - risk) / 3
            features[legend] = unmet
            features[f"{legend}_risk"] = risk
        return features
