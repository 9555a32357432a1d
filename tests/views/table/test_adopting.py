"""A running game changes its reading."""

import json
from pathlib import Path
from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.core.engine.registry import VARIANTS, book
from ethyria_nb.views.base.presenters.action import Action
from ethyria_nb.views.table.presenters.table import TablePresenter

SETUP = {"kingdom": "????/?EF?/?PG?/????", "deck": "HMOH", "discard": "D"}


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def dezanno(**options):
    return eth.new_game("dezanno", seed=1, setup=SETUP, names=["Ann"], **options)


def branched(**options):
    """The cursor's line takes back a discard, and the variation does not."""
    table = eth.Table(dezanno(), **options)
    table.play("take c3")
    table.note("first")
    table.play("draw", "place a1")
    table.note("beside")
    table.goto(1)
    table.play("take a2", "draw")
    table.note("lost")
    return table


def nodes_in(path):
    return [(node["id"], node.get("move"), node.get("note")) for node in json.loads(Path(path).read_text())["nodes"]]


def test_each_line_is_kept_as_far_as_it_stays_legal():
    table = branched()
    said = table.adopt("own-discard", "forbidden")
    assert "Moves kept: 3. Moves cut: 2." in said
    assert "step 2: “Lays a forest on a2" in said
    assert "Notes that went with them: 1." in said
    assert (table.game.moves, table.game.rulings["own-discard"]) == (("take c3",), "forbidden")
    table.save("new.json")
    assert nodes_in("new.json")[1:] == [(1, "take c3", "first"), (2, "draw", None), (3, "place a1", "beside")]
    assert json.loads(Path("new.json").read_text())["names"] == ["Ann"]


def test_the_original_comes_back_with_no_autosave():
    table = branched()
    original = table.game
    table.adopt("own-discard", "forbidden")
    table.restore()
    assert table.game == original


def test_the_originals_file_stays_whole_and_the_cell_resumes_the_changed_game():
    table = branched(autosave="game.json")
    before = nodes_in("game.json")
    original = table.game
    table.adopt("own-discard", "forbidden")
    table.play("draw")
    assert nodes_in("game.json") == before

    eth.save_house_rules("club.toml", {"own-discard": "forbidden"})
    for game in dezanno(), dezanno(rulings="club.toml"):
        resumed = eth.Table(game, autosave="game.json")
        assert resumed.game == table.game
    resumed.restore()
    assert resumed.game == original
    with pytest.raises(eth.EthyriaError, match="rulings"):
        eth.Table(dezanno(rulings={"last-card": "played"}), autosave="game.json")


def test_the_cursor_stays_where_it_was():
    table = branched()
    table.undo(2)
    assert "Every move stands" in table.adopt("found-city", "laid-only")
    table.redo(2)
    assert table.game.moves == ("take c3", "take a2", "draw")


def test_bots_keep_their_seats():
    table = eth.Table(eth.new_game("ethyria", seed=2), bots={2: "random"}, autosave="game.json")
    table.play(table.game.legal_moves()[0])
    table.adopt("forced-claim", "may")
    table.play(table.game.legal_moves()[0])
    assert json.loads(Path("game-2.json").read_text())["bots"] == [None, {"name": "random"}]


@pytest.mark.parametrize(
    ("ruling", "reading", "cause"), [("own-discrd", "allowed", "own-discard"), ("own-discard", "no", "forbidden")]
)
def test_a_bad_name_changes_nothing(ruling, reading, cause):
    table = branched()
    game = table.game
    with pytest.raises(eth.EthyriaError, match=cause):
        table.adopt(ruling, reading)
    assert table.game == game


def test_the_reading_in_force_makes_no_new_game():
    assert "already" in branched(autosave="game.json").adopt("own-discard", "allowed")
    assert [path.name for path in Path().glob("*.json")] == ["game.json"]


def test_a_records_own_deal_is_kept_whatever_its_seed():
    game = eth.new_game("dezanno", seed=5).play("arrange PMOE", "draw")
    game.save("game.json")
    Path("game.json").write_text(Path("game.json").read_text().replace('"seed": 5', '"seed": 6'))
    table = eth.Table.load("game.json")
    table.adopt("own-discard", "forbidden")
    assert table.game.facts(reveal=True) == game.facts(reveal=True)


def test_a_player_who_sat_at_a_shared_screen_must_ask_for_their_secrets_again():
    table = TablePresenter(eth.new_game("paladins", players=2, seed=1))
    table.handle(Action("seat", "1", table.model.at))
    assert table.shows_secrets()
    table.adopt_reading("opponent-orders", "any-order")
    assert not table.shows_secrets()


@pytest.mark.parametrize("chance", ["seed", "manual"])
@pytest.mark.parametrize("variant", ["ethyria", "dezanno", "degodass", "shagratt", "pudugruen", "city-of-crowns"])
def test_what_is_kept_is_a_game_under_the_new_reading(variant, chance):
    rng = Random(3)
    game = eth.new_game(variant, seed=3, chance=chance)
    while not game.over and game.step < 60:
        game = game.play(rng.choice(game.legal_moves()))
    for name, ruling in book(VARIANTS[variant]).rulings.items():
        table = TablePresenter(game)
        table.adopt_reading(name, ruling.readings[-1])
        fresh = eth.new_game(variant, seed=3, chance=chance, rulings={name: ruling.readings[-1]})
        assert table.game == fresh.play(game.moves[: table.game.step])
