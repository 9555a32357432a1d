"""The bots of Dezanno and Pudugruen under `own-discard=forbidden`."""

from math import exp
from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.core.contract import twins
from ethyria_nb.ethyria.bots.network import Network
from tests.ethyria.scenarios.solo_bots import choice, positions

FORBIDDEN = {"own-discard": "forbidden"}


def test_a_unit_of_a_network_counts_only_above_zero():
    network = Network({"gems": [1.0, 2.0], "dragons": [0.0, -3.0]}, [0.5])
    assert network.rate({"gems": 1, "dragons": 0}) == pytest.approx(1 / (1 + exp(-2)))
    assert network.rate({"gems": 1, "dragons": 1}) == pytest.approx(1 / (1 + exp(-1)))


@pytest.mark.parametrize("name", ["dezanno", "pudugruen"])
def test_hints_cover_every_move_and_never_lean_on_hidden_cards(name):
    for game in list(positions(name, "expert", 1, FORBIDDEN))[1:-1:5]:
        one, other = twins(game, 1, Random(2))
        assert choice(one) == choice(other)
        assert sorted(eth.hint(game)["move"]) == sorted(game.legal_moves())


def test_the_last_plain_goes_where_it_wins():
    setup = {"kingdom": "HPE?/POP?/GDFH/M???", "cities": dict.fromkeys(["b4", "a3", "c3"], "FMO"), "deck": "PG"}
    claimed = ["two-humans", "human-elf", "human-dwarf", "goblin-vs-human", "three-plains", "four-tribes"]
    game = eth.new_game("dezanno", seed=1, setup=setup | {"claimed": [claimed]}, rulings=FORBIDDEN).play("draw")
    assert game.play(choice(game)).won


def test_a_dwarf_is_laid_where_it_digs_in_three_mountains():
    setup = {"kingdom": "?M??/M?M?/?FP?/????", "deck": "D" + "?" * 8, "discard": "G"}
    game = eth.new_game("pudugruen", seed=1, setup=setup, rulings=FORBIDDEN).play("draw")
    assert choice(game) == "place b3"


@pytest.mark.parametrize("name", ["dezanno", "pudugruen"])
def test_a_position_without_some_legends_gets_a_hint(name):
    setup = {"kingdom": "?M??/M?M?/?FP?/????", "discard": "G", "legends": []}
    game = eth.new_game(name, seed=1, setup=setup, rulings=FORBIDDEN)
    assert sorted(eth.hint(game)["move"]) == sorted(game.legal_moves())
