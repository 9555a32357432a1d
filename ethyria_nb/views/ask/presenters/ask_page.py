"""What Ask shows: the question above, the answers on the left, and one of them in full."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing.markup import Html, button, join, select, tag
from ethyria_nb.core.engine.registry import VARIANTS, VariantClass
from ethyria_nb.study.search.answers import Answer
from ethyria_nb.views.base.presenters.parts import alert, aria_flag


def key_of(answer: Answer) -> str:
    return f"{answer.kind} {answer.variant} {answer.id}"


def _game_title(variant: VariantClass, lang: str) -> str:
    return capital(Voice(variant.texts, lang).word(variant.name))


def around_guest(back: Html, regions: Mapping[str, Html], name: str) -> Html:
    """A ruling's card or the form, under the button that leads back. Another `name` starts at the top again."""
    return tag("div.ask", back, tag("div.ask-guest", regions.values(), data_of=name))


@dataclass(frozen=True)
class AskPage:
    question: str
    variant: VariantClass | None
    may_choose_variant: bool
    answers: Sequence[Answer]
    chosen: Answer | None
    card: Html
    """The chosen answer in full."""
    suggestions: Sequence[str]
    """Questions to click on, while none is typed."""
    alerts: Sequence[str]
    controls: Html
    say: Voice

    def build(self) -> Html:
        if not self.question.strip():
            body = self._suggestions()
        elif self.answers:
            body = tag("div.found", self._list(), self.card)
        else:
            body = tag("div.empty", tag("p", self.say("ask.nothing")), self._write_button("button.primary"))
        return tag("div.ask", self._bar(), tag("div.troubles", map(alert, self.alerts)), body)

    def announcement(self) -> str:
        if self.chosen is not None:
            return f"{self.chosen.title} {self.chosen.text}"
        return self.say("ask.nothing" if self.question.strip() else "ask.how")

    def still(self) -> Html:
        """With no kernel, the best answers as text."""
        say = self.say
        if not self.answers:
            return tag("p", tag("b", say("ask.title")), " ", self.announcement())
        items = [tag("li", tag("b", answer.title), " ", answer.text) for answer in self.answers[:3]]
        return tag("div", tag("p", tag("b", self.question)), tag("ol", items))

    def _bar(self) -> Html:
        say = self.say
        field = tag(
            "input",
            type="text",
            data_do="ask-question",
            data_field=True,
            data_focus=not self.may_choose_variant,  # a drawer opens ready for typing
            value=self.question,
            placeholder=say("ask.placeholder"),
            aria_label=say("ask.title"),
        )
        submit = button(say("ask.button"), "ask-question", kind="button.primary")
        return tag("div.bar", field, submit, self._games(), button(say("ask.our-faq"), "ask-faq"), self.controls)

    def _games(self) -> Html:
        if not self.may_choose_variant:
            return Html()
        games = {name: _game_title(variant, self.say.lang) for name, variant in VARIANTS.items()}
        chosen = self.variant.name if self.variant else ""
        return select(self.say("ask.game"), "ask-variant", {"": self.say("ask.any-game"), **games}, chosen)

    def _suggestions(self) -> Html:
        rows = [button(tag("span", text), "ask-question", text, kind="entry") for text in self.suggestions]
        return tag("div.suggestions", tag("p", self.say("ask.how")), tag("div", rows))

    def _list(self) -> Html:
        rows = [self._row(answer) for answer in self.answers]
        not_found = tag("p.where", self.say("ask.not-there"))
        return tag("div.answers", rows, not_found, self._write_button("button"), data_of=self.question)

    def _row(self, answer: Answer) -> Html:
        about = self.say(f"ask.kind.{answer.kind}")
        if self.variant is None:
            about += f" · {_game_title(VARIANTS[answer.variant], self.say.lang)}"
        words = join(tag("span", answer.title), tag("small", about))
        return button(words, "ask-answer", key_of(answer), kind="entry", aria_pressed=aria_flag(answer is self.chosen))

    def _write_button(self, kind: str) -> Html:
        return button(self.say("ask.write"), "ask-write", kind=kind)
