"""The table of a folder's games, which can chart their results. It needs pandas, so it is imported late."""

from __future__ import annotations

from itertools import cycle
from typing import TYPE_CHECKING, ClassVar, NamedTuple

import pandas as pd

from ethyria_nb.core.base.arguments import language
from ethyria_nb.core.base.errors import error, speaking
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.engine.registry import VARIANTS
from ethyria_nb.core.output.plots import axes_for, finish, literal

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_NEEDED = ("file", "variant", "player", "name", "bot", "over", "won", "score")
_MARKERS = "os^DvP"


class _Result(NamedTuple):
    number: int
    score: int
    won: bool


class Results(pd.DataFrame):
    """What `games` returns: a row per game and player."""

    _metadata: ClassVar[list[str]] = ["_lang"]
    _lang: str | None = None

    @property
    def _constructor(self) -> type[Results]:
        return Results

    def chart(self, ax: Axes | None = None, *, lang: str | None = None) -> Axes:
        """The scores of the finished games, with a line for each player and variant. Filter the rows to get fewer."""
        say = Voice((), language(lang) or self._lang)
        with speaking((), say.lang):
            lines = self._lines(say)
            axes = axes_for(ax)
        for ((name, variant), results), marker in zip(lines.items(), cycle(_MARKERS)):
            numbers, scores, won = zip(*results, strict=True)
            game = Voice(VARIANTS[variant].texts, say.lang).word(variant) if variant in VARIANTS else variant
            label = say("chart.record", name=name, game=capital(game), won=sum(won), games=len(won))
            (line,) = axes.plot(numbers, scores, label=literal(label), marker=marker, markersize=8, mfc="white")
            wins = [result for result in results if result.won]
            places = ([win.number for win in wins], [win.score for win in wins])
            axes.scatter(*places, marker=marker, s=64, color=line.get_color(), zorder=3)
        axes.set_ylabel(say("chart.points"))
        finish(axes, say("chart.results"), say("chart.games"), list(axes.lines[-len(lines) :]))
        return axes

    def _lines(self, say: Voice) -> dict[tuple[str, str], list[_Result]]:
        if missing := [name for name in _NEEDED if name not in self.columns]:
            raise error("results-columns", columns=missing)
        numbers: dict[str, int] = {}
        lines: dict[tuple[str, str], list[_Result]] = {}
        for row in self.to_dict("records"):
            if row["over"]:
                number = numbers.setdefault(row["file"], len(numbers) + 1)
                name = row["name"] or row["bot"] or say._player(row["player"])
                lines.setdefault((name, row["variant"]), []).append(_Result(number, row["score"], bool(row["won"])))
        if not lines:
            raise error("no-finished-games")
        return lines
