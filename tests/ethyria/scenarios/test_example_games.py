import pytest

import ethyria_nb as eth
from tests.helpers import ROOT, won_case


@pytest.mark.parametrize("variant", ["dezanno", "degodass", "shagratt", "pudugruen"])
def test_the_example_record_is_a_won_game(variant):
    game = eth.load(ROOT / "examples" / "games" / f"{variant}.json")
    assert (game.variant, game.won, game.score()) == (variant, True, won_case(variant)["score"])
