"""What the reader and the writer agree on."""

from __future__ import annotations

from functools import cache

from ethyria_nb.paladins.cards.tables import DATA, Tables, our_tables
from ethyria_nb.paladins.crowns.cards import CROWNS_ROW_KINDS

VERSION = 1
"""Tables that bear no version are of version 1."""
TEXTS = (DATA / "cards.toml",)
KINDS = {kind.table: kind for kind in CROWNS_ROW_KINDS}
SETS = BASE, CROWNS = "base", "crowns"

MOST_BYTES = 2_000_000
"""Of one file."""
MOST_UNPACKED = 10_000_000
MOST_PARTS = 200
"""Files inside a workbook, and also its sheets."""
MOST_ROWS = 500
"""Of one table, empty ones aside."""
MOST_COLUMNS = 100


@cache
def whole_box() -> Tables:
    """Our tables, with the expansion's rows."""
    return our_tables(CROWNS_ROW_KINDS, tuple(DATA / name for name in SETS))
