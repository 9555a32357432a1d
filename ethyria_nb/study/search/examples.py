"""A position that shows an answer, from a clarification or from a step of a lesson."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from ethyria_nb.core.base.words import Voice, read_toml
from ethyria_nb.core.engine.registry import VARIANTS, VariantClass
from ethyria_nb.core.game import Game
from ethyria_nb.study.clarifications.clarification import ClarificationData, open_clarification
from ethyria_nb.study.lessons.course import course
from ethyria_nb.study.lessons.reading import read_lesson
from ethyria_nb.study.lessons.steps import Script, Step
from ethyria_nb.study.search.shelf import Answer, applies, our_notes

STEPS_FILE = Path(__file__).with_name("steps.toml")


class Example(NamedTuple):
    game: Game
    viewer: int | None
    highlights: tuple[str, ...]
    show: tuple[str, ...]
    caption: str
    """Plain text."""


@cache
def _our_clarification(path: Path) -> ClarificationData:
    return open_clarification(path, None)


@cache
def _our_lesson(name: str) -> Script:
    return read_lesson(course()[name], None)


def clarification_of(answer: Answer, own: Sequence[ClarificationData]) -> ClarificationData | None:
    """The one that an answer stands for. Of ours, no other is opened."""
    if answer.kind != "clarification":
        return None
    for each in own:
        if each.id == answer.id and answer.title in each.question:
            return each
    return next((_our_clarification(path) for path, note in our_notes().items() if note.id == answer.id), None)


def clarification_on_ruling(ruling: str, own: Sequence[ClarificationData]) -> ClarificationData | None:
    """One that plays out its readings. Ours comes before a user's."""
    for path in our_notes():
        if read_toml(path).get("ruling") == ruling:
            return _our_clarification(path)
    return next((each for each in own if each.ruling == ruling), None)


def _from_step(lesson: Script, step: Step, lang: str) -> Example:
    texts = {"title": lesson.title, "task": step.task, "done": step.done}
    plain = {name: text.said(lang).replace("**", "") for name, text in texts.items()}
    caption = Voice((), lang)("search.from-lesson", **plain)
    return Example(step.start, step.viewer, step.highlights, step.show, caption)


def _from_clarification(each: ClarificationData, caption: str) -> Example:
    return Example(each.before, each.viewer, each.highlights, each.show, caption)


def _steps_by_rule(variant: VariantClass) -> dict[str, tuple[str, str]]:
    """The lesson and the step that show each rule. The variant's own win over those of the game that it builds on."""
    steps = read_toml(STEPS_FILE)
    found: dict[str, tuple[str, str]] = {}
    for name in (variant.name, *steps):
        if name in steps and set(VARIANTS[name].texts) <= set(variant.texts):
            for rule, place in steps[name].items():
                lesson, step_id = place.split()
                found.setdefault(rule, (lesson, step_id))
    return found


def lesson_on(rule: str, variant: VariantClass) -> str:
    """The lesson that shows a rule or, failing that, a rule of the same chapter, or else the variant's first."""
    steps = _steps_by_rule(variant)
    chapter = rule.rpartition("-")[0]
    for name in (rule, *(other for other in steps if other.rpartition("-")[0] == chapter)):
        if name in steps:
            lesson, _ = steps[name]
            return lesson
    return next(name for name, path in course().items() if read_toml(path)["variant"] == variant.name)


def _lessons_on(rule: str, variant: VariantClass, lang: str) -> Iterator[Example]:
    if place := _steps_by_rule(variant).get(rule):
        lesson, step_id = place
        step = next(step for step in _our_lesson(lesson).steps if step.id == step_id)
        yield _from_step(_our_lesson(lesson), step, lang)


def _clarifications_on(
    rule: str, variant: VariantClass, own: Sequence[ClarificationData], lang: str, cited: slice
) -> Iterator[Example]:
    """`cited` is where in a clarification's rules this one must stand."""
    ours = (
        _our_clarification(path)
        for path, note in our_notes().items()
        if rule in note.rules[cited] and applies(variant, note.variant, note.rules)
    )
    for each in chain(ours, own):
        if each.has_position and rule in each.rules[cited] and applies(variant, each.before.variant, each.rules):
            yield _from_clarification(each, f"{each.question.said(lang)} {each.answer.said(lang)}")


def _on_rule(rule: str, variant: VariantClass, own: Sequence[ClarificationData], lang: str) -> Iterator[Example]:
    """A clarification is about its first rule, and only touches on the others."""
    yield from _clarifications_on(rule, variant, own, lang, slice(1))
    yield from _lessons_on(rule, variant, lang)
    yield from _clarifications_on(rule, variant, own, lang, slice(1, None))


def example_of(
    answer: Answer, variant: VariantClass | None, own: Sequence[ClarificationData], lang: str
) -> Example | None:
    """A card has none, and nor has a clarification that is only words."""
    if clarification := clarification_of(answer, own):
        if not clarification.has_position:
            return None
        return _from_clarification(clarification, clarification.question.said(lang))
    if answer.kind == "lesson":
        lesson = _our_lesson(answer.id)
        return _from_step(lesson, lesson.steps[0], lang)
    if answer.kind == "rule":
        return next(_on_rule(answer.id, variant or VARIANTS[answer.variant], own, lang), None)
    return None
