"""`Timeline`: the way through a tree."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from numbers import Real
from typing import Any

import traitlets

from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.markup import button, tag
from ethyria_nb.core.engine.visibility import shown_move
from ethyria_nb.core.output.outline import outline
from ethyria_nb.core.output.replay_page import KEYS, step_buttons
from ethyria_nb.views.base.widget import Action, Page
from ethyria_nb.views.table.linked import Linked, desk_of

_LISTED = 70
"""Only so many moves around the cursor are sent, so that a large tree costs no more than a small one."""


class Timeline(Linked):
    """A slider, step buttons, autoplay and the variation tree, for a table or a game.

    >>> import ethyria_nb as eth
    >>> timeline = eth.Timeline(eth.new_game("dezanno", seed=7).play("arrange FEDG", "draw"))
    >>> timeline.node = 1
    >>> timeline.game.moves
    (Move('arrange FEDG'),)

    `game`, `node`, `playing` and `interval` are traits.
    """

    playing = traitlets.CBool(False, help="Whether it steps forward by itself, while it is on a page.")
    interval = traitlets.Any(1.0, help="The seconds between two steps of autoplay.")

    def __init__(
        self,
        source: object,
        *,
        interval: float = 1.0,
        viewer: int | None = None,
        reveal: bool | None = None,
        lang: str | None = None,
        **keywords: Any,
    ) -> None:
        super().__init__(desk_of(source, lang), viewer, reveal, lang, keywords, interval=interval)

    @traitlets.validate("interval")
    def _check_interval(self, proposal: Any) -> float:
        with self._speaking():
            seconds = proposal["value"]
            if not (isinstance(proposal["value"], Real) and 0.05 <= seconds <= 3600):
                raise error("interval", value=quoted(seconds))
            return float(seconds)

    @traitlets.observe("playing", "interval")
    def _pace_changed(self, _: object) -> None:
        self._refresh()

    def _still(self) -> dict[str, str]:
        place, eyes = self._desk.place, self._eyes()
        moves = [f"{ply.step}. {shown_move(ply, eyes)}" for ply in place.ply.line()[1:][-_LISTED:]]
        return {"text/html": tag("p", " ".join(moves) or self._voice()("ui.start"))}

    def _page(self, say: Voice) -> Page:
        desk, sight = self._desk, self._sight()
        place, last = desk.place, len(desk.place.line) - 1
        where = say("ui.step-of", step=place.step, last=last)
        play = button(say("ui.pause" if self.playing else "ui.autoplay"), "autoplay", disabled=not last)
        editing = (
            button(say("ui.promote"), "promote", disabled=place.on_main_line),
            button(say("ui.delete"), "delete", disabled=not place.step),
            button(say("ui.restore"), "restore", disabled=not desk.can_restore),
        )
        slider = {"type": "range", "min": 0, "max": last, "value": place.step, "aria_valuetext": where}
        # A browser drops a text area's first line break.
        note = tag(
            "textarea", f"\n{place.node.note}", rows=2, data_do="note", data_for=desk.at,
            aria_label=say("ui.note"), placeholder=say("ui.note-hint"),
        )  # fmt: skip
        regions = {
            "bar": tag(
                "div.bar", step_buttons(say), play, tag("p.where", where, " · ", say("ui.node", node=place.node.id))
            ),
            "slider": tag("input.slider", data_do="slide", aria_label=say("ui.step"), **slider),
            "alert": self._banner(),
            "outline": outline(place.tree, place.node.id, sight.eyes, say, _LISTED),
            "editing": tag("div.bar", editing),
            "note": tag("div.padded", note),
        }
        data = desk.where() | {"keys": KEYS, "tick": round(self.interval * 1000) if self.playing else 0}
        return Page(regions, data, f"{where}. {sight.told()}")

    def _actions(self) -> Mapping[str, Callable[[Action], object]]:
        return {
            **super()._actions(),
            "slide": lambda action: self._step_to(action.number),
            "autoplay": self._toggle,
            "tick": self._tick,
            "note": self._note,
            **dict.fromkeys(("promote", "delete", "restore"), self._edit),
        }

    def _at_end(self) -> bool:
        return self._desk.place.step == len(self._desk.place.line) - 1

    def _toggle(self, _: Action) -> None:
        if not self.playing and self._at_end():
            self._step_to(0)
        self.playing = not self.playing

    def _tick(self, action: Action) -> None:
        if self.playing and action.at == self._desk.at:  # each view of this widget has a clock
            self._step_to(self._desk.place.step + 1)
            self.playing = not self._at_end()

    def _note(self, action: Action) -> None:
        """The note is for the node that was shown while it was typed, wherever the cursor is now."""
        self._require_tree(action)
        node = action._replace(value=action.at.partition(":")[2]).number
        self._desk.go(self._desk.place.noted(node, action.value))

    def _edit(self, action: Action) -> None:
        self._require_position(action)
        if action.do == "promote":
            self._desk.go(self._desk.place.promoted(None))
        elif action.do == "delete":
            self._desk.delete(None)
        else:
            self._desk.restore()
