"""The state of a drill that is being taken, and what its clicks do."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from ethyria_nb.core.base.arguments import one_of, whole_number
from ethyria_nb.core.base.errors import error
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing import marks
from ethyria_nb.core.engine.origins import LARGEST_SEED
from ethyria_nb.core.engine.referee import Text
from ethyria_nb.core.output import picture
from ethyria_nb.core.storage.files import FilePath, FixedPath
from ethyria_nb.study.drills.kinds import PREFIX, drill_named, for_mistakes
from ethyria_nb.study.drills.posing import LEARNER, pose
from ethyria_nb.study.lessons.progress import SHOWN, Attempt, Diary, now
from ethyria_nb.study.lessons.steps import RIGHT, WRONG, Answer, spelt
from ethyria_nb.views.ask.presenters.drawer import AskDrawer
from ethyria_nb.views.ask.presenters.occasion import Occasion
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.base.presenters.page import MimeBundle, Page
from ethyria_nb.views.base.presenters.presenter import Presenter
from ethyria_nb.views.lessons.presenters.drill_page import DrillPage
from ethyria_nb.views.lessons.presenters.number_answer import read_number, require_digits

MISTAKES = "mistakes"
"""In place of the names, it stands for the drills of the rules that the learner has missed."""


class DrillPresenter(Presenter):
    """It takes its questions from the kinds with these names in turn. Attempts are kept in the file `progress`."""

    def __init__(
        self, names: Sequence[str], seed: int | None = None, *, progress: FilePath | None, lang: str | None = None
    ) -> None:
        super().__init__(lang)
        with self.speaking():
            self.diary = Diary(None if progress is None else FixedPath(progress), self.lang)
            self._rng = Random(None if seed is None else whole_number(seed, "seed", 0, LARGEST_SEED))
            if not names:
                raise error("no-drills")
            if len(names) == 1 and isinstance(names[0], str) and names[0] == MISTAKES:
                names = self._names_for_mistakes()
            self.kinds = [drill_named(name) for name in names]
        self.outcomes: list[str] = []
        """Of the questions answered so far."""
        self.folder = Path()
        """Where the group keeps its FAQ and its house rules."""
        self._drawer = AskDrawer(self._occasion)
        self._number = 0
        self._pose()

    def _names_for_mistakes(self) -> list[str]:
        self.diary.sync(self.lang)
        names = for_mistakes(self.diary.attempts)
        if not names:
            raise error("no-mistakes")
        return names

    def _pose(self) -> None:
        with self.speaking():
            self.posed = pose(self.kinds[self._number % len(self.kinds)], self._rng)
        self._number += 1
        self._picked: frozenset[str] = frozenset()
        self._given: Answer | None = None
        self._outcome = ""

    # Answering

    def next(self) -> None:
        self._pose()
        self.refresh()

    def answer(self, given: object) -> str:
        """Judge the answer, and return the verdict with its reasons."""
        with self.speaking():
            self._require_open()
            answer = self._read_answer(given)
        self._given = answer
        outcome = RIGHT if answer == self.posed.question.answer else WRONG
        self._settle(outcome, spelt(answer), self.posed.missed_rule(answer))
        return Text(self._drill_page(self.voice()).explanation())

    def _require_open(self) -> None:
        if self._outcome:
            raise error("drill-answered")

    def _read_answer(self, given: object) -> Answer:
        posed = self.posed
        if posed.wants_number:
            return read_number(given)
        names = marks.read_spots(given)
        if not posed.wants_spots:
            return frozenset(one_of(name, "answer", posed.question._choices) for name in names)
        canvas = posed.draw(self.lang)
        marks.check_spots(canvas, names, LEARNER)
        return frozenset(marks.find_spot(canvas, name, LEARNER) or name for name in names)

    def _settle(self, outcome: str, answer: str, rule: str) -> None:
        self._outcome = outcome
        self.outcomes.append(outcome)
        lesson = PREFIX + self.posed.drill.name
        self.diary.sync(self.lang, Attempt(now(), lesson, str(self._number), outcome, answer, rule))
        self.refresh()

    # What it shows

    def task(self) -> str:
        return Text(self._drill_page(self.voice()).task())

    def still(self) -> MimeBundle:
        canvas = self.posed.draw(self.lang, live=False)
        return {"text/html": self._drill_page(self.voice()).still(picture.bundle(canvas)["text/html"])}

    def page(self, say: Voice) -> Page:
        return self._drawer.over(self._drill_page(say).build(), say)

    def _drill_page(self, say: Voice) -> DrillPage:
        alert = self.message
        if not alert and self.diary.trouble:
            alert = say("lesson.unsaved", cause=self.diary.trouble)
        return DrillPage(
            posed=self.posed,
            number=self._number,
            picked=self._picked,
            given=self._given,
            outcome=self._outcome,
            outcomes=self.outcomes,
            alert=alert,
            say=self.posed.game._visible(LEARNER, lang=say.lang).say,
        )

    def _occasion(self) -> Occasion:
        return replace(Occasion.in_folder(self.folder), game=self.posed.game, viewer=LEARNER)

    # Actions

    def handlers(self) -> Handlers:
        return {
            **super().handlers(),
            "spot": self._click_spot,
            "choose": self._click_choice,
            "answer": self._check_typed_number,
            "check": self._check_picks,
            "show": self._show_answer,
            "next": self._click_next,
            "mistakes": self._practise_mistakes,
            **self._drawer.handlers(),
        }

    def _require_same_question(self, action: Action) -> None:
        if action.at != str(self._number):
            raise error("stale-click")

    def _click_spot(self, action: Action) -> None:
        self._require_same_question(action)
        if self.posed.wants_spots and not self._outcome and action.value in self.posed.draw(self.lang).spots:
            self._picked ^= {action.value}

    def _click_choice(self, action: Action) -> None:
        self._require_same_question(action)
        if not self._outcome and action.value in self.posed.question._choices:
            self._picked ^= {action.value}

    def _check_typed_number(self, action: Action) -> None:
        self._require_same_question(action)
        if self._outcome:  # the second half of a double click
            return
        require_digits(action.value)
        self.answer(action.value)

    def _check_picks(self, action: Action) -> None:
        self._require_same_question(action)
        if not self._outcome:
            self.answer(self._picked)

    def _show_answer(self, action: Action) -> None:
        self._require_same_question(action)
        if not self._outcome:
            self._settle(SHOWN, "", self.posed.drill.rules[0])

    def _click_next(self, action: Action) -> None:
        if action.at == str(self._number):  # a double click skips no question
            self.next()

    def _practise_mistakes(self, _: Action) -> None:
        self.kinds = [drill_named(name) for name in self._names_for_mistakes()]
        self.next()
