"""`Drill`, driven as its front end drives it."""

import re

import pytest

import ethyria_nb as eth
from ethyria_nb.core.engine.registry import VARIANTS, book
from ethyria_nb.study.drills.kinds import drill_kinds, for_mistakes
from ethyria_nb.study.lessons.progress import Attempt, now
from tests.views.page import Shown, act

NAMES = list(drill_kinds())


def right(drill):
    return drill._presenter.posed.question.answer


def click_answer(drill, answer):
    if isinstance(answer, int):
        act(drill, "answer", answer)
        return
    for name in answer:
        act(drill, "spot" if drill._presenter.posed.wants_spots else "choose", name)
    act(drill, "check")


def mood(drill):
    return drill._screen["data"]["mood"]


def test_every_variant_has_a_drill_on_its_own_rules():
    listed = eth.drills()
    assert len(listed) >= 12
    assert set(listed["variant"]) == set(VARIANTS)
    for row in listed.itertuples():
        assert set(row.rules) <= set(book(VARIANTS[row.variant]).sources)


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("name", NAMES)
def test_it_is_answered_by_clicks_and_explained_with_rules(name, lang):
    drill = eth.Drill(name, seed=3, progress=None, lang=lang)
    for _ in range(2):
        shown = Shown(drill)
        assert not shown.values("data-ticked")
        assert not [each for each in shown.having("data-spot") if {"legal", "refused"} & set(each["class"].split())]
        click_answer(drill, right(drill))
        assert mood(drill) == "right"
        for reason in drill._presenter.posed.question._reasons:
            assert reason.rule in book(VARIANTS[drill.game.variant]).sources
            assert reason.rule in Shown(drill).text
        before = drill.game
        act(drill, "next")
        assert drill.game != before


@pytest.mark.parametrize("name", ["wild-dragons", "dragon-flight"])
def test_the_board_does_not_tell_what_a_dragon_will_do(name):
    def board(drill):
        return dict(drill._screen["regions"])["board"]

    drill = eth.Drill(name, seed=1, progress=None)
    telling = re.compile("wild|tame dragon|tamed|burn", re.IGNORECASE)
    assert not telling.search(re.sub('<title>.*?</title>|aria-label="Which[^"]*', "", board(drill)))
    act(drill, "show")
    assert telling.search(board(drill))


def test_a_seed_gives_the_same_questions():
    one, other = (eth.Drill(["conflicts", "muster-cost"], seed=5, progress=None) for _ in range(2))
    assert one.game == other.game
    one.next()
    other.next()
    assert (one.name, one.game) == ("muster-cost", other.game)


def test_a_wrong_pick_is_marked_and_recorded_with_its_rule(tmp_path):
    path = tmp_path / "progress.jsonl"
    drill = eth.Drill("open-digs", seed=2, progress=path)
    reason = drill._presenter.posed.question._reasons[-1]
    click_answer(drill, right(drill) ^ {reason.pick})
    assert mood(drill) == "wrong"
    assert Shown(drill).text.count("Your slip.") == 1
    assert set(Shown(drill).values("data-ticked")) == right(drill)
    (row,) = eth.attempts(path).itertuples()
    assert (row.lesson, row.outcome, row.rule) == ("drill:open-digs", "wrong", reason.rule)
    assert eth.Drill("mistakes", progress=path).name == "open-digs"


def test_a_double_click_answers_once_and_skips_nothing():
    drill = eth.Drill("conflicts", seed=2, progress=None)
    for do in ("answer", "answer", "next", "next"):
        act(drill, do, 99, at="1")
    assert (drill._presenter.outcomes, drill._screen["data"]["at"], drill._presenter.message) == (["wrong"], "2", "")


def test_mistakes_choose_drills_until_three_right_answers_mend_them():
    missed = [Attempt(now(), "degodass", "1", "wrong", "", rule) for rule in ("SHA-3", "DEG-7", "DEG-6")]
    good = Attempt(now(), "drill:dragon-flight", "1", "right")
    assert for_mistakes([*missed, good, good]) == ["dragon-flight", "goblin-ways"]
    assert for_mistakes([*missed, good, good, good]) == ["goblin-ways"]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: eth.Drill("conflict", progress=None), "conflicts"),
        (lambda: eth.Drill([], progress=None), "at least one"),
        (lambda: eth.Drill(None, progress=None), "name"),
        (lambda: eth.Drill("conflicts", seed="x", progress=None), "seed"),
        (lambda: eth.Drill("mistakes", progress=None), "No mistake"),
        (lambda: eth.Drill("conflicts", progress=None).answer("many"), "answer"),
        (lambda: eth.Drill("goblin-ways", progress=None).answer("z9"), "z9"),
        (lambda: eth.Drill("inquisition", progress=None).answer("p7"), "p7"),
    ],
)
def test_bad_input_is_refused_with_its_cause(make, cause):
    with pytest.raises(eth.EthyriaError, match=cause):
        make()
