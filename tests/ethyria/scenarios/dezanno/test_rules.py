"""Dezanno, and the rules that it shares with the other solo scenarios."""

from collections import Counter

import pytest

import ethyria_nb as eth
from tests.helpers import refused

SIX = ["three-plains", "two-humans", "human-elf", "human-dwarf", "goblin-vs-human", "four-tribes"]
QUIET = "????/?EF?/?MG?/????"
# Three cities of level 4 round the portals, and one of level 2 on a4. A mountain on a3 makes 15.
FOURTEEN = "PF??/eFM?/POOP/?P??"
# The same, with a3 as the last face-down card.
LAST = "PFHH/eFMD/POOP/EPGG"


def dezanno(kingdom, rulings=None, **setup):
    return eth.new_game("dezanno", seed=1, setup={"kingdom": kingdom, **setup}, rulings=rulings)


def holding(legends, kingdom, rulings=None, **setup):
    return dezanno(kingdom, rulings, claimed=[legends], **setup)


def test_SOLO_1_the_six_legends_of_humans_and_plains_lie_face_up():
    assert sorted(eth.new_game("dezanno", seed=1).facts()["row"].split()) == sorted(SIX)


def test_SOLO_1_the_row_is_not_refilled():
    game = dezanno("????/?HH?/?MF?/????").play("claim two-humans")
    assert set(game.facts()["row"].split()) == set(SIX) - {"two-humans"}


def test_SOLO_1_another_tribes_legend_cannot_be_claimed():
    error = refused(dezanno("????/?EE?/?MF?/????"), "claim two-elves")
    assert error.rule in {"SOLO-1", "E-LEG-1"}
    assert "elves" in str(error).lower()


def test_SOLO_1_the_one_player_takes_every_turn_under_the_base_rules():
    game = dezanno(QUIET, deck="OFF").play("draw", "place a1")
    assert (game.player, game.facts()["turn"]) == (1, 2)
    assert refused(game, "take a1").rule == "E-TURN-3"


def test_SOLO_2_the_deck_is_never_reshuffled():
    game = dezanno(QUIET, deck="F", discard="HED").play("draw")
    assert (game.over, game.facts()["deck"]) == (True, 0)


def test_SOLO_3_the_card_just_replaced_can_be_taken_back():
    game = dezanno(QUIET, discard="D").play("take c3", "take a1")
    assert str(game.kingdom()) == "????/?ED?/?MG?/F???"


@pytest.mark.parametrize("turn", [("take c3",), ("draw", "place c3"), ("draw", "reveal a1")])
def test_ruling_own_discard_decides_whether_ones_own_discard_can_be_taken(turn):
    def after(reading):
        return dezanno("????/?EF?/?MG?/m???", {"own-discard": reading}, deck="DFF", discard="D").play(*turn)

    assert "take d4" in after("allowed").legal_moves()
    error = refused(after("forbidden"), "take d4")
    assert error.rule == "SOLO-3"
    assert ("dwarf" if "reveal a1" in turn else "forest") in str(error)


def test_SOLO_4_the_last_card_of_the_deck_is_not_played():
    game = dezanno(QUIET, deck="FM").play("draw", "place a1")
    assert not game.over
    assert game.play("draw").over
    assert str(game.play("draw").kingdom()) == "????/?EF?/?MG?/F???"


@pytest.mark.parametrize(("reading", "moves", "won"), [("unplayed", [], False), ("played", ["place a3"], True)])
def test_ruling_last_card_decides_whether_the_last_card_can_win(reading, moves, won):
    game = holding(SIX, FOURTEEN, {"last-card": reading}, deck="M").play("draw", *moves)
    assert (game.over, game.won) == (True, won)


def test_ruling_last_card_played_finishes_the_turn_with_its_claim():
    game = dezanno(QUIET, {"last-card": "played"}, deck="H").play("draw", "place a3")
    assert list(game.legal_moves()) == ["claim human-elf"]
    assert game.play("claim human-elf").over


@pytest.mark.parametrize("seed", range(40))
def test_DEZ_1_thirty_two_cards_and_no_plain_at_the_bottom(seed):
    dealt = eth.new_game("dezanno", seed=seed).position()
    cards = "".join([*dealt["kingdoms"], *dealt["centres"], dealt["deck"], dealt["discard"]]).upper()
    assert Counter(filter(str.isalpha, cards)) == dict.fromkeys("PFMOHEDG", 4)
    assert (len(set(dealt["centres"][0])), len(dealt["discard"]), len(dealt["deck"])) == (4, 1, 15)
    assert dealt["deck"][-1] != "P"


def three_plains(reading):
    """A plain on b2, next to a forest: laid, revealed, and dealt to the centre."""
    rulings = {"found-city": reading}
    return [
        dezanno("????/?F??/?e??/????", rulings, deck="PEE").play("draw", "place b2"),
        dezanno("????/?F??/?p??/????", rulings, deck="EEE").play("draw", "reveal b2"),
        dezanno("????/?--?/?--?/????", rulings, centres=["FEPG"], discard="E").play("arrange FEPG"),
    ]


def test_DEZ_2_every_face_up_plain_is_a_locked_city():
    for game in three_plains("any"):
        error = refused(game, "take b2")
        assert (game.facts()["cities"], error.rule) == (1, "DEZ-2")
        assert "b2" in str(error)
        assert "city" in str(error)


def test_DEZ_2_a_face_down_plain_is_no_city():
    game = dezanno("????/?F??/?p??/????", discard="E")
    assert game.score() == 0
    assert game.play("take b2").facts()["discard"] == "P"


@pytest.mark.parametrize(("reading", "levels"), [("any", [2, 2, 2]), ("laid-only", [2, 0, 0])])
def test_ruling_found_city_decides_which_plains_are_cities(reading, levels):
    games = three_plains(reading)
    assert [game.score() for game in games] == levels
    assert ["take b2" in game.legal_moves() for game in games] == [level == 0 for level in levels]


def test_ruling_found_city_laid_only_makes_a_city_of_a_dealt_plain_once_it_is_moved():
    game = three_plains("laid-only")[2].play("take b2", "take a3")
    assert game.facts()["level.a3"] == 2


@pytest.mark.parametrize(
    ("kingdom", "level"),
    [
        ("????/?E??/?P??/????", 1),
        ("????/?f??/?PM?/????", 2),
        ("????/?F??/FPF?/?F??", 2),
        ("????/?F??/?PM?/????", 3),
        ("????/?F??/?PM?/?O??", 4),
        ("????/F?M?/?P??/O???", 1),
    ],
)
def test_DEZ_3_each_of_forest_mountain_and_portal_adds_one_level(kingdom, level):
    assert dezanno(kingdom).facts()["level.b2"] == level


def test_DEZ_3_fortification_is_the_sum_of_the_levels():
    game = dezanno(FOURTEEN)
    assert sorted(game.breakdown()["points"]) == [2, 4, 4, 4]
    assert game.score() == game.facts()["fortification"] == 14


def test_DEZ_3_one_card_fortifies_every_city_beside_it():
    game = dezanno("????/PmP?/????/????", deck="FEE")
    assert game.score() == 2
    assert game.play("draw", "place b3").score() == game.play("draw", "reveal b3").score() == 4


def test_DEZ_3_a_kind_that_comes_back_adds_nothing():
    assert dezanno("????/?F??/?P??/????", discard="E").play("take b3", "take c2").score() == 2


@pytest.mark.parametrize(("reading", "level"), [("portals", 3), ("edges", 2)])
def test_ruling_fortify_range_decides_whether_a_forest_counts_through_a_portal(reading, level):
    assert dezanno("????/FeP?/????/????", {"fortify-range": reading}, discard="O").play("take b3").score() == level


@pytest.mark.parametrize(("reading", "level"), [("kept", 3), ("current", 2)])
def test_ruling_fortify_loss_decides_whether_a_replaced_forest_still_counts(reading, level):
    assert dezanno("????/?FP?/????/????", {"fortify-loss": reading}, discard="M").play("take b3").score() == level


def test_DEZ_4_fourteen_points_do_not_end_the_game():
    assert not holding(SIX, FOURTEEN, discard="H").play("take a3").over


def test_DEZ_4_fifteen_points_and_six_legends_win():
    game = holding(SIX, FOURTEEN, discard="M").play("take a3")
    assert (game.over, game.won, game.score()) == (True, True, 15)


def test_DEZ_4_that_turns_claim_can_be_the_sixth_legend():
    game = holding(SIX[1:], FOURTEEN, discard="M").play("take a3")
    assert not game.over
    assert game.play("claim three-plains").won


def test_DEZ_4_fifteen_points_without_the_legends_lose():
    game = holding(SIX[:5], FOURTEEN, discard="M").play("take a3")
    assert (game.over, game.won) == (True, False)


@pytest.mark.parametrize(
    ("reading", "moves", "won"), [("no", [], False), ("yes", ["claim three-plains"], True)], ids=["no", "yes"]
)
def test_DEZ_4_no_claim_follows_the_last_face_down_card_unless_so_ruled(reading, moves, won):
    game = holding(SIX[1:], LAST, {"last-turn-claim": reading}, discard="M").play("take a3", *moves)
    assert (game.over, game.won, game.score()) == (True, won, 15)


@pytest.mark.parametrize(
    ("reading", "claims", "over"),
    [("at-15", ["claim three-plains"], True), ("at-once", [], True), ("both", ["claim three-plains"], False)],
)
def test_ruling_dezanno_end_decides_what_follows_the_fifteenth_point(reading, claims, over):
    game = holding(SIX[2:], FOURTEEN, {"dezanno-end": reading}, discard="M").play("take a3")
    assert list(game.legal_moves()) == claims
    assert game.play(*claims).over == over


def test_ruling_dezanno_end_both_is_won_by_a_later_sixth_legend():
    game = holding(SIX[:1] + SIX[2:], "PF?H/eFM?/POOP/?P??", {"dezanno-end": "both"}, deck="HEE", discard="M")
    assert game.play("take a3", "draw", "place d3", "claim two-humans").won


@pytest.mark.parametrize("moves", [("take a3",), ("draw", "reveal a3")])
def test_DEZ_5_the_last_face_down_card_ends_the_game(moves):
    game = holding(SIX, LAST, deck="DD", discard="D").play(*moves)
    assert (game.over, game.won, game.score()) == (True, False, 14)


def test_DEZ_5_the_last_face_down_card_can_still_win():
    assert holding(SIX, LAST.replace("e", "m"), deck="DD").play("draw", "reveal a3").won


def test_DEZ_5_face_down_cards_stay_down_and_count_for_nothing():
    game = holding(SIX, FOURTEEN.replace("e", "m"), deck="D").play("draw")
    assert (game.over, game.won, game.score()) == (True, False, 14)
    assert str(game.kingdom()) == "PF??/?FM?/POOP/?P??"
