"""A group's own folder of clarifications: reading it often, and changing it without losing anything."""

from __future__ import annotations

import os
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ethyria_nb.core.base.errors import EthyriaError, error, speaking
from ethyria_nb.core.storage.entries import kind_of
from ethyria_nb.core.storage.files import (
    claim_file,
    files_under,
    is_folder,
    make_folder,
    move_file,
    numbered,
    read_bytes,
    write_file,
)
from ethyria_nb.study.clarifications.clarification import ClarificationData, open_clarification

BIN = ".deleted"
"""A folder inside the group's. Being hidden, it is no part of any collection."""

_OTHER_KINDS = (None, "lesson", "course", "house rules", "opponent")
_LONGEST_STEM = 74
"""So much of an id is kept when a number is added to it."""


class Shelf(NamedTuple):
    entries: dict[Path, ClarificationData]
    problems: list[str]
    """Why each of the other files cannot be used."""


def is_for_a_collection(path: Path) -> bool:
    """Every TOML file that is not plainly something else, so that a misspelt `format` is reported."""
    return path.suffix.lower() == ".toml" and kind_of(path) not in _OTHER_KINDS


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:  # opening it will say why
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


@lru_cache(maxsize=8192)
def _opened(path: Path, stamp: tuple[int, ...], lang: str | None) -> ClarificationData | str | None:
    """The entry, or what is wrong with it, or None for a file of another kind. `stamp` changes when the file does."""
    try:
        with speaking((), lang):
            return open_clarification(path, lang) if is_for_a_collection(path) else None
    except EthyriaError as problem:
        return str(problem)


def read_shelf(folder: Path, lang: str | None, *, same_ids: bool = False) -> Shelf:
    """A damaged file hides none of the others, and a missing folder is empty."""
    shelf = Shelf({}, [])
    try:
        with speaking((), lang):
            paths = files_under(folder, ".toml") if is_folder(folder) else []
    except EthyriaError as problem:
        return Shelf({}, [str(problem)])
    firsts: dict[str, Path] = {}
    for path in paths:
        found = _opened(path, _stamp(path), lang)
        if isinstance(found, str):
            shelf.problems.append(found)
        elif found is None:
            continue
        elif same_ids or firsts.setdefault(found.id, path) is path:
            shelf.entries[path] = found
        else:
            shelf.problems.append(_clash(path, found.id, firsts[found.id], lang))
    return shelf


def _clash(path: Path, name: str, other: Path, lang: str | None) -> str:
    try:
        with speaking((), lang):
            raise error("same-id", path=str(path), id=name, other=str(other))
    except EthyriaError as problem:
        return str(problem)


def _free_id(folder: Path, wanted: str, taken: Collection[str]) -> str:
    others = (f"{wanted[:_LONGEST_STEM]}-{number}" for number in count(2))
    name = wanted
    while name in taken or os.path.lexists(folder / f"{name}.toml"):
        name = next(others)
    return name


def _ids(folder: Path, lang: str | None) -> set[str]:
    return {entry.id for entry in read_shelf(folder, lang).entries.values()}


def add(folder: Path, entry: ClarificationData, lang: str | None, reserved: Collection[str] = ()) -> Path:
    """Save it in a new file, under an id that is neither in the folder nor `reserved`."""
    make_folder(folder)
    name = _free_id(folder, entry.id, {*reserved, *_ids(folder, lang)})
    path = folder / f"{name}.toml"
    replace(entry, id=name).save(path, lang)
    return path


def _place_in_bin(folder: Path, path: Path) -> Path:
    make_folder(folder / BIN)
    wanted = folder / BIN / path.name
    return numbered(wanted, claim_file(wanted))


def delete(folder: Path, path: Path) -> Path:
    """Move a file to the bin, and give its place there."""
    if not os.path.lexists(path):
        raise error("no-entry")
    binned = _place_in_bin(folder, path)
    move_file(path, binned)
    return binned


def keep_copy(folder: Path, path: Path) -> None:
    """Put a copy in the bin, of a file that is about to be replaced."""
    write_file(_place_in_bin(folder, path), read_bytes(path))


def restore(folder: Path, binned: Path, lang: str | None) -> Path:
    """Bring a file back from the bin. It gets a new id if another has taken its own."""
    entry = open_clarification(binned, lang)
    name = _free_id(folder, entry.id, _ids(folder, lang))
    path = folder / f"{name}.toml"
    move_file(binned, path)
    if name != entry.id:
        replace(entry, id=name).write(path)
    return path
