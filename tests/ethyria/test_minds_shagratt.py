from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.core.contract import twins

NAME = "shagratt"


def positions(bot, seed, rulings=None):
    game, rng = eth.new_game(NAME, seed=seed, rulings=rulings), Random(seed)
    for _ in range(3000):
        yield game
        if not game.legal_moves():
            return
        game = game.play(choice(game, bot, rng))
    pytest.fail("the game did not end")


def choice(game, bot="expert", rng=None):
    return eth.bot(bot)(game.view(1), rng or Random(0))


@pytest.mark.parametrize("bot", ["greedy", "expert"])
def test_hidden_cards_never_change_a_choice(bot):
    for game in list(positions(bot, 1))[1:-1:4]:
        one, other = twins(game, 1, Random(2))
        assert choice(one, bot) == choice(other, bot)


def test_a_seed_gives_the_same_game():
    assert list(positions("expert", 3))[-1].moves == list(positions("expert", 3))[-1].moves


def test_the_expert_wins_often():
    assert sum(list(positions("expert", seed))[-1].won for seed in range(12)) >= 6


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_hints_cover_every_move_with_a_reason(lang):
    for game in list(positions("expert", 4))[:-1:7]:
        hint = eth.hint(game, lang=lang)
        assert sorted(hint["move"]) == sorted(game.legal_moves())
        assert hint["value"].notna().all()
        assert all(bool(set(reason) & set("аеио")) == (lang == "ru") for reason in hint["reason"])


@pytest.mark.parametrize("bot", ["greedy", "expert"])
@pytest.mark.parametrize(
    "rulings",
    [{"token-order": "card-first"}, {"re-entry": "once"}, {"smuggler": "keep"}, {"griffin": "once"}, {"stuck": "lose"}],
)
def test_bots_finish_under_each_reading(bot, rulings):
    *_, before, last = positions(bot, 5, rulings)
    assert not last.legal_moves()
    assert len(eth.hint(before)) == len(before.legal_moves())


def cornered(**setup):
    return eth.new_game(NAME, seed=1, setup={"kingdom": "?????/?????/?????/H????/GP???", "companions": 1, **setup})


@pytest.mark.parametrize("bot", ["greedy", "expert"])
def test_bots_keep_the_last_companion(bot):
    assert choice(cornered(), bot).startswith("go east")


@pytest.mark.parametrize("bot", ["greedy", "expert"])
def test_bots_fetch_the_sixth_weapon(bot):
    held = ["sword", "sword", "staff", "staff", "hammer", "griffin"]
    game = cornered(held=held, tokens={"e5": "hammer", "b1": "?"}, seen=["e5"])
    assert choice(game, bot) == eth.hint(game)["move"][0] == "griffin e5"


def test_odds_count_what_has_been_seen():
    odds = eth.odds(cornered(held=["sword"])).set_index(["pile", "card"])["chance"]
    assert odds["face-down", "H"] == pytest.approx(2 / 22)
    assert odds["face-down", "E"] == pytest.approx(3 / 22)
    assert odds["tokens", "sword"] == pytest.approx(1 / 23)
    assert odds["tokens", "thief"] == pytest.approx(2 / 23)
