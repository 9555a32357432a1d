"""The frozen sample of an owner's tables, and ways to edit and read a copy."""

import csv
import io

import ethyria_nb as eth
from ethyria_nb.paladins.card_files import whole_box
from tests.helpers import ROOT

SAMPLE = ROOT / "tests" / "data" / "cards"
KINDS = whole_box().kinds


def rows_of(path):
    return list(csv.DictReader(io.StringIO(path.read_text(encoding="utf-8-sig"))))


def write_rows(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


def edit(path, card, **cells):
    write_rows(path, [row | cells if row["id"] == card else row for row in rows_of(path)])


def values(cards, table, card):
    frame = eth.card_values(cards=cards).query("table == @table and id == @card")
    return {row.column: (row.value, row.provenance) for row in frame.itertuples()}
