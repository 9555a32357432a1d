"""What a learner has tried, as a file that only grows: one line of JSON for each attempt."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Final, NamedTuple

from ethyria_nb.core.base.arguments import known_version
from ethyria_nb.core.base.errors import EthyriaError, error, speaking
from ethyria_nb.core.output.frames import frame
from ethyria_nb.core.storage.entries import inside
from ethyria_nb.core.storage.files import FilePath, FixedPath, append_line, as_path, read_text
from ethyria_nb.study.lessons.steps import RIGHT

if TYPE_CHECKING:
    import pandas as pd

FILE = "ethyria-progress.jsonl"
HINT: Final = "hint"
SHOWN: Final = "shown"
RESTART: Final = "restart"

_VERSION = 1
_HEAD = {"format": "ethyria-nb progress", "version": _VERSION}


class Attempt(NamedTuple):
    time: str
    lesson: str
    step: str
    outcome: str
    answer: str = ""
    rule: str = ""


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def _parse(line: str) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def _check_head(line: str) -> None:
    if json.dumps(_HEAD).startswith(line):  # whole, or cut off by a crash
        return
    head = _parse(line)
    if not isinstance(head, dict) or head.get("format") != _HEAD["format"]:
        raise error("not-progress")
    known_version(head.get("version"), "version", _VERSION)


def _read_attempt(line: str, number: int) -> Attempt | None:
    entry = _parse(line)
    if entry is None and line.startswith("{") and not line.endswith(("}", "},")):
        return None  # a write was cut off, and only that attempt is lost
    if isinstance(entry, dict) and "format" in entry:  # files were joined, or two notebooks began one together
        _check_head(line)
        return None
    try:
        attempt = Attempt(**entry)  # type: ignore[arg-type]
        datetime.fromisoformat(attempt.time).astimezone(UTC)
        "".join(attempt).encode()  # every field is text
    except (TypeError, ValueError, OverflowError, OSError):
        raise error("progress-line", line=number) from None
    return attempt


def _lines(path: Path) -> list[tuple[int, str]]:
    """Those with something on them. A power cut can leave zeros in place of the last write."""
    if not os.path.lexists(path):
        return []
    lines = [line.strip(" \t\r\0\ufeff") for line in read_text(path).split("\n")]
    return [(number, line) for number, line in enumerate(lines, 1) if line]


def read(path: FilePath | None, lang: str | None) -> list[Attempt]:
    if path is None:
        return []
    lines = _lines(as_path(path))
    if not lines:
        return []
    with inside("file", lang, path=str(path)):
        _, head = lines[0]
        _check_head(head)
        attempts = [_read_attempt(line, number) for number, line in lines[1:]]
    return [attempt for attempt in attempts if attempt]


def _append(path: Path, attempt: Attempt) -> None:
    """Lines are ASCII, so that a write which is cut off never splits a letter."""
    append_line(path, json.dumps(attempt._asdict()), heading=json.dumps(_HEAD))


class Diary:
    """One widget's hold on a file, which others may be adding to. With no file, every attempt stays unsaved."""

    def __init__(self, path: FixedPath | None, lang: str | None) -> None:
        self.path = path
        self.trouble = ""
        self._saved = read(path, lang)
        self._unsaved: list[Attempt] = []

    @property
    def attempts(self) -> list[Attempt]:
        return [*self._saved, *self._unsaved]

    def sync(self, lang: str | None, *new: Attempt) -> None:
        """Read the file again, and add to it. A failure is kept in `trouble`, and the next call tries again."""
        self._unsaved += new
        try:
            with speaking((), lang):
                self._saved = read(self.path, lang)  # first, so that a file of another kind is never added to
                while self.path and self._unsaved:
                    _append(as_path(self.path), self._unsaved[0])
                    self._saved.append(self._unsaved.pop(0))
            self.trouble = ""
        except EthyriaError as problem:
            self.trouble = str(problem)


def solved(attempts: Iterable[Attempt], lesson: str) -> set[str]:
    """The steps answered rightly since the lesson was last restarted."""
    steps: set[str] = set()
    for attempt in attempts:
        if attempt.lesson == lesson and attempt.outcome == RESTART:
            steps.clear()
        elif attempt.lesson == lesson and attempt.outcome == RIGHT:
            steps.add(attempt.step)
    return steps


def as_frame(attempts: Iterable[tuple[str, Attempt]]) -> pd.DataFrame:
    """Each attempt comes with the name of its file."""
    rows = []
    for file, attempt in attempts:
        time = datetime.fromisoformat(attempt.time).astimezone(UTC)
        rows.append((file, time, attempt.lesson, attempt.step, attempt.outcome, attempt.answer, attempt.rule or None))
    texts = dict.fromkeys(("lesson", "step", "outcome", "answer", "rule"), "string")
    return frame({"file": "string", "time": "datetime64[s, UTC]", **texts}, rows)
