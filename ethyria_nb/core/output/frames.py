"""A game as DataFrames. pandas is imported on first use, to keep `import ethyria_nb` quick."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ethyria_nb.core.base.words import Voice, with_small_marks
from ethyria_nb.core.engine.accounts import accounts
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.core.engine.tree import ROOT, Tree
from ethyria_nb.core.engine.visibility import Viewpoint, VisibleGame

if TYPE_CHECKING:
    import pandas as pd


def frame(columns: Mapping[str, str], rows: Iterable[Sequence[Any]]) -> pd.DataFrame:
    """A DataFrame whose columns have the given dtypes, even with no rows."""
    import pandas as pd

    rows = list(rows)
    series = {}
    for index, (name, dtype) in enumerate(columns.items()):
        series[name] = pd.Series([row[index] for row in rows], dtype=dtype)
    return pd.DataFrame(series)


class _When(NamedTuple):
    """When the move that led to a ply was made, and by whom."""

    step: int
    turn: int
    player: int | None


_WHEN_COLUMNS = {"step": "int64", "turn": "int64", "player": "Int64"}
LOG_COLUMNS = {**_WHEN_COLUMNS, "move": "string", "text": "string", "score": "int64"}
"""Those of every variant, which its figures follow."""
EVENT_COLUMNS = {
    **_WHEN_COLUMNS,
    "event": "string",
    "rule": "string",
    "text": "string",
    "item": "string",
    "amount": "Int64",
    "card": "string",
    "spot": "string",
    "stand_in": "bool",
}


def _when(ply: Ply) -> _When:
    turn = ply.origin.variant.turn(ply.back(1).state)
    return _When(ply.step, turn, ply.parent.player if ply.parent else None)


def _whose_turn_it_was(ply: Ply) -> int:
    """Even while a card is being named, when nobody is to move."""
    return ply.origin.variant.player(ply.back(1).state)


def _unmarked(text: str, say: Voice) -> tuple[str, bool]:
    """A sentence without the marks of its stand-ins, and whether it had any."""
    clean = with_small_marks(text, say, mark="")
    return clean, clean != text


def _figures(ply: Ply, visible: VisibleGame) -> list[object]:
    """The mover's score and the variant's figures after a move. Those of the clock are read before it."""
    variant = visible.variant
    facts = variant.facts(visible.state) | visible.player_facts(_whose_turn_it_was(ply))
    if variant.clock:
        before = variant.facts(VisibleGame(ply.back(1), visible.viewpoint).state)
        facts |= {name: before[name] for name in variant.clock}
    return [facts[name] for name in ("score", *variant.figures)]


def log(last: Ply, viewpoint: Viewpoint) -> pd.DataFrame:
    """A row for each move."""
    variant = last.origin.variant
    seats = range(1, variant.seats + 1) if variant.seats > 1 else ()
    rows = []
    for ply in last.line()[1:]:
        visible = VisibleGame(ply, viewpoint)
        scores = [variant.score(visible.state, seat) for seat in seats]
        text, stand_in = _unmarked(visible.story(), visible.say)
        rows.append((*_when(ply), str(visible.last_move), text, *_figures(ply, visible), *scores, stand_in))
    columns = {
        **LOG_COLUMNS,
        **variant.figures,
        **{f"score_{seat}": "int64" for seat in seats},
        "stand_in": "bool",
    }
    return frame(columns, rows)


def events(last: Ply, viewpoint: Viewpoint, split: bool = False) -> pd.DataFrame:
    """A row for each event. With `split`, one that changes several things has a row for each."""
    counted = last.origin.variant.counted
    rows = []
    for ply, visible, event, entry in accounts(last, viewpoint):
        step, turn, mover = _when(ply)
        text, stand_in = _unmarked(visible.event_text(event), visible.say)
        changes: Sequence[tuple[int | None, str | None, int | None]] = entry.changes
        if not split:
            changes = [change for change in entry.changes if change.item in counted][:1]
        for player, item, amount in changes or [(event.data.get("player", mover), None, None)]:
            what = (event.key, event.rule, text, item, amount, entry.card, entry.spot, stand_in)
            rows.append((step, turn, player, *what))
    return frame(EVENT_COLUMNS, rows)


def tree(nodes: Tree, viewpoint: Viewpoint) -> pd.DataFrame:
    """A row for each node."""
    rows = []
    main_line = {ROOT}
    for node in nodes.walk():
        is_main = node.id in main_line
        if is_main:
            main_line.update(node.children[:1])
        visible = VisibleGame(node.ply, viewpoint)
        score = visible.variant.score(visible.state, _whose_turn_it_was(node.ply))
        move = None if visible.last_move is None else str(visible.last_move)
        text, stand_in = _unmarked(visible.story(), visible.say)
        rows.append((node.id, node.parent, *_when(node.ply), move, text, score, is_main, node.note, stand_in))
    columns = {
        "node": "int64",
        "parent": "Int64",
        **_WHEN_COLUMNS,
        "move": "string",
        "text": "string",
        "score": "int64",
        "main": "bool",
        "note": "string",
        "stand_in": "bool",
    }
    return frame(columns, rows)


def breakdown(tally: Tally, say: Voice) -> pd.DataFrame:
    """A row for each item of a score."""
    columns = {"category": "string", "points": "int64", "rule": "string", "text": "string", "cards": "string"}
    rows = [(item.category, item.points, item.rule, say.value(item.what), " ".join(item.spots)) for item in tally]
    return frame(columns, rows)
