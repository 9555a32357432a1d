"""What a clarification's card shows, and the table that it opens."""

from __future__ import annotations

from pathlib import Path

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.markup import Html, button, tag
from ethyria_nb.core.output.prose import cited
from ethyria_nb.study.clarifications.cards import card, voice_of
from ethyria_nb.study.clarifications.clarification import ClarificationData
from ethyria_nb.views.ask.presenters.occasion import Occasion
from ethyria_nb.views.ask.presenters.ruling import RulingPresenter
from ethyria_nb.views.base.presenters.action import Handlers
from ethyria_nb.views.base.presenters.page import MimeBundle, Page
from ethyria_nb.views.base.presenters.parts import banner, language_buttons
from ethyria_nb.views.table.presenters.table import TablePresenter
from ethyria_nb.views.table.presenters.table_host import TableHostPresenter


class ClarificationPresenter(TableHostPresenter):
    def __init__(
        self, clarification: ClarificationData, folder: Path | None = None, *, lang: str | None = None
    ) -> None:
        """`folder` has the group's house rules. It is the working folder unless one is given."""
        super().__init__(lang)
        self.clarification = clarification
        self._readings: RulingPresenter | None = None
        if clarification.ruling:
            here = Occasion.in_folder(folder or Path.cwd())
            self._readings = RulingPresenter(clarification, lambda: here, lang=lang)

    def _viewpoint_changed(self) -> None:
        if self._readings is not None:
            self._readings.set_lang(self.lang)
        super()._viewpoint_changed()

    def voice(self) -> Voice:
        return voice_of(self.clarification, self.lang)

    def to_table(self) -> TablePresenter:
        """Its table, at the position after its moves."""
        return self.put_on_table(self.clarification.after, self.clarification.viewer)

    # What it shows

    def still(self) -> MimeBundle:
        return {"text/html": card(self.clarification, self.lang)}

    def way_back(self, say: Voice) -> str:
        return say("case.back")

    def own_page(self, say: Voice) -> Page:
        status = tag("div.status", self._verdict(say))
        opener = button(say("case.open"), "open") if self.clarification.has_position else None
        regions = {
            "bar": tag("div.bar", opener, status, language_buttons(say)),
            "alert": banner(self.message),
            "card": self._card(say),
        }
        return Page(regions, {"at": "", "keys": "", "tick": 0})

    def _card(self, say: Voice) -> Html:
        whole = card(self.clarification, say.lang, cited)
        if self._readings is None:
            return tag("div.drawer", whole)
        return self._readings.card(say, tag("details", tag("summary", say("settle.details")), whole))

    def _verdict(self, say: Voice) -> Html:
        if not self.clarification.is_checked:
            return tag("p.total", say("case.unchecked"))
        if self.clarification.holds:
            return tag("p.total", say("case.proved"))
        return tag("p.alert", say("case.disproved"))

    # Actions

    def own_handlers(self) -> Handlers:
        handlers: Handlers = {"open": lambda _: self.show_guest(self.to_table())}
        if self._readings is not None:
            handlers |= dict.fromkeys(self._readings.card_handlers(), self._readings.handle)
        return handlers
