"""The way through a course, whose ticks are whose, and what a teacher sees."""

import shutil

import pytest

import ethyria_nb as eth
from ethyria_nb.checking import check
from tests.helpers import DATA
from tests.study.samples import GOAL, NUMBER, SAMPLE, written
from tests.views.page import Shown, act


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def guest(widget):
    return widget._presenter.guest


def solve(lesson):
    for step in lesson.script.steps:
        lesson.play(*step.solution) if step.kind == "goal" else lesson.answer(step.answer)
        lesson.next()


def test_a_parts_last_lesson_leads_to_its_game_and_a_lesson_from_there_leads_back():
    course = eth.Course(progress=None)
    act(course, "lesson", "legends")
    solve(guest(course))
    act(course, "onward")
    game = guest(course)
    act(course, "coach-lesson", "turn")
    assert guest(course).script.id == "turn"
    act(course, "edit")
    assert guest(course) is game
    act(course, "edit")
    assert "1/8" in Shown(course).text


@pytest.mark.parametrize("clicks", [["lesson portals", "goto 3"], ["coached dezanno"], ["drill card-score"]])
def test_continue_returns_to_the_place_in_a_new_widget(clicks):
    first = eth.Course()
    for click in clicks:
        act(first, *click.split())
    second = eth.Home()
    act(second, "tab", "learn")
    act(second, "continue")
    assert type(guest(second)) is type(guest(first))
    assert second._screen["data"].get("task") == first._screen["data"].get("task")


def test_a_tick_follows_its_step_through_edits_and_not_into_another_lesson(tmp_path):
    def solved(*steps):
        written(tmp_path, *steps)
        return eth.Lesson("mine.toml")._presenter._solved_ids()

    written(tmp_path, NUMBER)
    eth.Lesson("mine.toml").answer(0)
    assert solved(GOAL, NUMBER | {"task": {"en": "How many, then?", "ru": "Сколько?"}}) == {"2"}
    assert solved(NUMBER | {"task": "And here?"}, NUMBER) == {"2"}
    assert solved(NUMBER | {"number": 1}) == set()


def test_a_restart_is_undone_in_a_new_widget_and_version_1_is_only_added_to(tmp_path):
    path = shutil.copy(DATA / "lessons" / "v1.jsonl", tmp_path / "ethyria-progress.jsonl")
    eth.Lesson(SAMPLE).restart()
    lesson = eth.Lesson(SAMPLE)
    assert lesson.step == 1
    act(lesson, "undo-restart")
    assert lesson.step == eth.Lesson(SAMPLE).step == 2
    assert path.read_bytes().startswith((DATA / "lessons" / "v1.jsonl").read_bytes())


def test_a_teachers_course_mixes_with_ours_and_a_damaged_lesson_hides_no_other(tmp_path, capsys):
    club = shutil.copytree(DATA / "course", tmp_path / "club")
    assert check([club], None) == 0
    assert "course.toml" not in capsys.readouterr().out
    home = eth.Home(club)
    act(home, "tab", "learn")
    act(home, "course", "teachers")
    assert "A sample" in Shown(home).text
    (club / "mine.toml").write_text("title = ")
    assert all(text in Shown(eth.Course(club)).text for text in ("Your kingdom", "mine.toml"))
    assert check([club / "course.toml"], None) == 1
    (club / "course.toml").unlink()
    shutil.copy(SAMPLE, club)
    assert all(text in Shown(eth.Course(club)).text for text in ("A sample", "mine.toml"))


def test_the_gradebook_reads_both_versions_and_names_a_damaged_file(tmp_path):
    shutil.copy(DATA / "lessons" / "v1.jsonl", tmp_path)
    (tmp_path / "bad.jsonl").write_text("My diary")
    with pytest.warns(UserWarning, match=r"bad\.jsonl"):
        book = eth.gradebook(tmp_path, DATA / "lessons" / "v2.jsonl", course=DATA / "course")
    assert book[["learner", "solved", "steps", "missed"]].values.tolist() == [
        ["v1", 1, 5, ("E-ADJ-2", "E-TURN-3")],
        ["Аня", 1, 5, ("E-ADJ-2",)],
    ]
    assert [label.get_text() for label in book.chart().get_xticklabels()] == ["v1", "Аня"]
