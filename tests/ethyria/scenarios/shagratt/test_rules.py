"""Shagratt: the goblin's moves and meetings. test_shagratt_tokens.py has the tokens and positions."""

from collections import Counter

import pytest

import ethyria_nb as eth
from tests.ethyria.scenarios.shagratt.raids import FIVE, HAND, facing, figures, shagratt
from tests.helpers import refused

CORNER = "?????/?????/?????/P????/GF???"


@pytest.mark.parametrize(("seed", "corner"), list(enumerate(["a1", "a5", "e1", "e5"])))
def test_SHA_1_twelve_cards_in_hand_and_twenty_four_under_tokens(seed, corner):
    game = eth.new_game("shagratt", seed=seed).play(f"start {corner}")
    dealt = game.position()
    assert (game.facts()["goblin"], dealt["companions"], sorted(dealt["hand"])) == (corner, 3, sorted(HAND))
    assert Counter(dealt["kingdoms"][0].replace("/", "").upper()) == Counter("G" + "SOX" * 2 + "PFMHED" * 3)
    assert list(Counter(dealt["tokens"].values()).values()) == [2] * 12
    assert corner not in dealt["tokens"]


def test_SHA_1_the_goblin_starts_in_a_corner():
    game = eth.new_game("shagratt", seed=1)
    assert list(game.legal_moves()) == ["start a1", "start a5", "start e1", "start e5"]
    assert refused(game, "start a3").rule == "SHA-1"


def test_SHA_2_each_turn_turns_up_the_neighbours_but_not_their_tokens():
    game = shagratt("?????/?????/m????/pd???/Gf???", tokens={"a3": "sword", "b1": "thief"})
    assert str(game.kingdom()) == "?????/?????/?????/P????/GF???"
    game = game.play("go north dwarf")
    assert str(game.kingdom()) == "?????/?????/M????/GD???/PF???"
    assert figures(game, "token.a3", "token.b1") == ["?", "?"]


def test_SHA_2_a_portal_shows_nothing_beyond_it():
    assert str(shagratt("?????/?????/?????/o????/Gf???").kingdom()) == "?????/?????/?????/O????/GF???"


def test_SHA_2_nothing_is_turned_up_once_the_game_has_ended():
    game = shagratt(CORNER.replace("P", "H"), companions=1).play("go north dwarf")
    assert str(game.kingdom()) == "?????/?????/?????/G????/HF???"


@pytest.mark.parametrize(
    ("cards", "ways"),
    [
        ("dwarf mountain", "north west"),
        ("human plain", "south west"),
        ("elf forest", "east south"),
        ("dragon portal", "east north south west"),
    ],
)
def test_SHA_3_each_card_has_its_directions(cards, ways):
    for card in cards.split():
        assert [move.args[0] for move in facing("P").legal_moves() if move.args[1] == card] == ways.split()


def test_SHA_3_booklet_a_swamp_card_goes_north_or_east():
    game = facing("P", hand="S")
    assert list(game.legal_moves()) == ["go east swamp", "go north swamp"]
    assert [game.play(move).facts()["goblin"] for move in game.legal_moves()] == ["d3", "c4"]


def test_SHA_3_a_move_spends_the_card_swaps_the_goblin_and_ends_the_turn():
    game = facing("P", hand="SSD").play("go north swamp")
    assert figures(game, "card.c4", "card.c3", "turn") == ["G", "P", 2]
    assert sorted(game.position()["hand"]) == ["D", "S"]


@pytest.mark.parametrize(
    ("move", "why"), [("go east dwarf", "north or west"), ("go west dwarf", "grid"), ("go east elf", "hand")]
)
def test_SHA_3_a_refusal_says_what_is_wrong_with_the_move(move, why):
    error = refused(shagratt(CORNER, hand="D"), move)
    assert error.rule == "SHA-3"
    assert why in str(error)


def test_SHA_4_the_token_is_resolved_before_the_card_is_met():
    game = facing("H", "thief", held=["truce"]).play("go north dwarf")
    assert (list(game.legal_moves()), game.facts()["companions"]) == (["give truce"], 3)
    assert figures(game.play("give truce"), "companions", "tokens") == [2, 0]


@pytest.mark.parametrize(("card", "token", "answer"), [("H", "truce", "truce"), ("X", "gem-3", "bribe 3")])
def test_ruling_token_order_decides_whether_a_token_pays_for_its_own_card(card, token, answer):
    first, last = (
        facing(card, token, {"token-order": reading}).play("go north dwarf")
        for reading in ("token-first", "card-first")
    )
    assert figures(first.play(answer), "companions", f"held.{token}") == [3, 0]
    assert figures(last, "companions", f"held.{token}") == [2, 1]


@pytest.mark.parametrize(("reading", "won"), [("token-first", True), ("card-first", False)])
def test_ruling_token_order_decides_between_the_last_weapon_and_the_last_companion(reading, won):
    game = facing("E", "hammer", {"token-order": reading}, held=FIVE, companions=1).play("go north dwarf")
    assert (game.over, game.won) == (True, won)
    assert eth.new_game("shagratt", setup=game.position(), rulings=game.rulings).won == won


@pytest.mark.parametrize(("reading", "companions", "hand"), [("every-time", 1, 12), ("once", 2, 11)])
def test_ruling_re_entry_decides_whether_a_card_acts_twice(reading, companions, hand):
    tribe, swamp = (facing(card, None, {"re-entry": reading}).play("go north dwarf", "go south elf") for card in "HS")
    assert (tribe.facts()["companions"], swamp.facts()["hand"]) == (companions, hand)


@pytest.mark.parametrize("tribe", "HED")
def test_SHA_5_a_tribe_costs_a_companion(tribe):
    assert figures(facing(tribe).play("go north dwarf"), "companions", "turn") == [2, 2]


def test_SHA_5_a_truce_may_be_spent_or_saved():
    game = facing("D", held=["truce"]).play("go north dwarf")
    assert list(game.legal_moves()) == ["truce", "yield"]
    assert figures(game.play("truce"), "companions", "held.truce") == [3, 0]
    assert figures(game.play("yield"), "companions", "held.truce") == [2, 1]
    assert refused(game, "go south elf").rule == refused(game.undo(), "truce").rule == "SHA-5"


def test_SHA_6_a_swamp_returns_every_card_but_no_companion():
    assert figures(facing("S", hand="D", companions=2).play("go north dwarf"), "hand", "companions") == [12, 2]


@pytest.mark.parametrize("card", "PFMO")
def test_SHA_6_other_terrain_does_nothing(card):
    assert figures(facing(card).play("go north dwarf"), "hand", "companions") == [11, 3]


def dragon(other, *values):
    """The goblin has entered a dragon. `other` is on c5, which its next turn scouts."""
    grid = f"??{other}??/??X??/?FGM?/??O??/?????"
    return shagratt(grid, held=[f"gem-{value}" for value in values]).play("go north dwarf")


@pytest.mark.parametrize(
    ("other", "gems", "offers"),
    [
        ("P", (1, 2, 3, 4), ["1 2", "3", "4"]),
        ("x", (1, 1, 2, 2), ["1 2", "2 2"]),
        ("X", (1, 2, 3, 4), ["1 4", "2 3", "2 4", "3 4"]),
        ("X", (1, 1, 2, 2), ["1 2 2"]),
    ],
)
def test_SHA_7_a_bribe_is_three_or_with_two_dragons_face_up_five(other, gems, offers):
    assert list(dragon(other, *gems).legal_moves()) == [*(f"bribe {offer}" for offer in offers), "yield"]


@pytest.mark.parametrize(("other", "gem"), [("P", 2), ("X", 4)])
def test_SHA_7_too_few_gems_cost_a_companion_and_are_kept(other, gem):
    assert figures(dragon(other, gem), "companions", "gems", "turn") == [2, gem, 2]


def test_SHA_7_the_gems_are_discarded_with_no_change():
    game = dragon("P", 1, 4)
    assert figures(game.play("bribe 4"), "companions", "gems") == [3, 1]
    assert game.play("bribe 4").position()["used"] == ["gem-4"]
    assert figures(game.play("yield"), "companions", "gems") == [2, 5]


def test_SHA_7_the_log_names_each_gem_of_a_bribe():
    def told(game):
        return game.events().set_index("event").loc["bribe", "text"]

    assert told(dragon("P", 4).play("bribe 4")).endswith("with a gem worth 4")
    assert told(dragon("P", 1, 2).play("bribe 1 2")).endswith("with a gem worth 1 and a gem worth 2")


@pytest.mark.parametrize(("move", "why"), [("bribe 1", "worth 3"), ("bribe 1 4", "spare"), ("bribe 3", "need")])
def test_SHA_7_a_bribe_is_refused_if_short_or_padded_or_not_held(move, why):
    error = refused(dragon("P", 1, 4), move)
    assert error.rule == "SHA-7"
    assert why in str(error)


def test_SHA_12_rest_trades_a_companion_for_the_hand_within_the_turn():
    game = facing("P", "sword", hand="", held=["palantir", "griffin"])
    assert list(game.legal_moves()) == ["griffin c4", "peek c4", "rest"]
    assert figures(game.play("rest"), "companions", "hand", "turn") == [2, 12, 1]


def test_SHA_12_there_is_no_rest_while_a_card_can_move():
    assert refused(facing("P", hand="D"), "rest").rule == "SHA-12"


def test_SHA_12_resting_with_one_companion_loses():
    game = facing("P", hand="", companions=1).play("rest")
    assert (game.over, game.won) == (True, False)


@pytest.mark.parametrize(("reading", "moves", "won"), [("rest", ["rest"], None), ("lose", [], False)])
def test_ruling_stuck_decides_what_follows_when_every_card_points_off_the_grid(reading, moves, won):
    game = shagratt("?????/?????/?????/G????/PF???", {"stuck": reading}, hand="HPE").play("go south elf")
    assert (list(game.legal_moves()), game.won) == (moves, won)
    assert list(shagratt(CORNER, {"stuck": reading}, hand="").legal_moves()) == ["rest"]


def test_SHA_13_the_sixth_weapon_wins():
    assert not facing("P", "hammer", held=FIVE[:4]).play("go north dwarf").over
    game = facing("P", "hammer", held=FIVE).play("go north dwarf")
    assert (game.over, game.won, game.score(), game.facts()["ending"]) == (True, True, 6, "armed")


@pytest.mark.parametrize("card", "HX")
def test_SHA_13_losing_the_last_companion_loses(card):
    game = facing(card, held=FIVE, companions=1).play("go north dwarf")
    assert (game.over, game.won, game.score(), game.facts()["ending"]) == (True, False, 5, "alone")


def test_from_the_real_box_the_token_is_named_and_then_the_new_neighbours():
    game = eth.new_game("shagratt", chance="manual").play("start e5")
    assert (game.player, set(game.legal_moves())) == (None, {f"card {card}" for card in "PFMSOHEDX"})
    game = game.play("card S", "card S", "go south elf")
    assert len(game.legal_moves()) == 12
    game = game.play("card sword")
    assert refused(game, "card S").rule == "SHA-2"
    game = game.play("card P", "card P")
    assert str(game.kingdom()) == "???SS/???PG/????P/?????/?????"
    assert figures(game, "weapons", "hand", "tokens") == [1, 12, 23]


def test_the_log_counts_weapons_companions_cards_gems_and_tokens():
    game = shagratt("?????/?????/H????/P????/GF???", tokens={"a2": "gem-3", "a3": "sword", "e5": "thief"})
    log = game.play("go north dwarf", "go north swamp").log()[["weapons", "companions", "hand", "gems", "tokens"]]
    assert log.to_numpy().tolist() == [[0, 3, 11, 3, 2], [1, 2, 10, 3, 1]]
    assert set(map(str, log.dtypes)) == {"int64"}
