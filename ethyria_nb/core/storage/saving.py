"""Saving a game over a record that is there, without losing what that record holds."""

from __future__ import annotations

import os
from pathlib import Path

from ethyria_nb.core.base.errors import EthyriaError, error, speaking
from ethyria_nb.core.base.limits import FILE_BYTES, within
from ethyria_nb.core.engine.cursor import Cursor
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.tree import ROOT, Tree
from ethyria_nb.core.storage import records
from ethyria_nb.core.storage.details import Details
from ethyria_nb.core.storage.files import FilePath, as_bytes, as_path, read_text, write_file
from ethyria_nb.core.storage.records import NodeLines, Record


def write_record(cursor: Cursor, details: Details, path: Path, lines: NodeLines | None = None) -> bytes:
    """The caller has seen to it that the file there may go."""
    data = as_bytes(records.dumps(Record(cursor.tree, cursor.node.id, details.dated()), lines))
    within(len(data), FILE_BYTES, "record")
    write_file(path, data, replaces=lambda _: True)
    return data


def save_line(last: Ply, path: FilePath, lang: str | None) -> None:
    """Save one game. A record of the same deal gains its moves, and keeps all else."""
    with speaking((), lang):
        file = as_path(path)
        saved = _record_in(file, lang)
        if saved is not None:
            if cursor := Cursor.at(saved.tree, ROOT).graft(last):
                write_record(cursor, saved.details, file)
                return
            _refuse_to_lose_work(saved.tree, Tree.of_line(last), file)
        write_record(Cursor.after(last), Details(), file)


def save_tree(cursor: Cursor, details: Details, path: FilePath, lang: str | None, known: Tree | None) -> None:
    """Save a table's tree.

    `known` is the tree that the table last read from this file or saved to it. If the file holds just that, then
    whatever the table lacks was deleted on purpose. Any other record of the same deal keeps its moves and notes.
    """
    with speaking((), lang):
        file = as_path(path)
        saved = _record_in(file, lang)
        if saved is not None:
            start = saved.tree[ROOT].ply
            if start.same_game(cursor.tree[ROOT].ply):
                details = details.over(saved.details)
                cursor = cursor._replace(tree=cursor.tree.named(cursor.ply.origin.names or start.origin.names))
            if known is None or not same_content(saved.tree, known):
                joined = cursor.tree.joined(saved.tree)
                if joined is None:
                    _refuse_to_lose_work(saved.tree, cursor.tree, file)
                else:
                    cursor = cursor._replace(tree=joined)
        write_record(cursor, details, file)


def same_content(one: Tree, other: Tree) -> bool:
    """Whether two trees have the same start, moves and notes."""
    return _content(one) == _content(other)


def _content(tree: Tree) -> str:
    nameless = (None,) * tree[ROOT].ply.origin.variant.players
    return records.dumps(Record(tree.named(nameless), ROOT))


def _record_in(path: Path, lang: str | None) -> Record | None:
    """Only a sound record gives way to a record. A damaged one may still be mended by hand."""
    if not os.path.isfile(path):  # noqa: PTH113 (Path's own raises for a name that is too long)
        return None
    try:
        with speaking((), lang):
            return records.read(path, lang) if read_text(path).strip() else None
    except EthyriaError as problem:
        raise error("not-replaced", cause=str(problem)) from None


def _refuse_to_lose_work(saved: Tree, new: Tree, path: Path) -> None:
    """The same deal under other rules cannot share a tree, so its variations and notes would go."""
    if _deal(saved) != _deal(new):
        return
    if any(node.note or len(node.children) > 1 for node in saved.walk()):
        raise error("other-rules", path=str(path))


def _deal(tree: Tree) -> object:
    origin = tree[ROOT].ply.origin
    return origin.variant.name, origin.variant.players, origin.seed, origin.setup
