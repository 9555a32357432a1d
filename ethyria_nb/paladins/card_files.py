"""An owner's card files. One export serves the base game and the expansion, so this module stands above both."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from ethyria_nb.core.base.arguments import language
from ethyria_nb.core.base.errors import EthyriaError, speaking
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.registry import find_variant
from ethyria_nb.core.output.frames import frame
from ethyria_nb.core.storage.files import FilePath, as_path
from ethyria_nb.paladins.cards import sources
from ethyria_nb.paladins.cards.box import Box, describe_box
from ethyria_nb.paladins.cards.export import export_box
from ethyria_nb.paladins.cards.format import TEXT_SUFFIXES, TEXTS
from ethyria_nb.paladins.cards.reading import read_tables
from ethyria_nb.paladins.cards.schema import columns
from ethyria_nb.paladins.cards.sheets.mistakes import Unreadable
from ethyria_nb.paladins.crowns.variant import CityOfCrowns
from ethyria_nb.paladins.variant import Paladins

if TYPE_CHECKING:
    import pandas as pd

_VARIANTS = {variant.name: variant for variant in (Paladins, CityOfCrowns)}
_VALUE_COLUMNS = dict.fromkeys(("table", "id", "column", "value", "provenance"), "string")


def whole_box() -> Box:
    """The box with every table of the base game and of the expansion."""
    return describe_box(CityOfCrowns.our_tables())


def export_cards(path: FilePath, *, lang: str | None = None) -> Path:
    """Write the card tables of Paladins and City of Crowns, to correct from your own box and pass as `cards=`.

    `path` is a folder for CSV files, or ends in `.xlsx` for one workbook. Either comes with a guide, and `lang` is
    the language of that and of the cells. Nothing is ever overwritten: an edited table there is an error.

    >>> folder = eth.export_cards("my-cards")
    >>> eth.new_game("city-of-crowns", seed=1, cards=folder).over
    False
    """
    lang = language(lang)
    with speaking(TEXTS, lang):
        target = as_path(path)
        export_box(whole_box(), target, Voice(TEXTS, lang))
    return target


def card_values(variant: str = "city-of-crowns", *, cards: FilePath | None = None) -> pd.DataFrame:
    """A row for each value on the cards and boards: `table`, `id`, `column`, `value` and `provenance`.

    The provenance is `rulebook`, `transcribed` (from players' lists), `translated` (a name that we put into another
    language), `stand-in` (our invention) or, for a value that you changed or confirmed in `cards`, `owner`.

    >>> values = eth.card_values("city-of-crowns")
    >>> to_check = values[values["provenance"] == "stand-in"]
    >>> "muster" in set(to_check["table"])
    True
    """
    with speaking(TEXTS, None):
        name = find_variant(variant, _VARIANTS).name
        tables = _VARIANTS[name].our_tables()
        if cards is not None:
            tables = read_tables(cards, tables)

    values = []
    for kind, rows in tables.cells.items():
        for cells in rows:
            row = tables[kind][cells["id"]]
            for column in columns(kind):
                values.append((kind.table, row.id, column, cells[column], str(row.provenance(column))))
    return frame(_VALUE_COLUMNS, values)


# What `ethyria check` asks, to tell card tables from a user's other files


def holds_tables(path: Path) -> bool:
    """Whether a folder or a workbook is meant as card tables, be they sound or not."""
    box = whole_box()
    try:
        candidates = sources.candidates_at(path, is_wanted=lambda title: False)
    except (EthyriaError, Unreadable):
        return True
    return any(sources.table_named(candidate.title, box) in box.tables for candidate in candidates)


def table_files_in(folder: Path) -> list[Path]:
    return [file for file in sources.spreadsheets_in(folder) if sources.table_named(file.stem, whole_box())]


def is_one_table(path: Path) -> bool:
    """Whether this is a text file with the name of a table."""
    return path.suffix.lower() in TEXT_SUFFIXES and sources.table_named(path.stem, whole_box()) is not None
