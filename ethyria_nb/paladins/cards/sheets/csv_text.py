"""CSV text, in the many ways in which spreadsheets save it."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable

from ethyria_nb.paladins.cards.sheets.grid import MOST_COLUMNS, MOST_ROWS, ColumnNamer, Sheet, filled_rows
from ethyria_nb.paladins.cards.sheets.mistakes import Location, Unreadable
from ethyria_nb.paladins.cards.sheets.text import fits_a_code_page

_DELIMITERS = ",;\t|"
_END = "\uffff"
"""A last line that we add. A quotation mark that never closes swallows it, and so gives itself away."""


def read_csv(text: str, location: Location, column_named: ColumnNamer) -> Sheet:
    text = text.rstrip("\x1a\0")  # old programs end a file with these
    delimiter = likeliest_delimiter(text, location, column_named)
    *rows, last = _split(text, delimiter)
    if last != [_END]:
        raise Unreadable("open-quote", row=len(rows) + 1)
    if all(len(row) < 2 for row in rows):  # a spreadsheet that expected another delimiter quotes each line whole
        rows = [_split(row[0], delimiter)[0] if row else row for row in rows]
    return Sheet(location, filled_rows(rows), lossy=fits_a_code_page(text))


def likeliest_delimiter(text: str, location: Location, column_named: ColumnNamer) -> str:
    """The one under which the header names most columns."""
    lines = re.split(r"[\r\n]+", text, maxsplit=MOST_ROWS)[: MOST_ROWS - 1]

    def columns_named(delimiter: str) -> int:
        rows = (line.replace('"', "").split(delimiter, MOST_COLUMNS) for line in lines)
        header = Sheet(location, filled_rows(rows)).header(column_named)
        return header.columns_named()

    return max(_DELIMITERS, key=columns_named)


def _split(text: str, delimiter: str) -> list[list[str]]:
    lines = io.StringIO(f"{text}\n{_END}", newline="")
    try:
        return list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    except csv.Error:  # a cell of enormous length
        raise Unreadable("not-text") from None


def write_csv(rows: Iterable[Iterable[str]], delimiter: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()
