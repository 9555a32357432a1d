"""Dezanno's own pieces: the cities."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple, Self

from ethyria_nb.ethyria.board.cards import FOREST, MOUNTAIN, PORTAL
from ethyria_nb.ethyria.board.masks import NOTHING, Squares, only
from ethyria_nb.ethyria.rules.state import State, changed

FORTIFYING = FOREST + MOUNTAIN + PORTAL


class City(NamedTuple):
    square: int
    kinds: str
    """The kinds of card that fortify it, in the order of `FORTIFYING`."""

    @property
    def level(self) -> int:
        """DEZ-3: one for the city, and one for each kind."""
        return 1 + len(self.kinds)

    @property
    def lacking(self) -> str:
        return "".join([kind for kind in FORTIFYING if kind not in self.kinds])


@dataclass(frozen=True, kw_only=True)
class DezannoState(State):
    cities: tuple[City, ...]
    """In reading order."""

    def with_cities(self, cities: tuple[City, ...]) -> Self:
        return changed(self, {"cities": cities})

    def city_on(self, square: int) -> City | None:
        for city in self.cities:
            if city.square == square:
                return city
        return None

    def city_squares(self) -> Squares:
        squares = NOTHING
        for city in self.cities:
            squares |= only(city.square)
        return squares

    def fortification(self) -> int:
        """The sum of the cities' levels."""
        return sum([city.level for city in self.cities])
