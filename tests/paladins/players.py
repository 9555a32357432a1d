"""Two simple players, for whole games. Each picks one of the legal moves with a `random.Random`."""

RIGHT_SIDE = ("commission", "fortify", "garrison", "absolve", "attack", "convert", "muster", "negotiate")


def uniform(moves, rng):
    return rng.choice(moves)


def eager(moves, rng):
    """It passes only when it must, and favours the right side, which random play seldom has the workers for.

    It picks a verb first, so that an action with many possible crews is no likelier than another.
    """
    verbs = list(dict.fromkeys(move.verb for move in moves if move.verb != "pass")) or ["pass"]
    [verb] = rng.choices(verbs, [8 if verb in RIGHT_SIDE else 1 for verb in verbs])
    return rng.choice([move for move in moves if move.verb == verb])


def play_out(game, player, rng):
    """The game at its end."""
    while not game.over:
        game = game.play(player(game.legal_moves(), rng))
    return game
