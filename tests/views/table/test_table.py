import pytest

import ethyria_nb as eth
from tests.views.page import SETUP, Shown, act, synced


def test_playing_moves_the_table_and_leaves_the_game(game, table):
    assert table.play("draw", "place a2") is None
    assert (table.game, table.node, game.step) == (game.play("draw", "place a2"), 2, 0)
    assert table.log().equals(table.game.log())
    assert table.events().equals(table.game.events())


def test_a_cell_that_gives_at_can_be_run_twice(table):
    for _ in range(2):
        table.play("draw", "place a2", at=0)
    assert table.tree()["move"].tolist()[1:] == ["draw", "place a2"]


def test_if_one_move_is_refused_none_is_played(table):
    table.play("take a1")
    with pytest.raises(eth.IllegalMove, match="DEZ-2"):
        table.play("draw", "place b2", at=0)
    assert (table.node, len(table.tree())) == (1, 2)


def test_another_move_starts_a_variation_and_redo_follows_the_last_line(table):
    table.play("draw", "place a2")
    table.undo()
    table.play("reveal a1")
    table.undo(2)
    table.redo(2)
    assert table.game.moves == ("draw", "reveal a1")
    tree = table.tree().set_index("node")
    assert tree["parent"].tolist()[1:] == [0, 1, 1]
    assert tree["main"].tolist() == [True, True, True, False]
    table.goto(tree.index[2])
    assert table.game.moves == ("draw", "place a2")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda table: table.undo(), "Cannot go back 1 step"),
        (lambda table: table.redo(), "Cannot go forward 1 step"),
        (lambda table: table.goto(5), "no node 5"),
        (lambda table: table.play("draw", at="start"), "`node` must be a whole number"),
        (lambda table: table.note(3), "A note is a text"),
        (lambda table: setattr(table, "game", "dezanno"), "new_game"),
        (lambda table: setattr(table, "node", 9), "no node 9"),
        (lambda table: setattr(table, "viewer", 2), "`viewer` can only be 1"),
        (lambda table: setattr(table, "lang", "fr"), "'en' or 'ru'"),
        (lambda table: eth.Table("dezanno"), "new_game"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(table, call, cause):
    before = synced(table), table.game, table.node
    with pytest.raises(eth.EthyriaError, match=cause):
        call(table)
    assert (synced(table), table.game, table.node) == before


def test_game_is_a_trait_to_observe(table):
    seen = []
    table.observe(lambda change: seen.append((change["new"].step, table.node)), "game")
    table.play("draw", "place a2")
    act(table, "undo")
    assert seen == [(2, 2), (1, 1)]


def test_assigning_a_game_grafts_it_or_replaces_the_tree(game, table):
    table.play("draw")
    table.game = game.play("take a1")
    assert (table.node, table.tree()["move"].tolist()[1:]) == (2, ["draw", "take a1"])
    table.node = 0
    old = table._view["data"]["at"]
    table.game = eth.new_game("dezanno", seed=2, setup=SETUP)
    act(table, "move", "draw", at=old)
    assert len(table.tree()) == 1


def test_a_record_keeps_the_tree_the_notes_and_the_cursor(table, tmp_path):
    table.play("draw", "place a2")
    table.note("Горы *рядом*")
    table.play("take a1", at=0)
    table.save(tmp_path / "game.json")
    again = eth.Table.load(tmp_path / "game.json")
    assert again.tree().equals(table.tree())
    assert again.tree()["note"].tolist() == ["", "", "Горы *рядом*", ""]
    assert (again.node, again.game) == (3, eth.load(tmp_path / "game.json"))


def test_a_click_for_another_node_is_refused(table):
    old = table._view["data"]["at"]
    act(table, "move", "take a1")
    act(table, "move", "take a2", at=old)
    assert table.game.moves == ("take a1",)
    assert "earlier picture" in Shown(table).text


def test_an_observers_error_shows_in_the_widget(table):
    table.observe(lambda change: 1 / 0, "game")
    act(table, "move", "draw")
    assert "ZeroDivisionError" in Shown(table).text
    assert table._view["data"]["step"] == table.game.step == 1


@pytest.mark.parametrize("sent", [5, [], {"do": 1}, {"do": "close"}, {"do": "pick", "value": "<x>", "at": "0:0"}])
def test_nonsense_from_the_page_changes_nothing(table, sent):
    table.set_state({"_action": sent})
    assert table._view["alert"]
    assert table.node == 0


def test_the_language_switches_on_the_table(table):
    act(table, "lang", "ru")
    act(table, "move", "take b2")
    assert "На b2 стоит город" in Shown(table).text
    table.play("draw")
    assert table.log()["text"].tolist() == ["берёт из колоды Горы"]


def test_without_a_kernel_it_shows_a_picture(table):
    data, _ = table._repr_mimebundle_()
    assert data["image/svg+xml"] == table.game.to_svg()
    assert data["text/plain"] == "Table('dezanno', node=0, step=0)"
