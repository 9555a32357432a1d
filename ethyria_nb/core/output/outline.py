"""A variation tree as rows of moves to click: the main line, with its variations set in under each fork."""

from __future__ import annotations

from collections.abc import Container, Iterator

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.markup import Html, button, tag
from ethyria_nb.core.engine.tree import ROOT, Node, Tree
from ethyria_nb.core.engine.visibility import Viewpoint, shown_move

_DEEPEST = 8


def nearby(tree: Tree, node: int, most: int) -> tuple[int, set[int]]:
    """The nodes nearest to this one, and the top one among them."""
    found, seen = [node], {node}
    for here in found:
        for other in (tree[here].parent, *tree[here].children):
            if other is not None and other not in seen and len(found) < most:
                found.append(other)
                seen.add(other)
    return min(found, key=lambda n: tree[n].ply.step), seen


def _runs(tree: Tree, top: int, shown: Container[int]) -> Iterator[tuple[int, list[int]]]:
    """Each unbroken run of moves, with how many variations deep it is."""
    stack = [(0, [top], top)]
    while stack:
        depth, run, node = stack.pop()
        while children := [child for child in tree[node].children if child in shown]:
            run.append(node := children[0])
            if len(children) > 1:
                stack += [(depth, [], node), *((depth + 1, [child], child) for child in reversed(children[1:]))]
                break
        if run:
            yield depth, run


def _move(node: Node, eyes: Viewpoint, say: Voice, current: bool) -> Html:
    label = [tag("small", node.ply.step), " ", shown_move(node.ply, eyes)] if node.id != ROOT else [say("ui.start")]
    noted = tag("span.noted", "¶", title=say("ui.note")) if node.note else None
    return button(
        [label, noted], "goto", node.id, kind="move", title=say("ui.node", node=node.id),
        aria_current="step" if current else None, tabindex=None if current else -1,
    )  # fmt: skip


def outline(tree: Tree, cursor: int, eyes: Viewpoint, say: Voice, most: int | None = None) -> Html:
    """With `most`, only so many moves around the cursor are listed, and dots stand for the rest."""
    top, shown = (ROOT, tree) if most is None else nearby(tree, cursor, most)
    rows = []
    for depth, run in _runs(tree, top, shown):
        moves: list[str] = ["… "] if run[0] == top != ROOT else []
        for node in map(tree.__getitem__, run):
            moves.append(_move(node, eyes, say, node.id == cursor))
            moves += [] if all(child in shown for child in node.children) else [" … "]
        indent = f"margin-left:{14 * min(depth, _DEEPEST)}px"
        rows.append(tag("div.run.side" if depth else "div.run", moves, style=indent))
    return tag("div.outline", rows, role="group", aria_label=say("ui.variations"))
