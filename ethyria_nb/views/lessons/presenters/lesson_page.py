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
from ethyria_nb.core.output import frame_parts
from ethyria_nb.core.output.prose import cited, markdown
from ethyria_nb.study.lessons.step_attempt import StepAttempt
from ethyria_nb.study.lessons.steps import GOAL, ILLEGAL, NUMBER, RIGHT, WRONG, Script, spelt
from ethyria_nb.views.base.presenters.page import Page, PageData
from ethyria_nb.views.base.presenters.parts import aria_flag, language_buttons

_MILLISECONDS_PER_SOLUTION_MOVE = 1100


class Feedback(NamedTuple):
    """What a lesson says to an answer."""

    verdict: str = ""
    """In the kit's own words."""
    comment: str = ""
    """In the author's words, which are Markdown."""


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
        return Feedback(say(f"lesson.wrong-{step.kind}"))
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
    has_next_lesson: bool
    canvas: Canvas
    shows_whole_table: bool
    """Whether the learner has asked for the parts of the table that the step leaves out."""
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
        regions = {
            "bar": self._bar(),
            "text": tag("div.note", markdown(step.text.said(lang)), tag("div.task", markdown(step.task.said(lang)))),
            "alert": tag("p.alert.banner", cited(self.alert)) if self.alert else Html(),
            "answer": self._answer_bar(),
            "feedback": self._feedback(said),
            "status": self._status(story),
            "prompt": tag("p.prompt", visible.prompt(self.pick)) if step.kind == GOAL else Html(),
            "board": Html(self.canvas.svg()),
        }
        return Page(regions, self._data(), self._announcement(story, said))

    def _data(self) -> PageData:
        attempt = self.attempt
        return {
            "at": self.at,
            "step": attempt.game.step,
            "task": self.step_number,
            "pick": self.pick,
            "mood": self._mood(),
            "done": int(not self._unsolved_numbers()),
            "forward": int(bool(attempt.moves)),
            "tick": _MILLISECONDS_PER_SOLUTION_MOVE if attempt.to_show else 0,
            # The game's own prompt would ask for a move that the board no longer takes.
            "idle": int(attempt.stopped and not attempt.game.over),
            "refusal": self.refusal,
        }

    def _announcement(self, story: str, said: Feedback) -> str:
        """What is new, or else the step's text and task."""
        news = [story, said.verdict, _spoken(said.comment)]
        hints = self._hints()
        if hints:
            news.append(_spoken(hints[-1]))
        if self.attempt.picked and not said.verdict:
            news.append(self.say("lesson.picked", names=spelt(self.attempt.picked)))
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

    # The regions, from top to bottom

    def _bar(self) -> Html:
        say = self.say
        dots = [self._dot(number, step.id) for number, step in enumerate(self.script.steps, 1)]
        ways = [
            button(say("lesson.back"), "back", disabled=self.step_number == 1),
            button(say("lesson.next"), "next", disabled=self._is_last_step),
            button(say("lesson.restart"), "restart"),
            frame_parts.sign_button("ask", say),
            language_buttons(say),
        ]
        title = tag("p.title", self.script.title.said(say.lang))
        return tag("div.bar", title, tag("div.dots", dots), tag("div.ways", ways))

    def _dot(self, number: int, step_id: str) -> Html:
        current = "step" if number == self.step_number else None
        if step_id in self.solved_ids:
            label = self.say("lesson.solved-step", n=number)
            return button("✓", "goto", number, kind="button.dot.solved", aria_label=label, aria_current=current)
        label = self.say("lesson.step", n=number)
        return button(number, "goto", number, kind="button.dot", aria_label=label, aria_current=current)

    def _answer_bar(self) -> Html:
        """It has a region of its own, so that a hint does not wipe what was typed."""
        say = self.say
        kind = self.attempt.step.kind
        if kind == GOAL or self.attempt.answered:
            return Html()
        if kind == NUMBER:
            box = tag("label.field", say("lesson.your-answer"), tag("input", type="number", data_field="answer"))
            controls = [box, button(say("lesson.check"), "answer", kind="button.primary")]
        else:
            controls = [button(say("lesson.check"), "check", kind="button.primary")]
        return tag("div.bar", controls, data_of=self.step_number)

    def _feedback(self, said: Feedback) -> Html:
        hints = [tag("div.hint", markdown(hint)) for hint in self._hints()]
        opening = Html()
        if said.verdict:
            opening = tag("p.verdict", cited(said.verdict))
        elif not hints:
            opening = tag("p.how", self.say(f"lesson.how-{self.attempt.step.kind}"))
        ways = self._ways_on() if self.attempt.outcome == RIGHT else self._ways_to_an_answer()
        words = tag("div.said", opening, markdown(said.comment), hints)
        return tag(f"div.feedback.{self._mood()}", words, tag("div.ways", ways))

    def _ways_to_an_answer(self) -> list[Html]:
        say = self.say
        attempt = self.attempt
        if attempt.showing:
            return [_likeliest(say("lesson.your-turn"), "retry")]
        ways = []
        if attempt.stopped:
            ways.append(_likeliest(say("lesson.retry"), "retry"))
        elif attempt.moves:
            ways.append(button(say("lesson.reset"), "retry"))
        if attempt.hints < len(attempt.step.hints):
            ways.append(button(say("lesson.hint"), "hint"))
        else:
            ways.append(button(say("lesson.show"), "hint"))
        return ways

    def _ways_on(self) -> list[Html]:
        """After a right answer: the next step, or else one that was skipped, or else the next lesson."""
        say = self.say
        if not self._is_last_step:
            return [_likeliest(say("lesson.continue"), "goto", self.step_number + 1)]
        skipped = self._unsolved_numbers()
        if skipped:
            return [_likeliest(say("lesson.continue"), "goto", skipped[0])]
        ways = [tag("p.total", say("lesson.done"))]
        if self.has_next_lesson:
            ways.append(_likeliest(say("lesson.onward"), "onward"))
        return ways

    def _status(self, story: str) -> Html:
        text = cited(story) if story else self.say("lesson.how-board")
        parts = [tag("div.status", tag("p", text))]
        if self.attempt.step.show:
            parts.append(button(self.say("lesson.whole"), "whole", aria_pressed=aria_flag(self.shows_whole_table)))
        return tag("div.bar", parts)


def _likeliest(label: str, do: str, value: int | None = None) -> Html:
    """The button that the learner most likely wants next. It takes the focus."""
    return button(label, do, value, kind="button.primary", data_focus=True)


def _spoken(text: str) -> str:
    """Markdown without its signs, which a screen reader would read out."""
    without_tags = re.sub("<[^>]*>", "", markdown(text, live=False))
    return " ".join(html.unescape(without_tags).split())
