"""`RuleCard`: one rule, with its source and rulings."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

import traitlets

from ethyria_nb.core.base.arguments import language
from ethyria_nb.core.base.errors import speaking
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.markup import Html, button, select, tag
from ethyria_nb.core.engine.registry import VariantClass, book
from ethyria_nb.core.engine.visibility import shown_events
from ethyria_nb.core.output import reference
from ethyria_nb.core.output.prose import cited
from ethyria_nb.core.storage.files import FilePath, as_path
from ethyria_nb.study.clarifications import cards as case_cards
from ethyria_nb.study.clarifications import collection
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.base.widget import Action, Page, Widget
from ethyria_nb.views.table.linked import desk_of


class RuleCard(Widget):
    """A rule, by its id. Given a table, it follows each move's rule, and any id clicked in a linked widget.

    >>> import ethyria_nb as eth
    >>> card = eth.RuleCard("DEZ-2")
    >>> card.rule = "e-turn-3"
    >>> card
    RuleCard('E-TURN-3')

    It links to our clarifications of the rule, and to those in the folder `clarifications`.
    """

    rule = traitlets.Any(None, help="The id of the rule that is shown.")

    @locked
    def __init__(
        self, source: object, *, clarifications: FilePath | None = None, lang: str | None = None, **keywords: Any
    ) -> None:
        with speaking((), language(lang)):
            self._own = [] if clarifications is None else collection.read_folder(as_path(clarifications), lang)
        self._opened = ""
        self._desk = None if isinstance(source, str) else desk_of(source, lang)
        self._followed = ""
        super().__init__(
            keywords, lang=lang, rule=source if self._desk is None else next(iter(book(self._variant()).sources))
        )
        if self._desk:
            self._desk.watchers[self] = None
        self._paint()

    @locked
    def close(self) -> None:
        if desk := getattr(self, "_desk", None):
            desk.watchers.pop(self, None)
        super().close()

    def __repr__(self) -> str:
        return f"RuleCard({self.rule!r})"

    @traitlets.validate("rule")
    def _check_rule(self, proposal: Any) -> str:
        return reference.rule(proposal["value"], lang=self._voice().lang).id

    @traitlets.observe("rule")
    def _rule_changed(self, _: object) -> None:
        self._refresh()

    def _catch_up(self) -> None:
        """`_paint` has done it."""

    def _shows_secrets(self) -> bool:
        return self._desk is not None and self._desk.seat is not None

    def _voice(self) -> Voice:
        return self._desk.voice(self.lang) if self._desk else super()._voice()

    def _variant(self) -> VariantClass:
        return type(self._desk.place.ply.origin.variant) if self._desk else reference.rule_owners()[self.rule]

    def _paint(self) -> None:
        if desk := self._desk:
            events = shown_events(desk.place.ply, desk.eyes(None, None, None))
            wanted = desk.rule or (events[0][1] if events else "")
            if (news := f"{desk.at} {desk.clicks} {wanted}") != self._followed:
                self._followed = news
                self.rule = wanted or self.rule
        super()._paint()

    def _still(self) -> dict[str, str]:
        return {"text/html": reference.rule(self.rule, lang=self._voice().lang)._repr_html_()}

    def _clarifications(self, say: Voice) -> Html:
        cases = {case.id: case for case in (*collection.ours(), *self._own) if self.rule in case.rules}
        links = (
            tag(
                "li",
                button(
                    case.question.said(say.lang),
                    "case",
                    name,
                    kind="link",
                    aria_expanded=str(name == self._opened).lower(),
                ),
            )
            for name, case in cases.items()
        )
        opened = case_cards.card(cases[self._opened], say.lang, cited) if self._opened in cases else None
        return tag("div.drawer", tag("p", say("case.related")), tag("ul", links), opened) if cases else Html()

    def _page(self, say: Voice) -> Page:
        card = reference.rule(self.rule, lang=say.lang)
        menu = select(
            say("ui.rule"), "rule", {name: name for name in (*book(self._variant()).sources, card.id)}, card.id
        )
        regions = {
            "bar": tag("div.bar", menu, self._language_button(say)),
            "alert": self._banner(),
            "card": tag("div.drawer", Html(card._html(cited))),
            "cases": self._clarifications(say),
        }
        return Page(regions, {"rule": card.id})

    def _actions(self) -> Mapping[str, Callable[[Action], object]]:
        return {
            **super()._actions(),
            "rule": lambda action: setattr(self, "rule", action.value),
            "case": lambda action: setattr(self, "_opened", "" if action.value == self._opened else action.value),
        }
