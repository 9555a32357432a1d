"""Leading a learner through a course, in the widget of `Course` or of `Home`."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from ethyria_nb.core.base.arguments import one_of
from ethyria_nb.core.base.errors import EthyriaError, advice, error, quoted
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.markup import Html, button, tag
from ethyria_nb.core.engine.origins import read_name
from ethyria_nb.core.storage.files import FixedPath, make_folder
from ethyria_nb.study.courses.journey import AT_WORK, Journey
from ethyria_nb.study.courses.syllabus import (
    COACHED,
    DRILL,
    LESSON,
    Stop,
    Syllabus,
    holds_course,
    our_syllabus,
    read_syllabus,
)
from ethyria_nb.study.drills.kinds import for_mistakes
from ethyria_nb.study.lessons import course
from ethyria_nb.study.lessons.progress import Bookmark, Diary, Line, Naming, now
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.base.presenters.host import HostPresenter
from ethyria_nb.views.base.presenters.presenter import Presenter
from ethyria_nb.views.course.presenters.course_map import CourseMap
from ethyria_nb.views.lessons.presenters.coached import CoachedPresenter
from ethyria_nb.views.lessons.presenters.drill import DrillPresenter
from ethyria_nb.views.lessons.presenters.lesson import LessonPresenter, Onward

_MISTAKES = "mistakes"
"""The bookmark of a learner who is practising their mistakes."""
_FOLDED_MAP = "M2 4l5-2l4 2l5-2v12l-5 2l-4-2l-5 2zM7 2v12M11 4v12"
_ARROW = "M8 3L2 9l6 6M2 9h14"


class Guide:
    """It draws the map, and shows each stop as the guest of its host."""

    def __init__(self, host: HostPresenter, progress: FixedPath | None) -> None:
        self._host = host
        self._diary = Diary(None, host.lang)
        self._diary.path = progress  # a damaged file is told of on the map, and hides no course
        self._diary.sync(host.lang)
        self._folder = Path(progress.real).parent if progress else Path()
        self.syllabus = our_syllabus()
        self._teachers_folder: Path | None = None
        self._shows_teachers = False
        self._offers_both = False
        self.puts_teachers_first = False
        """Whether a learner who has been in neither course is shown the teacher's."""
        self._trouble = ""
        """Why the teacher's course cannot be read."""
        self._games: dict[str, CoachedPresenter] = {}
        self._game_left: CoachedPresenter | None = None
        """The game whose coach has sent the learner to a lesson."""
        self.place = ""
        """The key of the stop that is open."""
        host.on_repaint.append(self._keep_place)

    def close(self) -> None:
        for game in self._games.values():
            game.close()

    # Which course

    def show_only(self, syllabus: Syllabus, folder: Path | None) -> None:
        self.syllabus = syllabus
        self._teachers_folder = folder
        self._shows_teachers = folder is not None

    def offer_course_in(self, folder: Path) -> None:
        """Offer a teacher's course beside ours, and show the one in which the learner last was."""
        self._teachers_folder = next(filter(holds_course, (folder, folder / "lessons")), None)
        self._offers_both = self._teachers_folder is not None
        self._diary.sync(self._host.lang)
        marks = self._diary.bookmarks
        was_in_teachers = bool(marks[-1].course) if marks else self.puts_teachers_first
        self._shows_teachers = self._offers_both and was_in_teachers
        self._read_course()

    def _read_course(self) -> None:
        """A teacher may be editing it, so it is read whenever the map comes back."""
        self._trouble = ""
        if self._teachers_folder is None or not self._shows_teachers:
            self.syllabus = our_syllabus()
            return
        try:
            self.syllabus = read_syllabus(self._teachers_folder, self._host.lang)
        except EthyriaError as problem:
            self._trouble = str(problem)

    def _journey(self) -> Journey:
        self._diary.sync(self._host.lang)
        return Journey(self.syllabus, self._diary)

    def _is_at_mistakes(self) -> bool:
        marks = [mark for mark in self._diary.bookmarks if mark.course == self.syllabus.id]
        was_there = bool(marks) and (marks[-1].stop, marks[-1].step) == (_MISTAKES, AT_WORK)
        return was_there and bool(for_mistakes(self._diary.attempts))

    # What it shows

    def map(self, say: Voice, *, stands_alone: bool) -> Html:
        journey = self._journey()
        alert = self._host.message or self._trouble
        if not alert and self._diary.trouble:
            alert = say("lesson.unsaved", cause=self._diary.trouble)
        return CourseMap(
            journey=journey,
            learner=self._diary.learner,
            has_mistakes=bool(for_mistakes(self._diary.attempts)),
            is_at_mistakes=self._is_at_mistakes(),
            offers_both=self._offers_both,
            stands_alone=stands_alone,
            alert=alert,
            say=say,
        ).build()

    def back_button(self, say: Voice) -> Html:
        label = say("course.map" if self._game_left is None else "course.back-to-game")
        shape = _FOLDED_MAP if self._game_left is None else _ARROW
        sign = tag("svg", tag("path", d=shape), viewBox="0 0 18 18", aria_hidden="true")
        return button(sign, self._host.back_action, kind="button.sign", aria_label=label, title=label)

    # Actions

    def handlers(self) -> Handlers:
        return {
            **dict.fromkeys((LESSON, COACHED, DRILL), self._click_stop),
            "continue": lambda _: self._continue(),
            "mistakes": lambda _: self._practise_mistakes(),
            "learner": self._give_name,
            "course": self._choose_course,
        }

    def _click_stop(self, action: Action) -> None:
        self._read_course()
        stops = {stop.name: stop for stop in self.syllabus.stops() if stop.kind == action.do}
        self._open(stops[one_of(action.value, action.do, stops)])

    def _continue(self) -> None:
        self._read_course()
        stop = self._journey().current()
        if self._is_at_mistakes():
            self._practise_mistakes()
        elif stop is not None:
            self._open_at_bookmark(stop)

    def _practise_mistakes(self) -> None:
        self._diary.sync(self._host.lang)
        names = for_mistakes(self._diary.attempts)
        if not names:
            raise EthyriaError(self._host.voice()("course.no-mistakes"))
        self._show(self._drill(names), _MISTAKES)

    def _give_name(self, action: Action) -> None:
        name = read_name(action.value) if action.value.strip() else ""
        if name != self._diary.learner:
            self._write(Naming(now(), name))

    def _choose_course(self, action: Action) -> None:
        if not self._offers_both:
            raise error("bad-action")
        self._shows_teachers = one_of(action.value, "course", ("ours", "teachers")) == "teachers"
        self._read_course()

    # Opening and leaving

    def _open(self, stop: Stop, step_id: str = "") -> None:
        if stop.damage:
            raise EthyriaError(stop.damage)
        if stop.kind == COACHED:
            self._show(self._game(stop), stop.key)
        elif stop.kind == DRILL:
            self._show(self._drill([stop.name]), stop.key)
        else:
            lesson = self._lesson(stop.path or stop.name, partial(self._onward_from, stop))
            ids = [step.id for step in lesson.script.steps]
            if step_id in ids:
                lesson.goto(ids.index(step_id) + 1)
            self._show(lesson, stop.key)

    def open_in_either_course(self, action: Action) -> None:
        """Open the stop that a link names. A teacher's lesson also goes by its id, and by its file without `.toml`."""
        known: list[str] = []
        for is_teachers in (True, False) if self._offers_both else (False,):
            self._shows_teachers = is_teachers
            self._read_course()
            for stop in self.syllabus.stops():
                names = [stop.name, stop.name.removesuffix(".toml"), *([stop.outline.id] if stop.outline else [])]
                if stop.kind == action.do:
                    known += names
                    if action.value in names:
                        self._open_at_bookmark(stop)
                        return
        raise error("no-lesson", value=quoted(action.value), advice=advice(action.value, known))

    def _open_at_bookmark(self, stop: Stop) -> None:
        mark = self._journey().bookmark
        self._open(stop, mark.step if mark and mark.stop == stop.key else "")

    def look_up(self, name: str) -> None:
        """Open one of our lessons from elsewhere. The learner's place in the course stays where it is."""
        self._show(self._lesson(one_of(name, "lesson", course.course()), lambda: None), "")

    def _look_up_from(self, game: CoachedPresenter, name: str) -> None:
        back = Onward("course.back-to-game", self.go_back)
        lesson = self._lesson(one_of(name, "lesson", course.course()), lambda: back)
        self._game_left = game
        self._host.show_guest(lesson)

    def _onward_from(self, stop: Stop) -> Onward:
        following = Journey(self.syllabus, self._diary).after(stop.key)
        label = "course.map" if following is None else f"course.onward.{following.kind}"
        return Onward(label, partial(self._go_on_from, stop))

    def _go_on_from(self, stop: Stop) -> None:
        following = self._journey().after(stop.key)
        if following is None:
            self.go_back()
        else:
            self._open(following)

    def go_back(self) -> None:
        if self._game_left is not None:
            self._show(self._game_left, self.place)
        else:
            self.leave()

    def leave(self) -> None:
        """Dismiss the host's guest."""
        self._game_left = None
        if self.place and not self.place.startswith(LESSON):
            self._mark("")
        self.place = ""
        self._read_course()
        self._host.show_guest(None)

    def _show(self, guest: Presenter, place: str) -> None:
        self._game_left = None
        self.place = place
        guest.set_lang(self._host.lang)
        self._host.show_guest(guest)

    # The guests. They all write in the guide's diary, so that progress with no file lasts from one to the next.

    def _lesson(self, source: str | Path, onward: Callable[[], Onward | None]) -> LessonPresenter:
        self._make_folder()
        lesson = LessonPresenter(source, progress=self._diary, lang=self._host.lang)
        lesson.folder = self._folder
        lesson.onward = onward
        return lesson

    def _drill(self, names: list[str]) -> DrillPresenter:
        self._make_folder()
        drill = DrillPresenter(names, progress=None, lang=self._host.lang)
        drill.diary = self._diary
        return drill

    def _game(self, stop: Stop) -> CoachedPresenter:
        if stop.name not in self._games:
            game = CoachedPresenter(stop.name, progress=self._diary.path, lang=self._host.lang)
            game.diary = self._diary
            game.open_lesson = partial(self._look_up_from, game)
            game.on_finished = partial(self._go_on_from, stop)
            self._games[stop.name] = game
        return self._games[stop.name]

    # The bookmark

    def _keep_place(self) -> None:
        guest = self._host.guest
        if not self.place or guest is None or self._game_left is not None:
            return
        if isinstance(guest, LessonPresenter):
            self._mark(guest.skipped_to())
        elif isinstance(guest, CoachedPresenter) and guest.game.over:
            self._mark("")
        else:
            self._mark(AT_WORK)

    def _mark(self, step: str) -> None:
        mark = Bookmark(now(), self.syllabus.id, self.place, step)
        if not any(last._replace(time=mark.time) == mark for last in self._diary.bookmarks[-1:]):
            self._write(mark)

    def _write(self, line: Line) -> None:
        self._make_folder()
        self._diary.sync(self._host.lang, line)

    def _make_folder(self) -> None:
        with suppress(EthyriaError):  # the diary says that it cannot be saved, and the course goes on
            make_folder(self._folder)
