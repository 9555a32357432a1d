"""The score pad scores what was typed as the game itself would."""

import pytest

import ethyria_nb as eth
from tests.views.page import Shown, act

SECRET = {"secret": "order-fortify"}
SYMBOLS = {"symbol_military": 1, "symbol_merchant": 1}


def points(pad, player=1):
    return pad.breakdown(player).groupby("category")["points"].sum().to_dict()


def test_an_order_is_worth_4_6_or_8_by_its_place():
    board = {"fortify": 5, "commission": 5}
    pad = eth.ScorePad(orders="order-fortify - order-commission", boards=[board, {"fortify": 4}])
    assert points(pad)["orders"] == 4 + 8
    assert "orders" not in points(pad, 2)


def test_debts_goods_and_walls():
    pad = eth.ScorePad(boards=[{"debts": 2, "paid_debts": 1, "silver": 4, "provisions": 3, "wall_points": 2}])
    assert pad.score(1) == -6 + 1 + 2 + 2


def test_a_tie_goes_to_the_least_suspicion():
    assert eth.ScorePad(boards=[{"suspicion": 2}, {"suspicion": 1}, {"suspicion": 1}]).winners == (2, 3)


def test_the_opponents_outsiders_are_worth_at_least_one():
    pad = eth.ScorePad(players=1, boards=[{"converted": "O26"}, {"converted": "O20"}])
    assert (points(pad, 1)["outsiders"], points(pad, 2)["outsiders"]) == (0, 1)


def test_the_expansion_adds_musters_and_the_secret_order():
    pad = eth.ScorePad("city-of-crowns", boards=[{"muster": 5, "fortify": 5, "secret": "order-fortify"}])
    assert (points(pad)["muster"], points(pad)["orders"]) == (2, 6)


def test_the_printed_symbol_follows_its_ruling():
    boards = [{**SYMBOLS, "symbol": "clergy"}]
    readings = eth.rulings("city-of-crowns").set_index("id").loc["printed-symbol", "readings"]
    pads = {r: eth.ScorePad("city-of-crowns", boards=boards, rulings={"printed-symbol": r}) for r in readings}
    assert max(pads, key=lambda reading: pads[reading].score(1)) == "sets-too"
    assert len({pad.score(1) for pad in pads.values()}) == 2


def test_a_secret_order_and_a_public_one_are_never_the_same_card():
    pad = eth.ScorePad("city-of-crowns", boards=[{"fortify": 5, **SECRET}], orders="order-attack")
    act(pad, "order-1", "order-fortify")
    assert "cannot be both" in Shown(pad).text
    act(pad, "secret", "order-attack", at="1")
    assert "cannot be both" in Shown(pad).text
    with pytest.raises(eth.EthyriaError, match="cannot be both"):
        pad.orders = "order-fortify"
    assert points(pad)["orders"] == 6  # COC-SCORE-1, and nothing more


def test_the_opponent_has_no_field_for_what_it_never_holds():
    pad = eth.ScorePad(players=1)
    goods = {"silver", "provisions", "townsfolk"}
    assert goods <= set(Shown(pad).values("data-do"))
    act(pad, "player", 2)
    assert not goods & set(Shown(pad).values("data-do"))
    pad.boards = [{**board, "debts": 1} for board in pad.boards]
    assert pad.score(2) == -3


def test_a_key_may_be_written_as_on_the_screen():
    pad = eth.ScorePad(boards=[{"Monks placed": 5, "неоплаченные долги": 1}])
    assert (pad.boards[0]["commission"], pad.boards[0]["debts"]) == (5, 1)


def test_typing_fills_in_the_player_who_is_shown():
    pad = eth.ScorePad()
    act(pad, "player", 2)
    act(pad, "silver", 9, at="2")
    act(pad, "converted", "O26", at="2")
    act(pad, "order-0", "order-fortify")
    assert (pad.score(2), pad.boards[1]["converted"], pad.orders[0]) == (3, ["O26"], "order-fortify")
    act(pad, "unconvert", "O26", at="2")
    assert pad.boards[1]["converted"] == []


@pytest.mark.parametrize("typed", ["13", "-1", "2.5", "many"])
def test_a_wrong_number_is_refused_and_the_old_one_stands(typed):
    pad = eth.ScorePad(boards=[{"faith": 3}])
    act(pad, "faith", typed, at="1")
    assert "“Faith” must be a whole number from 0 to 12" in Shown(pad).text
    assert pad.boards[0]["faith"] == 3


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"boards": [{"silvr": 1}]}, "Did you mean 'silver'"),
        ({"boards": [{"converted": "O01"}, {"converted": "O01"}]}, "“Adventurer”, and “Outsiders converted” names"),
        ({"boards": [{"commission": 8}]}, "“Monks placed” must be a whole number from 0 to 7"),
        ({"boards": [{"commission": 8}], "lang": "ru"}, "«Монахи на поле»"),
        ({"boards": [{"commission": 1, "Monks placed": 2}]}, "commission"),
        (
            {"variant": "city-of-crowns", "boards": [SECRET], "orders": "order-fortify"},
            "“Fortify 5 times” cannot be both",
        ),
        ({"variant": "city-of-crowns", "boards": [SECRET, SECRET]}, "of two players"),
        ({"boards": [{"diplomacy": 1}]}, "no key 'diplomacy'"),
        ({"boards": [{}] * 3, "players": 2}, "this pad is for 2"),
        ({"orders": "order-fortify order-fortify"}, "names it twice"),
        ({"variant": "ethyria"}, "`variant` cannot be"),
    ],
)
def test_bad_input_names_its_cause(given, words):
    with pytest.raises(eth.EthyriaError, match=words):
        eth.ScorePad(**given)


def test_silver_that_is_given_to_the_opponent_counts_for_nothing():
    pad = eth.ScorePad(players=1, boards=[{"silver": 9}, {"silver": 9}])
    assert [board["silver"] for board in pad.boards] == [9, 0]
