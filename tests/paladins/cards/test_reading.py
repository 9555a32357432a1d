"""Tables as spreadsheets save them, and the mistakes that they can hold."""

import csv
import io
import re
import shutil
import zipfile

import openpyxl
import pytest

import ethyria_nb as eth
from ethyria_nb.core.base.words import LANGUAGES, Voice
from ethyria_nb.paladins.cards.cleaning import clean_cell
from ethyria_nb.paladins.cards.format import TEXTS
from ethyria_nb.paladins.cards.schema import columns
from ethyria_nb.paladins.cards.spelling import Spelt, meaning, spellings
from tests.paladins.cards.samples import KINDS, SAMPLE, edit, rows_of, values, write_rows


@pytest.fixture(scope="module")
def grids(tmp_path_factory):
    """Each table of a fresh export, as rows of cells."""
    files = eth.export_cards(tmp_path_factory.mktemp("clean")).glob("*.csv")
    return {path.stem: list(csv.reader(io.StringIO(path.read_text(encoding="utf-8-sig")))) for path in files}


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SAMPLE / "v1", tmp_path / "cards")


def as_text(grid, **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows(grid)
    return text.getvalue()


def mistakes(cards, variant="city-of-crowns", lang=None):
    with pytest.raises(eth.EthyriaError) as caught:
        eth.new_game(variant, cards=cards, lang=lang)
    return [line.removeprefix("- ") for line in str(caught.value).splitlines()[1:]]


def each_cell(change):
    return lambda grid: [[change(cell) for cell in row] for row in grid]


def shouted(grid):
    return [[c if n and h in ("en", "ru", "exported") else c.upper() for h, c in zip(grid[0], row, strict=True)]
            for n, row in enumerate(grid)]  # fmt: skip


def russian_header(grid):
    return [[spellings("column", name).get("ru", [name])[0] for name in grid[0]], *grid[1:]]


LAYOUTS = {
    "title": lambda grid: [["My cards; checked, mostly"], ["id"], [], *grid],
    "empty rows": lambda grid: [line for row in grid for line in (row, [], [""] * len(row))],
    "columns reversed": lambda grid: [row[::-1] for row in grid],
    "rows reversed": lambda grid: [grid[0], *grid[:0:-1]],
    "columns added": lambda grid: [["", "notes" if row is grid[0] else 'a; "b",\nc', *row, ""] for row in grid],
    "header repeated": lambda grid: [*grid[:3], grid[0], *grid[3:]],
    "capitals": shouted,
    "russian header": russian_header,
    "spaces": each_cell(lambda cell: f" {cell.replace(' ', '  ')}\u00a0"),
    "tight": each_cell(lambda cell: cell.replace(" + ", "+")),
    "2.0": each_cell(lambda cell: f"{cell}.0" if cell.isdigit() else cell),
    "2,0": each_cell(lambda cell: f"{cell},00" if cell.isdigit() else cell),
    "scientific": each_cell(lambda cell: f"{cell}.00E+00" if len(cell) == 1 and cell.isdigit() else cell),
    "booleans": each_cell(lambda cell: {"yes": "TRUE", "no": "ЛОЖЬ"}.get(cell, cell)),
    "each line in one cell": lambda grid: [[as_text([row]).strip()] for row in grid],
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_gives_the_same_values(grids, tmp_path, layout):
    for table, grid in grids.items():
        (tmp_path / f"{table}.csv").write_bytes(as_text(LAYOUTS[layout](grid)).encode())
    assert eth.card_values(cards=tmp_path).equals(eth.card_values())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251", "cp1252"])
@pytest.mark.parametrize(("delimiter", "end", "name"), [(",", "\n", "csv"), (";", "\r\n", "CSV"), ("\t", "\r", "txt")])
def test_an_encoding_and_a_delimiter_give_the_same_values(grids, tmp_path, encoding, delimiter, end, name):
    for table, grid in grids.items():
        text = as_text(grid, delimiter=delimiter, lineterminator=end)
        (tmp_path / f"{table.title()}.{name}").write_bytes(text.encode(encoding, errors="replace"))
    assert eth.card_values(cards=tmp_path).equals(eth.card_values())


@pytest.mark.parametrize(("encoding", "column", "name"), [("cp1251", "ru", "Тюрпен"), ("cp1252", "en", "Géréon")])
def test_an_owners_name_survives_a_windows_code_page(folder, encoding, column, name):
    edit(path := folder / "paladins.csv", "roland", **{column: name})
    path.write_bytes(path.read_text(encoding="utf-8").encode(encoding, errors="replace"))
    assert values(folder, "paladins", "roland")[column] == (name, "owner")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2 Scouts and 1 Labourer", "2 scout + labourer"),
        ("Сбросить 2 подозрения ИЛИ оплатить долг", "2 remove-suspicion or pay-debt"),
        ("remove 2 suspicion / Pay Debt", "2 remove-suspicion or pay-debt"),
        ("+2,0 веры", "2 faith"),
        ("3x silver+tax x2", "3 silver + 2 tax"),
        ("бесплатный наем", "free-recruit"),
        ("free–recruit", "free-recruit"),
        ("—", ""),
    ],
)
def test_a_reward_in_a_persons_own_spelling(folder, typed, meant):
    edit(folder / "muster.csv", "M03", reward=typed, id="м03")
    assert values(folder, "muster", "M03")["reward"] == (meant, "owner")


def test_every_word_and_column_has_a_russian_spelling_that_means_it_alone():
    for kind in KINDS.values():
        for name, column in columns(kind).items():
            assert meaning(spellings("column", name)["ru"][0], ["id", "set", *columns(kind)], "column") == name
            for word in (word for word in column.words if not word.isdigit()):
                texts = spellings("word", word)
                assert {meaning(text, column.words) for text in texts["en"] + texts["ru"]} == {word}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_gain_that_is_written_with_a_number_reads_back(lang):
    column = columns(KINDS["favours"])["reward"]
    for word in column.words:
        written = Voice(TEXTS, lang).value(Spelt(f"2 {word}"))
        assert clean_cell(written, column) == f"2 {word}"


def test_files_that_are_no_tables_are_passed_over(folder):
    before = eth.card_values(cards=folder)
    for name in ("notes.csv", "~$muster.csv", "._muster.csv", "photo.jpg"):
        (folder / name).write_bytes(b"\0\1")
    (folder / "muster notes.txt").write_text("Ask whether M07 is right.")
    assert eth.card_values(cards=folder).equals(before)


# Mistakes


def test_all_mistakes_are_told_at_once_with_file_row_and_column(folder):
    edit(folder / "muster.csv", "M02", needs="two", worker="knight")
    edit(folder / "muster.csv", "M09", diplomacy="")
    edit(path := folder / "paladins.csv", "anseis", faith="2.5")
    path.write_bytes(b"My Paladins\n\n" + path.read_bytes())
    assert mistakes(folder) == [
        "muster.csv, row 3, column worker: found 'knight', expected any, labourer, scout, merchant, fighter, cleric"
        " or criminal.",
        "muster.csv, row 3, column needs: found 'two', expected a whole number from 0 to 30.",
        "muster.csv, row 10, column diplomacy: the cell is empty, expected a whole number from 1 to 30.",
        "paladins.csv, row 4, column faith: found '2.5', expected a whole number from 0 to 30.",
    ]
    assert mistakes(folder, lang="ru")[0].startswith("muster.csv, строка 3, столбец worker: записано 'knight', а ожид")
    assert "любой, разнорабочий" in mistakes(folder, lang="ru")[0]


@pytest.mark.parametrize(
    ("table", "card", "cells", "message"),
    [
        *[("muster", "M03", {"needs": bad}, "row 4, column needs: found") for bad in ("-1", "31", "1,000", "=1+1")],
        *[
            ("muster", "M03", {"reward": bad}, "row 4, column reward: found")
            for bad in ("-1 silver", "2.5 tax", "10 tax", "2 3 tax", "tax +", "tax, faith", "tax or 2 tax", "gold")
        ],
        ("muster", "M03", {"confirmed": "maybe"}, "column confirmed: found 'maybe'"),
        ("muster", "M03", {"set": "promo"}, "column set: found 'promo', expected base or crowns"),
        ("muster", "M03", {"set": "base"}, "column set: found 'base', expected crowns"),
        ("muster", "M03", {"id": "m02"}, r"row 4, column id: 'M02' is already used \(muster.csv, row 3\)"),
        ("muster", "M03", {"id": "t01"}, r"'t01' is already used \(townsfolk"),
        ("muster", "M03", {"id": "Honour"}, "a word of the game"),
        *[("muster", "M03", {"id": bad}, "expected an id such as") for bad in ("", "?", "-", "a b", "3", "a:b", "Ж1")],
        ("muster", "M03", {"stage": "2"}, "stage 1: found 5, expected 6"),
        ("muster", "M30", {"stage": "2"}, "stage 3: found 11, expected 4, 8, 12, 16 or 20"),
        ("negotiate", "N30", {"stage": "1"}, "stage 1: found 5, expected 4"),
        ("walls", "W01", {"copies": "30"}, r"column copies: cards of the set base: found \d+, expected 24"),
        ("walls", "W01", {"reward": "2 diplomacy"}, "only a row of the set crowns may use diplomacy"),
        ("schemes", "scheme-pray", {"action": "muster"}, "may use muster"),
        ("paladins", "roland", {"borrows": "yes"}, "column borrows: this is the expansion's"),
        ("paladins", "roland", {"en": "x" * 41}, "a name of up to 40"),
        ("taverns", "V01", {"workers": ""}, "workers: found 0, expected 1 to 6"),
        ("townsfolk", "T33", {"hire": "pass"}, "only a Favour or a Muster card"),
        ("townsfolk", "T01", {"trigger": "pay-debt", "ability": "debt + pay-debt"}, "would trigger itself"),
        ("numbers", "tax-two", {"value": "0"}, "from 1 to 30"),
        ("numbers", "marker-spaces", {"value": "0"}, "from 1 to 12"),
        ("steps", "fortify-3", {"id": "fortify-9"}, "no row 'fortify-9'. Did you mean 'fortify-3'"),
        ("track", "12", {"set": "crowns"}, "expected base"),
        ("spots", "1a", {"id": "7a"}, "an id such as 3a"),
        ("bonuses", "1", {"set": "crowns"}, "spaces for Jars: found 6, expected 7 to 12"),
        ("allies", "ally-military", {"symbol": "merchant"}, "symbol military: found 0, expected 1"),
    ],
)
def test_a_mistake_is_named(tmp_path, grids, table, card, cells, message):
    path = tmp_path / f"{table}.csv"
    if table == "muster":
        shutil.copy(SAMPLE / "v1" / path.name, path)
    else:
        path.write_bytes(as_text(grids[table]).encode())
    edit(path, card, **cells)
    assert re.search(message, "\n".join(mistakes(tmp_path)))
    assert re.search("[а-я]", mistakes(tmp_path, lang="ru")[0])


@pytest.mark.parametrize("table", [table for table in KINDS if table != "spots"])
def test_a_lost_row_is_a_mistake(tmp_path, grids, table):
    (tmp_path / f"{table}.csv").write_bytes(as_text([grids[table][0], *grids[table][2:]]).encode())
    assert mistakes(tmp_path)[0].startswith(f"{table}.csv, column ")


def test_every_region_needs_a_spot_for_two_players(tmp_path):
    (tmp_path / "spots.csv").write_text(
        "id,region,players,reward\n" + "".join(f"{n}a,{n},{2 + n // 6},\n" for n in range(1, 7))
    )
    assert mistakes(tmp_path) == [
        "spots.csv, column players: region 6 has no spot for 2 players; expected at least one."
    ]


def test_a_promo_card_may_be_added(folder):
    rows = rows_of(path := folder / "paladins.csv")
    write_rows(path, [*rows, rows[0] | {"id": "turpin", "en": "Turpin", "set": ""}])
    setup = {"round": 1, "phase": "paladins", "board": {"hand": "turpin roland ivon"}}
    assert "paladin turpin" in eth.new_game("paladins", players=1, setup=setup, cards=folder).legal_moves()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: b"", "muster.csv: no header"),
        (lambda data: data.partition(b"\n")[2], "muster.csv: no header"),
        (lambda data: data.replace(b"needs", b"neds", 1), "row 1, column needs: expected this column"),
        (
            lambda data: data.replace(b"confirmed", b"Needs", 1),
            "row 1, column needs: the header names this column twice",
        ),
        (lambda data: data.replace(b"M05", b'"M05'), "row 6: a quotation mark"),
        (lambda data: data.replace(b"faith,1,1", b"faith,1,0,1"), "row 4: expected at most 12 cells"),
        (lambda data: (SAMPLE / "v1.xlsx").read_bytes(), "is not text"),
        (lambda data: data + b"x" * 200_000, "save it as CSV"),
        (lambda data: data + b" " * 2_000_000, "limit of 2 MB"),
        (lambda data: data + b"M99,\n" * 500, "at most 500 filled rows"),
    ],
)
def test_a_damaged_file_is_named(folder, change, message):
    path = folder / "muster.csv"
    path.write_bytes(change(path.read_bytes()))
    assert message in "\n".join(mistakes(folder))


@pytest.mark.parametrize("name", ["mustr.csv", "cards - muster.csv", "muster.csv.txt", "muster.ods"])
def test_a_misnamed_table_does_not_pass_for_one_left_out(folder, name):
    (folder / "muster.csv").rename(folder / name)
    assert mistakes(folder)[0].startswith(name)


def test_a_table_saved_beside_its_original_is_not_passed_over(folder):
    shutil.copy(folder / "muster.csv", folder / "muster.xlsx")
    assert mistakes(folder) == ["muster.xlsx: this table is also in muster.csv; keep one of the two."]


@pytest.mark.parametrize(
    "name",
    ["muster (1).csv", "muster2.csv", "Copy of muster.csv", "muster — копия.csv", "muster.csv.txt", "mustr.csv"],
)
def test_a_copy_of_a_table_is_not_passed_over(folder, name):
    shutil.copy(folder / "muster.csv", folder / name)
    assert mistakes(folder)[0].startswith(f"{name}: this looks like a copy of the table muster")


@pytest.mark.parametrize(
    ("column", "typed"), [("confirmed", "confirmd"), ("stand_in", "stand_on"), ("set", "ste"), ("exported", "exportd")]
)
def test_a_near_miss_of_an_optional_column_is_a_mistake(tmp_path, grids, column, typed):
    header, *rows = grids["muster"]
    header = [typed if name == column else name for name in header]
    (tmp_path / "muster.csv").write_text(as_text([header, *rows]), encoding="utf-8")
    assert f"muster.csv, row 1, column {column}: expected this column" in mistakes(tmp_path)[0]


def test_a_second_copy_of_a_column_is_a_mistake(tmp_path, grids):
    header, *rows = grids["muster"]
    (tmp_path / "muster.csv").write_text(as_text([[*header, "reward.1"], *rows]), encoding="utf-8")
    assert "'reward.1' looks like a copy" in mistakes(tmp_path)[0]


def test_a_path_with_no_tables_is_refused(tmp_path):
    for cards, message in ((tmp_path, "no card table"), (tmp_path / "gone", "Cannot read"), (7, "not 7")):
        with pytest.raises(eth.EthyriaError, match=message):
            eth.new_game("paladins", cards=cards)


# Workbooks


def test_a_copy_of_a_sheet_is_not_passed_over(tmp_path):
    book = openpyxl.load_workbook(SAMPLE / "v1.xlsx")
    book.copy_worksheet(book["muster"])
    book.save(tmp_path / "my.xlsx")
    assert mistakes(tmp_path / "my.xlsx")[0].startswith("my.xlsx, sheet muster Copy: this looks like a copy")


def test_merged_cells_give_their_value_to_each_row_and_column(tmp_path):
    book = openpyxl.load_workbook(eth.export_cards(path := tmp_path / "my.xlsx"))
    sheet = book["paladins"]
    sheet.insert_rows(1)
    sheet["A1"] = "Our box"
    sheet.merge_cells("A1:H1")
    assert [sheet[cell].value for cell in ("F2", "G2")] == ["strength", "faith"]
    sheet["F3"] = 2
    sheet.merge_cells("F3:G5")
    book.save(path)
    found = [values(path, "paladins", sheet.cell(row, 1).value) for row in (3, 4, 5)]
    assert {card[column][0] for card in found for column in ("strength", "faith")} == {"2"}


def test_a_workbooks_mistakes_name_the_sheet(tmp_path):
    book = openpyxl.load_workbook(SAMPLE / "v1.xlsx")
    book["muster"].insert_rows(1, 2)
    book["muster"]["H4"], book["muster"]["E5"], book["muster"]["I6"] = 2.5, "=E4", 2.0
    book.save(tmp_path / "my.xlsx")
    assert mistakes(tmp_path / "my.xlsx") == [
        "my.xlsx, sheet muster, row 4, column needs: found '2.5', expected a whole number from 0 to 30.",
        "my.xlsx, sheet muster, row 5, column reward: the formula '=E4' has no saved result; type the value itself.",
    ]


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"padding": b" " * 10_000_000}, "too large when unpacked"),
        ({f"part{n}": b"" for n in range(200)}, "too large when unpacked"),
        ({"xl/workbook.xml": b"<sheet />" * 201}, "too large when unpacked"),
        ({"xl/workbook.xml": b"<workbook"}, "expected an .xlsx workbook"),
        ({"xl/sharedStrings.xml": b'<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}, "expected an .xlsx workbook"),
    ],
)
def test_a_bloated_or_damaged_workbook_is_refused(tmp_path, parts, message):
    with zipfile.ZipFile(SAMPLE / "v1.xlsx") as old, zipfile.ZipFile(tmp_path / "a.xlsx", "w") as new:
        for name, data in ({name: old.read(name) for name in old.namelist()} | parts).items():
            new.writestr(name, data, zipfile.ZIP_DEFLATED)
    assert message in mistakes(tmp_path / "a.xlsx")[0]
