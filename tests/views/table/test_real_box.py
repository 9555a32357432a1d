"""Naming the cards of a real box at a table, and correcting them."""

import pytest

import ethyria_nb as eth
from ethyria_nb.core.game import variant_of
from tests.views.page import Shown, act, lit, synced

TOWNSFOLK = ("card T01", "card T04", "card T07", "card T10", "card T13")
OUTSIDERS = tuple(f"card O0{number}" for number in range(1, 7))


def solo(*moves, **options):
    game = eth.new_game("paladins", players=1, difficulty="easy", chance="manual")
    return eth.Table(game.play("card order-attack", *moves), **options)


def offered(table):
    return [move for move in Shown(table).values("data-move") if move.startswith("card ")]


def corrections(widget):
    return [int(each["data-value"]) for each in Shown(widget).having("data-do") if each["data-do"] == "correct"]


@pytest.mark.parametrize(("lang", "words"), [("en", "Townsfolk, slot 4"), ("ru", "Горожане, слот 4")])
def test_a_question_names_its_place_and_lights_it(lang, words):
    table = solo(*TOWNSFOLK[:3], lang=lang)
    assert words in Shown(table).text
    assert lit(table) == {"townsfolk.4", "brief.townsfolk.4"}


def test_a_square_is_lit_too():
    assert lit(eth.Table(eth.new_game("shagratt", chance="manual").play("start a1"))) == {"a2"}


def test_a_name_with_look_alikes_leaves_only_those_to_click():
    table = solo()
    act(table, "type-cards", " abb ")
    assert (sorted(offered(table)), table.game.step) == (["card T01", "card T02", "card T03"], 1)
    act(table, "all-cards")
    assert len(offered(table)) == 32


@pytest.mark.parametrize("text", ["Adventurer viking", "странник викинг", "o01"])
def test_what_tells_a_card_apart_can_be_typed(text):
    table = solo(*TOWNSFOLK)
    act(table, "type-cards", text)
    assert table.game.moves[-1] == "card O01"
    assert "Outsiders, slot 1: Adventurer (people: Viking)" in Shown(table).text


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_two_cards_read_alike_only_if_they_show_the_same(lang):
    variant = variant_of(eth.new_game("city-of-crowns"))
    values = eth.card_values().query("column not in ('copies', 'stage', 'en', 'ru')")
    shown_by_name = {}
    for table in ("townsfolk", "outsiders", "paladins", "walls", "taverns", "favours", "muster", "negotiate"):
        for card, rows in values[values["table"] == table].groupby("id"):
            name = variant.voice(lang).value(variant._told_apart(card), "name")
            shown_by_name.setdefault(name, set()).add(tuple(rows["value"]))
    assert [name for name, shown in shown_by_name.items() if len(shown) > 1] == []


def test_a_row_is_entered_in_one_go_with_a_click_for_each_look_alike():
    table = solo()
    act(table, "type-cards", "T04, abbot, T07; T10, T13")
    act(table, "move", "card T02")
    assert table.game.moves[1:] == ("card T04", "card T02", "card T07", "card T10", "card T13")


def test_a_row_that_fills_from_the_right_is_still_typed_from_the_left():
    game = eth.new_game("paladins", players=2, chance="manual").play("card player-1", *TOWNSFOLK, *OUTSIDERS)
    table = eth.Table(game.play("hire 1", "hire 2"))
    assert "Townsfolk, slot 2" in Shown(table).text  # P-ROUND-13
    act(table, "type-cards", "T20, T21")
    assert [table.game.facts()[f"townsfolk.{slot}"] for slot in (1, 2, 3)] == ["T20", "T21", "T07"]


@pytest.mark.parametrize(
    ("text", "cause"), [("", "Type the name"), ("<b>x", "'<b>x'"), ("a,b,c,d,e,f", "6 names"), ("???", "'???'")]
)
def test_what_names_no_card_changes_nothing(text, cause):
    table = solo()
    act(table, "type-cards", text)
    assert (cause in table._screen["alert"], table.game.step) == (True, 1)


def test_the_rest_of_a_row_waits_while_a_misspelt_name_is_typed_again():
    table = solo()
    act(table, "type-cards", "T01, zzz, T07")
    act(table, "type-cards", "T04")
    assert table.game.moves[1:] == TOWNSFOLK[:3]


def test_a_name_comes_before_what_another_card_shows():
    table = solo()
    act(table, "type-cards", "debt")  # an Abbot destroys a Debt
    names = eth.card_values("paladins").query("table == 'townsfolk' and value == 'Debt Collector'")
    assert sorted(offered(table)) == [f"card {card}" for card in names["id"]]


@pytest.mark.parametrize(("lang", "text", "meant"), [("en", "defendr", "Defender?"), ("ru", "абат", "Аббат?")])
def test_a_misspelt_name_gets_a_suggestion(lang, text, meant):
    table = solo(lang=lang)
    act(table, "type-cards", text)
    assert table._screen["alert"].endswith(meant)


def test_a_refused_name_leaves_the_field_when_a_card_is_clicked():
    table = solo()
    act(table, "type-cards", "zzz")
    field = Shown(table).values("data-of")
    act(table, "move", "card T01")
    assert Shown(table).values("data-of") != field


def test_the_screen_says_how_a_row_is_typed():
    assert "all 5 in one go: from the left" in Shown(solo()).text
    assert "in one go" not in Shown(solo(*TOWNSFOLK[:4])).text
    around_the_goblin = eth.Table(eth.new_game("shagratt", chance="manual").play("start a1"))
    assert "all 2 in one go: row by row" in Shown(around_the_goblin).text


def test_a_click_on_a_card_offers_the_step_that_named_it():
    table = solo(*TOWNSFOLK, *OUTSIDERS, "hire 2", "card T20")
    act(table, "spot", "p1.T04")
    assert "Correct step 3. Townsfolk, slot 2: Acolyte" in Shown(table).text
    act(table, "correct", 3)
    assert (table.game.step, "townsfolk.2" in lit(table)) == (14, True)
    act(table, "move", "card T05")
    assert (table.game.step, table.game.moves[2]) == (14, "card T05")
    assert "p1.T05" in Shown(table).values("data-spot")


def test_a_correction_can_be_given_up():
    table = solo(*TOWNSFOLK)
    act(table, "correct", 2)
    act(table, "correct", "")
    act(table, "move", "card O01")
    assert table.game.moves[1:] == (*TOWNSFOLK, "card O01")


def test_a_row_of_a_linked_log_offers_it_too():
    table = solo(*TOWNSFOLK)
    log = eth.LogView(table)
    assert corrections(log) == [1, 2, 3, 4, 5, 6]
    act(log, "correct", 2)
    act(table, "type-cards", "T02")
    assert table.game.moves[1:] == ("card T02", *TOWNSFOLK[1:])
    assert corrections(eth.LogView(table.game)) == []


def test_two_cards_that_were_swapped_are_put_right_without_entering_the_rest_again():
    table = solo(*TOWNSFOLK, *OUTSIDERS)
    act(table, "correct", 2)
    act(table, "move", "card T04")
    assert "before step 3" in table._screen["alert"]
    assert "slot 2 can no longer be Acolyte" in table._screen["alert"]
    act(table, "move", "card T01")
    act(table, "play-rest")
    assert table.game.moves[1:] == ("card T04", "card T01", *TOWNSFOLK[2:], *OUTSIDERS)


def test_a_second_correction_brings_back_the_steps_that_the_first_left_behind():
    table = solo(*TOWNSFOLK, *OUTSIDERS)
    for card in ("card T04", "card T02"):  # the first lies in the next slot too
        act(table, "correct", 2)
        act(table, "move", card)
    assert table.game.moves[1:] == ("card T02", *TOWNSFOLK[1:], *OUTSIDERS)


def test_a_correction_that_stopped_says_so_until_it_is_undone(tmp_path):
    table = solo(*TOWNSFOLK, *OUTSIDERS, autosave=tmp_path / "box.json")
    game = table.game
    act(table, "correct", 2)
    act(table, "move", "card T04")
    act(table, "earlier")
    assert "Put step 3 right" in Shown(table).text
    act(table, "undo-correction")
    assert table.game == eth.load(tmp_path / "box.json") == game
    assert "Put step" not in Shown(table).text


def test_another_players_secret_card_is_neither_shown_nor_corrected():
    game = eth.new_game("paladins", players=2, chance="manual").play("card player-1", *TOWNSFOLK, *OUTSIDERS)
    while "card roland" not in game.legal_moves():
        game = game.play(game.legal_moves()[0])
    table = eth.Table(game.play("card roland"), viewer=2)
    assert table.game.step not in corrections(table)
    for do, value in [("correct", table.game.step), ("type-cards", "oliver"), ("different", "")]:
        act(table, do, value)
        assert table._screen["alert"]
        assert "roland" not in synced(table).lower()
    assert table.game == game.play("card roland")
