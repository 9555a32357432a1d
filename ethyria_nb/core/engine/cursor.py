"""The cursor: where one stands in a variation tree. Each way to move it returns a new cursor."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ethyria_nb.core.base.arguments import steps_back, whole_number
from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.notation import each_move
from ethyria_nb.core.engine.referee import legal_move
from ethyria_nb.core.engine.tree import ROOT, Cut, Node, Tree


class Cursor(NamedTuple):
    tree: Tree
    line: tuple[int, ...]
    """The node at each step. It runs on past the cursor, which is how `redo` finds the way back."""
    step: int

    @classmethod
    def at(cls, tree: Tree, node: int) -> Cursor:
        """The cursor on a node, with the main line from there on ahead of it."""
        line = [node]
        while (parent := tree[line[-1]].parent) is not None:
            line.append(parent)
        line.reverse()
        while children := tree[line[-1]].children:
            line.append(children[0])
        return cls(tree, tuple(line), tree[node].ply.step)

    @classmethod
    def after(cls, last: Ply) -> Cursor:
        """The cursor at the end of a new tree that holds one game."""
        return cls.at(Tree.of_line(last), last.step)

    @property
    def node(self) -> Node:
        return self.tree[self.line[self.step]]

    @property
    def ply(self) -> Ply:
        return self.node.ply

    def find(self, node: object) -> Node:
        """The node that a user names, or the cursor's for None."""
        return self.node if node is None else self.tree.find(node)

    def goto(self, node: object) -> Cursor:
        found = self.tree.find(node)
        step = found.ply.step
        if self._passes(found.id, step):
            return self._replace(step=step)
        return self.at(self.tree, found.id)

    def _passes(self, node: int, step: int) -> bool:
        """Whether the cursor's line goes through this node."""
        return step < len(self.line) and self.line[step] == node

    def undo(self, n: object) -> Cursor:
        return self._replace(step=self.step - steps_back(n, self.step))

    def redo(self, n: object) -> Cursor:
        steps = whole_number(n, "n", 0, 10**9)
        left = len(self.line) - 1 - self.step
        if steps > left:
            raise error("redo-too-far", n=steps, left=left)
        return self._replace(step=self.step + steps)

    def _along(self, tree: Tree, path: list[int]) -> Cursor:
        """The end of a path from the start. The line is built once, so that many moves cost no more each than one."""
        step = len(path) - 1
        if self._passes(path[-1], step):
            return Cursor(tree, self.line, step)
        while children := tree[path[-1]].children:
            path.append(children[0])
        return Cursor(tree, tuple(path), step)

    def play(self, moves: Iterable[object], lang: str | None) -> Cursor:
        """Follow the moves that are in the tree, and add the others."""
        tree = self.tree
        path = list(self.line[: self.step + 1])
        for text in each_move(self.ply.origin.variant, moves):
            ply = tree[path[-1]].ply
            move = legal_move(ply, text, lang)
            node = tree.child(path[-1], move)
            if node is None:
                tree, node = tree.add(path[-1], ply.after(move))
            path.append(node)
        return self._along(tree, path)

    def graft(self, last: Ply) -> Cursor | None:
        """The cursor on a game in this tree, which gains its names and any new moves. None for another game."""
        first, *rest = last.line()
        if not first.same_game(self.tree[ROOT].ply):
            return None
        tree = self.tree.named(first.origin.names)
        path = [ROOT]
        for ply in rest:
            node = tree.child(path[-1], ply.move)
            if node is None:
                tree, node = tree.add(path[-1], ply)
            elif tree[node].ply.state != ply.state:
                return None
            path.append(node)
        return self._along(tree, path)

    def redone(self, last: Ply) -> Cursor:
        """The cursor on a corrected copy of its line, which gains the notes of the steps that it has too."""
        tree = self.tree
        path = [ROOT]
        for ply in last.line()[1:]:
            node = tree.child(path[-1], ply.move)
            if node is None:
                above = tree[path[-1]].ply
                tree, node = tree.add(path[-1], ply if ply.parent is above else ply.copied(above.origin, above))
                if ply.step < len(self.line) and (note := tree[self.line[ply.step]].note):
                    tree = tree.noted(node, note)
            path.append(node)
        return self._along(tree, path)

    def noted(self, node: object, text: object) -> Cursor:
        if not isinstance(text, str):
            raise error("note-text", value=quoted(text))
        return self._replace(tree=self.tree.noted(self.find(node).id, str(text)))

    def beside(self, offset: int) -> Cursor:
        """An alternative to the cursor's move, or this cursor if there is none that way."""
        siblings = self.tree.siblings(self.node.id)
        rank = siblings.index(self.node.id) + offset
        return self.goto(siblings[rank]) if 0 <= rank < len(siblings) else self

    @property
    def on_main_line(self) -> bool:
        return all(self.tree.siblings(node)[0] == node for node in self.line[: self.step + 1])

    def promoted(self, node: object) -> Cursor:
        found = self.find(node)
        tree = self.tree.promoted(self.goto(found.id).line[: found.ply.step + 1])
        return self.at(tree, self.node.id)

    def without(self, node: object) -> tuple[Cursor, Cut]:
        """A cursor inside the deleted branch goes to its parent."""
        found = self.find(node)
        tree, cut = self.tree.without(found.id)
        if self.node.id in tree:
            return self.at(tree, self.node.id), cut
        return self.at(tree, found.parent or ROOT), cut
