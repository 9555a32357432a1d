"""The progress file, and what a teacher reads from it."""

import json
import os
import shutil
from pathlib import Path

import pytest

import ethyria_nb as eth
from tests.helpers import DATA
from tests.study.samples import SAMPLE, outcomes, sample
from tests.views.page import Shown

FROZEN = DATA / "lessons" / "v1.jsonl"
HEAD, FIRST = FROZEN.read_text("utf-8").splitlines()[:2]
OUTCOMES = ["right", "restart", "right", "wrong", "hint", "shown", "illegal"]


@pytest.fixture(autouse=True)
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "ethyria-progress.jsonl"


def test_the_frozen_sample_opens_where_its_learner_stopped(path):
    shutil.copy(FROZEN, path)
    lesson = eth.Lesson(SAMPLE)
    assert (lesson.step, outcomes(lesson)) == (2, OUTCOMES)
    lesson.goto(5)
    assert not lesson.solved  # it was, before the restart
    assert eth.attempts()["rule"].value_counts().to_dict() == {"E-ADJ-2": 1, "E-TURN-3": 1}


def test_progress_outlives_its_widget_and_a_restart_keeps_the_attempts():
    eth.Lesson(SAMPLE).answer("a2 b3 b4 c3")
    lesson = eth.Lesson(SAMPLE)
    assert lesson.step == 2
    lesson.restart()
    assert (lesson.step, eth.Lesson(SAMPLE).step, outcomes(lesson)) == (1, 1, ["right", "restart"])


def test_no_file_is_made_by_looking_or_without_progress(tmp_path):
    eth.Lesson(SAMPLE).next()
    (lesson := sample(2)).answer(3)
    assert lesson.solved
    assert not list(tmp_path.iterdir())


def test_two_widgets_on_one_file_lose_nothing_and_see_each_other(path):
    one, other = sample(1, progress=path), sample(2, progress=path)
    one.answer("a2")
    other.answer(3)
    one.answer("a2 b3 b4 c3")
    assert Shown(one).text.count("✓") == 2
    assert outcomes(one) == outcomes(other) == eth.attempts()["outcome"].tolist() == ["wrong", "right", "right"]


def test_a_write_cut_off_anywhere_loses_only_that_attempt(path):
    whole = f"{HEAD}\n{FIRST}"
    lesson = sample(2, progress=path)
    for cut in (1, 20, len(HEAD), len(HEAD) + 1, len(HEAD) + 2, len(HEAD) + 40, len(whole) - 1):
        path.write_text(whole[:cut])
        lesson.answer(7)
        assert eth.attempts()["answer"].tolist() == ["7"], cut


@pytest.mark.parametrize(
    ("text", "encoding", "rows"),
    [
        ("\r\n", "utf-8-sig", 0),
        (f"{HEAD}\r\n{FIRST}", "utf-16", 1),
        (f"{HEAD}\n{FIRST}\n\0\0\0\0", "ascii", 1),
        (f"{HEAD}\n{FIRST}\n\ufeff{HEAD}\n{FIRST}\n", "utf-8", 2),
    ],
    ids=["emptied", "notepad", "power-cut", "joined"],
)
def test_a_handled_file_is_read_and_added_to(path, text, encoding, rows):
    path.write_bytes(text.encode(encoding))
    sample(2, progress=path).answer(7)
    assert eth.attempts()["outcome"].tolist() == ["right"] * rows + ["wrong"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("My diary", "not a file of lesson progress"),
        (HEAD.replace("1", "3"), "version"),
        (f"{HEAD}\n\nhello", "Line 3"),
        (f"{HEAD}\n[1]", "Line 2"),
        (f"{HEAD}\n{FIRST},", "Line 2"),
        (f"{HEAD}\n{FIRST[:-1]},}}", "Line 2"),
        (HEAD.replace("1", '"1"'), "`version` .* from 1 to 2"),
        *(
            (f"{HEAD}\n{json.dumps(json.loads(FIRST) | change)}", "Line 2")
            for change in ({"time": "noon"}, {"time": "0001-01-01T00:00+14:00"}, {"step": 1}, {"step": "\ud800"})
        ),
    ],
)
def test_a_damaged_file_is_refused_and_left_as_it_is(path, text, cause):
    open_before = sample(2, progress=path)
    path.write_text(text)
    for read in (eth.attempts, eth.lessons, lambda: eth.Lesson(SAMPLE)):
        with pytest.raises(eth.EthyriaError, match=rf"ethyria-progress\.jsonl.*{cause}"):
            read()
    open_before.answer(3)
    assert "not being saved" in Shown(open_before).text
    assert path.read_text() == text


@pytest.mark.parametrize("obstacle", ["no folder", "read-only"])
def test_a_failed_write_is_shown_and_made_up_for(tmp_path, monkeypatch, obstacle):
    def refuse(self, mode="r", *others, opener=Path.open, **options):
        if "a" in mode:
            raise PermissionError(13, "Permission denied")
        return opener(self, mode, *others, **options)

    lesson = sample(2, progress=(path := tmp_path / "class" / "mine.jsonl"))
    with monkeypatch.context() as patch:
        if obstacle == "read-only":
            path.parent.mkdir()
            path.touch(0o444)
            if os.access(path, os.W_OK):  # the superuser may write anyway
                patch.setattr(Path, "open", refuse)
        assert lesson.answer(3) == "Right."
        assert lesson.solved
        assert "not being saved" in Shown(lesson).text
        assert "mine.jsonl" in Shown(lesson).text
    path.chmod(0o644) if path.exists() else path.parent.mkdir()
    lesson.answer(7)
    assert "not being saved" not in Shown(lesson).text
    assert eth.attempts(path)["outcome"].tolist() == ["right", "wrong"]


def test_attempts_have_the_same_dtypes_when_empty():
    texts = dict.fromkeys(("file", "lesson", "step", "outcome", "answer", "rule"), "string")
    for table in (eth.attempts(), sample().attempts(), eth.attempts(FROZEN)):
        assert table.dtypes.astype(str).to_dict() == texts | {"time": "datetime64[s, UTC]"}


def test_a_teacher_reads_several_files_and_is_told_of_a_missing_one(path):
    sample(2, progress=path).answer(-1)
    assert eth.attempts(FROZEN, path).groupby("file").size().to_dict() == {str(FROZEN): 7, str(path): 1}
    with pytest.raises(eth.EthyriaError, match=r"no file .*gone\.jsonl"):
        eth.attempts(path, "gone.jsonl")


def test_lessons_shows_what_is_done():
    lesson = eth.Lesson("portals")
    for step in lesson._presenter.script.steps:
        assert not eth.lessons()["done"].any()
        lesson.play(*step.solution) if step.kind == "goal" else lesson.answer(step.answer)
        lesson.next()
    assert eth.lessons().query("solved > 0")[["name", "solved", "done"]].values.tolist() == [
        ["portals", lesson.steps, True]
    ]
