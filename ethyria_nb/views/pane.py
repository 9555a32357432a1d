"""What every widget shares: markup goes out to the page, and actions come back."""

from __future__ import annotations

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import anywidget
import traitlets

from ..core import assets
from ..core.errors import EthyriaError, error, speaking
from ..core.markup import Html, tag
from ..core.options import language
from ..core.words import Voice


class Action(NamedTuple):
    """A click or a key. `at` names the position that the user was looking at."""

    do: str
    value: str
    at: str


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


class Pane(anywidget.AnyWidget):
    """A subclass gives `_page` and `_actions`, and calls `_paint` when it is ready and after each change."""

    _esm = assets.script("pane.js")
    _css = assets.stylesheet()
    _view = traitlets.Dict().tag(sync=True)
    # A trait and not a message, so that marimo re-runs the cells that depend on the widget.
    _action = traitlets.Any().tag(sync=True, echo_update=False)

    lang = traitlets.Any(None, help='"en" or "ru". None follows the game, and then `set_language`.')

    def __init__(self, **traits: Any) -> None:
        self._message = ""
        self._handled = 0
        super().__init__()
        try:
            for name, value in traits.items():
                setattr(self, name, value)
        except EthyriaError:
            self.close()
            raise

    def _voice(self) -> Voice:
        return Voice((), self.lang)

    def _page(self, say: Voice) -> Page:
        raise NotImplementedError

    def _actions(self) -> Mapping[str, Callable[[Action], object]]:
        return {}

    def _still(self) -> dict[str, str]:
        """What stands in for the widget where there is no kernel."""
        return {}

    @traitlets.validate("lang")
    def _check_lang(self, proposal: Any) -> str | None:
        return language(proposal["value"])

    @traitlets.observe("lang")
    def _refresh(self, _: object = None) -> None:
        if self._view:
            self._message = ""
            self._paint()

    def _alert(self) -> Html:
        return tag("p.alert", self._message) if self._message else Html()

    def _paint(self) -> None:
        say = self._voice()
        page = self._page(say)
        self._view = {
            "regions": list(page.regions.items()),
            "data": page.data | {"handled": self._handled},
            "lang": say.lang,
            "alert": self._message,
            "announce": self._message or page.announce,
        }

    @traitlets.observe("_action")
    def _receive(self, change: Any) -> None:
        self._message, self._handled, before = "", self._handled + 1, self._view
        try:
            with speaking((), self._voice().lang):
                action = _read_action(change["new"])
                if (handler := self._actions().get(action.do)) is None:
                    raise error("bad-action")
                handler(action)
        except EthyriaError as problem:
            self._message = str(problem)
        except Exception as problem:  # a user's observer, most likely, and no cell would show it
            self._message = f"{type(problem).__name__}: {problem}"
            logging.getLogger(__name__).exception("An action failed")
        if self._message or self._view is before:
            self._paint()

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return {**self._still(), **data, "text/plain": repr(self)}, metadata

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"
