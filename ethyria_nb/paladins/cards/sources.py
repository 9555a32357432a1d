"""Finding the tables in a folder, a workbook or a record."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from pathlib import Path

from ethyria_nb.core.base.errors import EthyriaError, advice, error, nearest, quoted
from ethyria_nb.core.storage.files import files_under, is_folder, read_bytes, read_text
from ethyria_nb.paladins.cards.format import KINDS, MOST_BYTES, VERSION
from ethyria_nb.paladins.cards.sheets.grid import Sheet, Unreadable, parse
from ethyria_nb.paladins.cards.sheets.mistakes import Mistakes, Place
from ethyria_nb.paladins.cards.sheets.workbook import read_workbook
from ethyria_nb.paladins.cards.spelling import key, meaning, tidy

TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
OTHER_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")

Found = dict[str, Sheet | None]
"""By table. None stands for one that is there and cannot be read."""
Candidate = tuple[str, Place, Callable[[str], Sheet]]
"""A title, and how to read what bears it as a given table."""


def table_named(title: str) -> str | None:
    return meaning(tidy(title), (*KINDS, "version"), "table")


def _tables_like(title: str) -> list[str]:
    """The tables whose name is part of a title, as in `Copy of walls (1)`, or else the one that it misspells."""
    words = re.findall(r"[^\W\d]+", key(title))
    parts = [*words, *map(" ".join, pairwise(words)), tidy(title)]
    named = [table for part in parts if (table := meaning(part, KINDS, "table"))]
    return named or [table for table in nearest(title, KINDS, 1) if table[:2] == key(title)[:2]]


def _from_text(text: str, place: Place, table: str) -> Sheet:
    return Sheet(place, {1: [text]}) if table == "version" else parse(text, place, KINDS[table])


def _from_file(path: Path, table: str) -> Sheet:
    if path.suffix.lower() not in TEXT_SUFFIXES:
        raise Unreadable("not-text")
    try:
        text = read_text(path, MOST_BYTES)
    except EthyriaError as problem:  # it is told along with the other files' mistakes
        raise Unreadable("unreadable", cause=problem._phrase) from None
    return _from_text(text, Place(path.name), table)


def _from_lines(lines: object, place: Place, table: str) -> Sheet:
    if not isinstance(lines, list | tuple) or not all(isinstance(line, str) for line in lines):
        raise Unreadable("not-lines")
    if sum(map(len, lines)) + len(lines) > MOST_BYTES:
        raise Unreadable("too-big", megabytes=MOST_BYTES // 10**6)
    return _from_text("\n".join(lines), place, table)


def _from_rows(rows: dict[int, list[str]], place: Place, table: str) -> Sheet:
    return Sheet(place, rows)


@contextmanager
def _noting(place: Place, mistakes: Mistakes) -> Iterator[None]:
    try:
        yield
    except Unreadable as problem:
        mistakes.add(place._replace(row=problem.data.get("row", 0)), problem.key, **problem.data)


def _check_version(sheet: Sheet) -> None:
    text = " ".join(dict.fromkeys(cell for row in sheet.rows.values() for cell in row if cell)).strip()
    if not (match := re.fullmatch(r"\D*([1-9][0-9]{0,8})(?:[.,]0+)?\W*", text)):
        raise Unreadable("version", found=quoted(text))
    if int(match[1]) > VERSION:
        raise error("cards-newer", found=int(match[1]), known=VERSION)


def _may_hold(read: Callable[[str], Sheet], table: str) -> bool:
    try:
        _, header = read(table).header(KINDS[table])
    except Unreadable:
        return True
    return len(set(header) - {None}) > 1


def _check_stranger(stranger: Candidate, used: Collection[str], found: Found, mistakes: Mistakes) -> None:
    """A misnamed table must not pass for one that was left out, nor a copy be passed over: it may hold the edits."""
    title, place, read = stranger
    alike = _tables_like(title)
    if not alike or alike[-1] not in used:
        return
    table = alike[-1]
    if table not in found:
        mistakes.add(place, "misnamed", table=table)
    elif _may_hold(read, table):
        mistakes.add(place, "copy", table=table)


def _gather(candidates: Iterable[Candidate], used: Collection[str], mistakes: Mistakes) -> Found:
    found: Found = {}
    places: dict[str, Place] = {}
    strangers: list[Candidate] = []
    for title, place, read in candidates:
        if (table := table_named(title)) is None:
            strangers.append((title, place, read))
        elif table in places:
            mistakes.add(place, "table-twice", other=places[table])
        elif table in used or table == "version":
            places[table], found[table] = place, None
            with _noting(place, mistakes):
                found[table] = sheet = read(table)
                if table == "version":
                    _check_version(sheet)
        else:
            found[table] = None
    for stranger in strangers:
        _check_stranger(stranger, used, found, mistakes)
    found.pop("version", None)
    return found


def in_mapping(source: Mapping[object, object], used: Collection[str], mistakes: Mistakes) -> Found:
    candidates: list[Candidate] = []
    for title, lines in source.items():
        if isinstance(title, str) and table_named(title):
            candidates.append((title, Place(title), partial(_from_lines, lines, Place(title))))
        else:
            mistakes.add(Place(quoted(title)), "no-such-table", advice=advice(title, used))
    return _gather(candidates, used, mistakes)


def files_in(folder: Path) -> list[Path]:
    """Those that may be tables."""
    return files_under(folder, *TEXT_SUFFIXES, *OTHER_SUFFIXES, deep=False)


def _candidates(path: Path, used: Collection[str]) -> list[Candidate]:
    if is_folder(path):
        return [(file.stem, Place(file.name), partial(_from_file, file)) for file in files_in(path)]
    data = read_bytes(path, MOST_BYTES)
    if path.suffix.lower() in TEXT_SUFFIXES:
        return [(path.stem, Place(path.name), partial(_from_file, path))]

    def is_wanted(title: str) -> bool:
        return table_named(title) == "version" or any(table in used for table in _tables_like(title))

    sheets = read_workbook(data, is_wanted)
    places = {title: Place(path.name, title) for title in sheets}
    return [(title, place, partial(_from_rows, sheets[title], place)) for title, place in places.items()]


def holds_tables(path: Path) -> bool:
    """Whether a folder or a workbook is meant as card tables, be they sound or not."""
    try:
        return any(table_named(title) in KINDS for title, _, _ in _candidates(path, ()))
    except (EthyriaError, Unreadable):
        return True


def at_path(path: Path, used: Collection[str], mistakes: Mistakes) -> Found:
    found: Found = {}
    with _noting(Place(path.name), mistakes):
        found = _gather(_candidates(path, used), used, mistakes)
    if not found and not mistakes:
        raise error("cards-none", path=str(path))
    return found
