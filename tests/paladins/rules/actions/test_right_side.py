"""The six actions that test one attribute and raise another."""

import pytest

from tests.helpers import refused
from tests.paladins.boards import act, board, changes, figures, playing, ready, reward_of, row

STRONG = {"strength": 12, "faith": 12, "influence": 12, "silver": 9, "provisions": 9}


def regions(game, action):
    return {int(move.args[0][0]) for move in game.play(act(action)).legal_moves()}


@pytest.mark.parametrize(
    ("action", "pieces", "then", "goods", "costs"),
    [
        ("commission", "monks", ["spot 2c"], "provisions", [1, 1, 1, 2, 2, 3, 3]),
        ("garrison", "outposts", ["spot 2c"], "provisions", [1, 1, 1, 2, 2, 3, 3]),
        ("fortify", "walls", [], "provisions", [1, 1, 1, 2, 2, 3, 3]),
        ("absolve", "jars", ["jar 7"], "silver", [1, 2, 2, 2, 3, 3, 3]),
        ("convert", "converted", ["outsider 1"], "silver", [0, 1, 2, 2, 2, 3, 3]),
    ],
)
def test_each_use_costs_what_the_board_says(action, pieces, then, goods, costs):
    games = [ready(action, **STRONG, walls_deck="W03", **{pieces: done}) for done in range(7)]
    assert [9 - figures(game.play(act(action), *then), goods) for game in games] == costs


def test_P_COM_1_a_monk_in_the_second_region_brings_a_scout():
    game = playing("labourer cleric", workshops={"commission": "left"}, faith=2, paladin="anseis")
    assert reward_of(game, "commission labourer cleric", "spot 2c") == {"provisions": -1, "influence": 1, "scout": 1}
    assert refused(game.play("commission labourer cleric"), "spot 3a").rule == "P-COM-1"


@pytest.mark.parametrize(("region", "faith"), list(enumerate([2, 4, 6, 8, 10], 2)))
def test_P_COM_1_each_region_needs_2_more_faith(region, faith):
    assert [max(regions(ready("commission", faith=n), "commission")) for n in (faith - 1, faith)] == [
        region - 1,
        region,
    ]


def test_P_GAR_1_an_outpost_in_the_third_region_brings_a_prayer():
    game = ready("garrison", strength=5, placed={"hunt": "scout"})
    assert reward_of(game, act("garrison"), "spot 3d", "clear hunt") == {"provisions": -1, "faith": 1}
    assert figures(game.play(act("garrison"), "spot 3d", "clear hunt"), "occupied garrison") == ("garrison", 1)
    assert refused(ready("garrison"), act("garrison")).rule == "P-GAR-1"


@pytest.mark.parametrize(("region", "needs"), list(enumerate([3, 5, 7, 9, 11], 2)))
def test_P_GAR_1_each_region_needs_2_more_strength(region, needs):
    assert [max(regions(ready("garrison", strength=n), "garrison")) for n in (needs - 1, needs)] == [region - 1, region]


def test_P_SPOT_1_monks_and_outposts_of_all_players_share_the_spots():
    game = ready("commission", rivals=[board(outposts="1a")]).play(act("commission"))
    assert game.legal_moves() == ("spot 1b",)
    assert refused(game, "spot 1a").rule == "P-SPOT-1"


def test_P_SPOT_1_with_no_spot_in_reach_the_action_is_closed():
    game = ready("commission", monks="1b", rivals=[board(outposts="1a")])
    assert "Commission needs 2 Faith; you have 0" in str(refused(game, act("commission")))


def test_P_FORT_1_anseis_builds_a_fourth_wall_for_nothing():
    game = ready("fortify", paladin="anseis", influence=2, walls=3, walls_deck="W09")
    assert reward_of(game, act("fortify")) == {"strength": 1, "labourer": 1, "fighter": 1}


@pytest.mark.parametrize(("built", "needs"), list(enumerate([1, 3, 5, 7, 9, 11], 1)))
def test_P_FORT_1_each_wall_needs_more_influence(built, needs):
    assert act("fortify") in ready("fortify", walls=built, influence=needs, provisions=3).legal_moves()
    error = refused(ready("fortify", walls=built, influence=needs - 1, provisions=3), act("fortify"))
    assert f"Fortify needs {needs} Influence; you have {needs - 1} (P-FORT-1)" in str(error)


def test_P_FORT_1_a_wall_may_offer_a_choice():
    game = ready("fortify", walls_deck="W04", debts=1).play(act("fortify"))
    assert changes(game, "choose pay-debt") == {"debts": -1, "paid_debts": 1}
    assert changes(game, "choose silver") == {"silver": 2}


def test_P_FORT_2_no_wall_card_means_no_fortify():
    assert refused(ready("fortify", walls_deck=""), act("fortify")).rule == "P-FORT-2"


def test_P_ABS_1_the_first_jar_pays_a_debt():
    change = reward_of(ready("absolve", debts=1, suspicion=2), act("absolve"), "jar 1")
    assert change == {"silver": -1, "faith": 1, "suspicion": -1, "debts": -1, "paid_debts": 1}


def test_P_ABS_1_a_bonus_works_once():
    game = ready("absolve", jars="4", influence=2).play(act("absolve"))
    assert len(game.legal_moves()) == 6
    assert refused(game, "jar 4").rule == "P-ABS-1"


def test_P_ABS_1_the_second_jar_needs_influence_which_is_a_stand_in():
    error = refused(ready("absolve", jars=1, influence=1), act("absolve"))
    assert "Absolve needs 2 [stand-in] Influence; you have 1 (P-ABS-1)" in str(error)


def test_P_ATT_1_an_attack_gives_its_reward_and_no_strength():
    game = ready("attack", strength=3, outsiders="- O03 - - - -")
    assert reward_of(game, act("attack"), "outsider 2") == {"influence": 1, "labourer": 1, "fighter": 1}
    game = game.play(act("attack"), "outsider 2")
    assert (figures(game, "attack convert"), row(game, "outsiders")) == ((1, 0), "- - - - - -")


def test_P_EX_5_strength_5_pays_1_silver_for_the_mercenary_at_7():
    game = ready("attack", strength=5, outsiders="- - - O08")
    assert reward_of(game, act("attack"), "outsider 4") == {"silver": -1, "influence": 1, "labourer": 2}


@pytest.mark.parametrize(("strength", "price"), [(0, 6), (1, 5), (8, 2), (9, 1), (10, 1), (11, 0), (12, 0)])
def test_P_ATT_2_a_silver_buys_2_strength(strength, price):
    game = ready("attack", strength=strength, silver=6, outsiders="- - - - - O08").play(act("attack"), "outsider 6")
    assert figures(game, "silver strength") == (6 - price, strength)


def test_P_ATT_2_with_no_silver_and_no_strength_there_is_no_attack():
    assert refused(ready("attack", silver=0), act("attack")).rule == "P-ATT-2"


def test_P_CONV_1_the_assassin_costs_2_silver_and_gives_2_strength():
    game = ready("convert", faith=3, paladin="engelier", converted=2, outsiders="- O03")
    assert reward_of(game, act("convert"), "outsider 2") == {"silver": -2, "strength": 2}


def test_P_CONV_1_faith_cannot_be_bought():
    game = ready("convert", faith=3, silver=9).play(act("convert"))
    assert game.legal_moves() == ("outsider 1", "outsider 2")
    assert refused(game, "outsider 3").rule == "P-CONV-1"
