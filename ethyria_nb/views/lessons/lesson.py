"""`Lesson`: learning by doing, one step at a time."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from ethyria_nb.core.base.arguments import language
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.game import Game
from ethyria_nb.core.storage.exports import LESSON_PAGE
from ethyria_nb.core.storage.files import FilePath
from ethyria_nb.study.lessons import printing
from ethyria_nb.study.lessons.progress import FILE, as_frame
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.base.widget import Widget
from ethyria_nb.views.lessons.presenters.lesson import LessonPresenter

if TYPE_CHECKING:
    import pandas as pd


class Lesson(Widget):
    """A lesson in steps, each with a board and a task. Click through it, or answer from a cell.

    >>> import ethyria_nb as eth
    >>> lesson = eth.Lesson("portals", progress=None)
    >>> lesson.goto(2)
    >>> lesson
    Lesson('portals', step=2)

    - `source` is the name of a lesson of the course, as `lessons()` lists it, or the file of a lesson of your own.
    - `progress` is the file in which your attempts are kept. With None, they last only as long as the widget.
    - `lang` is the language. Other `keywords`, such as `layout`, are those of any ipywidgets widget.

    It opens at the first step that you have not solved.
    """

    _presenter: LessonPresenter

    @locked
    def __init__(
        self, source: FilePath, *, progress: FilePath | None = FILE, lang: str | None = None, **keywords: Any
    ) -> None:
        super().__init__(LessonPresenter(source, progress=progress, lang=lang), keywords)

    def __repr__(self) -> str:
        return f"Lesson({self.name!r}, step={self.step})"

    # Where it stands

    @property
    def name(self) -> str:
        """The lesson's name, under which its attempts are kept."""
        return self._presenter.script.id

    @property
    @locked
    def step(self) -> int:
        """The number of the step that is shown. The first is 1."""
        return self._presenter.step_number

    @property
    def steps(self) -> int:
        """How many steps the lesson has."""
        return len(self._presenter.script.steps)

    @property
    def game(self) -> Game:
        """The position on the board."""
        return self._presenter.attempt.game

    @property
    @locked
    def solved(self) -> bool:
        """Whether this step has been answered rightly, now or before."""
        return self._presenter.is_solved()

    @property
    @locked
    def done(self) -> bool:
        """Whether every step has been solved."""
        return self._presenter.is_done()

    @locked
    def attempts(self) -> pd.DataFrame:
        """A row for each attempt at this lesson, with the columns of the function `attempts`."""
        path = self._presenter.diary.path
        file = path.real if path else ""
        return as_frame((file, attempt) for attempt in self._presenter.recorded_attempts())

    # Answering

    @locked
    def play(self, *moves: str) -> str:
        """Make moves, up to the first that settles the task, and return what the lesson says to them.

        An illegal move raises nothing. The lesson says which rule forbids it.
        """
        return self._presenter.play(*moves)

    @locked
    def answer(self, answer: int | str | Iterable[str]) -> str:
        """Give the number, or the cards, that the step asks for, and return what the lesson says to that."""
        return self._presenter.answer(answer)

    @locked
    def hint(self) -> str:
        """Return the next hint. After the last one, play the solution out and return it."""
        return self._presenter.hint()

    @locked
    def retry(self) -> None:
        """Set this step up again."""
        self._presenter.retry()

    # Moving

    @locked
    def goto(self, step: int) -> None:
        """Go to the step with this number. The first is 1."""
        self._presenter.goto(step)

    @locked
    def next(self) -> None:
        """Go on a step, whether or not this one is solved. At the last step it stays there."""
        self._presenter.next()

    @locked
    def back(self) -> None:
        """Go back a step. At the first step it stays there."""
        self._presenter.back()

    @locked
    def restart(self) -> None:
        """Go to the first step, and count none as solved. The attempts are kept."""
        self._presenter.restart()

    # Reading it

    def sheet(self, *, lang: str | None = None) -> printing.Sheet:
        """Every step with a still picture and a folded answer. It needs no kernel once it is shown."""
        with self._presenter.speaking():
            return printing.lesson_sheet(self._presenter.script, self._voice(lang))

    def to_html(self, path: FilePath, *, lang: str | None = None) -> None:
        """Write a page to print, with the answers at its end."""
        with self._presenter.speaking():
            LESSON_PAGE.write(path, printing.lesson_page(self._presenter.script, self._voice(lang)))

    def _voice(self, lang: str | None) -> Voice:
        return Voice((), language(lang) or self.lang)
