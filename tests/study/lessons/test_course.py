"""Every step of the course works, and between them the steps teach the rules."""

import re
import tomllib
from functools import cache

import pytest

import ethyria_nb as eth
from ethyria_nb.core.engine.registry import book, find_variant
from ethyria_nb.study.lessons.course import FOLDER, course
from ethyria_nb.study.lessons.reading import read_lesson

PARTS = {
    "ethyria": ["ethyria"],
    "scenarios": ["dezanno", "degodass", "shagratt", "pudugruen"],
    "paladins": ["paladins"],
    "crowns": ["city-of-crowns"],
}
each_lesson = pytest.mark.parametrize("name", course(), ids=lambda name: f"{course()[name].parent.name}/{name}")


@cache
def script(name):
    return read_lesson(course()[name], None)


def respond(lesson, step, moves, answer):
    return lesson.play(*moves) if step.kind == "goal" else lesson.answer(answer)


@each_lesson
@pytest.mark.parametrize("lang", ["en", "ru"])
def test_each_solution_is_right_and_each_mistake_gets_its_comment(name, lang):
    lesson = eth.Lesson(name, progress=None, lang=lang)
    for step in lesson._presenter.script.steps:
        assert step.kind != "goal" or not step.goal.holds(step.evidence(step.start))
        for mistake in step.mistakes:
            assert mistake.comment.said(lang) in respond(lesson, step, mistake.moves, mistake.answer)
            assert not lesson.solved
            lesson.retry()
        respond(lesson, step, step.solution, step.answer)
        assert lesson.solved
        lesson.next()
    assert lesson.done


@each_lesson
def test_a_lesson_is_whole_in_both_languages(name):
    steps = script(name).steps
    assert all(step.id and not step.id.isdigit() for step in steps), "progress must outlive a change of order"
    assert steps[-1].id == "challenge"
    texts = [script(name).title, script(name).about]
    for step in steps:
        assert step.hints, step.id
        assert step.mistakes, step.id
        assert step.kind == "goal" or step.fact, f"{step.id}: the engine must confirm the answer"
        texts += [step.text, step.task, step.done, *step.hints, *(mistake.comment for mistake in step.mistakes)]
    for text in texts:
        assert text.texts.get("en", ""), text
        assert re.search("[а-я]", text.texts.get("ru", "")), text
        assert not re.search("[а-я]", text.texts.get("en", "")), text


def taught(names):
    """The rules that the engine cites for a solution, an answer or a listed mistake."""
    rules = set()
    for step in (step for name in names for step in script(name).steps):
        rules.update(step.rules())
        for mistake in step.mistakes:
            legal = mistake.moves[:-1] if mistake.refused else mistake.moves
            rules.update([mistake.refused, *step.evidence(step.line(legal)[-1]).measure("cited").value])
    return rules


def own_rules(part):
    earlier = [variant for other in list(PARTS)[: list(PARTS).index(part)] for variant in PARTS[other]]
    ids = lambda variants: {id for variant in variants for id in book(find_variant(variant)).sources}  # noqa: E731
    return ids(PARTS[part]) - ids(earlier)


@pytest.mark.parametrize("part", PARTS)
def test_every_rule_is_taught_or_listed_as_reference_only(part):
    reasons = tomllib.loads((FOLDER / part / "reference-only.toml").read_text(encoding="utf-8"))
    rules = own_rules(part)
    left = rules - taught(name for name, path in course().items() if path.parent.name == part)
    assert sorted(reasons) == sorted(left)
    assert all(len(reason) > 20 for reason in reasons.values())
    assert len(reasons) <= len(rules) / 3
