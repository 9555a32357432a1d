"""From a sheet to clean rows: each cell, and where each value came from."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import NamedTuple

from ethyria_nb.core.base.errors import nearest, quoted
from ethyria_nb.paladins.cards.cells import word
from ethyria_nb.paladins.cards.format import BASE, CROWNS, SETS, whole_box
from ethyria_nb.paladins.cards.schema import Row, columns
from ethyria_nb.paladins.cards.sheets.grid import MARKS, Sheet, Spilled, Uncomputed, column_names
from ethyria_nb.paladins.cards.sheets.mistakes import Mistakes, Place
from ethyria_nb.paladins.cards.spelling import clean, clean_id, expected, is_damaged, key, meaning, near_misses, whole
from ethyria_nb.paladins.cards.tables import Cells, listed, listing

_SET = word(SETS)
_COPY_MARK = re.compile(r"[\W\d_]+$")
"""What a spreadsheet or pandas adds to the name of a second column, as in `reward2` and `reward.1`."""


class Entry(NamedTuple):
    place: Place
    cells: Cells
    """It always has `id` and `set`, and lacks a value that was a mistake."""


class TableReader:
    def __init__(self, kind: type[Row], sheet: Sheet, mistakes: Mistakes, *, recorded: bool) -> None:
        """A record's rows owe nothing to this release's values, so that it always replays the same."""
        self.kind, self.sheet, self.mistakes = kind, sheet, mistakes
        self.columns = columns(kind)
        self.top, self.header = sheet.header(kind)
        self.recorded = recorded and "rulebook" in self.header
        self.ours = {} if self.recorded else {row["id"]: row for row in whole_box().cells[kind]}
        self.usual_set = BASE if any(row.set == BASE for row in whole_box()[kind].values()) else CROWNS

    def entries(self, sets: Collection[str]) -> list[Entry] | None:
        """The rows of these sets, or None if the sheet has no header."""
        named = [name for name in self.header if name]
        if len(set(named)) < 2:
            self.mistakes.add(self.sheet.place, "no-header", columns=", ".join(["id", "set", *self.columns]))
            return None
        place = self.sheet.place._replace(row=self.top)
        self._check_header(place, named)
        if "id" not in named:
            return None
        rows = ((n, cells) for n, cells in self.sheet.rows.items() if n > self.top)
        found = [entry for n, cells in rows if (entry := self._entry(place._replace(row=n), cells, sets))]
        if not self.recorded:  # so that sorting a sheet does not change what a seed deals
            order = {name: n for n, name in enumerate(self.ours)}
            found.sort(key=lambda entry: (order.get(entry.cells["id"], len(order)), entry.cells["id"]))
        return found

    def _check_header(self, place: Place, named: list[str]) -> None:
        """A column of the owner's own is passed over, unless its name is nearly one of ours."""
        cells = zip(self.sheet.rows[self.top], self.header, strict=True)
        strays = [cell for cell, name in cells if cell and not name and not isinstance(cell, Spilled)]
        for name in column_names(self.kind):
            needed = name == "id" or name in self.columns
            if named.count(name) > 1:
                self.mistakes.add(place.at(name), "column-twice")
            elif name in named:
                for stray in strays:
                    if meaning(_COPY_MARK.sub("", stray), [name], "column"):
                        self.mistakes.add(place.at(name), "column-copy", value=quoted(stray))
            elif typos := near_misses(name, strays) or (nearest(name, strays) if needed else []):
                self.mistakes.add(place.at(name), "column-misspelt", value=quoted(typos[0]), name=quoted(name))
            elif needed:
                self.mistakes.add(place.at(name), "no-column")

    def _entry(self, place: Place, row: list[str], sets: Collection[str]) -> Entry | None:
        given = {name: text for name, text in zip(self.header, row, strict=False) if name}
        if not any(given.values()) or row == self.sheet.rows[self.top]:
            return None
        cells = {"id": clean_id(given.get("id", ""), self.ours)}
        ours = self.ours.get(cells["id"], {})
        cells["set"] = (named_set := meaning(given.get("set", ""), SETS)) or ours.get("set", self.usual_set)
        if cells["set"] not in sets:
            return None
        if given.get("set") and not named_set:
            self.mistakes.add(place.at("set"), "cell", found=quoted(given["set"]), expected=expected(_SET))
        if any(row[len(self.header) :]):
            self.mistakes.add(place, "too-wide", most=len(self.header))
        for name in self.columns:
            if name in self.header:
                with suppress(ValueError):
                    cells[name] = self._value(place.at(name), given.get(name, ""), ours.get(name))
        return Entry(place, cells | self._marks(place, given, cells, ours))

    def _value(self, place: Place, text: str, ours: str | None) -> str:
        column = self.columns[place.column]
        if isinstance(text, Uncomputed):
            self.mistakes.add(place, "formula", found=quoted(text))
            raise ValueError(text)
        if column.shape == "name" and self.sheet.lossy and ours and is_damaged(text, ours):
            return ours
        try:
            return clean(text, column)
        except ValueError:
            self.mistakes.add(place, "cell" if text else "empty", found=quoted(text), expected=expected(column))
            raise

    def _named(self, place: Place, text: str) -> set[str]:
        """The columns that a cell of marks names."""
        if (answer := meaning(whole(text), ("yes", "all", "no"))) or not key(text):
            return set(self.columns) if answer in ("yes", "all") else set()
        names = [meaning(part, self.columns, "column") for part in re.findall(r"[^\s,;]+", text)]
        if None in names:
            self.mistakes.add(place, "marks", found=quoted(text), columns=", ".join(self.columns))
        return {name for name in names if name}

    def _exported(self, text: str) -> dict[str, str]:
        """The stand-ins as they were written out, which a later release may no longer have."""
        found = {}
        for name, _, value in (part.partition(":") for part in text.split("|")):
            if meant := meaning(name, self.columns, "column"):
                with suppress(ValueError):
                    found[meant] = clean(value.strip(), self.columns[meant])
        return found

    def _marks(self, place: Place, given: Mapping[str, str], cells: Cells, ours: Cells) -> dict[str, str]:
        marks = {name: self._named(place.at(name), given[name]) for name in MARKS if name in given}
        confirmed, rulebook = marks.get("confirmed", set()), marks.get("rulebook", set())
        stand_in = marks.get("stand_in", set())
        if not self.recorded:
            rulebook, guessed = (set(listed(self.kind, ours.get(name, ""))) for name in ("rulebook", "stand_in"))
            exported = self._exported(given.get("exported", ""))
            as_ours = {name for name in self.columns if cells.get(name) == ours.get(name)}
            untouched = {name for name in exported if self._same(name, cells.get(name, ""), exported[name])}
            untouched |= as_ours - set(exported)
            stand_in = marks.get("stand_in", guessed | set(exported)) & untouched
            stand_in -= as_ours & rulebook  # an earlier release may have exported it as a stand-in
            confirmed |= set(self.columns) - stand_in - (as_ours - guessed)
        stand_in -= confirmed
        sets = {"confirmed": confirmed, "stand_in": stand_in, "rulebook": rulebook - confirmed - stand_in}
        return {name: listing(self.kind, names) for name, names in sets.items()}

    def _same(self, name: str, value: str, exported: str) -> bool:
        return value == exported or (self.columns[name].shape == "name" and is_damaged(exported, value))
