"""Every format, when it is whole, cut short, damaged or from a newer release."""

import shutil

import openpyxl
import pytest

import ethyria_nb as eth
from ethyria_nb.core.base.limits import TOML_BYTES
from ethyria_nb.study.courses.syllabus import read_course_file
from tests.core.storage.large import SAMPLES, line, write_record
from tests.helpers import ROOT, long_game


def cards(path):
    return eth.new_game("city-of-crowns", seed=1, cards=path)


def lesson(progress):
    return eth.Lesson(SAMPLES["lesson"], progress=progress)


def case(answer="No."):
    return eth.Clarification(long_game(1), "Over a city?", answer, refused="take b2", id="taking-it-back")


READ = {
    "record": eth.load,
    "lesson": lambda path: eth.Lesson(path, progress=None),
    "progress": lesson,
    "clarification": eth.Clarification,
    "house rules": lambda path: eth.new_game("dezanno", rulings=path),
    "course": lambda path: read_course_file(path, None),
    "opponent": lambda path: eth.Opponent("city-of-crowns", autosave=path),
    "tables": cards,
    "workbook": cards,
}
WRITE = {
    "record": [
        lambda path: long_game(1).save(path),
        lambda path: eth.Table(long_game(1)).save(path),
        lambda path: eth.Table(long_game(1), autosave=path),
    ],
    "lesson": [lambda path: eth.Table(long_game(1)).to_lesson(path)],
    "progress": [lambda path: lesson(path).hint()],
    "clarification": [lambda path: case().save(path)],
    "house rules": [lambda path: eth.save_house_rules(path, {"own-discard": "allowed"})],
    "course": [],
    "opponent": [],
    "tables": [eth.export_cards],
    "workbook": [eth.export_cards],
}


def copy_of(kind, folder):
    """What to open, and the file to spoil."""
    if kind == "tables":
        return (path := shutil.copytree(SAMPLES[kind], folder / "cards")), path / "paladins.csv"
    return (path := shutil.copy(SAMPLES[kind], folder / SAMPLES[kind].name)), path


def check_refused_and_kept(kind, path, file, cause):
    before = file.read_bytes()
    with pytest.raises(eth.EthyriaError, match=cause) as caught:
        READ[kind](path)
    for write in WRITE[kind]:
        with pytest.raises(eth.EthyriaError):
            write(path)
    assert file.read_bytes() == before
    return str(caught.value)


def test_the_manual_lists_no_format_without_a_frozen_sample():
    rows = [
        row
        for row in (ROOT / "docs" / "files.md").read_text(encoding="utf-8").splitlines()
        if "| 1 |" in row or "| 2 |" in row
    ]
    assert len(rows) == len(SAMPLES) - 1  # card tables have two forms


@pytest.mark.parametrize("kind", SAMPLES)
def test_the_frozen_sample_opens_and_is_not_touched(tmp_path, kind):
    path, file = copy_of(kind, tmp_path)
    before = file.read_bytes()
    READ[kind](path)
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    ("kind", "end", "place"),
    [
        ("record", b'"take c2"', "line 14, column"),
        ("lesson", b'task = "Which', "line 13,"),
        ("clarification", b'question.en = "May', "line 5,"),
        ("house rules", b'laden-dwarf = "ban', "line 6,"),
        ("tables", b"berengier,base,B", "(row|line) 3"),
        ("workbook", b"xl/styles.xml", "undamaged"),
    ],
)
def test_a_file_cut_short_is_refused_with_the_place_and_kept(tmp_path, kind, end, place):
    path, file = copy_of(kind, tmp_path)
    data = file.read_bytes()
    file.write_bytes(data[: data.index(end) + len(end)])
    assert file.name in check_refused_and_kept(kind, path, file, place)


@pytest.mark.parametrize(
    ("kind", "start", "place"),
    [
        ("record", b'"take c2"', "line 14, column"),
        ("lesson", b'task = "Which', "line 13,"),
        ("progress", b'"restart"', "(?i)line 3"),
        ("clarification", b"question.en", "line 5,"),
        ("house rules", b"laden-dwarf", "line 6,"),
        ("tables", b"fighter + merchant", "(row|line) 3"),
        ("workbook", b"xl/workbook.xml", "undamaged"),
    ],
)
def test_a_file_with_zeros_in_it_is_refused_with_the_place_and_kept(tmp_path, kind, start, place):
    path, file = copy_of(kind, tmp_path)
    file.write_bytes(file.read_bytes().replace(start, bytes(len(start)), 1))
    assert file.name in check_refused_and_kept(kind, path, file, place)


def test_a_broken_letter_does_not_turn_the_file_into_windows_1251(tmp_path):
    path, _ = copy_of("record", tmp_path)
    data = path.read_bytes()
    at = data.index("Леса".encode())
    path.write_bytes(data[:at] + b"\xff" + data[at + 1 :])
    check_refused_and_kept("record", path, path, "is damaged")


def test_a_record_cut_at_any_byte_is_refused(tmp_path):
    data, path = SAMPLES["record"].read_bytes().rstrip(), tmp_path / "cut.json"
    for size in range(1, len(data)):
        path.write_bytes(data[:size])
        with pytest.raises(eth.EthyriaError, match=r"line \d+, column \d+|is damaged"):
            eth.load(path)


def test_progress_cut_short_loses_only_its_last_attempt(tmp_path):
    path, _ = copy_of("progress", tmp_path)
    path.write_bytes(kept := path.read_bytes()[:-20])
    lesson(path).restart()
    assert path.read_bytes().startswith(kept)
    assert lesson(path).attempts()["outcome"].tolist()[-3:] == ["hint", "shown", "restart"]


@pytest.mark.parametrize("kind", SAMPLES)
def test_a_file_from_a_newer_release_says_so_and_is_kept(tmp_path, kind):
    path, file = copy_of(kind, tmp_path)
    newer = 3 if kind in ("record", "clarification", "house rules", "progress") else 2
    if kind == "workbook":
        book = openpyxl.load_workbook(path)
        book["version"]["A1"] = "ethyria-nb cards, version 2"
        book.save(path)
    elif kind == "tables":
        (file := path / "version.txt").write_text("ethyria-nb cards, version 2")
    else:  # with a key that we do not know, which must not be what is reported
        data = file.read_bytes().replace(b'"version": 1', b'"version": %d, "new": 0' % newer, 1)
        file.write_bytes(data.replace(b"version = 1", b"version = %d\nnew = 0" % newer, 1))
    check_refused_and_kept(kind, path, file, rf"(is|version) {newer}, .*Upgrade ethyria-nb")


@pytest.mark.parametrize("read", [eth.load, eth.Table.load, lambda path: eth.Table(long_game(0), autosave=path)])
@pytest.mark.parametrize(("move", "cause"), [("take b2", r"b2.*\(DEZ-2\)"), ("tkae a3", "'tkae a3'")])
def test_a_move_that_cannot_be_played_is_named_with_the_game_up_to_it(tmp_path, read, move, cause):
    path = write_record(tmp_path / "game.json", [*line(3), (3, move), (4, "take a3")])
    with pytest.raises(eth.EthyriaError, match=rf"Node 4: .*{cause}.*`\.game`") as caught:
        read(path)
    assert caught.value.game == long_game(3)
    assert caught.value.game.play("take a3") == long_game(4)
    check_refused_and_kept("record", path, path, "Node 4")


@pytest.mark.parametrize("answer", ["x" * TOML_BYTES, "\ud800"], ids=["too long", "half a letter"])
def test_a_clarification_that_would_not_open_replaces_nothing(tmp_path, answer):
    case().save(path := tmp_path / "case.toml")
    with pytest.raises(eth.EthyriaError):
        case(answer).save(path)
    assert eth.Clarification(path).answer == "No."
