"""`cards=`: all of the tables are read and checked before any of them is used."""

from __future__ import annotations

import os
from collections.abc import Mapping

from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.storage.files import as_path
from ethyria_nb.paladins.cards.entries import TableReader
from ethyria_nb.paladins.cards.inspection import Inspector
from ethyria_nb.paladins.cards.sheets.mistakes import Mistakes
from ethyria_nb.paladins.cards.sources import at_path, in_mapping
from ethyria_nb.paladins.cards.tables import Tables


def read_tables(source: object, ours: Tables) -> Tables:
    """`ours` says which tables and sets the variant uses, and supplies a table that was left out."""
    mistakes, kinds = Mistakes(), {kind.table: kind for kind in ours.cells}
    if isinstance(source, Mapping):
        found = in_mapping(source, kinds, mistakes)
    elif isinstance(source, str | os.PathLike):
        found = at_path(as_path(source), kinds, mistakes)
    else:
        raise error("cards-source", value=quoted(source))

    sets, cells = {row.set for row in ours.rows()}, dict(ours.cells)
    inspector = Inspector(sets, kinds.keys() - found.keys(), mistakes)
    for table, kind in kinds.items():
        if sheet := found.get(table):
            entries = TableReader(kind, sheet, mistakes, recorded=isinstance(source, Mapping)).entries(sets)
            if entries is not None:
                inspector.inspect(table, sheet.place, entries)
                cells[kind] = [entry.cells for entry in entries]
    if mistakes:
        raise error("cards-mistakes", n=len(mistakes), mistakes=mistakes)
    return ours if cells == ours.cells else Tables(cells)
