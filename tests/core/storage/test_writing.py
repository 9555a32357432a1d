"""Writing never destroys, and a failing path is shown as the user wrote it."""

import os
import shutil
from pathlib import Path

import pytest

import ethyria_nb as eth
from tests.views.page import SETUP, Shown


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def dezanno(*moves, **options):
    return eth.new_game("dezanno", seed=1, setup=SETUP, **options).play(*moves)


def question():
    return eth.Clarification(dezanno(), "May I?", "No.", refused="take b2")


def collection():
    Path("faq").mkdir(exist_ok=True)
    question().save("faq/may-i.toml")
    return eth.Clarifications("faq")


WRITERS = {
    "record": lambda path: dezanno().save(path),
    "record of a table": lambda path: eth.Table(dezanno()).save(path),
    "record that saves itself": lambda path: eth.Table(dezanno(), autosave=path),
    "replay": lambda path: dezanno().to_html(path),
    "replay of a table": lambda path: eth.Table(dezanno()).to_html(path),
    "lesson": lambda path: eth.Lesson("legends", progress=None).to_html(path),
    "summary": lambda path: eth.rules_summary("dezanno").to_html(path),
    "clarification": lambda path: question().save(path),
    "page of questions": lambda path: collection().to_html(path),
    "markdown of questions": lambda path: collection().to_markdown(path),
    "draft": lambda path: eth.Table(dezanno("take a1")).to_lesson(path),
}
each_writer = pytest.mark.parametrize("writer", WRITERS)


def kind(writer):
    return writer.split()[0]


@each_writer
def test_a_file_gives_way_only_to_its_own_kind(writer):
    WRITERS[writer]("file")
    before = Path("file").read_bytes()
    for other, write in WRITERS.items():
        if kind(other) != kind(writer):
            with pytest.raises(eth.EthyriaError, match="file"):
                write("file")
            assert Path("file").read_bytes() == before, other
        elif other != "draft":
            write("file")
            before = Path("file").read_bytes()


@each_writer
@pytest.mark.parametrize("content", ['{"cells": [], "nbformat": 4}', "<!doctype html><p>Mine", "# My notes"])
def test_a_file_of_the_users_own_is_left_alone(writer, content):
    Path("mine").write_text(content)
    with pytest.raises(eth.EthyriaError, match="mine"):
        WRITERS[writer]("mine")
    assert Path("mine").read_text() == content


READERS = {
    "load": eth.load,
    "table": eth.Table.load,
    "lesson": eth.Lesson,
    "attempts": eth.attempts,
    "clarification": eth.Clarification,
    "clarifications": eth.Clarifications,
    "house rules": lambda path: eth.new_game("dezanno", rulings=path),
    "cards": lambda path: eth.card_values(cards=path),
}


@pytest.mark.parametrize("use", READERS | WRITERS | {"export": eth.export_cards})
@pytest.mark.parametrize("path", ["plain/inner.file", "long" * 80 + ".file"], ids=["under a file", "too long"])
def test_a_failing_path_is_shown_as_it_was_written(use, path):
    Path("plain").write_text("A file, and no folder.")
    for call in filter(None, [READERS.get(use), WRITERS.get(use), eth.export_cards if use == "export" else None]):
        with pytest.raises(eth.EthyriaError) as caught:
            call(path)
        assert str(Path(path)) in str(caught.value)


# Records of the same deal


def annotated(**options):
    table = eth.Table(dezanno(), **options)
    table.play("take a1")
    table.note("My best idea")
    table.play("draw", at=0)
    return table


def moves_and_notes(path):
    tree = eth.Table.load(path).tree()[1:]
    return dict(zip(tree["move"], tree["note"].fillna(""), strict=True))


@pytest.mark.parametrize("saver", [lambda game: game, eth.Table])
def test_saving_over_the_same_deal_keeps_its_variations_and_notes(saver):
    annotated().save("game.json")
    saver(dezanno("take d4")).save("game.json")
    assert moves_and_notes("game.json") == {"take a1": "My best idea", "draw": "", "take d4": ""}
    assert eth.load("game.json").moves == ("take d4",)


def test_a_line_that_was_deleted_on_purpose_stays_deleted():
    annotated().save("game.json")
    table = eth.Table.load("game.json")
    table.delete()
    table.save("game.json")
    assert moves_and_notes("game.json") == {"take a1": "My best idea"}


def test_the_same_deal_under_other_rules_does_not_wipe_the_notes():
    annotated().save("game.json")
    with pytest.raises(eth.EthyriaError, match="other rules"):
        dezanno(rulings={"own-discard": "forbidden"}).save("game.json")


def test_saving_a_tables_game_leaves_its_autosave_running():
    table = annotated(autosave="game.json")
    table.game.save("game.json")
    table.play("take d4", at=0)
    assert moves_and_notes("game.json") == {"take a1": "My best idea", "draw": "", "take d4": ""}


# Autosave


def replace_with_a_copy(path):
    shutil.copy(path, "copy")
    Path("copy").replace(path)


def give_windows_line_ends(path):
    Path(path).write_bytes(Path(path).read_bytes().replace(b"\n", b"\r\n"))


@pytest.mark.parametrize("meddle", [lambda path: os.utime(path, (1, 1)), replace_with_a_copy, give_windows_line_ends])
def test_autosave_goes_on_while_the_content_is_its_own(meddle):
    table = eth.Table(dezanno(), autosave="game.json")
    meddle("game.json")
    table.play("draw")
    assert eth.load("game.json").moves == ("draw",)


def test_autosave_stops_at_a_change_that_keeps_the_size_and_the_time():
    table = annotated(autosave="game.json")
    path, status = Path("game.json"), Path("game.json").stat()
    path.write_bytes(path.read_bytes().replace(b"best", b"last"))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    table.undo()
    assert "My last idea" in path.read_text()
    assert "no longer saves" in Shown(table).text


def test_autosave_goes_on_where_modes_cannot_be_set(monkeypatch):
    def refuse(*arguments, **keywords):
        raise PermissionError(1, "Operation not permitted")

    table = eth.Table(dezanno(), autosave="game.json")
    monkeypatch.setattr(os, "chmod", refuse)
    table.play("draw")
    assert eth.load("game.json").moves == ("draw",)


def test_a_rename_that_is_briefly_blocked_is_tried_again(monkeypatch):
    blocks = [PermissionError(13, "Access is denied")] * 2
    rename = Path.replace

    def blocked(draft, target):
        if blocks:
            raise blocks.pop()
        return rename(draft, target)

    monkeypatch.setattr(Path, "replace", blocked)
    dezanno("draw").save("game.json")
    assert (blocks, eth.load("game.json").moves) == ([], ("draw",))


# Reading


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Une cité peut-elle être remplacée après le début ?", "cp1252"),
        ("Darf ich eine Stadt später überbauen?", "cp1252"),
        ("Можно ли строить поверх города?", "cp1251"),
        *(("Можно ли a3→b3→c3 — déjà?", encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le")),
    ],
)
def test_a_text_is_the_same_in_any_encoding(text, encoding, line_end):
    eth.Clarification(dezanno(), text, "No.", id="city", refused="take b2").save("city.toml")
    path = Path("city.toml")
    path.write_bytes(path.read_text(encoding="utf-8").replace("\n", line_end).encode(encoding))
    assert eth.Clarification(path).question == text
