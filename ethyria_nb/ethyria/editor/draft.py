"""A position that is being built by hand. It holds only what lies open on a table."""

from __future__ import annotations

from typing import NamedTuple

from ethyria_nb.core.base.arguments import one_of, whole_number
from ethyria_nb.core.base.errors import EthyriaError, error, speaking
from ethyria_nb.core.engine.chance import UNKNOWN, Manual
from ethyria_nb.core.engine.registry import choose_readings, find_variant
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.core.engine.step import Step
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.core.engine.variant import Variant
from ethyria_nb.ethyria.board.cards import DWARF, EMPTY, KINDS, PLAIN
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.scoring import tally_kingdom
from ethyria_nb.ethyria.rules.base_game import BaseRules
from ethyria_nb.ethyria.rules.components import ROW, Components
from ethyria_nb.ethyria.rules.positions import Position
from ethyria_nb.ethyria.rules.state import S, State, for_player
from ethyria_nb.ethyria.scenarios.dezanno.pieces import City, DezannoState
from ethyria_nb.ethyria.scenarios.dezanno.rules import DezannoRules
from ethyria_nb.ethyria.scenarios.pudugruen.pieces import MOST_GEMS, Load, PudugruenState
from ethyria_nb.ethyria.solo.tokens import GEMS, Tokens, as_token, ordered
from ethyria_nb.ethyria.variant import AnyVariant, EthyriaVariant

EDITABLE = ("ethyria", "dezanno", "degodass", "pudugruen")
"""Shagratt has no kingdom to build: its position is a hand and hidden tokens."""
NO_GEMS = "no-gems"
"""The brush that takes the gems off a dwarf. Any other brush is a card, `?` or a gem."""


class Draft(NamedTuple):
    variant: AnyVariant
    kingdoms: tuple[Grid, ...]
    claimed: tuple[tuple[str, ...], ...]
    row: tuple[str, ...] = ()
    """The Legends known to lie face up, in the game that deals them."""
    discard: str = ""
    player: int = 1
    cities: tuple[City, ...] = ()
    """What the cards do not tell of a city: the kinds that once fortified it, or that it was founded at all."""
    loads: tuple[Load, ...] = ()
    banked: Tokens = ()

    # Making one

    @classmethod
    def blank(cls, name: object, players: object = None) -> Draft:
        found = find_variant(name, EDITABLE)
        counts = found.player_counts
        count = counts[0]
        if players is not None:
            count = whole_number(players, "players", min(counts), max(counts))
        variant = found(count, choose_readings(found, None))
        assert isinstance(variant, EthyriaVariant)
        kingdom = _open_side(variant.rules.components.opening)
        return cls(variant, kingdoms=(kingdom,) * count, claimed=((),) * count)

    @classmethod
    def of(cls, variant: Variant[S], state: S) -> Draft:
        """What lies open in a game."""
        one_of(variant.name, "variant", EDITABLE)
        assert isinstance(variant, EthyriaVariant)
        draft = cls(variant, tuple(map(_open_side, state.kingdoms)), state.claimed, player=state.player)
        if draft.components.deals_legends:
            draft = draft._replace(row=tuple(name for name in state.legends if name != UNKNOWN))
        if draft.components.has_discard_pile:
            draft = draft._replace(discard=state.discard[:1].strip(UNKNOWN))
        if isinstance(state, DezannoState):
            draft = draft._replace(cities=draft._remembered(state))
        if isinstance(state, PudugruenState):
            draft = draft._replace(loads=state.mines.loads, banked=state.mines.banked)
        return draft

    def _remembered(self, state: DezannoState) -> tuple[City, ...]:
        """Kinds that still stand by a city are left out, so that painting over one lowers the level."""
        rules = self.variant.rules
        assert isinstance(rules, DezannoRules)
        cities = []
        for city in state.cities:
            standing = rules.fortifying_kinds(state.kingdom, city.square)
            gone = "".join(kind for kind in city.kinds if kind not in standing)
            if gone or self._only_laid_cities():
                cities.append(City(city.square, gone))
        return tuple(cities)

    def _only_laid_cities(self) -> bool:
        rules = self.variant.rules
        return isinstance(rules, DezannoRules) and rules.rulings.found_city == "laid-only"

    # What it offers

    @property
    def components(self) -> Components:
        return self.variant.rules.components

    @property
    def brushes(self) -> list[str]:
        brushes = [kind for kind in KINDS if kind in self.components.dealer.box]
        brushes.append(UNKNOWN)
        if "gems" in self.variant.setup_keys:
            brushes += [*GEMS, NO_GEMS]
        return brushes

    def gems_on(self, square: int) -> Tokens:
        return dict(self.loads).get(square, ())

    # Changing it

    def with_kingdom(self, grid: Grid) -> Draft:
        shape = self.components.opening.shape
        if grid.shape is not shape:
            raise error("grid-shape", value=repr(str(grid)), width=shape.width, height=shape.height)
        return self._replace(kingdoms=for_player(self.kingdoms, 1, _open_side(grid)))

    def for_players(self, players: int) -> Draft:
        """The same kingdoms, with some added or left out."""
        blank = self.blank(self.variant.name, players)
        return self._replace(
            variant=type(self.variant)(players, self.variant.rulings),
            kingdoms=(*self.kingdoms, *blank.kingdoms)[:players],
            claimed=(*self.claimed, *blank.claimed)[:players],
            player=min(self.player, players),
        )

    def painted(self, player: int, square: int, brush: str) -> Draft:
        if brush == NO_GEMS or brush in GEMS:
            return self._with_gem(self.kingdoms[player - 1], square, brush)
        return self._with_card(player, square, brush)

    def _with_card(self, player: int, square: int, card: str) -> Draft:
        """If the card is there already, it is turned face down."""
        grid = self.kingdoms[player - 1]
        if grid.cells[square] == card:
            card = UNKNOWN
        grid = Grid.of(grid.cells[:square] + card + grid.cells[square + 1 :], grid.shape)
        cities = [city for city in self.cities if city.square != square]
        if card == PLAIN and self._only_laid_cities():
            cities.append(City(square, ""))
        draft = self._replace(kingdoms=for_player(self.kingdoms, player, grid), cities=tuple(sorted(cities)))
        return draft._with_load(square, ())

    def _with_gem(self, grid: Grid, square: int, brush: str) -> Draft:
        name = grid.shape.names[square]
        if grid.cells[square] != DWARF:
            raise error("gem-on-dwarf", square=name)
        if brush == NO_GEMS:
            return self._with_load(square, ())
        gems = self.gems_on(square)
        if len(gems) == MOST_GEMS:
            raise error("too-many-gems", square=name, most=MOST_GEMS)
        return self._with_load(square, (*gems, as_token(brush)))

    def _with_load(self, square: int, gems: Tokens) -> Draft:
        loads = [load for load in self.loads if load.dwarf != square]
        if gems:
            loads.append(Load(square, ordered(gems)))
        return self._replace(loads=tuple(sorted(loads)))

    def with_legend(self, player: int, legend: str) -> Draft:
        """Each call moves a Legend on: to the player, then to the row if the game deals one, then out of sight."""
        claimed = [tuple(name for name in held if name != legend) for held in self.claimed]
        row = tuple(name for name in self.row if name != legend)
        if legend in self.claimed[player - 1]:
            if self.components.deals_legends and len(row) < ROW:
                row += (legend,)
        elif legend not in self.row:
            claimed[player - 1] += (legend,)
        return self._replace(claimed=tuple(claimed), row=row)

    # Using it

    def setup(self) -> Position:
        """The shortest `setup=` that gives this position."""
        names = self.kingdoms[0].shape.names
        setup: Position = {}
        if len(self.kingdoms) == 1:
            setup["kingdom"] = str(self.kingdoms[0])
        else:
            setup["kingdoms"] = [str(grid) for grid in self.kingdoms]
        if any(self.claimed):
            setup["claimed"] = [list(held) for held in self.claimed]
        if self.row:
            unclaimed = len(self.components.legends) - sum(map(len, self.claimed))
            unknown = min(ROW, unclaimed) - len(self.row)
            setup["legends"] = list(self.row) + [UNKNOWN] * unknown
        if self.discard:
            setup["discard"] = self.discard
        if self.loads:
            setup["gems"] = {names[load.dwarf]: list(load.gems) for load in self.loads}
        if self.banked:
            setup["banked"] = list(self.banked)
        if self.cities:
            setup["cities"] = {names[city.square]: city.kinds for city in self.cities}
        if self.player > 1:
            setup["player"] = self.player
        return setup

    def _state(self) -> State:
        """The position, with its cities founded and its stacks laid."""
        rules: BaseRules[State] = self.variant.rules
        state = self.variant.start(Setup(self.setup()))
        return rules.after_change(state, None, Step(Manual(), 0))

    def problem(self, lang: str | None) -> str:
        """Why the box cannot hold this position, if it cannot."""
        try:
            with speaking(self.variant.texts, lang):
                self._state()
        except EthyriaError as problem:
            return str(problem)
        return ""

    def tally(self, player: int) -> Tally:
        """A base kingdom is scored even if the box could not hold it, since it may come from a larger game."""
        if self.components.deals_legends:
            return tally_kingdom(self.kingdoms[player - 1], Tally(), self.claimed[player - 1])
        return self.variant.rules.tally_of(self._state(), player)


def _open_side(grid: Grid) -> Grid:
    """The grid with `?` on every square that shows no card."""
    return Grid.of(grid.hidden().cells.replace(EMPTY, UNKNOWN), grid.shape)
