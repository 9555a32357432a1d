"""What a lesson shows."""

from __future__ import annotations

import html
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.drawing.markup import Html, button, tag
from ethyria_nb.core.output.prose import cited, markdown
from ethyria_nb.study.lessons.step_attempt import StepAttempt
from ethyria_nb.study.lessons.steps import GOAL, ILLEGAL, NUMBER, RIGHT, WRONG, Script
from ethyria_nb.views.base.presenters.page import Page, PageData
from ethyria_nb.views.lessons.presenters.task_frame import TaskFrame, likeliest, number_controls, pick_controls

_MILLISECONDS_PER_SOLUTION_MOVE = 1100


class Feedback(NamedTuple):
    """What a lesson says to an answer."""

    verdict: str = ""
    """In the kit's own words."""
    comment: str = ""
    """In the author's words, which are Markdown."""
    missing: str = ""
    """What the play lacks, where the author has not foreseen the mistake."""


def feedback(attempt: StepAttempt, refusal: str, say: Voice) -> Feedback:
    step = attempt.step
    if attempt.to_show:
        return Feedback(attempt.solution_text(say))
    if attempt.showing:
        return Feedback(attempt.solution_text(say), step.done.said(say.lang))
    if attempt.outcome == RIGHT:
        return Feedback(say("lesson.right"), step.done.said(say.lang))
    comment = _comment_on_mistake(attempt, say.lang)
    if attempt.outcome == WRONG and comment:
        return Feedback(say("lesson.wrong"), comment)
    if attempt.outcome == WRONG:
        return Feedback(say(f"lesson.wrong-{step.kind}"), missing=attempt.missing(say.lang))
    if attempt.outcome == ILLEGAL:
        return Feedback(refusal, comment)
    if attempt.moves:
        return Feedback(say("lesson.go-on"))
    return Feedback()


def _comment_on_mistake(attempt: StepAttempt, lang: str) -> str:
    if attempt.verdict is None or attempt.verdict.mistake is None:
        return ""
    return attempt.verdict.mistake.comment.said(lang)


@dataclass(frozen=True)
class LessonPage:
    script: Script
    attempt: StepAttempt
    step_number: int
    solved_ids: Collection[str]
    onward_label: str
    can_undo_restart: bool
    canvas: Canvas
    at: str
    pick: str
    refusal: str
    alert: str
    say: Voice

    def build(self) -> Page:
        step = self.attempt.step
        lang = self.say.lang
        visible = self.attempt.visible(lang)
        has_moved = self.attempt.game.step > step.start.step
        story = visible.told(cite=True) if has_moved else ""
        said = feedback(self.attempt, self.refusal, self.say)
        frame = TaskFrame(
            title=self.script.title.said(lang),
            task=markdown(step.task.said(lang)),
            canvas=self.canvas,
            say=self.say,
            menu=self._menu(),
            progress=[self._dot(number, each.id) for number, each in enumerate(self.script.steps, 1)],
            text=markdown(step.text.said(lang)),
            answer=self._answer_controls(),
            alert=self.alert,
            mood=self._mood(),
            reply=self._reply(said, visible.prompt(self.pick)),
            ways=self._ways_on() if self.attempt.outcome == RIGHT else self._ways_to_an_answer(),
            story=story,
        )
        return frame.page(self._data(), self._announcement(story, said))

    def _data(self) -> PageData:
        attempt = self.attempt
        return {
            "at": self.at,
            "step": attempt.game.step,
            "task": self.step_number,
            "pick": self.pick,
            "done": int(not self._unsolved_numbers()),
            "forward": int(bool(attempt.moves)),
            "tick": _MILLISECONDS_PER_SOLUTION_MOVE if attempt.to_show else 0,
            "refusal": self.refusal,
        }

    def _announcement(self, story: str, said: Feedback) -> str:
        """What is new, or else the step's text and task."""
        news = [story, said.verdict, said.missing, _spoken(said.comment)]
        hints = self._hints()
        if hints:
            news.append(_spoken(hints[-1]))
        if self.attempt.picked and not said.verdict:
            news.append(self.say("lesson.picked", names=self.attempt.spot_names(self.canvas, self.attempt.picked)))
        if any(news):
            return " ".join(part for part in news if part)
        step = self.attempt.step
        return _spoken(f"{step.text.said(self.say.lang)}\n\n{step.task.said(self.say.lang)}")

    def _mood(self) -> str:
        if self.attempt.showing:
            return "shown"
        return self.attempt.outcome or "open"

    def _hints(self) -> list[str]:
        """Those that the learner has asked for, while they are of use."""
        if self.attempt.answered:
            return []
        return [hint.said(self.say.lang) for hint in self.attempt.step.hints[: self.attempt.hints]]

    def _unsolved_numbers(self) -> list[int]:
        return [number for number, step in enumerate(self.script.steps, 1) if step.id not in self.solved_ids]

    @property
    def _is_last_step(self) -> bool:
        return self.step_number == len(self.script.steps)

    # The parts of the frame, from top to bottom

    def _menu(self) -> list[Html]:
        say = self.say
        return [
            button(say("lesson.back"), "back", disabled=self.step_number == 1),
            button(say("lesson.next"), "next", disabled=self._is_last_step),
            button(say("lesson.restart"), "restart"),
            button(say("course.undo-restart"), "undo-restart") if self.can_undo_restart else Html(),
        ]

    def _dot(self, number: int, step_id: str) -> Html:
        current = "step" if number == self.step_number else None
        if step_id in self.solved_ids:
            label = self.say("lesson.solved-step", n=number)
            return button("✓", "goto", number, kind="button.dot.solved", aria_label=label, aria_current=current)
        label = self.say("lesson.step", n=number)
        return button(number, "goto", number, kind="button.dot", aria_label=label, aria_current=current)

    def _answer_controls(self) -> list[Html]:
        kind = self.attempt.step.kind
        if kind == GOAL or self.attempt.answered:
            return []
        if kind == NUMBER:
            return number_controls(self.say)
        return pick_controls(self.say)

    def _reply(self, said: Feedback, prompt: str) -> list[Html]:
        """Once a move is under way, the game's own prompt says what is to be decided."""
        attempt = self.attempt
        hints = [tag("div.hint", markdown(hint)) for hint in self._hints()]
        parts = []
        if said.verdict:
            parts.append(tag("p.verdict", cited(said.verdict)))
        if said.missing:
            parts.append(tag("p", cited(said.missing)))
        if (attempt.moves or self.pick) and not (attempt.verdict or attempt.showing):
            parts.append(tag("p.decision", prompt))
        if not parts and not hints:
            parts.append(tag("p.how", self.say(f"lesson.how-{attempt.step.kind}")))
        return [*parts, markdown(said.comment), *hints]

    def _ways_to_an_answer(self) -> list[Html]:
        say = self.say
        attempt = self.attempt
        if attempt.showing:
            return [likeliest(say("lesson.your-turn"), "retry")]
        ways = []
        if attempt.stopped:
            ways.append(likeliest(say("lesson.retry"), "retry"))
        elif attempt.moves:
            ways.append(button(say("lesson.reset"), "retry"))
        label = say("lesson.hint" if attempt.hints < len(attempt.step.hints) else "lesson.show")
        ways.append(button(label, "hint", attempt.hints))
        return ways

    def _ways_on(self) -> list[Html]:
        """After a right answer: the next step, or else one that was skipped, or else the next lesson."""
        say = self.say
        if not self._is_last_step:
            return [likeliest(say("lesson.continue"), "goto", self.step_number + 1)]
        skipped = self._unsolved_numbers()
        if skipped:
            return [likeliest(say("lesson.continue"), "goto", skipped[0])]
        ways = [tag("p.total", say("lesson.done"))]
        if self.onward_label:
            ways.append(likeliest(say(self.onward_label), "onward"))
        return ways


def _spoken(text: str) -> str:
    """Markdown without its signs, which a screen reader would read out."""
    without_tags = re.sub("<[^>]*>", "", markdown(text, live=False))
    return " ".join(html.unescape(without_tags).split())
