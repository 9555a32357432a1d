"""The new Townsfolk and rewards, and all fifteen Favours."""

import pytest

from tests.helpers import refused
from tests.paladins.boards import figures, happened
from tests.paladins.crowns.boards import (
    MUSTER,
    NEGOTIATE,
    at_favour,
    board,
    changes,
    drafting,
    mustering,
    negotiating,
    offered,
    outcome,
    playing,
)

USE = "favour 1 criminal"


def test_COC_CARD_1_the_cavalier_pays_on_enlisting_and_never_on_persuading():
    # T33 gives a Labourer, and spot 2c a Scout.
    game = negotiating("- - - N01", strength=2, hired="T33")
    assert outcome(game, NEGOTIATE, "enlist 3") == {"silver": -1, "diplomacy": 1, "labourer": 1}
    assert outcome(game, NEGOTIATE, "persuade 3", "spot 2c") == {"silver": -1, "influence": 1, "scout": 1}


def test_COC_CARD_1_the_rider_pays_on_the_action_and_not_for_a_worker_on_a_card():
    # T36 gives a Labourer, and M05 2 Silver.
    game = mustering("? ? M05", influence=1, hired="T36")
    assert outcome(game, MUSTER, "stack 3") == {"provisions": -1, "diplomacy": 1, "silver": 2, "labourer": 1}
    assert outcome(game, "visit 3 cleric") == {"silver": 2}


def test_COC_CARD_1_the_princess_pays_on_passing():
    assert changes(playing(hired="T39"), "pass") == {"labourer": 1, "silver": 1}


def test_COC_CARD_2_a_face_up_townsfolk_is_discarded_for_free():
    # M04's space costs 1 Silver. Slot 0 would cost 3, and T04's discard reward is a Cleric.
    game = playing("labourer", muster="M04", townsfolk="? T04").play("visit 1 labourer")
    assert offered(game, "hire") == []
    assert changes(game, "discard 0") == {"cleric": 1}
    assert game.play("discard 0").position()["townsfolk_discard"] == "T04"


def moving(**keys):
    return at_favour("F14", **{"workshops": {"attack": "left"}, **keys}).play(USE, "choose move-workshop")


def test_COC_CARD_2_a_workshop_moves_to_another_action():
    game = moving().play("lift attack left")
    assert "must go to another action" in str(refused(game, "workshop attack middle"))
    assert figures(game.play("workshop negotiate middle"), "workshops.attack workshops.negotiate") == (0, 1)


def dismissing(**keys):
    return at_favour("F12", **keys).play(USE, "choose dismiss")


def test_COC_CARD_2_a_hired_townsfolk_is_discarded_for_its_discard_reward():
    game = dismissing(hired="T04 T15")
    assert changes(game, "dismiss T15") == {"strength": 1}
    game = game.play("dismiss T15")
    assert (figures(game, "hired"), game.position()["townsfolk_discard"]) == ("T04", "T15")


def test_COC_OWN_5_moving_a_workshop_and_discarding_a_hired_townsfolk_may_be_skipped():
    assert figures(moving().play("skip"), "workshops.attack") == 1
    assert figures(dismissing(hired="T04").play("skip"), "hired") == "T04"


def test_COC_OWN_5_with_nothing_to_move_or_discard_nothing_is_asked():
    assert [game.facts()["decision"] for game in (moving(workshops={}), dismissing())] == ["act", "act"]


def test_COC_OWN_4_a_moved_workshop_evicts_a_worker_and_is_no_develop():
    # T07 is an Architect.
    shops, placed = {"attack": "left", "convert": 2}, {"muster": "cleric labourer scout"}
    game = moving(hired="T07", workshops=shops, developed=2, placed=placed).play("lift attack left")
    assert not any(space.startswith("convert") for space in offered(game, "workshop"))
    assert changes(game, "workshop muster left") == {}
    game = game.play("workshop muster left")
    assert (game.position()["boards"][0]["placed"], figures(game, "develop")) == ({"muster": "- labourer scout"}, 2)


def test_COC_OWN_4_the_extra_workshop_gives_no_worker_even_with_an_architect():
    game = drafting("T07").play("hire deck", "workshop attack left")
    assert figures(game, "workers develop") == (0, 0)


def test_COC_OWN_6_the_first_pick_and_a_free_recruit_may_take_any_of_seven():
    seven = ["deck", *"012345"]
    assert offered(drafting("T01"), "hire") == seven
    assert [offered(at_favour("F01").play(USE), verb) for verb in ("hire", "discard")] == [seven, seven]


FAVOURS = [
    ("F11", [], {"silver": 1, "provisions": 1, "suspicion": -1, "labourer": 1}),
    ("F01", ["hire 0"], {}),
    ("F01", ["discard 0"], {"cleric": 1}),
    ("F06", [], {"debts": 1, "scout": 1, "merchant": 1, "fighter": 1}),
    ("F12", ["choose dismiss", "dismiss T15"], {"strength": 1}),
    ("F12", ["choose silver"], {"silver": 2}),
    ("F05", ["choose pay-debt"], {"silver": -1, "debts": -1, "paid_debts": 1}),
    ("F05", ["choose remove-suspicion"], {"silver": -1, "suspicion": -2}),
    ("F10", ["clear hunt"], {}),
    ("F13", ["choose destroy-debt"], {"debts": -1}),
    ("F13", ["choose diplomacy"], {"diplomacy": 1}),
    *(("F02", [f"choose {first}"], {"suspicion": -1, "silver": 2}) for first in ("tax", "remove-suspicion")),
    ("F08", [], {"labourer": 3}),
    ("F14", ["choose move-workshop", "lift attack left", "workshop muster left"], {}),
    ("F14", ["choose labourer"], {"labourer": 2}),
    ("F03", [], {"criminal": 2, "suspicion": 2}),
    *(("F04", [f"choose {name}"], {name: 1}) for name in ("faith", "strength", "influence")),
    *(("F15", [f"choose {name}"], {name: 1}) for name in ("faith", "strength", "influence", "diplomacy")),
    ("F09", [], {"provisions": 2, "silver": 1}),
    ("F07", ["choose develop", "workshop muster left"], {"provisions": -1, "scout": 1}),
    ("F07", ["choose fighter"], {"provisions": -1, "fighter": 1, "cleric": 1}),
]
"""In the order of the rulebook's last page."""


@pytest.mark.parametrize(("card", "choices", "result"), FAVOURS)
def test_COC_CARD_3_each_favour_does_what_the_last_page_says(card, choices, result):
    game = at_favour(
        card, townsfolk="? T04", hired="T15", debts=1, suspicion=2,
        workshops={"attack": "left"}, placed={"hunt": "labourer"}, rivals=[board()],
    )  # fmt: skip
    assert outcome(game, USE, *choices) == result
    after = game.play(USE, *choices)
    assert (after.player, figures(after, "passed")) == (2, card == "F15")


def test_COC_CARD_3_the_base_games_attribute_favour_does_not_offer_diplomacy():
    assert offered(at_favour("F04").play(USE), "choose") == ["strength", "faith", "influence"]


def test_COC_OWN_8_a_forced_pass_cuts_the_workers_and_pays_the_princess():
    game = at_favour("F15", "criminal scout scout scout scout", hired="T39", rivals=[board()])
    game = game.play(USE, "choose diplomacy")
    assert happened(game, "rule")[-1] == "COC-CARD-3"
    assert figures(game.play("keep scout scout scout"), "scout labourer silver") == (3, 1, 4)


def test_COC_OWN_8_the_last_pass_of_the_game_pays_too():
    game = playing(round=7, hired="T39", allies="ally-military").play("pass")
    assert game.over
    assert figures(game, "silver labourer fighter") == (4, 1, 1)
