"""Building HTML in which text stays text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from ethyria_nb.core.drawing.svg import escape

_VOID = {"br", "input", "img", "link", "meta"}


class Html(str):
    """Markup that we made. Any other string is escaped on its way into a tag."""


Content = str | int | None | Iterable["Content"]


def _parts(content: Iterable[Content]) -> Iterator[str]:
    for item in content:
        if isinstance(item, Html):
            yield item
        elif isinstance(item, str | int):
            yield escape(item)
        elif item is not None:
            yield from _parts(item)


def join(*content: Content) -> Html:
    return Html("".join(_parts(content)))


def _attribute(name: str, value: object) -> str:
    if value is None or value is False:
        return ""
    text = "" if value is True else escape(value)
    return f' {name.replace("_", "-")}="{text}"'


def tag(name: str, /, *content: Content, **attributes: object) -> Html:
    """`tag("p.note", text, data_id=1)`. An attribute that is None or False is left out."""
    name, *classes = name.split(".")
    attributes["class"] = " ".join(f"eth-{kind}" for kind in classes) or None
    opening = name + "".join([_attribute(key, value) for key, value in attributes.items()])
    if name in _VOID:
        return Html(f"<{opening}>")
    return Html(f"<{opening}>{join(*content)}</{name}>")


def button(label: Content, do: str, value: object = None, *, kind: str = "button", **attributes: object) -> Html:
    """A button that sends the action `do` to Python."""
    return tag(f"button.{kind}", label, type="button", data_do=do, data_value=value, **attributes)


def select(label: str, do: str, options: Mapping[str, str], chosen: str) -> Html:
    """A menu that sends the action `do` with the chosen key."""
    items = (tag("option", text, value=key, selected=key == chosen) for key, text in options.items())
    return tag("label.field", label, tag("select", items, data_do=do))
