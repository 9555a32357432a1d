"""Writing one card into an owner's tables, with their other rows and their own columns left as they are."""

from __future__ import annotations

import io
import os
from collections.abc import Container, Mapping
from pathlib import Path
from typing import NamedTuple

from ethyria_nb.core.base.errors import error
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.storage.files import is_folder, read_bytes, read_text, write_file
from ethyria_nb.paladins.cards.box import Box, describe_box
from ethyria_nb.paladins.cards.cleaning import clean_id
from ethyria_nb.paladins.cards.export import export_box, table_as_rows
from ethyria_nb.paladins.cards.format import TEXT_SUFFIXES
from ethyria_nb.paladins.cards.reading import read_tables
from ethyria_nb.paladins.cards.schema import Row, columns
from ethyria_nb.paladins.cards.sheets.csv_text import likeliest_delimiter, read_csv, write_csv
from ethyria_nb.paladins.cards.sheets.grid import Rows, Sheet, Uncomputed
from ethyria_nb.paladins.cards.sheets.mistakes import Location
from ethyria_nb.paladins.cards.sheets.workbook import read_workbook
from ethyria_nb.paladins.cards.sources import spreadsheets_in, table_named
from ethyria_nb.paladins.cards.spelling import Spelt, column_namer
from ethyria_nb.paladins.cards.tables import Cells, Tables, listed

_USUAL_NAME = "my-cards"


def usual_tables_in(folder: Path) -> Path:
    """Where a folder keeps its owner's tables: in a workbook if it has one, and else as CSV files."""
    workbook = folder / f"{_USUAL_NAME}.xlsx"
    return workbook if os.path.lexists(workbook) else folder / _USUAL_NAME


def owners_cards(folder: Path, option_names: Container[str]) -> dict[str, Path]:
    """The option `cards`, if the game has it and the folder has its owner's tables."""
    tables = usual_tables_in(folder)
    return {"cards": tables} if "cards" in option_names and tables.exists() else {}


class _Edit(NamedTuple):
    """Rows and columns count from 1."""

    row: int
    column: int
    text: str


def save_card(path: Path, ours: Tables, kind: type[Row], card: Cells, say: Voice) -> None:
    """Tables that are not there yet are exported first. Nothing is written that would not be read back as it is."""
    box = describe_box(ours)
    if not os.path.lexists(path):
        export_box(box, path, say)
    read_tables(path, ours)  # mistakes that are there already are the owner's to mend
    if is_folder(path):
        files = [file for file in spreadsheets_in(path) if table_named(file.stem, box) == kind.table]
        _save_text(files[0] if files else path / f"{kind.table}.csv", box, ours, kind, card, say)
    elif path.suffix.lower() not in TEXT_SUFFIXES:
        _save_workbook(path, box, ours, kind, card, say)
    elif table_named(path.stem, box) == kind.table:
        _save_text(path, box, ours, kind, card, say)
    else:
        raise error("card-other-table", file=path.name)


def _edits(sheet: Sheet, kind: type[Row], card: Cells, say: Voice) -> list[_Edit]:
    header = sheet.header(column_namer(kind))
    places = {name: place for place, name in enumerate(header.columns, 1) if name}
    ids = {number: row[places["id"] - 1] for number, row in sheet.rows.items() if len(row) >= places["id"]}
    numbers = [number for number, text in ids.items() if clean_id(text, [card["id"]]) == card["id"]]
    if not numbers:
        raise error("card-not-there", file=sheet.location.file)

    edits = []
    if "confirmed" not in places:
        places["confirmed"] = max(map(len, sheet.rows.values())) + 1
        edits.append(_Edit(header.row, places["confirmed"], "confirmed"))
    names = listed(kind, card["confirmed"])
    for name in names:
        text = card[name] if columns(kind)[name].shape == "name" else say.value(Spelt(card[name]))
        edits.append(_Edit(numbers[-1], places[name], text))
    edits.append(_Edit(numbers[-1], places["confirmed"], " ".join(names)))
    return edits


def _as_grid(rows: Rows) -> list[list[str]]:
    return [list(rows.get(number, ())) for number in range(1, max(rows) + 1)]


def _check(rows: Rows, ours: Tables, kind: type[Row], card: Cells, path: Path) -> None:
    lines = write_csv(_as_grid(rows), ",").split("\r\n")
    saved = next(cells for cells in read_tables({kind.table: lines}, ours).cells[kind] if cells["id"] == card["id"])
    if any(saved[name] != card[name] for name in listed(kind, card["confirmed"])):
        raise error("card-not-there", file=path.name)


def _save_text(path: Path, box: Box, ours: Tables, kind: type[Row], card: Cells, say: Voice) -> None:
    text = (
        read_text(path) if os.path.lexists(path) else write_csv(table_as_rows(box, kind, say), say("sheet.delimiter"))
    )
    location = Location(path.name)
    sheet = read_csv(text, location, column_namer(kind))
    grid = _as_grid(sheet.rows)
    for row, column, value in _edits(sheet, kind, card, say):
        grid[row - 1] += [""] * (column - len(grid[row - 1]))
        grid[row - 1][column - 1] = value
    _restore_names(grid, sheet, ours, kind, path)
    _check(dict(enumerate(grid, 1)), ours, kind, card, path)
    delimiter = likeliest_delimiter(text, location, column_namer(kind))
    write_file(path, write_csv(grid, delimiter).encode("utf-8-sig"), replaces=lambda _: True)


def _restore_names(grid: list[list[str]], sheet: Sheet, ours: Tables, kind: type[Row], path: Path) -> None:
    """Names that an old encoding turned into `?` are read as ours, but would not be once the file is UTF-8."""
    header = sheet.header(column_namer(kind))
    if not sheet.lossy or not os.path.lexists(path):
        return
    known = {cells["id"]: cells for cells in read_tables(path, ours).cells[kind]}
    for row in grid[header.row :]:
        typed = dict(zip(header.columns, row, strict=False))
        cells: Mapping[str, str] = known.get(clean_id(typed.get("id", ""), known), {})
        for place, name in enumerate(header.columns[: len(row)]):
            if name in cells and name in ("en", "ru") and "?" in row[place]:
                row[place] = cells[name]


def _save_workbook(path: Path, box: Box, ours: Tables, kind: type[Row], card: Cells, say: Voice) -> None:
    """The workbook is first copied, once, since openpyxl drops what it does not know, such as charts."""
    from openpyxl import load_workbook

    old = read_bytes(path)
    book = load_workbook(io.BytesIO(old))
    sheets = read_workbook(old)
    title = next((title for title in sheets if table_named(title, box) == kind.table), None)
    if title is None:
        title = kind.table
        sheets[title] = dict(enumerate(table_as_rows(box, kind, say), 1))
        new_sheet = book.create_sheet(title)
        for values in sheets[title].values():
            new_sheet.append([str(value) for value in values])
    for row, column, value in _edits(Sheet(Location(path.name), sheets[title]), kind, card, say):
        cell = book[title].cell(row, column)
        if cell.coordinate in book[title].merged_cells:
            raise error("card-workbook", file=path.name)
        cell.value = int(value) if value.isdecimal() else value or None
    file = io.BytesIO()
    book.save(file)

    # Saving drops the results of formulas, which the tables could then no longer be read by.
    saved = read_workbook(file.getvalue(), lambda title: table_named(title, box) is not None)
    if any(isinstance(cell, Uncomputed) for rows in saved.values() for cells in rows.values() for cell in cells):
        raise error("card-workbook", file=path.name)
    _check(saved[title], ours, kind, card, path)
    copy = path.with_name(f"{path.name}.bak")
    if not os.path.lexists(copy):
        write_file(copy, old)
    write_file(path, file.getvalue(), replaces=lambda _: True)
