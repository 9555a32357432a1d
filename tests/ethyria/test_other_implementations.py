"""Agreement with other implementations. tests/data/README.md says where each file comes from."""

import csv

import pytest

import ethyria_nb as eth
from tests.helpers import DATA, cases

KINGDOMS = list(csv.DictReader((DATA / "ethyria-scores.csv").read_text(encoding="utf-8").splitlines()))
CATEGORIES = ("elves", "dwarves", "humans", "goblins", "dragons", "conflicts")
SCENARIOS = cases("scenario-games.jsonl")


def by_category(breakdown, names):
    assert set(breakdown["category"]) <= set(names)
    return {name: breakdown.loc[breakdown["category"] == name, "points"].sum() for name in names}


def replay(game, steps):
    for step in steps:
        assert ",".join(game.legal_moves()) == step["legal"], f"at step {game.step}"
        assert game.player == step.get("player", 1)
        game = game.play(step["move"])
    assert game.over
    return game


def test_400_kingdoms_score_as_in_the_licensed_edition():
    assert len(KINGDOMS) == 400
    for row in KINGDOMS:
        kingdom = eth.Kingdom(row["kingdom"])
        assert by_category(kingdom.breakdown(), CATEGORIES) == {name: int(row[name]) for name in CATEGORIES}, row
        assert kingdom.score() == int(row["total"]), row
        assert kingdom.legends_met() == row["legends_met"].split(), row


@pytest.mark.parametrize("case", cases("ethyria-games.jsonl"))
def test_a_game_of_the_licensed_edition(case):
    game = replay(eth.new_game("ethyria", setup=case["setup"]), case["steps"])
    assert game.players == case["players"]
    for player, (kingdom, scores) in enumerate(zip(case["kingdoms"], case["scores"], strict=True), 1):
        assert str(game.kingdom(player)) == kingdom
        found = by_category(game.breakdown(player), (*CATEGORIES, "legends"))
        assert found | {"total": game.score(player)} == scores


@pytest.mark.parametrize("case", SCENARIOS, ids=lambda case: case["variant"])
def test_a_scenario_game_of_the_separate_model(case):
    rulings = {"sixth-legend": "claimed"} if case["variant"] == "degodass" else None
    game = replay(eth.new_game(case["variant"], setup=case["setup"], rulings=rulings), case["steps"])
    assert [str(game.kingdom(reveal=True))] == case["kingdoms"]
    assert (game.won, game.score()) == (case["won"], case["score"])
