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
def _pattern_for(variants: tuple[object, ...]) -> re.Pattern[str]:
    """`variants` only tells the cache when a game has been registered."""
    names = sorted(rule_owners(), key=len, reverse=True)
    any_id = "|".join(map(re.escape, names)) or "(?!)"
    return re.compile(rf"(?<![\w-])({any_id})(?!\w)")


def _rule_ids() -> re.Pattern[str]:
    return _pattern_for(tuple(VARIANTS.values()))


def cited_ids(text: str) -> list[str]:
    """The rule ids that a text names."""
    return _rule_ids().findall(text)


def cited(text: str) -> Html:
    """The text with a button for each rule id."""
    parts = _rule_ids().split(text)
    parts[1::2] = [button(rule, "rule", rule, kind="cite") for rule in parts[1::2]]  # every second part is an id
    return join(parts)


def _render_text(renderer: Any, tokens: Any, index: int, options: Any, env: dict[str, bool]) -> str:
    text = tokens[index].content
    if env["live"] and not env.get("in_link"):
        return cited(text)
    return join(text)


def _render_link(renderer: Any, tokens: Any, index: int, options: Any, env: dict[str, bool]) -> str:
    env["in_link"] = tokens[index].type == "link_open"
    if env["in_link"]:
        tokens[index].attrs |= {"target": "_blank", "rel": "noopener noreferrer"}
    return str(renderer.renderToken(tokens, index, options, env))


@lru_cache(maxsize=1)
def _parser() -> MarkdownIt:
    from markdown_it import MarkdownIt

    class WebLinksOnly(MarkdownIt):
        def validateLink(self, url: str) -> bool:
            return url.lower().startswith(("https://", "http://", "mailto:"))

    # An image would be fetched as soon as the note is shown, so it becomes a link.
    parser = WebLinksOnly("commonmark", {"html": False}).enable(["table", "strikethrough"]).disable("image")
    parser.add_render_rule("text", _render_text)
    parser.add_render_rule("link_open", _render_link)
    parser.add_render_rule("link_close", _render_link)
    return parser


def markdown(text: str, *, live: bool = True) -> Html:
    """HTML in the text stays text, and only web and mail links are links. Rule ids are buttons if it is `live`."""
    return Html(_parser().render(text, {"live": live}) if text else "")
