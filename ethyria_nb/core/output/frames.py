"""A game as DataFrames. pandas is imported on first use, to keep `import ethyria_nb` quick."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.core.engine.tree import Tree
from ethyria_nb.core.engine.visibility import Viewpoint, VisibleGame

if TYPE_CHECKING:
    import pandas as pd


def frame(columns: Mapping[str, str], rows: Iterable[Sequence[Any]]) -> pd.DataFrame:
    """A DataFrame whose columns have the given dtypes, even with no rows."""
    import pandas as pd

    rows = list(rows)
    return pd.DataFrame(
        {name: pd.Series([row[n] for row in rows], dtype=dtype) for n, (name, dtype) in enumerate(columns.items())}
    )


def _when(ply: Ply) -> tuple[int, int, int | None]:
    """The step, the turn and the player of the move that led to a ply."""
    before = ply.parent or ply
    return ply.step, ply.origin.variant.turn(before.state), ply.parent.player if ply.parent else None


_WHEN = {"step": "int64", "turn": "int64", "player": "Int64"}


def log(last: Ply, eyes: Viewpoint) -> pd.DataFrame:
    variant = last.origin.variant
    seats = range(1, variant.seats + 1) if variant.seats > 1 else ()
    rows = []
    for ply in last.line()[1:]:
        sight = VisibleGame(ply, eyes)
        facts = variant.facts(sight.state) | sight.player_facts(variant.player(ply.back(1).state))
        if variant.clock:
            before = variant.facts(VisibleGame(ply.back(1), eyes).state)
            facts |= {name: before[name] for name in variant.clock}
        figures = [facts[name] for name in ("score", *variant.figures)]
        scores = [variant.score(sight.state, seat) for seat in seats]
        rows.append((*_when(ply), str(sight.last_move), sight.story(), *figures, *scores))
    columns = _WHEN | {"move": "string", "text": "string", "score": "int64"} | dict(variant.figures)
    return frame(columns | {f"score_{seat}": "int64" for seat in seats}, rows)


def events(last: Ply, eyes: Viewpoint) -> pd.DataFrame:
    rows = []
    for ply in last.line():
        sight = VisibleGame(ply, eyes)
        step, turn, mover = _when(ply)
        rows += [(step, turn, e[2].get("player", mover), e[0], e[1], sight.event_text(e)) for e in sight.events]
    return frame(_WHEN | dict.fromkeys(("event", "rule", "text"), "string"), rows)


def tree(nodes: Tree, eyes: Viewpoint) -> pd.DataFrame:
    rows, main = [], {0}
    for node in nodes.walk():
        sight = VisibleGame(node.ply, eyes)
        main.update(node.children[:1] if node.id in main else ())
        score = sight.variant.score(sight.state, sight.variant.player(node.ply.back(1).state))
        move = sight.last_move and str(sight.last_move)
        rows.append((node.id, node.parent, *_when(node.ply), move, sight.story(), score, node.id in main, node.note))
    what = {"move": "string", "text": "string", "score": "int64", "main": "bool", "note": "string"}
    return frame({"node": "int64", "parent": "Int64"} | _WHEN | what, rows)


def breakdown(tally: Tally, say: Voice) -> pd.DataFrame:
    return frame(
        {"category": "string", "points": "int64", "rule": "string", "text": "string", "cards": "string"},
        [(i.category, i.points, i.rule, say(i.what.key, **i.what.data), " ".join(i.spots)) for i in tally],
    )
