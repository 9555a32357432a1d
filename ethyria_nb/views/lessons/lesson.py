"""`Lesson`: learning by doing, one step at a time."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager, suppress
from typing import TYPE_CHECKING, Any

from ethyria_nb.core.base.arguments import language, whole_number
from ethyria_nb.core.base.errors import IllegalMove, error, speaking
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing import marks
from ethyria_nb.core.engine.notation import each_move
from ethyria_nb.core.engine.referee import Text, legal_move
from ethyria_nb.core.game import Game
from ethyria_nb.core.storage.exports import LESSON_PAGE
from ethyria_nb.core.storage.files import FilePath, FixedPath
from ethyria_nb.study.lessons import course, printing
from ethyria_nb.study.lessons import progress as records
from ethyria_nb.study.lessons.reading import spots
from ethyria_nb.study.lessons.step_attempt import StepAttempt
from ethyria_nb.study.lessons.steps import GOAL, ILLEGAL, NUMBER, PICK, RIGHT, Answer, Step, spelt
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.base.widget import Action, Page, Widget
from ethyria_nb.views.lessons.presenters.lesson_page import LessonPage, feedback

if TYPE_CHECKING:
    import pandas as pd

_TYPED = re.compile(r"[-+−]?[0-9]{1,6}")


class Lesson(Widget):
    """A lesson of the course by its name, or one of your own by its file. Click through it, or answer from a cell.

    >>> import ethyria_nb as eth
    >>> lesson = eth.Lesson("portals", progress=None)
    >>> lesson.goto(2)
    >>> lesson
    Lesson('portals', step=2)

    It opens at the first step that is not solved. Attempts are kept in the file `progress`, or with
    None only while the widget lives.
    """

    @locked
    def __init__(
        self, source: FilePath, *, progress: FilePath | None = records.FILE, lang: str | None = None, **keywords: Any
    ) -> None:
        with speaking((), lang := language(lang)):
            self._diary = records.Diary(None if progress is None else FixedPath(progress), lang)
        self._refusal = self._pick = ""
        self._epoch, self._whole = 0, False
        self._open(source, lang)
        super().__init__(keywords, lang=lang)
        self._paint()

    def __repr__(self) -> str:
        return f"Lesson({self.name!r}, step={self.step})"

    def _open(self, source: object, lang: str | None) -> None:
        self._script, self._in_course = course.open_lesson(source, lang)
        steps, solved = self._script.steps, self._solved()
        self._sitting = StepAttempt.at(next((step for step in steps if step.id not in solved), steps[0]))

    # Where it stands

    @property
    def name(self) -> str:
        return self._script.id

    @property
    @locked
    def step(self) -> int:
        """The step that shows, from 1."""
        return next(n for n, step in enumerate(self._script.steps, 1) if step is self._sitting.step)

    @property
    def steps(self) -> int:
        return len(self._script.steps)

    @property
    def game(self) -> Game:
        """The position on the board."""
        return self._sitting.game

    @property
    @locked
    def solved(self) -> bool:
        """Whether this step has been answered rightly, now or before."""
        self._diary.sync(self.lang)
        return self._sitting.step.id in self._solved()

    @property
    @locked
    def done(self) -> bool:
        """Whether every step has."""
        self._diary.sync(self.lang)
        return self._solved() >= {step.id for step in self._script.steps}

    @locked
    def attempts(self) -> pd.DataFrame:
        """This lesson's rows of `attempts()`."""
        (diary := self._diary).sync(self.lang)
        return records.as_frame(
            (diary.path.real if diary.path else "", a) for a in diary.attempts if a.lesson == self.name
        )

    def _solved(self) -> set[str]:
        return records.solved(self._diary.attempts, self.name)

    # Answering. Each returns what the lesson says to that.

    @locked
    def play(self, *moves: str) -> str:
        """Make moves, up to the first that settles the task. An illegal one is told its rule, and raises nothing."""
        self._expect(GOAL)
        sitting = self._sitting.afresh() if self._sitting.stopped else self._sitting._replace(verdict=None)
        for text in each_move(sitting.game._ply.origin.variant, moves):
            try:
                sitting = sitting.played(legal_move(sitting.game._ply, text, self._voice().lang))
            except IllegalMove as refused:
                return self._refuse(sitting, refused.rule, str(refused), str(text))
            if sitting.verdict:
                self._record(sitting.outcome, ", ".join(sitting.moves), sitting.missed_rule())
                break
        return self._show(sitting)

    @locked
    def answer(self, answer: int | str | Iterable[str]) -> str:
        """Give the number, or the cards, that the step asks for."""
        step, given = self._expect(NUMBER, PICK), answer
        with self._speaking():
            if step.kind == PICK:
                read: Answer = spots(StepAttempt.at(step).draw(self.lang), marks.read_spots(given), step.viewer)
            else:
                with suppress(ValueError):
                    given = int(given.replace("−", "-")) if isinstance(given, str) else given
                read = whole_number(given, "answer", -(10**6), 10**6)
        sitting = self._sitting.afresh().told(read)
        self._record(sitting.outcome, spelt(read), sitting.missed_rule())
        return self._show(sitting)

    @locked
    def hint(self) -> str:
        """The next hint. After the last, the solution is played out."""
        self._hint()
        sitting = self._sitting
        if not sitting.showing:
            return Text(sitting.step.hints[sitting.hints - 1].said(self._voice().lang))
        return self._show(sitting.shown_to_the_end())

    @locked
    def retry(self) -> None:
        """Set this step up again."""
        self._show(self._sitting.afresh())

    # Moving

    @locked
    def goto(self, step: int) -> None:
        self._diary.sync(self.lang)
        with self._speaking():
            self._show(StepAttempt.at(self._script.steps[whole_number(step, "step", 1, self.steps) - 1]))

    @locked
    def next(self) -> None:
        """Go on a step, solved or not. It stays on the last."""
        self.goto(min(self.step + 1, self.steps))

    @locked
    def back(self) -> None:
        self.goto(max(self.step - 1, 1))

    @locked
    def restart(self) -> None:
        """Go to the first step, with none solved. The attempts are kept."""
        self._record(records.RESTART)
        self.goto(1)

    # Reading it

    def sheet(self, *, lang: str | None = None) -> printing.Sheet:
        """Every step with a still picture and a folded answer. It needs no kernel once it is shown."""
        with self._speaking():
            return printing.lesson_sheet(self._script, Voice((), language(lang) or self.lang))

    def to_html(self, path: FilePath, *, lang: str | None = None) -> None:
        """Write a page to print, with the answers at its end."""
        with self._speaking():
            LESSON_PAGE.write(path, printing.lesson_page(self._script, Voice((), language(lang) or self.lang)))

    # Keeping track

    def _speaking(self) -> AbstractContextManager[None]:
        return speaking((), self.lang)

    def _expect(self, *kinds: str) -> Step:
        with self._speaking():
            if (step := self._sitting.step).kind not in kinds:
                raise error(f"wants-{step.kind}")
        return step

    def _record(self, outcome: str, answer: str = "", rule: str = "") -> None:
        attempt = records.Attempt(records.now(), self.name, self._sitting.step.id, outcome, answer, rule)
        self._diary.sync(self.lang, attempt)

    def _show(self, sitting: StepAttempt, refusal: str = "") -> str:
        if sitting.game is not self._sitting.game or sitting.step is not self._sitting.step:
            self._epoch += 1
        self._sitting, self._refusal, self._pick = sitting, refusal, ""
        self._refresh()
        return Text(" ".join(filter(None, feedback(sitting, refusal, self._voice()))))

    def _refuse(self, sitting: StepAttempt, rule: str, reason: str, move: str) -> str:
        self._record(ILLEGAL, ", ".join([*sitting.moves, move]), rule)
        return self._show(sitting.refused(rule), reason)

    def _hint(self) -> None:
        sitting = self._sitting
        if sitting.hints < len(sitting.step.hints):
            self._record(records.HINT, str(sitting.hints + 1))
            self._show((sitting.afresh() if sitting.stopped else sitting)._replace(hints=sitting.hints + 1))
        else:
            self._record(records.SHOWN)
            self._show(sitting.shown())

    # The page

    def _page(self, say: Voice) -> Page:
        self._canvas = self._sitting.draw(say.lang, live=True, pick=self._pick, whole=self._whole)
        onward = course.following(self.name) if self._in_course else None
        page = LessonPage(self._script, self._sitting, self._solved(), onward, self._whole, say)
        trouble = self._diary.trouble and say("lesson.unsaved", cause=self._diary.trouble)
        alert = self._message or trouble
        return page.build(self._canvas, self._epoch, self._pick, self._refusal, alert, self._language_button(say))

    def _still(self) -> dict[str, str]:
        return {"text/html": printing.step_sheet(self._script, self.step - 1, self._voice())}

    def _actions(self) -> Mapping[str, Callable[[Action], object]]:
        return {
            **super()._actions(),
            **dict.fromkeys(("move", "pick", "why", "spot", "answer", "check"), self._click),
            "goto": lambda action: self.goto(action.number),
            "back": lambda _: self.back(),
            "next": lambda _: self.next(),
            "retry": lambda _: self.retry(),
            "restart": lambda _: self.restart(),
            "hint": lambda _: self._hint(),
            "tick": lambda _: [self._show(self._sitting.played(move)) for move in self._sitting.to_show[:1]],
            "whole": lambda _: setattr(self, "_whole", not self._whole),
            "onward": self._onward,
        }

    def _onward(self, _: Action) -> None:
        if self._in_course and (name := course.following(self.name)):
            self._open(name, self.lang)
            self._epoch += 1
            self._show(self._sitting)

    def _click(self, action: Action) -> None:
        sitting, canvas, (do, value, at) = self._sitting, self._canvas, action
        if at != str(self._epoch):
            raise error("stale-click")
        if do == "move":
            self.play(value)
        elif do == "answer":
            if not _TYPED.fullmatch(value.strip()):
                raise error("type-number")
            self.answer(value)
        elif do == "check":
            self.answer(sitting.picked)
        elif do == "pick" and value in canvas.picks.values():
            self._sitting, self._refusal, self._pick = sitting._replace(verdict=None), "", value
        elif do == "why" and (refused := canvas.refusals.get(value)):
            self._refuse(sitting, refused.rule, f"{capital(refused.text(canvas.say))}.", value)
        elif do == "spot" and canvas.pressable and value in canvas.spots:
            picked = sitting.picked ^ spots(canvas, [value], sitting.step.viewer)
            self._show(sitting._replace(picked=picked, verdict=None))
        elif do == "spot" and sitting.stopped and sitting.outcome != RIGHT and not sitting.showing:
            self.retry()
