"""Fit the network for `own-discard=forbidden`: `python -m tests.fit_networks dezanno|pudugruen FIRST_SEED ROUNDS`.

In each round the expert plays some games, and the network learns from the latest rounds by temporal differences.
It goes on from the scenario's network.toml, and rewrites it. If there is none, the first round goes by the bot's terms.
Keep to seeds below 1,000,000: the rest are for measuring.
"""

import sys
from random import Random

import numpy as np

import ethyria_nb as eth
from ethyria_nb.ethyria.bots.bot import square_of
from ethyria_nb.ethyria.bots.network import Network

RULINGS = {"own-discard": "forbidden"}
GAMES, ROUNDS_KEPT, UNITS = 80, 12, 8
TRACE = 0.6
"""How much of a position's target comes from beyond the next position."""
EXPLORING = 0.04
PASSES, STEPS, BATCH, RATE, DECAY = 8, 100, 256, 0.004, 5e-5


def play(name, seed, bot):
    """The features after each action, whether the action was a random one, and the game's result."""
    game, rng = eth.new_game(name, seed=seed, rulings=RULINGS), Random(seed)
    seen, random = [], []
    while not game.over:
        known, moves = game.view(1)._visible.state, game.legal_moves()
        explores = known.phase in ("drawn", "arrange") and rng.random() < EXPLORING
        move = rng.choice(moves) if explores or len(moves) == 1 else bot.expert(known, 1, rng, 0)
        game = game.play(move)
        after = game.view(1)._visible.state
        if move.verb in ("place", "take"):  # as the bot imagined it, with the replaced card still unknown
            after = bot.laid(known, square_of(known, move))
        if move.verb not in ("draw", "claim") and not bot.decided(after):
            seen.append(bot.features(after))
            random.append(explores)
    return seen, random, bot.result(game.view(1)._visible.state)


def forward(inputs, outputs, features):
    sums = features @ inputs
    units = np.maximum(sums[:, 1:], 0)
    return units, 1 / (1 + np.exp(-sums[:, 0] - units @ outputs))


def targets(games, ratings):
    """A random action says nothing of the position before it, which keeps its rating."""
    found, place = ratings.tolist(), len(ratings)
    for _, random, target in reversed(games):
        for explored in reversed(random):
            place -= 1
            rating = found[place]
            if target is not None:
                found[place] = target
            target = None if explored else TRACE * found[place] + (1 - TRACE) * rating
    return np.array(found)


def learn(inputs, outputs, games, rng):
    """Changes the weights, by Adam on the cross-entropy."""
    features = np.concatenate([rows for rows, _, _ in games])
    moments = [(weights, np.zeros_like(weights), np.zeros_like(weights)) for weights in (inputs, outputs)]
    for step in range(PASSES * STEPS):
        if step % STEPS == 0:
            wanted = targets(games, forward(inputs, outputs, features)[1])
        rows = rng.integers(len(features), size=BATCH)
        units, ratings = forward(inputs, outputs, features[rows])
        errors = (ratings - wanted[rows]) / BATCH / wanted.mean()
        at_sums = np.column_stack([errors, np.outer(errors, outputs) * (units > 0)])
        slopes = (features[rows].T @ at_sums, units.T @ errors)
        for (weights, mean, square), slope in zip(moments, slopes, strict=True):
            slope += DECAY * weights
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            weights -= 2 * RATE * (1 - step / PASSES / STEPS) * mean / (np.sqrt(square) + 1e-8)


def write(path, names, inputs, outputs):
    lines = ["# The expert's network for own-discard=forbidden. `python -m tests.fit_networks` writes it.", ""]
    lines += [f"outputs = {outputs.round(3).tolist()}", "", "[inputs]"]
    lines += [f"{name} = {row}" for name, row in zip(names, inputs.round(3).tolist(), strict=True)]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def main(name, first_seed, rounds):
    opening = eth.new_game(name, seed=0, rulings=RULINGS).view(1)._visible
    bot, rng = opening.variant.mind, np.random.default_rng(first_seed)
    names = sorted(bot.features(opening.state))
    inputs, outputs = rng.normal(0, 0.1, (len(names), 1 + UNITS)), rng.normal(0, 0.1, UNITS)
    if bot.network_file.exists():
        inputs, outputs = np.array([bot.network.direct, *bot.network.units]).T.copy(), np.array(bot.network.outputs)
    else:
        bot.evaluate = lambda state, player: sum(bot.terms(state).values())
    games = []
    for start in range(first_seed, first_seed + rounds * GAMES, GAMES):
        for seed in range(start, start + GAMES):
            seen, random, result = play(name, seed, bot)
            games.append((np.array([[row[name] for name in names] for row in seen], float), random, result))
        results = np.array([result for _, _, result in games[-GAMES:]])
        print(f"won {np.mean(results == 1):.3f}, mean result {results.mean():.3f}", flush=True)
        learn(inputs, outputs, games[-ROUNDS_KEPT * GAMES :], rng)
        write(bot.network_file, names, inputs, outputs)
        vars(bot).pop("evaluate", None)
        bot.network = Network(dict(zip(names, inputs.tolist(), strict=True)), outputs.tolist())


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
