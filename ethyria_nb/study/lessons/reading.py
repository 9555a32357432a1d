"""Reading a lesson, and proving that each of its steps works. docs/lessons.md describes the format."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from ethyria_nb.core.base.errors import IllegalMove, error, quoted
from ethyria_nb.core.drawing import marks
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.engine.registry import rule_named
from ethyria_nb.core.game import Game
from ethyria_nb.core.output import picture
from ethyria_nb.core.storage.entries import Entry, Format, inside, read_wording
from ethyria_nb.study import starting_position as scenes
from ethyria_nb.study.conditions.condition import read_condition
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
    Verdict,
    spelt,
)

LESSON = Format("lesson", 1)

_TOP = ("id", "title", "about", "viewer", "step", *scenes.KEYS)
_STEP = (
    *("id", "text", "task", "done", "hints", "highlights", "arrows", "show", "viewer"),
    *("continues", "solution", "replies", "mistake", *scenes.KEYS),
)
_OWN = {GOAL: ("turns",), NUMBER: ("fact",), PICK: ("fact",)}
_LARGEST = 10**6


def spots(canvas: Canvas, names: Iterable[str], viewer: int) -> frozenset[str]:
    """As the picture calls them, without the `p1.` of the viewer's own."""
    marks.check_spots(canvas, names := list(names), viewer)
    return frozenset(str(marks.find_spot(canvas, name, viewer)).removeprefix(f"p{viewer}.") for name in names)


def _answer(entry: Entry, kind: str, canvas: Canvas, viewer: int) -> Answer:
    if not entry.has(kind):
        raise error("record-lacks", key=kind)
    if kind == NUMBER:
        return entry.number(NUMBER, 0, -_LARGEST, _LARGEST)
    return spots(canvas, marks.read_spots(entry.value(PICK)), viewer)


def _first_verdict(step: Step, moves: tuple[str, ...]) -> tuple[Verdict | None, int]:
    """What a learner who made these moves would be told, and after how many of them."""
    game = step.start
    for n, move in enumerate(moves, 1):
        try:
            game = step.after(game, move)
        except IllegalMove as refused:
            return step.judge_refusal(refused.rule), n
        if verdict := step.judge_play(game):
            return verdict, n
    return None, len(moves)


def _read_mistake(entry: Entry, step: Step, canvas: Canvas) -> Mistake:
    entry.only(("comment", "rule", *(("moves", "when") if step.kind == GOAL else (step.kind,))))
    entry.require("comment")
    rule = rule_named(type(step.start._ply.origin.variant), entry.value("rule")) if entry.has("rule") else ""
    mistake = Mistake(entry.wording("comment"), rule)
    if step.kind != GOAL:
        return mistake._replace(answer=_answer(entry, step.kind, canvas, step.viewer))
    entry.require("moves")
    *first, last = moves = scenes.read_moves(entry, "moves", step.start)
    before = step.line(first)[-1]
    if not (reply := before.explain(last, reveal=True)).legal:
        if entry.has("when"):
            raise error("mistake-illegal", cause=str(reply))
        return mistake._replace(moves=moves, refused=reply.rule or "", rule=mistake.rule or reply.rule or "")
    if when := read_condition("when", entry.value("when")) if entry.has("when") else None:
        when.check_names([step.evidence(game) for game in step.line(moves)])
    return mistake._replace(moves=moves, when=when)


def _prove_mistake(step: Step, mistake: Mistake) -> None:
    verdict = _first_verdict(step, mistake.moves)[0] if mistake.answer is None else step.judge_answer(mistake.answer)
    if verdict and verdict.outcome == RIGHT:
        raise error("mistake-right")
    if verdict is None or verdict.mistake is not mistake:
        raise error("mistake-shadowed" if verdict and verdict.mistake else "mistake-unmet")


def _with_goal(entry: Entry, step: Step) -> Step:
    entry.require("solution")
    step = replace(step, goal=read_condition(GOAL, entry.value(GOAL)))
    plays = [step.evidence(game) for game in step.line(step.solution)]
    step.goal.check_names(plays)
    if step.goal.holds(plays[0]):
        raise error("goal-at-start")
    if not step.goal.holds(plays[-1]):
        found = [f"{test.name} = {quoted(plays[-1].measure(test.name).value)}" for test in step.goal.every_test()]
        raise error("goal-missed", found=", ".join(dict.fromkeys(found)))
    return replace(step, turns=entry.number("turns", step.turns_begun(plays[-1].end), 1, _LARGEST))


def _with_answer(entry: Entry, step: Step, canvas: Canvas) -> Step:
    step = replace(step, answer=_answer(entry, step.kind, canvas, step.viewer), fact=entry.text("fact") or "")
    evidence = step.evidence(step.line(step.solution)[-1])
    if step.fact and not evidence.knows(step.fact):
        raise evidence.unknown(step.fact)
    if step.fact:
        found = evidence.measure(step.fact).value
        # A move names a place by its number alone, and the picture by its row too: `3` is `townsfolk.3`.
        if {name.rpartition(".")[2] for name in spelt(step.answer).split()} != set(str(found).split()):
            raise error("answer-differs", key=step.kind, answer=spelt(step.answer), fact=step.fact, found=quoted(found))
    return step


def _start(entry: Entry, shared: Mapping[str, Any], before: Step | None, lang: str | None) -> Game:
    own = entry.picked(scenes.KEYS)
    if not entry.flag("continues"):
        return scenes.read_starting_position({**shared, **own}, lang)
    if before is None or set(own) - {"moves"}:
        raise error("continues")
    return before.line(before.solution)[-1].play(*entry.strings("moves"))


def _read_step(entry: Entry, top: Entry, steps: list[Step], lang: str | None) -> Step:
    entry.only((*_STEP, *KINDS, *(key for keys in _OWN.values() for key in keys)))
    if len(kinds := [kind for kind in KINDS if entry.has(kind)]) != 1:
        raise error("one-task")
    entry.only((*_STEP, kinds[0], *_OWN[kinds[0]]))
    entry.require("task")
    start = _start(entry, top.picked(scenes.KEYS), steps[-1] if steps else None, lang)
    step = Step(
        id=entry.text("id") or str(len(steps) + 1),
        kind=kinds[0],
        start=start,
        text=entry.wording("text"),
        task=entry.wording("task"),
        done=entry.wording("done"),
        hints=tuple(read_wording("hints", hint) for hint in entry.listed("hints")),
        highlights=marks.read_spots(entry.value("highlights")),
        arrows=marks.read_arrows(entry.value("arrows")),
        show=marks.read_spots(entry.value("show")),
        viewer=(entry if entry.has("viewer") else top).number("viewer", 1, 1, start.players),
        solution=scenes.read_moves(entry, "solution", start),
        replies=scenes.read_moves(entry, "replies", start),
    )
    if any(step.id == other.id for other in steps):
        raise error("record-twice", key=f"id {quoted(step.id)}")
    for reply in step.replies:
        start.explain(reply)
    canvas = picture.draw(start._sight(step.viewer), playable=False)
    spots(canvas, step.marked(), step.viewer)
    step = _with_goal(entry, step) if step.kind == GOAL else _with_answer(entry, step, canvas)
    for n, table in enumerate(entry.entries("mistake"), 1):
        with inside("mistake", lang, n=n):
            step = replace(step, mistakes=(*step.mistakes, _read_mistake(table, step, canvas)))
            _prove_mistake(step, step.mistakes[-1])
    if step.kind == GOAL and (told := _first_verdict(step, step.solution)) != (Verdict(RIGHT), len(step.solution)):
        raise error("solution-early" if told[0] == Verdict(RIGHT) else "solution-wrong", n=told[1])
    return step


def read_lesson(path: Path, lang: str | None) -> Script:
    with LESSON.opened(path, lang) as top:
        top.only(_TOP)
        top.require("title", "step")
        steps: list[Step] = []
        for n, entry in enumerate(top.entries("step"), 1):
            with inside("step", lang, n=n):
                steps.append(_read_step(entry, top, steps, lang))
        return Script(top.text("id") or path.stem, top.wording("title"), top.wording("about"), tuple(steps))
