from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.core.contract import twins

NAME = "degodass"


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
@pytest.mark.parametrize("rulings", [{"forest-tie": "down"}, {"bottom-row": "stuck"}, {"empty-deck": "reveal"}])
def test_bots_finish_under_each_reading(bot, rulings):
    *_, before, last = positions(bot, 5, rulings)
    assert not last.legal_moves()
    assert eth.hint(before)["value"].between(0, 100).all()


@pytest.mark.parametrize("bot", ["greedy", "expert"])
def test_bots_lay_the_winning_card(bot):
    claimed = ["human-elf", "goblin-vs-elf", "elf-vs-dwarf", "three-forests", "four-tribes"]
    setup = {"kingdom": "XXXX/????/????/????/????/F??E", "deck": "E??", "claimed": [claimed]}
    assert choice(eth.new_game(NAME, seed=1, setup=setup).play("draw"), bot) in ("place c1", "place d2")


@pytest.mark.parametrize("bot", ["greedy", "expert"])
def test_bots_keep_a_dragon_off_the_forest(bot):
    game = eth.new_game(NAME, seed=1, setup={"kingdom": "?XXX/????/????/????/X???/F??E", "deck": "P" + "?" * 12})
    game = game.play("draw", "place b3")
    assert "dragon a2" in game.legal_moves()
    assert choice(game, bot) != "dragon a2"


def test_the_three_hidden_forests_are_all_in_the_deck():
    odds = eth.odds(eth.new_game(NAME, seed=1)).set_index("card")["chance"]
    assert odds["F"] == pytest.approx(3 / 16)
    assert odds["E"] == pytest.approx(13 / 16 * 3 / 31)
