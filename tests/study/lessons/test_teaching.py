"""What a lesson tells its author, and what it tells a learner in place of notation."""

import pytest

import ethyria_nb as eth
from ethyria_nb.cli import copy_notebooks, main
from ethyria_nb.study.lessons.course import course, open_lesson
from ethyria_nb.study.lessons.proofreading import slips
from ethyria_nb.study.lessons.step_attempt import StepAttempt
from tests.helpers import wander
from tests.study.samples import GOAL, NUMBER, outcomes, sample, written
from tests.views.page import Shown, act


def test_a_second_click_on_the_same_hint_button_spends_nothing():
    lesson = sample(2)
    (button,) = [each for each in Shown(lesson).having("data-do") if each["data-do"] == "hint"]
    for _ in range(2):
        act(lesson, "hint", button["data-value"])
    assert outcomes(lesson) == ["hint"]


def test_a_click_on_an_illegal_square_is_refused_without_notation():
    lesson = sample(3)
    act(lesson, "move", "take c2")
    assert "E-TURN-3" in Shown(lesson).text
    assert "take c2" not in Shown(lesson).text
    assert lesson.attempts()[["outcome", "answer"]].values.tolist() == [["illegal", "take c2"]]


@pytest.mark.parametrize(
    ("goal", "missing"),
    [
        ({"score": ">= 2"}, "Still missing: the score is at least 2 (now 0)."),
        ({"played": "take b3"}, "with another choice."),
        ({"any": [{"score": ">= 9", "deck": 0}, {"card.b3": "F"}]}, "Still missing: the card on b3 is a forest."),
        ({"moves": 1, "not": {"card.d4": "F"}}, "It should not be so that"),
    ],
)
def test_a_legal_miss_says_what_is_missing(tmp_path, goal, missing):
    lesson = written(tmp_path, GOAL | {"goal": goal})
    assert missing in lesson.play("take d4")
    assert missing in Shown(lesson).text


@pytest.mark.parametrize("name", course())
def test_the_course_cites_only_real_rules_and_tells_its_solutions_in_words(name):
    script, _ = open_lesson(name, None)
    for step in script.steps:
        attempt = StepAttempt.at(step)
        say = attempt.visible("ru").say
        told = attempt.solution_text(say)
        assert not any(move in told for move in step.solution)
        assert not any(f"{row}." in told for row in ("muster", "negotiate", "outsiders"))
    assert list(slips(script, say)) == []


def test_an_unknown_rule_is_reported_and_the_lesson_still_opens(tmp_path, capsys):
    hints = ["See E-ADJ-2 and E-ADJ-22, in UTF-8."]
    lesson = written(tmp_path, NUMBER, GOAL | {"hints": hints})
    assert "Step 2: A text cites E-ADJ-22, but there is no such rule." in Shown(lesson).text
    assert main(["check", str(tmp_path)]) == 1
    report = capsys.readouterr().out
    assert report.count("A text cites") == 1
    assert "E-ADJ-22" in report


@pytest.mark.parametrize(
    ("fact", "item"),
    [
        ("points.a3", r"\+2 .*forest.*\(E-"),
        ("change.score", r"\+2 .*forest.*\(E-"),
        ("points.d1", "Nothing scores"),
        ("deck", r"b3.*\(E-TURN"),
    ],
)
def test_a_number_that_the_game_disagrees_with_is_itemised(tmp_path, fact, item):
    with pytest.raises(eth.EthyriaError, match=f"is 77, but the game gives .*\n  .*{item}"):
        written(tmp_path, NUMBER | {"number": 77, "fact": fact, "solution": ["take b3"]})


@pytest.mark.parametrize("variant", ["ethyria", "paladins"])
@pytest.mark.parametrize("since", [1, 6, 11])
def test_a_draft_can_start_in_the_middle_of_a_game(tmp_path, variant, since):
    game = wander(eth.new_game(variant, seed=4), 12)
    eth.Table(game).to_lesson(tmp_path / "draft.toml", since=since)
    lesson = eth.Lesson(tmp_path / "draft.toml", progress=None)
    assert lesson.game == game.at(since)
    assert lesson._presenter.script.steps[-1].solved() == game


@pytest.mark.parametrize("since", [-1, 3, 4, "x", 1.5])
def test_a_draft_needs_a_move_after_its_start(tmp_path, since):
    with pytest.raises(eth.EthyriaError, match="since"):
        eth.Table(wander(eth.new_game("ethyria", seed=4), 3)).to_lesson(tmp_path / "draft.toml", since=since)
    assert not (tmp_path / "draft.toml").exists()


def test_the_example_lesson_comes_with_the_notebooks(tmp_path):
    copy_notebooks(tmp_path)
    assert eth.Lesson(tmp_path / "learn" / "my-lesson.toml", progress=None).steps == 3
