"""How our widgets fit into ipywidgets: its keywords, its layouts and its threads."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import anywidget
import ipywidgets
import traitlets

from ethyria_nb.core.base.arguments import language
from ethyria_nb.core.base.errors import advice, error, quoted, speaking
from ethyria_nb.views.base.locking import LOCK, locked

_KEYWORDS: dict[str, tuple[type, ...]] = {
    "layout": (ipywidgets.Layout, dict),
    "tooltip": (str, type(None)),
    "tabbable": (object,),
    "model_id": (str, type(None)),
    "_dom_classes": (list, tuple),
}
"""The keywords that any widget of ipywidgets takes, with the types of their values."""


def _keywords_to_suggest(call: Callable[..., object]) -> list[str]:
    own = [name for name in inspect.signature(call).parameters if name not in ("self", "keywords")]
    return [*own, "layout", "tooltip", "tabbable"]


def check_keywords(call: Callable[..., object], keywords: Mapping[str, object], lang: str | None) -> None:
    """`keywords` are those that `call` took beyond its own. ipywidgets would only warn of a misspelt one."""
    with speaking((), language(lang)):
        for name, value in keywords.items():
            if name not in _KEYWORDS:
                raise error("widget-keyword", name=name, advice=advice(name, _keywords_to_suggest(call)))
            if not isinstance(value, _KEYWORDS[name]):
                raise error("widget-value", name=name, value=quoted(value))


class _LayoutTrait(traitlets.Instance[Any]):
    """A `Layout`, or a dictionary to make one from. The widget remembers those that were made for it."""

    def validate(self, widget: Any, value: Any) -> Any:
        if isinstance(value, dict):
            value = ipywidgets.Layout(**value)
            widget._own_layouts += (value,)
        return super().validate(widget, value)


class Shell(anywidget.AnyWidget):
    """An anywidget that frees the layouts which were made for it, and that may be used from several threads."""

    layout = _LayoutTrait(ipywidgets.Layout).tag(sync=True, **ipywidgets.widget_serialization)
    """The size and the place of the widget, as an `ipywidgets.Layout` or a dictionary."""
    tabbable = traitlets.CBool(None, allow_none=True).tag(sync=True)
    """Whether the Tab key stops at the widget."""
    _own_layouts: tuple[ipywidgets.Layout, ...] = ()

    @traitlets.default("layout")
    def _plain_layout(self) -> dict[str, str]:
        return {}

    @locked
    def close(self) -> None:
        """Take the widget off the page, and free its layouts."""
        # A layout is a widget too, which ipywidgets would keep for good. One that was given may be in use elsewhere.
        for layout in self._own_layouts:
            layout.close()
        super().close()

    def _left_behind(self) -> None:
        """Its cell has been run again. No other cell shows it, and no variable names it."""

    def __del__(self) -> None:
        """It is closed already, or by whoever frees it. The garbage collector must not wait for the lock."""

    # Each way in which a cell or the page reaches a trait takes the lock, and keeps it while the observers run.

    __setattr__ = locked(anywidget.AnyWidget.__setattr__)
    set_trait = locked(anywidget.AnyWidget.set_trait)
    set_state = locked(anywidget.AnyWidget.set_state)
    send_state = locked(anywidget.AnyWidget.send_state)

    @contextmanager
    def hold_sync(self) -> Iterator[None]:
        """Send the changes that are made inside to the page together, at the end."""
        with LOCK, super().hold_sync():
            yield

    @contextmanager
    def hold_trait_notifications(self) -> Iterator[None]:
        """Tell observers of the changes that are made inside only at the end."""
        with LOCK, super().hold_trait_notifications():
            yield
