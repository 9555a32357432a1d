"""`setup=` and `position()`."""

import json
from copy import deepcopy
from random import Random

import pytest

import ethyria_nb as eth
from tests.helpers import wander
from tests.paladins.boards import CREWS, alone, figures, playing, row
from tests.paladins.players import eager, play_out


def start(setup, **options):
    return eth.new_game("paladins", setup=setup, **options)


def turn_starts(game):
    """The game at each decision that opens a turn."""
    games = (game.at(step) for step in range(game.step + 1))
    return [g for g in games if g.facts()["decision"] in ("draft", "paladin", "tavern", "act", "")]


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_every_turn_of_a_game_comes_back_from_its_position(players):
    for game in turn_starts(play_out(eth.new_game("paladins", players=players, seed=5), eager, Random(5))):
        again = start(json.loads(json.dumps(game.position())), seed=99)
        assert again.position() == game.position()
        assert (again.legal_moves(), again.player) == (game.legal_moves(), game.player)
        assert all(again.view(player) == game.view(player) for player in range(1, players + 1))


def test_in_the_middle_of_a_turn_the_position_is_its_start():
    game = playing("labourer")
    assert game.play("recruit labourer").position() == game.position()


def test_what_is_left_out_is_dealt_from_the_rest_of_the_box():
    position = playing(hired="T01 T02", townsfolk="T03 -", walls=2).position()
    cards = f"T01 T02 {position['townsfolk']} {position['townsfolk_deck']}".split()
    assert sorted(cards) == ["-", *(f"T{n:02}" for n in range(1, 33))]
    assert len(position["walls_deck"].split()) == 22


def test_workshops_on_actions_count_as_developed():
    assert figures(playing(workshops={"attack": 2, "convert": "middle"}), "develop") == 3


def test_a_round_with_too_few_taverns_comes_back_from_its_position():
    game = alone(taverns_deck="V01 V02").play("pass")
    assert row(start(game.position()), "tavern") == row(game, "tavern") == "V01 V02 -"


def test_one_board_is_a_solo_game():
    game = start({"round": 5, "board": {"silver": 9}})
    assert (game.players, figures(game, "silver"), figures(game, "workers", 2)) == (1, 9, 8)


def test_a_position_in_which_all_have_passed_goes_on_to_the_next_round():
    assert alone(passed=True, round=3).facts()["round"] == 4


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"rond": 2}, "round"),
        ({"round": 8}, "round"),
        ({"round": 3, "phase": "draft"}, "cannot be in round 3"),
        ({"round": 3, "phase": "over"}, "cannot be in round 3"),
        ({"tax": 0}, "tax"),
        ({"tax": 6}, "tax"),
        ({"player": 3}, "player"),
        ({"townsfolk": "T99"}, "T99"),
        ({"townsfolk": "O01"}, "O01"),
        ({"townsfolk": "T01 T02 T03 T04 T05 T06"}, "6 entries"),
        ({"townsfolk": "T01", "board": {"hired": "T01"}}, "2 of 'T01'"),
        ({"taverns": "V01"}, "taverns_deck"),
        ({"walls_deck": 25}, "the box has 24"),
        ({"round": 2, "on_favours": "scout"}, "face down"),
        ({"board": {}, "boards": [{}]}, "not both"),
        ({"boards": [{}] * 5}, "5"),
        ({"boards": [{}, {}], "opponent": {"faith": 1}}, "solo"),
        ({"board": {"gold": 1}}, "gold"),
        ({"board": {"silver": -1}}, "silver"),
        ({"board": {"workers": "knight"}}, "knight"),
        ({"board": {"walls": 8}}, "Fortify"),
        ({"board": {"jars": "1 1"}}, "jars"),
        ({"board": {"monks": "1c"}}, "1c"),
        ({"boards": [{"monks": "1a"}, {"outposts": "1a"}]}, "twice"),
        ({"board": {"workshops": {"attack": 3}}}, "attack"),
        ({"board": {"workshops": {"attack": 2}, "developed": 1}}, "developed"),
        ({"board": {"workshops": dict.fromkeys(CREWS, 2)}}, "12"),
        ({"board": {"workshops": {"hunt": 1}}}, "hunt"),
        ({"board": {"placed": {"pray": "cleric cleric"}}}, "placed.pray"),
        ({"board": {"placed": {"attack": "cleric cleric fighter"}}}, "placed.attack` do not fit"),
        ({"board": {"paladin": "roland"}}, "draft"),
        ({"round": 1, "board": {"hand": "roland"}}, "hand"),
        ({"opponent": {"marker": 6}}, "marker"),
        ({"opponent": {"stack": "faith faith strength"}}, "once each"),
        ({"opponent": {"hired": "T01"}}, "hired"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_its_cause(setup, cause):
    with pytest.raises(eth.EthyriaError, match=cause):
        start(setup)


ODD = [
    *(
        None,
        True,
        -1,
        0,
        1,
        2,
        3,
        7,
        8,
        24,
        10**9,
        1.5,
        "",
        "?",
        "-",
        "? ?",
        "- -",
        "left",
        "scout",
        "T01",
        "1a",
        "<b>",
    ),
    *("draft", "paladins", "taverns", "over", "roland", [], ["?"], [1], [{}], {}, {"attack": 2}, {"pray": "- scout"}),
]


def spoil(position, rng):
    """A copy with a few values dropped or replaced by odd ones."""
    position = deepcopy(position)
    parts = [position, position, *position["boards"], *filter(None, [position.get("opponent")])]
    for _ in range(rng.randint(1, 3)):
        part = rng.choice(parts)
        part[rng.choice(list(part))] = rng.choice(ODD)
    return position


def fuzz(players, rounds):
    rng = Random(players)
    played = play_out(eth.new_game("paladins", players=players, seed=3), eager, rng)
    positions, accepted = [game.position() for game in turn_starts(played)], 0
    for n in range(rounds):
        setup = spoil(rng.choice(positions), rng)
        try:
            game = start(setup, **({"seed": n} if n % 4 else {"chance": "manual"}))
        except eth.EthyriaError:
            continue
        accepted += 1
        game = wander(game, 40, n)
        assert game.legal_moves() or game.facts()["phase"] == "over", setup
    return accepted


@pytest.mark.parametrize("players", [1, 2, 4])
def test_a_spoilt_position_is_refused_or_else_plays_on(players):
    assert 20 < fuzz(players, 300) < 280
