"""Persuading, enlisting and Allies."""

import pytest

from tests.helpers import refused
from tests.paladins.boards import figures, points, row
from tests.paladins.crowns.boards import NEGOTIATE, board, changes, held, negotiating, offered, outcome, playing

FIRST = "N04 N03 N02 N01"
"""To enlist they need Strength 1, Influence 2, Faith 1 and Strength 2. N01 persuades a Commission, with 2 Faith."""
ABLE = {"strength": 2, "faith": 1, "influence": 2}
RAID = {"diplomacy": 2, "outsiders": "O01 O14 O06"}
"""For N05, which persuades an Attack with 3 Strength. O14 gives 1 Influence and a Fighter."""


def test_COC_NEG_1_it_takes_a_fighter_any_worker_and_a_merchant():
    game = playing("cleric scout fighter merchant", negotiate=FIRST)
    assert offered(game, "negotiate") == ["scout merchant fighter", "merchant fighter cleric"]


@pytest.mark.parametrize(("place", "price"), [(1, 2), (2, 2), (3, 1)])
def test_COC_NEG_1_a_row_card_costs_its_slots_silver(place, price):
    assert outcome(negotiating(FIRST, **ABLE), NEGOTIATE, f"enlist {place}") == {"silver": -price, "diplomacy": 1}


def test_COC_NEG_1_the_decks_top_card_costs_3_silver_or_a_debt_and_the_next_one_shows():
    game = negotiating(FIRST, negotiate_deck="N05", **ABLE).play(NEGOTIATE, "enlist deck")
    assert changes(game, "pay silver") == {"silver": -3, "diplomacy": 1}
    assert changes(game, "pay debt") == {"debts": 1, "diplomacy": 1}
    assert row(game.play("pay debt"), "negotiate") == "N05 N03 N02 N01"


def test_COC_NEG_1_no_debt_pays_for_a_row_card():
    game = negotiating(FIRST, silver=0, **ABLE).play(NEGOTIATE)
    assert list(game.legal_moves()) == ["enlist deck"]
    assert refused(game, "enlist 3").rule == "COC-NEG-1"


def test_COC_NEG_2_persuading_needs_the_cards_diplomacy():
    game = negotiating("- - N01 N07", diplomacy=4).play(NEGOTIATE)
    assert "needs 5 Diplomacy; you have 4" in str(refused(game, "persuade 3"))
    assert offered(game, "persuade") == ["2"]


def test_COC_NEG_2_the_action_takes_no_workers_and_no_provisions_and_the_card_is_discarded():
    game = negotiating(FIRST, provisions=0)
    moves = NEGOTIATE, "persuade 3", "spot 2c"
    assert outcome(game, *moves) == {"silver": -1, "influence": 1, "scout": 1}
    game = game.play(*moves)
    assert figures(game, "commission negotiate occupied") == (1, 0, "negotiate")
    assert (row(game, "negotiate"), game.position()["negotiate_discard"]) == ("N04 N03 N02 -", "N01")


def test_COC_NEG_2_the_bonus_lasts_for_that_action_only():
    game = playing("labourer merchant fighter labourer scout cleric", negotiate=FIRST)
    game = game.play(NEGOTIATE, "persuade 3", "spot 2c", "commission labourer scout cleric")
    assert "needs 2 Faith; you have 0" in str(refused(game, "spot 2b"))


def test_COC_NEG_2_the_decks_next_card_shows_only_after_the_action():
    game = negotiating("N01", negotiate_deck="N05").play(NEGOTIATE, "persuade deck", "pay debt")
    assert game.facts()["negotiate.deck"] == "N01"
    assert game.play("spot 2c").facts()["negotiate.deck"] == "N05"


@pytest.mark.parametrize("paladin", ["", "maugris"])
def test_COC_NEG_2_no_strength_can_be_bought(paladin):
    game = negotiating("- - - N05", silver=9, paladin=paladin, **RAID).play(NEGOTIATE, "persuade 3")
    game = game.play("pay silver") if paladin else game
    assert offered(game, "outsider") == ["1", "2"]
    assert "cannot buy more with Silver" in game.explain("outsider 3")


def test_COC_NEG_2_townsfolk_tied_to_the_action_trigger():
    # T16, a Defender, gives 1 Provision.
    found = outcome(negotiating("- - - N05", hired="T16", **RAID), NEGOTIATE, "persuade 3", "outsider 2")
    assert found == {"silver": -1, "influence": 1, "fighter": 1, "provisions": 1}


@pytest.mark.parametrize(
    ("card", "keys", "why"),
    [("N01", {"monks": 7}, "only 7 times"), ("N02", {"walls": 2}, "needs 3 Influence; you have 2")],
)
def test_COC_NEG_2_a_card_whose_action_cannot_be_taken_cannot_be_persuaded(card, keys, why):
    error = refused(negotiating(f"- - N04 {card}", strength=1, diplomacy=1, **keys).play(NEGOTIATE), "persuade 3")
    assert error.rule == "COC-NEG-2"
    assert why in str(error)


@pytest.mark.parametrize(("reading", "silver"), [("yes", 3 - 1 + 2), ("no", 3 - 1)])
def test_ruling_persuade_paladin_engelier_pays_for_a_persuaded_attack_or_does_not(reading, silver):
    game = negotiating("- - - N05", paladin="engelier", rulings={"persuade-paladin": reading}, **RAID)
    # His 3 Strength is no ability, so it reaches slot 3 either way.
    assert figures(game.play(NEGOTIATE, "persuade 3", "outsider 3"), "silver") == silver


def test_COC_OWN_2_an_occupied_action_can_be_persuaded_and_counts_for_an_order():
    game = negotiating(FIRST, monks=4, placed={"commission": "scout labourer cleric"})
    game = game.play(NEGOTIATE, "persuade 3", "spot 2c")
    assert game.position()["boards"][0]["placed"]["commission"] == "scout labourer cleric"
    assert (points(game)["orders"], points(game)["commission"]) == (4, 2)


@pytest.mark.parametrize(("place", "attribute", "needs"), [(1, "influence", 2), (2, "faith", 1), (3, "strength", 2)])
def test_COC_NEG_3_enlisting_needs_the_lower_halfs_attribute(place, attribute, needs):
    enough, short = (negotiating(FIRST, **{attribute: n}).play(NEGOTIATE) for n in (needs, needs - 1))
    assert figures(enough.play(f"enlist {place}"), "negotiate diplomacy") == (1, 1)
    assert refused(short, f"enlist {place}").rule == "COC-NEG-3"


def test_COC_OWN_1_there_is_an_eighth_negotiate():
    assert figures(negotiating(FIRST, enlisted=7, **ABLE).play(NEGOTIATE, "enlist 3"), "negotiate") == 8


def allies_after_n01(**keys):
    """N01, N05, N09 and N13 bear the military symbol."""
    return held(negotiating(FIRST, **ABLE, **keys).play(NEGOTIATE, "enlist 3"), "allies")


def test_COC_NEG_4_the_printed_symbol_is_one_of_the_three():
    assert allies_after_n01(enlisted="N05", symbol="military") == ["ally-military"]
    assert allies_after_n01(enlisted="N05", symbol="peasant") == []


def test_COC_NEG_4_an_ally_goes_to_the_first_player_only_and_only_once():
    assert allies_after_n01(enlisted="N05 N09", rivals=[board(allies="ally-military")]) == []
    assert allies_after_n01(enlisted="N05 N09 N13", allies="ally-military") == ["ally-military"]


def test_COC_NEG_4_a_persuaded_card_gives_no_symbol():
    game = negotiating(FIRST, enlisted="N05 N09").play(NEGOTIATE, "persuade 3", "spot 2c")
    assert figures(game, "symbols.military allies") == (2, 0)


def test_COC_NEG_4_the_printed_symbol_is_no_card_for_an_order():
    game = playing(enlisted="N01 N02 N03 N04", symbol="military", orders="order-negotiate")
    assert "orders" not in points(game)
