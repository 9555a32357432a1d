"""A set of card tables: the lines of CSV that a record holds, and the rows that the rules read."""

from __future__ import annotations

import csv
import io
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from ethyria_nb.paladins.cards.schema import Row, columns, marked

R = TypeVar("R", bound=Row)
Cells = Mapping[str, str]
"""One row as clean text, by column."""

DATA = Path(__file__).parents[1] / "data"


def listed(kind: type[Row], text: str) -> tuple[str, ...]:
    """The columns that a `rulebook`, `stand_in` or `confirmed` cell names."""
    return tuple(columns(kind)) if text == "all" else tuple(text.split())


def listing(kind: type[Row], names: Collection[str]) -> str:
    """The one way to write such a cell."""
    named = [name for name in columns(kind) if name in names]
    return "all" if len(named) == len(columns(kind)) else " ".join(named)


def make_row(kind: type[R], cells: Cells) -> R:
    stand_in = listed(kind, cells["stand_in"])
    values = {name: column.read(cells[name]) for name, column in columns(kind).items()}
    values |= {name: marked(values[name]) for name in stand_in}
    rulebook = listed(kind, cells["rulebook"])
    confirmed = listed(kind, cells.get("confirmed", ""))
    return kind(cells["id"], cells["set"], rulebook, stand_in, confirmed=confirmed, **values)


def as_lines(kind: type[Row], rows: Sequence[Cells]) -> tuple[str, ...]:
    header = ["id", "set", *columns(kind), "rulebook", "stand_in"]
    if any(row.get("confirmed") for row in rows):
        header.append("confirmed")
    text = io.StringIO()
    writer = csv.DictWriter(text, header, extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return tuple(text.getvalue().split("\n")[:-1])


class Tables:
    """It never changes, and equals any other with the same cells."""

    def __init__(self, cells: Mapping[type[Row], Sequence[Cells]]) -> None:
        self.cells = cells
        self.lines = {kind.table: as_lines(kind, rows) for kind, rows in cells.items()}
        self._rows: dict[type[Row], Any] = {
            kind: {row["id"]: make_row(kind, row) for row in rows} for kind, rows in cells.items()
        }

    def __getitem__(self, kind: type[R]) -> Mapping[str, R]:
        rows: Mapping[str, R] = self._rows[kind]
        return rows

    def rows(self) -> Iterable[Row]:
        return (row for rows in self._rows.values() for row in rows.values())

    def values(self) -> list[list[str]]:
        """What the game is played with: all but where each value came from, which a later release may correct."""
        return [[row[name] for name in ("id", *columns(kind))] for kind, rows in self.cells.items() for row in rows]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tables) and self.lines == other.lines

    def __hash__(self) -> int:
        return hash(tuple(self.lines.values()))

    def __reduce__(self) -> tuple[Any, ...]:
        return Tables, (self.cells,)


def _our_rows(kind: type[Row], folder: Path) -> list[Cells]:
    path = folder / f"{kind.table}.csv"
    if not path.exists():
        return []
    rows: list[Cells] = []
    for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines()):
        marks = {name: listing(kind, listed(kind, row[name])) for name in ("rulebook", "stand_in")}
        rows.append(row | marks | {"set": folder.name})
    return rows


def our_tables(kinds: tuple[type[Row], ...], folders: tuple[Path, ...]) -> Tables:
    """The tables that ship with the package. Each folder is a set, and is named after it."""
    return Tables({kind: [row for folder in folders for row in _our_rows(kind, folder)] for kind in kinds})
