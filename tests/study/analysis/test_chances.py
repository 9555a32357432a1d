"""The chance to win, and a review's split of it."""

import json
from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.study.analysis.win_model import FOLDER, read_model
from tests import fit_chances
from tests.toy import registered


def played_out(variant, seed, bot="random", **options):
    game = eth.new_game(variant, seed=seed, **options)
    rng = Random(seed)
    while not game.over:
        game = game.play(eth.bot(bot)(game.view(game.player), rng))
    return game


@pytest.mark.parametrize("variant", ["dezanno", "degodass"])
def test_decisions_and_luck_add_up_to_the_result(variant):
    game = played_out(variant, 2)
    review = eth.review(game, progress=False)
    start = review["win"][0] - review["decision"][0]
    assert start + review["decision"].sum() + review["luck"].sum() == pytest.approx(int(game.facts()["won"]), abs=1e-9)
    assert review["win"].between(0, 1).all()
    assert (review["decision"] <= 0).all()
    assert review.loc[review["decision"] < 0, "better"].notna().all()
    assert "The game was lost more by" in review.verdict.splitlines()[-1]
    assert repr(review).endswith(review.verdict)
    assert review.verdict.splitlines()[-1] in review.costliest()._repr_html_()


@pytest.mark.parametrize("variant", ["ethyria", "dezanno", "degodass", "pudugruen"])
def test_what_is_called_certain_happens_in_every_deal(variant):
    game = played_out(variant, 1, "expert")
    before = game.at(game.step - 1)
    while len(before.legal_moves()) < 2:
        before = before.at(before.step - 1)
    player = before.player
    hint = eth.hint(before)
    assert hint["win"].is_monotonic_decreasing
    rng = Random(0)
    for move, win in hint.loc[hint["win"].isin([0, 1]), ["move", "win"]].to_numpy()[:6]:
        for _ in range(4):
            after = before.view(player).sample(rng).play(move)
            if after.over:
                assert (player in after.winners) == win
    assert variant == "ethyria" or hint["win"].isin([0, 1]).any()


def test_a_last_gamble_gets_its_exact_chance():
    """The cities end the game after this turn, and only a human completes the last Legend."""
    claimed = ["human-elf", "goblin-vs-human", "three-plains", "four-tribes", "human-dwarf"]
    cities = {"b3": "FO", "a2": "FMO", "c2": "FMO", "b1": "FMO"}
    setup = {"kingdoms": ["E?HD/EPGF/POPF/OPMM"], "discard": "G", "cities": cities}
    game = eth.new_game("dezanno", seed=1, setup=setup | {"legends": ["two-humans"], "claimed": [claimed]})
    odds = eth.odds(game).set_index(["pile", "card"])["chance"]
    assert eth.hint(game).set_index("move")["win"]["draw"] == pytest.approx(odds["deck", "H"], abs=0.001)


def test_an_open_game_is_never_called_certain():
    assert eth.hint(eth.new_game("dezanno", seed=5))["win"].between(0.001, 0.999).all()


@pytest.mark.parametrize(
    ("variant", "options", "cause"),
    [
        ("dezanno", {"rulings": {"own-discard": "forbidden"}}, "these rulings"),
        ("ethyria", {"players": 3}, "this number of players"),
        ("paladins", {"players": 1, "difficulty": "easy"}, "this difficulty"),
    ],
)
def test_other_rules_are_said_not_to_be_fitted(variant, options, cause):
    game = eth.new_game(variant, seed=1, **options)
    assert f"not fitted for {cause}," in repr(eth.hint(game, 2).head(1))
    assert f"not fitted for {cause}," in eth.review(game.play(game.legal_moves()[0]), game.player).verdict


def test_other_card_values_are_said_not_to_be_fitted(tmp_path):
    tables = eth.new_game("paladins", seed=1)._ply.origin.variant.plain_options(defaults=True)["cards"]
    assert not eth.hint(eth.new_game("paladins", seed=1, cards=tables), 2).attrs
    walls = [tables["walls"][0], tables["walls"][1].replace(",2,2,", ",2,1,"), *tables["walls"][2:]]
    game = eth.new_game("paladins", seed=1, cards=tables | {"walls": walls})
    assert "these card values" in eth.hint(game, 2).attrs["note"]


def test_a_third_game_is_said_not_to_be_fitted():
    with registered():
        assert "this game" in eth.hint(eth.new_game("toy", seed=1)).attrs["note"]


def test_every_model_is_there_and_its_check_is_published():
    for name in fit_chances.PLANS:
        model = read_model(json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8")))
        assert model.cost({model.clock.fact: 1}, 1) > 0
    assert fit_chances.PAGE.read_text(encoding="utf-8").endswith(fit_chances.tables())


def test_the_fitting_script_gives_a_model():
    plan = fit_chances.PLANS["dezanno"]
    games = [fit_chances.play_game(plan, seed) for seed in range(12)]
    row = games[0]["rows"][0]
    assert abs(read_model(fit_chances.fit_model(plan, games)).log_odds(row, row["value"])) < 100
