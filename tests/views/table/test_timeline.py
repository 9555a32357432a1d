import ethyria_nb as eth
from tests.views.page import act


def test_a_timeline_steps_slides_and_changes_variation(table):
    table.play("draw", "place a2")
    table.play("reveal a1", at=1)
    timeline = eth.Timeline(table)
    walk = [("previous", "", 2), ("next", "", 3), ("first", "", 0), ("undo", "", 0), ("slide", 1, 1)]
    for do, value, node in [*walk, ("last", "", 3), ("redo", "", 3), ("goto", 2, 2), ("slide", 99, 2)]:
        act(timeline, do, value)
        assert (table.node, timeline.node) == (node, node), do


def test_autoplay_runs_from_the_start_to_the_end_once_however_many_views_tick(game):
    timeline = eth.Timeline(game.play("draw", "place a2"), interval=0.5)
    act(timeline, "autoplay")
    assert (timeline.node, timeline._view["data"]["tick"]) == (0, 500)
    at = timeline._view["data"]["at"]
    for _ in range(2):
        act(timeline, "tick", at=at)
    assert (timeline.node, timeline.playing) == (1, True)
    act(timeline, "tick")
    assert (timeline.node, timeline.playing) == (2, False)


def test_a_timeline_edits_the_tree(table):
    table.play("draw")
    table.play("take a1", at=0)
    timeline = eth.Timeline(table)
    for do, nodes in [("promote", [0, 2, 1]), ("delete", [0, 1]), ("restore", [0, 2, 1])]:
        act(timeline, do)
        assert table.tree()["node"].tolist() == nodes


def test_a_note_goes_to_the_node_that_it_was_typed_for(table):
    timeline = eth.Timeline(table)
    at = timeline._view["data"]["at"]
    table.play("draw")
    act(timeline, "note", "typed", at=at)
    assert table.tree()["note"].tolist() == ["typed", ""]
