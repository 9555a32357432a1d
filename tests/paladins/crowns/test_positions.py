"""The expansion's keys in a position, and the Tomesaga's penalties, which only a position can pose."""

import pytest

import ethyria_nb as eth
from tests.helpers import refused
from tests.paladins.boards import figures
from tests.paladins.crowns.boards import RIGHT_SIDE, VARIANT, WAIT, board, changes, playing, solo


def test_COC_TOME_1_the_scenario_is_said_to_be_missing_and_no_game_has_honour():
    assert "not included" in eth.rules(VARIANT).set_index("id").loc["COC-TOME-1", "text"]
    assert not {"honour", "penalty"} & set(eth.new_game(VARIANT, seed=1).position())


def honour(game):
    return game.facts()["honour"]


def test_COC_TOME_2_one_penalty_takes_1_honour_or_1_diplomacy():
    game = playing(honour=3, penalty="diplomacy", diplomacy=2, hired="T15")
    assert list(game.legal_moves()) == ["lose honour", "lose diplomacy"]
    assert (honour(game.play("lose honour")), changes(game, "lose honour")) == (2, {})
    assert (honour(game.play("lose diplomacy")), changes(game, "lose diplomacy")) == (3, {"diplomacy": -1})


def test_COC_TOME_2_the_other_takes_1_honour_or_a_townsfolk_without_its_reward():
    game = playing(honour=3, penalty="townsfolk", diplomacy=2, hired="T15 T04")
    assert list(game.legal_moves()) == ["lose honour", "lose T15", "lose T04"]
    assert changes(game, "lose T15") == {}
    game = game.play("lose T15")
    assert (honour(game), figures(game, "hired"), game.position()["townsfolk_discard"]) == (3, "T04", "T15")


def test_COC_TOME_2_only_what_a_player_has_can_be_lost():
    # A Paladin's Diplomacy is only lent.
    assert list(playing(honour=1, penalty="diplomacy", paladin="maugris").legal_moves()) == ["lose honour"]
    assert list(playing(honour=0, penalty="townsfolk", hired="T15").legal_moves()) == ["lose T15"]
    assert playing(honour=0, penalty="townsfolk").facts()["decision"] == "act"


def test_COC_TOME_2_the_penalty_comes_before_the_turn():
    game = solo("muster", honour=1, penalty="diplomacy")
    assert refused(game, WAIT).rule == "COC-TOME-2"
    assert WAIT in game.play("lose honour").legal_moves()


@pytest.mark.parametrize("passed", [False, True])
def test_COC_TOME_2_a_posed_penalty_comes_back_from_its_position(passed):
    game = playing(honour=2, penalty="diplomacy", diplomacy=1, passed=passed, rivals=[board()])
    copy = eth.new_game(VARIANT, setup=game.position())
    assert (copy.legal_moves(), honour(copy)) == (("lose honour", "lose diplomacy"), 2)


def test_one_of_a_positions_workshops_is_the_extra_one_unless_it_says_otherwise():
    shops = {"muster": 2, "attack": 1}
    assert figures(playing(workshops=shops), "develop") == 2
    assert figures(playing(workshops=shops, extra_workshop=False), "develop") == 3


def test_every_key_of_the_expansion_comes_back_from_a_position():
    table = {
        "muster": "M01 - M03 M04", "muster_decks": ["M07 M19", "", "M08", ""], "on_muster": "fighter - - -",
        "diplomat": 2, "negotiate": "N04 - N02 N01", "negotiate_deck": "N13 N23", "negotiate_discard": "N03",
    }  # fmt: skip
    own = {
        "diplomacy": 4, "musters": "M02", "enlisted": "N05 N09", "allies": "ally-military",
        "symbol": "military", "secret": "order-muster", "extra_workshop": True, "removed": "roland",
    }  # fmt: skip
    position = playing(**table, **own).position()
    assert {key: position[key] for key in table} == table
    assert {key: position["boards"][0][key] for key in own} == own


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"muster": "M01 M02 M03 M04 M05"}, "`muster`"),
        ({"muster": "N01"}, "N01"),
        ({"muster": "M01", "musters": "M01"}, "M01"),
        ({"musters": 27}, "muster"),
        ({"muster_decks": ["M07"]}, "`muster_decks`"),
        ({"muster_decks": "M07"}, "`muster_decks`"),
        ({"muster_decks": ["M07", "M07", "", ""]}, "M07"),
        ({"muster": "-", "muster_decks": ["M07", "", "", ""]}, "no top card|без верхней карты"),
        ({"muster": "-", "on_muster": "scout"}, "no top card|без верхней карты"),
        ({"on_muster": "diplomat"}, "on_muster"),
        ({"diplomat": 0}, "diplomat"),
        ({"diplomat": 5}, "diplomat"),
        ({"negotiate": "N01 N02 N03 N04 N05"}, "`negotiate`"),
        ({"negotiate_discard": "N01", "enlisted": "N01"}, "N01"),
        ({"allies": "ally-military", "rivals": [board(allies="ally-military")]}, "`allies`"),
        ({"allies": "military"}, "ally-military"),
        ({"symbol": "military", "rivals": [board(symbol="military")]}, "military"),
        ({"symbol": "military clergy"}, "`symbol`"),
        ({"secret": "order-commission"}, "order-commission"),
        ({"diplomacy": 13}, "diplomacy"),
        ({"extra_workshop": "yes"}, "extra_workshop"),
        ({"workshops": {"muster": 2}, "developed": 0}, "`workshops`"),
        ({"workshops": dict.fromkeys(RIGHT_SIDE[:5], 2)}, "`workshops`"),
        ({"honour": -1}, "honour"),
        ({"penalty": "diplomacy"}, "`honour`"),
        ({"penalty": "silver", "honour": 1}, "townsfolk"),
        ({"penalty": "diplomacy", "honour": 1, "phase": "taverns"}, "actions"),
        ({"rivals": [], "opponent": {"secret": "order-attack"}}, "secret"),
        ({"rivals": [], "opponent": {"marker": 7}}, "marker"),
        ({"rivals": [], "opponent": {"stack": "strength faith influence"}}, "`stack`"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(keys, cause, lang):
    with pytest.raises(eth.EthyriaError, match=cause):
        playing(lang=lang, **keys)


@pytest.mark.parametrize("setup", [{"muster": "M01"}, {"board": {"diplomacy": 1}}, {"townsfolk": "T33"}])
def test_the_base_game_refuses_the_expansions_pieces(setup):
    with pytest.raises(eth.EthyriaError, match=r"muster|diplomacy|T33"):
        eth.new_game("paladins", setup=setup)
