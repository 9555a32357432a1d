"""`chance="manual"`: the cards are on the user's table, and are named as they come to light."""

from random import Random

import pytest

import ethyria_nb as eth
from tests.helpers import refused

QUIET = "????/?EF?/?MG?/????"


def box(variant="dezanno", **setup):
    return eth.new_game(variant, chance="manual", setup=setup)


def duel(**setup):
    return box("ethyria", **{"kingdoms": [QUIET, QUIET], "discard": "D", "legends": []} | setup)


def name(game, cards):
    return game.play(*(f"card {card}" for card in cards))


def offered(game):
    assert game.player is None
    assert {move.verb for move in game.legal_moves()} == {"card"}
    return {move.args[0] for move in game.legal_moves()}


def test_dezanno_asks_for_four_different_kinds_and_the_first_discard():
    game = box()
    assert (game.seed, offered(game)) == (None, set("PFMOHEDG"))
    assert offered(name(game, "HEF")) == set("PMODG")
    assert offered(name(game, "HEFM")) == set("PFMOHEDG")
    game = name(game, "HEFMH").play("arrange HEFM")
    assert (game.player, game.facts()["discard"], game.facts()["deck"]) == (1, "H", 15)
    assert str(game.kingdom(reveal=True)) == "????/?HE?/?FM?/????"


def test_the_base_game_asks_for_eight_different_legends_too():
    game = name(box("ethyria"), "HEFM" + "HEFM" + "X")
    for left in range(15, 7, -1):
        assert len(offered(game)) == left
        game = game.play(game.legal_moves()[0])
    assert game.player == 1


def test_naming_a_card_is_a_step_but_not_a_turn():
    log = box(kingdom=QUIET, discard="D").play("draw", "card H", "reveal a1", "card O", "draw").log()
    assert list(log["move"]) == ["draw", "card H", "reveal a1", "card O", "draw"]
    assert list(log["turn"]) == [1, 1, 1, 1, 2]
    assert list(log["player"].isna()) == [False, True, False, True, False]


def test_a_replaced_card_is_named_and_tops_the_discards():
    game = box(kingdom=QUIET, discard="P").play("take b1")
    assert "b1" in repr(game)
    game = game.play("card O")
    assert (game.facts()["card.b1"], game.position()["discard"], game.score()) == ("P", "O", 2)
    assert list(game.events()["event"]) == ["lay", "found", "replace"]


def test_a_card_that_the_position_gives_is_not_asked_for():
    game = box(kingdom="????/?EF?/?MG?/o???", deck="H??", discard="D").play("draw", "reveal a1")
    assert (game.player, game.facts()["card.a1"]) == (1, "O")


def test_a_kind_is_not_offered_once_all_its_cards_are_placed():
    game = box(kingdom="f???/?EF?/?MG?/????", discard="FF").play("draw")
    assert offered(game) == set("PMOHEDG")
    assert "cannot be a forest" in str(refused(game, "card F"))


def test_DEZ_1_the_bottom_card_is_not_named_a_plain():
    assert offered(box(kingdom=QUIET, deck="?", discard="D").play("draw")) == set("FMOHEDG")


def test_DEZ_1_the_one_card_that_can_be_at_the_bottom_is_offered_nowhere_else():
    # Unseen are two plains and a goblin: on a1, and in a deck of two.
    game = box(kingdom="ffff/mmmm/oooo/?hhh", discard="HEEEEDDDDGGGPP", deck="??")
    assert offered(game.play("draw")) == offered(game.play("take a1")) == {"P"}


def test_E_TURN_5_a_reshuffled_deck_holds_only_the_old_discards():
    game = duel(deck="?", discard="SSX").play("draw", "card H", "place b2", "draw")
    assert offered(game) == {"S", "X"}
    assert offered(game.play("card X", "place b2", "draw")) == {"S"}


def test_E_LEG_1_the_legend_that_refills_the_row_is_named():
    game = duel(kingdoms=["????/?EE?/????/????", QUIET], legends=["two-elves", "four-tribes"]).play("claim two-elves")
    assert len(offered(game) - {"two-elves", "four-tribes"}) == len(offered(game)) == 13
    assert game.play("card human-elf").facts()["row"] == "four-tribes human-elf"


def test_E_END_1_every_card_still_face_down_is_named_before_the_result():
    game = duel(kingdoms=["PPPP/MMMM/SSSS/FFF?", "OO??/XXXX/HDHD/GGGG"]).play("take d1", "card H")
    assert (game.over, game.winners, "player 2's card on c4" in repr(game).lower()) == (False, (), True)
    game = name(game, "EF")
    assert game.over
    assert str(game.kingdom(2)).startswith("OOEF/")


def test_nothing_else_can_be_done_while_a_card_waits_to_be_named():
    game = box(kingdom=QUIET, discard="D").play("draw")
    assert "first name the top card of the deck" in str(refused(game, "place a1"))
    with pytest.raises(eth.EthyriaError, match="First name the top card"):
        game.view(1).sample(Random(0))


def test_no_card_can_be_named_until_one_comes_to_light():
    assert "no card is waiting" in str(refused(box(kingdom=QUIET, discard="D"), "card F"))


def test_a_card_named_by_mistake_can_be_taken_back():
    game = box(kingdom=QUIET, discard="D").play("draw", "card H")
    assert game.undo().play("card O").facts()["drawn"] == "O"


def test_unseen_cards_stay_unknown_in_the_position_and_are_dealt_in_a_sample():
    game = box(kingdom=QUIET, discard="D")
    assert (game.position()["kingdoms"], game.position()["deck"]) == ([QUIET], "?" * 15)
    assert "?" not in str(game.view(1).sample(Random(0)).position())
