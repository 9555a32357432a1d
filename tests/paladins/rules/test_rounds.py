"""A round, the King's cards and passing: P-ROUND, P-KING and P-PASS."""

import pytest

import ethyria_nb as eth
from tests.helpers import refused
from tests.paladins.boards import act, alone, board, changes, figures, finished, in_round, playing, points, ready, row

ORDERS = "order-fortify order-attack order-commission"


def choosing(deck="roland oliver otton samson girard", **keys):
    """Round 1 of a game for two, with player 1 to choose a Paladin."""
    boards = [{"deck": deck}, {"deck": "ivon ivoire gerin"}]
    return eth.new_game("paladins", seed=1, setup={"phase": "paladins", "boards": boards, **keys})


CHOICES = ("paladin oliver", "top otton", "paladin ivon", "top gerin")


def test_P_ROUND_1_the_start_moves_one_seat_each_round():
    game = eth.new_game("paladins", players=3, seed=1, setup={"start_player": 2})
    assert [in_round(game, n).player for n in range(1, 8)] == [2, 3, 1, 2, 3, 1, 2]


def test_P_ROUND_2_the_kings_cards_turn_up_round_by_round():
    game = eth.new_game("paladins", seed=1)
    rounds = [in_round(game, n) for n in range(1, 8)]
    assert [3 - row(g, "order").count("?") for g in rounds] == [1, 2, 3, 3, 3, 3, 3]
    assert [5 - row(g, "favour").count("?") for g in rounds] == [0, 0, 1, 2, 3, 4, 5]
    assert refused(playing("criminal", round=3), "favour 2 criminal").rule == "P-ROUND-2"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_P_ROUND_3_a_spare_tavern_lies_open_before_the_paladins_are_chosen(players):
    game = in_round(eth.new_game("paladins", players=players, seed=1), 1)
    assert [card[0] for card in row(game, "tavern").split()] == ["V"] * (players + 1)


def test_P_ROUND_4_one_paladin_is_played_one_goes_on_top_and_one_under():
    game = choosing()
    assert game.legal_moves() == ("paladin roland", "paladin oliver", "paladin otton")
    assert refused(game, "paladin samson").rule == "P-ROUND-4"
    assert game.play("paladin oliver").legal_moves() == ("top roland", "top otton")
    assert in_round(game.play(*CHOICES), 2).play("paladin gerin").facts(1)["hand"] == "otton samson girard"


def test_P_ROUND_4_the_first_paladin_sent_under_comes_back_in_round_6():
    game = in_round(eth.new_game("paladins", players=1, seed=1), 1)
    under = game.facts()["hand"].split()[2]  # `in_round` plays the first and leaves the second on top
    assert [under in in_round(game, n).facts()["hand"].split() for n in range(2, 7)] == [False] * 4 + [True]


def test_P_ROUND_5_each_takes_the_workers_of_a_paladin_and_of_a_free_tavern():
    game = choosing(taverns="V07 V08 V19").play(*CHOICES)
    assert (figures(game, "workers cleric"), figures(game, "workers", 2)) == ((2, 2), 0)
    game = game.play("tavern 1")
    assert figures(game, "workers cleric labourer merchant") == (6, 2, 2, 2)
    assert (game.player, game.legal_moves()) == (2, ("tavern 2", "tavern 3"))


def test_P_ROUND_5_a_taverns_criminal_can_start_an_inquisition():
    game = choosing(taverns="V02", tax=1, suspicion_deck="tax-1").play(*CHOICES, "tavern 1")
    assert figures(game, "suspicion debts silver") == (1, 1, 4)


def test_P_ROUND_6_a_paladin_serves_for_one_round_only():
    game = in_round(alone(paladin="girard").play("pass"), 2)
    assert figures(game, "paladin") == ""
    mine = game.position()["boards"][0]
    assert [key for key in ("hand", "top", "deck", "bottom", "played") if "girard" in mine[key]] == ["played"]


@pytest.mark.parametrize(
    ("paladin", "moves", "keys", "change"),
    [
        ("anseis", [act("fortify")], {"walls_deck": "W03"}, (0, 0)),
        ("berengier", [act("garrison"), "spot 2c"], {}, (0, 0)),
        ("engelier", [act("attack"), "outsider 1"], {"outsiders": "O08"}, (2, 0)),
        ("gerier", [act("convert"), "outsider 1"], {"converted": 3}, (0, 0)),
        ("gerin", ["conspire labourer"], {"suspicion_deck": "tax-0"}, (2, 0)),
        ("girard", ["hunt labourer"], {}, (0, 3)),
        ("ivoire", [act("absolve"), "jar 1"], {}, (0, 0)),
        ("ivon", [act("commission"), "spot 2c"], {}, (0, 0)),
        ("oliver", ["pray cleric"], {}, (0, 0)),
        ("otton", ["trade labourer merchant"], {}, (5, 0)),
        ("roland", ["recruit labourer", "discard 1"], {"townsfolk": "T01"}, (0, 0)),
        ("samson", ["develop labourer scout"], {}, (-2, 0)),
        ("samson", ["pray cleric"], {}, (-2, 0)),  # no discount on another action
    ],
)
def test_P_ROUND_6_each_paladins_ability(paladin, moves, keys, change):
    game = playing("labourer scout merchant fighter cleric", paladin=paladin, silver=2, provisions=0, **keys)
    assert figures(game.play(*moves), "silver provisions") == (2 + change[0], change[1])


def test_P_ROUND_7_turns_go_clockwise_and_skip_those_who_passed():
    game = playing("scout scout", rivals=[board("scout scout"), board()], start_player=2)
    game = game.play("hunt scout", "pass", "hunt scout", "trade scout", "pass", "pass")
    assert list(game.log()["player"]) == [2, 3, 1, 2, 1, 2]
    assert game.facts()["round"] == 2


def test_P_ROUND_8_the_rightmost_townsfolk_leaves_and_the_rest_slide_right():
    game = alone(townsfolk="T27 - T15 - T12", townsfolk_deck="T01 T02 T03 T04").play("pass")
    assert row(game, "townsfolk").split()[3:] == ["T27", "T15"]
    assert game.position()["townsfolk_discard"] == "T12"


@pytest.mark.parametrize(
    ("before", "after"),
    [("- O01 O02 - O03 O08", "O01 O02 O03 O08 O10 O11"), ("O01 O02 O03 O04 O05 O06", "O02 O03 O04 O05 O06 O10")],
)
def test_P_ROUND_9_the_leftmost_outsider_leaves_and_the_rest_slide_left(before, after):
    assert row(alone(outsiders=before, outsiders_deck="O10 O11 O12").play("pass"), "outsiders") == after


def test_P_ROUND_10_a_gap_stays_and_an_empty_deck_is_not_reshuffled():
    game = alone("labourer", townsfolk="T01 T02 T03 T04 T05", townsfolk_deck="", outsiders_deck="")
    game = game.play("recruit labourer", "discard 4")
    assert row(game, "townsfolk") == "T01 T02 T03 - T05"
    assert row(game.play("pass"), "townsfolk") == "- - T01 T02 T03"
    assert row(game.play("pass"), "outsiders").split()[5] == "-"


def test_P_ROUND_11_used_taverns_are_shuffled_when_the_deck_runs_out():
    game = choosing(taverns="V07 V08 V19", taverns_deck="V01").play(*CHOICES)
    first, *others = row(in_round(game, 2), "tavern").split()
    assert first == "V01"
    assert len(set(others) & {"V07", "V08", "V19"}) == 2


def test_P_ROUND_12_the_favours_are_cleared():
    game = alone("labourer", round=3, favours="F10").play("favour 1 labourer")
    assert game.position()["on_favours"] == "labourer - - - -"
    assert game.play("pass").position()["on_favours"] == "- - - - -"


def test_P_ROUND_13_the_first_card_drawn_goes_next_to_the_old_ones():
    game = alone(townsfolk="T01 - - - -", townsfolk_deck="T11 T12 T13 T14").play("pass")
    assert row(game, "townsfolk") == "T14 T13 T12 T11 T01"


def test_P_KING_1_everyone_with_five_uses_scores_an_order():
    game = finished(orders=ORDERS, walls=5, rivals=[board(walls=6), board(walls=4)])
    assert [points(game, player).get("orders", 0) for player in (1, 2, 3)] == [4, 4, 0]


def test_P_KING_2_a_favour_serves_one_player_a_round():
    game = playing("labourer scout", round=3, favours="F09", rivals=[board("scout")]).play("favour 1 labourer")
    assert refused(game, "favour 1 scout").rule == "P-KING-2"
    assert any(move.verb == "favour" and move.args[0] == "1" for move in in_round(game, 4, "actions").legal_moves())


@pytest.mark.parametrize(
    ("favour", "worker", "then", "change"),
    [
        ("F01", "scout", ["discard 1"], {"scout": -1, "cleric": 1, "labourer": 1}),
        ("F02", "cleric", ["choose tax"], {"cleric": -1, "suspicion": -1, "silver": 2}),
        ("F03", "labourer", [], {"labourer": -1, "criminal": 2, "suspicion": 2}),
        ("F04", "criminal", ["choose faith"], {"criminal": -1, "faith": 1}),
        ("F05", "fighter", ["choose pay-debt"], {"fighter": -1, "silver": -1, "debts": -1, "paid_debts": 1}),
        ("F05", "fighter", ["choose remove-suspicion"], {"fighter": -1, "silver": -1, "suspicion": -2}),
        ("F06", "labourer", [], {"labourer": -1, "debts": 1, "scout": 1, "merchant": 1, "fighter": 1}),
        ("F07", "merchant", ["choose fighter"], {"merchant": -1, "provisions": -1, "fighter": 1, "cleric": 1}),
        ("F07", "merchant", ["choose develop", "workshop attack left"], {"merchant": -1, "provisions": -1, "scout": 1}),
        ("F08", "criminal", [], {"criminal": -1, "labourer": 3}),
        ("F09", "labourer", [], {"labourer": -1, "provisions": 2, "silver": 1}),
    ],
)
def test_P_KING_2_each_favour(favour, worker, then, change):
    game = playing(worker, round=3, favours=favour, townsfolk="T01", debts=1, suspicion=2, suspicion_deck="tax-0 tax-0")
    assert changes(game, f"favour 1 {worker}", *then) == change


def test_P_KING_2_a_favour_asks_for_its_worker_and_its_price():
    assert refused(playing("scout", round=3, favours="F05"), "favour 1 scout").rule == "P-WORK-2"
    assert "1 Silver" in str(refused(playing("fighter", round=3, favours="F05", silver=0), "favour 1 fighter"))


def test_P_PASS_1_whoever_passes_acts_no_more():
    assert playing().legal_moves() == ("pass",)
    game = playing("scout", rivals=[board("scout scout")]).play("pass", "hunt scout")
    assert game.player == 2


def test_P_PASS_2_passing_clears_the_board():
    game = ready("fortify", walls_deck="W03", rivals=[board("scout")]).play(act("fortify"), "hunt scout", "pass")
    assert figures(game, "occupied workers") == ("", 0)
    assert figures(game, "occupied", 2) == "hunt"


def test_P_PASS_3_three_workers_are_kept():
    game = alone("labourer labourer scout cleric criminal").play("pass")
    assert refused(game, "keep scout scout cleric").rule == "P-PASS-3"
    game = game.play("keep criminal scout cleric")
    assert (game.facts()["round"], figures(game, "workers labourer criminal")) == (2, (3, 0, 1))


def test_P_PASS_3_nothing_is_asked_of_a_player_with_three():
    game = playing("scout scout cleric").play("pass")
    assert (game.player, figures(game, "workers")) == (2, 3)


def test_P_PASS_4_a_peddlers_worker_stays_as_a_fourth():
    rival = board("scout scout scout", passed=True, hired="T24", suspicion=2)
    game = playing("scout", rivals=[rival], tax=1, suspicion_deck="tax-1").play("conspire scout", "pass")
    assert (game.facts()["round"], figures(game, "workers", 2)) == (2, 4)
