"""What a position of Dezanno is worth. The search is in solo/planner.py."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar

from ethyria_nb.ethyria.board.cards import FOREST, HUMAN, MOUNTAIN, PLAIN, PORTAL
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.masks import Squares, mask_of, squares_in
from ethyria_nb.ethyria.bots.exact import Terms
from ethyria_nb.ethyria.bots.network import Features
from ethyria_nb.ethyria.bots.patterns import Cluster, cards_to_lay
from ethyria_nb.ethyria.scenarios.dezanno.pieces import DezannoState
from ethyria_nb.ethyria.scenarios.dezanno.rules import DezannoRules
from ethyria_nb.ethyria.solo.planner import LOST, WON, Planner
from ethyria_nb.ethyria.solo.supply import Supply

CITIES = 4
CITY = 4.0
LEVEL = 1.5
PORTAL_LEVEL = 5.0
"""A portal cannot be carried from city to city, as a forest or a mountain can."""
WALLED_IN = 8.0
"""For each level that a city can no longer gain."""
BUILDING_SITE = 2.5
"""A free square by a portal, for each plain still to come."""
SPARE_SITE = 0.1
PORTAL_SITE = 0.3
"""A free square by a city that has no portal yet."""
ROOM = 0.3
PLAINS_TOGETHER = (8.0, 5.0, 2.0, 0.0, -8.0)
"""By the number of plains that their Legend still needs. The last is for a Legend that is out of reach."""
NO_SPARE = 3.0
"""Their Legend needs every plain that is still to come."""
LAST_SQUARE = 0.7
"""For each level that a plain would have if it were the last face-down card."""
EXPLORED = 0.1
NO_DRAWS = 70.0
"""A plain is missing and no draw is left."""

_THREE_PLAINS = Cluster(PLAIN, PLAIN, 2)


def _plains_to_come(state: DezannoState) -> int:
    return CITIES - len(state.cities)


class DezannoBot(Planner[DezannoState]):
    ruleset: DezannoRules
    doubt = 4.5
    fixed_legend = "three-plains"
    vital: ClassVar[Mapping[str, float]] = {PLAIN: 40.0, PORTAL: 1.0}
    network_file = Path(__file__).parent / "network.toml"

    def to_move(self, state: DezannoState) -> str:
        kinds = PLAIN + PORTAL + "".join([city.lacking for city in state.cities])
        if _plains_to_come(state) == 1:
            kinds += FOREST + MOUNTAIN
        return kinds

    def ended(self, state: DezannoState) -> bool:
        return self.ruleset.fortification_ends_game(state) or super().ended(state)

    def terms(self, state: DezannoState) -> Terms:
        if self.ended(state):
            if self.ruleset.goal_met(state):
                return {"result": WON}
            if not state.drawn:
                return {"result": LOST}
        grid = state.kingdom
        free = grid.shape.everywhere & ~grid.squares_of(PORTAL) & ~state.city_squares()
        terms = self.common_terms(state, free, FOREST + MOUNTAIN)
        if self.fixed_legend in state.legends and state.cities:
            terms["pattern"] += _plains_together(state, free)
        terms["cities"] = _levels(state)
        terms["room"] = self._room(state, free)
        terms["time"] = self._time(state)
        return terms

    def _room(self, state: DezannoState, free: Squares) -> float:
        """The free squares that the cities need in order to grow, and the good squares for those to come."""
        grid = state.kingdom
        room = 0.0
        for city in state.cities:
            if not self.ruleset.in_range(grid, city.square) & free:
                room -= WALLED_IN * len(city.lacking)
            elif PORTAL not in city.kinds:
                room += PORTAL_SITE * (grid.shape.edges[city.square] & free).bit_count()

        to_come = _plains_to_come(state)
        sites = (grid.shape.touching(grid.squares_of(PORTAL)) & free).bit_count()
        room += BUILDING_SITE * min(sites, to_come) + SPARE_SITE * sites + ROOM * free.bit_count()
        if to_come:
            levels = [self._site_level(grid, square, to_come) for square in squares_in(grid.face_down)]
            room += LAST_SQUARE * max(levels, default=0)
        return room

    def _site_level(self, grid: Grid, square: int, to_come: int) -> int:
        """A portal comes first. Forest and mountain are brought up once the other cities have had them."""
        near = self.ruleset.in_range(grid, square)
        level = 0
        if near & grid.squares_of(PORTAL):
            level += 2
        if near.bit_count() > 2:
            level += 1
        if to_come == 1:
            for kind in FOREST, MOUNTAIN:
                if near & grid.squares_of(kind):
                    level += 1
        return level

    def _time(self, state: DezannoState) -> float:
        time = -EXPLORED * state.kingdom.face_down.bit_count()
        if len(state.deck) == 1 and not state.drawn:
            plains_at_hand = self.hand(state).count(PLAIN)
            if _plains_to_come(state) > plains_at_hand:
                time -= NO_DRAWS
        return time

    # Where no card can be moved

    def shortfall(self, state: DezannoState) -> float:
        return max(self.ruleset.goal - state.fortification(), 0) / 2

    def features(self, state: DezannoState) -> Features:
        grid = state.kingdom
        free = grid.shape.everywhere & ~grid.squares_of(PORTAL) & ~state.city_squares()
        supply = Supply(state, self.draws(state), free)
        features = supply.features()
        in_range = {square: self.ruleset.in_range(grid, square) for square in squares_in(free)}

        levels = dict.fromkeys(in_range, 0)
        for name, kind in ("forest", FOREST), ("mountain", MOUNTAIN), ("portal", PORTAL):
            cards = grid.squares_of(kind)
            lacking = mask_of([city.square for city in state.cities if kind not in city.kinds])
            best_gain = 0
            for square, near in in_range.items():
                levels[square] += bool(near & cards)
                best_gain = max(best_gain, (near & lacking).bit_count())
            features[f"{name}_shown"] = bool(cards)
            features[f"{name}_comes"] = supply.comes(kind)
            features[f"{name}_lacking"] = lacking.bit_count() / 2
            features[f"{name}_left_over"] = (lacking.bit_count() - best_gain * supply.comes(kind)) / 2

        to_come = supply.unseen(PLAIN)
        sites = sorted(levels.values(), reverse=True)[:to_come]
        hidden_sites = [levels[square] for square in squares_in(grid.face_down)]
        by_portal = grid.shape.touching(grid.squares_of(PORTAL))
        walled_in = [city for city in state.cities if not self.ruleset.in_range(grid, city.square) & free]
        return features | {
            "shortfall": self.shortfall(state) / 4,
            "cities": len(state.cities) / 2,
            "plains_to_come": to_come / 2,
            "plains_lost": CITIES - len(state.cities) - to_come,
            "plains_come": supply.comes(PLAIN, to_come),
            "sites_lack": (3 * to_come - sum(sites)) / 4,
            "hidden_sites_lack": to_come * (3 - sum(hidden_sites) / len(hidden_sites)) / 4,
            "unsearched": to_come * max(supply.face_down - supply.draws / 2, 0) / 8,
            "by_portal": (by_portal & free).bit_count() / 4,
            "hidden_by_portal": (by_portal & grid.face_down).bit_count() / 4,
            "walled_in": sum([len(city.lacking) for city in walled_in]),
            "humans": grid.squares_of(HUMAN).bit_count() / 2,
            "humans_to_come": supply.expected(HUMAN) / 2,
        }


def _levels(state: DezannoState) -> float:
    levels = 0.0
    for city in state.cities:
        levels += CITY + LEVEL * len(city.kinds)
        if PORTAL in city.kinds:
            levels += PORTAL_LEVEL
    return levels


def _plains_together(state: DezannoState, free: Squares) -> float:
    missing = cards_to_lay(state.kingdom, _THREE_PLAINS, free)
    to_come = _plains_to_come(state)
    if missing > to_come:
        return PLAINS_TOGETHER[-1]
    if missing == to_come:
        return PLAINS_TOGETHER[missing] - NO_SPARE
    return PLAINS_TOGETHER[missing]
