"""A line on a table, as a lesson for its author to finish."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from ethyria_nb.core.base.errors import error
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.engine.cursor import Cursor
from ethyria_nb.core.engine.tree import Node, Tree
from ethyria_nb.core.game import Game
from ethyria_nb.study.lessons.reading import LESSON
from ethyria_nb.study.starting_position import write_starting_position


def _ends_turn(node: Node) -> bool:
    return not node.ply.waiting and (node.ply.over or node.ply.origin.variant.starts_turn(node.ply.state))


def _viewer(turn: list[Node]) -> int:
    return next((node.ply.decider for node in turn if node.ply.decider), 1)


def _turns(line: list[Node]) -> Iterator[list[Node]]:
    """Each turn's nodes, from the one before its first move. A step has one viewer, so another's decision ends it."""
    first = 0
    for last in range(1, len(line)):
        turn = line[first : last + 1]
        another_decides = line[last].ply.decider not in (None, _viewer(turn))
        if last == len(line) - 1 or _ends_turn(line[last]) or another_decides:
            yield turn
            first = last


def _moves(nodes: list[Node]) -> list[str]:
    return [str(node.ply.move) for node in nodes]


def _mistakes(tree: Tree, turn: list[Node]) -> Iterator[dict[str, Any]]:
    """A variation that has a note is a mistake, and the note its comment."""
    for depth, (node, chosen) in enumerate(pairwise(turn), 1):
        for child in node.children:
            other = tree[child]
            if child != chosen.id and other.note.strip():
                yield {"moves": _moves([*turn[1:depth], other]), "comment": other.note}


def _step(cursor: Cursor, turn: list[Node], since: int, say: Voice) -> dict[str, Any]:
    """Its goal is exactly these moves. The author can loosen that to what they bring about."""
    start, *played = turn
    viewer = _viewer(turn)
    moves = _moves(played)
    notes = [node.note for node in played]
    if played[-1] is not cursor.node:
        notes.pop()  # it is the text of the next step
    step = {
        "continues": start.ply.step > since,
        "viewer": viewer if viewer > 1 else None,
        "text": start.note,
        "task": Game(start.ply)._visible(viewer, lang=say.lang).prompt(),
        "solution": moves,
        "done": "\n\n".join(filter(None, notes)),
        "goal": {"played": moves, "moves": len(moves)},
        "mistake": list(_mistakes(cursor.tree, turn)),
    }
    return {key: value for key, value in step.items() if value}


def write_draft(cursor: Cursor, path: Path, say: Voice, since: int = 0) -> None:
    """A step for each turn from `since` to the cursor. Its text is the note on the position that it starts from."""
    if cursor.step == 0:
        raise error("draft-empty")
    if since == cursor.step:
        raise error("draft-since", since=since, step=cursor.step)
    game = Game(cursor.ply)
    position = write_starting_position(game)
    earlier_moves = position.pop("moves")[:since]
    line = [cursor.tree[node] for node in cursor.line[since : cursor.step + 1]]
    steps = [_step(cursor, turn, since, say) for turn in _turns(line)]
    if earlier_moves:
        steps[0] = {"moves": earlier_moves, **steps[0]}
    title = say("lesson.draft", variant=capital(say.word(game.variant)))
    LESSON.write(path, {"title": title, **position, "step": steps})
