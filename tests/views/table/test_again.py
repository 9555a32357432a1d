"""New game, and Same deal again."""

import pytest

import ethyria_nb as eth
from tests.views.page import Shown, act


def first(view, rng):
    return view.legal_moves()[0]


def test_it_keeps_the_options_names_and_bots_and_the_old_game():
    old = eth.new_game("ethyria", seed=1, players=3, names=["A", "Bob", None], rulings={"last-turn-claim": "yes"})
    table = eth.Table(old, bots={1: "random"})
    played = table.game
    act(table, "again")
    assert (table.game.rulings, table.game.step, table.bots) == (old.rulings, 1, {1: "random"})
    assert table.game.seed != 1
    assert "Bob" in repr(table.game)
    act(table, "previous-game")
    assert table.game == played


def test_the_same_deal_has_a_tree_of_its_own(table, game):
    table.play("draw")
    act(table, "again", "same")
    assert (table.game, len(table.tree())) == (game, 1)
    table.restore()
    assert table.game.moves == ("draw",)


def test_a_second_click_on_the_old_page_begins_no_third_game(table):
    at = table._screen["data"]["at"]
    for _ in range(2):
        act(table, "again", at=at)
    assert "Attempt 2" in Shown(table).text


@pytest.mark.parametrize("same_deal", [False, True])
def test_the_cell_resumes_the_game_in_play_and_loses_neither(game, tmp_path, same_deal):
    path = tmp_path / "game.json"
    (tmp_path / "game-2.json").write_text("mine")
    table = eth.Table(game, autosave=path)
    table.play("draw")
    table.again(same_deal)
    table.play("take a1")
    resumed = eth.Table(game, autosave=path)
    assert resumed.game == table.game == eth.load(tmp_path / "game-3.json")
    assert (eth.load(path).moves, (tmp_path / "game-2.json").read_text()) == (("draw",), "mine")
    assert "Attempt 2" in Shown(resumed).text

    resumed.restore()
    resumed.play("place a2")
    last = eth.Table(game, autosave=path)
    assert last.game.moves == ("draw", "place a2")
    last.again()
    assert "Attempt 3" in Shown(last).text


def test_a_later_file_may_be_removed_but_damage_is_named(game, tmp_path):
    eth.Table(game, autosave=tmp_path / "game.json").again()
    (tmp_path / "game-2.json").write_text("{")
    with pytest.raises(eth.EthyriaError, match=r"game-2\.json"):
        eth.Table(game, autosave=tmp_path / "game.json")
    (tmp_path / "game-2.json").unlink()
    assert eth.Table(game, autosave=tmp_path / "game.json").game == game


def test_attempts_are_counted_until_a_win(toy):
    lost = eth.Table(toy("CD", "AB"), bots={2: first})
    won = eth.Table(toy("AB", "CD"), bots={2: first})
    for table, end in [(lost, "That was attempt 2"), (won, "You won on attempt 2")]:
        table.again(same_deal=True)
        while not table.game.over:
            table.play(table.game.legal_moves()[0])
        act(table, "skip")
        assert end in Shown(table).text
        table.again(same_deal=True)
    assert "Attempt 3" in Shown(lost).text
    assert "Attempt" not in Shown(won).text
