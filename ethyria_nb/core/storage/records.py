"""Records: a variation tree as one JSON file. docs/records.md describes the format."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import Any

from ethyria_nb.core.base.arguments import one_of, whole_number
from ethyria_nb.core.base.errors import EthyriaError, IllegalMove, UnknownMove, advice, error, quoted, speaking
from ethyria_nb.core.base.limits import MOVES, NODES, check_nesting, within
from ethyria_nb.core.engine.chance import Chance, Outcome, Recorded
from ethyria_nb.core.engine.history import Origin, Ply, first_ply
from ethyria_nb.core.engine.origins import make_origin
from ethyria_nb.core.engine.referee import legal_move
from ethyria_nb.core.engine.registry import choose_readings, find_variant
from ethyria_nb.core.engine.tree import ROOT, Node, Tree
from ethyria_nb.core.storage.files import FilePath, as_path, read_text

FORMAT = "ethyria-nb record"
VERSION = 1

_HEAD = {"format": str, "version": int, "variant": str, "rules_version": int, "players": int, "chance": str}
_BODY = {"seed": int, "rulings": dict, "setup": dict, "options": dict, "cursor": int, "next_id": int, "nodes": list}
_NODE = {"id": int, "parent": int, "move": str, "dealt": list, "note": str}

_TOKEN = re.compile(r'"[^"]*"|[\[{,]')
_MOST_TOKENS = 20 * NODES


def _node_entry(node: Node) -> dict[str, Any]:
    entry: dict[str, Any] = {"id": node.id}
    if node.parent is not None:
        entry |= {"parent": node.parent, "move": node.ply.move}
    if node.ply.outcomes:
        entry["dealt"] = [f"{label}: {' '.join(cards)}" for label, cards in node.ply.outcomes]
    if node.note:
        entry["note"] = node.note
    return entry


def dumps(tree: Tree, cursor: int) -> str:
    within(len(tree.nodes), NODES, "nodes")
    within(max(node.ply.step for node in tree.nodes.values()), MOVES, "moves")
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
        "chance": "manual" if origin.seed is None else "seed",
        "seed": origin.seed,
        "rulings": dict(variant.rulings),
        "setup": origin.setup,
        "cursor": cursor,
    }
    if tree.next_id - 1 not in tree:  # so that a deleted node's id is never given to another
        head["next_id"] = tree.next_id
    # One node to a line, so that a person can read the moves and a diff shows them.
    encode = json.JSONEncoder(ensure_ascii=False).encode
    fields = "".join(f"  {encode(key)}: {encode(value)},\n" for key, value in head.items())
    nodes = ",\n".join(f"    {encode(_node_entry(node))}" for node in tree.walk())
    options = ""
    if stored := variant.plain_options(defaults=True):  # last, because card tables are long
        options = ',\n  "options": ' + json.dumps(stored, ensure_ascii=False, indent=2).replace("\n", "\n  ")
    return f'{{\n{fields}  "nodes": [\n{nodes}\n  ]{options}\n}}\n'


def _check(entry: object, kinds: dict[str, type], required: list[str]) -> dict[str, Any]:
    if not isinstance(entry, dict):
        raise error("record-entry", value=quoted(entry))
    for key, value in entry.items():
        if key not in kinds:
            raise error("record-key", key=quoted(key), advice=advice(key, kinds))
        if value is not None and type(value) is not kinds[key]:
            raise error("record-value", key=key, value=quoted(value))
    for key in required:
        if entry.get(key) is None:
            raise error("record-lacks", key=key)
    return entry


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    entry: dict[str, Any] = {}
    for key, value in pairs:
        if key in entry:
            raise error("record-twice", key=quoted(key))
        entry[key] = value
    return entry


def _check_bulk(text: str) -> None:
    """Parsed, a file of tiny values takes twenty times its size, so they are counted first."""
    if len(text) > _MOST_TOKENS:
        tokens = _TOKEN.finditer(text.replace("\\\\", "").replace('\\"', ""))
        if next(islice(tokens, _MOST_TOKENS, None), None):
            raise error("limit-nodes", most=NODES)


def _check_size(nodes: list[Any]) -> None:
    """Before any move is played. A malformed node is left for the replay to name."""
    within(len(nodes), NODES, "nodes")
    steps: dict[int, int] = {}
    for node in nodes:
        if isinstance(node, dict) and type(node.get("id")) is type(node.get("parent")) is int:
            steps[node["id"]] = steps.get(node["parent"], 0) + 1
    within(max(steps.values(), default=0), MOVES, "moves")


def _parse(text: str) -> dict[str, Any]:
    if not text.strip():
        raise error("empty-file")
    _check_bulk(text)
    try:
        record = json.loads(text, object_pairs_hook=_unique_keys)
    except json.JSONDecodeError as problem:
        raise error("not-json", line=problem.lineno, column=problem.colno) from None
    except EthyriaError:
        raise
    except (RecursionError, ValueError):  # nested too deep, or a number of thousands of digits
        raise error("too-deep") from None
    if isinstance(record, dict) and "format" not in record and FORMAT in record.values():
        _check(record, _HEAD | _BODY, [])  # names the misspelt key
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise error("not-a-record")
    if isinstance(version := record.get("version"), int) and version > VERSION:
        raise error("record-newer", key="version", found=version, known=VERSION)
    check_nesting(record)
    _check(record, _HEAD | _BODY, [*_HEAD, "cursor", "nodes"])
    _check_size(record["nodes"])
    if one_of(record["chance"], "chance", ("seed", "manual")) == "seed" and record.get("seed") is None:
        raise error("record-lacks", key="seed")
    whole_number(version, "version", 1, VERSION)
    return record


def _replay(entry: dict[str, Any], origin: Origin, run: Callable[[Chance | None], Ply]) -> Ply:
    """Run one step on the outcomes that the record holds, and never on the seed."""
    lines = (str(line).partition(":") for line in entry.get("dealt") or ())
    chance = Recorded(Outcome(label, tuple(cards.split())) for label, _, cards in lines)
    ply = run(None if origin.seed is None else chance)
    if chance.unused:
        raise error("outcome-impossible", label=chance.unused[0].label)
    return ply


def _grow(tree: Tree, entry: dict[str, Any]) -> Tree:
    node = whole_number(entry["id"], "id", 1, 10**8)
    parent = tree.find(entry["parent"])
    move = legal_move(parent.ply, entry["move"])
    if node in tree or tree.child(parent.id, move) is not None:
        raise error("record-twice", key=f"id {node}" if node in tree else quoted(move))
    ply = _replay(entry, parent.ply.origin, partial(parent.ply.after, move))
    return tree.add(parent.id, ply, node)[0].noted(node, entry.get("note") or "")


def _game(ply: Ply) -> object:
    from ethyria_nb.core.game import Game  # which imports this module

    return Game(ply)


def _options(record: dict[str, Any]) -> dict[str, Any]:
    """A record holds its card tables, and may not point at a file."""
    options: dict[str, Any] = record.get("options") or {}
    if not isinstance(cards := options.get("cards"), dict | None):
        raise error("record-value", key="cards", value=quoted(cards))
    return options


def loads(text: str, lang: str | None) -> tuple[Tree, int]:
    record = _parse(text)
    variant = find_variant(record["variant"])
    with speaking(variant.texts, lang):
        given = {key: record.get(key) for key in ("seed", "players", "setup", "chance")}
        readings = choose_readings(variant, record.get("rulings"), from_record=True)
        origin = make_origin(
            variant,
            readings=readings,
            lang=lang,
            options=_options(record),
            rules_version=record["rules_version"],
            **given,
        )
        first, *rest = record["nodes"] or [{}]
        first = _check(first, {key: _NODE[key] for key in ("id", "dealt", "note")}, ["id"])
        whole_number(first["id"], "id", ROOT, ROOT)
        tree = Tree.of_line(_replay(first, origin, partial(first_ply, origin))).noted(ROOT, first.get("note") or "")
    for place, entry in enumerate(rest, 1):
        try:
            with speaking(variant.texts, lang):
                tree = _grow(tree, _check(entry, _NODE, ["id", "parent", "move"]))
        except EthyriaError as problem:
            node = entry.get("id", place) if isinstance(entry, dict) else place
            failure = error("record-node", node=quoted(node), cause=str(problem))
            if isinstance(problem, IllegalMove | UnknownMove):
                failure = error("record-move", node=quoted(node), cause=str(problem))
                failure.game = _game(tree[entry["parent"]].ply)
            raise failure from None
    if record["cursor"] not in tree:
        raise error("record-value", key="cursor", value=quoted(record["cursor"]))
    next_id = whole_number(record.get("next_id") or 1, "next_id", 1, 10**8)
    return Tree(tree.nodes, max(tree.next_id, next_id)), record["cursor"]


def read(path: FilePath, lang: str | None) -> tuple[Tree, int]:
    """The tree and the cursor that a file holds."""
    with speaking((), lang):
        text = read_text(file := as_path(path))
        try:
            with speaking((), lang):
                return loads(text, lang)
        except EthyriaError as problem:
            failure = error("in-file", path=str(file), cause=str(problem))
            failure.game = problem.game
            raise failure from None
