"""A variation tree as rows of moves to click: the main line, with its variations set in under each fork."""

from __future__ import annotations

from collections.abc import Container, Iterator
from typing import NamedTuple

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.markup import Content, Html, button, tag
from ethyria_nb.core.engine.tree import ROOT, Node, Tree
from ethyria_nb.core.engine.visibility import Viewpoint, shown_move

_DEEPEST = 8


def nearby(tree: Tree, node: int, most: int) -> tuple[int, set[int]]:
    """The nodes nearest to this one, and the top one among them."""
    found = [node]
    seen = {node}
    for here in found:  # the list grows as it is read, so nearer nodes come first
        for other in (tree[here].parent, *tree[here].children):
            if other is not None and other not in seen and len(found) < most:
                found.append(other)
                seen.add(other)
    top = min(found, key=lambda node: tree[node].ply.step)
    return top, seen


class _Run(NamedTuple):
    """Moves that follow each other with no fork between them."""

    depth: int
    """How many variations deep it lies."""
    nodes: list[int]


def _runs(tree: Tree, top: int, shown: Container[int]) -> Iterator[_Run]:
    """A run ends with the main move of a fork. The other moves' runs come next, and then the main line goes on."""
    stack = [(_Run(0, [top]), top)]
    while stack:
        run, node = stack.pop()
        while children := [child for child in tree[node].children if child in shown]:
            node, *variations = children
            run.nodes.append(node)
            if variations:
                stack.append((_Run(run.depth, []), node))
                stack += [(_Run(run.depth + 1, [child]), child) for child in reversed(variations)]
                break
        if run.nodes:
            yield run


def _move(node: Node, viewpoint: Viewpoint, say: Voice, current: bool) -> Html:
    label: list[Content]
    if node.id == ROOT:
        label = [say("ui.start")]
    else:
        label = [tag("small", node.ply.step), " ", shown_move(node.ply, viewpoint)]
    if node.note:
        label.append(tag("span.noted", "¶", title=say("ui.note")))
    focus = {"aria_current": "step"} if current else {"tabindex": "-1"}
    return button(label, "goto", node.id, kind="move", title=say("ui.node", node=node.id), **focus)


def outline(tree: Tree, cursor: int, viewpoint: Viewpoint, say: Voice, most: int | None = None) -> Html:
    """With `most`, only so many moves around the cursor are listed, and dots stand for the rest."""
    top = ROOT
    shown: Container[int] = tree
    if most is not None:
        top, shown = nearby(tree, cursor, most)
    rows = []
    for run in _runs(tree, top, shown):
        moves: list[str] = []
        if top != ROOT and run.nodes[0] == top:
            moves.append("… ")
        for node in run.nodes:
            moves.append(_move(tree[node], viewpoint, say, current=node == cursor))
            if any(child not in shown for child in tree[node].children):
                moves.append(" … ")
        indent = f"margin-left:{14 * min(run.depth, _DEEPEST)}px"
        rows.append(tag("div.run.side" if run.depth else "div.run", moves, style=indent))
    return tag("div.outline", rows, role="group", aria_label=say("ui.variations"))
