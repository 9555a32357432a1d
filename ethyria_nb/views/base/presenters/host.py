"""A presenter that can give its place on the page to another."""

from __future__ import annotations

from typing import ClassVar

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.markup import Html, button, tag
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.base.presenters.page import Page
from ethyria_nb.views.base.presenters.parts import alert
from ethyria_nb.views.base.presenters.presenter import Presenter


class HostPresenter(Presenter):
    """While it has a guest, it shows the guest's page under a button that leads back, and passes actions on.

    Any presenter can be a guest. If the guest has a guest of its own, only the innermost button is shown, so the way
    back goes one step at a time. A subclass gives `own_page`, `own_handlers` and `way_back`.
    """

    back_action: ClassVar[str] = "edit"
    """What the button that leads back sends."""

    def __init__(self, lang: str | None = None) -> None:
        super().__init__(lang)
        self.guest: Presenter | None = None

    def own_page(self, say: Voice) -> Page:
        """The page while there is no guest."""
        raise NotImplementedError

    def own_handlers(self) -> Handlers:
        """The actions of that page."""
        raise NotImplementedError

    def way_back(self, say: Voice) -> str:
        """The label of the button that dismisses the guest."""
        raise NotImplementedError

    def back_button(self, say: Voice) -> Html:
        return button(self.way_back(say), self.back_action)

    def go_back(self) -> None:
        self.show_guest(None)

    def show_guest(self, guest: Presenter | None) -> None:
        """With None, the host shows its own page again. The guest that leaves is not closed."""
        if self.guest is not None:
            self.guest.on_repaint.remove(self.repaint)
        self.guest = guest
        if guest is not None:
            guest.on_repaint.append(self.repaint)
        self.repaint()

    def shows_secrets(self) -> bool:
        return self.guest is not None and self.guest.shows_secrets()

    def page(self, say: Voice) -> Page:
        if self.guest is None:
            return self.own_page(say)
        page = self.guest.page(self.guest.voice())
        back = tag("div.bar", self.back_button(say), alert(self.message))
        return Page({"back": back, **page.regions}, page.data, self.guest.message or page.announce)

    def handlers(self) -> Handlers:
        handlers = super().handlers()
        if self.guest is None:
            return handlers | self.own_handlers()
        for name in self.guest.handlers():
            if name != "rule":  # the screen has one drawer for rules, which is the host's
                handlers[name] = self._pass_on
        handlers.setdefault(self.back_action, lambda _: self.go_back())
        return handlers

    def _pass_on(self, action: Action) -> None:
        guest = self.guest
        if guest is not None:
            guest.handle(action)
            self.set_lang(guest.lang)  # the language button on the page is the guest's
