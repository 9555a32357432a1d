"""Exporting the card tables, what is marked as a stand-in, and records that carry their tables."""

import csv
import json
import shutil
import subprocess
import sys
from random import Random

import openpyxl
import pytest

import ethyria_nb as eth
from ethyria_nb.paladins.card_files import whole_box
from tests.paladins.cards.samples import KINDS, SAMPLE, edit, rows_of, values, write_rows

each_variant = pytest.mark.parametrize("variant", ["paladins", "city-of-crowns"])
each_form = pytest.mark.parametrize("name", ["cards", "cards.xlsx"])


def played(game, moves=60):
    rng = Random(1)
    while not game.over and game.step < moves:
        game = game.play(rng.choice(game.legal_moves()))
    return game


@pytest.fixture
def folder(tmp_path):
    """The frozen sample, whose values no release changes."""
    return shutil.copytree(SAMPLE / "v1", tmp_path / "cards")


# Export


def test_the_description_of_the_box_names_every_table():
    box = whole_box()
    assert box.tables == tuple(box.kinds)
    assert {*box.decks, *box.boards, "bonuses", "spots"} == set(box.tables)


@each_form
@pytest.mark.parametrize("lang", ["en", "ru"])
def test_an_untouched_export_gives_our_own_values_and_game(tmp_path, name, lang):
    path = eth.export_cards(tmp_path / "new" / name, lang=lang)
    for variant in ("paladins", "city-of-crowns"):
        assert eth.card_values(variant, cards=path).equals(eth.card_values(variant))
        ours, theirs = (played(eth.new_game(variant, seed=3, cards=cards)) for cards in (None, str(path)))
        assert theirs.log().equals(ours.log())


@pytest.mark.parametrize(("lang", "word"), [("en", "free-recruit: "), ("ru", "бесплатный-наём: ")])
def test_the_guide_covers_every_table_and_the_reward_words(tmp_path, lang, word):
    text = (eth.export_cards(tmp_path / "cards", lang=lang) / "README.txt").read_text(encoding="utf-8-sig")
    book = openpyxl.load_workbook(eth.export_cards(tmp_path / "cards.xlsx", lang=lang))
    sheet = "\n".join(cell or "" for (cell,) in book.worksheets[0].values)
    assert text.split() == sheet.split()
    assert word in text
    assert all(f"\n{table}: " in text for table in KINDS)


@pytest.mark.parametrize(("lang", "delimiter"), [("en", ","), ("ru", ";")])
def test_nothing_exported_is_taken_for_a_formula(tmp_path, lang, delimiter):
    files = eth.export_cards(tmp_path / "cards", lang=lang).iterdir()
    lines = [line for path in files for line in path.read_text(encoding="utf-8-sig").splitlines()]
    cells = [cell.strip() for row in csv.reader(lines, delimiter=delimiter) for cell in row]
    assert len(cells) > 2000
    assert [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))] == []
    book = openpyxl.load_workbook(eth.export_cards(tmp_path / "cards.xlsx", lang=lang))
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n"}
    assert book["spots"]["A2"].number_format == "@"


def test_a_workbook_shades_exactly_the_stand_ins(tmp_path):
    book = openpyxl.load_workbook(eth.export_cards(tmp_path / "cards.xlsx"))
    cells = ((book[table], cell) for table in KINDS for row in book[table] for cell in row if cell.fill.fill_type)
    shaded = {(s.title, str(s.cell(cell.row, 1).value), s.cell(1, cell.column).value) for s, cell in cells}
    report = eth.card_values().query("provenance == 'stand-in'")
    assert shaded == set(zip(report["table"], report["id"], report["column"], strict=True))


@each_form
def test_exporting_twice_is_harmless(tmp_path, name):
    assert eth.export_cards(tmp_path / name) == eth.export_cards(tmp_path / name) == tmp_path / name


@pytest.mark.parametrize("saved_as", ["muster.csv", "Muster.txt", "muster.ods"])
def test_export_leaves_an_edited_folder_exactly_as_it_was(tmp_path, saved_as):
    (tmp_path / saved_as).write_text("an evening's work")
    with pytest.raises(eth.EthyriaError, match=f"Nothing was written.*{saved_as}"):
        eth.export_cards(tmp_path)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {saved_as: "an evening's work"}


def test_export_leaves_an_edited_workbook_as_it_was(tmp_path):
    book = openpyxl.load_workbook(path := eth.export_cards(tmp_path / "cards.xlsx"))
    book["muster"]["J2"] = "yes"
    book.save(path)
    before = path.read_bytes()
    with pytest.raises(eth.EthyriaError, match="Nothing was written"):
        eth.export_cards(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "message"), [("a.ods", "ends in .xlsx"), ("a.csv", "give a folder"), ("file", "Cannot write")]
)
def test_export_refuses_a_path_that_is_neither_form(tmp_path, name, message):
    (tmp_path / "file").write_text("mine")
    with pytest.raises(eth.EthyriaError, match=message):
        eth.export_cards(tmp_path / name)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_importing_the_package_does_not_load_openpyxl():
    subprocess.run([sys.executable, "-c", "import sys, ethyria_nb; assert 'openpyxl' not in sys.modules"], check=True)


# Marks


def test_the_report_has_a_row_for_each_value():
    report = eth.card_values()
    assert list(report.columns) == ["table", "id", "column", "value", "provenance"]
    assert set(report["provenance"]) == {"rulebook", "transcribed", "translated", "stand-in"}
    assert len(report.query("table == 'muster'")) == 30 * 7
    assert "muster" not in set(eth.card_values("paladins")["table"])
    with pytest.raises(eth.EthyriaError, match="dezanno"):
        eth.card_values("dezanno")


def test_a_changed_value_is_no_longer_marked_and_the_rest_of_its_row_is(folder):
    edit(folder / "muster.csv", "M03", needs="2", cost="Silver")
    card = values(folder, "muster", "M03")
    assert (card["needs"], card["cost"], card["worker"]) == (("2", "owner"), ("silver", "owner"), ("scout", "stand-in"))


def test_another_spelling_of_a_stand_in_is_no_change(folder):
    edit(folder / "muster.csv", "M03", needs="1,0", reward="Припасы 2")
    assert {provenance for _, provenance in values(folder, "muster", "M03").values()} == {"stand-in"}


@pytest.mark.parametrize(
    ("cells", "left"),
    [
        ({"confirmed": "yes"}, 0),
        ({"confirmed": "Да"}, 0),
        ({"confirmed": "TRUE"}, 0),
        ({"confirmed": "no"}, 7),
        ({"confirmed": "Needs, награда"}, 5),
        ({"stand_in": ""}, 0),
        ({"stand_in": "stage"}, 1),
    ],
)
def test_a_confirmed_value_is_no_longer_marked(folder, cells, left):
    edit(folder / "muster.csv", "M03", **cells)
    provenances = [provenance for _, provenance in values(folder, "muster", "M03").values()]
    assert sorted(provenances) == ["owner"] * (7 - left) + ["stand-in"] * left


def test_a_stand_in_that_a_later_release_replaced_stays_marked(folder):
    edit(folder / "muster.csv", "M03", needs="29", exported="needs: 29")
    assert values(folder, "muster", "M03")["needs"] == ("29", "stand-in")


def test_without_the_columns_of_marks_only_a_changed_value_is_the_owners(tmp_path):
    path = eth.export_cards(tmp_path) / "muster.csv"
    gone = ("set", "confirmed", "stand_in", "exported")
    write_rows(path, [{name: cell for name, cell in row.items() if name not in gone} for row in rows_of(path)])
    edit(path, "M30", needs="29")
    differences = eth.card_values(cards=tmp_path).compare(eth.card_values())
    assert differences.xs("self", axis=1, level=1).to_numpy().tolist() == [["29", "owner"]]


def test_the_breakdown_stops_marking_a_value_once_it_is_confirmed(tmp_path):
    path = eth.export_cards(tmp_path) / "track.csv"

    def item(**cells):
        edit(path, "12", points="25", **cells)
        game = eth.new_game("paladins", players=1, setup={"round": 1, "board": {"faith": 12}}, cards=tmp_path)
        row = next(row for row in game.breakdown(1).itertuples() if "Faith" in row.text)
        return row.points, "stand-in" in row.text

    assert item(stand_in="points", exported="points: 25") == (25, True)
    assert item(confirmed="yes") == (25, False)


def test_a_table_left_out_keeps_our_values(folder):
    edit(folder / "muster.csv", "M03", needs="29")
    for cards in (folder, folder / "muster.csv"):
        report = eth.card_values(cards=cards)
        assert report.query("table == 'spots'").equals(eth.card_values().query("table == 'spots'"))
        assert values(cards, "muster", "M03")["needs"] == ("29", "owner")


def test_paladins_ignores_the_expansions_rows_and_tables(folder):
    before = eth.card_values("paladins", cards=folder)
    edit(folder / "paladins.csv", "astolfo", faith="plenty")
    (folder / "muster.csv").write_text("nonsense")
    assert eth.card_values("paladins", cards=folder).equals(before)
    assert "astolfo" not in set(before["id"])


# Records and versions


@each_variant
def test_a_record_replays_without_the_tables_that_it_was_played_with(folder, tmp_path, variant):
    for row in rows_of(folder / "paladins.csv"):
        edit(folder / "paladins.csv", row["id"], en=f'<b>"{row["id"]}", {{x}}', workers="5 cleric")
    game = played(eth.new_game(variant, seed=5, cards=folder))
    report = eth.card_values(variant, cards=folder)
    shutil.rmtree(folder)
    game.save(path := tmp_path / "game.json")
    assert eth.load(path).log().equals(game.log())
    assert "5 Clerics" in " ".join(game.events()["text"])
    assert "<b>" not in game.to_svg()
    recorded = json.loads(path.read_text(encoding="utf-8"))["options"]["cards"]
    assert eth.card_values(variant, cards=recorded).equals(report)
    exec(eth.Table(game).code(), names := {})
    assert names["game"].log().equals(game.log())


@pytest.mark.parametrize(
    ("table", "lines", "message"),
    [
        ("track", ["id,points", "0,lots"], "track, row 2, column points: found 'lots'"),
        ("track", ["id,points", "0,0"], "expected a row for 1, 2, 3"),
        ("track", "track.csv", "a list of lines"),
        ("track", [1], "a list of lines"),
        ("trak", [], "Did you mean 'track'"),
        ("version", ["2"], "Upgrade"),
    ],
)
def test_a_records_tables_are_checked_like_a_users(tmp_path, table, lines, message):
    eth.new_game("paladins", seed=1).save(path := tmp_path / "game.json")
    record = json.loads(path.read_text(encoding="utf-8"))
    record["options"]["cards"][table] = lines
    path.write_text(json.dumps(record), encoding="utf-8")
    with pytest.raises(eth.EthyriaError, match=message):
        eth.load(path)


@each_variant
@pytest.mark.parametrize("name", ["v1", "v1.xlsx"])
def test_tables_of_version_1_always_open(variant, name):
    assert played(eth.new_game(variant, seed=1, cards=SAMPLE / name), 10_000).over
    card = values(SAMPLE / name, "muster", "M04")
    assert (card["needs"], card["reward"]) == (("3", "owner"), ("free-discard", "stand-in"))
    assert values(SAMPLE / name, "muster", "M05")["reward"] == ("2 silver", "owner")


def test_no_version_means_version_1_and_a_later_one_is_refused(folder):
    before = eth.card_values(cards=folder)
    (folder / "version.txt").unlink()
    assert eth.card_values(cards=folder).equals(before)
    (folder / "version.txt").write_text("ethyria-nb cards, version 2")
    with pytest.raises(eth.EthyriaError, match=r"version 2.*Upgrade"):
        eth.card_values(cards=folder)
