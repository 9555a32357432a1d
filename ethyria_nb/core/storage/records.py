"""Records: a variation tree as one JSON file. docs/records.md describes the format."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from ethyria_nb.core.base.arguments import whole_number
from ethyria_nb.core.base.errors import EthyriaError, IllegalMove, UnknownMove, error, quoted, speaking
from ethyria_nb.core.base.limits import MOVES, NODES, within
from ethyria_nb.core.engine.chance import Chance, Outcome, Recorded
from ethyria_nb.core.engine.history import Origin, Ply, first_ply
from ethyria_nb.core.engine.origins import make_origin
from ethyria_nb.core.engine.referee import legal_move
from ethyria_nb.core.engine.registry import VariantClass, choose_readings, find_variant
from ethyria_nb.core.engine.tree import ROOT, Node, Tree
from ethyria_nb.core.storage.details import Details, read_details
from ethyria_nb.core.storage.files import FilePath, as_path, changed_at, read_text
from ethyria_nb.core.storage.record_format import FORMAT, VERSION, check_first_node, check_node, parse_record

_encode = json.JSONEncoder(ensure_ascii=False).encode


class Record(NamedTuple):
    tree: Tree
    cursor: int
    """The id of a node."""
    details: Details = Details()


def _node_entry(node: Node) -> dict[str, Any]:
    entry: dict[str, Any] = {"id": node.id}
    if node.parent is not None:
        entry |= {"parent": node.parent, "move": node.ply.move}
    if node.ply.outcomes:
        entry["dealt"] = [f"{label}: {' '.join(cards)}" for label, cards in node.ply.outcomes]
    if node.note:
        entry["note"] = node.note
    return entry


class NodeLines:
    """A tree's nodes, one to a line, so that a person can read the moves and a diff shows them.

    It remembers the last tree, so that an autosave words only the moves that are new. Their lines come last.
    """

    def __init__(self) -> None:
        self._tree: Tree | None = None
        self._text = ""

    def of(self, tree: Tree) -> str:
        within(len(tree.nodes), NODES, "nodes")
        known = self._tree
        if known is not None and tree.has_grown_from(known):
            lines = [self._text, *(self._line(tree[node]) for node in range(known.next_id, tree.next_id))]
        else:
            lines = [self._line(node) for node in tree.walk()]
        self._tree = tree
        self._text = ",\n".join(lines)
        return self._text

    def _line(self, node: Node) -> str:
        within(node.ply.step, MOVES, "moves")
        return f"    {_encode(_node_entry(node))}"


def dumps(record: Record, lines: NodeLines | None = None) -> str:
    tree, cursor, details = record
    nodes = (lines or NodeLines()).of(tree)
    origin = tree[ROOT].ply.origin
    if origin.setup is None:
        raise error("mid-turn-sample")
    variant = origin.variant
    head = {
        "format": FORMAT,
        "version": VERSION,
        "variant": variant.name,
        "rules_version": variant.rules_version,
        "players": variant.players,
        **({"names": origin.names} if origin.names else {}),
        **details.as_json(variant.players),
        "chance": "manual" if origin.seed is None else "seed",
        "seed": origin.seed,
        "rulings": dict(variant.rulings),
        "setup": origin.setup,
        "cursor": cursor,
    }
    if tree.next_id - 1 not in tree:  # so that a deleted node's id is never given to another
        head["next_id"] = tree.next_id
    fields = "".join(f"  {_encode(key)}: {_encode(value)},\n" for key, value in head.items())
    options = ""
    if stored := variant.plain_options(defaults=True):  # last, because card tables are long
        options = ',\n  "options": ' + json.dumps(stored, ensure_ascii=False, indent=2).replace("\n", "\n  ")
    return f'{{\n{fields}  "nodes": [\n{nodes}\n  ]{options}\n}}\n'


def _replay(entry: dict[str, Any], origin: Origin, run: Callable[[Chance | None], Ply]) -> Ply:
    """Run one step on the outcomes that the record holds, and never on the seed."""
    outcomes = []
    for line in entry.get("dealt") or ():
        label, _, cards = str(line).partition(":")
        outcomes.append(Outcome(label, tuple(cards.split())))
    chance = Recorded(outcomes)
    ply = run(None if origin.seed is None else chance)
    if chance.unused:
        raise error("outcome-impossible", label=chance.unused[0].label)
    return ply


def _origin(variant: VariantClass, record: dict[str, Any], lang: str | None) -> Origin:
    readings = choose_readings(variant, record.get("rulings"), from_record=True)
    options = record.get("options") or {}
    if not isinstance(options.get("cards"), dict | None):  # a record holds its card tables, and may not point at a file
        raise error("record-value", key="cards", value=quoted(options["cards"]))
    return make_origin(
        variant,
        seed=record.get("seed"),
        players=record["players"],
        setup=record.get("setup"),
        readings=readings,
        chance=record["chance"],
        lang=lang,
        options=options,
        rules_version=record["rules_version"],
        names=record.get("names"),
    )


def _start(origin: Origin, entry: dict[str, Any]) -> Tree:
    whole_number(entry["id"], "id", ROOT, ROOT)
    ply = _replay(entry, origin, partial(first_ply, origin))
    return Tree.of_line(ply).noted(ROOT, entry.get("note") or "")


def _grow(tree: Tree, entry: dict[str, Any]) -> Tree:
    node = whole_number(entry["id"], "id", 1, 10**8)
    parent = tree.find(entry["parent"])
    move = legal_move(parent.ply, entry["move"])
    if node in tree:
        raise error("record-twice", key=f"id {node}")
    if tree.child(parent.id, move) is not None:
        raise error("record-twice", key=quoted(move))
    ply = _replay(entry, parent.ply.origin, partial(parent.ply.after, move))
    tree, _ = tree.add(parent.id, ply, node)
    return tree.noted(node, entry.get("note") or "")


def _failure_at(tree: Tree, entry: Any, index: int, problem: EthyriaError) -> EthyriaError:
    """The error that names the node. If only its move is at fault, the game up to there comes with it."""
    node = entry.get("id", index) if isinstance(entry, dict) else index
    if not isinstance(problem, IllegalMove | UnknownMove):
        return error("record-node", node=quoted(node), cause=str(problem))
    failure = error("record-move", node=quoted(node), cause=str(problem))
    failure._reached = tree[entry["parent"]].ply
    return failure


def loads(text: str, lang: str | None) -> Record:
    """What a record's text holds. Every move is played and checked."""
    record = parse_record(text)
    variant = find_variant(record["variant"])
    first, *rest = record["nodes"] or [{}]
    with speaking(variant.texts, lang):
        tree = _start(_origin(variant, record, lang), check_first_node(first))
    for index, entry in enumerate(rest, 1):
        try:
            with speaking(variant.texts, lang):
                tree = _grow(tree, check_node(entry))
        except EthyriaError as problem:
            raise _failure_at(tree, entry, index, problem) from None
    if record["cursor"] not in tree:
        raise error("record-value", key="cursor", value=quoted(record["cursor"]))
    next_id = whole_number(record.get("next_id") or 1, "next_id", 1, 10**8)
    return Record(Tree(tree.nodes, max(tree.next_id, next_id)), record["cursor"], read_details(record))


def read(path: FilePath, lang: str | None) -> Record:
    """`loads` for a file, with errors that name it. A record with no date takes the file's."""
    with speaking((), lang):
        file = as_path(path)
        text = read_text(file)
        try:
            with speaking((), lang):
                record = loads(text, lang)
        except EthyriaError as problem:
            failure = error("in-file", path=str(file), cause=str(problem))
            failure._reached = problem._reached
            raise failure from None
        return record._replace(details=Details(date=changed_at(file)).over(record.details))
