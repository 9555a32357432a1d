"""The option `cards=`. All of an owner's tables are read and checked before any of them is used."""

from __future__ import annotations

import os
from collections.abc import Mapping

from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.storage.files import as_path
from ethyria_nb.paladins.cards.box import Box, describe_box
from ethyria_nb.paladins.cards.entries import TableReader
from ethyria_nb.paladins.cards.inspection import Inspector
from ethyria_nb.paladins.cards.sheets.mistakes import Mistakes
from ethyria_nb.paladins.cards.sources import Found, find_at_path, find_in_record
from ethyria_nb.paladins.cards.tables import Tables


def read_tables(source: object, ours: Tables) -> Tables:
    """`ours` says which tables and sets the variant uses, and supplies any table that was left out."""
    box = describe_box(ours)
    sets = {row.set for row in ours.rows()}
    mistakes = Mistakes()
    sheets = _find_sheets(source, box, mistakes)
    inspector = Inspector(box, sets, box.kinds.keys() - sheets.keys(), mistakes)

    cells = dict(ours.cells)
    for table, kind in box.kinds.items():
        sheet = sheets.get(table)
        if sheet is None:
            continue
        reader = TableReader(box, table, sheet, mistakes, in_record=isinstance(source, Mapping))
        entries = reader.entries(sets)
        if entries is not None:
            inspector.inspect(table, sheet.location, entries)
            cells[kind] = [entry.cells for entry in entries]

    if mistakes:
        raise error("cards-mistakes", n=len(mistakes), mistakes=mistakes)
    if cells == ours.cells:
        return ours
    return Tables(cells)


def _find_sheets(source: object, box: Box, mistakes: Mistakes) -> Found:
    if isinstance(source, Mapping):
        return find_in_record(source, box, mistakes)
    if isinstance(source, str | os.PathLike):
        return find_at_path(as_path(source), box, mistakes)
    raise error("cards-source", value=quoted(source))
