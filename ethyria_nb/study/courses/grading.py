"""A teacher's view of many learners' progress."""

from __future__ import annotations

import os
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from ethyria_nb.core.base.arguments import language
from ethyria_nb.core.base.errors import EthyriaError, error, speaking
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.engine.registry import VARIANTS
from ethyria_nb.core.output.frames import frame
from ethyria_nb.core.storage.entries import Wording
from ethyria_nb.core.storage.files import FilePath, FixedPath, as_path, files_under, is_folder
from ethyria_nb.study.courses.syllabus import COACHED, DRILL, our_syllabus, read_syllabus
from ethyria_nb.study.drills.kinds import drill_kinds
from ethyria_nb.study.lessons.outline import Outline, StepOutline
from ethyria_nb.study.lessons.progress import FILE, HINT, SHOWN, Attempt, Diary, ticks
from ethyria_nb.study.lessons.steps import ILLEGAL, RIGHT, WRONG

if TYPE_CHECKING:
    from ethyria_nb.study.courses.gradebook import Gradebook

_MOST_MISSED = 3
_COLUMNS = {
    **dict.fromkeys(("learner", "lesson", "title"), "string"),
    "solved": "int64",
    "steps": "Int64",
    "done": "boolean",
    **dict.fromkeys(("mistakes", "hints", "shown"), "int64"),
    "missed": "object",
    "last": "datetime64[s, UTC]",
    "file": "string",
}


def _files(paths: Sequence[FilePath]) -> list[Path]:
    found: dict[str, Path] = {}
    for path in map(as_path, paths or [FILE]):
        if paths and not os.path.lexists(path):
            raise error("no-file", path=str(path))
        for file in files_under(path, ".jsonl") if is_folder(path) else [path]:
            found.setdefault(os.path.realpath(file), file)
    return list(found.values())


def _learners(diaries: dict[Path, Diary]) -> Iterator[str]:
    """A learner who gave no name goes by their file. Namesakes are kept apart."""
    names = []
    for path, diary in diaries.items():
        folder = path.resolve().parent.name
        names.append(diary.learner or (folder if path.name == FILE else path.stem))
    for path, name in zip(diaries, names, strict=True):
        yield name if names.count(name) == 1 else f"{name} ({path})"


def _known_outline(tried: list[Attempt], outlines: list[Outline]) -> Outline | None:
    for outline in outlines:
        if outline.id == tried[0].lesson and any(outline.find(each.step, each.fingerprint) for each in tried):
            return outline
    return None


def _outline_as_tried(tried: list[Attempt]) -> Outline:
    """For a lesson whose file is not at hand: the steps that were answered."""
    steps = {}
    for attempt in tried:
        if attempt.outcome == RIGHT:
            steps[attempt.step] = attempt.fingerprint
    return Outline(tried[0].lesson, Wording(), tuple(StepOutline(*step) for step in steps.items()))


def _standing(tried: list[Attempt], outlines: list[Outline], say: Voice) -> tuple[str, int, int | None]:
    """The title, the number solved, and the number there is to solve if that is known."""
    lesson = tried[0].lesson
    kind, _, name = lesson.partition(":")
    right = sum(attempt.outcome == RIGHT for attempt in tried)
    if kind == DRILL:
        return drill_kinds()[name].title(say.lang) if name in drill_kinds() else lesson, right, None
    if kind == COACHED and name in VARIANTS:
        game = capital(Voice(VARIANTS[name].texts, say.lang).word(name))
        return say("course.coached-of", game=game), min(right, 1), 1
    if outline := _known_outline(tried, outlines):
        return outline.title.said(say.lang), len(ticks(tried, outline).solved), len(outline.steps)
    return lesson, len(ticks(tried, _outline_as_tried(tried)).solved), None


def _figures(tried: list[Attempt], outlines: list[Outline], say: Voice) -> tuple[object, ...]:
    title, solved, steps = _standing(tried, outlines, say)
    outcomes = Counter(attempt.outcome for attempt in tried)
    missed = Counter(attempt.rule for attempt in tried if attempt.rule and attempt.outcome != RIGHT)
    return (
        title,
        solved,
        steps,
        None if steps is None else solved == steps,
        outcomes[WRONG] + outcomes[ILLEGAL],
        outcomes[HINT],
        outcomes[SHOWN],
        tuple(rule for rule, _ in missed.most_common(_MOST_MISSED)),
        max(datetime.fromisoformat(attempt.time).astimezone(UTC) for attempt in tried),
    )


def gradebook(*paths: FilePath, course: FilePath | None = None, lang: str | None = None) -> Gradebook:
    """A row per learner and lesson, from progress files or folders of them. Its `chart()` draws it.

    >>> gradebook().columns[:6].tolist()
    ['learner', 'lesson', 'title', 'solved', 'steps', 'done']

    The other columns are `mistakes`, `hints`, `shown`, `missed` (the three rules that were missed most), `last` and
    `file`. With no path it reads this folder's progress. `course` is the folder of your own lessons, without which
    their titles and lengths are not known. A damaged file is named in a warning, and left out.
    """
    from ethyria_nb.study.courses.gradebook import Gradebook

    say = Voice((), language(lang))
    with speaking((), say.lang):
        stops = our_syllabus().stops()
        if course is not None:
            stops = read_syllabus(Path(FixedPath(course).real), say.lang).stops() + stops
        files = _files(paths)
    outlines = [stop.outline for stop in stops if stop.outline]
    diaries = {}
    for path in files:
        try:
            with speaking((), say.lang):
                diaries[path] = Diary(FixedPath(path), say.lang)
        except EthyriaError as problem:
            warnings.warn(str(problem), stacklevel=2)
    rows = []
    for learner, (path, diary) in zip(_learners(diaries), diaries.items(), strict=True):
        by_lesson = defaultdict(list)
        for attempt in diary.attempts:
            by_lesson[attempt.lesson].append(attempt)
        rows += [(learner, lesson, *_figures(tried, outlines, say), str(path)) for lesson, tried in by_lesson.items()]
    return Gradebook.of(frame(_COLUMNS, rows), say.lang)
