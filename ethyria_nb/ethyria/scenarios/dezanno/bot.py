"""What a position of Dezanno is worth."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from ethyria_nb.ethyria.board.cards import FOREST, INDEX, MOUNTAIN, PLAIN, PORTAL
from ethyria_nb.ethyria.board.shape import reach, squares_in
from ethyria_nb.ethyria.bots.patterns import cards_to_lay
from ethyria_nb.ethyria.rules.state import State
from ethyria_nb.ethyria.solo.planner import LOST, WON, Planner

if TYPE_CHECKING:
    from ethyria_nb.ethyria.scenarios.dezanno.rules import Dezanno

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
"""By the number of plains that their Legend still needs."""
NO_SPARE = 3.0
"""Their Legend needs every plain that is still to come."""
LAST_SQUARE = 0.7
"""For each level that a plain would have if it were the last face-down card."""
EXPLORED = 0.1
NO_DRAWS = 70.0
"""A plain is missing and no draw is left."""


class DezannoMind(Planner):
    rules: Dezanno
    doubt = 4.5
    fixed_legend = "three-plains"
    vital: ClassVar[Mapping[str, float]] = {PLAIN: 40.0, PORTAL: 1.0}

    def free(self, state: State) -> int:
        grid = state.kingdom
        locked = grid.masks[INDEX[PORTAL]] | sum([1 << square for square, _ in state.extra])
        return (1 << len(grid.cells)) - 1 & ~locked

    def to_move(self, state: State) -> str:
        lacking = [kind for kind in FOREST + MOUNTAIN if any(kind not in kinds for _, kinds in state.extra)]
        last_square = FOREST + MOUNTAIN if len(state.extra) == CITIES - 1 else ""
        return PLAIN + PORTAL + "".join(lacking) + last_square

    def ended(self, state: State) -> bool:
        rules = self.rules
        done = rules.goal_met(state) if rules.rulings["dezanno-end"] == "both" else rules.fortified(state)
        return done or super().ended(state)

    def terms(self, state: State) -> dict[str, float]:
        if self.ended(state) and (self.rules.goal_met(state) or not state.drawn):
            return {"result": WON if self.rules.goal_met(state) else LOST}
        grid, free, to_come = state.kingdom, self.free(state), CITIES - len(state.extra)
        edges, portals = grid.shape.edges, grid.masks[INDEX[PORTAL]]
        near = reach(grid.shape, portals) if self.rules.rulings["fortify-range"] == "portals" else edges
        levels = room = 0.0
        for square, kinds in state.extra:
            by_portal = PORTAL in kinds
            levels += CITY + LEVEL * len(kinds) + PORTAL_LEVEL * by_portal
            if not near[square] & free:
                room -= WALLED_IN * (3 - len(kinds))
            elif not by_portal:
                room += PORTAL_SITE * (edges[square] & free).bit_count()
        sites = (grid.shape.touching(portals) & free).bit_count()
        room += BUILDING_SITE * min(sites, to_come) + SPARE_SITE * sites + ROOM * free.bit_count()
        if to_come:
            room += LAST_SQUARE * max(
                [self.site_level(state, near[s], to_come) for s in squares_in(grid.face_down)] or [0]
            )
        terms = self.common_terms(state, free, FOREST + MOUNTAIN)
        if self.fixed_legend in state.legends and state.extra:
            missing = cards_to_lay(grid, (PLAIN, PLAIN, 2), free)
            terms["pattern"] += PLAINS_TOGETHER[missing if missing <= to_come else -1] - NO_SPARE * (missing == to_come)
        stranded = to_come > (self.hand(state) == PLAIN) and len(state.deck) == 1 and not state.drawn
        time = -EXPLORED * grid.face_down.bit_count() - NO_DRAWS * stranded
        return terms | {"cities": levels, "room": room, "time": time}

    def site_level(self, state: State, near: int, to_come: int) -> int:
        """A portal comes first. Forest and mountain are brought up once the other cities have had them."""
        masks = state.kingdom.masks
        level = 2 * bool(near & masks[INDEX[PORTAL]]) + (near.bit_count() > 2)
        if to_come == 1:
            level += bool(near & masks[INDEX[FOREST]]) + bool(near & masks[INDEX[MOUNTAIN]])
        return level
