"""A table as a grid of text, and reading one from CSV as spreadsheets save it."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ethyria_nb.paladins.cards.format import MOST_COLUMNS, MOST_ROWS
from ethyria_nb.paladins.cards.schema import Row, columns
from ethyria_nb.paladins.cards.sheets.mistakes import Place
from ethyria_nb.paladins.cards.spelling import meaning, tidy

MARKS = ("confirmed", "stand_in", "rulebook")
_END = "\uffff"
_TITLE_ROWS = 30


class Unreadable(Exception):
    """A whole file or sheet is no use. `key` names the mistake."""

    def __init__(self, key: str, /, **data: Any) -> None:
        self.key, self.data = key, data


class Uncomputed(str):
    """A formula that a workbook holds no result of."""


class Spilled(str):
    """The value of merged cells, in any of their columns but the first."""


@dataclass(frozen=True)
class Sheet:
    place: Place
    rows: dict[int, list[str]]
    """Those that are not empty, by their number."""
    lossy: bool = False
    """Whether it may have been saved in an encoding that lacks some letters."""

    def header(self, kind: type[Row]) -> tuple[int, list[str | None]]:
        """The number of the row that names most columns, and the column that each of its cells names."""
        names = column_names(kind)
        top = list(self.rows.items())[:_TITLE_ROWS]
        found = [
            (n, [None if isinstance(cell, Spilled) else meaning(cell, names, "column") for cell in cells])
            for n, cells in top
        ]
        return max(found, key=lambda row: len(set(row[1]) - {None}), default=(0, []))


def column_names(kind: type[Row]) -> tuple[str, ...]:
    """All that a table's header may name."""
    return ("id", "set", *columns(kind), *MARKS, "exported")


def filled(rows: Iterable[Sequence[str]]) -> dict[int, list[str]]:
    found = {}
    for n, cells in enumerate(rows, 1):
        if "".join(cells).strip():
            found[n] = [cell if isinstance(cell, Uncomputed) else tidy(cell) for cell in cells[:MOST_COLUMNS]]
            if len(found) > MOST_ROWS:
                raise Unreadable("too-long", most=MOST_ROWS)
    return found


def _fits_a_code_page(text: str) -> bool:
    """Our tables have both accented and Russian letters, so one that fits Windows' code pages may have lost some."""
    return any(len(text.encode(page, errors="ignore")) == len(text) for page in ("cp1251", "cp1252"))


def _split(text: str, delimiter: str) -> list[list[str]]:
    try:
        lines = io.StringIO(f"{text}\n{_END}", newline="")
        return list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    except csv.Error:  # a cell of enormous length
        raise Unreadable("not-text") from None


def parse(text: str, place: Place, kind: type[Row]) -> Sheet:
    """The delimiter is the one under which the header makes most sense."""
    text = text.rstrip("\x1a\0")
    top = re.split(r"[\r\n]+", text, maxsplit=MOST_ROWS)[: MOST_ROWS - 1]

    def sense(delimiter: str) -> int:
        lines = (line.replace('"', "").split(delimiter, MOST_COLUMNS) for line in top)
        return len(set(Sheet(place, filled(lines)).header(kind)[1]) - {None})

    delimiter = max(",;\t|", key=sense)
    *rows, last = _split(text, delimiter)
    if last != [_END]:
        raise Unreadable("open-quote", row=len(rows) + 1)
    if all(len(row) < 2 for row in rows):  # a spreadsheet that expected another delimiter quotes each line whole
        rows = [_split(row[0], delimiter)[0] if row else row for row in rows]
    return Sheet(place, filled(rows), lossy=_fits_a_code_page(text))
