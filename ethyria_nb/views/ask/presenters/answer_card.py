"""One answer in full: what it says, where that comes from, and a position that shows it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ethyria_nb.core.base.words import Voice, with_small_marks
from ethyria_nb.core.drawing import marks
from ethyria_nb.core.drawing.markup import Html, button, tag
from ethyria_nb.core.engine.registry import VariantClass, book
from ethyria_nb.core.game import Game
from ethyria_nb.core.output import picture
from ethyria_nb.core.output.prose import cited
from ethyria_nb.study.clarifications import cards
from ethyria_nb.study.clarifications.clarification import ClarificationData
from ethyria_nb.study.search.answers import Answer, Example, clarification_of, example_of


@dataclass(frozen=True)
class AnswerCard:
    answer: Answer
    variant: VariantClass
    own: Sequence[ClarificationData]
    game: Game | None
    """The one that is being played, whose readings are in force."""
    house_rules: dict[str, str]
    may_open_lesson: bool
    may_open_position: bool
    lang: str

    @property
    def _say(self) -> Voice:
        return Voice(self.variant.texts, self.lang)

    def build(self) -> Html:
        clarification = clarification_of(self.answer, self.own)
        if clarification is None:
            parts = self._plain_answer()
        else:
            parts = self._clarification(clarification)
        return tag("div.full-answer", parts, data_of=f"{self.answer.kind} {self.answer.id}", tabindex=0)

    def _plain_answer(self) -> Iterator[Html]:
        answer = self.answer
        say = self._say
        yield tag("h2", answer.title)
        yield tag("p.answer-words", cited(with_small_marks(answer.text, say)))
        source = say("card.source", text=answer.source) if answer.source else ""
        yield tag("p.origin", tag("b", answer.provenance), " ", source)
        if answer.kind == "rule":
            rulings = book(self.variant).rulings
            yield from (self._ruling(name) for name, ruling in rulings.items() if answer.id in ruling.rules)
        if answer.kind == "lesson" and self.may_open_lesson:
            yield button(say("ask.open-lesson"), "ask-lesson", answer.id, kind="button.primary")
        if example := example_of(answer, self.variant, self.own, self.lang):
            yield self._example(example)

    def _clarification(self, clarification: ClarificationData) -> Iterator[Html]:
        say = self._say
        if clarification.ruling in book(self.variant).rulings:
            yield self._ruling(clarification.ruling)
        buttons = []
        if any(clarification is each for each in self.own):
            buttons.append(button(say("ask.correct"), "ask-correct", clarification.id))
        yield cards.card(clarification, self.lang, cited)
        if self.may_open_position:
            buttons.append(button(say("case.open"), "ask-position", clarification.id))
        yield tag("div.line", buttons)

    def _ruling(self, name: str) -> Html:
        """An open point, with the reading that holds for whoever is asking."""
        say = self._say
        if self.game is not None and name in self.game.rulings:
            lead = say("ask.in-this-game")
            reading = self.game.rulings[name]
        elif name in self.house_rules:
            lead = say("ask.by-house-rule")
            reading = self.house_rules[name]
        else:
            lead = say("ask.by-default")
            reading = book(self.variant).rulings[name].default
        words = tag(
            "div",
            tag("p", tag("b", say(f"ruling.{name}"))),
            tag("p", tag("i", lead), " ", say(f"ruling.{name}.reading.{reading}")),
        )
        return tag("div.open-point", words, button(say("ask.compare"), "ask-ruling", name, kind="button.primary"))

    def _example(self, example: Example) -> Html:
        canvas = picture.draw(example.game._visible(example.viewer, lang=self.lang), playable=False)
        home = example.viewer or 1
        if example.show:
            spots = [marks.find_spot(canvas, name, home) for name in example.show + example.highlights]
            picture.crop(canvas, filter(None, spots))
        marks.highlight(canvas, example.highlights, home)
        caption = tag("figcaption", tag("b", self._say("ask.example")), " ", cited(example.caption))
        return tag("figure", caption, Html(picture.bundle(canvas)["text/html"]))
