"""The base of every widget. It joins a presenter to a notebook: screens go out to the page, and actions come back."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NotRequired, TypedDict

import traitlets

from ethyria_nb.core.base.arguments import language
from ethyria_nb.core.output import assets
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.base.presenters.action import Action
from ethyria_nb.views.base.presenters.page import PageData, Screen
from ethyria_nb.views.base.presenters.presenter import Presenter
from ethyria_nb.views.base.reruns import note_cell
from ethyria_nb.views.base.shell import Shell, check_keywords

_TAKEN = {"do": ""}
"""What the trait `_action` holds between two actions."""


class ScreenJson(TypedDict):
    """A `Screen` as widgets/pane.js reads it."""

    regions: list[tuple[str, str]]
    data: PageData
    lang: str
    alert: str
    announce: str
    secret: NotRequired[int]
    """In a public stand-in, the number of the message that holds the true screen."""


def _as_json(screen: Screen) -> ScreenJson:
    # marimo would send a subclass of `str` as an object, so each text is made plain.
    return {
        "regions": [(name, str(markup)) for name, markup in screen.regions.items()],
        "data": screen.data,
        "lang": screen.lang,
        "alert": screen.alert,
        "announce": str(screen.announce),
    }


class Widget(Shell):
    """The presenter holds all the state, and a widget's public traits are copies of it.

    When a user assigns to a trait, its validator asks the presenter to check the value, and its observer gives the
    value to the presenter. When the presenter changes a value itself, it publishes it, and the trait follows.
    """

    _esm = assets.script("pane.js")
    _css = assets.stylesheet()
    _view = traitlets.Dict().tag(sync=True)
    """The screen, unless that has secrets, since a notebook file may keep it."""
    _action = traitlets.Any().tag(sync=True, echo_update=False)
    """The page's last action. It is a trait and not a message, so that marimo re-runs the cells that use the widget."""

    _screen: ScreenJson
    """What the page shows, with any secrets."""

    lang = traitlets.Any(None)
    """The code of the language, as `set_language` takes it. None follows the game, and then `set_language`."""

    def __init__(self, presenter: Presenter, keywords: Mapping[str, object], **traits: object) -> None:
        """`keywords` are ipywidgets' own. `traits` are the presenter's values for the traits of a subclass."""
        check_keywords(type(self).__init__, keywords, presenter.lang)
        self._presenter = presenter
        self._secret_screens = 0
        super().__init__(**keywords)
        self.on_msg(Widget._answer_message)
        self.lang = presenter.lang
        for name, value in traits.items():
            self.set_trait(name, value)
        note_cell(self)
        presenter.on_repaint.append(self._paint)
        presenter.on_publish.append(self._copy_to_traits)
        self._paint()

    @locked
    def close(self) -> None:
        """Take the widget off the page, and stop following any table."""
        self._presenter.close()
        super().close()

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"

    @locked
    def _repr_mimebundle_(self, **options: Any) -> Any:
        note_cell(self)
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return {**self._presenter.still(), **data, "text/plain": repr(self)}, metadata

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
        self._action = _TAKEN  # a secret move must not stay in a synced trait
        self._presenter.handle(Action.read(sent))

    @locked
    def _answer_message(self, content: object, _buffers: object) -> None:
        """A second view of the widget, or a reloaded page, asks for the message that it missed."""
        if content == {"want": "screen"} and "secret" in self._view:
            self._send_secret_screen()

    # To the page

    def _paint(self) -> None:
        self._screen = _as_json(self._presenter.screen())
        if not self._presenter.shows_secrets():
            self._view = dict(self._screen)
            return
        self._secret_screens += 1
        self._send_secret_screen()
        stand_in = _as_json(self._presenter.public_screen())
        stand_in["secret"] = self._secret_screens
        self._view = dict(stand_in)

    def _send_secret_screen(self) -> None:
        """A message is no part of a widget's state, so nothing saves it."""
        self.send({"screen": self._screen, "number": self._secret_screens})
