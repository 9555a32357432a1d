"""Keeping a table's tree in a file after every change."""

from __future__ import annotations

import os
from pathlib import Path

from . import records
from .errors import EthyriaError, error, speaking
from .files import FilePath, as_path
from .history import Origin, Ply
from .place import Place
from .tree import ROOT
from .words import Phrase, phrase


def _mismatch(wanted: Origin, found: Origin) -> str | None:
    """The option in which a saved game is not the one that was asked for."""
    mine, theirs = wanted.variant, found.variant
    same = {
        "variant": mine.name == theirs.name,
        "players": mine.players == theirs.players,
        "chance": (wanted.seed is None) == (found.seed is None),
        "seed": wanted.seed == found.seed or not wanted.seed_given,
        "rulings": mine.rulings == theirs.rulings,
        **{name: mine.options.get(name) == theirs.options.get(name) for name in mine.option_names},
        "setup": wanted.setup == found.setup,
    }
    return next((option for option, holds in same.items() if not holds), None)


class Autosave:
    """It stops for good once anything else has written the file, be that in another kernel."""

    def __init__(self, path: FilePath) -> None:
        self.path = Path(os.path.realpath(as_path(path)))
        self.trouble: Phrase | None = None
        self._stopped = False
        self._start: Ply | None = None
        self._written = self._stamp()

    def _stamp(self) -> tuple[int, int, int] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_ino, status.st_mtime_ns, status.st_size

    def resume(self, fresh: Place, lang: str | None) -> Place:
        """The place that the file holds, or `fresh` if there is no file. Either way the file is taken over."""
        place = fresh
        if self._written is not None:
            tree, cursor = records.read(self.path, lang)
            if option := _mismatch(fresh.ply.origin, tree[ROOT].ply.origin):
                raise error("other-game", path=str(self.path), option=option)
            saved = Place.at(tree, cursor)
            place = Place.at((saved.graft(fresh.ply) or saved).tree, cursor)
        self._write(place, lang)
        self._start = place.tree[ROOT].ply
        return place

    def _is_own(self, place: Place, path: FilePath) -> bool:
        """Whether this is the tree and the file that are being kept."""
        if self._stopped or self._stamp() not in (self._written, None):
            return False
        return place.tree[ROOT].ply is self._start and Path(os.path.realpath(as_path(path))) == self.path

    def save(self, place: Place, path: FilePath, lang: str | None) -> None:
        """Save on request. Its own file, written by its own table, has not been taken over."""
        if self._is_own(place, path):
            self._write(place, lang)
            self.trouble = None
        else:
            records.save(place.tree, place.node.id, path, lang)

    def _write(self, place: Place, lang: str | None) -> None:
        records.save(place.tree, place.node.id, self.path, lang, own=True)
        self._written = self._stamp()

    def stop(self, why: str) -> None:
        if not self._stopped:
            self._stopped, self.trouble = True, phrase(f"autosave.{why}", path=self.path.name)

    def keep(self, place: Place, lang: str | None) -> None:
        """Save, or else say in `trouble` why not. A failure never costs the move."""
        if self._stamp() not in (self._written, None):
            self.stop("taken")
        if self._stopped:
            return
        if place.tree[ROOT].ply is not self._start:
            self.trouble = phrase("autosave.replaced", path=self.path.name)
            return
        try:
            with speaking((), lang):
                self._write(place, lang)
            self.trouble = None
        except EthyriaError as problem:
            self.trouble = phrase("autosave.failed", cause=str(problem))
