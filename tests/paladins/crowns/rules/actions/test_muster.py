"""Workers on Muster cards, and the Muster action."""

import pytest

from tests.helpers import refused
from tests.paladins.boards import figures, in_round, row
from tests.paladins.crowns.boards import MUSTER, changes, crew, held, mustering, offered, outcome, playing

EASY = "M03 M04 M05 M06"
"""They need Faith 1, Strength 1, Influence 1 and Faith 2. M03 has a Scout's space and gives 2 Provisions."""
ABLE = {"faith": 2, "strength": 1, "influence": 1}


def test_COC_MUS_1_a_worker_gets_the_reward_with_no_requirement_and_no_diplomacy():
    # M16 needs Faith 6. Its space takes a Merchant and 1 Provision, and it gives 3 Silver.
    game = playing("merchant", muster="M16")
    assert changes(game, "visit 1 merchant") == {"merchant": -1, "provisions": -1, "silver": 3}
    assert game.play("visit 1 merchant").facts()["muster.1"] == "M16"


def test_COC_MUS_1_the_worker_must_fit_and_the_cost_be_paid():
    game = playing("labourer scout criminal", muster="M03 M06 - -", provisions=0)
    assert offered(game, "visit") == ["1 scout", "1 criminal"]
    assert refused(game, "visit 1 labourer").rule == "P-WORK-2"
    assert "costs 1 Provision" in str(refused(game, "visit 2 labourer"))
    assert "no card lies there" in str(refused(game, "visit 3 labourer"))


def test_ruling_diplomat_space_is_open_or_blocked():
    is_open, blocked = (
        playing("scout", muster="- - - M03", rulings={"diplomat-space": reading}) for reading in ("open", "blocked")
    )
    assert changes(is_open, "visit 4 scout") == {"scout": -1, "provisions": 2}
    assert "the Diplomat stands on that card" in str(refused(blocked, "visit 4 scout"))


def test_COC_MUS_2_the_worker_stays_into_the_next_round_and_blocks_the_space():
    game = in_round(playing("scout scout", muster=EASY).play("visit 1 scout"), 2, "actions")
    assert game.facts()["on_muster.1"] == "scout"
    assert refused(game, "visit 1 scout").rule == "COC-MUS-2"


def test_COC_MUS_2_the_worker_leaves_with_the_card():
    game = mustering("? ? M05", on_muster="- - cleric", **ABLE).play(MUSTER, "stack 3")
    assert (game.facts()["on_muster.3"], figures(game, "cleric")) == ("-", 1)


def test_COC_MUS_3_it_takes_a_cleric_any_worker_and_a_scout():
    game = playing("cleric scout fighter merchant", muster=EASY, **ABLE)
    assert offered(game, "muster") == ["scout merchant cleric", "scout fighter cleric"]
    assert refused(game, "muster scout merchant fighter").rule == "P-WORK-2"


@pytest.mark.parametrize(("diplomat", "stack", "fare"), [(4, 3, 1), (4, 2, 2), (4, 1, 3), (1, 4, 3), (2, 3, 1)])
def test_COC_MUS_3_a_provision_is_paid_for_each_gap_crossed(diplomat, stack, fare):
    game = mustering("? " * (stack - 1) + "M05", diplomat=diplomat, provisions=3, **ABLE)
    assert outcome(game, MUSTER, f"stack {stack}")["provisions"] == -fare


def test_COC_MUS_3_a_card_may_be_too_far_too_demanding_or_under_the_diplomat():
    game = mustering("M03 M08 M05 M06", provisions=2, **ABLE).play(MUSTER)
    assert offered(game, "stack") == ["3"]
    assert "costs 3 Provisions" in str(refused(game, "stack 1"))
    assert "needs 5 Strength; you have 1" in str(refused(game, "stack 2"))
    assert "the Diplomat stands on that card" in str(refused(game, "stack 4"))


def test_COC_MUS_3_with_no_card_in_reach_the_workers_cannot_be_placed():
    assert refused(mustering(EASY, provisions=0, **ABLE), MUSTER).rule == "COC-MUS-3"


def test_COC_MUS_4_a_criminal_on_the_card_brings_suspicion():
    # M16 gives 2 Diplomacy and 3 Silver.
    game = mustering("? ? M16", on_muster="- - criminal", faith=6)
    gained = {"criminal": 1, "suspicion": 1, "diplomacy": 2, "silver": 3}
    assert outcome(game, MUSTER, "stack 3") == {"provisions": -1, **gained}


@pytest.mark.parametrize(("under", "shows"), [("M07 M08", "M07"), ("", "-")])
def test_COC_MUS_4_the_diplomat_stays_on_the_next_card_or_on_the_empty_place(under, shows):
    game = mustering(EASY, muster_decks=["", "", under, ""], **ABLE).play(MUSTER, "stack 3")
    assert (row(game, "muster"), game.facts()["diplomat"]) == (f"M03 M04 {shows} M06", 3)
    assert held(game, "musters") == ["M05"]


def test_COC_OWN_1_there_is_an_eighth_muster():
    assert figures(mustering(EASY, musters=7, **ABLE).play(MUSTER, "stack 3"), "muster") == 8


def test_COC_OWN_1_pray_clears_the_new_actions_and_never_a_muster_card():
    placed = {"muster": crew(MUSTER), "negotiate": "fighter labourer merchant"}
    game = playing("cleric", muster=EASY, on_muster="scout", placed=placed).play("pray cleric")
    assert offered(game, "clear") == ["muster", "negotiate"]
    game = game.play("clear muster")
    assert (figures(game, "occupied"), game.facts()["on_muster.1"]) == ("pray negotiate", "scout")


def test_COC_OWN_3_diplomacy_stops_at_12():
    game = mustering("? ? M16", faith=6, diplomacy=11).play(MUSTER, "stack 3")
    assert figures(game, "diplomacy") == 12
