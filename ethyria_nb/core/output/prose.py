"""Sentences and users' notes as HTML, in which each rule id is a button."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from ethyria_nb.core.drawing.markup import Html, button, join
from ethyria_nb.core.engine.registry import VARIANTS
from ethyria_nb.core.output.reference import rule_owners

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


@lru_cache(maxsize=4)
def _ids(_: tuple[object, ...]) -> re.Pattern[str]:
    names = sorted(rule_owners(), key=len, reverse=True)
    return re.compile(rf"(?<![\w-])({'|'.join(map(re.escape, names)) or '(?!)'})(?!\w)")


def cited_ids(text: str) -> list[str]:
    return _ids(tuple(VARIANTS.values())).findall(text)


def cited(text: str) -> Html:
    parts = _ids(tuple(VARIANTS.values())).split(text)
    return join(button(part, "rule", part, kind="cite") if n % 2 else part for n, part in enumerate(parts))


def _text(_: Any, tokens: Any, n: int, options: Any, env: dict[str, bool]) -> str:
    return cited(tokens[n].content) if env["live"] and not env.get("in_link") else join(tokens[n].content)


def _link(renderer: Any, tokens: Any, n: int, options: Any, env: dict[str, bool]) -> str:
    env["in_link"] = tokens[n].type == "link_open"
    if env["in_link"]:
        tokens[n].attrs |= {"target": "_blank", "rel": "noopener noreferrer"}
    return str(renderer.renderToken(tokens, n, options, env))


@lru_cache(maxsize=1)
def _parser() -> MarkdownIt:
    from markdown_it import MarkdownIt

    class WebLinksOnly(MarkdownIt):
        def validateLink(self, url: str) -> bool:
            return url.lower().startswith(("https://", "http://", "mailto:"))

    # An image would be fetched as soon as the note is shown, so it becomes a link.
    parser = WebLinksOnly("commonmark", {"html": False}).enable(["table", "strikethrough"]).disable("image")
    for name, render in (("text", _text), ("link_open", _link), ("link_close", _link)):
        parser.add_render_rule(name, render)
    return parser


def markdown(text: str, *, live: bool = True) -> Html:
    """HTML in the text stays text, and only web and mail links are links. Rule ids are buttons if it is `live`."""
    return Html(_parser().render(text, {"live": live}) if text else "")
