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
from ethyria_nb.core.storage.files import FilePath, as_bytes, as_path, read_text, write_file


def write_record(cursor: Cursor, path: Path) -> bytes:
    """The caller has seen to it that the file there may go."""
    data = as_bytes(records.dumps(cursor.tree, cursor.node.id))
    within(len(data), FILE_BYTES, "record")
    write_file(path, data, replaces=lambda _: True)
    return data


def save_line(last: Ply, path: FilePath, lang: str | None) -> None:
    """Save one game. A record of the same deal gains its moves, and keeps all else."""
    with speaking((), lang):
        file = as_path(path)
        saved = _tree_in(file, lang)
        cursor = None if saved is None else Cursor.at(saved, ROOT).graft(last)
        if cursor is None:
            cursor = Cursor.after(last)
            _refuse_to_lose_work(saved, cursor.tree, file)
        write_record(cursor, file)


def save_tree(cursor: Cursor, path: FilePath, lang: str | None, known: Tree | None) -> None:
    """Save a table's tree.

    `known` is the tree that the table last read from this file or saved to it. If the file holds just that, then
    whatever the table lacks was deleted on purpose. Any other record of the same deal keeps its moves and notes.
    """
    with speaking((), lang):
        file = as_path(path)
        saved = _tree_in(file, lang)
        if saved is not None and not (known is not None and same_content(saved, known)):
            joined = cursor.tree.joined(saved)
            if joined is None:
                _refuse_to_lose_work(saved, cursor.tree, file)
            else:
                cursor = cursor._replace(tree=joined)
        write_record(cursor, file)


def same_content(one: Tree, other: Tree) -> bool:
    """Whether the records of two trees would differ in their cursor at most."""
    return records.dumps(one, ROOT) == records.dumps(other, ROOT)


def _tree_in(path: Path, lang: str | None) -> Tree | None:
    """Only a sound record gives way to a record. A damaged one may still be mended by hand."""
    if not os.path.isfile(path):  # noqa: PTH113 (Path's own raises for a name that is too long)
        return None
    try:
        with speaking((), lang):
            return records.read(path, lang)[0] if read_text(path).strip() else None
    except EthyriaError as problem:
        raise error("not-replaced", cause=str(problem)) from None


def _refuse_to_lose_work(saved: Tree | None, new: Tree, path: Path) -> None:
    """The same deal under other rules cannot share a tree, so its variations and notes would go."""
    if saved is None or _deal(saved) != _deal(new):
        return
    if any(node.note or len(node.children) > 1 for node in saved.walk()):
        raise error("other-rules", path=str(path))


def _deal(tree: Tree) -> object:
    origin = tree[ROOT].ply.origin
    return origin.variant.name, origin.variant.players, origin.seed, origin.setup
