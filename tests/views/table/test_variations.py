"""Promoting, deleting, restoring and comparing lines."""

import pytest

import ethyria_nb as eth
from tests.views.page import SETUP, Shown, synced


@pytest.fixture
def forked(table):
    """1 draw, then 2 place a2 or 3 reveal a1; and 4 take a1, 5 draw."""
    table.play("draw", "place a2")
    table.play("reveal a1", at=1)
    table.play("take a1", "draw", at=0)
    return table


def nodes(table):
    return table.tree()["node"].tolist()


def main_line(table):
    return table.tree().query("main")["node"].tolist()


def test_promoting_makes_the_whole_line_the_main_one_and_keeps_the_cursor(forked):
    forked.promote()
    assert (main_line(forked), nodes(forked)) == ([0, 4, 5], [0, 4, 5, 1, 2, 3])
    for _ in range(2):
        forked.promote(3)
    assert (main_line(forked), nodes(forked), forked.node) == ([0, 1, 3], [0, 1, 3, 2, 4, 5], 5)


@pytest.mark.parametrize(("top", "left", "cursor"), [(1, [0, 4, 5], 5), (4, [0, 1, 2, 3], 0), (2, [0, 1, 3, 4, 5], 5)])
def test_a_deletion_takes_what_follows_and_is_undone_whole(forked, top, left, cursor):
    forked.note("kept", at=2)
    before = forked.tree()
    forked.delete(top)
    assert (nodes(forked), forked.node) == (left, cursor)
    forked.restore()
    assert forked.tree().equals(before)
    assert forked.node == top


def test_deletions_are_undone_last_first(forked):
    before = forked.tree()
    for node in (2, 1, 4):
        forked.delete(node)
    restored = [forked.restore() or forked.node for _ in range(3)]
    assert restored == [4, 1, 2]
    assert forked.tree().equals(before)


def test_a_restored_line_merges_with_moves_played_again(forked):
    forked.note("old", at=1)
    forked.delete(1)
    forked.play("draw", "place d1", at=0)
    forked.note("new", at=6)
    forked.restore()
    tree = forked.tree().set_index("node")
    assert set(tree.query("parent == 6")["move"]) == {"place a2", "reveal a1", "place d1"}
    assert tree.loc[6, "note"] == "old\n\nnew"


def test_ids_survive_a_record_and_a_deleted_one_is_never_given_again(forked, tmp_path):
    forked.delete(4)
    forked.promote(3)
    forked.save(tmp_path / "game.json")
    again = eth.Table.load(tmp_path / "game.json")
    assert again.tree().equals(forked.tree())
    again.play("take d1", at=0)
    assert nodes(again) == [0, 1, 3, 2, 6]


def test_an_empty_note_removes_the_note(forked):
    forked.note("*why?*")
    assert "why?" in Shown(forked).text
    forked.note("")
    assert set(forked.tree()["note"]) == {""}


def test_no_tree_is_lost_to_other_games(forked):
    before = forked.tree()
    for seed in (2, 3):
        forked.game = eth.new_game("dezanno", seed=seed)
    assert [forked.restore() or forked.game.seed for _ in range(5)] == [2, 1, 3, 2, 1]
    assert forked.tree().equals(before)


def test_going_back_to_an_earlier_game_brings_back_its_tree(game, forked):
    forked.game = eth.new_game("dezanno", seed=2, setup=SETUP)
    forked.game = game.play("draw")
    assert (forked.node, nodes(forked)) == (1, [0, 1, 2, 3, 4, 5])


def test_a_difference_marks_the_cards_and_lists_the_facts(table):
    table.play("draw", "place a2")
    table.play("place d1", at=1)
    difference = table.diff(2)
    facts = difference.facts().set_index("fact")
    assert facts.loc["card.a2"].tolist() == ["M", "?"]
    assert facts.loc["card.d1"].tolist() == ["?", "M"]
    assert facts.loc["fortification"].tolist() == [4, 3]  # DEZ-3: only a2 touches the city
    assert "card.a3" not in facts.index
    marked = Shown(difference.to_svg()).values("data-lit")
    assert [marked.count(square) for square in ("a2", "d1", "a3")] == [2, 2, 0]
    assert repr(difference).startswith("Node 2: place a2 | Node 3: place d1")


def test_a_node_does_not_differ_from_itself(forked):
    difference = forked.diff(2, 2)
    assert (difference.spots, len(difference.facts())) == ((), 0)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda table: table.delete(0), "start cannot be deleted"),
        (lambda table: table.delete(9), "no node 9"),
        (lambda table: table.promote("2"), "whole number"),
        (lambda table: table.restore(), "nothing to restore"),
        (lambda table: table.note("text", at=9), "no node 9"),
        (lambda table: table.diff(1, 9), "no node 9"),
        (lambda table: table.diff(None), "whole number"),
        (lambda table: table.diff(1, viewer=2), "`viewer`"),
        (lambda table: table.to_html(None), "not a file's path"),
    ],
)
def test_bad_input_names_its_cause_and_loses_nothing(forked, call, cause):
    before = synced(forked), forked.tree().to_csv()
    with pytest.raises(eth.EthyriaError, match=cause):
        call(forked)
    assert (synced(forked), forked.tree().to_csv()) == before
