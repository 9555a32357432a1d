"""A sheet as a grid of text, and finding its header."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from ethyria_nb.paladins.cards.sheets.mistakes import Location, Unreadable
from ethyria_nb.paladins.cards.sheets.text import tidy

MOST_ROWS = 500
"""Of one sheet, not counting the empty ones."""
MOST_COLUMNS = 100

_ROWS_THAT_MAY_BE_THE_HEADER = 30

Rows = dict[int, list[str]]
"""The rows that are not empty, by their number."""
ColumnNamer = Callable[[str], str | None]
"""Gives the column that a cell of a header names, or None."""


class Uncomputed(str):
    """A formula that a workbook holds no result of."""


class Spilled(str):
    """The value of merged cells, in any of their columns but the first."""


class Header(NamedTuple):
    row: int
    columns: list[str | None]
    """The column that each of the row's cells names."""

    def columns_named(self) -> int:
        """How many different columns it names."""
        return len(set(self.columns) - {None})


@dataclass(frozen=True)
class Sheet:
    location: Location
    rows: Rows
    lossy: bool = False
    """Whether it may have been saved in an encoding that lacks some letters."""

    def header(self, column_named: ColumnNamer) -> Header:
        """The row that names most columns. People put titles and notes above it."""

        def column_of(cell: str) -> str | None:
            return None if isinstance(cell, Spilled) else column_named(cell)

        top_rows = islice(self.rows.items(), _ROWS_THAT_MAY_BE_THE_HEADER)
        candidates = [Header(number, [column_of(cell) for cell in cells]) for number, cells in top_rows]
        return max(candidates, key=Header.columns_named, default=Header(0, []))


def filled_rows(rows: Iterable[Sequence[str]]) -> Rows:
    """Number the rows, drop the empty ones, and tidy each cell."""
    filled: Rows = {}
    for number, cells in enumerate(rows, 1):
        if not "".join(cells).strip():
            continue
        filled[number] = [cell if isinstance(cell, Uncomputed) else tidy(cell) for cell in cells[:MOST_COLUMNS]]
        if len(filled) > MOST_ROWS:
            raise Unreadable("too-long", most=MOST_ROWS)
    return filled
