"""A course as a row of stops: ours, or a teacher's. docs/course.md describes the teacher's file."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import Final, Literal, NamedTuple

from ethyria_nb.core.base.arguments import one_of, spelt_by
from ethyria_nb.core.base.errors import EthyriaError, advice, error, quoted, speaking
from ethyria_nb.core.base.limits import TOML_BYTES
from ethyria_nb.core.base.words import read_toml
from ethyria_nb.core.storage.entries import Entry, Format, Wording, inside, kind_of, read_wording
from ethyria_nb.core.storage.files import files_under, is_folder, read_text
from ethyria_nb.study.drills.kinds import drill_kinds, drill_named
from ethyria_nb.study.lessons import course
from ethyria_nb.study.lessons.coaching import coached_games
from ethyria_nb.study.lessons.outline import Outline
from ethyria_nb.study.lessons.reading import read_lesson

COURSE = Format("course", 1)
FILE = "course.toml"

StopKind = Literal["lesson", "coached", "drill"]
LESSON: Final = "lesson"
COACHED: Final = "coached"
DRILL: Final = "drill"

_PART_KEYS = ("title", "lessons", "games", "drills")


@dataclass(frozen=True)
class Stop:
    """One thing to do: a lesson, a coached game or a drill."""

    kind: StopKind
    name: str
    """A teacher's lesson goes by the name of its file."""
    path: Path | None = None
    """The file of a teacher's lesson."""
    outline: Outline | None = None
    damage: str = ""
    """Why a teacher's lesson cannot be opened."""

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.name}"


class Part(NamedTuple):
    title: Wording
    stops: tuple[Stop, ...]


class Syllabus(NamedTuple):
    id: str
    """The name of a teacher's folder. Ours has none."""
    title: Wording
    parts: tuple[Part, ...]

    def stops(self) -> list[Stop]:
        return [stop for part in self.parts for stop in part.stops]


def our_lesson(name: str) -> Stop:
    return Stop(LESSON, name, outline=course.outline(name))


def our_syllabus() -> Syllabus:
    parts = []
    for entry in read_toml(course.FOLDER / FILE)["part"].values():
        stops = [our_lesson(name) for name in entry["lessons"]]
        stops += [Stop(COACHED, variant) for variant in entry["games"]]
        stops += [Stop(DRILL, name) for name, kind in drill_kinds().items() if kind.variant in entry["games"]]
        parts.append(Part(read_wording("title", entry["title"]), tuple(stops)))
    return Syllabus("", Wording(), tuple(parts))


@lru_cache(maxsize=512)
def _proven(path: Path, _text: str, lang: str | None) -> Outline | str:
    """A lesson's outline, or what is wrong with it. Proving it is slow, so that is done once for each text."""
    try:
        return read_lesson(path, lang).outline
    except EthyriaError as problem:
        return str(problem)


def _teachers_lesson(folder: Path, name: str, lang: str | None) -> Stop:
    path = folder / name
    try:
        with speaking((), lang):
            found = _proven(path, read_text(path, TOML_BYTES), lang)
    except EthyriaError as problem:
        found = str(problem)
    if isinstance(found, str):
        return Stop(LESSON, name, path, damage=found)
    return Stop(LESSON, name, path, found)


def _listed_lesson(folder: Path, name: str, lang: str | None) -> Stop:
    """A name with no suffix is one of ours, if we have it."""
    written = PureWindowsPath(name)  # it knows both kinds of slash
    if written.anchor or ".." in written.parts:
        raise error("course-outside", value=quoted(name))
    if written.suffix:
        return _teachers_lesson(folder, written.as_posix(), lang)
    if ours := spelt_by(name, course.course()):
        return our_lesson(ours[0])
    if os.path.lexists(folder / f"{written.as_posix()}.toml"):
        return _teachers_lesson(folder, f"{written.as_posix()}.toml", lang)
    try:
        with speaking((), lang):
            raise error("no-lesson", value=quoted(name), advice=advice(name, course.course()))
    except EthyriaError as problem:
        return Stop(LESSON, name, damage=str(problem))


def _read_part(entry: Entry, folder: Path, lang: str | None) -> Part:
    entry.only(_PART_KEYS)
    stops = [_listed_lesson(folder, name, lang) for name in entry.strings("lessons")]
    stops += [Stop(COACHED, one_of(name, "games", coached_games())) for name in entry.strings("games")]
    stops += [Stop(DRILL, drill_named(name).name) for name in entry.strings("drills")]
    if not stops:
        raise error("record-lacks", key="lessons")
    return Part(entry.wording("title"), tuple(stops))


def read_course_file(path: Path, lang: str | None) -> Syllabus:
    folder = path.parent
    with COURSE.opened(path, lang) as top:
        top.only((*_PART_KEYS, "part"))
        parts = []
        if top.entries("part"):
            top.only(("title", "part"))
        else:
            parts.append(_read_part(top, folder, lang))
        for number, entry in enumerate(top.entries("part"), 1):
            with inside("part", lang, n=number):
                parts.append(_read_part(entry, folder, lang))
        syllabus = Syllabus(folder.name, top.wording("title") or read_wording("title", folder.name), tuple(parts))
        seen = set()
        for stop in syllabus.stops():
            if stop.key in seen:
                raise error("record-twice", key=quoted(stop.name))
            seen.add(stop.key)
        return syllabus


def check_course_file(path: Path, lang: str | None) -> None:
    """Unlike a learner's map, it refuses a course that lists a lesson which cannot be opened."""
    damage = [stop.damage for stop in read_course_file(path, lang).stops() if stop.damage]
    if damage:
        with inside("file", lang, path=str(path)):
            raise EthyriaError("\n".join(damage))


def _lesson_files(folder: Path, *kinds: str) -> Iterator[Path]:
    return (path for path in files_under(folder, ".toml", deep=False) if kind_of(path) in kinds)


def holds_course(folder: Path) -> bool:
    return is_folder(folder) and (os.path.lexists(folder / FILE) or any(_lesson_files(folder, "lesson")))


def read_syllabus(folder: Path, lang: str | None) -> Syllabus:
    """A teacher's course. With no course file, it is the folder's lessons in the order of their names."""
    with speaking((), lang):
        if not is_folder(folder):
            raise error("course-no-folder", path=str(folder))
        if os.path.lexists(folder / FILE) and kind_of(folder / FILE) != "lesson":
            return read_course_file(folder / FILE, lang)
        names = sorted((path.name for path in _lesson_files(folder, "lesson", "broken")), key=_in_order)
        if not names:
            raise error("course-empty", path=str(folder))
    title = read_wording("title", folder.name)
    return Syllabus(folder.name, title, (Part(title, tuple(_teachers_lesson(folder, name, lang) for name in names)),))


def _in_order(name: str) -> str:
    """So that `2` comes before `10`."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(12), name.casefold())
