"""The state of a question that is being asked, and what its clicks do."""

from __future__ import annotations

from collections.abc import Callable
from typing import ClassVar

from ethyria_nb.core.base.arguments import one_of
from ethyria_nb.core.base.errors import EthyriaError, error
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.markup import Html
from ethyria_nb.core.engine.registry import VARIANTS, VariantClass, find_variant
from ethyria_nb.core.game import variant_of
from ethyria_nb.core.storage.house_rules import kept_house_rules
from ethyria_nb.study.clarifications import collection
from ethyria_nb.study.clarifications.clarification import ClarificationData
from ethyria_nb.study.search.answers import Answer, find_answers
from ethyria_nb.study.search.examples import clarification_on_ruling
from ethyria_nb.study.search.shelf import applies, note_of, our_notes
from ethyria_nb.views.ask.presenters.answer_card import AnswerCard
from ethyria_nb.views.ask.presenters.ask_page import AskPage, around_guest, key_of
from ethyria_nb.views.ask.presenters.entry_form import EntryFormPresenter
from ethyria_nb.views.ask.presenters.occasion import Occasion
from ethyria_nb.views.ask.presenters.ruling import RulingPresenter
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.base.presenters.host import HostPresenter
from ethyria_nb.views.base.presenters.page import MimeBundle, Page
from ethyria_nb.views.base.presenters.parts import language_buttons

_MOST_SUGGESTIONS = 24


class AskPresenter(HostPresenter):
    """A question, its answers, and one of them in full. A ruling's card or the form can take their place.

    Its page is one region, and its actions begin with `ask-`, so that it can share a screen with a table.
    """

    back_action: ClassVar[str] = "ask-back"

    def __init__(
        self,
        occasion: Callable[[], Occasion],
        question: str = "",
        variant: VariantClass | None = None,
        *,
        lang: str | None = None,
    ) -> None:
        super().__init__(lang)
        self.occasion = occasion
        self.question = question
        self.stands_alone = False
        """Whether nothing around it has the language buttons."""
        self.open_lesson: Callable[[str], None] | None = None
        """A host that can show a lesson sets this."""
        self.open_position: Callable[[ClarificationData], None] | None = None
        """A host that can put a clarification's position on a table sets this."""
        self._chosen_variant = variant
        self._chosen_answer = ""
        self._form = EntryFormPresenter(occasion, lang=lang)
        """There is only one, so what is typed in it outlasts a look at the answers."""

    def _viewpoint_changed(self) -> None:
        for shown in (self._form, self.guest):
            if shown is not None:
                shown.set_lang(self.lang)
        super()._viewpoint_changed()

    # What it knows

    def variant(self) -> VariantClass | None:
        game = self.occasion().game
        if game is None:
            return self._chosen_variant
        return type(variant_of(game))

    def _own(self) -> tuple[list[ClarificationData], list[str]]:
        """The group's entries, and what is wrong with those that do not open."""
        return collection.read_own(self.occasion().faq, self.voice().lang)

    def _house_rules(self) -> tuple[dict[str, str], str]:
        """The group's readings, or why they do not open."""
        path = self.occasion().house_rules
        try:
            with self.speaking():
                return kept_house_rules(path, self.voice().lang).rulings, ""
        except EthyriaError as problem:
            return {}, str(problem)

    def _suggestions(self, own: list[ClarificationData], lang: str) -> list[str]:
        variant = self.variant()
        notes = [*map(note_of, own), *our_notes().values()]
        if variant is not None:
            notes = [note for note in notes if applies(variant, note.variant, note.rules)]
        return [note.question.said(lang) for note in notes[:_MOST_SUGGESTIONS]]

    # What it shows

    def _ask_page(self, say: Voice) -> AskPage:
        own, problems = self._own()
        house_rules, trouble = self._house_rules()
        answers = find_answers(self.question, self.variant(), own, say.lang) if self.question.strip() else []
        chosen = next((answer for answer in answers if key_of(answer) == self._chosen_answer), None)
        if chosen is None and answers:
            chosen = answers[0]
        return AskPage(
            question=self.question,
            variant=self.variant(),
            may_choose_variant=self.occasion().game is None,
            answers=answers,
            chosen=chosen,
            card=self._card(chosen, own, house_rules, say) if chosen else Html(),
            suggestions=self._suggestions(own, say.lang),
            alerts=[self.message, trouble, *problems],
            controls=language_buttons(say) if self.stands_alone else Html(),
            say=say,
        )

    def _card(self, answer: Answer, own: list[ClarificationData], house_rules: dict[str, str], say: Voice) -> Html:
        card = AnswerCard(
            answer=answer,
            variant=self.variant() or VARIANTS[answer.variant],
            own=own,
            game=self.occasion().game,
            house_rules=house_rules,
            may_open_lesson=self.open_lesson is not None,
            may_open_position=self.open_position is not None,
            lang=say.lang,
        )
        return card.build()

    def still(self) -> MimeBundle:
        return {"text/html": self._ask_page(self.voice()).still()}

    def way_back(self, say: Voice) -> str:
        return say("ask.back")

    def own_page(self, say: Voice) -> Page:
        page = self._ask_page(say)
        return Page({"ask": page.build()}, {"at": "", "keys": "", "tick": 0}, page.announcement())

    def page(self, say: Voice) -> Page:
        page = super().page(say)
        if self.guest is None:
            return page
        regions = dict(page.regions)
        back = regions.pop("back")
        return Page({"ask": around_guest(back, regions, type(self.guest).__name__)}, page.data, page.announce)

    # Actions

    def handlers_for_owner(self) -> Handlers:
        """For a presenter that shows this one's region on its own page. The language and the rule drawer stay its."""
        return {name: self.handle for name in self.handlers() if name not in ("rule", "lang", "spot")}

    def own_handlers(self) -> Handlers:
        return {
            "ask-question": self._take_question,
            "ask-variant": self._choose_variant,
            "ask-answer": self._choose_answer,
            "ask-ruling": self._open_ruling,
            "ask-faq": lambda _: self._open_form(Action("entries")),
            "ask-write": self._write_answer,
            "ask-correct": lambda action: self._open_form(Action("reopen", action.value)),
            "ask-lesson": self._open_lesson,
            "ask-position": self._open_position,
        }

    def _take_question(self, action: Action) -> None:
        if action.value != self.question:
            self.question = action.value
            self._chosen_answer = ""

    def _choose_variant(self, action: Action) -> None:
        self._chosen_variant = find_variant(action.value) if action.value else None
        self._chosen_answer = ""

    def _choose_answer(self, action: Action) -> None:
        self._chosen_answer = action.value

    def _open_ruling(self, action: Action) -> None:
        own, _ = self._own()
        clarification = clarification_on_ruling(action.value, own)
        if clarification is None:
            raise error("no-ruling-card")
        self.show_guest(RulingPresenter(clarification, self.occasion, lang=self.lang))

    def _open_form(self, first: Action) -> None:
        self._form.handle(first)
        self.show_guest(self._form)

    def _write_answer(self, _: Action) -> None:
        variant = self.variant()
        self._form.begin(self.question, variant.name if variant else "")
        self.show_guest(self._form)

    def _open_lesson(self, action: Action) -> None:
        if self.open_lesson is None:
            raise error("bad-action")
        self.open_lesson(action.value)

    def _open_position(self, action: Action) -> None:
        if self.open_position is None:
            raise error("bad-action")
        own, _ = self._own()
        by_id = {each.id: each for each in (*collection.ours(), *own)}
        self.open_position(by_id[one_of(action.value, "id", by_id)])
