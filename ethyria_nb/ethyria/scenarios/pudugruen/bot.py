"""What a position of Pudugruen is worth. The search is in solo/planner.py."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import ClassVar, NamedTuple

from ethyria_nb.core.base.moves import Move
from ethyria_nb.ethyria.board.cards import DRAGON, DWARF, MOUNTAIN, PORTAL
from ethyria_nb.ethyria.board.masks import Squares, mask_of, squares_in
from ethyria_nb.ethyria.board.shape import Shape, reach
from ethyria_nb.ethyria.bots.bot import Values
from ethyria_nb.ethyria.bots.exact import Terms
from ethyria_nb.ethyria.bots.network import Features
from ethyria_nb.ethyria.bots.odds import Odds, shares
from ethyria_nb.ethyria.bots.patterns import Cluster, cards_to_lay
from ethyria_nb.ethyria.bots.points import dragon_points, neighbour_points
from ethyria_nb.ethyria.rules.words import verb_of
from ethyria_nb.ethyria.scenarios.pudugruen.pieces import MOST_GEMS, Link, Mines, PudugruenState, Stack
from ethyria_nb.ethyria.scenarios.pudugruen.rules import PudugruenRules, link_of, open_digs
from ethyria_nb.ethyria.solo.planner import LOST, TURN, WON, Futures, Planner
from ethyria_nb.ethyria.solo.supply import Supply
from ethyria_nb.ethyria.solo.tokens import THIEF, worth

GEM = 2.0
"""For each point of gems up to the goal."""
SURPLUS = 0.2
UNDUG = 1.0
"""For each point of gems left in the stacks, while more are needed."""
LAST_RESORT = -1.5
"""The same with no draws left, when any dig is better than none."""
MOUNTAIN_LAID = 5.0
SHAFT = (0.0, 0.5, 2.0, 3.2)
"""Each of the four best squares for a dwarf, by its mountains."""
HALL_SQUARE = 1.0
HALL_MOUNTAIN = 1.5
"""For each square, and more for each mountain, that the best chain of portals joins."""
EXPOSURE = 0.2
MOUNTAINS_TOGETHER = (6.0, 3.0, -2.0, -4.0, -60.0)
"""By the number of mountains that their Legend still needs. The last is for a Legend that is out of reach."""
NO_SPARE = 5.0
"""Their Legend needs every mountain that is still to come."""
OVERDUE = 15.0
"""For each Legend still missing when no draws are left: now it is worth giving up gems for."""
ROOM = 1.2
DRAGON_LAID = 3.0
RESERVE = 1.0
"""A face-down card to reveal, so that a dragon that is drawn need not be laid."""
EXPLORED = 0.1
POINT = 0.2
"""For each point towards the epilogue, once the game is won."""
MOUNTAINS = 4

_THREE_MOUNTAINS = Cluster(MOUNTAIN, MOUNTAIN, 2)


class NextToken(NamedTuple):
    mean_worth: float
    thief_chance: float


@cache
def next_token(stack: Stack) -> NextToken:
    if not stack.tokens:
        return NextToken(0.0, 0.0)
    tokens = stack.could_hold
    return NextToken(worth(tokens) / len(tokens), tokens.count(THIEF) / len(tokens))


class Haul(NamedTuple):
    """The points of gems to expect after the open digs: on the dwarves, and left in the stacks."""

    held: float
    left: float


@lru_cache(maxsize=4096)
def haul(mines: Mines, repeats: int) -> Haul:
    """A dig is counted on if the dwarf has room, and the token is worth more than the thief may take."""
    held = float(worth(mines.held))
    left = sum(next_token(stack).mean_worth * len(stack.tokens) for stack in mines.stacks)
    carried = {dig.dwarf: len(mines.gems_on(dig.dwarf)) for dig in mines.digs}
    best_gem = {dig.dwarf: float(worth(mines.gems_on(dig.dwarf)[-1:])) for dig in mines.digs}
    for dwarf, mountain in mines.digs * repeats:
        token = next_token(mines.stack_on(mountain))
        risk = token.thief_chance * best_gem[dwarf]
        if carried[dwarf] < MOST_GEMS and token.mean_worth > risk:
            held = held + token.mean_worth - risk
            left -= token.mean_worth
            carried[dwarf] += 1
            best_gem[dwarf] = max(best_gem[dwarf], token.mean_worth)
    return Haul(held, left)


@lru_cache(maxsize=4096)
def shafts(shape: Shape, mountains: Squares, portals: Squares, free: Squares) -> float:
    """How well the mountains lie for the dwarves that are still to be laid."""
    adjacent = reach(shape, portals)

    def mountains_by(square: int) -> int:
        return min(MOST_GEMS, (adjacent[square] & mountains).bit_count())

    best_squares = sorted(map(mountains_by, squares_in(free)))[-4:]
    halls = []
    for portal in squares_in(portals):
        size = min(8, (adjacent[portal] & (free | mountains)).bit_count())
        halls.append(HALL_SQUARE * size + HALL_MOUNTAIN * mountains_by(portal))
    # Until a portal comes, a mountain does best where it has many neighbours.
    exposure = sum((shape.edges[square] & (free | portals)).bit_count() for square in squares_in(mountains))
    return sum(SHAFT[count] for count in best_squares) + max(halls, default=0) + EXPOSURE * exposure


class PudugruenBot(Planner[PudugruenState]):
    ruleset: PudugruenRules
    doubt = 3.0
    fixed_legend = "three-mountains"
    vital: ClassVar[Mapping[str, float]] = {MOUNTAIN: 20.0, DWARF: 15.0}
    network_file = Path(__file__).parent / "network.toml"

    # What a position is worth

    def to_move(self, state: PudugruenState) -> str:
        return MOUNTAIN + PORTAL + DWARF

    def _haul(self, state: PudugruenState) -> Haul:
        return haul(state.mines, MOST_GEMS if self.ruleset.rulings.digs == "repeat" else 1)

    def terms(self, state: PudugruenState) -> Terms:
        grid = state.kingdom
        mines = state.mines
        expected = self._haul(state)
        ended = self.ended(state) and not state.drawn
        if not state.legends and self.ruleset.goal_met(state):
            points = worth(mines.held) + neighbour_points(grid) + dragon_points(grid, 0)
            return {"result": WON + POINT if ended else WON, "points": POINT * points}
        if ended:
            return {"result": LOST + _last_hope(state, expected, self.ruleset.goal) * (WON - LOST)}

        free = grid.shape.everywhere & ~grid.showing(MOUNTAIN + PORTAL + DRAGON)
        working_dwarves = mines.laden_dwarves() | mask_of([dig.dwarf for dig in mines.digs])
        terms = self.common_terms(state, free & ~working_dwarves, DWARF * 4)
        if self.fixed_legend in state.legends and mines.sites:
            terms["pattern"] += _mountains_together(state, free & ~working_dwarves)
        if len(state.deck) <= 1:
            terms["legend"] -= OVERDUE * len(state.legends)
        terms["gems"] = _gems(state, expected, self.ruleset.goal)
        mountains = MOUNTAIN_LAID * mines.sites.bit_count()
        terms["mines"] = mountains + shafts(grid.shape, mines.sites, grid.squares_of(PORTAL), free)
        terms["room"] = ROOM * free.bit_count() - DRAGON_LAID * grid.cells.count(DRAGON)
        terms["time"] = _time(state)
        return terms

    # Where no card can be moved

    def shortfall(self, state: PudugruenState) -> float:
        return max(self.ruleset.goal - self._haul(state).held, 0) / 5

    def features(self, state: PudugruenState) -> Features:
        grid = state.kingdom
        mines = state.mines
        portals = grid.squares_of(PORTAL)
        dwarves = grid.squares_of(DWARF)
        free = grid.shape.everywhere & ~grid.showing(MOUNTAIN + PORTAL + DRAGON) & ~mines.laden_dwarves()
        supply = Supply(state, self.draws(state), free)
        adjacent = reach(grid.shape, portals)

        loads = {dwarf: len(mines.gems_on(dwarf)) for dwarf in squares_in(dwarves)}
        for dig in mines.digs:
            loads[dig.dwarf] += 1
        with_room = mask_of([dwarf for dwarf, load in loads.items() if load < MOST_GEMS])
        empty = [adjacent[square] for square in squares_in(free & ~dwarves)]
        for_dwarves = sorted([min((near & mines.sites).bit_count(), MOST_GEMS) for near in empty], reverse=True)
        for_mountains = sorted([(near & with_room).bit_count() for near in empty], reverse=True)

        mountains_to_come = supply.unseen(MOUNTAIN)
        dwarves_to_come = supply.expected(DWARF)
        dwarves_digs = sum([digs * supply.comes(DWARF, count) for count, digs in enumerate(for_dwarves[:4], 1)])
        mountains_digs = sum(for_mountains[:mountains_to_come])
        shortfall = self.shortfall(state)
        return supply.features() | {
            "shortfall": shortfall / 2,
            "short": min(5 * shortfall, 1),
            "beyond_digs": max(shortfall - 0.3 * (dwarves_digs + mountains_digs), 0) / 2,
            "dwarves": len(loads) / 2,
            "dwarves_with_room": with_room.bit_count() / 2,
            "dwarves_by_portal": (with_room & grid.shape.touching(portals)).bit_count() / 2,
            "dwarves_to_come": dwarves_to_come / 2,
            "dwarves_digs": dwarves_digs / 4,
            "mountains_to_come": mountains_to_come / 2,
            "mountains_by_portal": (mines.sites & grid.shape.touching(portals)).bit_count() / 2,
            "mountains_digs": mountains_digs / 4,
            "later_digs": dwarves_to_come * mountains_to_come / 6,
            "shafts": shafts(grid.shape, mines.sites, portals, free) / 15,
            "hall": max([(adjacent[portal] & free).bit_count() for portal in squares_in(portals)], default=0) / 4,
            "room_by_dwarves": sum(for_mountains) / 8,
            "dragons": grid.squares_of(DRAGON).bit_count() / 2,
        }

    # What moves lead to

    def settled(self, state: PudugruenState) -> bool:
        return not open_digs(state.mines) and super().settled(state)

    def laid(self, state: PudugruenState, square: int) -> PudugruenState:
        if state.mines.digs:
            state = state.with_mines(state.mines.without_digs())
        return super().laid(state, square)

    def futures(self, known: PudugruenState, move: Move, hidden: Odds) -> Futures[PudugruenState]:
        match verb_of(move):
            case "stop":
                return [(1.0, known.with_mines(known.mines.without_digs()))]
            case "mine":
                return self._finds(known, link_of(known, move))
            case _:
                return super().futures(known, move, hidden)

    def _finds(self, known: PudugruenState, link: Link) -> Futures[PudugruenState]:
        """A future for each token that a dig may turn up."""
        mines = known.mines
        if self.ruleset.rulings.digs == "one-per-pair":
            mines = mines.closing(link)
        stack = mines.stack_on(link.mountain)
        gems = mines.gems_on(link.dwarf)
        tokens = stack.could_hold
        futures = []
        for token in tokens:
            load = gems[:-1] if token == THIEF else (*gems, token)
            dug = mines.with_stack(link.mountain, stack.after_digging(token)).with_gems(link.dwarf, load)
            futures.append((1 / len(tokens), known.with_mines(dug)))
        return futures

    # Choosing

    def without_idling(self, known: PudugruenState, values: Values) -> Values:
        """A dig that the plan counted on is made, or a dwarf could be laid for it again and again."""
        planned = known.phase == "dig" and haul(known.mines, 1) != haul(known.mines.without_digs(), 1)
        if not planned or self.ruleset.goal_met(known):
            return super().without_idling(known, values)
        best_dig = max(value for move, value in values.items() if verb_of(move) == "mine")
        (stop,) = self.legal(known, "stop")
        return values | {stop: min(values[stop], best_dig - TURN)}

    def piles(self, known: PudugruenState) -> dict[str, Odds]:
        piles = super().piles(known)
        for mountain in squares_in(known.mines.sites):
            stack = known.mines.stack_on(mountain)
            if stack.tokens:
                piles[f"stack.{known.kingdom.shape.names[mountain]}"] = shares(stack.could_hold)
        return piles


def _last_hope(state: PudugruenState, expected: Haul, goal: int) -> float:
    """The chance that the digs of the last action, which are still made, bring enough."""
    if state.legends or not state.mines.digs:
        return 0.0
    return min(0.6, max(0.0, 0.4 + 0.2 * (expected.held - goal)))


def _mountains_together(state: PudugruenState, free: Squares) -> float:
    missing = cards_to_lay(state.kingdom, _THREE_MOUNTAINS, free)
    to_come = MOUNTAINS - state.mines.sites.bit_count()
    if missing > to_come:
        return MOUNTAINS_TOGETHER[-1]
    if missing == to_come:
        return MOUNTAINS_TOGETHER[missing] - NO_SPARE
    return MOUNTAINS_TOGETHER[missing]


def _gems(state: PudugruenState, expected: Haul, goal: int) -> float:
    gems = GEM * min(expected.held, goal) + SURPLUS * expected.held
    if len(state.deck) > 1:
        return gems + UNDUG * expected.left
    if worth(state.mines.held) < goal:
        return gems + LAST_RESORT * expected.left
    return gems


def _time(state: PudugruenState) -> float:
    face_down = state.kingdom.face_down.bit_count()
    reserves = min(face_down - 1, len(state.deck) - 1, 1 + len(state.deck) // 8)
    return RESERVE * reserves - EXPLORED * face_down
