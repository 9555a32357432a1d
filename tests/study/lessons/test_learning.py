"""A learner's way through a lesson, from a cell and by the page's actions."""

import re
from base64 import b64decode

import pytest

import ethyria_nb as eth
from tests.study.samples import GOAL, NUMBER, OTHER, SETUP, outcomes, sample, written
from tests.views.page import Shown, act, synced

PICK_STEP, NUMBER_STEP, GOAL_STEP, TWO_TURNS, HUNT = range(1, 6)


@pytest.mark.parametrize("square", ["b3", "a4", "a2"])
def test_every_move_that_meets_the_goal_is_right(square):
    lesson = sample(GOAL_STEP)
    assert lesson.play(f"take {square}") == "Right. Two points."
    assert lesson.solved


@pytest.mark.parametrize(
    ("move", "said"),
    [("take a3", "That was the elf."), ("draw", "The forest is in sight."), ("take d4", "misses the goal")],
)
def test_a_legal_miss_gets_its_comment_and_another_try(move, said):
    lesson = sample(GOAL_STEP)
    assert said in lesson.play(move)
    assert not lesson.solved
    assert not Shown(lesson).having("data-move")
    lesson.play("take b3")
    assert lesson.game.moves == ("take b3",)
    assert outcomes(lesson) == ["wrong", "right"]


def test_an_illegal_move_shows_its_rule_and_leaves_the_board():
    lesson = sample(GOAL_STEP)
    assert re.search("E-TURN-3.*A portal stays", lesson.play("take c2"))
    assert "E-TURN-3" in Shown(lesson).values("data-value")
    assert lesson.game.step == 0
    assert lesson.attempts()[["outcome", "answer", "rule"]].values.tolist() == [["illegal", "take c2", "E-TURN-3"]]


def test_text_that_is_no_move_raises_and_plays_nothing():
    lesson = sample(TWO_TURNS)
    with pytest.raises(eth.UnknownMove, match="take a4"):
        lesson.play("take d1", "tkae a4")
    assert (lesson.game.step, outcomes(lesson)) == (0, [])


def test_the_opponent_replies_and_the_task_lasts_its_turns():
    lesson = sample(TWO_TURNS)
    assert lesson.play("take d1") == "Go on."
    assert lesson.game.moves == ("take d1", "take b3")
    assert "misses the goal" in lesson.play("take d4")
    assert lesson.play("take c1", "take a4") == "Right."


def test_without_replies_the_learner_plays_every_seat(tmp_path):
    lesson = written(tmp_path, GOAL | {"goal": {"moves": 2}, "solution": ["take b3", "draw"]})
    act(lesson, "move", "take d4")
    assert "draw" in Shown(lesson).values("data-move")
    act(lesson, "move", "draw")
    assert lesson.done


def test_a_number_is_judged_and_the_missed_rule_is_kept():
    lesson = sample(NUMBER_STEP)
    assert "the swamp alone" in lesson.answer("−1")
    assert "not the number" in lesson.answer(7)
    assert lesson.answer(3) == "Right."
    assert lesson.attempts()["rule"].fillna("").tolist() == ["E-ADJ-2", "E-SCORE-1", ""]


@pytest.mark.parametrize("typed", ["", "3.5", "1e3", "9" * 5000], ids=len)
def test_a_box_without_a_whole_number_is_no_attempt(typed):
    act(lesson := sample(NUMBER_STEP), "answer", typed)
    assert "Type a whole number" in Shown(lesson).text
    assert outcomes(lesson) == []


def test_picks_are_made_and_taken_back_by_clicks_and_are_announced():
    lesson = sample(PICK_STEP)
    for square in ("a2", "d1", "b3", "d1"):
        act(lesson, "spot", f"p1.{square}")
    assert lesson._view["announce"] == "Picked: a2: swamp; b3: portal."
    act(lesson, "check")
    assert "The portal brings more." in Shown(lesson).text
    assert lesson.answer(["c3", "p1.b4", "b3", "a2"]) == "Right. Four of them."


@pytest.mark.parametrize(
    ("step", "call", "value", "cause"),
    [
        (GOAL_STEP, "answer", 2, "use `play`"),
        (NUMBER_STEP, "play", "draw", "use `answer`"),
        (NUMBER_STEP, "answer", "three", "whole number"),
        (PICK_STEP, "answer", "a2 z9", "'z9'"),
        (PICK_STEP, "goto", 6, "1 to 5"),
    ],
)
def test_a_wrong_call_names_its_cause_and_is_no_attempt(step, call, value, cause):
    with pytest.raises(eth.EthyriaError, match=cause):
        getattr(lesson := sample(step), call)(value)
    assert outcomes(lesson) == []


def test_a_click_meant_for_another_step_is_refused():
    lesson = sample(GOAL_STEP)
    at = lesson._view["data"]["at"]
    lesson.next()
    act(lesson, "move", "take d1", at=at)
    assert lesson.game.step == 0
    act(lesson, "move", "take d1")
    assert lesson.game.step == 2


def test_hints_come_in_stages_and_end_with_the_answer_which_solves_nothing():
    lesson = sample(NUMBER_STEP, lang="ru")
    assert "Count the forests" not in synced(lesson)
    assert lesson.hint() == "Count the forests."
    assert "Теперь болото" not in synced(lesson)
    assert [lesson.hint(), lesson.hint()] == ["Теперь болото.", "Ответ: 3."]
    assert (outcomes(lesson), lesson.solved) == (["hint", "hint", "shown"], False)


def test_the_page_plays_the_solution_out_a_move_at_a_time():
    act(lesson := sample(TWO_TURNS), "hint")
    steps = [lesson.game.step]
    while lesson._view["data"]["tick"]:
        act(lesson, "tick")
        steps.append(lesson.game.step)
    assert (steps, lesson.solved) == ([0, 2, 3], False)
    act(lesson, "retry")
    assert lesson.game.step == 0


def test_back_and_next_stop_at_the_ends_and_continue_leads_to_what_is_unsolved():
    lesson = sample()
    lesson.back()
    assert lesson.step == 1
    lesson.goto(HUNT)
    lesson.next()
    lesson.play("hunt labourer scout")
    (onward,) = Shown(lesson).having("data-focus")
    assert (lesson.step, onward["data-do"], onward["data-value"]) == (HUNT, "goto", "1")


def test_show_crops_the_printed_table_and_the_live_one_is_whole():
    lesson = sample(HUNT)
    assert {"p1.hunt", "p1", "p2.hunt", "townsfolk.1"} <= set(Shown(lesson).values("data-spot"))
    printed = lesson._presenter.attempt.draw("en")
    kept = {name for name, (panel, _) in printed.spots.items() if any(panel is each for each in printed.panels)}
    assert {"p1.hunt", "p1"} <= kept
    assert not {"p2.hunt", "townsfolk.1"} & kept


def test_the_printed_page_has_each_step_and_then_the_answers(tmp_path):
    sample().to_html(path := tmp_path / "lesson.html", lang="ru")
    page = Shown(path.read_text("utf-8"))
    questions, answers = page.text.split("Ответы")
    assert len(page.having("src")) == 5
    assert "Портал связывает" in questions
    for told in ("Ответ: 3.", "a2: Болота; b3: Портал", "Решение: "):
        assert told.lower() in answers.lower()
        assert told.lower() not in questions.lower()
    assert "take b3" not in answers


def seen(lesson):
    """All that reaches the page, and the still picture."""
    still = lesson._repr_mimebundle_()[0]
    return synced(lesson), still["text/html"], still["text/plain"]


@pytest.mark.parametrize("step", [GOAL, NUMBER], ids=["goal", "question"])
def test_nothing_shown_depends_on_a_hidden_card(tmp_path, step):
    def shown(hidden, deck, seed):
        setup = SETUP | {"kingdoms": [f"???{hidden}/E???/??O?/?S??", OTHER], "deck": deck}
        lesson = written(tmp_path, step | {"setup": setup, "solution": ["take b3"]}, seed=seed)
        return seen(lesson)

    assert shown("x", "MPH", 1) == shown("g", "DHS", 2)


def test_another_players_secret_stays_masked_after_a_reply(tmp_path):
    game = eth.new_game("paladins", seed=1, players=2)
    while game.facts()["decision"] != "paladin":
        game = game.play(game.legal_moves()[0])
    first = game.legal_moves()[0]
    step = {"task": "?", "moves": list(map(str, game.moves)), "viewer": 3 - game.player, "number": 1}

    def shown(secret):
        lesson = written(tmp_path, step | {"solution": [str(secret)]}, variant="paladins", seed=1, players=2)
        lesson.answer(1)
        return seen(lesson), lesson.sheet()._repr_html_()

    assert shown(first) == shown(game.legal_moves()[-1])


@pytest.mark.parametrize("task", [("number", 41, 42), ("pick", "a3", "b1 c2")], ids=lambda task: task[0])
def test_the_page_does_not_depend_on_an_answer_that_has_not_been_given(tmp_path, task):
    kind, *answers = task
    one, other = (seen(written(tmp_path, NUMBER | {"number": None, kind: a, "done": f"It is {a}."})) for a in answers)
    assert one == other


def test_an_open_question_shows_no_score_and_no_neighbours():
    lesson = sample(NUMBER_STEP)
    still = b64decode(Shown(seen(lesson)[1]).values("src")[0].partition(",")[2]).decode()
    assert "3 points" not in synced(lesson) + still
    assert not Shown(lesson).having("data-near")
    lesson.answer(3)
    assert "3 points" in synced(lesson)
    assert Shown(lesson).having("data-near")


def test_a_question_about_a_finished_game_does_not_tell_its_result(tmp_path):
    setup = {"kingdoms": ["FEFP/EFEM/HSMS/SGH?", OTHER], "discard": "P", "legends": []}
    lesson = written(tmp_path, {"task": "?", "setup": setup, "moves": ["take d1"], "number": 1})
    assert lesson.game.over
    result = lesson.game._visible(1).prompt()
    assert result not in "".join(seen(lesson))
    lesson.answer(1)
    assert result in synced(lesson)
