"""What every widget shares: markup goes out to the page, and actions come back."""

from __future__ import annotations

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import traitlets

from ethyria_nb.core.base.arguments import language
from ethyria_nb.core.base.errors import EthyriaError, error, speaking
from ethyria_nb.core.base.words import LANGUAGES, Voice
from ethyria_nb.core.drawing.markup import Html, button, tag
from ethyria_nb.core.output import assets
from ethyria_nb.core.output.prose import cited
from ethyria_nb.core.output.reference import rule
from ethyria_nb.core.output.replay_page import rule_drawer
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.base.shell import Shell, check_keywords

_TAKEN = {"do": ""}


class Action(NamedTuple):
    """A click or a key. `at` names the position that the user was looking at."""

    do: str
    value: str
    at: str

    @property
    def number(self) -> int:
        if not (self.value.isascii() and self.value.isdigit() and len(self.value) < 10):
            raise error("bad-action")
        return int(self.value)


@dataclass
class Page:
    """All that a widget shows. The front end redraws only the regions whose markup changed."""

    regions: dict[str, Html]
    data: dict[str, str | int] = field(default_factory=dict)
    """`data-*` attributes of the root. The page sends `at` back with each action."""
    announce: str = ""
    """What a screen reader says."""


def _read_action(sent: object) -> Action:
    fields = [sent.get(name, "") for name in Action._fields] if isinstance(sent, dict) else [None]
    if not all(isinstance(value, str) for value in fields):
        raise error("bad-action")
    return Action._make(fields)


class Widget(Shell):
    """A subclass gives `_page` and `_actions`, and calls `_paint` when it is ready and after each change."""

    _esm = assets.script("pane.js")
    _css = assets.stylesheet()
    _screen = traitlets.Dict(help="What the page shows.")
    _view = traitlets.Dict(help="The same, unless that has secrets: a notebook file may keep it.").tag(sync=True)
    # A trait and not a message, so that marimo re-runs the cells that depend on the widget.
    _action = traitlets.Any().tag(sync=True, echo_update=False)

    lang = traitlets.Any(None, help='"en" or "ru". None follows the game, and then `set_language`.')

    def __init__(self, keywords: Mapping[str, Any], **traits: Any) -> None:
        """`keywords` are ipywidgets' own, and `traits` are set in their order."""
        check_keywords(type(self).__init__, keywords, traits.get("lang"))
        self._message = self._rule = ""
        self._handled = 0
        self._secret_screens = 0
        super().__init__(**keywords)
        self.on_msg(Widget._answer_message)
        try:
            for name, value in traits.items():
                setattr(self, name, value)
        except (EthyriaError, traitlets.TraitError):
            self.close()
            raise

    def _voice(self) -> Voice:
        return Voice((), self.lang)

    def _page(self, say: Voice) -> Page:
        raise NotImplementedError

    def _actions(self) -> Mapping[str, Callable[[Action], object]]:
        return {
            "rule": self._open_rule,
            "lang": lambda action: setattr(self, "lang", action.value),
            "spot": lambda _: None,
        }

    def _open_rule(self, action: Action) -> None:
        self._rule = rule(action.value).id if action.value else ""

    def _still(self) -> dict[str, str]:
        """What stands in for the widget where there is no kernel."""
        return {}

    def _shows_secrets(self) -> bool:
        """Whether the page may hold what only a player at a shared screen should see."""
        return False

    @traitlets.validate("lang")
    def _check_lang(self, proposal: Any) -> str | None:
        return language(proposal["value"])

    @traitlets.observe("lang")
    def _language_changed(self, _: object) -> None:
        self._refresh()

    def _refresh(self) -> None:
        """Repaint, dropping any message."""
        if self._screen:
            self._message = ""
            self._paint()

    def _alert(self) -> Html:
        return tag("p.alert", cited(self._message)) if self._message else Html()

    def _banner(self) -> Html:
        return tag("div.banner", self._alert()) if self._message else Html()

    def _language_button(self, say: Voice) -> Html:
        other = next(code for code in LANGUAGES if code != say.lang)
        return button(Voice((), other)("ui.language"), "lang", other, lang=other)

    def _paint(self) -> None:
        say = self._voice()
        if "secret" in self._view and not self._shows_secrets():
            self._rule = ""  # it may be the rule of a secret card
        page = self._page(say)
        regions = page.regions | {"rule": rule_drawer(self._rule, say) if self._rule else Html()}
        screen = {
            # marimo sends a subclass of `str` as an object.
            "regions": [(name, str(markup)) for name, markup in regions.items()],
            "data": page.data | {"handled": self._handled},
            "lang": say.lang,
            "alert": self._message,
            "announce": str(self._message or page.announce),
        }
        if self._shows_secrets():
            self._secret_screens += 1
            self._send_secret(screen)
            self._view = self._public_view(say)
        else:
            self._view = screen
        self._screen = screen

    def _send_secret(self, screen: Mapping[str, Any]) -> None:
        """A message is no part of a widget's state, so nothing saves it."""
        self.send({"screen": screen, "number": self._secret_screens})

    def _public_view(self, say: Voice) -> dict[str, Any]:
        """It takes nothing from the page, where even a hint or a refusal may tell a secret."""
        notice = tag("p.banner.where", say("ui.secrets-not-kept"))
        return {
            "regions": [("notice", str(notice)), ("still", str(self._still().get("text/html", ""))), ("rule", "")],
            "data": {"handled": self._handled, "at": "", "tick": 0},
            "lang": say.lang,
            "alert": "",
            "announce": "",
            "secret": self._secret_screens,
        }

    @locked
    def _answer_message(self, content: object, _buffers: object) -> None:
        """A second view of the widget, or a reloaded page, asks for the message that it missed."""
        if content == {"want": "screen"} and "secret" in self._view:
            self._send_secret(self._screen)

    @traitlets.observe("_action")
    def _receive(self, change: Any) -> None:
        if change["new"] == _TAKEN:
            return
        self._action = _TAKEN  # a secret move must not stay in a synced trait
        self._handle(change["new"])

    def _handle(self, sent: object) -> None:
        self._message = ""
        self._handled += 1
        before = self._screen
        try:
            with speaking((), self._voice().lang):
                action = _read_action(sent)
                if (handler := self._actions().get(action.do)) is None:
                    raise error("bad-action")
                handler(action)
        except EthyriaError as problem:
            self._message = str(problem)
        except Exception as problem:  # a user's observer, most likely, and no cell would show it
            self._message = f"{type(problem).__name__}: {problem}"
            logging.getLogger(__name__).exception("An action failed")
        if self._message or self._screen is before:
            self._paint()

    @locked
    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return {**self._still(), **data, "text/plain": repr(self)}, metadata

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"
