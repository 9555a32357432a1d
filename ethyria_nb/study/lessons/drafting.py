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
    for n, node in enumerate(line[1:], 1):
        if n == len(line) - 1 or _ends_turn(node) or node.ply.decider not in (None, _viewer(line[first : n + 1])):
            yield line[first : n + 1]
            first = n


def _goal(turn: list[Node]) -> dict[str, Any]:
    """Exactly these moves. The author can loosen that to what they bring about."""
    return {"played": [str(node.ply.move) for node in turn[1:]], "moves": len(turn) - 1}


def _mistakes(tree: Tree, turn: list[Node]) -> Iterator[dict[str, Any]]:
    """A variation that has a note is a mistake, and the note its comment."""
    for n, (node, chosen) in enumerate(pairwise(turn), 1):
        for other in map(tree.__getitem__, node.children):
            if other.id != chosen.id and other.note.strip():
                yield {"moves": [str(made.ply.move) for made in (*turn[1:n], other)], "comment": other.note}


def write_draft(place: Cursor, path: Path, say: Voice) -> None:
    """A step for each turn up to the cursor. Its text is the note on the position that it starts from."""
    if not place.step:
        raise error("draft-empty")
    line = [place.tree[node] for node in place.line[: place.step + 1]]
    scene, steps = write_starting_position(Game(place.ply)) | {"moves": None}, []
    for turn in _turns(line):
        start, notes = Game(turn[0].ply), turn[1:] if turn[-1] is line[-1] else turn[1:-1]
        viewer = _viewer(turn)
        step = {
            "continues": turn[0] is not line[0] or None,
            "viewer": viewer if viewer > 1 else None,
            "text": turn[0].note or None,
            "task": start._sight(viewer, lang=say.lang).prompt(),
            "solution": _goal(turn)["played"],
            "done": "\n\n".join(node.note for node in notes if node.note) or None,
            "goal": _goal(turn),
            "mistake": list(_mistakes(place.tree, turn)) or None,
        }
        steps.append(step)
    title = say("lesson.draft", variant=capital(say.word(place.ply.origin.variant.name)))
    LESSON.write(path, {"title": title, **scene, "step": steps})
