"""What the reader and the writer of an owner's tables agree on."""

from __future__ import annotations

from ethyria_nb.paladins.cards.schema import Row, columns
from ethyria_nb.paladins.cards.tables import DATA

VERSION = 1
"""Tables that bear no version are of version 1."""
VERSION_TITLE = "version"
"""The name of the file or the sheet that holds the version."""
TEXTS = (DATA / "cards.toml",)

MARK_COLUMNS = ("confirmed", "stand_in", "rulebook")
"""Each of these lists some of its row's other columns, to say where their values came from."""

TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
SPREADSHEET_SUFFIXES = (*TEXT_SUFFIXES, ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")


def header_names(kind: type[Row]) -> tuple[str, ...]:
    """Every column that a table's header may name."""
    return ("id", "set", *columns(kind), *MARK_COLUMNS, "exported")
