"""Finding the tables in a folder, a workbook or a record."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from ...core.errors import advice, error, nearest, quoted
from .format import KINDS, MOST_BYTES, VERSION
from .mistakes import Mistakes, Place
from .sheets import Sheet, Unreadable, decode, parse
from .spelling import key, meaning, tidy
from .workbook import read_workbook

TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
OTHER_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")

Found = dict[str, Sheet | None]
"""By table. None stands for one that is there and cannot be read."""
Candidate = tuple[str, Place, Callable[[str], Sheet]]
"""A title, and how to read what bears it as a given table."""


def table_named(title: str) -> str | None:
    return meaning(tidy(title), (*KINDS, "version"), "table")


def read_bytes(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():  # a pipe would never end
            raise Unreadable("not-text")
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as problem:
        raise Unreadable("unreadable", cause=problem.strerror) from None
    if len(data) > MOST_BYTES:
        raise Unreadable("too-big", megabytes=MOST_BYTES // 10**6)
    return data


def _from_text(text: str, place: Place, table: str, lossy: bool = False) -> Sheet:
    return Sheet(place, {1: [text]}) if table == "version" else parse(text, place, KINDS[table], lossy=lossy)


def _from_file(path: Path, table: str) -> Sheet:
    if path.suffix.lower() not in TEXT_SUFFIXES:
        raise Unreadable("not-text")
    text, lossy = decode(read_bytes(path))
    return _from_text(text, Place(path.name), table, lossy)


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
    text = " ".join(cell for row in sheet.rows.values() for cell in row if cell).strip()
    if not (match := re.fullmatch(r"\D*([1-9][0-9]{0,8})(?:[.,]0+)?\W*", text)):
        raise Unreadable("version", found=quoted(text))
    if int(match[1]) > VERSION:
        raise error("cards-newer", found=int(match[1]), known=VERSION)


def _gather(candidates: Iterable[Candidate], used: Collection[str], mistakes: Mistakes) -> Found:
    found: Found = {}
    places: dict[str, Place] = {}
    strangers = []
    for title, place, read in candidates:
        if (table := table_named(title)) is None:
            strangers.append((title, place))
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
    # A misnamed table must not pass for one that was left out.
    for title, place in strangers:
        alike = [name for name in KINDS if name in re.split(r"\W+", key(title))]
        alike = alike or [name for name in nearest(title, KINDS, 1) if name[:2] == key(title)[:2]]
        if alike and alike[-1] in used and alike[-1] not in found:
            mistakes.add(place, "misnamed", table=alike[-1])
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
    """Those that may be tables. Spreadsheets and file managers leave hidden files of their own."""
    files = (path for path in sorted(folder.iterdir()) if not path.name.startswith((".", "~$")))
    return [path for path in files if path.suffix.lower() in TEXT_SUFFIXES + OTHER_SUFFIXES]


def _candidates(path: Path, used: Collection[str]) -> list[Candidate]:
    try:
        path.stat()
        files = files_in(path) if path.is_dir() else [path] if path.suffix.lower() in TEXT_SUFFIXES else None
    except OSError as problem:
        raise error("unreadable", path=str(path), cause=problem.strerror) from None
    if files is not None:
        return [(file.stem, Place(file.name), partial(_from_file, file)) for file in files]
    sheets = read_workbook(read_bytes(path), lambda title: table_named(title) in (*used, "version"))
    places = {title: Place(path.name, title) for title in sheets}
    return [(title, place, partial(_from_rows, sheets[title], place)) for title, place in places.items()]


def at_path(path: Path, used: Collection[str], mistakes: Mistakes) -> Found:
    found: Found = {}
    with _noting(Place(path.name), mistakes):
        found = _gather(_candidates(path, used), used, mistakes)
    if not found and not mistakes:
        raise error("cards-none", path=str(path))
    return found
