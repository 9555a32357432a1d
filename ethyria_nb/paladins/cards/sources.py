"""Finding the tables in a folder, a workbook or a record."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from ethyria_nb.core.base.errors import EthyriaError, advice, error, nearest, quoted
from ethyria_nb.core.storage.files import files_under, is_folder, read_bytes, read_text
from ethyria_nb.paladins.cards.box import Box
from ethyria_nb.paladins.cards.format import SPREADSHEET_SUFFIXES, TEXT_SUFFIXES, VERSION, VERSION_TITLE
from ethyria_nb.paladins.cards.sheets.csv_text import read_csv
from ethyria_nb.paladins.cards.sheets.grid import Rows, Sheet
from ethyria_nb.paladins.cards.sheets.mistakes import Location, Mistakes, Unreadable
from ethyria_nb.paladins.cards.sheets.text import folded, tidy
from ethyria_nb.paladins.cards.sheets.workbook import read_workbook
from ethyria_nb.paladins.cards.spelling import column_namer, meaning

_MOST_BYTES = 2_000_000
"""Of one file."""
_VERSION_LINE = re.compile(r"\D*([1-9][0-9]{0,8})(?:[.,]0+)?\W*")

Found = dict[str, Sheet | None]
"""The sheets, by table. None stands for one that is there, but is not used or cannot be read."""


class Candidate(NamedTuple):
    """A file, a workbook's sheet or a part of a record, which may be one of the tables."""

    title: str
    location: Location
    load: Callable[[], str | Rows]
    """Gives CSV text, or a workbook's rows."""

    def read_as(self, table: str, box: Box) -> Sheet:
        content = self.load()
        if not isinstance(content, str):
            return Sheet(self.location, content)
        if table == VERSION_TITLE:
            return Sheet(self.location, {1: [content]})
        return read_csv(content, self.location, column_namer(box.kinds[table]))


def find_in_record(source: Mapping[object, object], box: Box, mistakes: Mistakes) -> Found:
    """A record holds each table as a list of lines, under its name."""
    candidates = []
    for title, lines in source.items():
        if isinstance(title, str) and table_named(title, box):
            candidates.append(Candidate(title, Location(title), partial(_join_lines, lines)))
        else:
            mistakes.add(Location(quoted(title)), "no-such-table", advice=advice(title, box.kinds))
    return _read_candidates(candidates, box, mistakes)


def find_at_path(path: Path, box: Box, mistakes: Mistakes) -> Found:
    """`path` is a folder, a workbook, or the file of one table."""

    def is_wanted(title: str) -> bool:
        return table_named(title, box) == VERSION_TITLE or any(table in box.kinds for table in _tables_like(title, box))

    found: Found = {}
    with mistakes.noting_unreadable(Location(path.name)):
        found = _read_candidates(candidates_at(path, is_wanted), box, mistakes)
    if not found and not mistakes:
        raise error("cards-none", path=str(path))
    return found


# Titles


def table_named(title: str, box: Box) -> str | None:
    """The table that a file or a sheet of this title holds. The version counts as one."""
    return meaning(tidy(title), (*box.tables, VERSION_TITLE), "table")


def _tables_like(title: str, box: Box) -> list[str]:
    """The tables whose name is part of a title, as in `Copy of walls (1)`, or else the one that it misspells."""
    words = re.findall(r"[^\W\d]+", folded(title))
    pairs_of_words = [" ".join(pair) for pair in pairwise(words)]
    meanings = [meaning(part, box.tables, "table") for part in (*words, *pairs_of_words, tidy(title))]
    named = [table for table in meanings if table]
    if named:
        return named
    return [table for table in nearest(title, box.tables, 1) if table[:2] == folded(title)[:2]]


# Loading


def spreadsheets_in(folder: Path) -> list[Path]:
    return files_under(folder, *SPREADSHEET_SUFFIXES, deep=False)


def candidates_at(path: Path, is_wanted: Callable[[str], bool]) -> list[Candidate]:
    """Of a workbook, only the sheets whose title is wanted are loaded."""
    if is_folder(path):
        return [_file_candidate(file) for file in spreadsheets_in(path)]
    data = read_bytes(path, _MOST_BYTES)  # a file that was asked for by name fails at once if it cannot be read
    if path.suffix.lower() in TEXT_SUFFIXES:
        return [_file_candidate(path)]
    sheets = read_workbook(data, is_wanted)
    return [Candidate(title, Location(path.name, title), rows.copy) for title, rows in sheets.items()]


def _file_candidate(path: Path) -> Candidate:
    return Candidate(path.stem, Location(path.name), partial(_load_text, path))


def _load_text(path: Path) -> str:
    if path.suffix.lower() not in TEXT_SUFFIXES:
        raise Unreadable("not-text")
    try:
        return read_text(path, _MOST_BYTES)
    except EthyriaError as problem:  # it is told along with the other files' mistakes
        raise Unreadable("unreadable", cause=problem._phrase) from None


def _join_lines(lines: object) -> str:
    if not isinstance(lines, list | tuple) or not all(isinstance(line, str) for line in lines):
        raise Unreadable("not-lines")
    if sum(len(line) + 1 for line in lines) > _MOST_BYTES:
        raise Unreadable("too-big", megabytes=_MOST_BYTES // 10**6)
    return "\n".join(lines)


# Sorting the candidates into tables


def _read_candidates(candidates: Iterable[Candidate], box: Box, mistakes: Mistakes) -> Found:
    found: Found = {}
    locations: dict[str, Location] = {}
    strangers = []
    for candidate in candidates:
        table = table_named(candidate.title, box)
        if table is None:
            strangers.append(candidate)
        elif table in locations:
            mistakes.add(candidate.location, "table-twice", other=locations[table])
        elif table == VERSION_TITLE:
            locations[table] = candidate.location
            with mistakes.noting_unreadable(candidate.location):
                _check_version(candidate.read_as(table, box))
        elif table in box.kinds:
            locations[table] = candidate.location
            found[table] = None
            with mistakes.noting_unreadable(candidate.location):
                found[table] = candidate.read_as(table, box)
        else:
            found[table] = None
    for stranger in strangers:
        _check_stranger(stranger, found, box, mistakes)
    return found


def _check_version(sheet: Sheet) -> None:
    cells = [cell for row in sheet.rows.values() for cell in row if cell]
    text = " ".join(dict.fromkeys(cells)).strip()  # merged cells repeat their value
    match = _VERSION_LINE.fullmatch(text)
    if not match:
        raise Unreadable("version", found=quoted(text))
    version = int(match[1])
    if version > VERSION:
        raise error("cards-newer", found=version, known=VERSION)


def _check_stranger(stranger: Candidate, found: Found, box: Box, mistakes: Mistakes) -> None:
    """A misnamed table must not pass for one that was left out, nor a copy be passed over: it may hold the edits."""
    alike = _tables_like(stranger.title, box)
    if not alike or alike[-1] not in box.kinds:
        return
    table = alike[-1]
    if table not in found:
        mistakes.add(stranger.location, "misnamed", table=table)
    elif _may_hold(stranger, table, box):
        mistakes.add(stranger.location, "copy", table=table)


def _may_hold(candidate: Candidate, table: str, box: Box) -> bool:
    try:
        sheet = candidate.read_as(table, box)
    except Unreadable:
        return True
    return sheet.header(column_namer(box.kinds[table])).columns_named() > 1
