"""Degodass: forests, dragons' flights and the race for six Legends."""

from collections import Counter

import pytest

import ethyria_nb as eth
from tests.helpers import refused

SIX = ["three-forests", "two-elves", "human-elf", "goblin-vs-elf", "elf-vs-dwarf", "four-tribes"]
OPENING = "XXXX/????/????/????/????/E?F?"
# The elves tame c4 and d3. The dragon on a5 is harmless, and the one on b2 is right above a forest.
ENDGAME = "????/X???/??XE/??EX/?X??/FF?F"
# Both elves reach all four dragons through the portals.
ALL_TAMED = "?XX?/XOOX/?EE?/????/????/F???"


def degodass(kingdom, rulings=None, **setup):
    return eth.new_game("degodass", seed=1, setup={"kingdom": kingdom, **setup}, rulings=rulings)


def endgame(deck):
    return degodass(ENDGAME, deck=deck, claimed=[SIX[1:]])


def flying(kingdom, rulings=None):
    """The game once a swamp has been laid out of the way, on d6, with no Legend to claim."""
    return degodass(kingdom, rulings, deck="SSS", legends=[]).play("draw", "place d6")


def dragons(game):
    return {key[5:] for key, card in game.facts().items() if key.startswith("card.") and card == "X"}


@pytest.mark.parametrize("seed", range(10))
def test_DEG_1_dragons_on_top_and_three_forests_in_a_deck_of_sixteen(seed):
    game = eth.new_game("degodass", seed=seed).play("arrange E-F-")
    grid, deck = str(game.kingdom(reveal=True)), game.position()["deck"]
    assert str(game.kingdom()) == OPENING
    assert (len(deck), deck.count("F"), grid.count("f")) == (16, 3, 0)
    assert Counter(grid.replace("/", "").upper() + deck) == dict.fromkeys("PFMSOHEDGX", 4)
    assert sorted(game.facts()["row"].split()) == sorted(SIX)


def test_DEG_1_the_elf_and_the_forest_go_anywhere_in_row_one():
    game = eth.new_game("degodass", seed=1)
    assert len(game.legal_moves()) == 4 * 3
    assert str(game.play("arrange -F-E").kingdom()).endswith("/?F?E")
    assert refused(game, "arrange EE-F").rule == "DEG-1"


def test_DEG_2_a_turn_is_a_draw_an_action_and_a_dragon():
    game = degodass(OPENING, deck="SSS")
    assert list(game.legal_moves()) == ["draw"]
    assert {refused(game, move).rule for move in ("reveal a2", "place a2", "dragon a6")} == {"DEG-2"}
    game = game.play("draw", "place a2")
    assert list(game.legal_moves()) == ["dragon a6", "dragon b6", "dragon c6", "dragon d6"]
    assert [game.facts()["turn"], game.play("dragon a6").facts()["turn"]] == [1, 2]


@pytest.mark.parametrize(("action", "gone"), [("place b1", "M"), ("reveal b1", "S")])
def test_DEG_2_a_replaced_or_unplayed_card_is_shown_and_cannot_be_taken(action, gone):
    game = degodass(OPENING.replace("E?", "Em"), deck="SPP").play("draw", action, "dragon a6")
    assert game.facts()["gone"] == game.position()["gone"] == gone
    assert refused(game, "take a2").rule == "DEG-2"


def test_DEG_2_the_claim_comes_before_the_dragon():
    game = degodass(OPENING, deck="ESS").play("draw", "place a2")
    assert list(game.legal_moves()) == ["claim two-elves"]
    assert "dragon a6" in game.play("claim two-elves").legal_moves()


def test_DEG_3_a_drawn_forest_must_be_laid_and_not_just_below_a_dragon():
    game = degodass(OPENING, deck="FSS").play("draw")
    allowed = {f"place {column}{row}" for column in "abcd" for row in "1234"} - {"place c1"}
    assert set(game.legal_moves()) == allowed
    assert {refused(game, move).rule for move in ("reveal a2", "place b5")} == {"DEG-3"}


def test_DEG_3_a_forest_cannot_be_replaced():
    game = degodass(OPENING, deck="SSS").play("draw")
    assert refused(game, "place c1").rule == "DEG-3"
    assert "place b5" in game.legal_moves()


@pytest.mark.parametrize(
    ("row", "tame"),
    [("EXE?", 1), ("HXH?", 1), ("EXOE", 1), ("DXD?", 0), ("GXG?", 0), ("EXH?", 0), ("EXe?", 0)],
)
def test_DEG_4_two_elves_or_two_humans_tame(row, tame):
    game = flying(f"X???/????/{row}/????/????/F???")
    assert (game.facts()["tame"], "dragon b4" in game.legal_moves()) == (tame, not tame)


def test_DEG_4_booklet_a_dragon_that_takes_a_tamers_place_frees_another():
    game = flying("????/X???/EXE?/????/????/F???")
    assert refused(game, "dragon b4").rule == "DEG-4"
    game = game.play("dragon a5")
    assert "DEG-4" in set(game.events()["rule"])
    assert "dragon b4" in game.play("draw", "place d5").legal_moves()


def test_DEG_4_the_card_just_laid_tames_before_the_dragon_moves():
    game = degodass("X???/????/EX??/????/????/F???", deck="ESS").play("draw", "place c4")
    assert list(game.legal_moves()) == ["dragon a6"]


def test_DEG_5_a_wild_dragon_must_move():
    game = flying("X???/????/????/????/????/F???")
    assert list(game.legal_moves()) == ["dragon a6"]
    assert {refused(game, move).rule for move in ("draw", "dragon b6")} == {"DEG-5"}


def test_DEG_5_of_four_dragons_with_tamers_any_one_moves():
    game = flying(ALL_TAMED)
    assert list(game.legal_moves()) == ["dragon a5", "dragon b6", "dragon c6", "dragon d5"]
    assert game.facts()["tame"] == 3


def test_DEG_5_no_dragon_moves_if_no_wild_one_can():
    game = flying("EXE?/????/????/????/X???/O??F")
    assert (list(game.legal_moves()), dragons(game)) == (["draw"], {"b6", "a2"})


def test_DEG_6_booklet_a_dragon_swaps_with_the_mountain_below():
    game = flying("?X??/?M??/????/????/????/F???").play("dragon b6")
    assert str(game.kingdom()) == "?M?S/?X??/????/????/????/F???"


@pytest.mark.parametrize(
    ("kingdom", "end"),
    [
        ("????/X?F?/????/????/????/F???", "b5"),
        ("????/F??X/????/????/????/F???", "c5"),
        ("????/X??F/?F??/????/????/F???", "a4"),
        ("?F??/X??F/????/????/????/F???", "a4"),
    ],
    ids=["east", "west", "nearer below", "nearer above"],
)
def test_DEG_6_a_dragon_turns_aside_only_for_its_nearest_forest(kingdom, end):
    game = flying(kingdom)
    (move,) = game.legal_moves()
    assert dragons(game.play(move)) == {end}


def test_DEG_6_the_player_chooses_between_two_ways_and_only_then():
    game = flying("X???/????/????/FXF?/????/????")
    assert list(game.legal_moves()) == ["dragon a6", "dragon b3 east", "dragon b3 west"]
    assert dragons(game.play("dragon b3 west")) == {"a6", "a3"}
    assert {refused(game, move).rule for move in ("dragon b3", "dragon a6 east")} == {"DEG-6"}


@pytest.mark.parametrize(("reading", "end"), [("row", "b3"), ("down", "a2")])
def test_ruling_forest_tie_decides_between_a_forest_in_the_row_and_one_as_near(reading, end):
    assert dragons(flying("????/????/????/X?F?/????/F???", {"forest-tie": reading}).play("dragon a3")) == {end}


@pytest.mark.parametrize(("reading", "moves", "end"), [("sideways", ["dragon a1"], "b1"), ("stuck", [], "a1")])
def test_ruling_bottom_row_decides_whether_a_nearer_forest_above_grounds_a_dragon(reading, moves, end):
    game = flying("????/????/????/????/F???/X??F", {"bottom-row": reading}).play(*moves)
    assert (dragons(game), list(game.legal_moves())) == ({end}, ["draw"])


def test_DEG_7_booklet_a_dragon_jumps_a_portal_and_swaps_with_the_elf():
    game = flying("?X??/?O??/?E??/????/????/F???").play("dragon b6")
    assert str(game.kingdom()) == "?E?S/?O??/?X??/????/????/F???"


def test_DEG_7_it_jumps_every_locked_card_but_not_a_face_down_portal():
    game = flying("?X??/?X??/?O??/?o??/????/F???").play("dragon b6")
    assert dragons(game) == {"b5", "b3"}
    assert (game.facts()["card.b6"], game.facts(reveal=True)["card.b6"]) == ("?", "o")


@pytest.mark.parametrize(
    ("kingdom", "move", "told"),
    [
        ("X???/O???/O???/????/????/F???", "dragon a6", "from a6 over a5 and a4 to a3"),
        ("????/????/????/????/????/FOOX", "dragon d1", "from d1 over c1 and b1 to a1"),
        ("????/????/????/????/????/XOOF", "dragon a1", "from a1 over b1 and c1 to d1"),
    ],
)
def test_DEG_7_a_jump_is_told_in_the_order_of_the_flight(kingdom, move, told):
    assert told in flying(kingdom).explain(move)


def test_DEG_7_locked_cards_up_to_the_edge_leave_no_move():
    assert refused(flying("?X??/????/????/????/X???/O??F"), "dragon a2").rule == "DEG-7"


@pytest.mark.parametrize("below", ["F???/????", "O???/F???"], ids=["step", "jump"])
def test_DEG_8_a_dragon_that_swaps_with_a_forest_loses_the_game(below):
    game = flying(f"????/????/????/X???/{below}").play("dragon a3")
    assert (game.over, game.won, game.facts()["ending"], game.facts()["card.a3"]) == (True, False, "burnt", "F")


@pytest.mark.parametrize("square", ["d4", "d6"], ids=["face up", "face down"])
@pytest.mark.parametrize("card", ["S", "E"], ids=["no claim", "a claim first"])
def test_DEG_8_explain_warns_of_a_card_that_leaves_only_flights_that_burn(card, square):
    game = degodass("??E?/????/??EM/????/X???/F???", deck=card + "SS").play("draw")
    assert "burn a forest" in game.explain(f"place {square}")


@pytest.mark.parametrize(
    ("card", "claimed", "move"),
    [("H", [], "place a3"), ("S", [], "reveal a3"), ("E", [SIX[0], *SIX[2:]], "place d6")],
    ids=["tames", "may tame", "wins first"],
)
def test_DEG_8_explain_does_not_warn_while_there_is_a_way_out(card, claimed, move):
    game = degodass("??E?/????/????/????/XH??/F???", deck=card + "SS", claimed=[claimed]).play("draw")
    assert game.explain(move).legal
    assert "burn" not in game.explain(move)


def test_DEG_5_booklet_endgame_with_two_tame_dragons_and_two_wild():
    game = endgame("SS").play("draw", "place d6")
    assert list(game.legal_moves()) == ["dragon a5", "dragon b2"]
    assert (game.facts()["tame"], game.facts()["threats"]) == (2, 1)
    assert game.play("dragon b2").facts()["ending"] == "burnt"
    assert not game.play("dragon a5").over


@pytest.mark.parametrize("card", "FO")
def test_DEG_9_booklet_endgame_is_won_by_a_forest_or_a_portal_before_any_dragon_moves(card):
    game = endgame("S" + card).play("draw", "place d6", "dragon a5", "draw", "place c1", "claim three-forests")
    assert (game.over, game.won, game.score(), game.facts()["ending"]) == (True, True, 6, "legends")
    assert dragons(game) == {"a4", "b2", "c4", "d3"}


@pytest.mark.parametrize("before", [(), ("draw",)])
def test_DEG_9_a_claim_before_the_action_wins_too(before):
    game = degodass("XXXX/????/????/????/????/FFF?", deck="SS", claimed=[SIX[1:]])
    assert game.play(*before, "claim three-forests").won


def test_DEG_9_the_last_face_down_card_neither_ends_the_game_nor_bars_the_claim():
    game = degodass("XXXX/PPPP/MMMM/SSSS/DDGG/FF?H", deck="FH", claimed=[SIX[1:]])
    assert game.play("draw", "place c1", "claim three-forests").won
    assert not degodass("XXXX/PPPP/MMMM/SSSS/DDGG/FF?H", deck="HH").play("draw", "place c1", "dragon a6").over


def test_DEG_10_the_last_dragon_moves_and_then_the_game_is_lost():
    game = degodass(OPENING, deck="S").play("draw", "place a2")
    assert not game.over
    game = game.play("dragon a6")
    assert (game.over, game.won, game.facts()["ending"]) == (True, False, "deck")
    assert str(game.kingdom()) == "?XXX/X???/????/????/S???/E?F?"


@pytest.mark.parametrize(("reading", "moves"), [("lose", []), ("reveal", ["reveal d1"])])
def test_ruling_empty_deck_decides_whether_turns_go_on_by_revealing(reading, moves):
    game = degodass("XXXX/PPPP/MMMM/SSSS/DDGG/FF?h", {"empty-deck": reading}, deck="H")
    game = game.play("draw", "place c1", "dragon a6")
    assert list(game.legal_moves()) == moves
    end = game.play(*moves, "dragon b6") if moves else game
    assert (end.over, end.won, end.facts()["ending"]) == (True, False, "deck")


@pytest.mark.parametrize("move", ["draw", "place a2"])
def test_ruling_empty_deck_reveal_refuses_other_actions_by_pointing_to_revealing(move):
    error = refused(degodass(OPENING, {"empty-deck": "reveal"}, deck=""), move)
    assert error.rule == "DEG-10"
    assert "reveal" in str(error)


def test_a_mid_game_position_comes_back_from_setup():
    game = degodass(OPENING, deck="ESP", gone="G").play("draw", "place a2", "claim two-elves", "dragon b6")
    position = game.position()
    assert (position["deck"], position["gone"][1:], position["turn"]) == ("SP", "G", 2)
    assert position["claimed"] == [["two-elves"]]
    assert eth.new_game("degodass", setup=position).view() == game.view()


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"kingdom": "????/????/????/????"}, "4.*6"),
        ({"discard": "S"}, "discard"),
        ({"gone": "X"}, "dragon"),
        ({"deck": "FFFF"}, "forest"),
        ({"claimed": [["two-humans"]]}, "two-humans"),
        ({"ended": "legends"}, "ended"),
        ({"ended": "burnt", "claimed": [SIX]}, "ended"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(setup, cause):
    with pytest.raises(eth.EthyriaError, match=cause):
        degodass(**{"kingdom": OPENING} | setup)


def test_from_the_real_box_a_drawn_card_can_be_a_forest_but_a_face_down_one_cannot():
    game = eth.new_game("degodass", chance="manual").play("arrange E-F-", "draw")
    assert (game.player, set(game.legal_moves())) == (None, {f"card {card}" for card in "PFMSOHEDG"})
    game = game.play("card S", "reveal a5")
    assert set(game.legal_moves()) == {f"card {card}" for card in "PMSOHEDG"}
    assert str(game.play("card O", "dragon a6").kingdom()) == "?XXX/O???/X???/????/????/E?F?"


def test_the_log_counts_tame_dragons_threats_legends_and_cards():
    log = endgame("SF").play("draw", "place c3", "dragon a5").log()
    figures = log[["tame", "threats", "legends", "deck", "face_down"]]
    assert figures.to_numpy().tolist() == [[2, 1, 5, 1, 15], [0, 1, 5, 1, 15], [0, 1, 5, 1, 15]]
    assert set(map(str, figures.dtypes)) == {"int64"}


FOUR = ["three-forests", "goblin-vs-elf", "elf-vs-dwarf", "four-tribes"]


def test_DEG_9_one_card_that_meets_the_last_two_legends_wins():
    game = degodass("XXXX/????/????/????/?H??/E?F?", deck="E", claimed=[FOUR]).play("draw", "place b1")
    assert game.play("claim two-elves").legal_moves() == ("claim human-elf",)
    assert game.play("claim two-elves", "claim human-elf").won


def test_DEG_9_a_dragons_move_that_meets_the_last_legend_wins():
    game = degodass("?XXX/XH??/E???/????/????/??FE", deck="M", claimed=[[*FOUR, "two-elves"]])
    assert game.play("draw", "place d3", "dragon a5", "claim human-elf").won


def test_ruling_sixth_legend_when_claimed_legends_wait_a_turn_each():
    game = degodass("XXXX/????/????/????/?H??/E?F?", {"sixth-legend": "claimed"}, deck="E", claimed=[FOUR])
    game = game.play("draw", "place b1", "claim two-elves", "dragon a6")
    assert (game.over, game.won, game.score()) == (True, False, 5)


def test_DEG_9_two_legends_that_are_not_the_last_still_wait_a_turn_each():
    game = degodass("XXXX/????/????/????/?H??/E?F?", deck="ES", claimed=[FOUR[1:]])
    assert refused(game.play("draw", "place b1", "claim two-elves"), "claim human-elf").rule == "DEG-5"
