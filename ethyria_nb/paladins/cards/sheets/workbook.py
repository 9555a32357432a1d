"""Reading an .xlsx workbook. openpyxl is slow to load, so it is imported on first use."""

from __future__ import annotations

import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any

from ethyria_nb.paladins.cards.sheets.grid import MOST_COLUMNS, Rows, Spilled, Uncomputed, filled_rows
from ethyria_nb.paladins.cards.sheets.mistakes import Unreadable

_MOST_UNPACKED_BYTES = 10_000_000
_MOST_PARTS = 200
"""Of the files inside a workbook, and also of its sheets."""
_MOST_MERGES = 10_000
_LAST_ROW = 1_048_576
_LONGEST_CELL = 1000
"""Any number of cells can share one long text, so the size of the file is no bound."""

_SHEET_TAG = re.compile(rb"[<:]sheet\s")
_MERGE_TAG = re.compile(rb"""[<:]mergeCell\s+ref=["']([A-Z]+[0-9]+:[A-Z]+[0-9]+)""")

ReadOnlySheet = Any
"""openpyxl's types do not describe a sheet that is opened only for reading."""


def read_workbook(data: bytes, is_wanted: Callable[[str], bool] = lambda title: True) -> dict[str, Rows]:
    """Each sheet's rows, by its title. A sheet that is not wanted has none."""
    from openpyxl import load_workbook

    sheets: dict[str, Rows] = {}
    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns of styles and extensions that it drops
            unpacked = _unpacked(data)
            # openpyxl gives either the formulas or their saved results, and we need both.
            results = load_workbook(io.BytesIO(unpacked), read_only=True, data_only=True, keep_links=False)
            formulas = load_workbook(io.BytesIO(unpacked), read_only=True, data_only=False, keep_links=False)
            for sheet in results.worksheets:
                sheets[sheet.title] = _read_sheet(sheet, formulas[sheet.title]) if is_wanted(sheet.title) else {}
    except Unreadable:
        raise
    except Exception:  # a damaged file can raise anything from zipfile, zlib, the XML parser or openpyxl
        raise Unreadable("not-a-workbook") from None
    return sheets


def _unpacked(data: bytes) -> bytes:
    """A copy with nothing compressed, made without trusting the sizes that the archive declares."""
    copy = io.BytesIO()
    bytes_left = _MOST_UNPACKED_BYTES
    sheet_count = 0
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as plain:
        for part_count, part in enumerate(packed.infolist(), 1):
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Unreadable("not-a-workbook")
            with packed.open(part) as file:
                content = file.read(bytes_left + 1)
            bytes_left -= len(content)
            sheet_count += len(_SHEET_TAG.findall(content))
            if bytes_left < 0 or max(part_count, sheet_count) > _MOST_PARTS:
                raise Unreadable("unpacks", megabytes=_MOST_UNPACKED_BYTES // 10**6, parts=_MOST_PARTS)
            plain.writestr(part.filename, content)
    return copy.getvalue()


def _read_sheet(results: ReadOnlySheet, formulas: ReadOnlySheet) -> Rows:
    rows = filled_rows(_row_texts(results, formulas))
    for merge in _merged_ranges(results):
        _fill_merged(rows, merge)
    return rows


def _row_texts(results: ReadOnlySheet, formulas: ReadOnlySheet) -> Iterator[Sequence[str]]:
    # Some programs declare too few rows.
    results.reset_dimensions()
    formulas.reset_dimensions()
    result_rows = results.iter_rows(max_col=MOST_COLUMNS)
    typed_rows = formulas.iter_rows(max_col=MOST_COLUMNS, values_only=True)
    for cells, typed in islice(zip(result_rows, typed_rows, strict=True), _LAST_ROW):
        if typed.count(None) == len(typed):  # there may be a million empty rows, so pass them quickly
            yield ()
        else:
            yield list(map(_cell_text, cells, typed))


def _cell_text(cell: Any, typed: object) -> str:
    """`cell` holds the saved result, and `typed` is the value or the formula behind it."""
    if cell.value is not None:
        return str(cell.value)[:_LONGEST_CELL]
    if typed is None or cell.data_type == "str":  # the cell is empty, or its formula gave an empty text
        return ""
    return Uncomputed(str(typed)[:_LONGEST_CELL])


def _merged_ranges(sheet: ReadOnlySheet) -> list[str]:
    """Such as `A1:C2`. A sheet that is opened only for reading does not list them, so they are taken from its XML."""
    with sheet._get_source() as source:
        merges = _MERGE_TAG.findall(source.read())
    if len(merges) > _MOST_MERGES:
        raise Unreadable("not-a-workbook")
    return [merge.decode() for merge in merges]


def _fill_merged(rows: Rows, merge: str) -> None:
    """Merged cells show their value in every row and column, so each is given it."""
    from openpyxl.utils import range_boundaries

    left, top, right, bottom = (edge or 1 for edge in range_boundaries(merge))
    if top not in rows or left > MOST_COLUMNS:
        return
    value = rows[top][left - 1]
    spilled = value if isinstance(value, Uncomputed) else Spilled(value)
    for number, row in rows.items():
        if top <= number <= bottom:
            other_columns = len(row[left:right])
            row[left - 1 : right] = [value] + [spilled] * other_columns
