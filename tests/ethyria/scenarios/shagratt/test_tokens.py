"""Shagratt's thieves, smugglers, palantirs and griffins, and its positions."""

import pytest

import ethyria_nb as eth
from tests.ethyria.scenarios.shagratt.raids import FIVE, facing, figures, shagratt
from tests.helpers import DATA, refused

FAR = {"a1": "sword", "a5": "thief", "e1": "gem-2", "e5": "truce"}


def finding(token, rulings=None, **setup):
    return facing("P", token, rulings, **setup).play("go north dwarf")


def holding(*held, tokens=FAR, rulings=None, **setup):
    return facing("P", None, rulings, held=list(held), tokens=tokens, **setup)


def test_SHA_8_a_thief_takes_a_gem_of_the_players_choice():
    game = finding("thief", held=["gem-1", "gem-1", "gem-4", "truce"])
    assert list(game.legal_moves()) == ["give gem-1", "give gem-4"]
    assert {refused(game, move).rule for move in ("give truce", "give gem-2")} == {"SHA-8"}
    after = game.play("give gem-1").position()
    assert (after["held"], after["used"]) == (["gem-1", "gem-4", "truce"], ["gem-1", "thief"])


def test_SHA_8_with_no_gem_it_takes_a_griffin_a_palantir_or_a_truce():
    game = finding("thief", held=["griffin", "palantir", "truce", "sword"])
    assert set(game.legal_moves()) == {"give griffin", "give palantir", "give truce"}


def test_SHA_8_it_never_takes_a_weapon_or_a_smuggler():
    after = finding("thief", {"smuggler": "keep"}, held=["smuggler", "sword"]).position()
    assert (after["turn"], after["held"], after["used"]) == (2, ["smuggler", "sword"], ["thief"])


def test_SHA_9_a_gem_buys_a_discarded_truce_or_another_gem():
    game = finding("smuggler", held=["gem-1"], used=["gem-1", "gem-4", "truce", "griffin"])
    assert list(game.legal_moves()) == ["decline", "trade gem-1 gem-4", "trade gem-1 truce"]
    assert {refused(game, f"trade {deal}").rule for deal in ("gem-1 gem-1", "gem-1 griffin", "gem-4 truce")} == {
        "SHA-9"
    }
    after = game.play("trade gem-1 truce").position()
    assert after["held"] == ["truce"]
    assert sorted(after["used"]) == ["gem-1", "gem-1", "gem-4", "griffin", "smuggler"]


@pytest.mark.parametrize(("held", "used"), [([], ["truce"]), (["gem-1"], []), (["gem-1"], ["gem-1"])])
def test_SHA_9_with_no_trade_possible_nothing_is_asked(held, used):
    after = finding("smuggler", held=held, used=used).position()
    assert (after["turn"], after["held"], sorted(after["used"])) == (2, held, sorted([*used, "smuggler"]))


@pytest.mark.parametrize(("reading", "kept"), [("at-once", False), ("keep", True)])
def test_ruling_smuggler_decides_whether_one_who_was_declined_can_trade_later(reading, kept):
    game = finding("smuggler", {"smuggler": reading}, held=["gem-1"], used=["truce"]).play("decline")
    assert (game.facts()["held.smuggler"], "trade gem-1 truce" in game.legal_moves()) == (kept, kept)


def test_ruling_smuggler_keep_trades_once_and_before_the_move():
    game = holding("smuggler", "gem-1", used=["gem-4"], rulings={"smuggler": "keep"}).play("trade gem-1 gem-4")
    assert figures(game, "gems", "held.smuggler", "turn") == [4, 0, 1]
    assert refused(game, "trade gem-4 gem-1").rule == "SHA-9"


def test_SHA_10_a_palantir_gives_one_look_each_turn():
    assert refused(holding(), "peek a1").rule == "SHA-10"
    game = holding("palantir").play("peek a1")
    assert refused(game, "peek a5").rule == "SHA-10"
    game = game.play("go north dwarf")
    assert [move for move in game.legal_moves() if move.verb == "peek"] == ["peek a5", "peek e1", "peek e5"]


def test_SHA_10_booklet_two_palantirs_give_two_looks():
    game = holding("palantir", "palantir").play("peek a1", "peek a5")
    assert figures(game, "token.a1", "token.a5", "held.palantir", "weapons") == ["sword", "thief", 2, 0]
    assert refused(game, "peek e1").rule == "SHA-10"


def test_SHA_10_rest_gives_no_new_look():
    assert refused(holding("palantir", hand="").play("peek a1", "rest"), "peek a5").rule == "SHA-10"


def test_SHA_10_a_token_that_was_seen_stays_shown_and_no_other_is():
    def shown(**changed):
        game = holding("palantir", tokens=FAR | changed).play("peek a1", "go north dwarf")
        later = eth.new_game("shagratt", seed=2, setup=game.position())
        assert figures(later, "token.a1", "token.a5", "token.b1") == [(FAR | changed)["a1"], "?", ""]
        told = [game.explain("peek a5"), game.log().to_csv(), game.events().to_csv(), repr(game)]
        return [game.to_svg(), later.to_svg(), game.facts(), game.view(), told]

    assert shown() == shown(a5="staff", e1="griffin")
    assert all(one != other for one, other in zip(shown(), shown(a1="hammer"), strict=True))


def test_SHA_11_a_griffin_fetches_a_token_without_meeting_or_turning_its_card():
    game = shagratt("?????/??P??/?FGM?/??O??/h????", held=["griffin"], tokens=FAR).play("griffin a1")
    assert figures(game, "weapons", "held.griffin", "companions", "turn") == [1, 0, 3, 1]
    assert figures(game, "token.a1", "card.a1") == ["griffin", "?"]
    assert refused(game, "griffin a5").rule == "SHA-11"


def test_SHA_11_only_a_face_down_token_can_be_fetched():
    game = holding("griffin", "griffin").play("griffin a1")
    assert {refused(game, move).rule for move in ("griffin a1", "griffin b1")} == {"SHA-11"}


def test_SHA_11_the_griffin_is_gone_before_the_thief_that_it_fetches_arrives():
    assert list(holding("griffin", "truce").play("griffin a5").legal_moves()) == ["give truce"]


@pytest.mark.parametrize(("token", "move"), [("griffin", "griffin a1"), ("palantir", "peek a1")])
def test_SHA_11_a_fetched_griffin_or_palantir_can_be_used_at_once(token, move):
    assert move in holding("griffin", tokens=FAR | {"e5": token}).play("griffin e5").legal_moves()


def test_SHA_11_a_fetched_sixth_weapon_wins():
    assert holding("griffin", *FIVE, tokens={"a1": "hammer"}).play("griffin a1").won


@pytest.mark.parametrize(("reading", "held", "left"), [("regained", 1, ""), ("once", 0, "griffin")])
def test_ruling_griffin_decides_whether_entering_its_card_brings_it_back(reading, held, left):
    game = facing("P", "sword", {"griffin": reading}, held=["griffin"]).play("griffin c4", "go north dwarf")
    assert figures(game, "held.griffin", "token.c3", "token.c4") == [held, left, ""]


def test_from_the_real_box_a_token_is_named_once_and_only_while_the_box_has_one():
    setup = {"kingdom": "?????/??P??/?FGM?/??O??/?????", "held": ["palantir", "griffin", "sword"]}
    game = eth.new_game("shagratt", setup=setup, chance="manual").play("peek a1", "card sword", "griffin a1")
    assert (game.player, game.facts()["weapons"]) == (1, 2)
    game = game.play("go north dwarf", "card gem-1", "card P", "card H", "card H", "peek a5")
    assert (game.player, "card staff" in game.legal_moves(), "card sword" in game.legal_moves()) == (None, True, False)


def test_a_mid_game_position_comes_back_from_setup():
    game = holding("palantir", "griffin", "truce", hand="DS", companions=2, rulings={"re-entry": "once"})
    game = game.play("peek a1", "griffin a5", "give truce", "go north dwarf")
    expected = {
        "hand": "S",
        "companions": 2,
        "tokens": {"a1": "sword", "e1": "gem-2", "e5": "truce"},
        "held": ["palantir"],
        "used": ["thief", "truce"],
        "seen": ["a1"],
        "griffins": ["a5"],
        "met": ["c3"],
        "turn": 2,
    }
    assert {key: game.position()[key] for key in expected} == expected
    assert eth.new_game("shagratt", setup=game.position(), rulings=game.rulings).view() == game.view()


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"kingdom": "?????/" * 5}, "goblin"),
        ({"kingdom": "?????/" * 4 + "GXXX?"}, "dragon"),
        ({"hand": "DD"}, "hand"),
        ({"companions": 0}, "companions"),
        ({"companions": 4}, "companions"),
        ({"tokens": {"a1": "sword"}}, "a1"),
        ({"tokens": {"b1": "spear"}}, "spear"),
        ({"tokens": {"b1": "sword"}, "held": FIVE}, "sword 3 times"),
        ({"held": ["thief"]}, "thief"),
        ({"held": ["smuggler"]}, "keep"),
        ({"used": ["sword"]}, "sword"),
        ({"tokens": {"b1": "sword"}, "seen": ["c1"]}, "c1"),
        ({"seen": ["c1"]}, "c1"),
        ({"griffins": ["b1", "c1", "d1"]}, "griffin 3 times"),
        ({"deck": "P"}, "deck"),
        ({"ended": "armed"}, "ended"),
        ({"ended": "alone", "held": [*FIVE, "hammer"]}, "ended"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(setup, cause):
    with pytest.raises(eth.EthyriaError, match=cause):
        shagratt(**{"kingdom": "?????/" * 4 + "G????"} | setup)


UNSAID = {"kingdom": "?????/??P??/?FGM?/??O??/?????", "held": ["gem-1", "gem-2", "sword"]}
"""Of 21 tokens, 20 lie on the face-down cards. The last is on one of the four open ones."""


@pytest.mark.parametrize("move", ["go north dwarf", "go east elf", "go south elf", "go west dwarf"])
def test_from_the_real_box_a_card_that_may_have_lost_its_token_is_asked_about(move):
    game = eth.new_game("shagratt", setup=UNSAID, chance="manual").play(move)
    assert figures(game.play("card staff"), "weapons", "tokens") == [2, 20]
    assert figures(game.play("card no-token"), "weapons", "tokens") == [1, 21]


def test_once_the_last_token_is_found_the_other_open_cards_have_none():
    start = eth.new_game("shagratt", setup=UNSAID, chance="manual")
    assert figures(start, "token.c4", "token.b3", "token.c2") == ["?", "?", "?"]
    assert figures(start.play("go east elf", "card staff"), "token.c4", "token.b3", "token.c2") == ["", "", ""]


def test_a_position_and_a_record_keep_what_is_still_unsaid(tmp_path):
    start = eth.new_game("shagratt", setup=UNSAID, chance="manual")
    again = eth.new_game("shagratt", setup=start.position(), chance="manual")
    assert "card no-token" in again.play("go south elf").legal_moves()
    game = start.play("go south elf", "card no-token")
    game.save(tmp_path / "game.json")
    assert eth.load(tmp_path / "game.json") == game


def test_a_released_record_replays_with_the_tokens_where_that_release_put_them():
    game = eth.load(DATA / "records" / "v1-shagratt-unsaid-tokens.json")
    assert game.moves == ("go south elf", "card P", "card H", "card H")
    assert figures(game, "tokens", "token.c4", "token.b3") == [21, "?", ""]
