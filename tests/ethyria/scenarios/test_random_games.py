"""Thousands of random games of the scenarios, under random rulings."""

from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.core.engine.registry import VARIANTS, book
from tests.helpers import wander

GAMES = 2000
CAP = 500
"""Moves. A swamp or the discard pile lets a game go on for ever."""


@pytest.mark.parametrize("name", ["dezanno", "degodass", "shagratt", "pudugruen"])
def test_every_random_game_has_a_result_or_reaches_the_cap(name):
    rng, rulings, capped = Random(name), book(VARIANTS[name]).rulings, 0
    for seed in range(GAMES):
        readings = {ruling: rng.choice(entry.readings) for ruling, entry in rulings.items()}
        start = eth.new_game(name, seed=seed, rulings=readings, chance="seed" if seed % 10 else "manual")
        game = wander(start, CAP, seed)
        if game.over:
            assert isinstance(game.won, bool), (seed, readings)
            assert game.facts()["ending"], (seed, readings)
        else:
            capped += 1
    assert capped <= GAMES // 100
