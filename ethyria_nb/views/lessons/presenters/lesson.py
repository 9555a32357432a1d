"""The state of a lesson that is being taken, and what its clicks do."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ethyria_nb.core.base.arguments import whole_number
from ethyria_nb.core.base.errors import IllegalMove, error
from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.base.words import Voice, capital, with_small_marks
from ethyria_nb.core.drawing import marks
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.engine.notation import each_move
from ethyria_nb.core.engine.referee import Text, legal_move, refusal
from ethyria_nb.core.game import ply_of, variant_of
from ethyria_nb.core.storage.files import FilePath, FixedPath
from ethyria_nb.study.lessons import course, printing
from ethyria_nb.study.lessons.progress import FILE, HINT, RESTART, SHOWN, UNDO, Attempt, Diary, now, ticks
from ethyria_nb.study.lessons.proofreading import slips
from ethyria_nb.study.lessons.reading import spots
from ethyria_nb.study.lessons.step_attempt import StepAttempt
from ethyria_nb.study.lessons.steps import GOAL, ILLEGAL, NUMBER, PICK, RIGHT, Answer, Step, spelt
from ethyria_nb.views.ask.presenters.drawer import AskDrawer
from ethyria_nb.views.ask.presenters.occasion import Occasion
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.base.presenters.page import MimeBundle, Page
from ethyria_nb.views.base.presenters.presenter import Presenter
from ethyria_nb.views.lessons.presenters.lesson_page import LessonPage, feedback
from ethyria_nb.views.lessons.presenters.number_answer import read_number, require_digits


class Onward(NamedTuple):
    """What follows a lesson: the key of its button's label, and how to get there."""

    label: str
    go: Callable[[], None]


class LessonPresenter(Presenter):
    """`source` is the name of a lesson of the course, or a lesson's file. Attempts are kept in the file `progress`."""

    def __init__(self, source: FilePath, *, progress: FilePath | Diary | None = FILE, lang: str | None = None) -> None:
        super().__init__(lang)
        with self.speaking():
            if not isinstance(progress, Diary):
                progress = Diary(None if progress is None else FixedPath(progress), self.lang)
        self.diary = progress
        self.onward: Callable[[], Onward | None] = self._next_lesson
        self._refusal = ""
        """Why the learner's last move was illegal."""
        self._pick = ""
        """The part of a move that has been clicked so far."""
        self._position_number = 0
        """Counts the positions that have been shown, so that a click on an earlier one can be refused."""
        self.folder = Path()
        """Where the group keeps its FAQ and its house rules."""
        self._drawer = AskDrawer(self._occasion)
        self._open(source)

    def _open(self, source: object) -> None:
        """Start at the first step that is not solved."""
        self.script, self._is_in_course = course.open_lesson(source, self.lang)
        self.attempt = StepAttempt.at(self._first_unsolved())

    def _first_unsolved(self) -> Step:
        solved_ids = self._solved_ids()
        return next((step for step in self.script.steps if step.id not in solved_ids), self.script.steps[0])

    # Where it stands

    @property
    def step_number(self) -> int:
        """From 1."""
        return [step.id for step in self.script.steps].index(self.attempt.step.id) + 1

    def is_solved(self) -> bool:
        self.diary.sync(self.lang)
        return self.attempt.step.id in self._solved_ids()

    def is_done(self) -> bool:
        self.diary.sync(self.lang)
        return self._solved_ids() >= {step.id for step in self.script.steps}

    def recorded_attempts(self) -> list[Attempt]:
        self.diary.sync(self.lang)
        return [attempt for attempt in self.diary.attempts if attempt.lesson == self.script.id]

    def _solved_ids(self) -> set[str]:
        return ticks(self.diary.attempts, self.script.outline).solved

    def skipped_to(self) -> str:
        """The id of this step, if it is unsolved and the lesson would not open at it anyway."""
        step = self.attempt.step
        if step is self._first_unsolved() or step.id in self._solved_ids():
            return ""
        return step.id

    def _next_lesson(self) -> Onward | None:
        name = course.following(self.script.id) if self._is_in_course else None
        if name is None:
            return None
        return Onward("course.onward.lesson", partial(self._turn_to, name))

    # Answering. Each returns what the lesson says to that.

    def play(self, *moves: str) -> str:
        """Make moves, up to the first that settles the task."""
        self._require_kind(GOAL)
        attempt = self._ready_to_go_on()._replace(verdict=None)
        for text in each_move(variant_of(attempt.game), moves):
            try:
                attempt = attempt.played(legal_move(ply_of(attempt.game), text, self.voice().lang))
            except IllegalMove as refused:
                return self._refuse(attempt, str(text), refused.rule, str(refused))
            if attempt.verdict:
                self._record(attempt.outcome, ", ".join(attempt.moves), attempt.missed_rule())
                break
        return self._show(attempt)

    def answer(self, given: object) -> str:
        """Give the number, or the cards, that the step asks for."""
        self._require_kind(NUMBER, PICK)
        with self.speaking():
            answer = self._read_answer(self.attempt.step, given)
        attempt = self.attempt.afresh().told(answer)
        self._record(attempt.outcome, spelt(answer), attempt.missed_rule())
        return self._show(attempt)

    def hint(self) -> str:
        """The next hint. After the last, the solution is played out at once."""
        self._give_hint()
        attempt = self.attempt
        if attempt.showing:
            return self._show(attempt.shown_to_the_end())
        return Text(attempt.step.hints[attempt.hints - 1].said(self.voice().lang))

    def retry(self) -> None:
        self._show(self.attempt.afresh())

    def _require_kind(self, *kinds: str) -> None:
        kind = self.attempt.step.kind
        with self.speaking():
            if kind not in kinds:
                raise error(f"wants-{kind}")

    def _read_answer(self, step: Step, given: object) -> Answer:
        if step.kind == PICK:
            return spots(StepAttempt.at(step).draw(self.lang), marks.read_spots(given), step.viewer)
        return read_number(given)

    def _ready_to_go_on(self) -> StepAttempt:
        """The attempt, with the board set up again if it has come to an end."""
        return self.attempt.afresh() if self.attempt.stopped else self.attempt

    def _give_hint(self) -> None:
        """After the last hint comes the solution, whose moves the page then makes one by one."""
        hints = self.attempt.hints + 1
        if hints <= len(self.attempt.step.hints):
            self._record(HINT, str(hints))
            self._show(self._ready_to_go_on()._replace(hints=hints))
        else:
            self._record(SHOWN)
            self._show(self.attempt.shown())

    def _refuse(self, attempt: StepAttempt, move: str, rule: str, reason: str) -> str:
        self._record(ILLEGAL, ", ".join([*attempt.moves, move]), rule)
        return self._show(attempt.refused(rule), reason)

    def _record(self, outcome: str, answer: str = "", rule: str = "") -> None:
        outline = self.script.outline
        step_id = self.attempt.step.id
        fingerprint = outline.whole_fingerprint() if outcome in (RESTART, UNDO) else outline.fingerprint(step_id)
        self.diary.sync(self.lang, Attempt(now(), outline.id, step_id, outcome, answer, rule, fingerprint))

    def _show(self, attempt: StepAttempt, refusal: str = "") -> str:
        """Go on to this attempt, and return what the lesson says to it."""
        if attempt.game is not self.attempt.game or attempt.step is not self.attempt.step:
            self._position_number += 1
        self.attempt = attempt
        self._refusal = refusal
        self._pick = ""
        self.refresh()
        return Text(" ".join(part for part in feedback(attempt, refusal, self.voice()) if part))

    # Moving

    def goto(self, step: int) -> None:
        self.diary.sync(self.lang)
        with self.speaking():
            number = whole_number(step, "step", 1, len(self.script.steps))
            self._show(StepAttempt.at(self.script.steps[number - 1]))

    def next(self) -> None:
        self.goto(min(self.step_number + 1, len(self.script.steps)))

    def back(self) -> None:
        self.goto(max(self.step_number - 1, 1))

    def restart(self) -> None:
        self._record(RESTART)
        self.goto(1)

    def _can_undo_restart(self) -> bool:
        return bool(ticks(self.diary.attempts, self.script.outline).lost)

    def _undo_restart(self, _: Action) -> None:
        if self._can_undo_restart():
            self._record(UNDO)
            self._show(StepAttempt.at(self._first_unsolved()))

    # What it shows

    def still(self) -> MimeBundle:
        return {"text/html": printing.step_sheet(self.script, self.step_number - 1, self.voice())}

    def page(self, say: Voice) -> Page:
        alert = self.message
        if not alert and self.diary.trouble:
            alert = say("lesson.unsaved", cause=self.diary.trouble)
        page = LessonPage(
            script=self.script,
            attempt=self.attempt,
            step_number=self.step_number,
            solved_ids=self._solved_ids(),
            onward_label=onward.label if (onward := self.onward()) else "",
            can_undo_restart=self._can_undo_restart(),
            canvas=self._canvas(),
            at=str(self._position_number),
            pick=self._pick,
            refusal=self._refusal,
            alert=alert or next(slips(self.script, say), ""),
            say=say,
        )
        return self._drawer.over(page.build(), say)

    def _occasion(self) -> Occasion:
        return replace(Occasion.in_folder(self.folder), game=self.attempt.game, viewer=self.attempt.step.viewer)

    def _canvas(self) -> Canvas:
        """The picture, which knows what a click on each of its spots means."""
        return self.attempt.draw(self.voice().lang, live=True, pick=self._pick, folded=True)

    # Actions

    def handlers(self) -> Handlers:
        return {
            **super().handlers(),
            "move": self._click_move,
            "pick": self._click_part_of_move,
            "why": self._click_refused_spot,
            "spot": self._click_spot,
            "answer": self._check_typed_number,
            "check": self._check_picked_cards,
            "goto": lambda action: self.goto(action.number),
            "back": lambda _: self.back(),
            "next": lambda _: self.next(),
            "retry": lambda _: self.retry(),
            "restart": lambda _: self.restart(),
            "hint": self._click_hint,
            "tick": self._show_next_move_of_solution,
            "undo-restart": self._undo_restart,
            "onward": self._go_on,
            **self._drawer.handlers(),
        }

    def _require_same_position(self, action: Action) -> None:
        if action.at != str(self._position_number):
            raise error("stale-click")

    def _click_move(self, action: Action) -> None:
        """A refusal is in words alone, since the learner clicked a card and named no move."""
        self._require_same_position(action)
        move = Move(action.value)
        if move not in self.attempt.game.legal_moves() and move in self._canvas().plays.values():
            visible = self.attempt.visible(self.voice().lang)
            if refused := refusal(visible, move):
                self._refuse_click(move, refused, visible.say)
                return
        self.play(action.value)

    def _click_part_of_move(self, action: Action) -> None:
        self._require_same_position(action)
        if action.value in self._canvas().picks.values():
            self.attempt = self.attempt._replace(verdict=None)
            self._refusal = ""
            self._pick = action.value

    def _click_refused_spot(self, action: Action) -> None:
        self._require_same_position(action)
        canvas = self._canvas()
        if refused := canvas.refusals.get(action.value):
            self._refuse_click(action.value, refused, canvas.say)

    def _refuse_click(self, clicked: str, refused: Refusal, say: Voice) -> None:
        reason = capital(with_small_marks(refused.text(say), say))
        self._refuse(self.attempt, str(clicked), refused.rule, f"{reason}.")

    def _click_spot(self, action: Action) -> None:
        """It picks a card or puts it back. After a wrong try, it sets the board up again."""
        self._require_same_position(action)
        attempt = self.attempt
        canvas = self._canvas()
        if canvas.pressable and action.value in canvas.spots:
            picked = attempt.picked ^ spots(canvas, [action.value], attempt.step.viewer)
            self._show(attempt._replace(picked=picked, verdict=None))
        elif attempt.stopped and attempt.outcome != RIGHT and not attempt.showing:
            self.retry()

    def _check_typed_number(self, action: Action) -> None:
        self._require_same_position(action)
        require_digits(action.value)
        self.answer(action.value)

    def _check_picked_cards(self, action: Action) -> None:
        self._require_same_position(action)
        self.answer(self.attempt.picked)

    def _show_next_move_of_solution(self, _: Action) -> None:
        if self.attempt.to_show:
            self._show(self.attempt.played(self.attempt.to_show[0]))

    def _click_hint(self, action: Action) -> None:
        """The button says how many hints had been given, so a second click on the same one spends nothing."""
        if action.value in ("", str(self.attempt.hints)) and not self.attempt.showing:
            self._give_hint()

    def _go_on(self, _: Action) -> None:
        """The second half of a double click reaches what follows, and must not skip that."""
        if (onward := self.onward()) and self.is_done():
            onward.go()

    def _turn_to(self, name: str) -> None:
        self._open(name)
        self._position_number += 1
        self._show(self.attempt)
