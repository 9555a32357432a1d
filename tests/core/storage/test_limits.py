"""Input past a limit is refused, by a process that has little memory and time. The figures are the manual's."""

import json
import re
import zipfile

import pytest

import ethyria_nb as eth
from tests.core.storage.large import SAMPLES, line, wide, write_record
from tests.helpers import long_game
from tests.views.page import Shown, act

CAPPED = """
import openpyxl
READ = {
    ".json": eth.load,
    ".jsonl": lambda path: eth.Lesson(LESSON, progress=path),
    ".toml": lambda path: eth.new_game("dezanno", rulings=path),
    ".lesson": lambda path: eth.Lesson(path, progress=None),
    ".csv": lambda path: eth.new_game("paladins", cards=path),
    ".xlsx": lambda path: eth.new_game("paladins", cards=path),
}
eth.Lesson(LESSON, progress=None)
cap(resource.RLIMIT_AS, int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize() + 300 * 2**20)
said = {}
for path in Path().iterdir():
    cap(resource.RLIMIT_CPU, int(sum(os.times()[:2])) + 10)
    said[path.name] = refusal(lambda: READ[path.suffix](path))
print(json.dumps(said))
"""
RECORD = '{"format": "ethyria-nb record", "version": %s}'


def huge(path):
    with path.open("wb") as file:
        file.truncate(2**31)  # sparse


def text(make):
    return lambda path: path.write_text(make(), encoding="utf-8")


def packed(size, parts):
    def write(path):
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
            for part in range(parts):
                with book.open(f"xl/part{part}.xml", "w") as file:
                    file.writelines(bytes(2**20) for _ in range(size))

    return write


def noted(path):
    record = json.loads(SAMPLES["record"].read_bytes())
    record["nodes"][2]["note"] = "я" * 100_001
    path.write_text(json.dumps(record), encoding="utf-8")


CASES = {
    "huge.json": (huge, "limit of 32 MB"),
    "huge.jsonl": (huge, "limit of 32 MB"),
    "huge.toml": (huge, "limit of 1 MB"),
    "huge.xlsx": (huge, "limit of 2 MB"),
    "paladins.csv": (huge, "limit of 2 MB"),
    "unpacks.xlsx": (packed(100, 1), "at most 10 MB"),
    "parts.xlsx": (packed(0, 201), "200 parts"),
    "brackets.json": (text(lambda: "[" * 10**6), "nested too deep"),
    "nested.json": (text(lambda: RECORD % ("[" * 41 + "]" * 41)), "nested too deep"),
    "digits.json": (text(lambda: RECORD % ("9" * 10**6)), "number that is too long"),
    "lists.json": (text(lambda: "[" + "[]," * 10**7 + "0]"), "100,?000 nodes"),
    "brackets.toml": (text(lambda: "a = " + "[" * 10**6), "nested too deep"),
    "dotted.toml": (text(lambda: "a." * 400_000 + "a = 1"), "nested too deep"),
    "quoted.toml": (text(lambda: "[" + '"\\"" . \'b\'.' * 80_000 + "a]"), "nested too deep"),
    "inline.toml": (text(lambda: "rulings.a = " + ("{" + "a." * 20 + "a=") * 100 + "1" + "}" * 100), "nested too deep"),
    "steps.lesson": (text(lambda: 'title = "T"\nvariant = "dezanno"\n' + '[[step]]\ntext = "T"\n' * 201), "200 items"),
    # The first move is illegal, so these would say something else if any were played.
    "moves.json": (lambda path: write_record(path, [(0, "take b2"), *line(50_001)[1:]]), "50,?000 moves"),
    "nodes.json": (lambda path: write_record(path, [(0, "take b2"), *wide(100_001)[1:]]), "100,?000 nodes"),
    "note.json": (noted, "Node 2: .*100,?000 letters"),
}


def test_a_file_past_a_limit_is_refused_in_300_mb_and_10_seconds(child, tmp_path):
    for name, (write, _) in CASES.items():
        write(tmp_path / name)
    said = json.loads(child(tmp_path, f"LESSON = {str(SAMPLES['lesson'])!r}{CAPPED}"))
    for name, (_, cause) in CASES.items():
        (tmp_path / name).unlink()
        assert re.search(cause, said[name] or ""), (name, said[name])
        assert len(said[name]) < 500


def test_brackets_and_dots_in_a_text_are_no_nesting(tmp_path):
    table, note = eth.Table(long_game(23)), '\\"[{,[{,[{,' * 9000 + "\\"
    for node in range(24):
        table.note(note, at=node)
    table.save(tmp_path / "game.json")
    assert set(eth.Table.load(tmp_path / "game.json").tree()["note"]) == {note}
    eth.Clarification(long_game(1), "Why?", answer := "It is so. " * 500 + "." * 500).save(tmp_path / "why.toml")
    assert eth.Clarification(tmp_path / "why.toml").answer == answer


def test_a_line_past_the_limit_neither_grows_nor_replaces_a_record(tmp_path):
    long_game(1).save(path := tmp_path / "game.json")
    table = eth.Table(long_game(50_001))
    with pytest.raises(eth.EthyriaError, match=r"50,?000 moves"):
        table.play("take a3")
    table.goto(5)
    with pytest.raises(eth.EthyriaError, match=r"50,?000 moves"):
        table.save(path)
    assert eth.load(path).step == 1


def test_a_note_past_the_limit_costs_neither_the_old_note_nor_the_typed_one(tmp_path):
    table, longest = eth.Table(long_game(1), autosave=tmp_path / "game.json"), "я" * 100_000
    table.note(longest)
    with pytest.raises(eth.EthyriaError, match=r"100,?000 letters"):
        table.note(longest + "!")
    field = dict((timeline := eth.Timeline(table))._view["regions"])["note"]
    act(timeline, "note", longest + "!")
    assert "A note is limited" in Shown(timeline).text
    assert dict(timeline._view["regions"])["note"] == field  # so the page leaves the field, with what was typed
    assert eth.Table.load(tmp_path / "game.json").tree()["note"].tolist() == ["", longest]


def test_notes_too_long_to_merge_are_both_kept():
    table = eth.Table(long_game(1))
    table.note(old := "a" * 60_000)
    table.delete()
    table.play("take a3")
    table.note(new := "b" * 60_000)
    with pytest.raises(eth.EthyriaError, match=r"100,?000 letters"):
        table.restore()
    assert table.tree()["note"].tolist() == ["", new]
    table.note("b")
    table.restore()
    assert table.tree()["note"].tolist() == ["", f"{old}\n\nb"]
