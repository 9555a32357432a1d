"""Practice for Pudugruen."""

from __future__ import annotations

from random import Random
from typing import Any

from ethyria_nb.core.engine.drills import DrillKind, DrillQuestion
from ethyria_nb.ethyria.board.cards import DWARF, MOUNTAIN, PORTAL
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.masks import has, squares_in
from ethyria_nb.ethyria.drills import Position, scattered, through_portals
from ethyria_nb.ethyria.scenarios.pudugruen.pieces import MOST_GEMS, Link, PudugruenState, links_in
from ethyria_nb.ethyria.scenarios.pudugruen.rules import open_digs
from ethyria_nb.ethyria.solo.tokens import GEMS


class OpenDigs(DrillKind):
    name = "open-digs"
    rules = ("PUD-3", "PUD-4")

    def position(self, variant: object, rng: Random) -> Position:
        """The one goblin marks the square for the new mountain."""
        kingdom = scattered(rng, "G" + DWARF * 4 + MOUNTAIN * 2 + PORTAL * rng.randint(1, 2), "HEFPS", 2)
        grid = Grid.parse(kingdom)
        laden = rng.sample(grid.shape.named(grid.squares_of(DWARF)), 2)
        gems = {name: rng.sample(GEMS, rng.choice([1, 2, MOST_GEMS, MOST_GEMS])) for name in laden}
        return {"kingdom": kingdom, "gems": gems, "discard": MOUNTAIN, "legends": [], "turn": 9}

    def ask(self, variant: Any, state: PudugruenState, question: DrillQuestion) -> bool:
        (site,) = squares_in(state.kingdom.squares_of("G"))
        grid = state.kingdom.put(site, MOUNTAIN)
        mines = variant.rules.open_new_links(state.mines.with_site(site), links_in(grid), site)
        question.about([grid.shape.names[site]], square=grid.shape.names[site])
        keys = []
        for dwarf in squares_in(grid.squares_of(DWARF)):
            link = Link(dwarf, site)
            digs = link in open_digs(mines)
            if digs:
                key = "portal" if has(through_portals(grid, site), dwarf) else "edge"
            else:
                key = "full" if link in mines.links else "far"
            name = grid.shape.names[dwarf]
            question.pick(name, digs, "PUD-4" if key == "full" else "PUD-3", key, square=name)
            keys.append(key)
        return "far" in keys and ("portal" in keys or {"full", "edge"} <= set(keys))
