"""What a learner has tried, as a file that only grows: one line of JSON for each attempt."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..core.errors import error
from ..core.files import read_text
from ..core.frames import frame
from .entries import inside
from .steps import RIGHT

if TYPE_CHECKING:
    import pandas as pd

FILE = "ethyria-progress.jsonl"
HINT, SHOWN, RESTART = "hint", "shown", "restart"

_HEAD = {"format": "ethyria-nb progress", "version": 1}


class Attempt(NamedTuple):
    time: str
    lesson: str
    step: str
    outcome: str
    answer: str = ""
    rule: str = ""


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def _check_head(line: str) -> None:
    try:
        head = json.loads(line)
    except (ValueError, RecursionError):
        head = None
    if not isinstance(head, dict) or head.get("format") != _HEAD["format"]:
        raise error("not-progress")
    if head.get("version") != _HEAD["version"]:
        raise error("record-newer", key="version", found=str(head.get("version")), known=_HEAD["version"])


def _read_attempt(line: str, number: int) -> Attempt | None:
    try:
        entry = json.loads(line)
    except (ValueError, RecursionError):
        if line.startswith("{") and not line.endswith('"}'):  # a write was cut off, and only that attempt is lost
            return None
        raise error("progress-line", line=number) from None
    try:
        attempt = Attempt(**entry)
        datetime.fromisoformat(attempt.time)
        "".join(attempt)
    except (TypeError, ValueError):
        raise error("progress-line", line=number) from None
    return attempt


def read(path: Path | None, lang: str | None) -> list[Attempt]:
    if path is None or not os.path.lexists(path):
        return []
    lines = [(n, line.strip()) for n, line in enumerate(read_text(path).split("\n"), 1) if line.strip()]
    with inside("file", lang, path=str(path)):
        for _, head in lines[:1]:
            _check_head(head)
        return [attempt for n, line in lines[1:] if (attempt := _read_attempt(line, n))]


def append(path: Path, attempt: Attempt) -> None:
    """Appending lets several notebooks share the file. Lines are ASCII, so that a cut never splits a letter."""
    try:
        with path.open("ab+") as file:
            size = file.tell()
            file.seek(0)
            # Notepad may have saved it as UTF-16.
            encoding = {b"\xff\xfe": "utf-16-le", b"\xfe\xff": "utf-16-be"}.get(file.read(2), "ascii")
            file.seek(max(0, size - len(ending := "\n".encode(encoding))))
            opening = f"{json.dumps(_HEAD)}\n" if not size else "" if file.read() == ending else "\n"
            file.write(f"{opening}{json.dumps(attempt._asdict())}\n".encode(encoding))
            file.flush()
            os.fsync(file.fileno())
    except OSError as problem:
        raise error("unwritable", path=str(path), cause=problem.strerror) from None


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
