"""Mistakes in spreadsheets. They are gathered, so that all of them can be told at once."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ethyria_nb.core.base.words import Phrase, Voice, phrase


class Location(NamedTuple):
    """A file, or a sheet, a row or a cell in it."""

    file: str
    sheet: str = ""
    row: int = 0
    """As a spreadsheet numbers it."""
    column: str = ""

    def at_row(self, row: int) -> Location:
        return self._replace(row=row)

    def at_column(self, column: str) -> Location:
        return self._replace(column=column)

    def _said(self, say: Voice, form: str) -> str:
        parts = [say(f"sheet.place.{part}", name=name) for part, name in self._asdict().items() if name]
        return ", ".join(parts)


class Unreadable(Exception):
    """A whole file or sheet is of no use. `key` names the mistake in the catalogue, and `data` fills its sentence."""

    def __init__(self, key: str, /, *, row: int = 0, **data: object) -> None:
        self.key = key
        self.row = row
        self.data = data


class Mistake(NamedTuple):
    location: Location
    what: Phrase


class Mistakes:
    def __init__(self) -> None:
        self._found: list[Mistake] = []

    def __len__(self) -> int:
        return len(self._found)

    def add(self, location: Location, key: str, /, **data: object) -> None:
        self._found.append(Mistake(location, phrase(f"sheet.mistake.{key}", **data)))

    @contextmanager
    def noting_unreadable(self, location: Location) -> Iterator[None]:
        """Turn an `Unreadable` that is raised inside into one more mistake, and carry on."""
        try:
            yield
        except Unreadable as problem:
            self.add(location.at_row(problem.row), problem.key, **problem.data)

    def _said(self, say: Voice, form: str) -> str:
        # The mistakes of one row stay in the order in which they were found.
        in_order = sorted(self._found, key=lambda mistake: mistake.location.at_column(""))
        return "".join(f"\n- {say.value(mistake.location)}: {say.value(mistake.what)}" for mistake in in_order)
