"""Tune a bot's weights by play: `python -m tests.tune_bots shagratt|city-of-crowns FIRST_SEED ROUNDS`.

It is an evolution strategy. Each seed is played twice, with the weights scaled by random factors and by their inverses,
and after each round they move towards what did better. It starts from the bot's own weights, and prints those to copy.
Keep to seeds below 1,000,000: the rest are for measuring.
"""

import sys
from random import Random

import numpy as np

import ethyria_nb as eth

SPREAD = 0.35
"""The logarithm of each factor."""


class Shagratt:
    options, budget, seeds_a_round, rate = {}, 2, 100, 3.0
    fixed = ("end",)

    @staticmethod
    def adopt(mind, weights):
        mind.weights = weights

    @staticmethod
    def reward(game):
        """A win with companions to spare was a safer one, and says more than the bare result."""
        return game.won + 0.1 * game.position()["companions"]


class Crowns:
    options, budget, seeds_a_round, rate = {"players": 1, "difficulty": "hard"}, 1, 25, 0.045
    fixed = ("hoard",)

    @staticmethod
    def adopt(mind, weights):
        mind.outlook = mind.outlook_kind(mind.shortlist.context, weights)
        mind.shortlist = mind.shortlist_kind(mind.shortlist.context, mind.outlook)

    @staticmethod
    def reward(game):
        return game.score(1) - game.score(2)


def played(name, trial, seed, weights):
    game, rng = eth.new_game(name, seed=seed, **trial.options), Random(seed)
    trial.adopt(game.view(1)._visible.variant.mind, weights)
    expert = eth.bot("expert", budget=trial.budget)
    while not game.over:
        game = game.play(expert(game.view(1), rng))
    return game


def scaled(weights, logarithms):
    return weights._make((np.array(weights) * np.exp(logarithms)).tolist())


def main(name, first_seed, rounds):
    trial = {"shagratt": Shagratt, "city-of-crowns": Crowns}[name]
    weights = eth.new_game(name, **trial.options).view(1)._visible.variant.mind.weights
    free = np.array([field not in trial.fixed for field in weights._fields])
    rng = np.random.default_rng(first_seed)
    for start in range(first_seed, first_seed + rounds * trial.seeds_a_round, trial.seeds_a_round):
        slopes, games = [], []
        for seed in range(start, start + trial.seeds_a_round):
            signs = rng.choice([-1, 1], len(weights)) * free
            up, down = (played(name, trial, seed, scaled(weights, way * SPREAD * signs)) for way in (1, -1))
            slopes.append(signs * (trial.reward(up) - trial.reward(down)) / 2)
            games += [up, down]
        weights = scaled(weights, trial.rate * np.mean(slopes, axis=0))
        print(f"won {np.mean([game.won for game in games]):.3f}, reward {np.mean([*map(trial.reward, games)]):.3f}")
        print({field: round(value, 3) for field, value in weights._asdict().items()}, flush=True)


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
