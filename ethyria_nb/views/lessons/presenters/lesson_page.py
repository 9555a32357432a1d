"""What a `Lesson` shows."""

from __future__ import annotations

import html
import re
from collections.abc import Collection
from typing import NamedTuple

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.drawing.markup import Content, Html, button, tag
from ethyria_nb.core.output.prose import cited, markdown
from ethyria_nb.study.lessons.step_attempt import StepAttempt
from ethyria_nb.study.lessons.steps import GOAL, ILLEGAL, NUMBER, RIGHT, WRONG, Script, spelt
from ethyria_nb.views.base.widget import Page

_PACE = 1100
"""Milliseconds between the moves of a solution."""


def _spoken(text: str) -> str:
    """Markdown without its signs, which a screen reader would read out."""
    return " ".join(html.unescape(re.sub("<[^>]*>", "", markdown(text, live=False))).split())


def feedback(sitting: StepAttempt, refusal: str, say: Voice) -> tuple[str, str]:
    """The kit's own words for an answer, and the author's, which are Markdown."""
    step, mistake = sitting.step, sitting.verdict and sitting.verdict.mistake
    comment = mistake.comment.said(say.lang) if mistake else ""
    if sitting.showing:
        return sitting.solution_text(say), "" if sitting.to_show else step.done.said(say.lang)
    if sitting.outcome == RIGHT:
        return say("lesson.right"), step.done.said(say.lang)
    if sitting.outcome == WRONG:
        return say("lesson.wrong" if comment else f"lesson.wrong-{step.kind}"), comment
    if sitting.outcome == ILLEGAL:
        return refusal, comment
    return say("lesson.go-on") if sitting.moves else "", ""


class LessonPage(NamedTuple):
    script: Script
    sitting: StepAttempt
    solved: Collection[str]
    onward: str | None
    """The next lesson of the course."""
    whole: bool
    """Whether the learner has asked for the parts of the table that the step leaves out."""
    say: Voice

    @property
    def number(self) -> int:
        return [step.id for step in self.script.steps].index(self.sitting.step.id) + 1

    @property
    def done(self) -> bool:
        return all(step.id in self.solved for step in self.script.steps)

    def _dots(self) -> list[Html]:
        return [
            button(
                "✓" if step.id in self.solved else n,
                "goto",
                n,
                kind="button.dot.solved" if step.id in self.solved else "button.dot",
                aria_label=self.say("lesson.solved-step" if step.id in self.solved else "lesson.step", n=n),
                aria_current="step" if n == self.number else None,
            )
            for n, step in enumerate(self.script.steps, 1)
        ]

    def _bar(self, language: Html) -> Html:
        say = self.say
        back = button(say("lesson.back"), "back", disabled=self.number == 1)
        onward = button(say("lesson.next"), "next", disabled=self.number == len(self.script.steps))
        return tag(
            "div.bar",
            tag("p.title", self.script.title.said(say.lang)),
            tag("div.dots", self._dots()),
            tag("div.ways", back, onward, button(say("lesson.restart"), "restart"), language),
        )

    def _answering(self) -> Html:
        """It has a region of its own, so that a hint does not wipe what was typed."""
        say, kind = self.say, self.sitting.step.kind
        if kind == GOAL or self.sitting.answered:
            return Html()
        check = button(say("lesson.check"), "answer" if kind == NUMBER else "check", kind="button.primary")
        box = tag("label.field", say("lesson.your-answer"), tag("input", type="number", data_field="answer"))
        return tag("div.bar", box if kind == NUMBER else None, check, data_of=self.number)

    def _way_on(self) -> Content:
        """The buttons that suit the moment. The first is the likeliest, and takes the focus."""
        say, sitting = self.say, self.sitting
        retry = say("lesson.your-turn" if sitting.showing else "lesson.retry")
        if sitting.outcome != RIGHT:
            hint = say("lesson.hint" if sitting.hints < len(sitting.step.hints) else "lesson.show")
            again = button(retry, "retry", kind="button.primary", data_focus=True) if sitting.stopped else None
            reset = button(say("lesson.reset"), "retry") if sitting.moves and not sitting.stopped else None
            return again, reset, None if sitting.showing else button(hint, "hint")
        waiting = [n for n, step in enumerate(self.script.steps, 1) if step.id not in self.solved]
        if later := [self.number + 1] if self.number < len(self.script.steps) else waiting:
            return button(say("lesson.continue"), "goto", later[0], kind="button.primary", data_focus=True)
        onward = self.onward and button(say("lesson.onward"), "onward", kind="button.primary", data_focus=True)
        return tag("p.total", say("lesson.done")), onward

    def build(self, canvas: Canvas, epoch: int, pick: str, refusal: str, alert: str, language: Html) -> Page:
        say, sitting, step = self.say, self.sitting, self.sitting.step
        sight, task = sitting.sight(say.lang), step.task.said(say.lang)
        ours, theirs = feedback(sitting, refusal, say)
        hints = [hint.said(say.lang) for hint in step.hints[: sitting.hints] if not sitting.answered]
        story = sight.told(cite=True) if sitting.game.step > step.start.step else ""
        mood = "shown" if sitting.showing else sitting.outcome or "open"
        how = say(f"lesson.how-{step.kind}")
        said = [tag("p.verdict", cited(ours)) if ours else None if hints else tag("p.how", how), markdown(theirs)]
        status = tag("div.status", tag("p", cited(story) if story else say("lesson.how-board")))
        # The game's own prompt would ask for a move that the board no longer takes.
        idle = sitting.stopped and not sitting.game.over
        whole = button(say("lesson.whole"), "whole", aria_pressed=str(self.whole).lower())
        regions = {
            "bar": self._bar(language),
            "text": tag("div.note", markdown(step.text.said(say.lang)), tag("div.task", markdown(task))),
            "alert": tag("p.alert.banner", cited(alert)) if alert else Html(),
            "answer": self._answering(),
            "feedback": tag(
                f"div.feedback.{mood}",
                tag("div.said", said, (tag("div.hint", markdown(hint)) for hint in hints)),
                tag("div.ways", self._way_on()),
            ),
            "status": tag("div.bar", status, whole if step.show else None),
            "prompt": tag("p.prompt", sight.prompt(pick)) if step.kind == GOAL else Html(),
            "board": Html(canvas.svg()),
        }
        data: dict[str, str | int] = {"at": str(epoch), "step": sitting.game.step, "task": self.number, "pick": pick}
        data |= {"mood": mood, "done": int(self.done), "forward": int(bool(sitting.moves))}
        data |= {"tick": _PACE if sitting.to_show else 0, "idle": int(idle), "refusal": refusal}
        picked = say("lesson.picked", names=spelt(sitting.picked)) if sitting.picked and not ours else ""
        news = " ".join(filter(None, [story, ours, *map(_spoken, [theirs, *hints[-1:]]), picked]))
        return Page(regions, data, news or _spoken(f"{step.text.said(say.lang)}\n\n{task}"))
