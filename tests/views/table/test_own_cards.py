"""Transcribing a box by playing, with "My card is different"."""

import openpyxl
import pytest

import ethyria_nb as eth
from tests.views.page import Shown, act

MUSTER = {
    "worker": "cleric",
    "cost": "silver silver",
    "reward": "scout scout or pray",
    "attribute": "faith",
    "needs": "3",
}
AS_SAVED = {"worker": "cleric", "cost": "2 silver", "reward": "2 scout or pray", "attribute": "faith", "needs": "3"}


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def asking_for(card, **options):
    game = eth.new_game("city-of-crowns", players=1, chance="manual", **options)
    while f"card {card}" not in game.legal_moves():
        game = game.play(game.legal_moves()[0])
    return game


def enter(table, card, name=None, **values):
    act(table, "different")
    act(table, "card-replaced", card)
    if name is not None:
        act(table, "card-name", name)
    for field, icons in values.items():
        act(table, "card-field", field)
        for icon in icons.split():
            act(table, *(("card-or",) if icon == "or" else ("card-icon", icon)))
    act(table, "save-card")
    return table._screen["alert"]


def owners(path, card):
    rows = eth.card_values(cards=path).query("id == @card and provenance == 'owner'")
    return dict(zip(rows["column"], rows["value"], strict=True))


def test_the_card_goes_into_the_tables_the_game_and_its_record(tmp_path):
    values = eth.card_values().query("provenance == 'stand-in' and column != 'copies'")
    decks = ("paladins", "townsfolk", "outsiders", "walls", "taverns", "orders", "favours", "muster", "negotiate")
    guessed = values[values["table"].isin(decks)]["id"].nunique()
    table = eth.Table(asking_for("M03"), "game.json")
    assert f"Stand-in cards left: {guessed}." in Shown(table).text

    assert not enter(table, "M03", **MUSTER)
    assert owners("my-cards", "M03") == AS_SAVED | {"stage": "1", "diplomacy": "1"}
    assert f"Stand-in cards left: {guessed - 1}." in Shown(table).text
    assert table.game == eth.load("game.json") == asking_for("M03", cards="my-cards").play("card M03")
    assert table.log()["text"].iloc[-1] == "Muster, stack 1: Muster card for Faith 3: 2 Scouts or Pray"
    assert [path.name for path in tmp_path.glob("*.json")] == ["game.json"]

    same_cell = eth.Table(eth.new_game("city-of-crowns", players=1, chance="manual"), "game.json")
    assert same_cell.game == table.game


@pytest.mark.parametrize(("path", "lang"), [("box", "ru"), ("box.xlsx", "ru")])
def test_it_is_saved_where_the_games_tables_came_from(path, lang, tmp_path):
    eth.export_cards(path, lang=lang)
    table = eth.Table(asking_for("M03", cards=path), lang=lang)
    assert not enter(table, "M03", **MUSTER)
    assert not enter(table, "M04", needs="4")
    saved = eth.card_values(cards=path).query("provenance == 'owner'").set_index(["id", "column"])["value"]
    assert dict(saved["M03"]).items() >= AS_SAVED.items()
    assert saved["M04", "needs"] == "4"
    assert not (tmp_path / "my-cards").exists()


def test_the_owners_own_notes_and_names_survive_an_old_encoding():
    file = eth.export_cards("box") / "paladins.csv"
    header, first, *rest = file.read_text("utf-8-sig").splitlines()
    lines = ["My box", "", f"{header},note", f"{first},sleeved", *rest]
    file.write_bytes("\r\n".join(lines).encode("cp1252", "replace"))
    before = eth.card_values(cards="box").query("id != 'muster-paladin'")
    assert not enter(eth.Table(asking_for("roland", cards="box")), "muster-paladin", "Ринальд")
    assert eth.card_values(cards="box").query("id != 'muster-paladin'").equals(before)
    assert file.read_text("utf-8-sig").startswith("My box\n\n")
    assert ",sleeved" in file.read_text("utf-8-sig")


def test_a_workbook_that_saving_would_spoil_is_left_alone():
    path = eth.export_cards("box.xlsx")
    book = openpyxl.load_workbook(path)
    book["muster"].merge_cells("F4:F5")
    book.save(path)
    before = path.read_bytes()
    table = eth.Table(game := asking_for("M03", cards=path))
    assert "merged cells" in enter(table, "M03", **MUSTER)
    assert (path.read_bytes(), table.game) == (before, game)


@pytest.mark.parametrize("card", ["muster-paladin", "negotiate-paladin"])
def test_the_owner_names_a_paladin(card):
    table = eth.Table(asking_for(card))
    assert not enter(table, card, "Rinaldo <i>", workers="scout cleric")
    assert owners("my-cards", card).items() >= {("en", "Rinaldo <i>"), ("ru", "Rinaldo <i>")}
    assert "Paladin: Rinaldo <i>" in Shown(table).text


@pytest.mark.parametrize(
    ("name", "values", "cause"),
    [("=1+1", {}, "name"), (" ", {}, "name"), ("A", {"workers": "scout " * 7}, "1 to 6 workers")],
)
def test_a_bad_value_is_refused_and_the_form_stays(name, values, cause, tmp_path):
    table = eth.Table(game := asking_for("roland"))
    assert cause in enter(table, "muster-paladin", name, **values)
    assert (table.game, list(tmp_path.iterdir())) == (game, [])
    assert "save-card" in Shown(table).values("data-do")


def test_a_card_that_an_earlier_game_entered_is_not_written_over_unasked():
    enter(eth.Table(asking_for("M03")), "M03", **MUSTER)
    table = eth.Table(asking_for("M03"))
    act(table, "different")
    act(table, "save-card")
    assert table.game.moves[-1] != "card M03"
    assert owners("my-cards", "M03").items() >= AS_SAVED.items()


def test_a_card_that_was_named_long_ago_gets_its_values_and_the_game_is_played_again():
    game = asking_for("T33").play("card T33")
    named_at = game.step
    while "hire deck" not in game.legal_moves():
        game = game.play(game.legal_moves()[0])
    table = eth.Table(game.play("hire deck"))
    act(table, "correct", named_at)
    assert not enter(table, "T33", hire="silver silver")
    assert table.game.moves == (*game.moves, "hire deck")
    while table.game.player is None:
        table.play(table.game.legal_moves()[0])
    assert table.game.facts()["silver"] == game.facts()["silver"] + 2


def test_homes_editor_and_score_pad_have_the_owners_cards(tmp_path):
    assert not enter(eth.Table(asking_for("O01")), "O01", "Pathfinder")
    home = eth.Home()
    act(home, "tab", "real")
    act(home, "score-pad", "paladins 2")
    assert "Pathfinder" in Shown(home).text
    for do, value in [("edit", ""), ("editor", "city-of-crowns"), ("players", 3), ("section", "outsiders")]:
        act(home, do, value)
    assert "Pathfinder" in Shown(home).text
    act(home, "start-box")
    (record,) = tmp_path.glob("*.json")
    assert "Pathfinder" in record.read_text("utf-8")


def test_home_keeps_the_tables_in_its_folder_and_starts_later_games_with_them(tmp_path):
    (tmp_path / "club").mkdir()
    asking_for("M03").save("club/game.json")
    home = eth.Home("club")
    act(home, "resume", "game.json")
    assert not enter(home, "M03", **MUSTER)
    assert owners("club/my-cards", "M03").items() >= AS_SAVED.items()
    assert eth.load("club/game.json").moves[-1] == "card M03"
    for do, value in [("edit", ""), ("choose", "city-of-crowns"), ("start", "")]:
        act(home, do, value)
    assert home.table.game == eth.new_game("city-of-crowns", seed=home.table.game.seed, cards="club/my-cards")
