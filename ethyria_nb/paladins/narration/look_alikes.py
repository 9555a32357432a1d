"""Telling apart the cards that share a name."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping

from ethyria_nb.core.base.words import LANGUAGES, Phrase, phrase
from ethyria_nb.paladins.cards.schema import Row, columns
from ethyria_nb.paladins.cards.tables import Cells, Tables
from ethyria_nb.paladins.model.vocabulary import ACTIONS

_NOT_ON_THE_FACE = ("copies", "stage", *LANGUAGES)


def look_alikes(tables: Tables, names: Mapping[str, Mapping[str, str]]) -> dict[str, Phrase]:
    """For each card with a namesake in some language, its name with the values that set it apart."""
    told_apart = {}
    for kind, rows in tables.cells.items():
        namesakes: dict[tuple[str, str], list[Cells]] = defaultdict(list)
        cards = [cells for cells in rows if cells["id"] in names]
        for cells in cards:
            for in_language in names[cells["id"]].items():
                namesakes[in_language].append(cells)
        for cells in cards:
            others = [other for in_language in names[cells["id"]].items() for other in namesakes[in_language]]
            row = tables[kind][cells["id"]]
            marks = [_in_words(row, column) for column in _telling_columns(kind, cells, others)]
            if marks:
                told_apart[row.id] = phrase("name.look-alike", card=row.id, marks=marks)
    return told_apart


def _telling_columns(kind: type[Row], cells: Cells, others: list[Cells]) -> list[str]:
    """As few as are needed: each is the one that rules out most of the cards that are left."""
    shown = [column for column in columns(kind) if column not in _NOT_ON_THE_FACE]
    left = [other for other in others if any(other[column] != cells[column] for column in shown)]
    telling = []
    while left:
        still_alike = {column: [other for other in left if other[column] == cells[column]] for column in shown}
        best = min(shown, key=lambda column: len(still_alike[column]))
        telling.append(best)
        left = still_alike[best]
    return telling


def _in_words(row: Row, column: str) -> Phrase:
    value = value_in_words(column, getattr(row, column))
    if isinstance(value, Phrase) and column in row.stand_in:  # numbers and rewards mark themselves
        value = phrase("stand-in", value=value)
    return phrase("name.mark", column=phrase(f"field.{column}"), value=value)


def value_in_words(column: str, value: object) -> object:
    """A value of a card, as a sentence can name it."""
    if isinstance(value, bool):
        return phrase("field-value.yes" if value else "field-value.no")
    if not isinstance(value, str):
        return value
    if not value:
        return phrase("field-value.none")
    if column == "scores":
        return phrase(f"counter.{value}")
    if column == "symbol":
        return phrase(f"symbol.{value}")
    if column == "trigger" and value not in ACTIONS:
        return phrase(f"table.when.{value}")
    return phrase("field-value.word", word=value)
