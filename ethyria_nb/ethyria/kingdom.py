"""`Kingdom`: a grid of cards on its own, outside any game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ethyria_nb.core.base.arguments import language, one_of
from ethyria_nb.core.base.errors import speaking
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.core.output import frames, picture
from ethyria_nb.ethyria.board.cards import BASE_TEXTS
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.legends import legend_names
from ethyria_nb.ethyria.board.scoring import tally_kingdom
from ethyria_nb.ethyria.drawing.grids import draw_alone

if TYPE_CHECKING:
    import pandas as pd


class Kingdom:
    """Any grid of cards, scored by the base game's rules. It draws itself.

    Rows run from the top, parted by `/` or new lines. A capital is a face-up card: P plain, F forest,
    M mountain, S swamp, O portal, H human, E elf, D dwarf, G goblin, X dragon. A small letter or `?`
    is face down, and `-` is an empty square.

    >>> Kingdom("EOF/???").score()
    2
    """

    __slots__ = ("_grid", "_lang")

    def __init__(self, text: str | Kingdom, *, lang: str | None = None) -> None:
        self._lang = language(lang)
        with speaking(BASE_TEXTS, self._lang):
            self._grid: Grid = text._grid if isinstance(text, Kingdom) else Grid.parse(text)

    def _voice(self, lang: str | None) -> Voice:
        return Voice(BASE_TEXTS, language(lang) or self._lang)

    def _tally(self) -> Tally:
        return tally_kingdom(self._grid, Tally())

    def score(self) -> int:
        """The points of the face-up cards. Legends belong to a player, so none is counted."""
        return self._tally().total

    def breakdown(self, *, lang: str | None = None) -> pd.DataFrame:
        """A row per scoring item. The `points` sum to the score."""
        return frames.breakdown(self._tally(), self._voice(lang))

    def legends_met(self) -> list[str]:
        """The ids of the Legends whose patterns are here, in alphabetical order."""
        return legend_names(self._grid.met)

    def adjacent(self, square: str) -> list[str]:
        """The squares of the face-up cards adjacent to this one, through portals too."""
        grid = self._grid
        with speaking(BASE_TEXTS, self._lang):
            number = grid.shape.numbers[one_of(square, "square", grid.shape.names)]
        return list(grid.shape.named(grid.adjacent_cards(number)))

    def _draw(self, lang: str | None = None, *, live: bool = False, pressable: bool = False) -> Canvas:
        say = self._voice(lang)
        canvas = Canvas(say, say("label.kingdom", grid=str(self), points=self.score()), live=live)
        canvas.pressable = pressable
        draw_alone(canvas, self._grid)
        return canvas

    def to_svg(self, *, lang: str | None = None) -> str:
        return self._draw(lang).svg()

    def _as_setup(self) -> str:
        return str(self)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Kingdom):
            return NotImplemented
        return self._grid == other._grid

    def __hash__(self) -> int:
        return hash(str(self))

    def __str__(self) -> str:
        return str(self._grid)

    def __repr__(self) -> str:
        return f"Kingdom({str(self)!r})"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return picture.bundle(self._draw())
