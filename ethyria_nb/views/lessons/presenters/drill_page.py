"""What a drill shows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from ethyria_nb.core.base.words import Voice, capital, numeral, with_small_marks
from ethyria_nb.core.drawing.markup import Html, button, tag
from ethyria_nb.core.engine.drills import Reason
from ethyria_nb.core.output.prose import cited
from ethyria_nb.study.drills.posing import Posed
from ethyria_nb.study.lessons.steps import RIGHT, WRONG, Answer, spots_of
from ethyria_nb.views.base.presenters.page import Page
from ethyria_nb.views.base.presenters.parts import aria_flag
from ethyria_nb.views.lessons.presenters.task_frame import TaskFrame, likeliest, number_controls, pick_controls


@dataclass(frozen=True)
class DrillPage:
    posed: Posed
    number: int
    picked: frozenset[str]
    given: Answer | None
    outcome: str
    """Empty until the question is answered."""
    outcomes: Sequence[str]
    alert: str
    say: Voice
    """The game's own, which knows the drill's sentences."""

    def build(self) -> Page:
        say = self.say
        posed = self.posed
        ticked = spots_of(posed.question.answer) if self.outcome else self.picked
        frame = TaskFrame(
            title=posed.drill.title(say.lang),
            task=tag("p", self.task()),
            canvas=posed.draw(say.lang, ticked, answered=bool(self.outcome)),
            say=say,
            menu=[button(say("practice.skip"), "next"), button(say("practice.mistakes"), "mistakes")],
            progress=tag("p.how", self._tally()),
            answer=self._answer_controls(),
            alert=self.alert,
            mood=self.outcome or "open",
            reply=self._reply(),
            ways=likeliest(say("practice.next"), "next") if self.outcome else button(say("practice.show"), "show"),
        )
        announcement = self.explanation() if self.outcome else self.task()
        return frame.page({"at": str(self.number), "task": self.number, "tick": 0}, announcement)

    def still(self, image: str) -> Html:
        return tag("div", tag("p", tag("b", self.task())), Html(image))

    # In words

    def task(self) -> str:
        return self.say.value(self.posed.question._task)

    def explanation(self) -> str:
        reasons = self.posed.question._reasons
        lines = [f"{self._sign(reason)} {self._words(reason)} ({reason.rule}).".strip() for reason in reasons]
        return "\n".join([self._verdict(), *lines])

    def _tally(self) -> str:
        run = len(list(takewhile(RIGHT.__eq__, reversed(self.outcomes))))
        return self.say("practice.tally", right=self.outcomes.count(RIGHT), asked=len(self.outcomes), run=run)

    def _verdict(self) -> str:
        say = self.say
        answer = self.posed.question.answer
        parts = []
        if self.outcome in (RIGHT, WRONG):
            parts.append(say(f"practice.{self.outcome}"))
        if isinstance(answer, int):
            if self.outcome == WRONG:
                parts.append(say("practice.given", answer=self.given))
            parts.append(say("practice.number", answer=answer))
        elif not self.posed.wants_spots:
            choices = self.posed.question._choices
            parts.append(say("practice.chosen", names=[label for name, label in choices.items() if name in answer]))
        elif self.outcome != RIGHT:
            parts.append(say("practice.ticked"))
        return " ".join(parts)

    def _sign(self, reason: Reason) -> str:
        if reason.points is not None:
            return numeral(reason.points, signed=True)
        if reason.pick:
            return self.say("practice.yes" if reason.right else "practice.no")
        return ""

    def _words(self, reason: Reason) -> str:
        return capital(with_small_marks(self.say.value(reason.what), self.say))

    # The parts of the frame

    def _answer_controls(self) -> list[Html]:
        if self.outcome:
            return []
        if self.posed.wants_number:
            return number_controls(self.say)
        labels = {name: capital(self.say.value(label)) for name, label in self.posed.question._choices.items()}
        choices = [
            button(labels[name], "choose", name, aria_pressed=aria_flag(name in self.picked))
            for name in sorted(labels, key=labels.__getitem__)  # the order of the reasons could tell the answer
        ]
        return [tag("div.drill-choices", choices), *pick_controls(self.say)] if choices else pick_controls(self.say)

    def _reply(self) -> list[Html]:
        if self.outcome:
            items = [self._item(reason) for reason in self.posed.question._reasons]
            return [tag("p.verdict", self._verdict()), tag("ul.drill-reasons", items)]
        if self.posed.wants_number:
            return [tag("p.how", self.say("lesson.how-number"))]
        return [tag("p.how", self.say("practice.how-spots" if self.posed.wants_spots else "practice.how-choices"))]

    def _item(self, reason: Reason) -> Html:
        rule = tag("span.drill-rule", cited(f"({reason.rule})."))
        words = [tag("b", self._sign(reason)), " ", self._words(reason), " ", rule]
        if self.given is not None and self.posed.is_missed(reason, self.given):
            return tag("li.drill-missed", words, " ", tag("i", self.say("practice.missed")))
        return tag("li", words)
