"""A position that is being built by hand. It holds only what lies open on a table."""

from __future__ import annotations

from typing import Any, NamedTuple

from ethyria_nb.core.base.arguments import one_of, whole_number
from ethyria_nb.core.base.errors import EthyriaError, error, speaking
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.history import MANUAL
from ethyria_nb.core.engine.registry import choose_readings, find_variant
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.core.engine.step import Step
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.ethyria.board.cards import DWARF, EMPTY, KINDS, PLAIN
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.scoring import tally_kingdom
from ethyria_nb.ethyria.rules.base_game import Ethyria
from ethyria_nb.ethyria.rules.positions import ROW
from ethyria_nb.ethyria.rules.state import State
from ethyria_nb.ethyria.scenarios.dezanno.rules import Dezanno
from ethyria_nb.ethyria.scenarios.pudugruen.pieces import MOST_GEMS
from ethyria_nb.ethyria.solo.tokens import GEMS, Tokens, ordered

EDITABLE = ("ethyria", "dezanno", "degodass", "pudugruen")
"""Shagratt has no kingdom to build: its position is a hand and hidden tokens."""
NO_GEMS = "no-gems"


class Draft(NamedTuple):
    rules: Ethyria
    kingdoms: tuple[Grid, ...]
    claimed: tuple[tuple[str, ...], ...]
    row: tuple[str, ...] = ()
    """The Legends known to lie face up, in the game that deals them."""
    discard: str = ""
    gems: tuple[tuple[int, Tokens], ...] = ()
    player: int = 1
    cities: tuple[tuple[int, str], ...] = ()
    """What the cards do not tell of a city: the kinds that once fortified it, or that it was founded at all."""
    banked: Tokens = ()

    @classmethod
    def blank(cls, variant: object, players: object = None) -> Draft:
        found = find_variant(variant, EDITABLE)
        counts = found.player_counts
        count = counts[0] if players is None else whole_number(players, "players", min(counts), max(counts))
        rules = found(count, choose_readings(found, None))
        assert isinstance(rules, Ethyria)
        return cls(rules, (_open_side(rules.opening),) * count, ((),) * count)

    @classmethod
    def of(cls, rules: Any, state: State) -> Draft:
        """What lies open in a game."""
        one_of(rules.name, "variant", EDITABLE)
        row = tuple(name for name in state.legends if name != UNKNOWN and rules.deals_legends)
        discard = state.discard[:1].strip(UNKNOWN) if rules.discard_key == "discard" else ""
        gems, banked = (state.extra.gems, state.extra.banked) if "gems" in rules.setup_keys else ((), ())
        cities = _remembered(rules, state) if isinstance(rules, Dezanno) else ()
        kingdoms = tuple(map(_open_side, state.kingdoms))
        return cls(rules, kingdoms, state.claimed, row, discard, gems, state.player, cities, banked)

    def with_kingdom(self, grid: Grid) -> Draft:
        if grid.shape is not (shape := self.rules.opening.shape):
            raise error("grid-shape", value=repr(str(grid)), width=shape.width, height=shape.height)
        return self._replace(kingdoms=(_open_side(grid), *self.kingdoms[1:]))

    def for_players(self, players: int) -> Draft:
        """The same kingdoms, with some added or left out."""
        blank = self.blank(self.rules.name, players)
        return self._replace(
            rules=type(self.rules)(players, self.rules.rulings),
            kingdoms=(*self.kingdoms, *blank.kingdoms)[:players],
            claimed=(*self.claimed, *blank.claimed)[:players],
            player=min(self.player, players),
        )

    @property
    def brushes(self) -> list[str]:
        cards = [kind for kind in KINDS if kind in self.rules.dealer.box]
        return [*cards, UNKNOWN, *((*GEMS, NO_GEMS) if "gems" in self.rules.setup_keys else ())]

    def painted(self, player: int, square: int, brush: str) -> Draft:
        """Lay a card or a gem. The card that is there already is turned face down."""
        grid, gems = self.kingdoms[player - 1], dict(self.gems)
        held, cities = gems.pop(square, ()), dict(self.cities)
        if brush in (*GEMS, NO_GEMS):
            if grid.cells[square] != DWARF:
                raise error("gem-on-dwarf", square=grid.shape.names[square])
            if brush != NO_GEMS and len(held) == MOST_GEMS:
                raise error("too-many-gems", square=grid.shape.names[square], most=MOST_GEMS)
            gems |= {} if brush == NO_GEMS else {square: ordered((*held, brush))}
        else:
            card = UNKNOWN if grid.cells[square] == brush else brush
            grid = Grid.of(grid.cells[:square] + card + grid.cells[square + 1 :], grid.shape)
            cities.pop(square, None)
            if card == PLAIN and _only_laid_cities(self.rules):
                cities[square] = ""
        kingdoms = (*self.kingdoms[: player - 1], grid, *self.kingdoms[player:])
        return self._replace(kingdoms=kingdoms, gems=tuple(sorted(gems.items())), cities=tuple(sorted(cities.items())))

    def with_legend(self, player: int, legend: str) -> Draft:
        """Each call moves a Legend on: to the player, then to the row if the game deals one, then out of sight."""
        claimed = [tuple(name for name in held if name != legend) for held in self.claimed]
        row = tuple(name for name in self.row if name != legend)
        if legend in self.claimed[player - 1]:
            row += (legend,) if self.rules.deals_legends and len(row) < ROW else ()
        elif legend not in self.row:
            claimed[player - 1] += (legend,)
        return self._replace(claimed=tuple(claimed), row=row)

    def setup(self) -> dict[str, Any]:
        names, grids = self.kingdoms[0].shape.names, [str(grid) for grid in self.kingdoms]
        unclaimed = len(self.rules.legends) - sum(map(len, self.claimed))
        optional = {
            "claimed": any(self.claimed) and [list(held) for held in self.claimed],
            "legends": self.row and [*self.row, *UNKNOWN * (min(ROW, unclaimed) - len(self.row))],
            "discard": self.discard,
            "gems": {names[square]: list(gems) for square, gems in self.gems},
            "banked": list(self.banked),
            "cities": {names[square]: kinds for square, kinds in self.cities},
            "player": self.player > 1 and self.player,
        }
        given = {key: value for key, value in optional.items() if value}
        return ({"kingdoms": grids} if len(grids) > 1 else {"kingdom": grids[0]}) | given

    def _state(self) -> State:
        return self.rules.after_change(self.rules.start(Setup(self.setup())), None, Step(MANUAL, 0))

    def problem(self, lang: str | None) -> str:
        """Why the box cannot hold this position, if it cannot."""
        try:
            with speaking(self.rules.texts, lang):
                self._state()
        except EthyriaError as problem:
            return str(problem)
        return ""

    def tally(self, player: int) -> Tally:
        """A base kingdom is scored even if the box could not hold it, since it may come from a larger game."""
        if self.rules.deals_legends:
            return tally_kingdom(self.kingdoms[player - 1], Tally(), self.claimed[player - 1])
        self.rules.tally(self._state(), player, tally := Tally())
        return tally


def _only_laid_cities(rules: Ethyria) -> bool:
    return isinstance(rules, Dezanno) and rules.rulings["found-city"] == "laid-only"


def _remembered(rules: Dezanno, state: State) -> tuple[tuple[int, str], ...]:
    """Kinds that still stand by a city are left out, so that painting over one lowers the level."""
    grid, cities = state.kingdom, []
    for square, kinds in state.extra:
        gone = "".join(kind for kind in kinds if not rules.fortifiers(grid, square) & grid.showing(kind))
        if gone or _only_laid_cities(rules):
            cities.append((square, gone))
    return tuple(cities)


def _open_side(grid: Grid) -> Grid:
    return Grid.of(grid.hidden().cells.replace(EMPTY, UNKNOWN), grid.shape)
