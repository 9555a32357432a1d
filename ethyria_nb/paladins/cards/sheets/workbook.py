"""Workbooks. openpyxl is slow to load, so it is imported on first use."""

from __future__ import annotations

import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from ethyria_nb.paladins.cards.format import MOST_COLUMNS, MOST_PARTS, MOST_UNPACKED
from ethyria_nb.paladins.cards.sheets.grid import Spilled, Uncomputed, Unreadable, filled

_LAST_ROW = 1 << 20
_LONGEST_CELL = 1000
"""Any number of cells can share one long text, so the size of the file is no bound."""
_WIDEST = 44
_MERGE = re.compile(rb"""[<:]mergeCell\s+ref=["']([A-Z]+[0-9]+:[A-Z]+[0-9]+)""")
_MOST_MERGES = 10_000


class Shaded(NamedTuple):
    """A cell that is to catch the eye."""

    text: str


def _unpacked(data: bytes) -> io.BytesIO:
    """A copy with nothing compressed, made without trusting the sizes that the archive declares."""
    copy, room, sheets = io.BytesIO(), MOST_UNPACKED, 0
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as plain:
        for n, part in enumerate(packed.infolist(), 1):
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Unreadable("not-a-workbook")
            with packed.open(part) as file:
                content = file.read(room + 1)
            room -= len(content)
            sheets += len(re.findall(rb"[<:]sheet\s", content))
            if room < 0 or max(n, sheets) > MOST_PARTS:
                raise Unreadable("unpacks", megabytes=MOST_UNPACKED // 10**6, parts=MOST_PARTS)
            plain.writestr(part.filename, content)
    return copy


def _texts(results: Any, formulas: Any) -> Iterator[Sequence[str]]:
    for sheet in (results, formulas):
        sheet.reset_dimensions()  # some programs declare too few rows
    rows = results.iter_rows(max_col=MOST_COLUMNS), formulas.iter_rows(max_col=MOST_COLUMNS, values_only=True)
    for cells, sources in islice(zip(*rows, strict=True), _LAST_ROW):
        yield list(map(_text, cells, sources)) if sources.count(None) < len(sources) else ()


def _text(cell: Any, source: object) -> str:
    if cell.value is not None:
        return str(cell.value)[:_LONGEST_CELL]
    return "" if source is None or cell.data_type == "str" else Uncomputed(str(source)[:_LONGEST_CELL])


def _rows(results: Any, formulas: Any) -> dict[int, list[str]]:
    """The filled rows of a sheet. Merged cells show their value in every row and column, so each is given it."""
    from openpyxl.utils import range_boundaries

    rows = filled(_texts(results, formulas))
    with results._get_source() as source:  # a sheet that is opened only for reading does not list them
        merges = _MERGE.findall(source.read())
    if len(merges) > _MOST_MERGES:
        raise Unreadable("not-a-workbook")
    for merge in merges:
        left, top, right, bottom = (edge or 1 for edge in range_boundaries(merge.decode()))
        if top not in rows or left > MOST_COLUMNS:
            continue
        value = rows[top][left - 1]
        spilled = value if isinstance(value, Uncomputed) else Spilled(value)
        for number, row in rows.items():
            if top <= number <= bottom:
                row[left - 1 : right] = [value] + [spilled] * len(row[left:right])
    return rows


def read_workbook(data: bytes, wanted: Callable[[str], object]) -> dict[str, dict[int, list[str]]]:
    """Each sheet's rows, by its title. A sheet that is not wanted has none."""
    from openpyxl import load_workbook

    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions that it does not keep
            copy = _unpacked(data).getvalue()
            results, formulas = (
                load_workbook(io.BytesIO(copy), read_only=True, data_only=only, keep_links=False)
                for only in (True, False)
            )
            return {
                sheet.title: _rows(sheet, formulas[sheet.title]) if wanted(sheet.title) else {}
                for sheet in results.worksheets
            }
    except Unreadable:
        raise
    except Exception:  # a damaged file can raise anything from zipfile, zlib, the XML parser or openpyxl
        raise Unreadable("not-a-workbook") from None


def write_workbook(sheets: Mapping[str, Sequence[Sequence[str | Shaded]]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet, widths, prose = book.create_sheet(title), dict[int, int](), len(rows[0]) == 1
        for n, row in enumerate(rows, 1):
            for at, entry in enumerate(row, 1):
                text, cell = entry if isinstance(entry, str) else entry.text, sheet.cell(n, at)
                if text.isdecimal():
                    cell.value = int(text)
                else:  # as text, whatever is typed there later: never a formula or a date
                    cell.value, cell.number_format = text or None, "General" if prose else "@"
                    cell.data_type = "s" if text else "n"
                if isinstance(entry, Shaded):
                    cell.fill = PatternFill("solid", fgColor="FFF2CC")
                cell.font, cell.alignment = Font(bold=n == 1), Alignment(horizontal="left", wrap_text=prose)
                widths[at] = max(widths.get(at, 0), len(text) + 3)
        for at, width in widths.items():
            sheet.column_dimensions[get_column_letter(at)].width = 120 if prose else min(width, _WIDEST)
        sheet.freeze_panes = None if prose else "B2"
    book.save(file := io.BytesIO())
    return file.getvalue()
