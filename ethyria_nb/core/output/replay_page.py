"""A tree as one HTML page, to step through with no kernel and no network."""

from __future__ import annotations

import json
from collections.abc import Hashable

from ethyria_nb.core.base.errors import speaking
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing.canvas import Panel
from ethyria_nb.core.drawing.markup import Html, button, tag
from ethyria_nb.core.engine.tree import ROOT, Tree
from ethyria_nb.core.engine.visibility import Viewpoint, VisibleGame
from ethyria_nb.core.output import assets, frame_parts, picture
from ethyria_nb.core.output.news import news
from ethyria_nb.core.output.outline import outline
from ethyria_nb.core.output.prose import cited, cited_ids, markdown
from ethyria_nb.core.output.reference import rule
from ethyria_nb.core.storage.exports import REPLAY_PAGE
from ethyria_nb.core.storage.files import FilePath

_POLICY = "default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'"
_PAGE_STYLE = ":root{color-scheme:light dark}body{margin:4px auto;max-width:880px}"
_CUTS = ('<g transform="translate(', "<g data-spot=", "><")
"""Markup is cut before these: into panels, a panel into spots, and a spot into shapes."""

STEPS = {"first": "|‹", "undo": "‹", "redo": "›", "last": "›|"}


def step_buttons(say: Voice) -> list[Html]:
    return [button(sign, do, aria_label=say(f"ui.{do}"), title=say(f"ui.{do}")) for do, sign in STEPS.items()]


def rule_drawer(name: str, say: Voice) -> Html:
    card = Html(rule(name, lang=say.lang)._html(cited))
    return tag("div.drawer", card, button(say("ui.close"), "rule", ""))


def _with_those_they_cite(rules: set[str], say: Voice) -> list[str]:
    found = sorted(rules)
    for name in found:  # the list grows as it is read
        cited_there = set(cited_ids(repr(rule(name, lang=say.lang))))
        found += sorted(cited_there - set(found))
    return found


class _Pieces:
    """Pictures repeat most of their markup, so each piece is stored once: as text, or as the numbers of its parts."""

    def __init__(self) -> None:
        self.stored: list[str | list[int]] = []
        self._numbers: dict[str, int] = {}

    def number(self, markup: str, cuts: tuple[str, ...] = _CUTS) -> int:
        if markup not in self._numbers:
            self.stored.append(self._cut(markup, cuts))
            self._numbers[markup] = len(self.stored) - 1
        return self._numbers[markup]

    def _cut(self, markup: str, cuts: tuple[str, ...]) -> str | list[int]:
        if not cuts:
            return markup
        first, *others = markup.split(cuts[0])
        if not others:
            return self._cut(markup, cuts[1:])
        return [self.number(part, cuts[1:]) for part in (first, *(cuts[0] + other for other in others))]


def _data(tree: Tree, viewpoint: Viewpoint, say: Voice) -> dict[str, object]:
    """All that the page's script shows."""
    pieces = _Pieces()
    kept: dict[Hashable, list[Panel]] = {}
    nodes = {}
    rules: set[str] = set()
    for node in tree.walk():
        visible = VisibleGame(node.ply, viewpoint)
        canvas = picture.draw(visible, live=True, playable=False, folded=True, kept=kept)
        events = news([node.ply], viewpoint, canvas)
        rules.update(cited_ids(f"{events} {node.note}"))
        nodes[node.id] = {
            "parent": node.parent,
            "children": node.children,
            "step": node.ply.step,
            "picture": pieces.number(canvas.svg()),
            "told": visible.told(),
            "news": pieces.number(frame_parts.news_box(events, say)),
            "prompt": pieces.number(frame_parts.prompt_box(visible, canvas.prompt)),
            "frame": frame_parts.layout_for(canvas),
            "note": tag("div.note", markdown(node.note), tabindex=0) if node.note else "",
        }
    return {
        "nodes": nodes,
        "pieces": pieces.stored,
        "rules": {name: rule_drawer(name, say) for name in _with_those_they_cite(rules, say)},
        "buttons": tag("div.bar", step_buttons(say), frame_parts.sign_button("full-screen", say)),
        "outline": outline(tree, ROOT, viewpoint, say),
        "keys": frame_parts.KEYS,
        "lang": say.lang,
    }


def page(tree: Tree, viewpoint: Viewpoint) -> str:
    variant = tree[ROOT].ply.origin.variant
    say = tree[ROOT].ply.origin.voice(viewpoint.lang)
    title = capital(say.word(variant.name))
    data = json.dumps(_data(tree, viewpoint, say), ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    head = [
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        tag("style", Html(_PAGE_STYLE + assets.stylesheet())),
    ]
    body = [
        tag("main", tag("h1.unseen", title), tag("noscript", say("ui.needs-script")), tag("div", id="replay")),
        tag("script", Html(data), type="application/json", id="data"),
        tag("script", Html(assets.script("replay.js")), type="module"),
    ]
    return f"<!doctype html>\n{tag('html', tag('head', head), tag('body', body), lang=say.lang)}\n"


def export(tree: Tree, viewpoint: Viewpoint, path: FilePath) -> None:
    with speaking((), viewpoint.lang):
        REPLAY_PAGE.write(path, page(tree, viewpoint))
