"""What a learner has tried, as a file that only grows: one line of JSON for each attempt."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ethyria_nb.core.base.arguments import whole_number
from ethyria_nb.core.base.errors import EthyriaError, error, speaking
from ethyria_nb.core.output.frames import frame
from ethyria_nb.core.storage.entries import inside
from ethyria_nb.core.storage.files import FilePath, FixedPath, append_line, as_path, read_text
from ethyria_nb.study.lessons.steps import RIGHT

if TYPE_CHECKING:
    import pandas as pd

FILE = "ethyria-progress.jsonl"
HINT, SHOWN, RESTART = "hint", "shown", "restart"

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
    if not isinstance(head := _parse(line), dict) or head.get("format") != _HEAD["format"]:
        raise error("not-progress")
    if isinstance(version := head.get("version"), int) and version > _VERSION:
        raise error("record-newer", key="version", found=version, known=_VERSION)
    whole_number(version, "version", 1, _VERSION)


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
        "".join(attempt).encode()
    except (TypeError, ValueError, OverflowError, OSError):
        raise error("progress-line", line=number) from None
    return attempt


def _lines(path: Path) -> list[tuple[int, str]]:
    """Those with something on them. A power cut can leave zeros in place of the last write."""
    lines = read_text(path).split("\n") if os.path.lexists(path) else []
    return [(n, text) for n, line in enumerate(lines, 1) if (text := line.strip(" \t\r\0\ufeff"))]


def read(path: FilePath | None, lang: str | None) -> list[Attempt]:
    if path is None:
        return []
    lines = _lines(as_path(path))
    with inside("file", lang, path=str(path)):
        for _, head in lines[:1]:
            _check_head(head)
        return [attempt for n, line in lines[1:] if (attempt := _read_attempt(line, n))]


def _append(path: Path, attempt: Attempt) -> None:
    """Lines are ASCII, so that a write which is cut off never splits a letter."""
    append_line(path, json.dumps(attempt._asdict()), heading=json.dumps(_HEAD))


class Diary:
    """One widget's hold on a file, which others may be adding to. With no file, every attempt stays unsaved."""

    def __init__(self, path: FixedPath | None, lang: str | None) -> None:
        self.path, self.trouble = path, ""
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


def as_frame(rows: Iterable[tuple[str, Attempt]]) -> pd.DataFrame:
    """Each attempt comes with the name of its file."""
    columns = {"file": "string", "time": "datetime64[s, UTC]"} | dict.fromkeys(Attempt._fields[1:], "string")
    return frame(
        columns,
        [(name, datetime.fromisoformat(a.time).astimezone(UTC), *a[1:-1], a.rule or None) for name, a in rows],
    )
