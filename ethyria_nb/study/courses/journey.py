"""How far a learner has come in a course, and where they go next."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from ethyria_nb.study.courses.syllabus import COACHED, DRILL, LESSON, Part, Stop, Syllabus
from ethyria_nb.study.drills.kinds import RIGHT_TO_MEND
from ethyria_nb.study.lessons.progress import Attempt, Bookmark, Diary, ticks
from ethyria_nb.study.lessons.steps import RIGHT

AT_WORK = "at work"
"""The bookmark's step while a drill or a game is under way, which may be one that already has its tick."""


class Share(NamedTuple):
    solved: int
    of: int

    @property
    def is_whole(self) -> bool:
        return self.solved >= self.of


class Journey:
    def __init__(self, syllabus: Syllabus, diary: Diary) -> None:
        self.syllabus = syllabus
        self._attempts: dict[str, list[Attempt]] = defaultdict(list)
        for attempt in diary.attempts:
            self._attempts[attempt.lesson].append(attempt)
        self._stops = {stop.key: stop for stop in syllabus.stops() if not stop.damage}
        own = [mark for mark in diary.bookmarks if mark.course == syllabus.id and mark.stop in self._stops]
        self.bookmark: Bookmark | None = own[-1] if own else None

    def share(self, stop: Stop) -> Share:
        if stop.outline is not None:
            return Share(len(ticks(self._attempts[stop.outline.id], stop.outline).solved), len(stop.outline.steps))
        needed = RIGHT_TO_MEND if stop.kind == DRILL else 1
        right = sum(attempt.outcome == RIGHT for attempt in self._attempts[stop.key])
        return Share(min(right, needed), needed)

    def share_of_part(self, part: Part) -> Share:
        """Its lessons count, and any one of its games. Drills count only in a part that has nothing else."""
        stops = [stop for stop in part.stops if not stop.damage]
        done = [self.share(stop).is_whole for stop in stops if stop.kind == LESSON]
        if any(stop.kind == COACHED for stop in stops):
            done.append(self._has_played(part))
        done = done or [self.share(stop).is_whole for stop in stops]
        return Share(sum(done), len(done))

    def _has_played(self, part: Part) -> bool:
        return any(self.share(stop).is_whole for stop in part.stops if stop.kind == COACHED)

    def after(self, key: str | None) -> Stop | None:
        """The first stop after this one that is still to be done. From the end, the search goes on at the start."""
        keys = list(self._stops)
        start = keys.index(key) + 1 if key in self._stops else 0
        played = {stop.key for part in self.syllabus.parts if self._has_played(part) for stop in part.stops}
        for other in keys[start:] + keys[:start]:
            stop = self._stops[other]
            is_optional = stop.kind == COACHED and other in played
            if other != key and not is_optional and not self.share(stop).is_whole:
                return stop
        return None

    def current(self) -> Stop | None:
        """Where Continue leads. None once everything is done."""
        if self.bookmark is None:
            return self.after(None)
        stop = self._stops[self.bookmark.stop]
        if self.bookmark.step == AT_WORK or not self.share(stop).is_whole:
            return stop
        return self.after(stop.key)
