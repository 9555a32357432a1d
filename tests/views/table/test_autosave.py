import os
from contextlib import suppress
from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.core.storage import records
from ethyria_nb.core.storage.saving import same_content
from ethyria_nb.views.table.presenters import model
from tests.views.page import SETUP, Shown, act


@pytest.fixture
def path(tmp_path):
    return tmp_path / "моя партия.json"


@pytest.fixture
def saving(game, path):
    return eth.Table(game, autosave=path)


@pytest.mark.parametrize(
    "change",
    [
        lambda table: act(table, "move", "place a2"),
        lambda table: table.undo(),
        lambda table: table.note("Горы"),
        lambda table: table.promote(),
        lambda table: table.delete(),
        lambda table: act(eth.Timeline(table), "note", "typed"),
        lambda table: setattr(table, "game", table.game.play("reveal a1")),
    ],
)
def test_the_same_cell_resumes_after_any_change(game, path, saving, change):
    saving.play("take a1")
    saving.play("draw", at=0)
    change(saving)
    again = eth.Table(game, autosave=str(path))
    assert (again.node, again.game) == (saving.node, saving.game)
    assert again.tree().equals(saving.tree())


@pytest.mark.parametrize("chance", ["seed", "manual"])
def test_a_game_with_no_seed_of_its_own_resumes_the_saved_one(path, chance):
    first = eth.Table(eth.new_game("dezanno", chance=chance), autosave=path)
    first.play(first.game.legal_moves()[0])
    assert eth.Table(eth.new_game("dezanno", chance=chance), autosave=path).game == first.game


def test_moves_added_to_the_cell_join_the_saved_tree(game, path, saving):
    saving.play("draw")
    again = eth.Table(game.play("take a1"), autosave=path)
    assert (again.tree()["move"].tolist()[1:], again.game.moves) == (["draw", "take a1"], ("draw",))


def test_the_newest_table_takes_the_file_over(game, path, saving, monkeypatch):
    monkeypatch.chdir(path.parent)
    newer = eth.Table(game, autosave=path.name)
    assert "no longer saves" in Shown(saving).text
    newer.play("draw")
    saving.play("take a1")
    assert (eth.load(path).moves, saving.game.moves) == (("draw",), ("take a1",))
    assert "no longer saves" not in Shown(newer).text


def test_so_does_a_table_in_another_kernel(game, path, saving):
    model._autosaving.clear()
    eth.Table(game, autosave=path).play("draw")
    saving.play("take a1")
    assert eth.load(path).moves == ("draw",)
    assert "no longer saves" in Shown(saving).text


def test_saving_by_hand_to_the_same_file_does_not_stop_it(path, saving):
    saving.save(path)
    saving.play("draw")
    saving.save(path.with_name("copy.json"))
    saving.play("place a2")
    assert (eth.load(path).step, eth.load(path.with_name("copy.json")).step) == (2, 1)


@pytest.mark.parametrize(
    ("option", "other"),
    [
        ("variant", {"variant": "pudugruen", "setup": None}),
        ("seed", {"seed": 2}),
        ("rulings", {"rulings": {"own-discard": "forbidden"}}),
        ("chance", {"chance": "manual"}),
        ("setup", {"setup": SETUP | {"discard": "H"}}),
    ],
)
def test_a_file_of_another_game_is_refused_and_left_alone(path, saving, option, other):
    saving.play("draw")
    before = path.read_bytes()
    with pytest.raises(eth.EthyriaError, match=f"another `{option}`"):
        eth.Table(eth.new_game(**{"variant": "dezanno", "seed": 1, "setup": SETUP} | other), autosave=path)
    assert path.read_bytes() == before
    saving.play("place a2")
    assert eth.load(path).step == 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b'{"format": "ethy', "cut short"),
        (b'{"cells": []}', "not a record"),
        (b"\x89PNG", "line 1, column 1"),
    ],
)
def test_a_file_that_is_no_record_is_refused_and_left_alone(game, path, content, cause):
    path.write_bytes(content)
    with pytest.raises(eth.EthyriaError, match=cause):
        eth.Table(game, autosave=path)
    assert path.read_bytes() == content


def test_a_path_that_cannot_be_written_is_refused_at_once(game, tmp_path):
    for target, cause in [(tmp_path / "no" / "game.json", "Cannot write"), (tmp_path, "Cannot read"), (True, "path")]:
        with pytest.raises(eth.EthyriaError, match=cause):
            eth.Table(game, autosave=target)


def test_a_failed_write_is_shown_and_made_good_by_the_next(path, saving, monkeypatch):
    def fail(_):
        raise OSError(28, "Disk full")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        saving.play("draw")
    assert (saving.game.step, eth.load(path).step) == (1, 0)
    assert "Disk full" in Shown(saving).text
    saving.play("place a2")
    assert eth.load(path).step == 2
    assert "not saved" not in Shown(saving).text


def test_a_file_that_was_removed_is_written_again(path, saving):
    path.unlink()
    saving.play("draw")
    assert eth.load(path).step == 1


def test_another_game_on_the_table_pauses_saving_until_the_first_is_back(path, saving):
    saving.play("draw")
    saving.game = eth.new_game("pudugruen", seed=1)
    assert "not saved" in Shown(saving).text
    assert eth.load(path).moves == ("draw",)
    saving.restore()
    saving.play("place a2")
    assert eth.load(path).moves == ("draw", "place a2")
    assert "not saved" not in Shown(saving).text


def test_the_file_holds_the_whole_tree_after_any_mix_of_changes(saving, path):
    rng = Random(1)
    changes = [saving.promote, saving.delete, lambda: saving.note(str(rng.random())), saving.restore]
    for _ in range(60):
        saving.goto(rng.choice(saving.tree()["node"].tolist()))
        if rng.random() < 0.3:
            with suppress(eth.EthyriaError):  # there may be nothing to delete or to restore
                rng.choice(changes)()
        elif not saving.game.over:
            saving.play(rng.choice(saving.game.legal_moves()))
        assert same_content(records.read(path, None).tree, saving._presenter.cursor.tree)
