"""The final score, and the rulebook's two scoring examples."""

import pytest

from tests.paladins.boards import alone, board, finished, points, told

ORDERS = "order-fortify order-attack order-commission"
PLAIN_WALLS = ["W06", "W07", "W08", "W09", "W10", "W11", "W12"]


def test_P_EX_1_the_rulebooks_player_scores_66():
    game = finished(
        orders=ORDERS,
        strength=11,
        influence=10,
        faith=6,
        monks=6,
        walls=["W02", "W03", *PLAIN_WALLS[:4]],
        converted="O01 O24 O36 O03",  # an Adventurer, two Warriors and an Assassin
        attacked="O25 O26 O27",
        paid_debts=2,
        debts=1,
        silver=2,
        provisions=1,
    )
    assert points(game) == {
        **{"orders": 4 + 8, "attributes": 16 + 13 + 6, "commission": 5, "fortify": 3, "walls": 3},
        **{"outsiders": 3 + 1 + 1 + 3, "debts": 2 - 3, "resources": 1},
    }
    assert game.score(1) == 66


def test_P_EX_2_the_rulebooks_opponent_scores_76():
    opponent = {
        **{"strength": 12, "faith": 11, "influence": 10, "monks": 6, "outposts": 5, "paid_debts": 1, "debts": 2},
        "workshops": {"commission": 2, "garrison": 2, "attack": 1, "absolve": 1},
        "converted": "O02 O06 O05 O09 O19 O18",  # Armourer, Lookout, Guardian, Protector, Invader, Hunter
        "attacked": "O01 O03",
        "walls": PLAIN_WALLS[:2],
    }
    game = finished(rivals=[], opponent=opponent, orders="order-fortify order-garrison order-commission")
    assert points(game, 2) == {
        **{"orders": 14, "attributes": 49, "commission": 5, "garrison": 2, "outsiders": 11, "debts": 1 - 6},
    }
    items = game.breakdown(2)
    assert list(items[items["category"] == "outsiders"]["points"]) == [3, 1, 3, 1, 2, 1]
    assert game.score(2) == 76


def test_P_SCORE_1_the_last_pass_of_round_7_ends_the_game():
    assert not alone(round=6).play("pass").over
    game = alone(round=7, strength=4).play("pass")
    assert (game.over, game.player, game.winners) == (True, None, (1,))
    assert told(game).endswith("the game is over; player 1 wins with 4 points")  # 3 for Strength, 1 for resources


@pytest.mark.parametrize(("pieces", "worth"), [("walls", 4), ("attacked", 6), ("monks", 8)])
def test_P_SCORE_2_an_order_is_worth_4_6_or_8_by_its_place(pieces, worth):
    assert [points(finished(orders=ORDERS, **{pieces: n})).get("orders", 0) for n in (4, 5)] == [0, worth]


@pytest.mark.parametrize("attribute", ["strength", "faith", "influence"])
def test_P_SCORE_3_an_attribute_scores_by_its_track_without_the_paladin(attribute):
    games = [finished(silver=0, paladin="girard", **{attribute: n}) for n in range(13)]
    assert [game.score(1) for game in games] == [0, 0, 1, 1, 3, 3, 6, 6, 9, 11, 13, 16, 20]


@pytest.mark.parametrize(
    ("action", "pieces", "worth"),
    [
        ("commission", "monks", [0, 2, 5, 9]),
        ("garrison", "outposts", [0, 2, 5, 9]),
        ("fortify", "walls", [0, 1, 3, 6]),
        ("absolve", "jars", [0, 1, 3, 6]),
        ("develop", "developed", [0, 0, 1, 3, 6]),
        ("convert", "converted", [0, 0, 0, 0]),
    ],
)
def test_P_SCORE_4_an_action_repeated_often_scores(action, pieces, worth):
    assert [points(finished(**{pieces: n})).get(action, 0) for n in range(4, 4 + len(worth))] == worth


@pytest.mark.parametrize(
    ("converted", "keys", "worth"),
    [
        pytest.param("O01", {"monks": 5}, 2, id="adventurer"),
        pytest.param("O13", {"outposts": 7}, 3, id="archer"),
        pytest.param("O05", {"developed": 8}, 4, id="guardian"),
        pytest.param("O18", {"hired": 5}, 2, id="hunter"),
        pytest.param("O06", {"walls": 3}, 1, id="lookout"),
        pytest.param("O12", {"jars": 4}, 2, id="vigilante"),
        pytest.param("O02", {"strength": 11, "paladin": "roland"}, 2, id="armourer"),
        pytest.param("O07", {"influence": 12}, 3, id="marauder"),
        pytest.param("O24", {"faith": 4}, 1, id="warrior"),
        pytest.param("O03", {"attacked": "O25 O26 O13"}, 2, id="assassin"),
        pytest.param("O04", {"attacked": "O25 O26 O13"}, 1, id="barbarian"),
        pytest.param("O19", {"attacked": "O01 O02 O03 O13"}, 3, id="invader"),
        pytest.param("O16", {"orders": ORDERS, "walls": 5, "monks": 5}, 3, id="champion"),
        pytest.param("O08", {"attacked": "O21"}, 2, id="one mercenary"),
        pytest.param("O08 O21", {}, 6, id="two mercenaries"),
        pytest.param("O09", {"paid_debts": 3, "debts": 1}, 3, id="protector"),
        pytest.param("O10", {"suspicion": 4}, 4, id="thief"),
        pytest.param("O11", {"paid_debts": 3, "debts": 2}, 2, id="traitor"),
        pytest.param("O01", {"monks": 1}, 0, id="no least score for a player"),
    ],
)
def test_P_SCORE_5_a_converted_outsider_scores_by_its_card(converted, keys, worth):
    assert points(finished(converted=converted, **keys))["outsiders"] == worth


def test_P_SCORE_5_walls_score_what_they_show_and_attacked_outsiders_nothing():
    assert points(finished(walls="W02 W03 W03 W01", attacked="O08 O16", silver=0)) == {"walls": 1 + 2 + 2}


def test_P_SCORE_6_debts_can_take_a_score_below_zero():
    assert finished(debts=3, paid_debts=2, silver=0).score(1) == -9 + 2


@pytest.mark.parametrize(("silver", "provisions", "worth"), [(2, 0, 0), (2, 1, 1), (4, 4, 2), (0, 9, 3)])
def test_P_SCORE_7_silver_and_provisions_are_counted_together(silver, provisions, worth):
    assert finished(silver=silver, provisions=provisions).score(1) == worth


def test_P_SCORE_8_a_tie_goes_to_the_orders():
    game = finished(orders=ORDERS, attacked=5, suspicion=3, rivals=[board(faith=6)])
    assert (game.score(1), game.score(2), game.winners) == (7, 7, (1,))


def test_P_SCORE_8_then_to_the_least_suspicion_and_then_it_is_shared():
    assert finished(suspicion=2, rivals=[board(suspicion=1)]).winners == (2,)
    assert finished(suspicion=1, rivals=[board(suspicion=2), board(suspicion=1)]).winners == (1, 3)


@pytest.mark.parametrize(("faith", "won", "winners"), [(0, True, (1,)), (4, False, (2,))])
def test_a_solo_game_is_won_against_the_opponents_score(faith, won, winners):
    game = finished(rivals=[], opponent={"faith": faith})
    assert (game.score(), game.won, game.winners) == (1, won, winners)
