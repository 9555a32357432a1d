"""One card of the real box, as its owner enters it in place of one of ours."""

from __future__ import annotations

from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.base.words import LANGUAGES, phrase
from ethyria_nb.paladins.cards.box import Box
from ethyria_nb.paladins.cards.cleaning import clean_cell
from ethyria_nb.paladins.cards.provenance import Marks
from ethyria_nb.paladins.cards.reading import read_tables
from ethyria_nb.paladins.cards.schema import Named, Row, columns
from ethyria_nb.paladins.cards.sheets.text import tidy
from ethyria_nb.paladins.cards.tables import Cells, Tables, as_lines, listed

_DECKS = ("paladins", "townsfolk", "outsiders", "walls", "taverns", "orders", "favours", "muster", "negotiate")
"""The tables whose cards are told apart by what they show. Of Schemes and Suspicion only the mix is in doubt."""
_FORMULA_SIGNS = ("=", "+", "-", "@")
_MOST_WORKERS = 6


def kind_of(tables: Tables, card: str) -> type[Row] | None:
    """The table of a card that can be entered."""
    return next((kind for kind in tables.cells if kind.table in _DECKS and card in tables[kind]), None)


def cells_of(tables: Tables, kind: type[Row], card: str) -> Cells:
    return next(cells for cells in tables.cells[kind] if cells["id"] == card)


def guessed(row: Row) -> set[str]:
    """Its stand-ins that a look at one card can settle."""
    return set(row.stand_in) - {"copies"}


def stand_ins_left(tables: Tables) -> int:
    """How many cards show a value that we guessed."""
    return sum(1 for row in tables.rows() if row.table in _DECKS and guessed(row))


def entered_columns(box: Box, kind: type[Row], cells: Cells) -> list[str]:
    """All that the card shows, but for its name. Its stage is that of the place where it came up."""
    left_out = {*LANGUAGES, "copies", "stage"}
    if cells["set"] == box.base_set:
        left_out |= set(box.expansion_columns.get(kind.table, ()))
    return [name for name in columns(kind) if name not in left_out]


def allowed_words(box: Box, kind: type[Row], cells: Cells, name: str) -> list[str]:
    column = columns(kind)[name]
    barred = set(box.expansion_words) if cells["set"] == box.base_set else set()
    if column.shape == "gains" and kind.table not in box.tables_that_may_pass:
        barred.add("pass")
    elif name == "trigger":  # as a reward, passing is the expansion's
        barred.discard("pass")
    return [word for word in column.words if word not in barred]


def renamed(kind: type[Row], cells: Cells, name: str, lang: str) -> Cells:
    """The owner's name for the card also replaces those that we invented in other languages."""
    name = tidy(name)
    if not name or len(name) > 40 or not name.isprintable() or name.startswith(_FORMULA_SIGNS):
        raise error("card-name", value=quoted(name))
    invented = [column for column in LANGUAGES if column in listed(kind, cells["stand_in"])]
    own = Named.name_column(lang)
    if name == cells[own]:
        return cells
    return _confirming(kind, {**cells, **dict.fromkeys((own, *invented), name)}, {own, *invented})


def confirmed(box: Box, kind: type[Row], cells: Cells) -> Cells:
    """The card with every value that it shows checked, and marked as its owner's."""
    values = {}
    for name in entered_columns(box, kind, cells):
        try:
            values[name] = clean_cell(cells[name], columns(kind)[name])
        except ValueError:
            raise error("card-value", field=phrase(f"field.{name}")) from None
    if "workers" in values and not 0 < columns(kind)["workers"].read(values["workers"]).workers() <= _MOST_WORKERS:
        raise error("card-workers", most=_MOST_WORKERS)
    return _confirming(kind, {**cells, **values}, {*values, "stage"})


def _confirming(kind: type[Row], cells: Cells, names: set[str]) -> Cells:
    marks = Marks(*(set(listed(kind, cells.get(mark, ""))) for mark in Marks._fields))
    return {**cells, **marks._replace(confirmed=marks.confirmed | names).as_cells(kind)}


def with_card(tables: Tables, ours: Tables, kind: type[Row], card: Cells) -> Tables:
    """The tables with this card in place of the one with its id. They get the checks of a record's."""
    rows = [card if cells["id"] == card["id"] else cells for cells in tables.cells[kind]]
    return read_tables({**tables.lines, kind.table: as_lines(kind, rows)}, ours)
