"""Manual chance: the kit referees, and runs the opponent, for somebody playing from their own box."""

from random import Random

import pytest

import ethyria_nb as eth
from tests.helpers import refused
from tests.paladins.boards import WAIT, act, figures, playing, row, solo, told
from tests.paladins.players import eager, play_out


def from_the_box(game, **keys):
    """The same position, with its decks unknown."""
    setup = {key: value for key, value in game.position().items() if not key.endswith("_deck")}
    return eth.new_game("paladins", setup={**setup, **keys}, chance="manual")


def cards(names):
    return [f"card {name}" for name in names.split()]


def test_a_solo_game_asks_for_the_difficultys_order_and_the_two_rows():
    game = eth.new_game("paladins", players=1, difficulty="easy", chance="manual")
    assert (game.player, len(game.legal_moves())) == (None, 6)
    game = game.play(*cards("order-attack T01 T02 T03 T04 T05 O01 O02 O03 O04 O05 O06"))
    assert (game.player, row(game, "townsfolk")) == (1, "T01 T02 T03 T04 T05")
    assert figures(game, "workshops.attack", 2) == 1
    assert "card order-attack" in game.play("hire 1", "card T06").legal_moves()  # it was shuffled back


def test_a_game_for_three_asks_who_starts():
    game = eth.new_game("paladins", players=3, chance="manual")
    assert game.legal_moves() == tuple(cards("player-1 player-2 player-3"))


def test_the_kit_asks_for_the_scheme_and_then_runs_the_opponent():
    game = from_the_box(solo("", townsfolk="T15")).play(WAIT)
    assert (game.player, len(game.legal_moves())) == (None, 10)
    with pytest.raises(eth.IllegalMove):
        game.play("card scheme-favour")  # none is in the deck before round 3
    game = game.play("card scheme-garrison")
    assert "cannot take Garrison: it needs 1 Strength and has 0 (P-AI-27)" in told(game)
    assert (game.player, figures(game, "strength", 2)) == (1, 1)


def test_a_scheme_cannot_come_again_until_a_prayer():
    game = from_the_box(solo("", {"workers": 9}, workers="scout scout scout", outsiders="O01"))
    game = game.play("trade scout", "card scheme-convert", "hunt scout")
    refused(game, "card scheme-convert")
    assert "card scheme-convert" in game.play("card scheme-pray", "pass").legal_moves()


def test_the_opponents_wall_is_asked_for_in_the_middle_of_its_turn():
    game = from_the_box(solo("")).play(WAIT, "card scheme-fortify")
    assert (game.player, len(game.legal_moves())) == (None, 16)
    assert figures(game.play("card W01"), "strength fortify workers", 2) == (2, 1, 1)


@pytest.mark.parametrize(
    ("wall", "shows"),
    [("W01", "2 Strength"), ("W03", "1 Strength and 2 points"), ("W02", "1 Strength, a Labourer and 1 point")],
)
def test_a_wall_is_named_by_all_that_it_shows(wall, shows):
    game = from_the_box(playing("labourer scout merchant")).play(act("fortify"), f"card {wall}")
    assert f"Wall ({shows});" in told(game)


def test_a_paladin_that_is_drawn_is_its_owners_secret():
    game = from_the_box(playing(), phase="paladins", taverns="V01 V02 V03", boards=[{}, {}])
    game = game.play(*cards("roland oliver otton"))
    assert game.legal_moves() == ("paladin roland", "paladin oliver", "paladin otton")
    assert list(game.log(2)["move"]) == ["card ?"] * 3
    assert "roland" not in (game.log(2).to_csv() + game.events(2).to_csv()).lower()


@pytest.mark.parametrize("seed", range(5))
def test_a_whole_solo_game_can_be_played_from_the_box(seed):
    game = play_out(eth.new_game("paladins", players=1, chance="manual"), eager, Random(seed))
    assert (game.facts()["phase"], game.seed) == ("over", None)
    assert set(game.log()["player"].dropna()) == {1}
    named = sum(move.startswith("card scheme-") for move in game.moves)
    assert named == list(game.events()["event"]).count("scheme") >= 7
