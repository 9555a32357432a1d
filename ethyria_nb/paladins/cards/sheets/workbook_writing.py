"""Writing an .xlsx workbook. openpyxl is slow to load, so it is imported on first use."""

from __future__ import annotations

import io
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from openpyxl.cell import Cell
    from openpyxl.worksheet.worksheet import Worksheet

_SHADE = "FFF2CC"
_PADDING = 3
_WIDEST_COLUMN = 44
_WIDTH_OF_PROSE = 120


class Shaded(str):
    """The text of a cell that is to catch the eye."""


def write_workbook(sheets: Mapping[str, Sequence[Sequence[str]]]) -> bytes:
    """`sheets` holds each sheet's rows, by its title. A sheet with one column is laid out as prose."""
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        _fill_sheet(book.create_sheet(title), rows)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _fill_sheet(sheet: Worksheet, rows: Sequence[Sequence[str]]) -> None:
    from openpyxl.utils import get_column_letter

    is_prose = len(rows[0]) == 1
    for row_number, row in enumerate(rows, 1):
        for column_number, text in enumerate(row, 1):
            cell = cast("Cell", sheet.cell(row_number, column_number))  # a new sheet has no merged cells
            _fill_cell(cell, text, is_prose=is_prose, is_heading=row_number == 1)

    if is_prose:
        sheet.column_dimensions["A"].width = _WIDTH_OF_PROSE
        return
    for column_number, texts in enumerate(zip(*rows, strict=True), 1):
        width = max(map(len, texts)) + _PADDING
        sheet.column_dimensions[get_column_letter(column_number)].width = min(width, _WIDEST_COLUMN)
    sheet.freeze_panes = "B2"


def _fill_cell(cell: Cell, text: str, *, is_prose: bool, is_heading: bool) -> None:
    from openpyxl.styles import Alignment, Font, PatternFill

    if text.isdecimal():
        cell.value = int(text)
    else:
        # The format "@" keeps whatever is typed there later as text, and never as a formula or a date.
        cell.value = str(text) or None
        cell.number_format = "General" if is_prose else "@"
        cell.data_type = "s" if text else "n"
    if isinstance(text, Shaded):
        cell.fill = PatternFill("solid", fgColor=_SHADE)
    cell.font = Font(bold=is_heading)
    cell.alignment = Alignment(horizontal="left", wrap_text=is_prose)
