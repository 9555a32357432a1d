"""Keeping a table's tree in a file after every change."""

from __future__ import annotations

import os
from typing import Any

from ethyria_nb.core.base.errors import EthyriaError, error, speaking
from ethyria_nb.core.base.words import Phrase, phrase
from ethyria_nb.core.engine.cursor import Cursor
from ethyria_nb.core.engine.history import Origin, Ply
from ethyria_nb.core.engine.registry import book
from ethyria_nb.core.engine.tree import ROOT, Tree
from ethyria_nb.core.engine.variant import Variant
from ethyria_nb.core.storage import records
from ethyria_nb.core.storage.details import Details
from ethyria_nb.core.storage.files import FilePath, FixedPath, as_path, read_bytes
from ethyria_nb.core.storage.saving import same_content, write_record


def _same_reading(wanted: Variant[Any], found: Variant[Any], name: str) -> bool:
    """A cell that leaves a ruling at its default also resumes a game that began before the ruling existed."""
    ruling = book(type(wanted)).rulings[name]
    saved = found.rulings.get(name)
    return saved == wanted.rulings[name] or (wanted.rulings[name], saved) == (ruling.default, ruling.before)


def mismatch(wanted: Origin, found: Origin) -> str | None:
    """The option in which a saved game is not the one that was asked for."""
    mine = wanted.variant
    theirs = found.variant
    same = {
        "variant": mine.name == theirs.name,
        "players": mine.players == theirs.players,
        "chance": (wanted.seed is None) == (found.seed is None),
        "seed": wanted.seed == found.seed or not wanted.seed_given,
        "rulings": all(_same_reading(mine, theirs, ruling) for ruling in mine.rulings),
        **{name: mine._plays_alike(theirs, name) for name in mine.option_names},
        "setup": wanted.setup == found.setup,
    }
    if wanted.seed is None:  # a game from the real box gains card values as it is played, and keeps its own
        same.pop("cards", None)
    return next((option for option, holds in same.items() if not holds), None)


def _same_start(one: Ply, other: Ply) -> bool:
    """Whether it is the very same deal, though its players may have been renamed."""
    return one.state is other.state and one.same_game(other)


class Autosave:
    """It stops for good once anything else has changed the moves or notes in the file, be that in another kernel."""

    def __init__(self, path: FilePath) -> None:
        self.path = FixedPath(path)
        self.trouble: Phrase | None = None
        self.details = Details()
        """They are written with the next change."""
        self._tree: Tree | None = None
        self._lines = records.NodeLines()
        self._written = b""
        self._stopped = False

    def resume(self, fresh: Cursor, lang: str | None) -> Cursor:
        """The cursor that the file holds, or `fresh` if there is no file. It writes nothing."""
        cursor = fresh
        if os.path.exists(self.path):  # noqa: PTH110 (Path's own raises for a name that is too long)
            tree, node, details = records.read(self.path, lang)
            if option := mismatch(fresh.ply.origin, tree[ROOT].ply.origin):
                raise error("other-game", path=str(self.path), option=option)
            saved = Cursor.at(tree, node)
            with_new_moves = saved.graft(fresh.ply) or saved
            cursor = Cursor.at(with_new_moves.tree.named(fresh.ply.origin.names), node)
            self.details = details
        self.adopt(cursor.tree, self.details)
        return cursor

    def adopt(self, tree: Tree, details: Details) -> None:
        """From now on the file is this game's."""
        self._tree = tree
        self.details = details.dated()

    def keep(self, cursor: Cursor, lang: str | None) -> None:
        """Save, or else say in `trouble` why not. A failure never costs the move."""
        try:
            with speaking((), lang):
                if not self._stopped and self._was_changed_by_another():
                    self.stop("changed")
                if self._stopped:
                    return
                if self.keeps(cursor):
                    self.write(cursor)
                else:
                    self.trouble = phrase("autosave.replaced", path=self.path.given.name)
        except EthyriaError as problem:
            self.trouble = phrase("autosave.failed", cause=str(problem))

    def save_if_own(self, cursor: Cursor, path: FixedPath) -> bool:
        """Save on request, if this is the tree and the file that are being kept."""
        if not self.is_still_keeping(path) or not self.keeps(cursor):
            return False
        self.write(cursor)
        return True

    def is_still_keeping(self, path: FixedPath) -> bool:
        """Whether the table has all that this file holds."""
        is_own = not self._stopped and path.real == self.path.real
        return is_own and not self._was_changed_by_another()

    def stop(self, why: str) -> None:
        if not self._stopped:
            self._stopped = True
            self.trouble = phrase(f"autosave.{why}", path=self.path.given.name)

    def keeps(self, cursor: Cursor) -> bool:
        return self._tree is not None and _same_start(cursor.tree[ROOT].ply, self._tree[ROOT].ply)

    def write(self, cursor: Cursor) -> None:
        self._written = write_record(cursor, self.details, as_path(self.path), self._lines)
        self._tree = cursor.tree
        self.trouble = None

    def _was_changed_by_another(self) -> bool:
        """By content: a touch, a copy, other line ends or another cursor hold nothing that saving would lose."""
        path = as_path(self.path)
        if self._tree is None or not os.path.lexists(path) or read_bytes(path) in (self._written, b""):
            return False
        try:
            saved = records.read(path, None).tree
        except EthyriaError:
            return True
        return not same_content(saved, self._tree)
