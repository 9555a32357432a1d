"""What a learner has tried, as a file that only grows: one line of JSON for each attempt, name or bookmark."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from ethyria_nb.core.base.arguments import known_version
from ethyria_nb.core.base.errors import EthyriaError, error, speaking
from ethyria_nb.core.output.frames import frame
from ethyria_nb.core.storage.entries import inside
from ethyria_nb.core.storage.files import FilePath, FixedPath, append_line, as_path, read_text
from ethyria_nb.study.lessons.outline import Outline
from ethyria_nb.study.lessons.steps import RIGHT

if TYPE_CHECKING:
    import pandas as pd

FILE = "ethyria-progress.jsonl"
HINT: Final = "hint"
SHOWN: Final = "shown"
RESTART: Final = "restart"
UNDO: Final = "undo"
"""It takes back a restart."""

_VERSION = 2
_HEAD = {"format": "ethyria-nb progress", "version": _VERSION}


class Attempt(NamedTuple):
    time: str
    lesson: str
    step: str
    outcome: str
    answer: str = ""
    rule: str = ""
    fingerprint: str = ""
    """Of the step as it was then, or for a restart and its undoing, of the whole lesson."""


class Naming(NamedTuple):
    time: str
    learner: str


class Bookmark(NamedTuple):
    """Where in a course the learner went."""

    time: str
    course: str
    stop: str
    step: str


Line = Attempt | Naming | Bookmark


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def _parse(line: str) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def _read_head(line: str) -> int:
    """The version of the lines below it. A head that a crash cut off has none."""
    for version in range(1, _VERSION + 1):
        if json.dumps(_HEAD | {"version": version})[:-1].startswith(line):
            return 0
    head = _parse(line)
    if not isinstance(head, dict) or head.get("format") != _HEAD["format"]:
        raise error("not-progress")
    return known_version(head.get("version"), "version", _VERSION)


def _read_line(entry: Any, number: int) -> Line:
    try:
        line: Line
        if "learner" in entry:
            line = Naming(**entry)
        elif "stop" in entry:
            line = Bookmark(**entry)
        else:
            line = Attempt(**entry)
        datetime.fromisoformat(line.time).astimezone(UTC)
        "".join(line).encode()  # every field is text
    except (TypeError, ValueError, OverflowError, OSError):
        raise error("progress-line", line=number) from None
    return line


def _lines(path: Path) -> list[tuple[int, str]]:
    """Those with something on them. A power cut can leave zeros in place of the last write."""
    if not os.path.lexists(path):
        return []
    lines = [line.strip(" \t\r\0\ufeff") for line in read_text(path).split("\n")]
    return [(number, line) for number, line in enumerate(lines, 1) if line]


def _read_file(path: FilePath | None, lang: str | None) -> tuple[list[Line], int | None]:
    """Its lines, and the version of its last head. An empty file has none."""
    texts = [] if path is None else _lines(as_path(path))
    if not texts:
        return [], None
    lines = []
    with inside("file", lang, path=str(path)):
        _, head = texts[0]
        version = _read_head(head)
        for number, text in texts[1:]:
            entry = _parse(text)
            if entry is None and text.startswith("{") and not text.endswith(("}", "},")):
                continue  # a write was cut off, and only that line is lost
            if isinstance(entry, dict) and "format" in entry:  # files were joined, or a later version took over
                version = _read_head(text)
            else:
                lines.append(_read_line(entry, number))
    return lines, version


def read(path: FilePath | None, lang: str | None) -> list[Attempt]:
    lines, _ = _read_file(path, lang)
    return [line for line in lines if isinstance(line, Attempt)]


def _append(path: Path, line: Line, version: int | None) -> None:
    """Lines are ASCII, so that a write which is cut off never splits a letter.

    An older file keeps its lines, and gets a second head above the new ones.
    """
    text = json.dumps(line._asdict())
    if version not in (None, _VERSION):
        text = f"{json.dumps(_HEAD)}\n{text}"
    append_line(path, text, heading=json.dumps(_HEAD))


class Diary:
    """One widget's hold on a file, which others may be adding to. With no file, every line stays unsaved."""

    def __init__(self, path: FixedPath | None, lang: str | None) -> None:
        self.path = path
        self.trouble = ""
        self._saved, _ = _read_file(path, lang)
        self._unsaved: list[Line] = []

    @property
    def attempts(self) -> list[Attempt]:
        return [line for line in self._saved + self._unsaved if isinstance(line, Attempt)]

    @property
    def bookmarks(self) -> list[Bookmark]:
        return [line for line in self._saved + self._unsaved if isinstance(line, Bookmark)]

    @property
    def learner(self) -> str:
        """The name that was last given."""
        return next((line.learner for line in reversed(self._saved + self._unsaved) if isinstance(line, Naming)), "")

    def sync(self, lang: str | None, *new: Line) -> None:
        """Read the file again, and add to it. A failure is kept in `trouble`, and the next call tries again."""
        self._unsaved += new
        try:
            with speaking((), lang):
                # First, so that a file of another kind is never added to.
                self._saved, version = _read_file(self.path, lang)
                while self.path and self._unsaved:
                    _append(as_path(self.path), self._unsaved[0], version)
                    self._saved.append(self._unsaved.pop(0))
                    version = _VERSION
            self.trouble = ""
        except EthyriaError as problem:
            self.trouble = str(problem)


class Ticks(NamedTuple):
    solved: set[str]
    """The ids of the steps answered rightly since the lesson was last restarted."""
    lost: set[str]
    """Those that undoing the restart would bring back."""


def ticks(attempts: Iterable[Attempt], lesson: Outline) -> Ticks:
    solved: set[str] = set()
    cleared: list[set[str]] = []
    for attempt in attempts:
        if attempt.lesson != lesson.id:
            continue
        if attempt.outcome == RIGHT and (step := lesson.find(attempt.step, attempt.fingerprint)):
            solved.add(step)
        elif attempt.outcome in (RESTART, UNDO) and (not attempt.fingerprint or lesson.has_any(attempt.fingerprint)):
            if attempt.outcome == RESTART:
                cleared.append(solved)
                solved = set()
            else:
                solved |= _undo(cleared, solved)
    return Ticks(solved, _undo(cleared, solved))


def _undo(cleared: list[set[str]], solved: set[str]) -> set[str]:
    """Take back restarts, from the last, until one gives back a step."""
    while cleared:
        if lost := cleared.pop() - solved:
            return lost
    return set()


def as_frame(attempts: Iterable[tuple[str, Attempt]]) -> pd.DataFrame:
    """Each attempt comes with the name of its file."""
    rows = []
    for file, attempt in attempts:
        time = datetime.fromisoformat(attempt.time).astimezone(UTC)
        rows.append((file, time, attempt.lesson, attempt.step, attempt.outcome, attempt.answer, attempt.rule or None))
    texts = dict.fromkeys(("lesson", "step", "outcome", "answer", "rule"), "string")
    return frame({"file": "string", "time": "datetime64[s, UTC]", **texts}, rows)
