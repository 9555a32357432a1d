"""The lessons that ship with the kit, and a learner's way through them."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ethyria_nb.core.base.arguments import language, one_of, spelt_by
from ethyria_nb.core.base.errors import advice, error, quoted, speaking
from ethyria_nb.core.base.spelling import names_of
from ethyria_nb.core.base.words import Voice, read_toml
from ethyria_nb.core.output.frames import frame
from ethyria_nb.core.storage.entries import Entry
from ethyria_nb.core.storage.files import FilePath, as_path
from ethyria_nb.study.lessons import progress as records
from ethyria_nb.study.lessons.reading import read_lesson
from ethyria_nb.study.lessons.steps import Script

if TYPE_CHECKING:
    import pandas as pd

FOLDER = Path(__file__).parents[2] / "course"


@cache
def course() -> dict[str, Path]:
    """Each lesson's file, in the order in which they are taken. Its folder is its part."""
    parts = read_toml(FOLDER / "course.toml")["part"]
    return {name: FOLDER / part / f"{name}.toml" for part, entry in parts.items() for name in entry["lessons"]}


def following(name: str) -> str | None:
    names = list(course())
    return names[names.index(name) + 1] if name in names[:-1] else None


def open_lesson(source: object, lang: str | None) -> tuple[Script, bool]:
    """The lesson with this name or in this file, and whether it is one of the course."""
    with speaking((), lang):
        path = as_path(source)
        is_file = not isinstance(source, str) or path.suffix or os.path.lexists(path)
        if isinstance(source, str) and spelt_by(source, course(), None if is_file else _titles):
            return read_lesson(course()[one_of(source, "source", course(), _titles)], lang), True
        if is_file:
            return read_lesson(path, lang), False
        raise error("no-lesson", value=quoted(source), advice=advice(source, course()))


def _titles(name: str) -> list[str]:
    """Each also up to its colon, so that a scenario's lesson answers to the scenario's name."""
    titles = [*_top(course()[name]).wording("title"), *names_of((FOLDER / "course.toml",), f"lesson-{name}")]
    return [text for title in titles for text in (title, title.partition(":")[0])]


def _top(path: Path) -> Entry:
    return Entry(read_toml(path))


def lessons(*, progress: FilePath | None = records.FILE, lang: str | None = None) -> pd.DataFrame:
    """The course, a row per lesson: `name`, `part`, `title`, `steps`, `solved` and `done`.

    >>> lessons(progress=None).loc[0, ["name", "part", "done"]].tolist()
    ['kingdom', 'ethyria', np.False_]

    `progress` is the file in which `Lesson` keeps the attempts.
    """
    with speaking((), lang := language(lang)):
        tried = records.read(None if progress is None else as_path(progress), lang)
    rows = []
    for name, path in course().items():
        ids = {step.text("id") or str(n) for n, step in enumerate(_top(path).entries("step"), 1)}
        title, solved = _top(path).wording("title").said(Voice((), lang).lang), ids & records.solved(tried, name)
        rows.append((name, path.parent.name, title, len(ids), len(solved), solved == ids))
    texts = dict.fromkeys(("name", "part", "title"), "string")
    return frame(texts | {"steps": "int64", "solved": "int64", "done": "bool"}, rows)


def attempts(*paths: FilePath, lang: str | None = None) -> pd.DataFrame:
    """A row per attempt: `file`, `time`, `lesson`, `step`, `outcome`, `answer` and the `rule` that was missed.

    >>> attempts()["rule"].value_counts().to_dict()
    {}

    With no path it reads this folder's progress. A teacher gives a file for each learner.
    """
    rows = []
    with speaking((), lang := language(lang)):
        for path in map(as_path, paths or [records.FILE]):
            if paths and not os.path.lexists(path):
                raise error("no-file", path=str(path))
            rows += [(str(path), attempt) for attempt in records.read(path, lang)]
    return records.as_frame(rows)
