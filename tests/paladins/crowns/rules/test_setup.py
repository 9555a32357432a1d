"""Setup, the secret Orders and the Paladins."""

from random import Random

import pytest

import ethyria_nb as eth
from tests.helpers import refused
from tests.paladins.boards import act, figures, happened, in_round, row, told
from tests.paladins.crowns.boards import (
    MUSTER,
    NEGOTIATE,
    RIGHT_SIDE,
    VARIANT,
    at_favour,
    board,
    changes,
    drafting,
    held,
    mustering,
    negotiating,
    offered,
    outcome,
    playing,
)
from tests.paladins.players import eager, play_out

each_count = pytest.mark.parametrize("players", [1, 2, 3, 4])


def dealt(players, seed=1):
    return eth.new_game(VARIANT, players=players, seed=seed).position()


def stages(cards, last_of_each):
    """The cards are numbered by stage."""
    return [1 + sum(int(card[1:]) > last for last in last_of_each) for card in cards.split()]


@each_count
def test_COC_SET_1_the_new_cards_join_their_decks(players):
    position = dealt(players)
    assert len({*position["townsfolk"].split(), *position["townsfolk_deck"].split()}) == 32 + 8
    assert len({*position["outsiders"].split(), *position["outsiders_deck"].split()}) == 36 + 6


def test_COC_SET_1_any_of_8_orders_and_15_favours_may_be_dealt():
    positions = [dealt(2, seed) for seed in range(30)]
    assert [len({card for p in positions for card in p[key].split()}) for key in ("orders", "favours")] == [8, 15]


def test_COC_SET_1_the_base_game_has_none_of_them():
    base = eth.new_game("paladins", seed=1)
    assert len(f"{base.position()['townsfolk']} {base.position()['townsfolk_deck']}".split()) == 32
    assert not {"diplomacy", "muster.1", "townsfolk.deck", "outsiders.deck"} & set(base.facts())


def test_COC_SET_2_seven_townsfolk_and_seven_outsiders_show():
    facts = eth.new_game(VARIANT, seed=1).facts()
    places = [key for key, card in facts.items() if key.startswith(("townsfolk.", "outsiders.")) and card != "?"]
    assert [key.partition(".")[2] for key in places] == ["deck", *"012345", *"123456", "deck"]


@pytest.mark.parametrize(("deck", "shows"), [("T02 T03", "T02"), ("", "-")])
def test_COC_SET_2_the_next_townsfolk_shows_at_once_until_the_deck_runs_out(deck, shows):
    game = playing("labourer", townsfolk="T04", townsfolk_deck=deck)
    assert game.play("recruit labourer", "discard deck", "pay silver").facts()["townsfolk.deck"] == shows


def test_COC_SET_2_the_top_outsider_can_be_converted_and_a_gap_in_the_row_stays():
    game = playing("labourer fighter cleric", faith=12, outsiders="O01 O02 O03 O04 O05 O06 O07", outsiders_deck="O08")
    assert row(game.play(act("convert"), "outsider deck"), "outsiders") == "O01 O02 O03 O04 O05 O06 O08"
    assert row(game.play(act("convert"), "outsider 6"), "outsiders") == "O01 O02 O03 O04 O05 - O07"


@each_count
def test_COC_SET_3_each_player_gets_an_order_that_is_not_on_the_board(players):
    position = dealt(players)
    orders = {*position["orders"].split(), *(seat["secret"] for seat in position["boards"])}
    assert len(orders) == 3 + players
    assert all(order.startswith("order-") for order in orders)


def with_secrets(mine, theirs, **keys):
    return playing("labourer", secret=mine, rivals=[board(secret=theirs)], **keys)


def seen(game, viewer):
    frames = (game.log(viewer), game.events(viewer), game.breakdown(1), game.breakdown(2))
    return [repr(game), game.facts(viewer), game.to_svg(viewer), *(frame.to_csv() for frame in frames)]


def test_COC_SET_3_a_secret_order_is_seen_by_its_owner_alone():
    # The first of these is fulfilled, which the score must not betray.
    one, other = (
        with_secrets(mine, "order-absolve", attacked="O01 O02 O03 O04 O05").play("trade labourer")
        for mine in ("order-attack", "order-muster")
    )
    assert [one.facts(viewer)["p1.secret"] for viewer in (1, 2, None)] == ["order-attack", "?", "?"]
    assert one.facts(reveal=True)["p2.secret"] == "order-absolve"
    assert list(one.events(1).query("event == 'holds-secret'")["text"]) == [
        "player 1 holds the secret Order “Attack 5 times”"
    ]
    assert seen(one, 2) == seen(other, 2)
    assert seen(one, None) == seen(other, None)
    assert one.view(2) == other.view(2)


def test_COC_SET_3_a_sample_keeps_the_viewers_secret_and_deals_the_others_afresh():
    view = with_secrets("order-attack", "order-absolve").view(1)
    samples = [view.sample(Random(n)).position()["boards"] for n in range(20)]
    assert {mine["secret"] for mine, _ in samples} == {"order-attack"}
    assert len({theirs["secret"] for _, theirs in samples}) > 2


def test_COC_SET_3_the_secret_orders_are_shown_at_the_end():
    game = with_secrets("order-attack", "order-absolve", round=7).play("pass", "pass")
    assert (game.facts()["p1.secret"], game.facts()["p2.secret"]) == ("order-attack", "order-absolve")
    assert "player 1 shows the secret Order “Attack 5 times”" in told(game)


@pytest.mark.parametrize(("players", "named_at"), [(1, "start"), (2, "end"), (4, "end")])
def test_COC_SET_3_from_the_real_box_several_players_name_theirs_at_the_end(players, named_at):
    game = play_out(eth.new_game(VARIANT, players=players, chance="manual"), eager, Random(1))
    first_turn = next(game.at(step) for step in range(game.step) if game.at(step).player)
    assert (first_turn.facts(1)["secret"] == "?") == (named_at == "end")
    secrets = [f"card {game.facts()[f'p{seat}.secret']}" for seat in range(1, players + 1)]
    assert (list(game.moves[-players:]) == secrets) == (named_at == "end")


@pytest.mark.parametrize(("players", "of_stage_2"), [(1, 2), (2, 2), (3, 3), (4, 3)])
def test_COC_SET_4_four_equal_muster_stacks_run_from_stage_1_to_3(players, of_stage_2):
    position = dealt(players)
    stacks = [f"{top} {rest}" for top, rest in zip(position["muster"].split(), position["muster_decks"], strict=True)]
    assert [stages(stack, (6, 18)) for stack in stacks] == [[1, *[2] * of_stage_2, 3, 3, 3]] * 4
    assert len(set(" ".join(stacks).split())) == (30 - 2 - 4 if players <= 2 else 30 - 2)
    assert position["diplomat"] == 4


@pytest.mark.parametrize(("players", "second", "third"), [(1, 6, 8), (2, 6, 8), (3, 8, 8), (4, 8, 10)])
def test_COC_SET_5_the_negotiate_deck_runs_from_stage_1_to_4(players, second, third):
    position = dealt(players)
    assert stages(position["negotiate"], (4, 12, 22)) == [1, 1, 1, 1]
    assert stages(position["negotiate_deck"], (4, 12, 22)) == [2] * second + [3] * third + [4] * 8


def test_COC_SET_5_from_the_real_box_only_cards_of_the_right_stage_are_offered():
    game = eth.new_game(VARIANT, chance="manual")
    asked = []
    while game.player is None:
        asked.append(offered(game, "card"))
        game = game.play(game.legal_moves()[0])
    assert ["N01", "N02", "N03", "N04"] in asked
    assert ["M01", "M02", "M03", "M04", "M05", "M06"] in asked


def test_COC_SET_6_each_player_gets_a_symbol_diplomacy_0_and_16_paladins():
    boards = dealt(4)["boards"]
    assert sorted(seat["symbol"] for seat in boards) == ["clergy", "merchant", "military", "peasant"]
    assert [(seat["diplomacy"], len(set(seat["deck"].split()))) for seat in boards] == [(0, 12 + 4)] * 4
    assert len({dealt(2, seed)["boards"][0]["symbol"] for seed in range(20)}) == 4


def test_COC_SET_7_the_extra_workshop_goes_on_any_of_eight_actions_before_the_next_pick():
    game = drafting("T01").play("hire deck")
    assert game.player == 1
    assert offered(game, "workshop") == [f"{name} {side}" for name in RIGHT_SIDE for side in ("left", "middle")]
    assert refused(game, "workshop hunt left").rule == "P-DEV-2"


def test_COC_SET_7_a_workshop_on_muster_saves_its_worker():
    game = playing("labourer scout", workshops={"muster": "left"}, muster="? ? M03", faith=1)
    assert offered(game, "muster") == ["labourer scout"]


def test_COC_PAL_1_of_four_paladins_one_is_played_two_go_back_and_one_leaves():
    game = playing(phase="paladins", deck="roland oliver ivon samson otton girard", rivals=[board()])
    assert offered(game, "paladin") == ["roland", "oliver", "ivon", "samson"]
    game = game.play("paladin ivon", "top samson", "bottom roland")
    assert [held(game, key) for key in ("paladin", "top", "deck", "bottom", "removed")] == [
        *(["ivon"], ["samson"], ["otton", "girard"], ["roland"], ["oliver"])
    ]
    assert told(game, viewer=1).endswith("removes Oliver from the game")
    assert list(game.log(2)["move"]) == ["paladin ?", "top ?", "bottom ?"]
    assert "Oliver" not in game.events(2).query("player == 1").to_csv()


def test_COC_PAL_1_sixteen_paladins_last_for_seven_hands_of_four():
    game = in_round(eth.new_game(VARIANT, players=1, seed=1), 7)
    assert len(offered(game, "paladin")) == 4
    assert [len(held(game, key)) for key in ("played", "removed")] == [6, 6]


@pytest.mark.parametrize("paladin", ["astolfo", "maugris", "muster-paladin", "negotiate-paladin"])
def test_COC_PAL_2_each_new_paladin_lends_diplomacy(paladin):
    # N02 needs 1 Diplomacy, and N03 keeps the action open.
    def persuadable(paladin):
        return offered(negotiating("- - N03 N02", influence=2, paladin=paladin).play(NEGOTIATE), "persuade")

    assert "3" in persuadable(paladin)
    assert persuadable("roland") == []


@pytest.mark.parametrize(("paladin", "workers"), [("astolfo", 2 + 2), ("maugris", 2)])
def test_COC_PAL_2_astolfo_brings_two_more_workers(paladin, workers):
    game = playing(phase="paladins", deck=f"{paladin} roland oliver ivon", rivals=[board()])
    assert figures(in_round(game, 1, "taverns"), "workers") == workers


def test_COC_PAL_3_maugris_offers_a_debt_and_does_not_force_it():
    game = playing("labourer merchant cleric", paladin="maugris").play(act("absolve"))
    assert changes(game, "pay silver") == {"silver": -1}
    assert changes(game, "pay debt") == {"debts": 1}
    assert happened(game.play("pay debt"), "rule") == ["COC-PAL-3"]


def test_COC_PAL_3_what_costs_nothing_brings_no_debt():
    game = playing("labourer fighter cleric", paladin="maugris", outsiders="O01")
    assert outcome(game, act("convert"), "outsider 1") == {"strength": 1}


def test_ruling_maugris_debt_is_one_for_the_whole_cost_or_one_for_each_silver():
    def developing(reading):
        return playing("labourer labourer", paladin="maugris", rulings={"maugris-debt": reading})

    moves = "develop labourer labourer", "pay debt"
    assert outcome(developing("per-action"), *moves) == {"debts": 1}
    assert offered(developing("per-action").play(*moves), "pay") == []
    assert outcome(developing("per-unit"), *moves, "pay silver") == {"debts": 1, "silver": -3}
    assert outcome(developing("per-unit"), *moves, *["pay debt"] * 3) == {"debts": 4}


def test_COC_OWN_7_maugris_covers_a_muster_and_a_negotiate():
    poor = {"paladin": "maugris", "silver": 0, "provisions": 0}
    # M05 gives 2 Silver, and N02 needs the 1 Faith that Maugris lends.
    assert outcome(mustering("M05", **poor), MUSTER, "stack 1", "pay debt") == {"debts": 1, "diplomacy": 1, "silver": 2}
    assert outcome(negotiating("- N02 - -", **poor), NEGOTIATE, "enlist 1", "pay debt") == {"debts": 1, "diplomacy": 1}


def test_COC_OWN_7_maugris_covers_no_space_on_a_favour_or_a_muster_card():
    game = at_favour("F05", "fighter", muster="M01", paladin="maugris", silver=0, provisions=0)
    assert "costs 1 Silver" in str(refused(game, "favour 1 fighter"))
    assert "costs 1 Provision" in str(refused(game, "visit 1 fighter"))
