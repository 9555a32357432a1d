"""Reading a lesson, and proving that each of its steps works. docs/lessons.md describes the format."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from ethyria_nb.core.base.errors import IllegalMove, error, quoted
from ethyria_nb.core.drawing import marks
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.engine.registry import rule_named
from ethyria_nb.core.game import Game, variant_of
from ethyria_nb.core.output import picture
from ethyria_nb.core.storage.entries import Entry, Format, inside, read_wording
from ethyria_nb.study.conditions.condition import read_condition
from ethyria_nb.study.lessons.outline import outline_of
from ethyria_nb.study.lessons.proofreading import itemised
from ethyria_nb.study.lessons.steps import (
    GOAL,
    KINDS,
    NUMBER,
    PICK,
    RIGHT,
    Answer,
    Mistake,
    Script,
    Step,
    StepKind,
    Verdict,
    spelt,
)
from ethyria_nb.study.starting_position import position_keys, read_moves, read_starting_position

LESSON = Format("lesson", 1)

_LESSON_KEYS = ("id", "title", "about", "viewer", "step")
_STEP_KEYS = (
    *("id", "text", "task", "done", "hints", "highlights", "arrows", "show", "viewer"),
    *("continues", "solution", "replies", "mistake"),
)
_KEY_OF_KIND: dict[StepKind, str] = {GOAL: "turns", NUMBER: "fact", PICK: "fact"}
"""The further key that only a step of that kind may have."""
_LARGEST = 10**6


def spots(canvas: Canvas, names: Iterable[str], viewer: int) -> frozenset[str]:
    """As the picture calls them, without the `p1.` of the viewer's own."""
    names = list(names)
    marks.check_spots(canvas, names, viewer)
    return frozenset(str(marks.find_spot(canvas, name, viewer)).removeprefix(f"p{viewer}.") for name in names)


def _read_answer(entry: Entry, step: Step, canvas: Canvas) -> Answer:
    if not entry.has(step.kind):
        raise error("record-lacks", key=step.kind)
    if step.kind == NUMBER:
        return entry.number(NUMBER, 0, -_LARGEST, _LARGEST)
    return spots(canvas, marks.read_spots(entry.value(PICK)), step.viewer)


def _first_verdict(step: Step, moves: tuple[str, ...]) -> tuple[Verdict | None, int]:
    """What a learner who made these moves would be told, and after how many of them."""
    game = step.start
    for count, move in enumerate(moves, 1):
        try:
            game = step.after(game, move)
        except IllegalMove as refused:
            return step.judge_refusal(refused.rule), count
        if verdict := step.judge_play(game):
            return verdict, count
    return None, len(moves)


def _read_mistake(entry: Entry, step: Step, canvas: Canvas) -> Mistake:
    if step.kind == GOAL:
        entry.only(("comment", "rule", "moves", "when"))
    else:
        entry.only(("comment", "rule", step.kind))
    entry.require("comment")
    rule = ""
    if entry.has("rule"):
        rule = rule_named(type(variant_of(step.start)), entry.value("rule"))
    mistake = Mistake(entry.wording("comment"), rule)
    if step.kind == GOAL:
        return _with_moves(entry, step, mistake)
    return mistake._replace(answer=_read_answer(entry, step, canvas))


def _with_moves(entry: Entry, step: Step, mistake: Mistake) -> Mistake:
    entry.require("moves")
    moves = read_moves(entry, "moves", step.start)
    mistake = mistake._replace(moves=moves)
    before_last = step.line(moves[:-1])[-1]
    explanation = before_last.explain(moves[-1], reveal=True)
    if not explanation.legal:
        if entry.has("when"):
            raise error("mistake-illegal", cause=str(explanation))
        refusing_rule = explanation.rule or ""
        return mistake._replace(refused=refusing_rule, rule=mistake.rule or refusing_rule)
    if not entry.has("when"):
        return mistake
    when = read_condition("when", entry.value("when"))
    when.check_names([step.evidence(game) for game in step.line(moves)])
    return mistake._replace(when=when)


def _prove_mistake(step: Step, mistake: Mistake) -> None:
    """A learner who makes it must get its comment."""
    if mistake.answer is None:
        verdict, _ = _first_verdict(step, mistake.moves)
    else:
        verdict = step.judge_answer(mistake.answer)
    if verdict and verdict.outcome == RIGHT:
        raise error("mistake-right")
    if verdict is None or verdict.mistake is None:
        raise error("mistake-unmet")
    if verdict.mistake is not mistake:
        raise error("mistake-shadowed")


def _prove_solution(step: Step) -> None:
    """A learner who plays it must be told that it is right, and only at its last move."""
    verdict, count = _first_verdict(step, step.solution)
    if verdict != Verdict(RIGHT):
        raise error("solution-wrong", n=count)
    if count < len(step.solution):
        raise error("solution-early", n=count)


def _with_goal(entry: Entry, step: Step) -> Step:
    entry.require("solution")
    step = replace(step, goal=read_condition(GOAL, entry.value(GOAL)))
    plays = [step.evidence(game) for game in step.line(step.solution)]
    step.goal.check_names(plays)
    if step.goal.holds(plays[0]):
        raise error("goal-at-start")
    if not step.goal.holds(plays[-1]):
        raise error("goal-missed", found=step.goal.values_in(plays[-1]))
    return replace(step, turns=entry.number("turns", step.turns_begun(plays[-1].end), 1, _LARGEST))


def _with_answer(entry: Entry, step: Step, canvas: Canvas, lang: str | None) -> Step:
    step = replace(step, answer=_read_answer(entry, step, canvas), fact=entry.text("fact") or "")
    evidence = step.evidence(step.solved())
    if not step.fact:
        return step
    if not evidence.knows(step.fact):
        raise evidence.unknown(step.fact)
    found = evidence.measure(step.fact).value
    # A move names a place by its number alone, and the picture by its row too: `3` is `townsfolk.3`.
    answered = {name.rpartition(".")[2] for name in spelt(step.answer).split()}
    if answered != set(str(found).split()):
        items = "".join(f"\n  {line}" for line in itemised(evidence, step.fact, lang))
        given = spelt(step.answer)
        raise error("answer-differs", key=step.kind, answer=given, fact=step.fact, found=quoted(found), items=items)
    return step


def _read_start(entry: Entry, top: Entry, earlier: list[Step], lang: str | None) -> Game:
    own = entry.picked(position_keys())
    if not entry.flag("continues"):
        return read_starting_position(top.picked(position_keys()) | own, lang)
    if not earlier or set(own) - {"moves"}:
        raise error("continues")
    return earlier[-1].solved().play(*entry.strings("moves"))


def _read_kind(entry: Entry) -> StepKind:
    common_keys = (*_STEP_KEYS, *position_keys())
    entry.only((*common_keys, *KINDS, *dict.fromkeys(_KEY_OF_KIND.values())))
    kinds = [kind for kind in KINDS if entry.has(kind)]
    if len(kinds) != 1:
        raise error("one-task")
    entry.only((*common_keys, kinds[0], _KEY_OF_KIND[kinds[0]]))
    return kinds[0]


def _read_step(entry: Entry, top: Entry, earlier: list[Step], lang: str | None) -> Step:
    kind = _read_kind(entry)
    entry.require("task")
    start = _read_start(entry, top, earlier, lang)
    names_viewer = entry if entry.has("viewer") else top
    step = Step(
        id=entry.text("id") or str(len(earlier) + 1),
        kind=kind,
        start=start,
        text=entry.wording("text"),
        task=entry.wording("task"),
        done=entry.wording("done"),
        hints=tuple(read_wording("hints", hint) for hint in entry.listed("hints")),
        highlights=marks.read_spots(entry.value("highlights")),
        arrows=marks.read_arrows(entry.value("arrows")),
        show=marks.read_spots(entry.value("show")),
        viewer=names_viewer.number("viewer", 1, 1, start.players),
        solution=read_moves(entry, "solution", start),
        replies=read_moves(entry, "replies", start),
    )
    if any(step.id == other.id for other in earlier):
        raise error("record-twice", key=f"id {quoted(step.id)}")
    for reply in step.replies:
        start.explain(reply)  # it raises for text that is no move
    canvas = picture.draw(start._visible(step.viewer), playable=False)
    marks.check_spots(canvas, step.marked(), step.viewer)
    if kind == GOAL:
        step = _with_goal(entry, step)
    else:
        step = _with_answer(entry, step, canvas, lang)
    for number, table in enumerate(entry.entries("mistake"), 1):
        with inside("mistake", lang, n=number):
            mistake = _read_mistake(table, step, canvas)
            step = replace(step, mistakes=(*step.mistakes, mistake))
            _prove_mistake(step, mistake)
    if kind == GOAL:
        _prove_solution(step)
    return step


def read_lesson(path: Path, lang: str | None) -> Script:
    with LESSON.opened(path, lang) as top:
        top.only((*_LESSON_KEYS, *position_keys()))
        top.require("title", "step")
        steps: list[Step] = []
        for number, entry in enumerate(top.entries("step"), 1):
            with inside("step", lang, n=number):
                steps.append(_read_step(entry, top, steps, lang))
        outline = outline_of(top, path)
        return Script(outline.id, outline.title, top.wording("about"), tuple(steps), outline)
