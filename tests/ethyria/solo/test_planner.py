import pytest

import ethyria_nb as eth
from tests.ethyria.bots.playing import played


@pytest.mark.parametrize("variant", ["dezanno", "pudugruen"])
def test_the_expert_wins_most_scenarios(variant):
    assert sum(played(eth.new_game(variant, seed=seed)).won for seed in range(10)) >= 8
