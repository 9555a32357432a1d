"""The lessons that ship with the kit, and a learner's way through them."""

from __future__ import annotations

import os
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from ethyria_nb.core.base.arguments import language, one_of, spelt_by
from ethyria_nb.core.base.errors import advice, error, quoted, speaking
from ethyria_nb.core.base.spelling import names_of
from ethyria_nb.core.base.words import Voice, read_toml
from ethyria_nb.core.output.frames import frame
from ethyria_nb.core.storage.entries import Entry
from ethyria_nb.core.storage.files import FilePath, as_path
from ethyria_nb.study.lessons.outline import Outline, outline_of
from ethyria_nb.study.lessons.progress import FILE, as_frame, ticks
from ethyria_nb.study.lessons.progress import read as read_attempts
from ethyria_nb.study.lessons.reading import read_lesson
from ethyria_nb.study.lessons.steps import Script

if TYPE_CHECKING:
    import pandas as pd

FOLDER = Path(__file__).parents[2] / "course"
_COLUMNS = {"name": "string", "part": "string", "title": "string", "steps": "int64", "solved": "int64", "done": "bool"}


@cache
def course() -> dict[str, Path]:
    """Each lesson's file, in the order in which they are taken. Its folder is its part."""
    parts = read_toml(FOLDER / "course.toml")["part"]
    return {name: FOLDER / part / f"{name}.toml" for part, entry in parts.items() for name in entry["lessons"]}


def following(name: str) -> str | None:
    """The next lesson of the course."""
    return dict(pairwise(course())).get(name)


def open_lesson(source: object, lang: str | None) -> tuple[Script, bool]:
    """The lesson with this name or in this file, and whether it is one of the course."""
    with speaking((), lang):
        path = as_path(source)
        if not isinstance(source, str):
            return read_lesson(path, lang), False
        may_be_file = bool(path.suffix) or os.path.lexists(path)
        other_names = None if may_be_file else _titles  # a user's file wins over a title, though not over a name
        if spelt_by(source, course(), other_names):
            name = one_of(source, "source", course(), _titles)
            return read_lesson(course()[name], lang), True
        if may_be_file:
            return read_lesson(path, lang), False
        raise error("no-lesson", value=quoted(source), advice=advice(source, course()))


def _titles(name: str) -> list[str]:
    """Each also up to its colon, so that a scenario's lesson answers to the scenario's name."""
    titles = [*outline(name).title, *names_of((FOLDER / "course.toml",), f"lesson-{name}")]
    return titles + [title.partition(":")[0] for title in titles]


@cache
def outline(name: str) -> Outline:
    path = course()[name]
    return outline_of(Entry(read_toml(path)), path)


def emblem(name: str) -> tuple[str, str]:
    """The variant whose icon stands for the lesson on the map, and the name of that icon."""
    part = read_toml(FOLDER / "course.toml")["part"][course()[name].parent.name]
    index = part["lessons"].index(name)
    variant = name if name in part["games"] else part["games"][0]
    return variant, part["emblems"][index]


def part_title(part: str, lang: str) -> str:
    return Voice((FOLDER / "course.toml",), lang)(f"part.{part}.title")


def lessons(*, progress: FilePath | None = FILE, lang: str | None = None) -> pd.DataFrame:
    """The course, a row per lesson: `name`, `part`, `title`, `steps`, `solved` and `done`.

    >>> lessons(progress=None).loc[0, ["name", "part", "done"]].tolist()
    ['kingdom', 'ethyria', np.False_]

    `progress` is the file in which `Lesson` keeps the attempts.
    """
    lang = Voice((), language(lang)).lang
    with speaking((), lang):
        tried = read_attempts(progress, lang)
    rows = []
    for name, path in course().items():
        lesson = outline(name)
        solved = len(ticks(tried, lesson).solved)
        steps = len(lesson.steps)
        rows.append((name, path.parent.name, lesson.title.said(lang), steps, solved, solved == steps))
    return frame(_COLUMNS, rows)


def attempts(*paths: FilePath, lang: str | None = None) -> pd.DataFrame:
    """A row per attempt: `file`, `time`, `lesson`, `step`, `outcome`, `answer` and the `rule` that was missed.

    >>> attempts()["rule"].value_counts().to_dict()
    {}

    With no path it reads this folder's progress. A teacher gives a file for each learner.
    """
    rows = []
    lang = language(lang)
    with speaking((), lang):
        for path in map(as_path, paths or [FILE]):
            if paths and not os.path.lexists(path):
                raise error("no-file", path=str(path))
            rows += [(str(path), attempt) for attempt in read_attempts(path, lang)]
    return as_frame(rows)
