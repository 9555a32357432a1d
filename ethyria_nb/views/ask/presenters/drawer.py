"""Ask, in a drawer over a table or a lesson."""

from __future__ import annotations

from collections.abc import Callable

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.markup import button, tag
from ethyria_nb.views.ask.presenters.ask import AskPresenter
from ethyria_nb.views.ask.presenters.occasion import Occasion
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.base.presenters.page import Page


class AskDrawer:
    """Its owner has a button for the action `ask`, and passes its page through `over`.

    A closed drawer keeps the question, and a form that is half filled in.
    """

    def __init__(self, occasion: Callable[[], Occasion]) -> None:
        self._asker = AskPresenter(occasion)
        self._is_open = False

    def over(self, page: Page, say: Voice) -> Page:
        if not self._is_open:
            return page
        self._asker.set_lang(say.lang)
        asked = self._asker.page(self._asker.voice())
        close = button(say("ui.close"), "ask", kind="button.closing")
        drawer = tag("div.ask-drawer", asked.regions["ask"], close, role="dialog", aria_label=say("ask.title"))
        data = page.data | {"keys": "Escape:ask", "tick": 0}
        return Page({**page.regions, "ask": drawer}, data, self._asker.message or asked.announce)

    def handlers(self) -> Handlers:
        """They go after the owner's own, since the drawer covers the controls that could share a name with them."""
        handlers: Handlers = {"ask": self._toggle}
        if self._is_open:
            handlers |= self._asker.handlers_for_owner()
        return handlers

    def _toggle(self, _: Action) -> None:
        self._is_open = not self._is_open
