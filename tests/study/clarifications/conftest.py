import pytest

import ethyria_nb as eth


@pytest.fixture
def game():
    """Dezanno, with a city on b2 and an elf on a3. The dwarf from the discard pile has just replaced the elf."""
    setup = {"kingdom": "????/EOF?/?PM?/????", "discard": "D", "deck": "MHG", "legends": ["two-humans"]}
    return eth.new_game("dezanno", seed=1, setup=setup).play("take a3")


@pytest.fixture
def city(game):
    return eth.Clarification(game, "Over a city?", "No.", refused="take b2", holds={"card.b2": "P"}, id="city")


@pytest.fixture
def secret():
    """City of Crowns for two, just after a player has chosen a paladin in secret."""
    game = eth.new_game("city-of-crowns", players=2, seed=1)
    while not str(move := game.legal_moves()[0]).startswith("paladin"):
        game = game.play(move)
    return game.play(move)


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path
