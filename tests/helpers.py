import json
from pathlib import Path
from random import Random

import pytest

import ethyria_nb as eth

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"


def cases(name):
    return [json.loads(line) for line in (DATA / name).read_text(encoding="utf-8").splitlines()]


def won_case(variant):
    return next(c for c in cases("scenario-games.jsonl") if c["variant"] == variant and c["won"])


def refused(game, move):
    """The error for a move that must be illegal."""
    assert move not in game.legal_moves()
    with pytest.raises(eth.IllegalMove) as caught:
        game.play(move)
    return caught.value


def wander(game, steps, seed=0):
    """The game after that many random moves, or at its end."""
    rng = Random(seed)
    while steps and not game.over:
        game, steps = game.play(rng.choice(game.legal_moves())), steps - 1
    return game


def long_game(steps):
    """Dezanno with two cards passed between a3 and the discard pile, so that every other position is alike."""
    setup = {"kingdom": "????/EOF?/?PM?/????", "discard": "D"}
    return eth.new_game("dezanno", seed=1, setup=setup).play(*["take a3"] * steps)
