"""What a position of Pudugruen is worth."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING, ClassVar

from ethyria_nb.core.engine.moves import Move
from ethyria_nb.ethyria.board.cards import DRAGON, DWARF, INDEX, MOUNTAIN, PORTAL
from ethyria_nb.ethyria.board.shape import Shape, reach, squares_in
from ethyria_nb.ethyria.bots.exact import Values
from ethyria_nb.ethyria.bots.odds import shares
from ethyria_nb.ethyria.bots.patterns import cards_to_lay
from ethyria_nb.ethyria.bots.points import dragon_points, neighbour_points
from ethyria_nb.ethyria.rules.state import DIG, State
from ethyria_nb.ethyria.scenarios.pudugruen.pieces import MOST_GEMS, Mines, Stack
from ethyria_nb.ethyria.solo.planner import LOST, TURN, WON, Outcomes, Planner
from ethyria_nb.ethyria.solo.tokens import GEM_VALUE, THIEF, ordered, worth

if TYPE_CHECKING:
    from ethyria_nb.ethyria.scenarios.pudugruen.rules import Pudugruen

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
"""By the number of mountains that their Legend still needs."""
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


@cache
def prospects(stack: Stack) -> tuple[float, float]:
    """The mean worth of the next token, and the chance that it is the thief."""
    tokens = stack.could_hold
    return (worth(tokens) / len(tokens), tokens.count(THIEF) / len(tokens)) if stack.tokens else (0.0, 0.0)


@lru_cache(maxsize=4096)
def shafts(shape: Shape, mountains: int, portals: int, open_squares: int) -> float:
    near = reach(shape, portals)
    counts = sorted(min(MOST_GEMS, (near[square] & mountains).bit_count()) for square in squares_in(open_squares))
    halls = [
        HALL_SQUARE * min(8, (near[portal] & (open_squares | mountains)).bit_count())
        + HALL_MOUNTAIN * min(MOST_GEMS, (near[portal] & mountains).bit_count())
        for portal in squares_in(portals)
    ]
    # Until a portal comes, a mountain does best where it has many neighbours.
    exposure = sum((shape.edges[square] & (open_squares | portals)).bit_count() for square in squares_in(mountains))
    return sum(SHAFT[count] for count in counts[-4:]) + max(halls, default=0) + EXPOSURE * exposure


@lru_cache(maxsize=4096)
def haul(mines: Mines, repeats: int) -> tuple[float, float]:
    """The gems to expect on the dwarves after the open digs, and those then left in the stacks."""
    held = float(worth(mines.held))
    left = sum(prospects(stack)[0] * len(stack.tokens) for stack in mines.stacks)
    loads: dict[int, tuple[int, float]] = {}
    for dwarf, mountain in mines.digs * repeats:
        gems = mines.gems_on(dwarf)
        count, best = loads.get(dwarf, (len(gems), GEM_VALUE[gems[-1]] if gems else 0))
        mean, thief = prospects(mines.stack_on(mountain))
        if count < MOST_GEMS and mean > thief * best:
            held, left = held + mean - thief * best, left - mean
            loads[dwarf] = count + 1, max(best, mean)
    return held, left


class PudugruenMind(Planner):
    rules: Pudugruen
    doubt = 3.0
    fixed_legend = "three-mountains"
    vital: ClassVar[Mapping[str, float]] = {MOUNTAIN: 20.0, DWARF: 15.0}

    def free(self, state: State) -> int:
        grid = state.kingdom
        return (1 << len(grid.cells)) - 1 & ~grid.showing(MOUNTAIN + PORTAL + DRAGON)

    def to_move(self, state: State) -> str:
        return MOUNTAIN + PORTAL + DWARF

    def settled(self, state: State) -> bool:
        return not self.rules.open_digs(state.extra) and super().settled(state)

    def laid(self, state: State, square: int) -> State:
        return super().laid(state.but(extra=state.extra._replace(digs=())) if state.extra.digs else state, square)

    def terms(self, state: State) -> dict[str, float]:
        rules, grid, mines = self.rules, state.kingdom, state.extra
        held, left = haul(mines, MOST_GEMS if rules.rulings["digs"] == "repeat" else 1)
        ended = self.ended(state) and not state.drawn
        if not state.legends and rules.goal_met(state):
            points = worth(mines.held) + neighbour_points(grid) + dragon_points(grid, 0)
            return {"result": WON + ended * POINT, "points": POINT * points}
        if ended:
            # The last action's digs are still made, and may yet bring enough.
            hope = 0.0 if state.legends or not mines.digs else min(0.6, max(0.0, 0.4 + 0.2 * (held - rules.goal)))
            return {"result": LOST + hope * (WON - LOST)}
        free, to_come = self.free(state), MOUNTAINS - mines.sites.bit_count()
        laden = sum({1 << dwarf for dwarf, _ in mines.gems + mines.digs})
        terms = self.common_terms(state, free & ~laden, DWARF * 4)
        if self.fixed_legend in state.legends and mines.sites:
            missing = cards_to_lay(grid, (MOUNTAIN, MOUNTAIN, 2), free & ~laden)
            terms["pattern"] += MOUNTAINS_TOGETHER[missing if missing <= to_come else -1] - NO_SPARE * (
                missing == to_come
            )
        if len(state.deck) <= 1:
            terms["legend"] -= OVERDUE * len(state.legends)
        gems = GEM * min(held, rules.goal) + SURPLUS * held
        if len(state.deck) > 1:
            gems += UNDUG * left
        elif worth(mines.held) < rules.goal:
            gems += LAST_RESORT * left
        mining = MOUNTAIN_LAID * (MOUNTAINS - to_come) + shafts(
            grid.shape, mines.sites, grid.masks[INDEX[PORTAL]], free
        )
        face_down = grid.face_down.bit_count()
        time = RESERVE * min(face_down - 1, len(state.deck) - 1, 1 + len(state.deck) // 8) - EXPLORED * face_down
        room = ROOM * free.bit_count() - DRAGON_LAID * grid.cells.count(DRAGON)
        return terms | {"gems": gems, "mines": mining, "room": room, "time": time}

    def outcomes(self, known: State, move: Move, hidden: Mapping[str, float]) -> Outcomes:
        mines: Mines = known.extra
        if move.verb == "stop":
            return [(1.0, known.but(extra=mines._replace(digs=())))]
        if move.verb != "mine":
            return super().outcomes(known, move, hidden)
        pair = dwarf, mountain = tuple(known.kingdom.shape.numbers[name] for name in move.args)
        if self.rules.rulings["digs"] == "one-per-pair":
            mines = mines._replace(digs=tuple(other for other in mines.digs if other != pair))
        stack, gems, found = mines.stack_on(mountain), mines.gems_on(dwarf), []
        for token, odds in shares(stack.could_hold).items():
            dug = mines.with_stack(mountain, Stack(stack.tokens[1:], ordered((*stack.dug, token))))
            found.append((odds, known.but(extra=dug.with_gems(dwarf, gems[:-1] if token == THIEF else (*gems, token)))))
        return found

    def without_idling(self, known: State, values: Values) -> Values:
        """A dig that the plan counted on is made, or a dwarf could be laid for it again and again."""
        planned = known.phase == DIG and haul(known.extra, 1) != haul(known.extra._replace(digs=()), 1)
        if planned and not self.rules.goal_met(known):
            best_dig = max(value for move, value in values.items() if move.verb == "mine")
            return {move: min(value, best_dig - TURN * (move.verb == "stop")) for move, value in values.items()}
        return super().without_idling(known, values)

    def odds(self, known: State, player: int) -> Mapping[str, Mapping[str, float]]:
        piles, names = dict(super().odds(known, player)), known.kingdom.shape.names
        for mountain in squares_in(known.extra.sites):
            if (stack := known.extra.stack_on(mountain)).tokens:
                piles[f"stack.{names[mountain]}"] = shares(stack.could_hold)
        return piles
