"""A line of play as a chart. matplotlib is imported on first use."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import cycle
from typing import TYPE_CHECKING

from ethyria_nb.core.base.arguments import one_of, whole_number
from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.base.words import capital
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.visibility import Viewpoint, VisibleGame

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_DASHES = ("--", ":", "-.")
_MARKERS = "os^D"


def axes_for(ax: Axes | None, height: float = 3.2) -> Axes:
    """The user's axes, or those of a new figure."""
    from matplotlib import pyplot
    from matplotlib.axes import Axes

    if not isinstance(ax, Axes | None):
        raise error("not-axes", value=quoted(ax))
    return pyplot.subplots(figsize=(8, height), layout="constrained")[1] if ax is None else ax


def plot(last: Ply, eyes: Viewpoint, player: int | None, figures: Sequence[object], ax: Axes | None) -> Axes:
    from matplotlib.ticker import MaxNLocator

    variant = last.origin.variant
    player = eyes.viewer or 1 if player is None else whole_number(player, "player", 1, variant.seats)
    numeric = [name for name, dtype in variant.figures.items() if dtype != "string"]
    names = [one_of(name, "figures", ["score", *numeric]) for name in figures] or ["score", *numeric]
    sights = [VisibleGame(ply, eyes) for ply in last.line()]
    facts = [variant.facts(sight.state) | sight.player_facts(player) for sight in sights]
    axes = axes_for(ax)
    steps, say = range(len(sights)), sights[0].say

    for seat in range(1, variant.seats + 1) if "score" in names else ():
        scores = [variant.score(sight.state, seat) for sight in sights]
        label, marker = "score" if variant.seats == 1 else f"score_{seat}", _MARKERS[(seat - 1) % len(_MARKERS)]
        axes.step(steps, scores, where="post", label=label, linewidth=2.5, marker=marker, markevery=0.15)
    for name, dashes in zip((name for name in names if name != "score"), cycle(_DASHES)):
        axes.step(steps, [row[name] for row in facts], where="post", label=name, linestyle=dashes)

    title = capital(say.word(variant.name))
    axes.set_title(say("plot.title", title=title, player=player) if variant.seats > 1 else title, loc="left")
    axes.set_xlabel(say("plot.step"))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(integer=True))
    axes.grid(alpha=0.25)
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False, ncols=1 + len(names) // 12)
    return axes
