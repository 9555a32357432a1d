"""`export_cards` and `card_values`."""

from __future__ import annotations

import csv
import io
import os
import textwrap
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from ethyria_nb.core.base.arguments import language
from ethyria_nb.core.base.errors import error, speaking
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.registry import find_variant
from ethyria_nb.core.output.frames import frame
from ethyria_nb.core.storage.files import FilePath, as_path, is_folder, make_folder, read_bytes, write_file
from ethyria_nb.paladins.cards.format import KINDS, TEXTS, VERSION, whole_box
from ethyria_nb.paladins.cards.reading import read_tables
from ethyria_nb.paladins.cards.schema import Row, columns
from ethyria_nb.paladins.cards.sheets.grid import Unreadable
from ethyria_nb.paladins.cards.sheets.workbook import Shaded, read_workbook, write_workbook
from ethyria_nb.paladins.cards.sources import OTHER_SUFFIXES, TEXT_SUFFIXES, files_in, table_named
from ethyria_nb.paladins.cards.spelling import Spelt
from ethyria_nb.paladins.cards.tables import listed
from ethyria_nb.paladins.crowns.variant import CityOfCrowns
from ethyria_nb.paladins.model.vocabulary import REWARD_WORDS
from ethyria_nb.paladins.variant import Paladins

if TYPE_CHECKING:
    import pandas as pd

Grid = list[list[str | Shaded]]

_MARK = f"ethyria-nb cards, version {VERSION}"
_VARIANTS = {variant.name: variant for variant in (Paladins, CityOfCrowns)}


def _guide(say: Voice) -> Iterator[str]:
    yield from say("sheet.guide.start").splitlines()
    for word in REWARD_WORDS:
        if say.knows(key := f"sheet.reward.{word}"):
            yield f"{say.value(Spelt(word))}: {say(key)}"
    yield from ("", say("sheet.guide.tables"))
    for table, kind in KINDS.items():
        yield from ("", f"{table}: {say(f'sheet.about.{table}')}")
        for name, column in columns(kind).items():
            if column.shape == "word":
                yield f"  {name}: {say.value([Spelt(word) for word in column.words], 'or')}"


def _grid(kind: type[Row], say: Voice) -> Grid:
    grid: Grid = [["id", "set", *columns(kind), "confirmed", "stand_in", "exported"]]
    for cells in whole_box().cells[kind]:
        guessed = listed(kind, cells["stand_in"])
        values = {
            name: cells[name] if column.shape == "name" else say.value(Spelt(cells[name]))
            for name, column in columns(kind).items()
        }
        shown = [Shaded(text) if name in guessed else text for name, text in values.items()]
        exported = " | ".join(f"{name}: {values[name]}".strip() for name in guessed)
        grid.append([cells["id"], say.value(Spelt(cells["set"])), *shown, "", " ".join(guessed), exported])
    return grid


def _plain(grid: Grid) -> list[list[str]]:
    return [[cell if isinstance(cell, str) else cell.text for cell in row] for row in grid]


def _create(files: Mapping[Path, bytes]) -> None:
    """All of them or none."""
    with ExitStack() as undo:
        for path, data in files.items():
            make_folder(path.parent)
            write_file(path, data)
            undo.callback(path.unlink)
        undo.pop_all()


def _to_folder(folder: Path, say: Voice) -> None:
    guide = (textwrap.fill(line, 110, subsequent_indent="    ", break_on_hyphens=False) for line in _guide(say))
    texts = {"README.txt": "\n".join([*guide, ""]).replace("\n", "\r\n"), "version.txt": f"{_MARK}\r\n"}
    for table, kind in KINDS.items():
        # A spreadsheet set up for Russian splits at semicolons alone.
        csv.writer(text := io.StringIO(), delimiter=";" if say.lang == "ru" else ",").writerows(
            _plain(_grid(kind, say))
        )
        texts[f"{table}.csv"] = text.getvalue()
    # Without the byte order mark Excel garbles the Russian names.
    files = {folder / name: text.encode("utf-8-sig") for name, text in texts.items()}
    there = [path for path in files_in(folder) if path in files or table_named(path.stem)] if is_folder(folder) else []
    if edited := [path.name for path in there if read_bytes(path) != files.get(path)]:
        raise error("cards-exist", path=str(folder), names=edited)
    _create({path: data for path, data in files.items() if path not in there})


def _to_workbook(path: Path, say: Voice) -> None:
    sheets: dict[str, Grid] = {say("sheet.guide.title"): [[line] for line in _guide(say)]}
    sheets |= {table: _grid(kind, say) for table, kind in KINDS.items()} | {"version": [[_MARK]]}
    data = write_workbook(sheets)
    if not os.path.lexists(path):
        return _create({path: data})
    with suppress(Unreadable):  # the bytes differ, because a workbook holds the time of its making
        if read_workbook(read_bytes(path), bool) == read_workbook(data, bool):
            return None
    raise error("cards-exist", path=str(path.parent), names=[path.name])


def export_cards(path: FilePath, *, lang: str | None = None) -> Path:
    """Write the card tables of Paladins and City of Crowns, to correct from your own box and pass as `cards=`.

    `path` is a folder for CSV files, or ends in `.xlsx` for one workbook. Either comes with a guide, and `lang` is
    the language of that and of the cells. Nothing is ever overwritten: an edited table there is an error.

    >>> folder = eth.export_cards("my-cards")
    >>> eth.new_game("city-of-crowns", seed=1, cards=folder).over
    False
    """
    with speaking(TEXTS, lang := language(lang)):
        target, say = as_path(path), Voice(TEXTS, lang)
        if target.suffix.lower() == ".xlsx":
            _to_workbook(target, say)
        elif target.suffix.lower() in TEXT_SUFFIXES + OTHER_SUFFIXES:
            raise error("cards-target", path=str(target))
        else:
            _to_folder(target, say)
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
        tables = _VARIANTS[find_variant(variant, _VARIANTS).name].our_tables()
        tables = tables if cards is None else read_tables(cards, tables)
    rows = (
        (kind.table, cells["id"], name, cells[name], tables[kind][cells["id"]].provenance(name))
        for kind, table in tables.cells.items()
        for cells in table
        for name in columns(kind)
    )
    return frame(dict.fromkeys(("table", "id", "column", "value", "provenance"), "string"), rows)
