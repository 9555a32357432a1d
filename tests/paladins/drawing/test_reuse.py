"""An export draws a page only when it changes, and shows what a fresh drawing would."""

from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.core.output import picture


@pytest.mark.parametrize(
    ("variant", "players", "viewer"), [("paladins", 2, 1), ("city-of-crowns", 1, 1), ("city-of-crowns", 3, None)]
)
def test_a_kept_page_is_never_stale(variant, players, viewer):
    game = eth.new_game(variant, seed=3, players=players)
    bot = eth.bot("greedy")
    rng = Random(3)
    kept = {}
    while not game.over and game.step < 220:
        game = game.play(bot(game.view(game.player), rng))
        options = {"live": True, "playable": False, "folded": True}
        visible = game._visible(viewer)
        assert picture.draw(visible, kept=kept, **options).svg() == picture.draw(visible, **options).svg(), game.step
