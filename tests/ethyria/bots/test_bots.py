import re
from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.core.contract import twins
from ethyria_nb.study.analysis.advice import ranked
from tests.ethyria.bots.playing import BOTS, choice, played

VARIANTS = ["ethyria", "dezanno", "pudugruen"]
READINGS = [
    ("ethyria", "last-turn-claim", "yes"),
    *(
        (variant, ruling, reading)
        for variant in ("dezanno", "pudugruen")
        for ruling, reading in (("last-turn-claim", "yes"), ("own-discard", "forbidden"), ("last-card", "played"))
    ),
    ("dezanno", "found-city", "laid-only"),
    ("dezanno", "fortify-range", "edges"),
    ("dezanno", "fortify-loss", "current"),
    ("dezanno", "dezanno-end", "at-once"),
    ("dezanno", "dezanno-end", "both"),
    ("pudugruen", "digs", "repeat"),
    ("pudugruen", "late-link", "yes"),
    ("pudugruen", "laden-dwarf", "locked"),
    ("pudugruen", "laden-dwarf", "banked"),
    ("pudugruen", "epilogue", "31-35"),
]


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("variant", VARIANTS)
def test_hidden_cards_never_change_a_choice(variant, bot):
    for moves in (0, 9, 20):
        game = played(eth.new_game(variant, seed=2), "greedy", moves)
        one, other = twins(game, game.player, Random(moves))
        assert choice(one, bot) == choice(other, bot)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_game_between_bots_is_reproducible(variant):
    assert played(eth.new_game(variant, seed=3)).moves == played(eth.new_game(variant, seed=3)).moves


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize(("variant", "ruling", "reading"), READINGS)
def test_bots_finish_under_every_reading(variant, ruling, reading, bot):
    assert played(eth.new_game(variant, seed=4, rulings={ruling: reading}), bot).over


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize(("variant", "players"), [("ethyria", 3), ("ethyria", 4), ("dezanno", 1), ("pudugruen", 1)])
def test_bots_finish_a_game_from_the_real_box(variant, players, bot):
    assert played(eth.new_game(variant, players=players, chance="manual"), bot, 900).over


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_move_has_a_value_and_a_reason_in_both_languages(variant):
    game = played(eth.new_game(variant, seed=5))
    for step in [*range(0, len(game.moves), 7), len(game.moves) - 1]:
        then = game.at(step)
        english, russian = (eth.hint(then, budget=2, lang=lang) for lang in ("en", "ru"))
        assert sorted(english["move"]) == sorted(then.legal_moves())
        assert english["value"].notna().all()
        assert not re.search("[а-я]", " ".join(english["reason"]))
        assert all(re.search("[а-я]", text) and not re.search("[a-z]{3}", text) for text in russian["reason"])


@pytest.mark.parametrize("variant", [*VARIANTS, "degodass", "shagratt"])
def test_no_estimate_is_given_as_a_certainty(variant):
    game = played(eth.new_game(variant, seed=5), "random", 6)
    review = eth.review(game, 1, budget=4)
    assert (eth.hint(game.at(2), budget=4)["margin"] > 0.5).all()
    assert len(review)
    assert (review["margin"] > 0.5).all()
    assert (review.dropna(subset="better")["loss_margin"] > 0.5).all()


def test_doubt_joins_the_sampling_error():
    # Two samples 2 apart have a standard error of 1, and Student's t for them is 12.706.
    (advice,) = ranked({"draw": [1.0, 3.0]}, 5.0)
    assert advice.margin == pytest.approx((12.706**2 + 5**2) ** 0.5)


def test_exact_values_are_close_when_within_the_doubt():
    advice = ranked({"take a1": [4.0, 4.0], "draw": [9.0, 9.0], "take b1": [7.0, 7.0]}, 3.0)
    assert advice == [("draw", 9, 3, True), ("take b1", 7, 3, True), ("take a1", 4, 3, False)]
