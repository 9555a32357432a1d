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
    if ax is None:
        _, ax = pyplot.subplots(figsize=(8, height), layout="constrained")
    return ax


def _plot_scores(axes: Axes, positions: Sequence[VisibleGame]) -> None:
    variant = positions[0].variant
    for seat, marker in zip(range(1, variant.seats + 1), cycle(_MARKERS)):
        scores = [variant.score(position.state, seat) for position in positions]
        label = "score" if variant.seats == 1 else f"score_{seat}"
        axes.step(range(len(scores)), scores, where="post", label=label, linewidth=2.5, marker=marker, markevery=0.15)


def _plot_figures(axes: Axes, positions: Sequence[VisibleGame], player: int, names: Sequence[str]) -> None:
    facts = [position.variant.facts(position.state) | position.player_facts(player) for position in positions]
    for name, dashes in zip(names, cycle(_DASHES)):
        axes.step(range(len(facts)), [row[name] for row in facts], where="post", label=name, linestyle=dashes)


def plot(last: Ply, viewpoint: Viewpoint, player: int | None, figures: Sequence[object], ax: Axes | None) -> Axes:
    """Everyone's score and one player's figures, or only the `figures` that are named."""
    from matplotlib.ticker import MaxNLocator

    variant = last.origin.variant
    if player is None:
        player = viewpoint.viewer or 1
    player = whole_number(player, "player", 1, variant.seats)
    numeric = ["score", *(name for name, dtype in variant.figures.items() if dtype != "string")]
    names = [one_of(name, "figures", numeric) for name in figures] or numeric
    positions = [VisibleGame(ply, viewpoint) for ply in last.line()]

    axes = axes_for(ax)
    if "score" in names:
        _plot_scores(axes, positions)
    _plot_figures(axes, positions, player, [name for name in names if name != "score"])

    say = positions[0].say
    title = capital(say.word(variant.name))
    if variant.seats > 1:
        title = say("plot.title", title=title, player=player)
    axes.set_title(title, loc="left")
    axes.set_xlabel(say("plot.step"))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(integer=True))
    axes.grid(alpha=0.25)
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False, ncols=1 + len(names) // 12)
    return axes
