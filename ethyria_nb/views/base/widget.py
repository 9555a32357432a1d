"""The base of every widget. It joins a presenter to a notebook: screens go out to the page, and actions come back."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import traitlets
from comm import DummyComm

from ethyria_nb.core.base.arguments import language
from ethyria_nb.core.drawing.markup import tag
from ethyria_nb.core.output import assets
from ethyria_nb.views.base.changes import ScreenJson, as_json, changes
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.base.pacing import Pacer
from ethyria_nb.views.base.presenters.action import Action
from ethyria_nb.views.base.presenters.page import MimeBundle
from ethyria_nb.views.base.presenters.presenter import Presenter
from ethyria_nb.views.base.reruns import note_cell
from ethyria_nb.views.base.shell import Shell, check_keywords

_TAKEN = {"do": ""}
"""What the trait `_action` holds between two actions."""


class Widget(Shell):
    """The presenter holds all the state, and a widget's public traits are copies of it.

    When a user assigns to a trait, its validator asks the presenter to check the value, and its observer gives the
    value to the presenter. When the presenter changes a value itself, it publishes it, and the trait follows.
    """

    _esm = assets.script("pane.js")
    _css = assets.stylesheet()
    _view = traitlets.Dict().tag(sync=True, to_json=lambda view, _: dict(view))
    """The last screen without secrets, or a stand-in. A new view starts from it, and a notebook file may keep it."""
    _action = traitlets.Any().tag(sync=True, echo_update=False)
    """The page's last action. It is a trait and not a message, so that marimo re-runs the cells that use the widget."""

    _sent: ScreenJson
    """The screen that the next changes are counted from."""
    _sent_is_secret = False
    _page_listens = False

    lang = traitlets.Any(None)
    """The code of the language, as `set_language` takes it. None follows the game, and then `set_language`."""

    def __init__(self, presenter: Presenter, keywords: Mapping[str, object], **traits: object) -> None:
        """`keywords` are ipywidgets' own. `traits` are the presenter's values for the traits of a subclass."""
        check_keywords(type(self).__init__, keywords, presenter.lang)
        self._presenter = presenter
        self._pacer = Pacer(self._paint)
        self._drafts: dict[object, object] = {}
        """What is being typed on the page, kept for when that is reloaded."""
        super().__init__(**keywords)
        self.on_msg(Widget._answer_message)
        self.lang = presenter.lang
        for name, value in traits.items():
            self.set_trait(name, value)
        note_cell(self)
        presenter.on_repaint.append(self._repaint)
        presenter.on_publish.append(self._copy_to_traits)
        self._paint()

    @locked
    def close(self) -> None:
        """Take the widget off the page, and stop following any table."""
        self._presenter.close()
        self._pacer.cancel()
        super().close()

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"

    @locked
    def _repr_mimebundle_(self, **options: Any) -> Any:
        note_cell(self)
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return {**self._still(), **data, "text/plain": repr(self)}, metadata

    def _still(self) -> MimeBundle:
        """A stored picture looks as if it could be clicked, so it says that it cannot."""
        still = self._presenter.still()
        if "image/svg+xml" in still:
            advice = tag("p", tag("em", self._presenter.voice()("ui.only-a-picture")))
            still["text/html"] = f"{advice}{still['text/html']}"
        return still

    # Traits

    @traitlets.validate("lang")
    def _check_lang(self, proposal: traitlets.Bunch) -> str | None:
        return language(proposal["value"])

    @traitlets.observe("lang")
    def _lang_assigned(self, _: object) -> None:
        self._presenter.set_lang(self.lang)

    def _copy_to_traits(self, settings: Mapping[str, object]) -> None:
        with self.hold_trait_notifications():  # so that an observer of one finds the others up to date
            for name, value in settings.items():
                self.set_trait(name, value)

    # From the page

    @traitlets.observe("_action")
    def _receive(self, change: traitlets.Bunch) -> None:
        sent = change["new"]
        if sent == _TAKEN:
            return
        try:
            with Pacer.answering():
                self._presenter.handle(Action.read(sent))
        finally:
            self._action = _TAKEN  # a secret move must not stay in a synced trait

    @locked
    def _answer_message(self, content: object, _buffers: object) -> None:
        """A view says which screen it has when it is made, and when it finds that it has missed a message."""
        match content:
            case {"have": stamp}:
                self._page_listens = True
                if stamp != self._sent["stamp"]:
                    self._send_screen(dict(self._sent))
                if self._drafts:
                    self.send({"drafts": self._drafts})
            case {"drafts": dict(drafts)}:
                self._drafts = drafts

    # To the page

    @property
    def _screen(self) -> ScreenJson:
        """The current screen, with any secrets."""
        self._pacer.catch_up()
        return self._sent

    def _repaint(self) -> None:
        if isinstance(self.comm, DummyComm):  # with no kernel there is no page to wait for
            self._paint()
        else:
            self._pacer.request()

    def _paint(self) -> None:
        screen = as_json(self._presenter.screen())
        is_secret = self._presenter.shows_secrets()
        if not self._page_listens:
            # A page misses the messages that come while it loads our script, but never a change of state.
            self._sent = screen
            self._sent_is_secret = is_secret
            self._view = self._stand_in() if is_secret else dict(screen)
            return
        before = self._sent
        self._sent = screen
        self._sent_is_secret = is_secret
        if screen["stamp"] != before["stamp"]:
            self._send_screen(changes(before, screen), base=before["stamp"])
        if not is_secret:
            self._view.update(screen)  # in place, so that it is not sent. The page does the same to its copy

    def _send_screen(self, fields: Mapping[str, object], base: int | None = None) -> None:
        """A message is no part of a widget's state, so nothing saves it."""
        self.send({"screen": fields, "base": base, "secret": self._sent_is_secret})

    def _stand_in(self) -> dict[str, object]:
        return {**as_json(self._presenter.public_screen()), "stamp": 0}
