"""What a log shows, and how it is filtered and paged."""

from __future__ import annotations

from bisect import bisect_left

from ethyria_nb.core.base.arguments import whole_number
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing.markup import Content, Html, button, select, tag
from ethyria_nb.core.engine.registry import book, rule_named
from ethyria_nb.core.engine.tree import Node
from ethyria_nb.core.engine.visibility import Viewpoint, VisibleGame, named_card, shown_events
from ethyria_nb.core.game import variant_of
from ethyria_nb.core.output.prose import cited
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.base.presenters.page import MimeBundle, Page
from ethyria_nb.views.base.presenters.parts import banner
from ethyria_nb.views.table.presenters.linked import LinkedPresenter, model_of

_ROWS = 20
"""A page of rows, so that a long game costs no more to send than a short one."""
_KEYS = "ArrowUp:undo ArrowDown:redo Home:first End:last"


class LogViewPresenter(LinkedPresenter):
    """`source` is a game, or a linked presenter such as a table's. `player` and `rule` filter the rows."""

    def __init__(
        self,
        source: object,
        *,
        player: int | None = None,
        rule: str | None = None,
        viewer: int | None = None,
        reveal: bool | None = None,
        lang: str | None = None,
    ) -> None:
        self._pages_turned = 0
        """From the page with the cursor's row. Earlier pages are negative."""
        super().__init__(model_of(source, lang), viewer, reveal, lang)
        self.player = self.check_player(player)
        self.rule = self.check_rule(rule)

    # The filters

    def check_player(self, player: object) -> int | None:
        if player is None:
            return None
        with self.speaking():
            return whole_number(player, "player", 1, variant_of(self.game).seats)

    def set_player(self, player: int | None) -> None:
        if player != self.player:
            self.player = player
            self.refresh()
            self.publish(player=self.player)

    def check_rule(self, rule: object) -> str | None:
        if rule is None:
            return None
        with self.speaking():
            return rule_named(type(variant_of(self.game)), rule)

    def set_rule(self, rule: str | None) -> None:
        if rule != self.rule:
            self.rule = rule
            self.refresh()
            self.publish(rule=self.rule)

    def steps(self) -> list[int]:
        """The steps that pass the filters."""
        return [node.ply.step for node in self._filtered_line(self.viewpoint())]

    def _line(self) -> list[Node]:
        tree = self.cursor.tree
        return [tree[node] for node in self.cursor.line]

    def _filtered_line(self, viewpoint: Viewpoint) -> list[Node]:
        nodes = self._line()
        if self.player is not None:
            nodes = [node for node in nodes if self.player in _actors(node, viewpoint)]
        if self.rule is not None:
            nodes = [node for node in nodes if self.rule in _cited_rules(node, viewpoint)]
        return nodes

    def _window(self, nodes: list[Node]) -> slice:
        """The page of these nodes that is shown. Until a page is turned, the cursor is in its middle."""
        cursor_row = bisect_left(nodes, self.cursor.step, key=lambda node: node.ply.step)
        last_start = max(0, len(nodes) - _ROWS)
        centred_start = _clamp(cursor_row - _ROWS // 2, last_start)
        start = _clamp(centred_start + self._pages_turned * _ROWS, last_start)
        return slice(start, start + _ROWS)

    # What it shows

    def refresh(self) -> None:
        self._pages_turned = 0
        super().refresh()

    def still(self) -> MimeBundle:
        viewpoint = self.viewpoint()
        nodes = self._filtered_line(viewpoint)
        rows = [_still_row(VisibleGame(node.ply, viewpoint)) for node in nodes[self._window(nodes)]]
        return {"text/html": tag("div", rows)}

    def page(self, say: Voice) -> Page:
        viewpoint = self.live_viewpoint()
        regions = {
            "bar": self._filter_menus(viewpoint, say),
            "alert": banner(self.message),
            "rows": self._rows(viewpoint, say),
        }
        data = self.model.page_data()
        data["keys"] = _KEYS
        return Page(regions, data)

    def _filter_menus(self, viewpoint: Viewpoint, say: Voice) -> Html:
        variant = variant_of(self.game)
        no_filter = {"": say("ui.all")}
        menus = []
        if variant.seats > 1:
            players = {str(seat): say.value(seat, "tag") for seat in range(1, variant.seats + 1)}
            menus.append(select(say("ui.who"), "player", no_filter | players, str(self.player or "")))
        in_use = {self.rule}
        for node in self._line():
            in_use.update(_cited_rules(node, viewpoint))
        rules = {rule: rule for rule in book(type(variant)).sources if rule in in_use}
        menus.append(select(say("ui.rule"), "cites", no_filter | rules, self.rule or ""))
        return tag("div.bar", menus)

    def _rows(self, viewpoint: Viewpoint, say: Voice) -> Html:
        nodes = self._filtered_line(viewpoint)
        window = self._window(nodes)
        rows = [self._row(node, viewpoint) for node in nodes[window]]
        if not rows:
            rows.append(tag("p", say("ui.no-rows")))
        if window.start > 0:
            rows.insert(0, button(say("ui.earlier"), "earlier"))
        if window.stop < len(nodes):
            rows.append(button(say("ui.later"), "later"))
        return tag("div.log", rows)

    def _row(self, node: Node, viewpoint: Viewpoint) -> Html:
        visible = VisibleGame(node.ply, viewpoint)
        current = "step" if node.id == self.cursor.node.id else None
        parts = [button(_heading(visible), "goto", node.id, kind="move", aria_current=current)]
        if self.model.can_correct and named_card(node.ply, viewpoint):
            parts.append(button(visible.say("box.correct"), "correct", node.ply.step, kind="cite"))
        sentences = _sentences(visible)
        if sentences:
            parts.append(tag("ul", [tag("li", cited(sentence)) for sentence in sentences]))
        return tag("div.row", parts, data_do="goto", data_value=node.id)

    # Actions

    def handlers(self) -> Handlers:
        return {
            **super().handlers(),
            "player": self._choose_player,
            "correct": self._correct,
            "cites": lambda action: self.set_rule(self.check_rule(action.value or None)),
            "earlier": lambda _: self._turn_page(-1),
            "later": lambda _: self._turn_page(1),
        }

    def _choose_player(self, action: Action) -> None:
        player = action.number if action.value else None
        self.set_player(self.check_player(player))

    def _correct(self, action: Action) -> None:
        self._require_same_position(action)
        self.model.begin_correction(action.number, self.model.viewpoint(None, None, None, live=True))

    def _turn_page(self, pages: int) -> None:
        self._pages_turned += pages


def _clamp(number: int, highest: int) -> int:
    return max(0, min(number, highest))


def _actors(node: Node, viewpoint: Viewpoint) -> list[object]:
    """The player who made the node's move, and those whom its events are about."""
    actors = [event.data.get("player") for event in shown_events(node.ply, viewpoint)]
    if node.ply.parent is not None:
        actors.append(node.ply.parent.player)
    return actors


def _cited_rules(node: Node, viewpoint: Viewpoint) -> list[str]:
    return [event.rule for event in shown_events(node.ply, viewpoint)]


def _heading(visible: VisibleGame) -> Content:
    """The step, the move and who made it."""
    move = visible.last_move or visible.say("ui.start")
    mover = ""
    if visible.mover and visible.variant.seats > 1:
        mover = visible.say._player(visible.mover)
    return [tag("small", visible.step), " ", tag("b", move), " ", tag("small", mover)]


def _sentences(visible: VisibleGame) -> list[str]:
    """The card that was named from the real box, if one was, and then each event with its rule."""
    sentences = []
    if visible.named:
        sentences.append(capital(visible.say(visible.named.key, **visible.named.data)))
    for event in visible.events:
        sentences.append(f"{capital(visible.event_text(event))} ({event.rule})")
    return sentences


def _still_row(visible: VisibleGame) -> Html:
    items = [tag("li", sentence) for sentence in _sentences(visible)]
    return tag("div", _heading(visible), tag("ul", items))
