"""The form of a FAQ's entries, about the position on a table that it follows."""

from __future__ import annotations

from dataclasses import replace

from ethyria_nb.core.base.arguments import language
from ethyria_nb.core.base.errors import speaking
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.storage.files import FilePath, as_path
from ethyria_nb.views.ask.presenters.entry_form import EntryFormPresenter
from ethyria_nb.views.ask.presenters.occasion import Occasion
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.base.presenters.page import Page
from ethyria_nb.views.table.presenters.linked import LinkedPresenter, model_of


class _Form(EntryFormPresenter):
    """It speaks as the presenter around it does, whose language may be the table's."""

    def __init__(self, follower: ClarificationFormPresenter) -> None:
        self._follower = follower
        super().__init__(follower.occasion)

    def voice(self) -> Voice:
        return self._follower.voice()


class ClarificationFormPresenter(LinkedPresenter):
    """`source` is a game, or a linked presenter such as a table's."""

    def __init__(self, source: object, folder: FilePath = ".", *, lang: str | None = None) -> None:
        with speaking((), language(lang)):
            self._folder = as_path(folder)
        super().__init__(model_of(source, lang), None, None, lang)
        self.form: EntryFormPresenter = _Form(self)

    def occasion(self) -> Occasion:
        beside = Occasion.in_folder(self._folder.parent)
        return replace(beside, faq=self._folder, game=self.game, viewer=self.viewpoint().viewer)

    def page(self, say: Voice) -> Page:
        page = self.form.page(say)
        return Page(page.regions, self.model.page_data(), page.announce)

    def handlers(self) -> Handlers:
        return dict.fromkeys(self.form.handlers(), self._pass_on) | super().handlers()

    def _pass_on(self, action: Action) -> None:
        self.form.handle(action)
        self.message = self.form.message
