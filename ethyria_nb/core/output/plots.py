"""A line of play as a chart. matplotlib is imported on first use."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from typing import TYPE_CHECKING

from ethyria_nb.core.base.arguments import one_of, whole_number
from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.engine.accounts import accounts
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.core.engine.visibility import Viewpoint, VisibleGame

if TYPE_CHECKING:
    from matplotlib.artist import Artist
    from matplotlib.axes import Axes

_DASHES = ("--", ":", "-.")
_MARKERS = "os^D"
_HATCHES = ("", "//", "..", "xx")
_GAINED = "#2f7d4f"
_LOST = "#b5482f"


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


def literal(text: str) -> str:
    """matplotlib would read what lies between two dollar signs of a name as a formula."""
    return text.replace("$", r"\$")


def finish(axes: Axes, title: str, across: str, legend: Sequence[Artist]) -> None:
    """The title, whole-numbered axes, and a legend beside them."""
    from matplotlib.ticker import MaxNLocator

    axes.set_title(literal(title), loc="left")
    axes.set_xlabel(across)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.grid(alpha=0.25)
    if legend:
        axes.legend(handles=legend, loc="upper left", bbox_to_anchor=(1, 1), frameon=False, ncols=1 + len(legend) // 15)


def _title(key: str, visible: VisibleGame, player: int) -> str:
    say, variant = visible.say, visible.variant
    title = say(key, title=capital(say.word(variant.name)))
    if variant.seats == 1:
        return title
    return say("chart.whose", title=title, name=variant._seat_name(player, say))


def _figures(last: Ply, viewpoint: Viewpoint, player: int, figures: Sequence[object], ax: Axes | None) -> Axes:
    """Everyone's score and one player's figures, or only the `figures` that are named."""
    variant = last.origin.variant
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
    finish(axes, title, say("plot.step"), axes.get_legend_handles_labels()[0])
    return axes


def _points_by_category(visible: VisibleGame, player: int) -> Counter[str]:
    tally = Tally()
    visible.variant.tally(visible.state, player, tally)
    points: Counter[str] = Counter()
    for item in tally:
        points[item.category] += item.points
    return points


def _name(table: str, name: str, say: Voice) -> str:
    key = f"{table}.{name}"
    return capital(say(key) if say.knows(key) else say.word(name))


def _categories(last: Ply, viewpoint: Viewpoint, player: int, figures: Sequence[object], ax: Axes | None) -> Axes:
    """Bands that pile up from zero, with points that are lost below it, and a line for their sum."""
    import numpy as np

    positions = [VisibleGame(ply, viewpoint) for ply in last.line()]
    scores = [_points_by_category(position, player) for position in positions]
    scores.append(scores[-1])  # so that the last step has a width
    scored = list(dict.fromkeys(name for score in scores for name, points in score.items() if points))
    known = dict.fromkeys([*last.origin.variant.categories, *scored])
    names = list(dict.fromkeys(one_of(name, "figures", known) for name in figures)) or scored

    say = positions[0].say
    axes = axes_for(ax, height=3.8)
    steps = range(len(scores))
    top = np.zeros(len(scores))
    bottom = np.zeros(len(scores))
    bands: list[Artist] = []
    for name, hatch in zip(names, cycle(_HATCHES)):
        points = np.array([score[name] for score in scores])
        base = np.where(points < 0, bottom, top)
        label = _name("category", name, say)
        band = axes.fill_between(steps, base, base + points, step="post", label=label, hatch=hatch, linewidth=0)
        band.set_edgecolor("white")
        bands.append(band)
        top += points.clip(min=0)
        bottom += points.clip(max=0)
    total = axes.step(steps, top + bottom, where="post", color="black", label=say("chart.total"))
    axes.set_ylabel(say("chart.points"))
    finish(axes, _title("chart.categories", positions[0], player), say("plot.step"), [*total, *reversed(bands)])
    return axes


def _flows(last: Ply, viewpoint: Viewpoint, player: int) -> dict[str, dict[str, list[int]]]:
    """A player's amounts, by item and then by rule."""
    flows: dict[str, dict[str, list[int]]] = {}
    for account in accounts(last, viewpoint):
        for seat, item, amount in account.entry.changes:
            if seat == player:
                flows.setdefault(item, {}).setdefault(account.event.rule, []).append(amount)
    return flows


def _goes_both_ways(by_rule: dict[str, list[int]]) -> bool:
    return min(map(min, by_rule.values())) < 0 < max(map(max, by_rule.values()))


def _rule_name(rule: str, say: Voice) -> str:
    key = f"rule.{rule}.title"
    return f"{say(key)} ({rule})" if say.knows(key) else rule


def _budget(last: Ply, viewpoint: Viewpoint, player: int, figures: Sequence[object], ax: Axes | None) -> Axes:
    """Under each item, a bar for each rule. By default the items are those that both came and went."""
    visible = VisibleGame(last, viewpoint)
    say, variant = visible.say, visible.variant
    if not variant.counted:
        raise error("nothing-counted", variant=variant.name)
    named = list(dict.fromkeys(one_of(name, "figures", [*variant.counted, *variant.also_counted]) for name in figures))
    flows = _flows(last, viewpoint, player)
    changed = [item for item in variant.counted if item in flows]
    items = named or [item for item in changed if _goes_both_ways(flows[item])] or changed

    rows: list[tuple[str, list[int]]] = []
    for item in items:
        rows.append((_name("fact", item, say), []))  # a heading
        by_rule = sorted(flows.get(item, {}).items(), key=lambda pair: -sum(pair[1]))
        rows += [(_rule_name(rule, say), amounts) for rule, amounts in by_rule]

    axes = axes_for(ax, height=1.4 + 0.23 * len(rows))
    for sign, colour in ((1, _GAINED), (-1, _LOST)):
        sums = [sum(amount for amount in amounts if amount * sign > 0) for _, amounts in rows]
        bars = axes.barh(range(len(rows)), sums, color=colour)
        axes.bar_label(bars, [say.value(total, "+") if total else "" for total in sums], padding=3)
    finish(axes, _title("chart.budget", visible, player), say("chart.lost-gained" if rows else "chart.no-change"), ())
    axes.set_yticks(range(len(rows)), [label for label, _ in rows])
    for tick, (_, amounts) in zip(axes.get_yticklabels(), rows, strict=True):
        tick.set_fontweight("normal" if amounts else "bold")
    axes.tick_params(axis="y", length=0)
    axes.set_ylim(len(rows), -1)
    axes.axvline(0, color="black", linewidth=0.8)
    axes.use_sticky_edges = False
    axes.margins(x=0.12)
    return axes


_KINDS = {"figures": _figures, "categories": _categories, "budget": _budget}


def plot(
    last: Ply, viewpoint: Viewpoint, player: int | None, figures: Sequence[object], ax: Axes | None, kind: object
) -> Axes:
    draw = _KINDS[one_of(kind, "kind", _KINDS)]
    if player is None:
        player = viewpoint.viewer or 1
    return draw(last, viewpoint, whole_number(player, "player", 1, last.origin.variant.seats), figures, ax)
