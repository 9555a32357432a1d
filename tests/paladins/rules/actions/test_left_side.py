"""Placing workers, and the left side of the board."""

import pytest

from tests.helpers import refused
from tests.paladins.boards import CREWS, act, alone, changes, figures, happened, playing, ready, row

FIVE = "T21 T01 T04 T07 T12"
"""A Gatekeeper, an Abbot, an Acolyte, an Architect and a Debt Collector."""


def crews(game, action):
    return [" ".join(move.args) for move in game.legal_moves() if move.verb == action]


def test_P_WORK_1_workers_go_from_the_pool_onto_the_action():
    game = playing("labourer cleric")
    assert figures(game.play("hunt cleric"), "labourer cleric occupied") == (1, 0, "hunt")
    assert refused(game, "hunt scout").rule == "P-WORK-1"


@pytest.mark.parametrize("action", CREWS)
def test_P_WORK_2_a_coloured_space_takes_its_colour_or_a_criminal(action):
    _, one, other = CREWS[action].split()
    game = playing(f"labourer labourer {one} {other} criminal", strength=1)
    assert crews(game, action) == [
        f"labourer {one} {other}",
        f"labourer {one} criminal",
        f"labourer {other} criminal",
        f"{one} {other} criminal",
    ]
    assert refused(game, f"{action} labourer labourer {one}").rule == "P-WORK-2"


def test_workers_may_be_named_in_any_order():
    assert ready("fortify").play("Fortify merchant labourer scout").moves == ("fortify labourer scout merchant",)


def test_P_WORK_3_workers_block_their_action():
    game = alone("labourer scout").play("conspire labourer")
    assert refused(game, "conspire scout").rule == "P-WORK-3"


@pytest.mark.parametrize(("action", "second"), [("hunt", "scout"), ("trade", "merchant"), ("recruit", "fighter")])
def test_P_WORK_4_a_second_worker_cannot_follow(action, second):
    assert refused(playing(second, placed={action: "labourer"}), f"{action} {second}").rule == "P-WORK-4"


def test_P_WORK_5_a_new_worker_serves_in_the_same_round():
    game = alone("labourer", townsfolk="- - - - T04").play("recruit labourer", "discard 5")
    assert crews(game, "pray") == ["cleric"]


@pytest.mark.parametrize(
    ("action", "pieces"),
    [
        ("commission", "monks"), ("fortify", "walls"), ("garrison", "outposts"),
        ("absolve", "jars"), ("convert", "converted"),
    ],
)  # fmt: skip
def test_P_WORK_6_five_actions_can_be_taken_seven_times(action, pieces):
    plenty = {"strength": 12, "faith": 12, "influence": 12, "silver": 9, "provisions": 9}
    assert act(action) in ready(action, **plenty, **{pieces: 6}).legal_moves()
    assert refused(ready(action, **plenty, **{pieces: 7}), act(action)).rule == "P-WORK-6"


def test_P_WORK_6_attacks_have_no_limit():
    assert figures(ready("attack", attacked=12, strength=1).play(act("attack"), "outsider 1"), "attack") == 13


def test_P_WORK_7_a_cost_does_not_go_to_the_tax_supply():
    game = playing("cleric", tax=2).play("pray cleric")
    assert (figures(game, "silver"), game.facts()["tax"]) == (1, 2)


def test_P_WORK_8_the_cost_then_the_action_the_paladin_and_the_townsfolk():
    game = ready("attack", paladin="engelier", hired="T16", outsiders="- - O08").play(act("attack"), "outsider 3")
    assert happened(game, "text")[1:] == [
        f"player 1 {deed}"
        for deed in (
            *("pays 1 Silver", "gains 1 Influence", "gains 2 Labourers"),
            *("uses Engelier", "gains 2 Silver", "uses Defender", "gains 1 Provision"),
        )
    ]


def test_P_WORK_8_an_action_cannot_pay_for_itself():
    assert refused(ready("commission", provisions=0, hired="T05"), act("commission")).rule == "P-COM-1"
    game = ready("attack", paladin="engelier", silver=0, outsiders="O01 - O08").play(act("attack"))
    assert refused(game, "outsider 3").rule == "P-ATT-2"


def test_P_WORK_8_a_townsfolk_hired_by_an_action_does_not_reward_it():
    game = ready("commission", townsfolk="T04").play(act("commission"), "spot 1a", "hire 1")
    assert figures(game, "hired labourer") == ("T04", 0)


def test_P_WORK_9_a_reward_cannot_be_declined_and_one_with_no_use_is_skipped():
    game = playing("labourer", townsfolk="- - - T03 T09", tax=2, suspicion=1).play("recruit labourer")
    assert changes(game, "discard 5") == {"silver": 2, "debts": 1}  # the Tax brings an Inquisition
    assert changes(game, "discard 4") == {"silver": -1}  # no Debt to destroy
    assert "P-WORK-9" in happened(game.play("discard 4"), "rule")


def developing(workers="", **keys):
    return alone(f"labourer fighter {workers}", silver=4, **keys).play("develop labourer fighter")


def test_P_DEV_1_two_workers_and_4_silver_build_a_workshop():
    game = developing().play("workshop commission left")
    assert figures(game, "silver develop workshops.commission") == (0, 1, 1)
    assert refused(playing("labourer fighter", silver=3), "develop labourer fighter").rule == "P-DEV-1"


def test_P_DEV_1_there_are_eight_workshops():
    assert refused(playing("scout scout", silver=4, developed=8), "develop scout scout").rule == "P-DEV-1"


def test_P_DEV_2_a_workshop_replaces_a_worker_but_never_the_third():
    assert crews(playing("scout merchant", workshops={"fortify": "left middle"}), "fortify") == ["scout"]
    game = developing(workshops={"fortify": "left"})
    for move in ("workshop fortify right", "workshop fortify left", "workshop hunt left"):
        assert refused(game, move).rule == "P-DEV-2"


@pytest.mark.parametrize(("side", "crew"), [("left", "labourer cleric"), ("middle", "scout cleric")])
def test_P_DEV_3_either_left_space_may_be_covered(side, crew):
    game = developing("labourer cleric", developed=1).play(f"workshop commission {side}")
    assert figures(game, "workshops.commission") == 1
    game = playing("labourer scout cleric", workshops={"commission": side})
    assert crews(game, "commission") == list(dict.fromkeys([crew, "scout cleric"]))


@pytest.mark.parametrize(("built", "worker"), list(enumerate(["scout", "merchant", "fighter", "cleric"] * 2)))
def test_P_DEV_4_a_workshop_uncovers_a_worker(built, worker):
    assert changes(developing(developed=built), "workshop attack left") == {worker: 1}


def test_P_DEV_5_a_covered_worker_leaves_and_the_others_still_block():
    game = developing("labourer", placed={"fortify": "merchant cleric scout"}).play("workshop fortify left")
    assert game.position()["boards"][0]["placed"]["fortify"] == "- cleric scout"
    assert figures(game, "merchant") == 0
    assert refused(game, "fortify labourer scout").rule == "P-WORK-3"


def test_P_HUNT_1_one_provision_or_three_with_a_scout():
    game = playing("labourer scout cleric")
    assert changes(game, "hunt scout") == {"scout": -1, "provisions": 1}
    assert changes(game, "hunt labourer scout") == {"labourer": -1, "scout": -1, "provisions": 3}
    assert refused(game, "hunt labourer cleric").rule == "P-WORK-2"


def test_P_TRADE_1_one_silver_or_three_with_a_merchant():
    game = playing("labourer merchant cleric")
    assert changes(game, "trade merchant") == {"merchant": -1, "silver": 1}
    assert changes(game, "trade labourer merchant") == {"labourer": -1, "merchant": -1, "silver": 3}
    assert refused(game, "trade labourer cleric").rule == "P-WORK-2"


@pytest.mark.parametrize(("crew", "verb"), [("labourer", "discard"), ("labourer fighter", "hire")])
@pytest.mark.parametrize(("slot", "price"), [(1, 3), (2, 2), (3, 2), (4, 1), (5, 0)])
def test_P_REC_1_the_slot_sets_the_price_in_both_modes(crew, verb, slot, price):
    game = playing(crew, townsfolk="T01 T04 T12 T22 T30").play(f"recruit {crew}", f"{verb} {slot}")
    assert figures(game.play("pay silver") if slot <= 2 else game, "silver") == 3 - price


@pytest.mark.parametrize(("crew", "verb"), [("labourer", "discard"), ("labourer fighter", "hire")])
def test_P_REC_2_a_debt_buys_either_of_the_two_leftmost(crew, verb):
    game = playing(crew, silver=0, townsfolk=FIVE).play(f"recruit {crew}")
    assert game.legal_moves() == (f"{verb} 1", f"{verb} 2", f"{verb} 5")
    assert refused(game, f"{verb} 3").rule == "P-REC-1"
    assert refused(game.play(f"{verb} 2"), "pay silver").rule == "P-REC-2"
    assert figures(game.play(f"{verb} 2", "pay debt"), "silver debts") == (0, 1)


def test_P_REC_3_discarding_the_abbot_gives_a_cleric_and_a_labourer():
    game = playing("scout", townsfolk="- - T01 - -").play("recruit scout")
    assert changes(game, "discard 3") == {"silver": -2, "cleric": 1, "labourer": 1}
    assert (figures(game.play("discard 3"), "hired"), row(game.play("discard 3"), "townsfolk")) == ("", "- - - - -")
    assert refused(game, "hire 3").rule == "P-WORK-4"


def test_P_REC_4_the_gatekeeper_gives_a_silver_now_and_with_each_wall():
    game = alone(f"labourer fighter {CREWS['fortify']}", townsfolk=FIVE, walls_deck="W03")
    game = game.play("recruit labourer fighter")
    assert changes(game, "hire 1", "pay debt") == {"debts": 1, "silver": 1}  # and not her Scout
    assert figures(game.play("hire 1", "pay debt", act("fortify")), "silver hired") == (5, "T21")


def test_P_REC_5_three_gatekeepers_all_work():
    game = ready("fortify", hired="T21 T22 T23", walls_deck="W03").play(act("fortify"))
    assert (figures(game, "silver labourer"), game.facts()["tax"]) == ((5, 1), 4)


def test_P_PRAY_1_a_criminal_and_2_silver_clear_absolve():
    game = alone("criminal", placed={"absolve": "cleric scout merchant", "hunt": "scout"})
    assert changes(game, "pray criminal", "clear absolve") == {"criminal": -1, "silver": -2}
    assert figures(game.play("pray criminal", "clear absolve"), "occupied") == "hunt pray"
    assert refused(playing("cleric", silver=1), "pray cleric").rule == "P-PRAY-1"


def test_P_PRAY_2_a_favour_cannot_be_cleared():
    game = alone("cleric scout", round=3, favours="F09", placed={"hunt": "scout"})
    assert refused(game.play("favour 1 scout", "pray cleric"), "clear favour").rule == "P-PRAY-2"


def test_P_PRAY_3_only_a_reward_clears_the_pray_action():
    game = alone("cleric scout", round=3, favours="F10", placed={"hunt": "scout"}).play("pray cleric")
    assert refused(game, "clear pray").rule == "P-PRAY-3"
    assert figures(game.play("clear hunt", "favour 1 scout", "clear pray"), "occupied") == ""


def test_P_CONS_1_any_worker_brings_a_criminal_and_a_suspicion():
    game = playing("labourer", suspicion_deck="tax-0")
    assert changes(game, "conspire labourer") == {"labourer": -1, "criminal": 1, "suspicion": 1}
