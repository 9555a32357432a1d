"""Writing our tables out for an owner to correct, with a guide. Nothing is ever overwritten."""

from __future__ import annotations

import os
import textwrap
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from ethyria_nb.core.base.errors import error
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.storage.files import is_folder, make_folder, read_bytes, write_file
from ethyria_nb.paladins.cards.box import Box
from ethyria_nb.paladins.cards.format import SPREADSHEET_SUFFIXES, VERSION, VERSION_TITLE
from ethyria_nb.paladins.cards.provenance import write_exported
from ethyria_nb.paladins.cards.schema import Row, columns
from ethyria_nb.paladins.cards.sheets.csv_text import write_csv
from ethyria_nb.paladins.cards.sheets.mistakes import Unreadable
from ethyria_nb.paladins.cards.sheets.workbook import read_workbook
from ethyria_nb.paladins.cards.sheets.workbook_writing import Shaded, write_workbook
from ethyria_nb.paladins.cards.sources import spreadsheets_in, table_named
from ethyria_nb.paladins.cards.spelling import Spelt
from ethyria_nb.paladins.cards.tables import Cells, listed
from ethyria_nb.paladins.model.vocabulary import REWARD_WORDS

_VERSION_LINE = f"ethyria-nb cards, version {VERSION}"
_WIDTH_OF_GUIDE = 110


def export_box(box: Box, path: Path, say: Voice) -> None:
    """Write a workbook if the path ends in `.xlsx`, and otherwise a folder of CSV files."""
    suffix = path.suffix.lower()
    if suffix == ".xlsx":
        _export_workbook(box, path, say)
    elif suffix in SPREADSHEET_SUFFIXES:
        raise error("cards-target", path=str(path))
    else:
        _export_folder(box, path, say)


# What is written


def _guide(box: Box, say: Voice) -> list[str]:
    lines = say("sheet.guide.start").splitlines()
    for word in REWARD_WORDS:
        key = f"sheet.reward.{word}"
        if say.knows(key):
            lines.append(f"{say.value(Spelt(word))}: {say(key)}")

    lines += ["", say("sheet.guide.tables")]
    for table, kind in box.kinds.items():
        about = say(f"sheet.about.{table}")
        lines += ["", f"{table}: {about}"]
        for name, column in columns(kind).items():
            if column.shape == "word":
                choices = say.value([Spelt(word) for word in column.words], "or")
                lines.append(f"  {name}: {choices}")
    return lines


def table_as_rows(box: Box, kind: type[Row], say: Voice) -> list[list[str]]:
    header = ["id", "set", *columns(kind), "confirmed", "stand_in", "exported"]
    return [header, *(_row(kind, cells, say) for cells in box.ours.cells[kind])]


def _row(kind: type[Row], cells: Cells, say: Voice) -> list[str]:
    values = {}
    for name, column in columns(kind).items():
        values[name] = cells[name] if column.shape == "name" else say.value(Spelt(cells[name]))
    stand_ins = {name: Shaded(values[name]) for name in listed(kind, cells["stand_in"])}
    values.update(stand_ins)

    set_name = say.value(Spelt(cells["set"]))
    confirmed = ""
    return [cells["id"], set_name, *values.values(), confirmed, " ".join(stand_ins), write_exported(stand_ins)]


# Where it is written


def _export_folder(box: Box, folder: Path, say: Voice) -> None:
    texts = {"README.txt": _guide_as_text(box, say), f"{VERSION_TITLE}.txt": f"{_VERSION_LINE}\r\n"}
    for table, kind in box.kinds.items():
        texts[f"{table}.csv"] = write_csv(table_as_rows(box, kind, say), say("sheet.delimiter"))
    # Without the byte order mark, Excel garbles every letter that is not in ASCII.
    files = {folder / name: text.encode("utf-8-sig") for name, text in texts.items()}

    existing = []
    if is_folder(folder):
        existing = [path for path in spreadsheets_in(folder) if path in files or table_named(path.stem, box)]
    edited = [path.name for path in existing if read_bytes(path) != files.get(path)]
    if edited:
        raise error("cards-exist", path=str(folder), names=edited)
    _create_all_or_none({path: data for path, data in files.items() if path not in existing})


def _guide_as_text(box: Box, say: Voice) -> str:
    wrapper = textwrap.TextWrapper(_WIDTH_OF_GUIDE, subsequent_indent="    ", break_on_hyphens=False)
    text = "".join(f"{wrapper.fill(line)}\n" for line in _guide(box, say))
    return text.replace("\n", "\r\n")


def _export_workbook(box: Box, path: Path, say: Voice) -> None:
    sheets = {say("sheet.guide.title"): [[line] for line in _guide(box, say)]}
    for table, kind in box.kinds.items():
        sheets[table] = table_as_rows(box, kind, say)
    sheets[VERSION_TITLE] = [[_VERSION_LINE]]
    data = write_workbook(sheets)

    if not os.path.lexists(path):
        _create_all_or_none({path: data})
    elif not _have_the_same_cells(read_bytes(path), data):
        raise error("cards-exist", path=str(path.parent), names=[path.name])


def _have_the_same_cells(workbook: bytes, other: bytes) -> bool:
    """Their bytes always differ, because a workbook holds the time of its making."""
    try:
        return read_workbook(workbook) == read_workbook(other)
    except Unreadable:
        return False


def _create_all_or_none(files: Mapping[Path, bytes]) -> None:
    with ExitStack() as undo:
        for path, data in files.items():
            make_folder(path.parent)
            write_file(path, data)
            undo.callback(path.unlink)
        undo.pop_all()
