"""A game's whole tree, played again under other rules: another reading of a ruling, or other card values."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pyrsistent import pmap

from ethyria_nb.core.base.errors import EthyriaError, error
from ethyria_nb.core.engine.chance import Recorded, Slots
from ethyria_nb.core.engine.cursor import Cursor
from ethyria_nb.core.engine.history import Origin, Ply, first_ply
from ethyria_nb.core.engine.tree import ROOT, Node, Tree


class Adoption(NamedTuple):
    cursor: Cursor
    """Where it was, or on the last position before it that is left. The nodes keep their ids."""
    lost: tuple[Node, ...]
    """The nodes of the old tree that the new one lacks."""
    parting: Ply | None
    """The first move of the old cursor's line that is lost."""


class AsBefore:
    """Deals what a step dealt the first time, which in a record need not be what its seed gives."""

    def __init__(self, old: Ply) -> None:
        self._recorded = Recorded(old.outcomes)
        self._own = old.origin.chance

    def deal(self, key: str, label: str, pool: Sequence[str], slots: Slots) -> tuple[str, ...] | None:
        try:
            return self._recorded.deal(key, label, pool, slots)
        except EthyriaError:  # the changed game shuffles something else here
            return self._own.deal(key, label, pool, slots)


def _asked(ply: Ply) -> object:
    """Who must decide, and which card they must name."""
    return ply.decider, ply.waiting and ply.waiting.question.what


def _again(old: Ply, parent: Ply) -> Ply | None:
    """A move is not handed to another player, nor a card's name to another question. Either could tell a secret."""
    if old.parent is None or old.move is None or old.move not in parent.legal_moves():
        return None
    if _asked(old.parent) != _asked(parent):
        return None
    return parent.after(old.move, AsBefore(old))


def adopted(cursor: Cursor, origin: Origin) -> Adoption:
    """Each line is kept up to its first move that the rules of `origin` do not allow."""
    old = cursor.tree
    start = old[ROOT].ply
    if start.origin.setup is None:
        raise error("mid-turn-sample")
    plies = {ROOT: first_ply(origin, AsBefore(start))}
    lost = []
    for node in old.walk():
        if node.parent in plies and (ply := _again(node.ply, plies[node.parent])):
            plies[node.id] = ply
        elif node.id != ROOT:
            lost.append(node)

    nodes = {}
    for number, ply in plies.items():
        children = tuple(child for child in old[number].children if child in plies)
        nodes[number] = old[number]._replace(ply=ply, children=children)
    tree = Tree(pmap(nodes), old.next_id)
    line = [number for number in cursor.line if number in plies]
    parting = next((old[number].ply for number in cursor.line if number not in plies), None)
    step = min(cursor.step, len(line) - 1)
    return Adoption(Cursor.at(tree, line[-1])._replace(step=step), tuple(lost), parting)
