"""Reading the card tables that a record holds."""

from __future__ import annotations

import csv
from collections.abc import Mapping

from ..core.errors import error, quoted
from .tables import Tables


def read_tables(source: object, ours: Tables) -> Tables:
    if not isinstance(source, Mapping):
        raise error("setup-mapping", key="cards", value=quoted(source))
    return Tables({kind: list(csv.DictReader(source.get(kind.table, ours.lines[kind.table]))) for kind in ours.cells})
