"""DataFrames that can also draw themselves. What is derived from one cannot."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

import pandas as pd

from ethyria_nb.core.base.arguments import language, one_of, whole_number
from ethyria_nb.core.base.errors import error, quoted, speaking
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.engine.cursor import Cursor
from ethyria_nb.core.engine.referee import Text
from ethyria_nb.core.game import Game, ply_of, variant_of
from ethyria_nb.core.output.plots import axes_for
from ethyria_nb.study.analysis.noted import Noted
from ethyria_nb.study.analysis.players import OurBot, ask
from ethyria_nb.study.analysis.verdict import COSTLY
from ethyria_nb.study.analysis.winning import outcome_words

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_LONGEST_LINE = 8


class Review(Noted):
    """What `review` returns: a row for each decision."""

    _metadata: ClassVar[list[str]] = ["_game", "_lang"]
    _game: Game
    _lang: str

    @classmethod
    def of(cls, rows: pd.DataFrame, game: Game, say: Voice, sentences: Sequence[str] = ()) -> Review:
        review = cls(rows)
        review._game = game
        review._lang = say.lang
        review.attrs["note"] = "\n".join(sentences)
        return review

    @property
    def _constructor(self) -> Any:
        return pd.DataFrame

    @property
    def verdict(self) -> str:
        """The turning points, and whether play or luck decided the game."""
        return Text(self.attrs["note"])

    def costliest(self, n: int = 3) -> pd.DataFrame:
        """The decisions that seem to have lost most, of those whose loss is clear. The verdict stands below them."""
        with speaking((), self._lang):
            count = whole_number(n, "n", 0, 10**9)
        is_costly = (self["loss"] > self["loss_margin"]) | (self["decision"] <= -COSTLY)
        rows = Noted(self[is_costly].nlargest(count, "loss"))
        rows.attrs = self.attrs
        return rows

    def chart(self, ax: Axes | None = None) -> Axes:
        """The chance to win after each decision and at the end, with the decisions that cost most marked."""
        variant = variant_of(self._game)
        say = variant.voice(self._lang)
        with speaking((), say.lang):
            axes = axes_for(ax)
        steps = self["step"]
        points = dict(zip(steps, self["win"], strict=True))
        if points and self._game.over:
            points[self._game.step + 1] = self["win"].iloc[-1] + self["luck"].iloc[-1]
        axes.plot(list(points), list(points.values()), marker=".", label=say("review.value"))
        for rank, row in enumerate(self[self["decision"] < 0].nsmallest(3, "decision").to_dict("records")):
            step = row["step"]
            better_value = row["win"] - row["decision"]
            label = say("review.better") if rank == 0 else None
            axes.plot([step, step], [row["win"], better_value], "^:", color="C3", markevery=[1], label=label)
            side = "right" if step > steps.mean() else "left"  # inwards, clear of the legend
            lift = (0, 5 + 11 * rank)
            axes.annotate(
                row["better"], (step, better_value), lift, textcoords="offset points", ha=side, parse_math=False
            )
        axes.set(xlabel=say("plot.step"), ylabel=say("chance.axis"), ylim=(-0.03, 1.2), yticks=[0, 0.25, 0.5, 0.75, 1])
        axes.yaxis.set_major_formatter("{x:.0%}")
        axes.set_title(capital(say.word(variant.name)), loc="left")
        axes.locator_params(axis="x", integer=True)
        axes.grid(alpha=0.25)
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
        return axes

    def add_to(self, table: Any, n: int = 3) -> None:
        """Give a table the costliest decisions' better moves as variations, each to the end of its turn."""
        say = Voice((), self._lang)
        model = getattr(table, "_model", None)
        with speaking((), say.lang):
            if model is None or (end := model.cursor.graft(ply_of(self._game))) is None:
                raise error("other-table", value=quoted(table))
        tree = end.tree
        for row in self.costliest(n).to_dict("records"):
            before = Cursor.at(tree, end.line[row["step"] - 1])
            branch = before.play([row["better"]], say.lang)
            if not branch.node.note:
                best = outcome_words(round(row["win"] - row["decision"], 3), say)
                note = say("review.note", best=best, win=outcome_words(row["win"], say))
                branch = branch.noted(None, note)
            tree = _to_end_of_turn(branch, before.ply.player).tree
        model.go(Cursor.at(tree, model.cursor.node.id))


def _to_end_of_turn(cursor: Cursor, player: int | None) -> Cursor:
    for _ in range(_LONGEST_LINE):
        ply = cursor.ply
        if ply.player != player or ply.origin.variant.starts_turn(ply.state):
            break
        cursor = cursor.play([ask(OurBot("expert"), ply, Random(0))], None)
    return cursor


class Summary(pd.DataFrame):
    """What `summarize` and `weigh` return: figures with their 95% intervals."""

    def chart(self, ax: Axes | None = None, *, of: str = "won", lang: str | None = None) -> Axes:
        """A bar for each row, with its 95% interval. `of` is `won` or `score`."""
        lang = language(lang)
        with speaking((), lang):
            name = one_of(of, "of", ("won", "score"))
            axes = axes_for(ax, height=1 + 0.35 * len(self))
        labels = [", ".join(map(str, key)) if isinstance(key, tuple) else str(key) for key in self.index]
        # Arrays, because matplotlib 3.8 calls float() on a Series of one row, which pandas 3 refuses.
        values, low, high = (self[f"{name}{end}"].astype(float).to_numpy() for end in ("", "_low", "_high"))
        axes.barh(range(len(self)), values, xerr=[(values - low).clip(min=0), (high - values).clip(min=0)], capsize=3)
        axes.set_yticks(range(len(self)), [label.replace("$", r"\$") for label in labels])
        axes.invert_yaxis()
        axes.set(xlabel=Voice((), lang)(f"summary.{name}"), ylabel=", ".join(map(str, self.index.names)))
        if name == "won":
            axes.set_xlim(0, 1)
        axes.grid(axis="x", alpha=0.25)
        return axes
