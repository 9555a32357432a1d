"""The shape of a record's JSON, and the checks that it passes before any move is played."""

from __future__ import annotations

import json
import re
from itertools import islice
from typing import Any

from ethyria_nb.core.base.arguments import known_version, one_of
from ethyria_nb.core.base.errors import EthyriaError, advice, error, quoted
from ethyria_nb.core.base.limits import MOVES, NODES, check_nesting, within

FORMAT = "ethyria-nb record"
VERSION = 2

_HEAD = {"format": str, "version": int, "variant": str, "rules_version": int, "players": int, "chance": str}
_BODY = {"seed": int, "rulings": dict, "setup": dict, "options": dict, "cursor": int, "next_id": int, "nodes": list}
_BODY |= {"names": list, "date": str, "bots": list, "attempt": int, "series": list}  # since version 2
_BOT = {"name": str, "budget": int, "function": str}
_NODE = {"id": int, "parent": int, "move": str, "dealt": list, "note": str}

_TOKEN = re.compile(r'"[^"]*"|[\[{,]')
_MOST_TOKENS = 20 * NODES


def _check(entry: object, kinds: dict[str, type], required: list[str]) -> dict[str, Any]:
    """`kinds` has the keys that the entry may have, each with the type of its value."""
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
        if isinstance(node, dict) and type(node.get("id")) is int and type(node.get("parent")) is int:
            steps[node["id"]] = steps.get(node["parent"], 0) + 1
    within(max(steps.values(), default=0), MOVES, "moves")


def _read_json(text: str) -> object:
    if not text.strip():
        raise error("empty-file")
    _check_bulk(text)
    try:
        return json.loads(text, object_pairs_hook=_unique_keys)
    except json.JSONDecodeError as problem:
        raise error("not-json", line=problem.lineno, column=problem.colno) from None
    except EthyriaError:
        raise
    except (RecursionError, ValueError):  # nested too deep, or a number of thousands of digits
        raise error("too-deep") from None


def parse_record(text: str) -> dict[str, Any]:
    """A record with the right keys and types at its top. Each node is checked as it is replayed."""
    record = _read_json(text)
    if not isinstance(record, dict):
        raise error("not-a-record")
    if "format" not in record and FORMAT in record.values():
        _check(record, _HEAD | _BODY, [])  # names the misspelt key
    if record.get("format") != FORMAT:
        raise error("not-a-record")
    if type(record.get("version")) is int:  # first, since a later version may have other keys
        known_version(record["version"], "version", VERSION)
    check_nesting(record)
    _check(record, _HEAD | _BODY, [*_HEAD, "cursor", "nodes"])
    _check_size(record["nodes"])
    if one_of(record["chance"], "chance", ("seed", "manual")) == "seed" and record.get("seed") is None:
        raise error("record-lacks", key="seed")
    return record


def check_first_node(entry: object) -> dict[str, Any]:
    """The start of the game has no parent and no move."""
    return _check(entry, {key: _NODE[key] for key in ("id", "dealt", "note")}, ["id"])


def check_bot(entry: object) -> dict[str, Any]:
    return _check(entry, _BOT, [])


def check_node(entry: object) -> dict[str, Any]:
    return _check(entry, _NODE, ["id", "parent", "move"])
