"""The widgets among ipywidgets' own: linking them, freeing them, and what they send."""

import gc
import weakref

import ipywidgets
import pytest

import ethyria_nb as eth
from tests.helpers import long_game
from tests.views.page import LINKED, Shown, act, synced


def test_views_in_a_box_stay_in_step(table):
    box = ipywidgets.HBox([table, eth.Timeline(table), eth.LogView(table), eth.Board(table), eth.ScoreSheet(table)])
    act(table, "move", "draw")
    assert [child._view["data"]["step"] for child in box.children] == [1] * 5
    box.children[1].node = 0
    assert [child._view["data"]["step"] for child in box.children] == [0] * 5


def test_a_slider_links_to_the_cursor_and_a_checkbox_to_reveal(table):
    table.play("draw", "place a2")
    slider, box = ipywidgets.IntSlider(max=2), ipywidgets.Checkbox()
    ipywidgets.link((table, "node"), (slider, "value"))
    ipywidgets.link((box, "value"), (table, "reveal"))
    slider.value = 1
    assert table.game.moves == ("draw",)
    table.undo()
    box.value = True
    assert (slider.value, table._presenter.still()["image/svg+xml"]) == (0, table.game.to_svg(reveal=True))


def test_two_tables_can_be_linked_by_their_games(game, table):
    other = eth.Table(eth.new_game("shagratt", seed=1))
    ipywidgets.link((table, "game"), (other, "game"))
    table.play("draw")
    act(other, "move", "place a2")
    assert table.game == other.game == game.play("draw", "place a2")


def test_interact_drives_a_table(table):
    table.play("draw", "place a2")
    control = ipywidgets.interact(table.goto, node=(0, 2)).widget.children[0]
    control.value = 0
    assert table.node == 0


def test_an_observer_may_play_the_next_move(table):
    timeline = eth.Timeline(table)
    table.observe(lambda change: change["new"].moves == ("draw",) and table.play("place a2"), "game")
    act(table, "move", "draw")
    assert (table.node, timeline.node, timeline.game.step, table._view["alert"]) == (2, 2, 2, "")


def test_a_failing_observer_holds_no_other_view_back(table):
    timeline = eth.Timeline(table)
    table.observe(lambda _: 1 / 0, "game")
    with pytest.raises(ZeroDivisionError):
        table.play("draw")
    assert (table.node, timeline.node) == (1, 1)


def test_two_tables_of_one_game_never_interfere(game, table):
    other = eth.Table(game)
    others = [other, *(getattr(eth, name)(other) for name in LINKED)]
    before = [synced(widget) for widget in others]
    table.play("draw")
    table.note("mine")
    table.lang, table.reveal = "ru", True
    act(eth.ScoreSheet(table), "point", 0)
    act(table, "rule", "DEZ-3")
    assert [synced(widget) for widget in others] == before
    assert len(other.tree()) == 1


@pytest.mark.parametrize("name", [*LINKED, "Editor"])
def test_a_closed_widget_is_freed_while_its_table_lives_on(table, name):
    widget = getattr(eth, name)(table)
    parts = [weakref.ref(widget), weakref.ref(widget.layout)]
    widget.close()
    table.play("draw")
    del widget
    gc.collect()
    assert [part() for part in parts] == [None, None]


def test_a_closed_table_is_freed_with_its_tree(game, tmp_path):
    table, editor = eth.Table(game, autosave=tmp_path / "game.json"), eth.Editor(game)
    editor.play()
    parts = [weakref.ref(part) for part in (table, table._model, editor, editor.table)]
    table.close()
    editor.close()
    del table, editor
    gc.collect()
    assert [part() for part in parts] == [None] * 4


def sent_for_a_move(table, monkeypatch):
    sizes = {}
    for widget in [table, *(getattr(eth, name)(table) for name in LINKED)]:
        sent = sizes[type(widget).__name__] = []
        monkeypatch.setattr(widget, "_send", lambda message, buffers=None, to=sent: to.append(len(str(message))))
    act(table, "move", "take a3")
    return {name: sum(sent) for name, sent in sizes.items()}


def test_what_is_sent_per_move_does_not_grow_with_the_history(monkeypatch):
    short, long = eth.Table(long_game(100)), eth.Table(long_game(1000))
    for node in range(900):
        long.play("draw", at=node)
    long.goto(1000)
    few, many = (sent_for_a_move(table, monkeypatch) for table in (short, long))
    assert few["Table"] > 1000
    assert "1001" in Shown(eth.Timeline(long)).text
    for name in few:
        assert many[name] <= few[name] * 1.1, name  # longer numbers
