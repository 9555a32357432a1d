"""Letting a bot play, and asking it for odds."""

from random import Random

import ethyria_nb as eth

BOTS = ["greedy", "expert"]


def choice(game, bot="expert"):
    return eth.bot(bot)(game.view(game.player), Random(0))


def played(game, bot="expert", moves=400):
    rng = Random(1)
    while not game.over and len(game.moves) < moves:
        if game.player is None:
            game = game.play(rng.choice(game.legal_moves()))
        else:
            game = game.play(eth.bot(bot)(game.view(game.player), rng))
    return game


def odds_of(game, pile="deck"):
    table = eth.odds(game)
    return {row.card: row.chance for row in table.itertuples() if row.pile == pile}
