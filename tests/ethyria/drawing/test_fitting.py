"""Every table of Ethyria fits one screen, and its prompt offers only what is legal."""

from random import Random

import pytest

import ethyria_nb as eth
from tests.fitting import misfits_of_a_game

TABLES = [
    *[("ethyria", {"players": players}) for players in (2, 3, 4)],
    *[(name, {}) for name in ("dezanno", "degodass", "shagratt", "pudugruen")],
    ("shagratt", {"rulings": {"smuggler": "keep", "re-entry": "once"}}),
]


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("chance", ["seed", "manual"])
@pytest.mark.parametrize(("variant", "options"), TABLES, ids=str)
def test_a_whole_game_fits(variant, options, chance, lang):
    assert misfits_of_a_game(variant, lang, chance=chance, **options) == set()


PHRASES = {
    "from the discard pile": "take",
    "Draw ": "draw",
    "reveal a face-down": "reveal",
    "a truce": "truce",
    "Pay": "bribe",
}


@pytest.mark.parametrize("variant", ["ethyria", "dezanno", "degodass", "shagratt", "pudugruen"])
def test_a_prompt_names_only_what_is_legal(variant):
    other_readings = {ruling.id: ruling.readings[-1] for ruling in eth.rulings(variant).itertuples()}
    rng = Random(0)
    for seed in range(12):
        game = eth.new_game(variant, seed=seed, rulings=other_readings if seed % 2 else None)
        while (moves := game.legal_moves()) and game.step < 200:
            prompt = game._visible(game.player).prompt()
            offered = {verb for phrase, verb in PHRASES.items() if phrase in prompt}
            assert offered <= {move.verb for move in moves}, prompt
            game = game.play(rng.choice(moves))
