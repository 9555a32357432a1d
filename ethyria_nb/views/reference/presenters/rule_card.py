"""What a rule card shows, and how it follows a table."""

from __future__ import annotations

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.markup import Html, button, select, tag
from ethyria_nb.core.engine.registry import VariantClass, book
from ethyria_nb.core.engine.visibility import shown_events
from ethyria_nb.core.output import reference
from ethyria_nb.core.output.prose import cited
from ethyria_nb.core.storage.files import FilePath, as_path
from ethyria_nb.study.clarifications import collection
from ethyria_nb.study.clarifications.cards import card
from ethyria_nb.study.clarifications.clarification import ClarificationData
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.base.presenters.page import MimeBundle, Page
from ethyria_nb.views.base.presenters.parts import aria_flag, banner, language_buttons
from ethyria_nb.views.base.presenters.presenter import Presenter
from ethyria_nb.views.table.presenters.linked import model_of
from ethyria_nb.views.table.presenters.model import TableModel


class RuleCardPresenter(Presenter):
    """`source` is a rule's id, a game, or a linked presenter such as a table's."""

    def __init__(self, source: object, *, clarifications: FilePath | None = None, lang: str | None = None) -> None:
        super().__init__(lang)
        self.model: TableModel | None = None
        self._users_clarifications: list[ClarificationData] = []
        self._open_clarification = ""
        self._followed: tuple[str, int, str] | None = None
        """The position, the count of clicks on ids, and the rule, as they were when it last followed the table."""
        if clarifications is not None:
            with self.speaking():
                self._users_clarifications += collection.read_folder(as_path(clarifications), lang)
        if isinstance(source, str):
            self.rule = self.check_rule(source)
        else:
            self.model = model_of(source, lang)
            self.rule = self._rules_of_game()[0]
            self._follow_table()
            self.model.add_watcher(self)

    def close(self) -> None:
        if self.model is not None:
            self.model.remove_watcher(self)

    def warning(self, say: Voice) -> str:
        return "" if self.model is None else self.model.warning(say)

    def voice(self) -> Voice:
        if self.model is None:
            return super().voice()
        return self.model.voice(self.lang)

    # The rule

    def check_rule(self, rule: str) -> str:
        return reference.rule(rule, lang=self.voice().lang).id

    def set_rule(self, rule: str) -> None:
        if rule != self.rule:
            self.rule = rule
            self.refresh()
            self.publish(rule=self.rule)

    def _variant(self) -> VariantClass:
        if self.model is None:
            return reference.rule_owners()[self.rule]
        return type(self.model.variant)

    def _rules_of_game(self) -> list[str]:
        return list(book(self._variant()).sources)

    # Following a table

    def repaint(self) -> None:
        rule_before = self.rule
        self._follow_table()
        super().repaint()
        if self.rule != rule_before:
            self.publish(rule=self.rule)

    def cursor_moved(self) -> None:
        """`repaint` has followed it already."""

    def _follow_table(self) -> None:
        """A rule that the user chose stays until something happens at the table."""
        if self.model is None:
            return
        wanted = self.model.clicked_rule or _rule_of_last_move(self.model)
        news = (self.model.at, self.model.rule_clicks, wanted)
        if news == self._followed:
            return
        self._followed = news
        if wanted and wanted != self.rule:
            self.rule = wanted
            self.message = ""

    # What it shows

    def shows_secrets(self) -> bool:
        return self.model is not None and self.model.seat is not None

    def still(self) -> MimeBundle:
        return {"text/html": reference.rule(self.rule, lang=self.voice().lang)._repr_html_()}

    def page(self, say: Voice) -> Page:
        rule = reference.rule(self.rule, lang=say.lang)
        ids = {each: each for each in (*self._rules_of_game(), rule.id)}
        regions = {
            "bar": tag("div.bar", select(say("ui.rule"), "rule", ids, rule.id), language_buttons(say)),
            "alert": banner(self.message),
            "card": tag("div.drawer", Html(rule._html(cited))),
            "cases": self._clarifications(say),
        }
        return Page(regions, {"rule": rule.id})

    def _clarifications(self, say: Voice) -> Html:
        known = (*collection.ours(), *self._users_clarifications)
        related = {each.id: each for each in known if self.rule in each.rules}
        if not related:
            return Html()
        links = [tag("li", self._link(clarification, say)) for clarification in related.values()]
        parts: list[str] = [tag("p", say("case.related")), tag("ul", links)]
        if self._open_clarification in related:
            parts.append(card(related[self._open_clarification], say.lang, cited))
        return tag("div.drawer", parts)

    def _link(self, clarification: ClarificationData, say: Voice) -> Html:
        question = clarification.question.said(say.lang)
        is_open = clarification.id == self._open_clarification
        return button(question, "case", clarification.id, kind="link", aria_expanded=aria_flag(is_open))

    # Actions

    def handlers(self) -> Handlers:
        return {
            **super().handlers(),
            "rule": lambda action: self.set_rule(self.check_rule(action.value)),
            "case": self._toggle_clarification,
        }

    def _toggle_clarification(self, action: Action) -> None:
        self._open_clarification = "" if action.value == self._open_clarification else action.value


def _rule_of_last_move(model: TableModel) -> str:
    """That of its first event which everyone at the table may see."""
    events = shown_events(model.cursor.ply, model.viewpoint(None, None, None))
    return events[0].rule if events else ""
