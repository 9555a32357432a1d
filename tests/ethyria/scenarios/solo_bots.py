"""Letting a bot play a scenario."""

from random import Random

import pytest

import ethyria_nb as eth


def positions(name, bot, seed, rulings=None):
    game, rng = eth.new_game(name, seed=seed, rulings=rulings), Random(seed)
    for _ in range(3000):
        yield game
        if not game.legal_moves():
            return
        game = game.play(choice(game, bot, rng))
    pytest.fail("the game did not end")


def choice(game, bot="expert", rng=None):
    return eth.bot(bot)(game.view(1), rng or Random(0))
