"""`Table.code` rebuilds the line."""

from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.core.engine.registry import VARIANTS
from tests.helpers import DATA, wander
from tests.views.page import Shown, act


def rebuilt(table):
    exec(table.code(), names := {})
    return names["game"]


@pytest.mark.parametrize("options", [{"seed": 4}, {}, {"chance": "manual"}], ids=["seed", "no-seed", "manual"])
@pytest.mark.parametrize("variant", list(VARIANTS))
def test_the_code_rebuilds_the_game(variant, options):
    game = wander(eth.new_game(variant, **options), 30)
    assert rebuilt(eth.Table(game)) == game


@pytest.mark.parametrize("variant", list(VARIANTS))
def test_the_code_keeps_the_position_the_players_and_the_rulings(variant):
    options = {
        "players": VARIANTS[variant].player_counts[-1],
        "rulings": {row.id: row.readings[-1] for row in eth.rulings(variant).itertuples()},
    }
    position = wander(eth.new_game(variant, seed=4, **options), 8).position()
    game = wander(eth.new_game(variant, seed=5, setup=position, **options), 5)
    assert rebuilt(eth.Table(game)) == game


def test_the_code_holds_the_clicked_line_up_to_the_cursor(game, table):
    table.play("take a1")
    for action in [("undo",), ("move", "draw"), ("move", "place a2"), ("undo",), ("code",)]:
        act(table, *action)
    assert rebuilt(table) == game.play("draw")
    assert table.code() in Shown(table).text
    act(table, "redo")
    assert "new_game" not in Shown(table).text


def test_a_game_that_its_seed_did_not_deal_has_no_code(game, tmp_path):
    text = (DATA / "records" / "v1-seeded.json").read_text(encoding="utf-8")
    (path := tmp_path / "game.json").write_text(text.replace('"seed": 7', '"seed": 8'), encoding="utf-8")
    with pytest.raises(eth.EthyriaError, match="not dealt by this game's seed"):
        eth.Table.load(path).code()
    with pytest.raises(eth.EthyriaError, match="middle of a turn"):
        eth.Table(game.play("draw").view(1).sample(Random(0))).code()
