"""The base game's setup, turns, Legends and end. Scoring and adjacency are in test_scoring.py."""

from collections import Counter

import pytest

import ethyria_nb as eth
from tests.helpers import refused

LANDS = "????/?PF?/?MS?/????"
ELF = "????/?EF?/?MS?/????"
ELVES = "????/?EE?/?MS?/????"
ONE_LEFT = "hPPH/FSSF/EMME/DGGD"


def duel(mine, theirs=LANDS, rulings=None, **setup):
    """Player 1 to move. Unless a test says otherwise, the only Legend is out of reach."""
    setup = {"kingdoms": [mine, theirs], "legends": ["three-swamps"], "legend_deck": [], **setup}
    return eth.new_game("ethyria", seed=1, setup=setup, rulings=rulings)


def verbs(game):
    return {str(move).split()[0] for move in game.legal_moves()}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_E_SETUP_1_the_deck_has_two_of_each_kind_per_player(players):
    dealt = eth.new_game("ethyria", seed=3, players=players).position()
    cards = "".join([*dealt["kingdoms"], *dealt["centres"], dealt["deck"], dealt["discard"]]).upper()
    assert Counter(filter(str.isalpha, cards)) == dict.fromkeys("PFMSOHEDGX", 2 * players)


@pytest.mark.parametrize("seed", range(10))
def test_E_SETUP_2_each_player_gets_four_different_kinds_and_a_hidden_border(seed):
    game = eth.new_game("ethyria", seed=seed, players=3)
    assert [len(set(centre)) for centre in game.position()["centres"]] == [4, 4, 4]
    assert {str(game.kingdom(player)) for player in (1, 2, 3)} == {"????/?--?/?--?/????"}
    assert len(game.legal_moves()) == 24


def test_E_SETUP_2_arrange_fills_b3_c3_b2_c2():
    game = duel("????/?--?/?--?/????", centres=["FMHE", ""]).play("arrange HEFM")
    assert str(game.kingdom(1)) == "????/?HE?/?FM?/????"


def test_E_SETUP_2_only_the_dealt_cards_can_be_arranged():
    error = refused(duel("????/?--?/?--?/????", centres=["FMHE", ""]), "arrange HEFX")
    assert error.rule == "E-SETUP-2"
    assert all(card in str(error) for card in ("forest", "mountain", "human", "elf"))


def test_E_SETUP_3_one_discard_eight_legends_and_player_1_begins():
    game = eth.new_game("ethyria", seed=3)
    for _ in range(2):
        game = game.play(game.legal_moves()[0])
    dealt = game.position()
    assert (len(dealt["discard"]), len(dealt["deck"])) == (1, 40 - 2 * 16 - 1)
    assert (len(dealt["legends"]), len(dealt["legend_deck"])) == (8, 7)
    assert len({*dealt["legends"], *dealt["legend_deck"]}) == 15
    assert game.player == 1


def test_E_TURN_1_take_lays_the_top_discard():
    game = duel(LANDS, discard="HE").play("take b2")
    assert (str(game.kingdom(1)), game.player) == ("????/?PF?/?HS?/????", 2)


def test_E_TURN_1_draw_then_place_lays_the_drawn_card():
    drawn = duel(LANDS, deck="HEE").play("draw")
    assert (drawn.player, verbs(drawn)) == (1, {"place", "reveal"})
    game = drawn.play("place a1")
    assert (str(game.kingdom(1)), game.player) == ("????/?PF?/?MS?/H???", 2)


def test_E_TURN_1_draw_then_reveal_discards_the_drawn_card():
    game = duel("????/?PF?/?MS?/g???", deck="HEE", discard="D").play("draw", "reveal a1")
    assert (str(game.kingdom(1)), game.player) == ("????/?PF?/?MS?/G???", 2)
    assert game.position()["discard"] == "HD"


@pytest.mark.parametrize(
    ("before", "move"), [((), "place a1"), ((), "reveal a1"), (("draw",), "take a1"), (("draw",), "draw")]
)
def test_E_TURN_1_the_parts_of_different_turns_do_not_mix(before, move):
    assert refused(duel(LANDS, deck="HEE").play(*before), move).rule == "E-TURN-1"


def test_E_TURN_1_a_face_up_card_cannot_be_revealed():
    error = refused(duel(LANDS).play("draw"), "reveal b2")
    assert error.rule == "E-TURN-1"
    assert "b2" in str(error)
    assert "mountain" in str(error)


def test_E_TURN_1_play_passes_round_the_table():
    game = eth.new_game("ethyria", seed=1, setup={"kingdoms": [LANDS] * 3, "legends": ["four-tribes"]})
    assert list(game.play(*["draw", "reveal a1"] * 3, "draw").log()["player"]) == [1, 1, 2, 2, 3, 3, 1]


@pytest.mark.parametrize(("square", "pile"), [("b2", "ME"), ("a1", "GE")])
def test_E_TURN_2_the_replaced_card_goes_face_up_onto_the_discards(square, pile):
    game = duel("????/?PF?/?MS?/g???", discard="HE").play(f"take {square}")
    assert game.position()["discard"] == pile
    assert (game.facts()[f"p1.card.{square}"], game.facts()["discard"]) == ("H", pile[0])


@pytest.mark.parametrize(("letter", "name"), [("O", "portal"), ("X", "dragon")])
def test_E_TURN_3_a_face_up_portal_or_dragon_is_locked(letter, name):
    game = duel(f"????/?PF?/?{letter}S?/????", deck="HEE", discard="H")
    for error in (refused(game, "take b2"), refused(game.play("draw"), "place b2")):
        assert error.rule == "E-TURN-3"
        assert "b2" in str(error)
        assert name in str(error)


@pytest.mark.parametrize("letter", "ox")
def test_E_TURN_3_face_down_they_can_be_replaced(letter):
    game = duel(f"????/?PF?/?MS?/{letter}???", discard="H").play("take a1")
    assert game.position()["discard"] == letter.upper()


def test_E_TURN_4_a_card_cannot_replace_its_own_kind():
    game = duel(LANDS, deck="FEE", discard="F")
    for error in (refused(game, "take c3"), refused(game.play("draw"), "place c3")):
        assert error.rule == "E-TURN-4"
        assert "c3" in str(error)
        assert "forest" in str(error)


def test_E_TURN_4_a_face_down_card_of_the_same_kind_can_be_replaced():
    assert duel("????/?PF?/?MS?/h???", discard="H").play("take a1").facts()["p1.card.a1"] == "H"


def test_E_TURN_5_the_discards_are_reshuffled_before_the_last_card_is_played():
    drawn = duel(LANDS, deck="H", discard="EDG").play("draw")
    assert (drawn.facts()["deck"], drawn.facts()["discard"]) == (3, "")
    after = drawn.play("place b2").position()
    assert (sorted(after["deck"]), after["discard"]) == (["D", "E", "G"], "M")


def test_E_LEG_1_a_legend_may_be_claimed_before_acting():
    game = duel(ELVES, legends=["two-elves"]).play("claim two-elves")
    assert (game.facts()["p1.claimed"], game.player, verbs(game)) == ("two-elves", 1, {"draw", "take"})


def test_E_LEG_1_a_legend_may_be_claimed_after_drawing():
    game = duel(ELVES, legends=["two-elves"]).play("draw", "claim two-elves")
    assert (game.facts()["p1.claimed"], game.player, verbs(game)) == ("two-elves", 1, {"place", "reveal"})


def test_E_LEG_1_a_legend_met_after_the_action_must_be_claimed():
    game = duel(ELF, discard="E", legends=["two-elves"]).play("take c3")
    assert list(game.legal_moves()) == ["claim two-elves"]
    assert refused(game, "draw").rule == "E-LEG-1"
    assert game.play("claim two-elves").player == 2


def test_E_LEG_1_only_one_legend_a_turn():
    game = duel("????/?EE?/?HS?/????", discard="P", legends=["two-elves", "human-elf"]).play("claim two-elves")
    assert refused(game, "claim human-elf").rule == "E-LEG-1"
    assert game.play("take a1").player == 2


@pytest.mark.parametrize("legend", ["two-humans", "two-elves"], ids=["not met", "not in the row"])
def test_E_LEG_1_a_legend_must_be_in_the_row_and_met(legend):
    error = refused(duel(ELVES, legends=["two-humans"]), f"claim {legend}")
    assert error.rule == "E-LEG-1"
    assert legend.removeprefix("two-") in str(error).lower()


def test_E_LEG_1_the_row_refills_from_the_legend_deck():
    game = duel(ELVES, legends=["two-elves"], legend_deck=["four-tribes", "two-humans"]).play("claim two-elves")
    assert game.facts()["row"] == "four-tribes"


def test_E_LEG_2_a_legend_outlives_its_pattern():
    game = duel(ELVES, discard="P", legends=["two-elves"]).play("claim two-elves", "take c3")
    assert game.kingdom(1).legends_met() == []
    assert (game.facts()["p1.claimed"], game.score(1)) == ("two-elves", 2)


@pytest.mark.parametrize("moves", [("take a4",), ("draw", "place a4"), ("draw", "reveal a4")])
def test_E_END_1_the_last_face_down_card_ends_the_game_and_all_are_turned_up(moves):
    game = duel(ONE_LEFT, "hpph/fSSf/eMMe/gddg", deck="OO", discard="O").play(*moves)
    assert game.over
    assert not game.legal_moves()
    assert str(game.kingdom(2)) == "HPPH/FSSF/EMME/GDDG"
    assert game.score(2) == 6 + 4 + 4 - 8


def test_E_END_1_replacing_a_face_up_card_does_not_end_the_game():
    assert not duel(ONE_LEFT, discard="O").play("take b4").over


def test_E_END_2_no_legend_is_claimed_after_the_last_action():
    game = duel(ONE_LEFT, discard="E", legends=["two-goblins"])
    assert game.play("claim two-goblins", "take a4").facts()["p1.legends"] == 1
    ended = game.play("take a4")
    assert (ended.over, ended.facts()["p1.legends"]) == (True, 0)


@pytest.mark.parametrize(("reading", "moves"), [("no", []), ("yes", ["claim three-plains"])])
def test_ruling_last_turn_claim_decides_whether_the_last_card_earns_a_legend(reading, moves):
    game = duel(ONE_LEFT, ELF, {"last-turn-claim": reading}, discard="P", legends=["three-plains"]).play("take a4")
    assert list(game.legal_moves()) == moves
    assert game.play(*moves).over


def test_ruling_forced_claim_lets_a_legend_be_declined():
    kingdoms = ["????/sEM?/?FP?/????", "????/?HP?/?MD?/????"]
    setup = {"kingdoms": kingdoms, "discard": "E", "legends": ["two-elves", "three-plains"], "legend_deck": []}
    assert refused(eth.new_game("ethyria", seed=1, setup=setup).play("take a3"), "decline").rule == "E-LEG-1"
    game = eth.new_game("ethyria", seed=1, setup=setup, rulings={"forced-claim": "may"}).play("take a3", "decline")
    assert (game.player, game.facts()["p1.legends"]) == (2, 0)
