"""The one screen on which a task is set, for a lesson and for a drill. widgets/lesson.css lays it out."""

from __future__ import annotations

from dataclasses import dataclass

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.drawing.markup import Content, Html, button, tag
from ethyria_nb.core.output import frame_parts
from ethyria_nb.core.output.prose import cited
from ethyria_nb.views.base.presenters.page import Page, PageData
from ethyria_nb.views.base.presenters.parts import banner, language_buttons

_LONG_TASK = 120
"""More letters than this need smaller print."""


@dataclass(frozen=True, kw_only=True)
class TaskFrame:
    """The task lies over the board. Beside them are, from the top, the title and the parts in this order."""

    title: str
    task: Html
    canvas: Canvas
    """A folded table."""
    say: Voice
    menu: Content = None
    """Buttons for the menu, which also changes the language."""
    progress: Content = None
    text: Content = None
    answer: Content = None
    """The controls that give an answer. They have their own region, so that a hint does not wipe what was typed."""
    alert: str = ""
    mood: str = "open"
    """`open`, `right`, `wrong`, `illegal` or `shown`."""
    reply: Content = None
    ways: Content = None
    """The buttons under the reply."""
    story: str = ""
    """What the last move did. A card's tip lies over it."""

    def page(self, data: PageData, announce: str = "") -> Page:
        """Its owner handles the action `ask`."""
        say = self.say
        menu = frame_parts.menu(tag("div", self.menu, language_buttons(say)), say)
        task = "div.task.long" if len(self.task) > _LONG_TASK else "div.task"
        reply = tag("div.said", self.reply, tabindex=0)
        regions = {
            "bar": tag("div.bar", tag("p.title", self.title), frame_parts.sign_button("ask", say), menu),
            "progress": tag("div.dots", self.progress) if self.progress else Html(),
            "text": tag("div.note", self.text, tabindex=0) if self.text else Html(),
            "prompt": tag("div.asking", tag(task, self.task)),
            "answer": tag("div.bar", self.answer, data_of=data.get("task")) if self.answer else Html(),
            "alert": banner(self.alert),
            "feedback": tag(f"div.feedback.{self.mood}", reply, tag("div.ways", self.ways)),
            "status": tag("div.status", tag("p", cited(self.story or say("lesson.how-board"))), tabindex=0),
            "board": Html(self.canvas.svg()),
        }
        own: PageData = {"task": 1, "mood": self.mood, "frame": frame_parts.layout_for(self.canvas)}
        return Page(regions, own | data, announce)


def number_controls(say: Voice) -> list[Html]:
    """They send the action `answer`, with what was typed."""
    box = tag("label.field", say("lesson.your-answer"), tag("input", type="number", data_field="answer"))
    return [box, button(say("lesson.check"), "answer", kind="button.primary")]


def pick_controls(say: Voice) -> list[Html]:
    """They send the action `check`."""
    return [button(say("lesson.check"), "check", kind="button.primary")]


def likeliest(label: str, do: str, value: int | None = None) -> Html:
    """The button that the learner most likely wants next. It takes the focus."""
    return button(label, do, value, kind="button.primary", data_focus=True)
