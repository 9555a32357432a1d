"""The public interface as lines of text. After adding to it: `python -m tests.interface`."""

import contextlib
import inspect
import io
import re

from anywidget import AnyWidget

import ethyria_nb as eth
from ethyria_nb.cli import main
from ethyria_nb.core.engine.registry import VARIANTS
from tests.helpers import DATA

SNAPSHOT = DATA / "interface.txt"
QUIET = {"bot": "random", "jobs": 1, "progress": False}
WRAPPED = ("layout", "tabbable", "set_trait", "set_state", "send_state", "hold_sync", "hold_trait_notifications")
"""These are ipywidgets' own, and so are their arguments."""


def parameters(name, function):
    """A line each, so that a new one adds a line and any other change takes one away."""
    yield f"{name}()"
    named = [p for p in inspect.signature(function).parameters.values() if p.name not in ("self", "cls")]
    for place, p in enumerate(named):
        where = "keyword" if p.kind == p.KEYWORD_ONLY else f"{p.kind.name.lower()} {place}"
        yield f"{name}({p.name}): {where}" + ("" if p.default is p.empty else f" = {p.default!r}")


def members(name, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("ethyria_nb")]
    for member in {key for base in ours for key in (*vars(base), *vars(base).get("__annotations__", ()))}:
        if member in WRAPPED and issubclass(kind, AnyWidget):
            continue
        if member.startswith("_") and (member != "__init__" or kind in (eth.Game, eth.Step)):  # the kit makes these
            continue
        value = getattr(kind, member, None)
        yield from (
            parameters(f"{name}.{member}", value)
            if inspect.isroutine(value) and callable(value)
            else [f"{name}.{member}"]
        )


def results():
    """What public calls return, by the call."""
    game = eth.new_game("dezanno", seed=5).play("arrange PMOE")
    table, rows = eth.Table(game), eth.simulate("dezanno", 1, **QUIET)
    clarification = eth.Clarification(game, "Q", "A")
    found = {f"log({name})": eth.new_game(name, seed=1).log() for name in VARIANTS}
    return found | {
        "events": game.events(), "breakdown": game.breakdown(), "tree": table.tree(), "view": game.view(),
        "explain": game.explain("draw"), "diff": table.diff(0), "diff.facts": table.diff(0).facts(),
        "rule": eth.rule("DEZ-2"), "rules": eth.rules("dezanno"), "rulings": eth.rulings("dezanno"),
        "rules_summary": eth.rules_summary("dezanno"), "card_values": eth.card_values(),
        "lessons": eth.lessons(progress=None), "attempts": eth.Lesson("turn", progress=None).attempts(),
        "hint": eth.hint(game, 2), "odds": eth.odds(game), "review": eth.review(game, budget=4),
        "simulate": rows, "summarize": eth.summarize(rows), "weigh": eth.weigh("dezanno", "last-card", 1, **QUIET),
        "compare": eth.compare(game, "last-card"), "compare.to_frame": eth.compare(game, "last-card").to_frame(),
        "claims": clarification.claims(), "search": eth.Clarifications().search("no such word"),
        "games": eth.games(SNAPSHOT.parent.parent), "games(events)": eth.games(SNAPSHOT.parent.parent, rows="events"),
    }  # fmt: skip


def flags(*command):
    with contextlib.redirect_stdout(text := io.StringIO()), contextlib.suppress(SystemExit):
        main([*command, "--help"])
    return (f"ethyria {' '.join(command)} {flag}" for flag in re.findall(r"(?<=\[)--[\w-]+|\[-h", text.getvalue()))


def lines():
    found = {*flags("lab"), *flags("check"), *flags("site")}
    for name in eth.__all__:
        thing = getattr(eth, name)
        found |= {name, *(members(name, thing) if inspect.isclass(thing) else parameters(name, thing))}
    for call, result in results().items():
        found |= {*members(f"{call} ->", type(result)), *(f"{call} -> [{c}]" for c in getattr(result, "columns", ()))}
    for name in VARIANTS:
        facts = {re.sub(r"\.[a-e]?[0-9]$", ".*", fact) for fact in eth.new_game(name, seed=1).facts()}
        found |= {f"facts({name}) -> {fact}" for fact in facts if not re.match(r"p[0-9]\.", fact)}
        found |= {f"setup({name}) {key}" for key in VARIANTS[name].setup_keys}
        found |= {f"ruling {row.id} {reading}" for row in eth.rulings(name).itertuples() for reading in row.readings}
    return {
        line.replace("->.", "-> .").replace("[-h", "-h")
        for line in found
        if "-> .__init__" not in line.replace("->.", "-> .")
    }


if __name__ == "__main__":
    SNAPSHOT.write_text("".join(f"{line}\n" for line in sorted(lines())), encoding="utf-8")
