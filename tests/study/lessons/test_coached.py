"""The coached first games."""

from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.core.engine.registry import VARIANTS, book
from ethyria_nb.core.game import ply_of
from ethyria_nb.study.lessons.coaching import Coach, coached_games, missed_chance
from ethyria_nb.study.lessons.course import course
from ethyria_nb.study.search.examples import lesson_on
from ethyria_nb.views.base.presenters.action import Action
from ethyria_nb.views.lessons.presenters.coached import CoachedPresenter
from tests.views.page import SETUP, Shown


def click(presenter, do, value=""):
    presenter.handle(Action(do, value, presenter.screen().data["at"]))
    return shown(presenter)


def shown(presenter):
    return Shown("".join(presenter.screen().regions.values()))


@pytest.mark.parametrize("variant", coached_games())
def test_a_whole_game_explains_each_rule_once_at_the_step_where_it_first_comes_up(variant):
    game = eth.new_game(variant, seed=2, **coached_games()[variant].get("options", {}))
    rng = Random(2)
    while not game.over:
        game = game.play(rng.choice(game.legal_moves()))
    notes = Coach().notes(ply_of(game))
    steps = dict(notes)
    assert len(steps) == len(notes)
    assert set(steps) <= set(book(VARIANTS[variant]).sources)
    for rule, step in game.events(viewer=1).groupby("rule")["step"].min().items():
        assert steps[rule] <= step


@pytest.mark.parametrize("variant", coached_games())
def test_every_rule_links_to_a_lesson(variant):
    assert {lesson_on(rule, VARIANTS[variant]) for rule in book(VARIANTS[variant]).sources} <= set(course())


def test_a_companion_given_up_beside_a_truce_is_a_missed_chance():
    rng = Random(1)
    for seed in range(200):
        game = eth.new_game("shagratt", seed=seed)
        while not game.over and "truce" not in game.legal_moves():
            game = game.play(rng.choice(game.legal_moves()))
        if not game.over:
            break
    chance = missed_chance(ply_of(game.play("yield")))
    assert (chance.move, chance.rule) == ("truce", "SHA-5")
    assert missed_chance(ply_of(game.play("truce"))) is None


def test_a_much_better_square_is_a_missed_chance():
    """A human scores 2 for each of the two plains beside c3, and nothing on a1."""
    setup = {"kingdoms": ["????/?P??/??P?/????", "????/?FM?/?MF?/????"], "discard": "H", "legends": ["two-elves"]}
    game = eth.new_game("ethyria", seed=1, setup=setup)
    chance = missed_chance(ply_of(game.play("take a1")))
    assert (chance.points, chance.rule) == (4, "E-SCORE-1")
    assert chance.move in ("take c3", "take b2")
    assert missed_chance(ply_of(game.play("take c3"))) is None


def test_a_refusal_links_to_its_lesson_and_counts_as_a_mistake(tmp_path):
    coached = CoachedPresenter("dezanno", progress=tmp_path / "progress.jsonl")
    opened = []
    coached.open_lesson = opened.append
    coached.set_game(eth.new_game("dezanno", seed=1, setup=SETUP))
    spot = next(each for each in shown(coached).having("data-spot") if each["data-spot"] == "b2")
    do = "move" if "data-move" in spot else "why"
    click(coached, do, spot[f"data-{do}"])
    links = Shown(coached.screen().regions["status"]).having("data-do")
    click(coached, "coach-lesson", links[-1]["data-value"])
    assert opened == ["dezanno"]
    assert eth.attempts(tmp_path / "progress.jsonl")["rule"].tolist() == ["DEZ-2"]


def test_it_opens_on_the_goal_resumes_after_a_restart_and_ends_on_a_way_on(tmp_path):
    progress = tmp_path / "progress.jsonl"
    first = CoachedPresenter("degodass", progress=progress)
    assert eth.rule("DEG-9").text in shown(first).text
    assert eth.rule("DEG-8").text in click(first, "coach-note", "1").text
    first.play(first.game.legal_moves()[0])

    coached = CoachedPresenter("degodass", progress=progress)
    assert coached.game == first.game
    finished = []
    coached.on_finished = lambda: finished.append(True)
    while not coached.game.over:
        coached.play(coached.game.legal_moves()[0])
    assert "review-point" in click(coached, "review", "1").values("data-do")
    click(coached, "review-close")
    click(coached, "onward")
    assert finished
    last = eth.attempts(progress).iloc[-1]
    assert (last["lesson"], last["step"], last["outcome"]) == ("coached:degodass", "game", "right")
