"""Dezanno's positions, which add the key `cities`."""

from __future__ import annotations

from ethyria_nb.core.base.arguments import one_of
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.ethyria.board.cards import PLAIN
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.rules.positions import Position
from ethyria_nb.ethyria.scenarios.dezanno.pieces import FORTIFYING, City, DezannoState
from ethyria_nb.ethyria.solo.positions import DiscardPositions


class DezannoPositions(DiscardPositions[DezannoState]):
    def read(self, setup: Setup) -> DezannoState:
        cards = self.read_cards(setup)
        given = setup.mapping("cities") or Setup({})
        return DezannoState(**vars(cards), cities=_read_cities(given, cards.kingdom))

    def write(self, state: DezannoState) -> Position:
        names = state.kingdom.shape.names
        return super().write(state) | {"cities": {names[city.square]: city.kinds for city in state.cities}}


def _read_cities(given: Setup, grid: Grid) -> tuple[City, ...]:
    plains = grid.shape.named(grid.squares_of(PLAIN))
    cities = {}
    for key in given.names():
        name = one_of(key, "cities", plains)
        letters = "".join((given.text(key) or "").split())
        kinds = {one_of(letter, f"cities.{name}", FORTIFYING) for letter in letters}
        cities[name] = City(grid.shape.numbers[name], "".join(sorted(kinds, key=FORTIFYING.index)))
    return tuple(sorted(cities.values()))
