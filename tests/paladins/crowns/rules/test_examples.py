"""The rulebook's own examples."""

from tests.helpers import refused
from tests.paladins.boards import act, figures, happened, points, row
from tests.paladins.crowns.boards import (
    MUSTER,
    NEGOTIATE,
    WAIT,
    changes,
    drafting,
    finished,
    held,
    mustering,
    negotiating,
    offered,
    outcome,
    playing,
    solo,
)


def test_COC_EX_1_a_cavalier_is_chosen_and_the_extra_workshop_goes_on_convert():
    game = drafting("T01 T33", symbol="merchant").play("hire 0", "workshop convert left")
    assert figures(game, "printed_symbol hired workshops.convert") == ("merchant", "T33", 1)
    assert game.player == 2


def test_COC_EX_2_penniless_maugris_attacks_anyone_for_a_debt_and_fortifies_for_another():
    workers = "labourer scout fighter labourer scout merchant"
    game = playing(workers, paladin="maugris", silver=0, provisions=0, outsiders="? ? ? ? ? O14").play(act("attack"))
    assert offered(game, "outsider") == ["1", "2", "3", "4", "5", "6", "deck"]
    game = game.play("outsider 6", "pay debt")
    assert figures(game, "attack debts silver") == (1, 1, 0)
    game = game.play(act("fortify"), "pay debt")
    assert figures(game, "fortify debts provisions") == (1, 2, 0)


def test_COC_EX_3_a_fighter_and_a_provision_on_a_muster_card_hire_a_townsfolk():
    game = playing("fighter", muster="M01", townsfolk="? T01")
    assert changes(game, "visit 1 fighter", "hire 0") == {"fighter": -1, "provisions": -1}
    assert figures(game.play("visit 1 fighter", "hire 0"), "hired") == "T01"


def test_COC_EX_4_the_leftmost_muster_card_is_fetched_with_its_merchant():
    # Girard lends 2 Influence.
    game = mustering(
        "M02", muster_decks=["M08", "", "", ""], on_muster="merchant", diplomat=3,
        paladin="girard", provisions=2, debts=1, suspicion=2,
    )  # fmt: skip
    fetched = {"provisions": -2, "merchant": 1, "diplomacy": 1}
    assert outcome(game, MUSTER, "stack 1", "choose pay-debt") == fetched | {"debts": -1, "paid_debts": 1}
    assert outcome(game, MUSTER, "stack 1", "choose remove-suspicion") == fetched | {"suspicion": -2}
    game = game.play(MUSTER, "stack 1", "choose pay-debt")
    assert held(game, "musters") == ["M02"]
    assert (game.facts()["diplomat"], game.facts()["muster.1"]) == (1, "M08")


def test_COC_EX_5_diplomacy_5_and_a_silver_persuade_a_commission_with_4_more_faith():
    game = negotiating("- - - N07", diplomacy=5)
    # Region 3 asks for 4 Faith and region 4 for 6. Spot 3a gives a Labourer.
    assert outcome(game, NEGOTIATE, "persuade 3", "spot 3a") == {"silver": -1, "influence": 1, "labourer": 1}
    assert "needs 6 Faith; you have 4" in str(refused(game.play(NEGOTIATE, "persuade 3"), "spot 4a"))


def test_COC_EX_6_strength_2_and_2_silver_enlist_for_1_diplomacy():
    game = negotiating("- - N01 -", strength=2)
    assert outcome(game, NEGOTIATE, "enlist 2") == {"silver": -2, "diplomacy": 1}
    assert held(game.play(NEGOTIATE, "enlist 2"), "enlisted") == ["N01"]


def test_COC_EX_7_a_third_military_symbol_wins_the_military_ally():
    game = negotiating("- - - N01", strength=2, enlisted="N05 N09", suspicion=1)
    assert outcome(game, NEGOTIATE, "enlist 3") == {"silver": -1 + 2, "suspicion": -1, "diplomacy": 1}
    game = game.play(NEGOTIATE, "enlist 3")
    assert (held(game, "allies"), game.facts()["tax"]) == (["ally-military"], 5 - 2)
    assert changes(game, "pass") == {"fighter": 1}


SIX_CARDS = "N01 N02 N03 N04 N06 N07"
"""One of each symbol, and a second merchant and peasant."""


def test_COC_EX_8_a_set_of_four_and_a_set_of_two_score_11():
    assert points(finished(enlisted=SIX_CARDS)) == {"sets": 9 + 2}


def test_the_order_for_five_negotiate_cards_is_scored_by_its_text_and_not_by_that_example():
    assert points(finished(enlisted=SIX_CARDS, secret="order-negotiate")) == {"sets": 11, "orders": 6}


def test_COC_EX_9_the_opponent_takes_the_faith_card_with_its_criminal_and_prays():
    # From the left: Strength 5, Influence 4, the Diplomat, Faith 4.
    opponent = {"strength": 4, "influence": 4, "faith": 5, "placed": {"attack": 3}}
    game = solo("muster", opponent, muster="M08 M09 M03 M07", diplomat=3, on_muster="- - - criminal").play(WAIT)
    assert held(game, "musters", 2) == ["M07"]
    assert figures(game, "workers suspicion diplomacy occupied", 2) == (4 - 3 + 1, 1, 3 + 1, "")
    assert "shuffle-schemes" in happened(game)


ROW = "N30 N29 N06 N14"
"""The rightmost needs Strength, or 4 Diplomacy for a Fortify. The next needs 4 Influence."""


def test_COC_EX_10_the_opponent_enlists_the_second_card_from_the_right():
    game = solo("negotiate", {"influence": 4, "diplomacy": 4}, negotiate=ROW).play(WAIT)
    assert held(game, "enlisted", 2) == ["N06"]
    assert figures(game, "diplomacy fortify", 2) == (5, 0)


def test_COC_EX_10_without_the_influence_it_persuades_the_rightmost_and_fortifies():
    game = solo("negotiate", {"influence": 3, "diplomacy": 4}, negotiate=ROW).play(WAIT)
    assert figures(game, "negotiate diplomacy fortify", 2) == (0, 4, 1)
    assert row(game, "negotiate") == "N30 N29 N06 -"
