import pytest

import ethyria_nb as eth
from tests.ethyria.scenarios.solo_bots import choice, positions

NAME = "degodass"


@pytest.mark.parametrize("bot", ["greedy", "expert"])
@pytest.mark.parametrize("rulings", [{"forest-tie": "down"}, {"bottom-row": "stuck"}, {"empty-deck": "reveal"}])
def test_bots_finish_under_each_reading(bot, rulings):
    *_, before, last = positions(NAME, bot, 5, rulings)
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
