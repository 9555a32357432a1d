"""The solo opponent's changes. Its marker starts on space 1 of six."""

from itertools import pairwise
from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.paladins.crowns.variant import CityOfCrowns
from tests.paladins.boards import figures, happened, points, row, told
from tests.paladins.crowns.boards import MUSTER, RIGHT_SIDE, VARIANT, WAIT, changes, crew, held, solo
from tests.paladins.players import eager, play_out

LEVELS = {"easy": 2, "medium": 4, "hard": 6, "incredible": 8}
CHEAP = {"strength": 6, "faith": 6, "influence": 6}
"""Enough for any Muster card of the first two stages."""


def its(game, names):
    return figures(game, names, 2)


def favour(card, opponent=None, **keys):
    """After its turn with a Favour Scheme in round 3, when it has 6 workers and one Favour is face up."""
    return solo("favour", opponent, **{"round": 3, "favours": card, **keys}).play(WAIT)


def workshops(game):
    return its(game, " ".join(f"workshops.{name}" for name in RIGHT_SIDE))


def test_COC_AI_1_it_starts_with_a_lead_two_more_schemes_and_no_secret_order():
    game = eth.new_game(VARIANT, players=1, seed=1)
    assert its(game, "diplomacy strength faith influence marker secret") == (3, 2, 1, 0, 1, "")
    deck = game.position()["schemes_deck"].split()
    assert (len(deck), deck.count("scheme-muster"), deck.count("scheme-negotiate")) == (12 + 2, 1, 1)


@pytest.mark.parametrize(("difficulty", "count"), [*LEVELS.items(), (None, 4)])
def test_COC_AI_2_difficulty_sets_how_many_actions_start_with_a_workshop(difficulty, count):
    game = eth.new_game(VARIANT, players=1, seed=1, difficulty=difficulty)
    assert sorted(workshops(game)) == [0] * (8 - count) + [1] * count
    assert "COC-AI-2" in happened(game, "rule")


def test_COC_AI_2_the_base_games_middle_level_is_not_one_of_them():
    with pytest.raises(eth.EthyriaError, match="medium"):
        eth.new_game(VARIANT, players=1, difficulty="standard")


def test_COC_AI_3_it_turns_to_a_muster_card_only_when_every_favour_is_occupied():
    free, full = (favour("F08", muster="M06", on_favours=worker) for worker in ("-", "scout"))
    assert (free.facts()["on_muster.1"], its(free, "workers")) == ("-", 6 - 1 + 3)
    # M06 gives 2 Labourers.
    assert (full.facts()["on_muster.1"], its(full, "workers diplomacy")) == ("labourer", (6 - 1 + 2, 3))
    assert "finds every Favour occupied" in told(full)


def test_COC_AI_3_with_those_occupied_too_it_falls_back():
    game = favour("F08", on_favours="scout", on_muster="scout scout scout scout")
    assert its(game, "occupied") == "recruit"


@pytest.mark.parametrize(("marker", "card"), [(1, "T04"), (2, "T12"), (6, "T32")])
def test_COC_AI_4_its_marker_points_along_the_longer_row(marker, card):
    game = solo("recruit", {"marker": marker}, townsfolk="T01 T04 T12 T15 T21 T22 T32").play(WAIT)
    assert game.position()["townsfolk_discard"] == card


@pytest.mark.parametrize(("townsfolk", "card"), [("T01 T04 - - - - -", "T04"), ("T01 - - - - - -", "T01")])
def test_COC_AI_4_a_decks_top_card_is_its_last_resort(townsfolk, card):
    game = solo("recruit", {"marker": 6}, townsfolk=townsfolk).play(WAIT)
    assert game.position()["townsfolk_discard"] == card
    assert ("turns to the top of the deck (COC-AI-4)" in told(game)) == (card == "T01")


@pytest.mark.parametrize(("outsiders", "card"), [("O01 - - - - - O02", "O01"), ("- - - - - - O02", "O02")])
def test_COC_AI_4_the_same_goes_for_outsiders(outsiders, card):
    game = solo("convert", {"marker": 6, "faith": 12}, outsiders=outsiders).play(WAIT)
    assert held(game, "converted", 2) == [card]


@pytest.mark.parametrize(("card", "steps"), [("T03", 1), ("T06", 2)], ids=["destroy a Debt", "remove 2 Suspicion"])
def test_COC_AI_5_with_nothing_to_shed_tax_is_lost_and_its_marker_moves(card, steps):
    game = solo("recruit", townsfolk=f"? {card}").play(WAIT)
    assert (game.facts()["tax"], its(game, "marker")) == (5 - steps, 1 + steps)


def test_COC_AI_5_with_a_debt_to_destroy_neither_happens():
    game = solo("recruit", {"debts": 1}, townsfolk="? T03").play(WAIT)
    assert (game.facts()["tax"], its(game, "marker debts")) == (5, (1, 0))


def test_COC_AI_6_each_resource_moves_its_marker_two_spaces():
    # 1 Silver, 1 Provision and a Suspicion that it holds.
    assert its(favour("F11", {"suspicion": 1}), "marker") == 1 + 2 + 2
    # 2 Provisions and 1 Tax are a whole lap, which raises its lowest attribute.
    assert its(favour("F09"), "marker influence") == (1, 1)


def test_COC_OWN_11_tax_moves_it_double_and_leaves_the_supply_single():
    game = solo("recruit", townsfolk="? T09").play(WAIT)
    assert (its(game, "marker"), game.facts()["tax"]) == (1 + 2 * 2, 5 - 2)


@pytest.mark.parametrize(
    ("occupied", "steps"), [(["recruit", "pray"], 1), (["recruit", "pray", "trade", "conspire"], 2)]
)
def test_COC_OWN_11_trade_and_rest_are_not_doubled(occupied, steps):
    # Resting with one more worker in its pool is 2 steps.
    game = solo("attack", {"workers": 2, "placed": dict.fromkeys(occupied, 1)}).play(WAIT)
    assert its(game, "marker") == 1 + steps


def test_COC_OWN_11_from_the_sixth_space_it_tries_favour_1():
    game = favour("F08 F06 F04 F10 F03", {"marker": 6}, round=7)
    assert game.position()["on_favours"] == "labourer - - - -"


@pytest.mark.parametrize(
    ("muster", "opponent", "card", "reason"),
    [
        ("M03 M08 M09 M16", CHEAP, "M08", "wants the highest requirement that it meets: 5 Strength (COC-AI-7)"),
        ("M07 M09 M03 M16", {**CHEAP, "influence": 7}, "M09", "prefers Influence, which stands higher"),
        ("M09 M07 M03 M16", {**CHEAP, "stack": "strength influence faith diplomacy"}, "M07", "marker lies on top"),
        ("M09 M07 M03 M16", {**CHEAP, "stack": "faith influence strength diplomacy"}, "M09", "marker lies on top"),
    ],
)
def test_COC_AI_7_it_musters_the_highest_requirement_that_the_diplomat_is_not_on(muster, opponent, card, reason):
    game = solo("muster", opponent, muster=muster).play(WAIT)
    assert held(game, "musters", 2) == [card]
    assert reason in told(game)


def test_COC_AI_7_it_gets_the_worker_the_reward_and_the_diplomacy():
    # M06 gives 2 Labourers.
    game = solo("muster", {"faith": 2}, muster="M06 - - -", on_muster="cleric")
    assert its(game.play(WAIT), "workers diplomacy") == (4 - 3 + 1 + 2, 3 + 1)


def test_COC_AI_7_with_no_card_to_take_it_falls_back():
    game = solo("muster", muster="M08 M09 M07 M03", townsfolk="? T04").play(WAIT)
    assert its(game, "muster occupied") == (0, "recruit")
    assert "cannot take Muster: no card is within its reach (COC-AI-7)" in told(game)


def test_COC_OWN_12_it_moves_the_diplomat_and_takes_the_leftmost_of_equals():
    # No two stand-ins have one requirement, so M05 is given M03's here.
    lines = CityOfCrowns.our_tables().lines["muster"]
    cards = {"muster": [line.replace("influence", "faith") if line.startswith("M05") else line for line in lines]}
    game = solo("muster", muster="- M05 M03 -", cards=cards).play(WAIT)
    assert (held(game, "musters", 2), game.facts()["diplomat"]) == (["M05"], 2)
    assert "and takes the leftmost (COC-OWN-12)" in told(game)


def test_COC_OWN_12_its_worker_takes_the_leftmost_free_space_and_comes_back_as_a_labourer():
    keys = {"muster": "M03 M05 M06", "on_muster": "scout", "on_favours": "scout", "influence": 1, "provisions": 2}
    game = favour("F08", {"workers": 1}, workers=f"labourer {crew(MUSTER)}", **keys)
    assert row(game, "on_muster") == "scout labourer - -"
    assert figures(game.play(MUSTER, "stack 2"), "workers labourer") == (1, 1)


def test_COC_OWN_12_it_skips_a_card_whose_action_it_cannot_take():
    # Its third Wall needs 3 Influence, and N02 adds only 2. N01 is a Commission.
    game = solo("negotiate", {"strength": 0, "faith": 0, "walls": 2}, negotiate="- - N01 N02").play(WAIT)
    assert its(game, "commission fortify") == (1, 2)


@pytest.mark.parametrize(
    ("negotiate", "card", "place"),
    [("N04 N02 N03 N01", "N01", "3"), ("N04 N02 N03 N09", "N02", "1"), ("N04 N08 N03 N09", "N04", "deck")],
)
def test_COC_AI_8_it_enlists_from_the_right_and_then_from_the_deck(negotiate, card, place):
    # It could persuade N09, and lacks the Strength to enlist it and the Influence for N03 and N08.
    game = solo("negotiate", negotiate=negotiate)
    assert changes(game, WAIT, player=2) == {"labourer": -3, "diplomacy": 1}
    assert held(game.play(WAIT), "enlisted", 2) == [card]
    assert f"the first card that it can enlist is in place {place} (COC-AI-8)" in told(game.play(WAIT))


def test_COC_AI_8_it_persuades_with_the_bonus_and_no_more_workers():
    # It lacks N07's 5 Diplomacy. N05 adds 3 to its 2 Strength, which reaches O14 in slot 3.
    opponent = {"marker": 3, "placed": {"attack": 3}}
    game = solo("negotiate", opponent, negotiate="- - N05 N07", outsiders="? ? O14")
    assert changes(game, WAIT, player=2) == {"labourer": -3 + 1, "influence": 1}
    game = game.play(WAIT)
    assert (held(game, "attacked", 2), game.position()["negotiate_discard"]) == (["O14"], "N05")
    assert "can enlist no card, and the first from the right that it can persuade is in place 2" in told(game)


def test_COC_AI_8_with_neither_it_falls_back():
    game = solo("negotiate", negotiate="N30 N29 N28 N27", townsfolk="? T04").play(WAIT)
    assert its(game, "negotiate occupied") == (0, "recruit")


def test_COC_AI_9_it_wins_an_ally_and_its_reward():
    game = solo("negotiate", {"enlisted": "N05 N09", "suspicion": 1}, negotiate="- - - N01").play(WAIT)
    assert its(game, "allies suspicion marker") == (1, 0, 1 + 2 * 2)
    assert "wins the Military Ally" in told(game)


def next_round(**opponent):
    return solo("muster", {"passed": True, "workers": 0, **opponent}, negotiate="N04 N03 N02 N01").play("pass")


def test_COC_AI_9_each_ally_is_a_worker_more_in_each_round():
    assert [its(next_round(allies=allies), "workers") for allies in ("", "ally-military ally-clergy")] == [5, 7]


def test_COC_OWN_13_an_ally_pays_it_nothing_for_passing_and_brings_no_suspicion():
    game = solo("recruit", {"workers": 1, "allies": "ally-military"}, townsfolk="? T15").play(WAIT)
    assert its(game, "passed workers") == (True, 0)
    assert its(game.play("pass"), "workers suspicion") == (2 + 3 + 1, 0)


def test_COC_AI_10_the_refresh_discards_two_negotiate_cards():
    game = next_round()
    assert game.position()["negotiate_discard"] == "N01 N02"
    assert row(game, "negotiate").endswith("N04 N03")


def test_COC_AI_11_it_takes_the_other_option_and_moves_no_workshop():
    game = favour("F14", {"workshops": {"attack": 1}})
    assert its(game, "workers workshops.attack") == (6 - 1 + 2, 1)
    assert "COC-AI-11" in happened(game, "rule")


def test_COC_AI_11_told_to_discard_a_hired_townsfolk_it_discards_one_from_the_row():
    game = favour("F12", townsfolk="? T15", hired="T04")
    assert (its(game, "strength"), game.position()["townsfolk_discard"], figures(game, "hired")) == (3, "T15", "T04")


def test_COC_AI_11_no_favour_makes_it_pass():
    assert its(favour("F15"), "influence passed workers") == (1, False, 5)


def test_COC_AI_12_it_scores_diplomacy_muster_cards_and_sets():
    opponent = {"strength": 0, "diplomacy": 6, "musters": 5, "enlisted": "N01 N02 N03 N04"}
    assert points(solo("muster", opponent, round=7, phase="over"), 2) == {"attributes": 6, "muster": 2, "sets": 9}


@pytest.mark.parametrize(
    ("stack", "raised"),
    [("strength faith influence diplomacy", "diplomacy"), ("diplomacy strength influence faith", "faith")],
)
def test_COC_OWN_10_its_diplomacy_stacks_and_can_be_its_lowest(stack, raised):
    opponent = {"strength": 5, "influence": 5, "faith": 3, "diplomacy": 3, "stack": stack}
    assert its(favour("F09", opponent), raised) == 4


def test_COC_OWN_10_difficulty_draws_from_all_eight_orders_and_it_has_no_symbol():
    games = [eth.new_game(VARIANT, players=1, seed=seed, difficulty="easy") for seed in range(30)]
    assert all(map(any, zip(*map(workshops, games), strict=True)))
    assert {(sum(workshops(game)), its(game, "printed_symbol")) for game in games} == {(2, "")}


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("difficulty", LEVELS)
def test_each_of_its_new_choices_is_explained_in_the_log(difficulty, lang):
    reasons = {"muster": "ai-muster", "enlist": "ai-enlist", "persuade": "ai-persuade", "visit": "ai-visit"}
    name = {"en": "the opponent ", "ru": "игрок-бот "}[lang]
    explained = set()
    for seed in range(4):
        game = eth.new_game(VARIANT, players=1, seed=seed, difficulty=difficulty, lang=lang)
        game = play_out(game, eager, Random(seed))
        log, events = game.log().set_index("step")["text"], list(game.events().query("player == 2").itertuples())
        for reason, choice in pairwise(events):
            if choice.event in reasons:
                assert reason.event.startswith(reasons[choice.event])
                assert f"{reason.text.removeprefix(name)} ({reason.rule})" in log[choice.step]
                explained.add(choice.event)
    assert {"muster", "enlist"} <= explained
