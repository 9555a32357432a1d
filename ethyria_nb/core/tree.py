"""The variation tree. It is immutable: each change returns a tree that shares the rest."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rpds import HashTrieMap

from .errors import error, quoted
from .history import Ply
from .moves import Move
from .options import whole_number

ROOT = 0


class Node(NamedTuple):
    id: int
    parent: int | None
    ply: Ply
    children: tuple[int, ...] = ()
    """The main continuation is first."""
    note: str = ""


@dataclass(frozen=True)
class Tree:
    nodes: HashTrieMap[int, Node]
    next_id: int

    @classmethod
    def of_line(cls, last: Ply) -> Tree:
        """A tree with one line, whose node ids are its step numbers."""
        nodes = {
            n: Node(n, n - 1 if n else None, ply, (n + 1,) if n < last.step else ())
            for n, ply in enumerate(last.line())
        }
        return cls(HashTrieMap(nodes), len(nodes))

    def __getitem__(self, node: int) -> Node:
        return self.nodes[node]

    def __contains__(self, node: object) -> bool:
        return node in self.nodes

    def find(self, node: object) -> Node:
        """The node that a user names."""
        if (number := whole_number(node, "node", 0, 10**9)) not in self:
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
        return next((child for child in self[parent].children if self[child].ply.move == move), None)

    def _with(self, node: Node) -> Tree:
        return Tree(self.nodes.insert(node.id, node), max(self.next_id, node.id + 1))

    def add(self, parent: int, ply: Ply, node: int | None = None) -> tuple[Tree, int]:
        """Hang a ply under a node, as its last variation."""
        node = self.next_id if node is None else node
        above = self[parent]
        return self._with(above._replace(children=(*above.children, node)))._with(Node(node, parent, ply)), node

    def noted(self, node: int, note: str) -> Tree:
        return self._with(self[node]._replace(note=note))
