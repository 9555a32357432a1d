"""Saving and loading."""

import json
import os
from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.core.engine.registry import VARIANTS
from ethyria_nb.core.storage import records
from tests.helpers import DATA, wander
from tests.toy import registered

SEEDED, MANUAL, VARIATIONS, DELETED = (
    DATA / "records" / f"v1-{name}.json" for name in ("seeded", "manual", "variations", "deleted")
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "партия 1.json"


def edited(path, source, old, new):
    text = source.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return path


@pytest.mark.parametrize("steps", [0, 7, 500])
@pytest.mark.parametrize("chance", ["seed", "manual"])
@pytest.mark.parametrize("variant", list(VARIANTS))
def test_a_saved_game_loads_as_it_was_and_plays_on_alike(path, variant, chance, steps):
    game = wander(eth.new_game(variant, seed=2**64 - 1, chance=chance), steps)
    game.save(path)
    assert eth.load(str(path)) == game
    assert wander(eth.load(path), 60) == wander(game, 60)


def test_a_sample_is_saved_from_the_start_of_a_turn_only(path):
    game = eth.load(SEEDED)
    sample = wander(game.view(1).sample(Random(0)), 20)
    sample.save(path)
    assert eth.load(path) == sample
    with pytest.raises(eth.EthyriaError, match="middle of a turn"):
        game.play("draw").view(1).sample(Random(0)).save(path)


def test_a_record_names_every_reading_defaults_too(path):
    eth.new_game("dezanno", rulings={"last-card": "played"}).save(path)
    defaults = eth.rulings("dezanno").set_index("id")["default"].to_dict()
    assert json.loads(path.read_bytes())["rulings"] == defaults | {"last-card": "played"}


def test_a_ruling_that_a_record_does_not_name_takes_its_old_reading(path):
    with registered():
        game = eth.new_game("toy", setup={"hands": ["AB", "AB"]}).play("bid A", "bid A")
        game.save(path)
        old = eth.load(edited(path, path, '"tie": "nobody"', ""))
    assert (game.score(1), old.score(1), old.rulings) == (0, 1, {"tie": "both"})


def test_a_record_replays_its_outcomes_and_not_its_seed(path):
    assert eth.load(edited(path, SEEDED, '"seed": 7', '"seed": 8')).position() == eth.load(SEEDED).position()
    assert eth.load(edited(path, SEEDED, "deck: E G D M H H G", "deck: E G D G H H M")).position()["deck"] == "DGHHM"


def test_the_version_1_seeded_sample_still_loads():
    game = eth.load(SEEDED)
    assert (game.seed, game.step, game.player, list(game.events()["rule"]).count("E-TURN-5")) == (7, 20, 2, 1)
    assert [str(game.kingdom(n, reveal=True)) for n in (1, 2)] == ["spsm/pDFf/PGXh/DFSP", "sofo/eEGx/eMXo/HOXM"]
    assert (game.position()["deck"], game.position()["discard"]) == ("DMHHG", "GED")


def test_a_seed_still_deals_the_version_1_sample():
    game = eth.load(SEEDED)
    assert eth.new_game("ethyria", seed=7).play(*game.moves) == game


def test_the_version_1_manual_sample_still_loads():
    game = eth.load(MANUAL)
    assert (game.seed, str(game.kingdom(reveal=True)), game.score()) == (None, "????/?HE?/MPF?/?O??", 4)
    assert game.facts()["claimed"] == "human-elf"
    assert game.player is None  # the card that lay on b1 waits to be named


def test_the_version_1_sample_with_variations_still_loads_at_its_cursor():
    game = eth.load(VARIATIONS)
    assert (game.moves, game.rulings["fortify-loss"], game.score()) == (("take b3",), "current", 2)


def test_variations_and_notes_survive_loading_and_saving(path):
    eth.Table.load(VARIATIONS).save(path)
    for tree, cursor, _ in (records.read(VARIATIONS, None), records.read(path, None)):
        assert cursor == 2
        assert [(node.id, node.parent, node.ply.move, node.note) for node in tree.walk()] == [
            (0, None, None, "Where does the mountain go?"),
            (1, 0, "take c2", ""),
            (2, 0, "take b3", 'Леса пропадают: "уровень" падает.\nСравните с c2.'),
            (3, 2, "draw", ""),
        ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_that_notepad_has_saved_loads(path, encoding):
    path.write_text(VARIATIONS.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert eth.load(path) == eth.load(VARIATIONS)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("  ]\n}", "", "cut short at line"),
        ("ethyria-nb record", "chess", "not a record"),
        ('"version": 1', '"version": 3', "newer release"),
        ('"version": 1', '"version": true', "`version` cannot be True"),
        ('"rules_version": 1', '"rules_version": 99', "newer release"),
        ('"ethyria",', '"etheria",', "Did you mean 'ethyria'"),
        ('"players": 2', '"players": 5', "`players`"),
        ('"seed": 7,', "", "`seed` is missing"),
        ('"seed",\n  "seed": 7', '"Seed",\n  "seed": null', "`seed` is missing"),
        ('"seed": 7', '"seed": "7"', "`seed` cannot be '7'"),
        ('"seed": 7', '"seed": 7, "seed": 8', "'seed' twice"),
        ('"seed",', '"manual",', "'first shuffle' .* cannot have happened"),
        ('"cursor"', '"cursr"', "Did you mean 'cursor'"),
        ('"cursor": 20', '"cursor": 21', "`cursor` cannot be 21"),
        ('"no"', '"maybe"', "`last-turn-claim` cannot be 'maybe'"),
        ('"setup": {}', '"setup": {"deck": "Z"}', "'Z' in `deck`"),
        ('"id": 0', '"id": 5', "`id` can only be 0"),
        ('"id": 20', '"id": 19', "id 19 twice"),
        ('"parent": 19', '"parent": 77', "Node 20: .*no node 77"),
        ('"parent": 19, "move": "reveal a2"', '"parent": 18, "move": "draw"', "Node 20: .*'draw' twice"),
        (', "move": "reveal a2"', "", "Node 20: `move` is missing"),
        ("reveal a2", "reveal b2", r"Node 20: .*face up already \(E-TURN-1\)"),
        ("reveal a2", "reveel a2", "Node 20: .*Did you mean 'reveal a2'"),
        ('{"id": 20, "parent": 19, "move": "reveal a2"}', '"reveal a2"', "stands where a node should"),
        (', "dealt": ["deck: E G D M H H G"]', "", "Node 15: `dealt` lacks"),
        ("deck: E G D M H H G", "deck: E G D M H H X", "Node 15: .*cannot have happened"),
        ("deck: E G D M H H G", "deck: E G D M H H", "Node 15: .*cannot have happened"),
        ('"reveal a2"', '"reveal a2", "dealt": ["deck: E"]', "Node 20: .*cannot have happened"),
    ],
)
def test_a_bad_record_names_the_file_and_the_cause(path, old, new, cause):
    with pytest.raises(eth.EthyriaError, match=cause) as caught:
        eth.load(edited(path, SEEDED, old, new))
    assert str(path) in str(caught.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "Cannot read"),
        (b"", "is empty"),
        (b"[]", "not a record"),
        (b"\xab\xbb", "line 1, column 1"),  # text in Windows-1251
        (b"\xab\x98\x81", "not text"),  # text in no encoding that we read
    ],
)
def test_a_file_that_is_no_record_is_refused(path, content, cause):
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(eth.EthyriaError, match=cause):
        eth.load(path)


@pytest.mark.parametrize("use", [eth.load, eth.new_game("dezanno", seed=1).save], ids=["load", "save"])
def test_a_bad_path_is_refused_and_nothing_is_left_behind(tmp_path, use):
    (folder := tmp_path / "folder").mkdir()
    for target in (None, "", 3, folder, tmp_path / "nowhere" / "game.json"):
        with pytest.raises(eth.EthyriaError, match=r"not a file's path|Cannot (read|write)"):
            use(target)
    assert list(tmp_path.rglob("*")) == [folder]


@pytest.mark.parametrize(
    ("mishap", "raised"), [(OSError(28, "Disk full"), eth.EthyriaError), (KeyboardInterrupt(), KeyboardInterrupt)]
)
def test_a_write_that_fails_leaves_the_old_file_whole(path, monkeypatch, mishap, raised):
    def fail(_):
        raise mishap

    path.write_bytes(SEEDED.read_bytes())
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(raised):
        eth.load(MANUAL).save(path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (SEEDED.read_bytes(), [path])


@pytest.mark.skipif(os.name != "posix", reason="needs links, modes and pipes")
def test_saving_follows_a_link_keeps_the_mode_and_replaces_no_pipe(path):
    game, link, pipe = eth.load(MANUAL), path.with_name("link"), path.with_name("pipe")
    path.touch(0o600)
    link.symlink_to(path)
    game.save(link)
    assert (link.is_symlink(), path.stat().st_mode & 0o777, eth.load(path)) == (True, 0o600, game)
    os.mkfifo(pipe)
    with pytest.raises(eth.EthyriaError, match="not a file's path"):
        game.save(pipe)
    assert pipe.is_fifo()


def test_the_version_1_sample_with_next_id_gives_out_no_deleted_id():
    table = eth.Table.load(DELETED)
    assert (table.tree()["node"].tolist(), table.game.moves) == ([0, 1, 2, 3], ("draw", "place a2"))
    table.play("draw")
    assert table.node == 6


@pytest.mark.parametrize("value", ["-1", '"6"', "6.5", "1000000000000"])
def test_a_bad_next_id_is_refused(path, value):
    with pytest.raises(eth.EthyriaError, match="`next_id`"):
        eth.load(edited(path, DELETED, '"next_id": 6', f'"next_id": {value}'))


def test_a_next_id_that_is_in_use_is_passed_over(path):
    table = eth.Table.load(edited(path, DELETED, '"next_id": 6', '"next_id": 2'))
    table.play("draw")
    assert table.node == 4


def test_a_stored_game_with_card_tables_and_a_difficulty_opens():
    game = eth.load(DATA / "records" / "v1-cards.json")
    assert (game.variant, game.moves[-1], game.facts()["provisions"]) == ("city-of-crowns", "hunt scout", 1 + 1)
    assert "difficulty='hard'" in eth.Table(game).code()
