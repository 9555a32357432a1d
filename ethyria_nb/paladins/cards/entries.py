"""From a sheet to clean rows: its header, and then each cell."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from ethyria_nb.core.base.errors import nearest, quoted
from ethyria_nb.paladins.cards.box import Box
from ethyria_nb.paladins.cards.cells import word
from ethyria_nb.paladins.cards.cleaning import clean_cell, clean_id
from ethyria_nb.paladins.cards.format import MARK_COLUMNS, header_names
from ethyria_nb.paladins.cards.provenance import Marks, marks_after_editing
from ethyria_nb.paladins.cards.schema import columns
from ethyria_nb.paladins.cards.sheets.grid import Sheet, Spilled, Uncomputed
from ethyria_nb.paladins.cards.sheets.mistakes import Location, Mistakes
from ethyria_nb.paladins.cards.sheets.text import folded, is_damaged, plain_number
from ethyria_nb.paladins.cards.spelling import column_namer, expected, meaning, near_misses
from ethyria_nb.paladins.cards.tables import Cells

_COPY_MARK = re.compile(r"[\W\d_]+$")
"""What a spreadsheet or pandas adds to the name of a second column, as in `reward2` and `reward.1`."""


class Entry(NamedTuple):
    """One row of an owner's table."""

    location: Location
    cells: Cells
    """It always has `id` and `set`, and lacks any value that was a mistake."""


class TableReader:
    def __init__(self, box: Box, table: str, sheet: Sheet, mistakes: Mistakes, *, in_record: bool) -> None:
        self.box = box
        self.sheet = sheet
        self.mistakes = mistakes
        self.kind = box.kinds[table]
        self.usual_set = box.usual_set(table)
        self.columns = columns(self.kind)
        self.header = sheet.header(column_namer(self.kind))

        # A record's rows owe nothing to this release's values, so that it always replays the same.
        self.is_recorded = in_record and "rulebook" in self.header.columns
        self.our_rows: dict[str, Cells] = {}
        if not self.is_recorded:
            self.our_rows = {cells["id"]: cells for cells in box.ours.cells[self.kind]}

    def entries(self, sets: Collection[str]) -> list[Entry] | None:
        """The rows of these sets, or None if the sheet's header is of no use."""
        if self.header.columns_named() < 2:
            self.mistakes.add(self.sheet.location, "no-header", columns=", ".join(["id", "set", *self.columns]))
            return None
        self._check_header()
        if "id" not in self.header.columns:
            return None

        entries = []
        for number, row in self.sheet.rows.items():
            if number <= self.header.row:
                continue
            if entry := self._read_row(self.sheet.location.at_row(number), row, sets):
                entries.append(entry)
        if self.is_recorded:
            return entries
        return self._in_our_order(entries)

    def _in_our_order(self, entries: list[Entry]) -> list[Entry]:
        """Sorting a sheet must not change what a seed deals. An owner's own cards come last, by their ids."""
        ranks = {row_id: rank for rank, row_id in enumerate(self.our_rows)}
        return sorted(entries, key=lambda entry: (ranks.get(entry.cells["id"], len(ranks)), entry.cells["id"]))

    # The header

    def _check_header(self) -> None:
        """A column of the owner's own is passed over, unless its name is nearly one of ours."""
        headings = zip(self.sheet.rows[self.header.row], self.header.columns, strict=True)
        strays = [text for text, name in headings if text and not name and not isinstance(text, Spilled)]
        for name in header_names(self.kind):
            location = self.sheet.location.at_row(self.header.row).at_column(name)
            if name not in self.header.columns:
                self._check_absent_column(location, strays)
            elif self.header.columns.count(name) > 1:
                self.mistakes.add(location, "column-twice")
            else:
                self._check_for_copies(location, strays)

    def _check_absent_column(self, location: Location, strays: list[str]) -> None:
        name = location.column
        is_needed = name == "id" or name in self.columns
        typos = near_misses(name, strays)
        if is_needed and not typos:
            typos = nearest(name, strays)
        if typos:
            self.mistakes.add(location, "column-misspelt", value=quoted(typos[0]), name=quoted(name))
        elif is_needed:
            self.mistakes.add(location, "no-column")

    def _check_for_copies(self, location: Location, strays: list[str]) -> None:
        for stray in strays:
            if meaning(_COPY_MARK.sub("", stray), [location.column], "column"):
                self.mistakes.add(location, "column-copy", value=quoted(stray))

    # One row

    def _read_row(self, location: Location, row: list[str], sets: Collection[str]) -> Entry | None:
        """None for a row that is passed over: a note, the header once more, or a row of another set."""
        typed = {name: text for name, text in zip(self.header.columns, row, strict=False) if name}
        if not any(typed.values()) or row == self.sheet.rows[self.header.row]:
            return None

        row_id = clean_id(typed.get("id", ""), self.our_rows)
        ours = self.our_rows.get(row_id, {})
        named_set = meaning(typed.get("set", ""), self.box.sets)
        row_set = named_set or ours.get("set", self.usual_set)
        if row_set not in sets:
            return None
        if typed.get("set") and not named_set:
            any_set = expected(word(self.box.sets))
            self.mistakes.add(location.at_column("set"), "cell", found=quoted(typed["set"]), expected=any_set)

        width = len(self.header.columns)
        if any(row[width:]):
            self.mistakes.add(location, "too-wide", most=width)

        cells = {"id": row_id, "set": row_set} | self._read_values(location, typed, ours)
        marks = self._read_marks(location, typed)
        if not self.is_recorded:
            marks = marks_after_editing(self.kind, marks, cells, ours, typed.get("exported", ""))
        return Entry(location, cells | marks.as_cells(self.kind))

    def _read_values(self, location: Location, typed: Mapping[str, str], ours: Cells) -> dict[str, str]:
        values = {}
        for name in self.columns:
            if name not in self.header.columns:
                continue
            value = self._read_value(location.at_column(name), typed.get(name, ""), ours.get(name))
            if value is not None:
                values[name] = value
        return values

    def _read_value(self, location: Location, text: str, our_value: str | None) -> str | None:
        """None for a cell that is a mistake."""
        column = self.columns[location.column]
        if isinstance(text, Uncomputed):
            self.mistakes.add(location, "formula", found=quoted(text))
            return None
        if column.shape == "name" and self.sheet.lossy and our_value and is_damaged(text, our_value):
            return our_value
        try:
            return clean_cell(text, column)
        except ValueError:
            key = "cell" if text else "empty"
            self.mistakes.add(location, key, found=quoted(text), expected=expected(column))
            return None

    def _read_marks(self, location: Location, typed: Mapping[str, str]) -> Marks:
        named = {}
        for mark in MARK_COLUMNS:
            if mark in typed:
                named[mark] = self._columns_named(location.at_column(mark), typed[mark])
        return Marks(named.get("confirmed", set()), named.get("stand_in"), named.get("rulebook", set()))

    def _columns_named(self, location: Location, text: str) -> set[str]:
        """A cell of marks lists some columns, or says yes or no for all of them."""
        answer = meaning(plain_number(text), ["yes", "all", "no"])
        if answer in ("yes", "all"):
            return set(self.columns)
        if answer == "no" or not folded(text):
            return set()
        names = [meaning(part, self.columns, "column") for part in re.findall(r"[^\s,;]+", text)]
        if None in names:
            self.mistakes.add(location, "marks", found=quoted(text), columns=", ".join(self.columns))
        return {name for name in names if name}
