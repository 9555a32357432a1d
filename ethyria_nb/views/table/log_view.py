"""`LogView`: the log to read and to click on."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Mapping
from typing import Any

import traitlets

from ethyria_nb.core.base.arguments import whole_number
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing.markup import Html, button, select, tag
from ethyria_nb.core.engine.registry import book, rule_named
from ethyria_nb.core.engine.tree import Node
from ethyria_nb.core.engine.visibility import Viewpoint, VisibleGame, shown_events
from ethyria_nb.core.output.prose import cited
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.base.widget import Action, Page
from ethyria_nb.views.table.linked import Linked, desk_of

_ROWS = 20
"""A page of rows, so that a long game costs no more to send than a short one."""


class LogView(Linked):
    """The moves of the current line, each with its events and their rules. A click on a row goes there.

    >>> import ethyria_nb as eth
    >>> eth.LogView(eth.new_game("dezanno", seed=7).play("arrange FEDG", "draw"), rule="E-TURN-1").steps
    [2]

    The filters `player` and `rule` are traits, like `game` and `node`.
    """

    player = traitlets.Any(None, help="Show only the steps in which this player acted.")
    rule = traitlets.Any(None, help="Show only the steps that cite this rule.")

    def __init__(
        self,
        source: object,
        *,
        player: int | None = None,
        rule: str | None = None,
        viewer: int | None = None,
        reveal: bool | None = None,
        lang: str | None = None,
        **keywords: Any,
    ) -> None:
        self._paged = 0
        super().__init__(desk_of(source, lang), viewer, reveal, lang, keywords, player=player, rule=rule)

    @property
    @locked
    def steps(self) -> list[int]:
        """The steps that pass the filters."""
        return [node.ply.step for node in self._passing(self._eyes())]

    @traitlets.validate("player")
    def _check_player(self, proposal: Any) -> int | None:
        seats = self._desk.place.ply.origin.variant.seats
        with self._speaking():
            return None if proposal["value"] is None else whole_number(proposal["value"], "player", 1, seats)

    @traitlets.validate("rule")
    def _check_rule(self, proposal: Any) -> str | None:
        variant = type(self._desk.place.ply.origin.variant)
        with self._speaking():
            return None if proposal["value"] is None else rule_named(variant, proposal["value"])

    @traitlets.observe("player", "rule")
    def _filter_changed(self, _: object) -> None:
        self._refresh()

    def _refresh(self) -> None:
        self._paged = 0
        super()._refresh()

    def _line(self) -> list[Node]:
        place = self._desk.place
        return [place.tree[node] for node in place.line]

    def _passing(self, eyes: Viewpoint) -> list[Node]:
        def passes(node: Node) -> bool:
            events, before = shown_events(node.ply, eyes), node.ply.parent
            actors = (before and before.player, *(event[2].get("player") for event in events))
            return (self.player is None or self.player in actors) and self.rule in (None, *(e[1] for e in events))

        return list(filter(passes, self._line())) if self.player or self.rule else self._line()

    def _row(self, node: Node, eyes: Viewpoint, *, live: bool) -> Html:
        sight = VisibleGame(node.ply, eyes)
        say, current = sight.say, node.id == self._desk.place.node.id
        who = say("ui.player", player=sight.mover) if sight.mover and sight.variant.seats > 1 else ""
        head = [tag("small", sight.step), " ", tag("b", sight.last_move or say("ui.start")), " ", tag("small", who)]
        lines = [f"{capital(sight.event_text(event))} ({event[1]})" for event in sight.events]
        lines[:0] = [capital(say(sight.named.key, **sight.named.data))] if sight.named else []
        if not live:
            return tag("div", head, tag("ul", (tag("li", line) for line in lines)))
        events = tag("ul", (tag("li", cited(line)) for line in lines)) if lines else None
        title = button(head, "goto", node.id, kind="move", aria_current="step" if current else None)
        return tag("div.row", title, events, data_do="goto", data_value=node.id)

    def _window(self, nodes: list[Node]) -> slice:
        here = bisect_left(nodes, self._desk.place.step, key=lambda node: node.ply.step)
        latest = max(0, len(nodes) - _ROWS)
        start = max(0, min(min(max(0, here - _ROWS // 2), latest) + self._paged * _ROWS, latest))
        return slice(start, start + _ROWS)

    def _still(self) -> dict[str, str]:
        nodes = self._passing(eyes := self._eyes())
        return {"text/html": tag("div", (self._row(node, eyes, live=False) for node in nodes[self._window(nodes)]))}

    def _filters(self, eyes: Viewpoint, say: Voice) -> Html:
        variant, everything = self._desk.place.ply.origin.variant, {"": say("ui.all")}
        used = {self.rule} | {event[1] for node in self._line() for event in shown_events(node.ply, eyes)}
        rules = {name: name for name in book(type(variant)).sources if name in used}
        players = {str(seat): str(seat) for seat in range(1, variant.seats + 1)}
        by_player = select(say("ui.who"), "player", everything | players, str(self.player or ""))
        by_rule = select(say("ui.rule"), "cites", everything | rules, self.rule or "")
        return tag("div.bar", by_player if variant.seats > 1 else None, by_rule)

    def _page(self, say: Voice) -> Page:
        nodes = self._passing(eyes := self._screen_eyes())
        window = self._window(nodes)
        rows = (
            button(say("ui.earlier"), "earlier") if window.start else None,
            [self._row(node, eyes, live=True) for node in nodes[window]] or tag("p", say("ui.no-rows")),
            button(say("ui.later"), "later") if window.stop < len(nodes) else None,
        )
        regions = {"bar": self._filters(eyes, say), "alert": self._banner(), "rows": tag("div.log", rows)}
        return Page(regions, self._desk.where() | {"keys": "ArrowUp:undo ArrowDown:redo Home:first End:last"})

    def _actions(self) -> Mapping[str, Callable[[Action], object]]:
        return {
            **super()._actions(),
            "player": lambda action: setattr(self, "player", action.number if action.value else None),
            "cites": lambda action: setattr(self, "rule", action.value or None),
            "earlier": lambda _: setattr(self, "_paged", self._paged - 1),
            "later": lambda _: setattr(self, "_paged", self._paged + 1),
        }
