"""The variation tree. It is immutable: each change returns a tree that shares the rest."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from pyrsistent import PMap, pmap

from ethyria_nb.core.base.arguments import whole_number
from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.base.limits import MOVES, NODES, NOTE_LETTERS, within
from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.engine.history import Names, Ply

ROOT = 0


class Node(NamedTuple):
    id: int
    parent: int | None
    ply: Ply
    children: tuple[int, ...] = ()
    """The main continuation is first."""
    note: str = ""


class Cut(NamedTuple):
    """A deleted branch, parents before children, and its place among its siblings."""

    nodes: tuple[Node, ...]
    rank: int


@dataclass(frozen=True)
class Tree:
    """A game with its variations. Each node is a ply, and has an id that is never given to another."""

    nodes: PMap[int, Node]
    next_id: int
    edition: object = field(default_factory=object, compare=False, repr=False)
    """A tree that has only gained new nodes keeps it. Any other change makes another."""

    @classmethod
    def of_line(cls, last: Ply) -> Tree:
        """A tree with one line, whose node ids are its step numbers."""
        nodes = {}
        for step, ply in enumerate(last.line()):
            parent = step - 1 if step else None
            children = (step + 1,) if step < last.step else ()
            nodes[step] = Node(step, parent, ply, children)
        return cls(pmap(nodes), len(nodes))

    def __getitem__(self, node: int) -> Node:
        return self.nodes[node]

    def __contains__(self, node: object) -> bool:
        return node in self.nodes

    def find(self, node: object) -> Node:
        """The node that a user names."""
        number = whole_number(node, "node", 0, 10**9)
        if number not in self:
            raise error("no-node", value=quoted(number))
        return self[number]

    def walk(self, top: int = ROOT) -> Iterator[Node]:
        """Parents before their children, and the main line before its variations."""
        stack = [top]
        while stack:
            node = self[stack.pop()]
            yield node
            stack += reversed(node.children)

    def child(self, parent: int, move: Move | None) -> int | None:
        """The node that this move leads to, if it has been played here."""
        for child in self[parent].children:
            if self[child].ply.move == move:
                return child
        return None

    def _with(self, node: Node) -> Tree:
        return Tree(self.nodes.set(node.id, node), max(self.next_id, node.id + 1))

    def add(self, parent: int, ply: Ply, node: int | None = None) -> tuple[Tree, int]:
        """Hang a ply under a node, as its last variation."""
        edition = self.edition if node is None else object()
        node = self.next_id if node is None else node
        above = self[parent]
        within(len(self.nodes) + 1, NODES, "nodes")
        within(ply.step, MOVES, "moves")
        if ply.origin.names != above.ply.origin.names:
            ply = ply.copied(above.ply.origin, above.ply)
        nodes = self.nodes.set(parent, above._replace(children=(*above.children, node)))
        return Tree(nodes.set(node, Node(node, parent, ply)), max(self.next_id, node + 1), edition), node

    def has_grown_from(self, earlier: Tree) -> bool:
        """Whether it is that tree, with only the nodes from that one's `next_id` on added."""
        if self.edition is not earlier.edition or self.next_id < earlier.next_id:
            return False
        newest = earlier.next_id - 1  # two trees may have grown from one, each in its own way
        return newest not in earlier or self[newest].ply is earlier[newest].ply

    def named(self, names: Names) -> Tree:
        """The tree whose players have these names. With none given, it keeps its own."""
        origin = self[ROOT].ply.origin
        if not names or names == origin.names:
            return self
        origin = origin._replace(names=names)
        nodes: dict[int, Node] = {}
        for node in self.walk():
            parent = None if node.parent is None else nodes[node.parent].ply
            nodes[node.id] = node._replace(ply=node.ply.copied(origin, parent))
        return Tree(pmap(nodes), self.next_id)

    def noted(self, node: int, note: str) -> Tree:
        within(len(note), NOTE_LETTERS, "note")
        return self._with(self[node]._replace(note=note))

    def siblings(self, node: int) -> tuple[int, ...]:
        """The node and its alternatives."""
        parent = self[node].parent
        return (node,) if parent is None else self[parent].children

    def _ranked(self, node: int, rank: int) -> Tree:
        """The tree with the node at this place among its siblings."""
        parent = self[node].parent
        if parent is None:
            return self
        others = [child for child in self[parent].children if child != node]
        return self._with(self[parent]._replace(children=(*others[:rank], node, *others[rank:])))

    def promoted(self, line: Iterable[int]) -> Tree:
        """The tree in which each of these nodes is its parent's main continuation."""
        tree = self
        for node in line:
            if tree.siblings(node)[0] != node:
                tree = tree._ranked(node, 0)
        return tree

    def without(self, top: int) -> tuple[Tree, Cut]:
        """The tree less a node and all that follows it, and what `restored` needs to bring that back."""
        parent = self[top].parent
        if parent is None:
            raise error("delete-start")
        cut = Cut(tuple(self.walk(top)), rank=self.siblings(top).index(top))
        nodes = self.nodes
        for node in cut.nodes:
            nodes = nodes.remove(node.id)
        rest = tuple(child for child in self[parent].children if child != top)
        return Tree(nodes, self.next_id)._with(self[parent]._replace(children=rest)), cut

    def joined(self, other: Tree) -> Tree | None:
        """This tree with the moves and notes that only the other has. None if the same moves led them apart."""
        if not self[ROOT].ply.same_game(other[ROOT].ply):
            return None
        tree = self
        homes = {ROOT: ROOT}
        for node in other.walk():
            if node.parent is not None:
                home = tree.child(homes[node.parent], node.ply.move)
                if home is None:
                    tree, home = tree.add(homes[node.parent], node.ply)
                elif tree[home].ply.state != node.ply.state:
                    return None
                homes[node.id] = home
            if node.note and not tree[homes[node.id]].note:
                tree = tree.noted(homes[node.id], node.note)
        return tree

    def restored(self, cut: Cut) -> tuple[Tree, int]:
        """The tree with the branch back, and the branch's top. It merges with moves that were played again since."""
        top = cut.nodes[0]
        parent = ROOT
        for ply in top.ply.line()[1:-1]:  # by its moves, because an earlier merge may have changed the parent's id
            parent = self.child(parent, ply.move) or ROOT
        tree = self
        homes = {top.parent: parent}  # for each id in the branch, the id that it has now
        for node in cut.nodes:
            home = tree.child(homes[node.parent], node.ply.move)
            if home is None:
                tree, home = tree.add(homes[node.parent], node.ply, node.id)
            elif tree[home].ply.state != node.ply.state:
                raise error("restore-clash", node=home)
            notes = dict.fromkeys(note for note in (node.note, tree[home].note) if note)
            tree = tree.noted(home, "\n\n".join(notes))
            homes[node.id] = home
        return tree._ranked(homes[top.id], cut.rank), homes[top.id]
