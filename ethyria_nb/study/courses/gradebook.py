"""The DataFrame that `gradebook` returns. Whatever is derived from it is a plain DataFrame."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

import pandas as pd

from ethyria_nb.core.base.arguments import language
from ethyria_nb.core.base.errors import speaking
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.output.plots import axes_for

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_UNKNOWN_LENGTH = "#e4e4e4"


class Gradebook(pd.DataFrame):
    """What `gradebook` returns: a row per learner and lesson."""

    _metadata: ClassVar[list[str]] = ["_lang"]
    _lang: str

    @classmethod
    def of(cls, rows: pd.DataFrame, lang: str) -> Gradebook:
        book = cls(rows)
        book._lang = lang
        return book

    def chart(self, ax: Axes | None = None, *, lang: str | None = None) -> Axes:
        """A grid of lessons and learners. Each cell has the steps solved, and the mistakes in brackets."""
        from matplotlib import colormaps
        from matplotlib.patches import Rectangle

        say = Voice((), language(lang) or self._lang)
        learners = list(dict.fromkeys(self["learner"]))
        lessons = list(dict.fromkeys(zip(self["lesson"], self["title"], strict=True)))
        with speaking((), say.lang):
            axes = axes_for(ax, height=1.6 + 0.32 * len(lessons))
        is_crowded = len(learners) > 8
        for row in self.to_dict("records"):
            x = learners.index(row["learner"])
            y = lessons.index((row["lesson"], row["title"]))
            label = str(row["solved"])
            colour: str | tuple[float, float, float, float] = _UNKNOWN_LENGTH
            if not pd.isna(row["steps"]):
                label += f"/{row['steps']}"
                colour = colormaps["YlGn"](0.05 + 0.5 * row["solved"] / row["steps"])
            if row["mistakes"]:
                label += ("\n" if is_crowded else " ") + f"({row['mistakes']})"
            axes.add_patch(Rectangle((x - 0.5, y - 0.5), 1, 1, facecolor=colour, edgecolor="white", linewidth=2))
            axes.text(x, y, label, ha="center", va="center", color="black", fontsize=7 if is_crowded else 10)
        axes.set_xticks(range(len(learners)), learners, parse_math=False, rotation=90 if is_crowded else 0)
        axes.set_yticks(range(len(lessons)), [title for _, title in lessons], parse_math=False)
        axes.set(xlim=(-0.5, max(len(learners), 1) - 0.5), ylim=(max(len(lessons), 1) - 0.5, -0.5))
        axes.set_title(say("course.chart"), loc="left")
        return axes
