"""The kingdoms, the Legends and the discards of a position that is being built by hand."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from ethyria_nb.core.base.errors import EthyriaError, error
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.engine.chance import UNKNOWN, Manual
from ethyria_nb.core.engine.editing import TABLE, Draft, Menu, Section
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.core.engine.step import Step
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.ethyria.board.cards import EMPTY, KINDS
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.legends import BIT
from ethyria_nb.ethyria.board.scoring import tally_kingdom
from ethyria_nb.ethyria.editor.drawing import DraftPicture, LegendShown, Marks, Tool, Tray
from ethyria_nb.ethyria.kingdom import Kingdom
from ethyria_nb.ethyria.rules.components import ROW, Components
from ethyria_nb.ethyria.rules.positions import Position, Positions
from ethyria_nb.ethyria.rules.state import State, for_player


@dataclass(frozen=True)
class KingdomDraft(Draft):
    positions: Positions[Any]
    kingdoms: tuple[Grid, ...]
    claimed: tuple[tuple[str, ...], ...]
    row: tuple[str, ...] = ()
    """The Legends known to lie face up, in the game that deals them."""
    discards: str = ""
    """Top first. The deck holds every card that is neither here nor in a kingdom."""
    player: int = 1

    # Making one

    @classmethod
    def blank(cls, positions: Positions[Any]) -> Self:
        players = positions.rules.players
        kingdom = open_side(positions.rules.components.opening)
        return cls(positions, kingdoms=(kingdom,) * players, claimed=((),) * players)

    def copying(self, state: Any) -> Self:
        """With what lies open in a game. Of the discards it takes only the top one."""
        draft = replace(self, kingdoms=tuple(map(open_side, state.kingdoms)), claimed=state.claimed)
        if self.components.deals_legends:
            draft = replace(draft, row=tuple(name for name in state.legends if name != UNKNOWN))
        if self.components.has_discard_pile:
            draft = replace(draft, discards=state.discard[:1].strip(UNKNOWN))
        return replace(draft, player=state.player)

    def carried_to(self, blank: Self) -> Self:
        players = len(blank.kingdoms)
        return replace(
            self,
            positions=blank.positions,
            kingdoms=(*self.kingdoms, *blank.kingdoms)[:players],
            claimed=(*self.claimed, *blank.claimed)[:players],
            player=min(self.player, players),
        )

    def with_board(self, text: str) -> Self:
        grid = Grid.parse(text)
        shape = self.components.opening.shape
        if grid.shape is not shape:
            raise error("grid-shape", value=repr(str(grid)), width=shape.width, height=shape.height)
        return replace(self, kingdoms=for_player(self.kingdoms, 1, open_side(grid)))

    # Using it

    @property
    def components(self) -> Components:
        return self.positions.rules.components

    def square_name(self, square: int) -> str:
        return self.kingdoms[0].shape.names[square]

    def board(self, seat: int, lang: str | None) -> Kingdom:
        return Kingdom(str(self.kingdoms[seat - 1]), lang=lang)

    def setup(self) -> Position:
        """It is the shortest that gives this position."""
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
        if self.discards:
            setup[self.components.discard_key] = self.discards
        if self.player > 1:
            setup["player"] = self.player
        return setup

    @cached_property
    def _state(self) -> State:
        """The position, with its cities founded and its stacks laid."""
        state = self.positions.read(Setup(self.setup()))
        settled: State = self.positions.rules.after_change(state, None, Step(Manual(), 0))
        return settled

    def check(self) -> None:
        _ = self._state

    def tally(self, seat: int) -> Tally:
        """A base kingdom is scored even if the box could not hold it, since it may come from a larger game."""
        if self.components.deals_legends:
            return tally_kingdom(self.kingdoms[seat - 1], Tally(), self.claimed[seat - 1])
        return self.positions.rules.tally_of(self._state, seat)

    # Its fields

    def sections(self, seat: int, say: Voice) -> Mapping[str, str]:
        return {} if seat == TABLE else {"turn": ""}

    def fields(self, seat: int, section: str, say: Voice) -> Section:
        if len(self.kingdoms) == 1:
            return []
        players = {str(player): str(player) for player in range(1, len(self.kingdoms) + 1)}
        label = say("editor.to-move")
        return [Menu("player", label, str(self.player), players, lambda player: replace(self, player=int(player)))]

    # Its picture

    @property
    def _card_brushes(self) -> list[str]:
        return [*(kind for kind in KINDS if kind in self.components.dealer.box), UNKNOWN]

    @property
    def tools(self) -> Sequence[str]:
        """A scenario's brushes for its own pieces."""
        return ()

    @property
    def brushes(self) -> Sequence[str]:
        return [*self._card_brushes, *self.tools]

    def tool(self, name: str, say: Voice) -> Tool:
        """How one of the `tools` is shown."""
        raise NotImplementedError

    def marks(self, square: int, say: Voice) -> Marks:
        return Marks()

    @property
    def trays(self) -> Mapping[str, Sequence[str]]:
        """The cards or tokens in each place beside the kingdom."""
        return {"discard": self.discards}

    def tray_title(self, name: str, say: Voice) -> str:
        if name != "discard":
            return say(f"editor.tray.{name}")
        title = say(f"editor.tray.{self.components.discard_key}")
        try:
            return say("editor.tray.and-deck", tray=title, count=len(self._state.deck))
        except EthyriaError:  # the Editor tells of it
            return title

    def draw(self, canvas: Canvas, seat: int, brush: str) -> None:
        say = canvas.say
        grid = self.kingdoms[seat - 1]
        picture = DraftPicture(canvas, brush)
        picture.draw_card_brushes(self._card_brushes)
        if self.tools:
            picture.draw_tools({name: self.tool(name, say) for name in self.tools}, say("editor.tools"))
        picture.draw_kingdom(grid, [self.marks(square, say) for square in range(len(grid.cells))])
        picture.draw_trays({name: Tray(self.tray_title(name, say), pieces) for name, pieces in self.trays.items()})
        if self.components.legends:
            legends = [self._legend_shown(seat, legend, say) for legend in self.components.legends]
            picture.draw_legends(legends, dealt=self.components.deals_legends)

    def _legend_shown(self, seat: int, legend: str, say: Voice) -> LegendShown:
        notes = []
        if self.kingdoms[seat - 1].met & BIT[legend]:
            notes.append(say("editor.met"))
        for holder, held in enumerate(self.claimed, 1):
            if legend in held:
                notes.append(say("editor.holder", player=holder) if len(self.claimed) > 1 else say("editor.held"))
        if legend in self.row:
            notes.append(say("editor.in-row"))
        return LegendShown(legend, legend in self.claimed[seat - 1], notes)

    # Clicks

    def painted(self, seat: int, spot: str, brush: str) -> Self:
        square = self.kingdoms[0].shape.numbers.get(spot)
        if square is not None and brush in self.tools:
            return self.with_tool(square, brush)
        if square is not None:
            is_there = self.kingdoms[seat - 1].cells[square] == brush
            return self.with_card(seat, square, UNKNOWN if is_there else brush)
        if spot in self.components.legends:
            return self._with_legend(seat, spot)
        return self._with_tray_clicked(spot, brush)

    def _with_tray_clicked(self, spot: str, brush: str) -> Self:
        """A click on a tray puts the brush's piece on top, and a click on a piece takes it out."""
        for name, pieces in self.trays.items():
            if spot == name:
                return self.with_tray(name, [brush, *pieces])
            for place in range(len(pieces)):
                if spot == f"{name}:{place}":
                    return self.with_tray(name, [*pieces[:place], *pieces[place + 1 :]])
        raise error("stale-click")

    def with_card(self, seat: int, square: int, card: str) -> Self:
        grid = self.kingdoms[seat - 1]
        grid = Grid.of(grid.cells[:square] + card + grid.cells[square + 1 :], grid.shape)
        return replace(self, kingdoms=for_player(self.kingdoms, seat, grid))

    def with_tool(self, square: int, tool: str) -> Self:
        """After a click on a square with one of the `tools`."""
        raise NotImplementedError

    def with_tray(self, name: str, pieces: Sequence[str]) -> Self:
        """With these pieces in a tray. It refuses any that cannot lie there."""
        if not set(pieces) <= set(self._card_brushes):
            raise error("tray-takes-cards")
        return replace(self, discards="".join(pieces))

    def _with_legend(self, seat: int, legend: str) -> Self:
        """Each click moves a Legend on: to the player, then to the row if the game deals one, then out of sight."""
        claimed = [tuple(name for name in held if name != legend) for held in self.claimed]
        row = tuple(name for name in self.row if name != legend)
        if legend in self.claimed[seat - 1]:
            if self.components.deals_legends and len(row) < ROW:
                row += (legend,)
        elif legend not in self.row:
            claimed[seat - 1] += (legend,)
        return replace(self, claimed=tuple(claimed), row=row)


def open_side(grid: Grid) -> Grid:
    """The grid with `?` on every square that shows no card."""
    return Grid.of(grid.hidden().cells.replace(EMPTY, UNKNOWN), grid.shape)
