"""Dezanno in the Editor: the levels that a city keeps from cards that have gone."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from ethyria_nb.core.base.errors import error
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.ethyria.board.cards import PLAIN
from ethyria_nb.ethyria.editor.drawing import Marks, Tool
from ethyria_nb.ethyria.rules.positions import Position
from ethyria_nb.ethyria.scenarios.dezanno.pieces import FORTIFYING, City, DezannoState
from ethyria_nb.ethyria.scenarios.dezanno.rules import DezannoRules
from ethyria_nb.ethyria.solo.editing import DiscardDraft

_LEVEL_TOOLS = {f"level-{kind}": kind for kind in FORTIFYING}
_CITY_TOOL = "city"


@dataclass(frozen=True)
class DezannoDraft(DiscardDraft):
    cities: tuple[City, ...] = ()
    """What the cards do not tell of a city: the kinds that once fortified it, or that it was founded at all."""

    @property
    def rules(self) -> DezannoRules:
        assert isinstance(self.positions.rules, DezannoRules)
        return self.positions.rules

    @property
    def _only_laid_cities(self) -> bool:
        return self.rules.rulings.found_city == "laid-only"

    def _remembered(self, square: int) -> str | None:
        return dict(self.cities).get(square)

    def _remembering(self, square: int, kinds: str | None) -> Self:
        """With None, the square has no city."""
        cities = [city for city in self.cities if city.square != square]
        if kinds or (kinds is not None and self._only_laid_cities):
            cities.append(City(square, kinds))
        return replace(self, cities=tuple(sorted(cities)))

    def _city_on(self, square: int) -> City | None:
        """DEZ-2, DEZ-3: with every kind that counts for it."""
        grid = self.kingdoms[0]
        remembered = self._remembered(square)
        if grid.cells[square] != PLAIN or (remembered is None and self._only_laid_cities):
            return None
        kept = remembered if remembered and self.rules.rulings.fortify_loss == "kept" else ""
        return City(square, self.rules.fortifying_kinds(grid, square, kept))

    def copying(self, state: DezannoState) -> Self:
        """Kinds that still stand by a city are left out, so that painting over one lowers the level."""
        draft = super().copying(state)
        for city in state.cities:
            standing = self.rules.fortifying_kinds(state.kingdom, city.square)
            draft = draft._remembering(city.square, "".join(kind for kind in city.kinds if kind not in standing))
        return draft

    def setup(self) -> Position:
        setup = super().setup()
        if self.cities:
            setup["cities"] = {self.square_name(city.square): city.kinds for city in self.cities}
        return setup

    # Its picture

    @property
    def tools(self) -> Sequence[str]:
        tools = list(_LEVEL_TOOLS) if self.rules.rulings.fortify_loss == "kept" else []
        if self._only_laid_cities:
            tools.append(_CITY_TOOL)
        return tools

    def tool(self, name: str, say: Voice) -> Tool:
        if name == _CITY_TOOL:
            return Tool(say("editor.founded"), say("editor.founded-how"), "tower", PLAIN)
        kind = _LEVEL_TOOLS[name]
        return Tool(say("editor.fortified", card=kind), say("editor.fortified-how"), "tower", kind)

    def marks(self, square: int, say: Voice) -> Marks:
        city = self._city_on(square)
        if city is None:
            return Marks()
        wording = "score.city" if city.kinds else "score.bare-city"
        words = capital(say(wording, square=self.square_name(square), kinds=tuple(city.kinds)))
        return Marks(tuple(city.kinds), say("editor.level", level=city.level), f"{words}.")

    # Clicks

    def with_card(self, seat: int, square: int, card: str) -> Self:
        return super().with_card(seat, square, card)._remembering(square, "" if card == PLAIN else None)

    def with_tool(self, square: int, tool: str) -> Self:
        grid = self.kingdoms[0]
        is_city = self._city_on(square) is not None
        if tool == _CITY_TOOL and grid.cells[square] == PLAIN:
            return self._remembering(square, None if is_city else "")
        if not is_city:
            raise error("not-a-city", square=self.square_name(square))
        kind = _LEVEL_TOOLS[tool]
        remembered = set(self._remembered(square) or "")
        if kind not in remembered and kind in self.rules.fortifying_kinds(grid, square):
            raise error("still-fortified", square=self.square_name(square), card=kind)
        return self._remembering(square, "".join(sorted(remembered ^ {kind}, key=FORTIFYING.index)))
