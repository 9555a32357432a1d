"""`setup=` and `position()`."""

from collections import Counter

import pytest

import ethyria_nb as eth

QUIET = "????/?EF?/?MG?/????"
OPENING = "????/?--?/?--?/????"


def solo(**setup):
    return eth.new_game("dezanno", seed=1, setup={"kingdom": QUIET} | setup)


def duel(**setup):
    return eth.new_game("ethyria", seed=1, setup={"kingdoms": [QUIET, QUIET]} | setup)


def cards(position):
    return Counter("".join([*position["kingdoms"], position["deck"], position["discard"]]).upper().replace("/", ""))


def test_what_is_left_out_is_dealt_from_the_rest_of_the_box():
    position = duel(claimed=[["two-elves"], []]).position()
    assert cards(position) == dict.fromkeys("PFMSOHEDGX", 4)
    assert [len(position[key]) for key in ("deck", "discard", "legends", "legend_deck")] == [7, 1, 8, 6]
    assert len({"two-elves", *position["legends"], *position["legend_deck"]}) == 15


def test_a_given_deck_leaves_the_other_cards_out_of_the_game():
    position = solo(deck="H?D", discard="OP").position()
    assert (position["deck"][::2], position["discard"], cards(position).total()) == ("HD", "OP", 16 + 3 + 2)
    assert "?" not in cards(position)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_kingdoms_set_the_number_of_players(players):
    game = duel(kingdoms=[QUIET] * players, player=players, turn=9)
    assert (game.players, game.player, game.facts()["turn"]) == (players, players, 9)


@pytest.mark.parametrize(
    "same",
    [
        {"kingdom": None, "kingdoms": (QUIET,)},
        {"kingdom": eth.Kingdom(QUIET)},
        {"kingdom": "\r\n  ? ? ? ?\r\n  ? E F ?\r\n  ? M G ?\r\n  ? ? ? ?\r\n"},
        {"deck": "h d"},
        {"legend_deck": [], "reshuffled": ""},
        {"stacks": [], "tokens": {}, "hand": "", "companions": 0, "held": []},
    ],
)
def test_other_spellings_and_empty_unused_keys_give_the_same_game(same):
    assert solo(**{"deck": "HD"} | same) == solo(deck="HD")


def test_a_position_is_the_start_of_this_turn():
    game = solo(kingdom="????/?HH?/????/????", deck="FMD")
    assert game.play("claim two-humans", "draw").position() == game.position()
    later = game.play("claim two-humans", "draw", "place a1").position()
    assert (later["turn"], later["deck"], later["claimed"]) == (2, "MD", [["two-humans"]])


def test_a_position_keeps_a_level_whose_card_has_gone():
    game = solo(kingdom="????/?FP?/????/????", discard="M").play("take b3")
    assert eth.new_game("dezanno", setup=game.position()).score() == 3


def test_a_position_keeps_whose_discard_is_on_top():
    game = eth.new_game(
        "dezanno", setup=solo(discard="D").play("take c3").position(), rulings={"own-discard": "forbidden"}
    )
    assert game.legal_moves() == ("draw",)


def test_a_position_keeps_what_everyone_knows_of_a_reshuffled_deck():
    game = duel(deck="H", discard="SSX", legends=[]).play("draw", "place a1")
    copy = eth.new_game("ethyria", setup=game.position() | {"deck": "???"}, chance="manual")
    assert copy.view(2) == game.view(2)
    assert set(copy.play("draw").legal_moves()) == {"card S", "card X"}


def test_a_finished_position_stays_finished():
    copy = eth.new_game("dezanno", setup=solo(deck="H").play("draw").position())
    assert (copy.over, copy.won) == (True, False)


def test_a_game_shares_nothing_with_the_callers_mappings(tmp_path):
    claimed = [["two-humans"]]
    game = solo(claimed=claimed)
    claimed[0].clear()
    game.position()["claimed"][0].clear()
    game.save(tmp_path / "game.json")
    assert game.facts()["legends"] == eth.load(tmp_path / "game.json").facts()["legends"] == 1


@pytest.mark.parametrize(
    ("start", "setup", "cause"),
    [
        (solo, {"dekc": "F"}, "no key 'dekc'. Did you mean 'deck'"),
        (solo, {"dekc": ""}, "no key 'dekc'"),
        (solo, {"legend_deck": ["two-humans"]}, "no key 'legend_deck'"),
        (solo, {"kingdoms": [QUIET]}, "not both"),
        (solo, {"kingdom": None, "kingdoms": [QUIET, QUIET]}, "for 2 players"),
        (duel, {"kingdoms": [QUIET]}, "for 1 player"),
        (duel, {"kingdoms": QUIET}, "`kingdoms` must be a list"),
        (solo, {"kingdom": ""}, "rows and columns"),
        (solo, {"kingdom": "EF/MG"}, "4 cards wide and 4 high"),
        (solo, {"kingdom": "????/?EF/?MG?/????"}, "has 3 cards"),
        (solo, {"kingdom": QUIET.replace("E", "Э")}, "Latin letters"),
        (solo, {"kingdom": QUIET.replace("E", "-")}, "empty squares"),
        (solo, {"kingdom": QUIET.replace("E", "X")}, "1 dragon card, .* has 0"),
        (solo, {"deck": "FF", "discard": "FF"}, "5 forest cards, .* has 4"),
        (solo, {"deck": "?" * 17}, "33 cards, and this game has 32"),
        (solo, {"deck": "FZ"}, "'Z' in `deck`"),
        (solo, {"deck": ["F"]}, "`deck` must be a text"),
        (solo, {"deck": 1.5}, "1.5"),
        (duel, {"deck": "", "discard": ""}, "nobody could move"),
        (duel, {"deck": "FH", "reshuffled": "FD"}, "`reshuffled`"),
        (duel, {"legends": ["two-elfs"]}, "Did you mean 'two-elves'"),
        (solo, {"legends": ["two-elves"]}, "cannot be 'two-elves'"),
        (duel, {"legends": ["two-elves"], "claimed": [["two-elves"], []]}, "'two-elves' is in the position twice"),
        (duel, {"legends": ["?"] * 9}, "8 at most"),
        (duel, {"claimed": [[]]}, "one entry for each player"),
        (solo, {"claimed": ["two-humans"]}, "list of lists"),
        (duel, {"player": 3}, "`player` .* from 1 to 2"),
        (duel, {"kingdoms": [OPENING, QUIET], "player": 2}, "Player 1 has not arranged"),
        (solo, {"kingdom": OPENING, "centres": ["HHEF"]}, "different kinds"),
        (solo, {"ended": "soon"}, "`ended` cannot be 'soon'"),
        (solo, {"own_discard": "yes"}, "True or False"),
        (solo, {"cities": {"b2": "F"}}, "`cities` .*'b2'"),
        (solo, {"kingdom": QUIET.replace("M", "P"), "cities": {"b2": "E"}}, "b2.*'E'"),
    ],
)
def test_a_bad_position_names_its_cause(start, setup, cause):
    with pytest.raises(eth.EthyriaError, match=cause):
        start(**setup)


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"setup": QUIET}, "must be a mapping"), ({"setup": {"kingdoms": [QUIET] * 2}, "players": 3}, "for 2 players")],
)
def test_setup_must_be_a_mapping_that_agrees_with_players(options, cause):
    with pytest.raises(eth.EthyriaError, match=cause):
        eth.new_game("ethyria", **options)
