"""What a table shows, and what its clicks do."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from ethyria_nb.core.base.errors import error
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing import marks
from ethyria_nb.core.drawing.markup import Html, button, tag
from ethyria_nb.core.engine.cursor import Cursor
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.moves import Refusal
from ethyria_nb.core.engine.visibility import VisibleGame
from ethyria_nb.core.output import picture
from ethyria_nb.core.output import replay_page as replay
from ethyria_nb.core.output.prose import cited, markdown
from ethyria_nb.core.storage.house_rules import departures
from ethyria_nb.views.base.widget import Action, Page
from ethyria_nb.views.table.linked import Linked
from ethyria_nb.views.table.presenters.hinting import Hint, hint_for
from ethyria_nb.views.table.presenters.model import TableModel
from ethyria_nb.views.table.presenters.seats import Seats

_PACE = 800
"""Milliseconds between the moves of a bot."""


class TablePage(Linked):
    """A click does what a cell would, through the four calls that `Table` fills in."""

    def __init__(
        self, desk: TableModel, viewer: int | None, reveal: bool, lang: str | None, keywords: Mapping[str, Any]
    ) -> None:
        self._seats = Seats(None, 1)
        self._pick = self._code = ""
        self._hint = Hint()
        self._unseen: list[Ply] = []
        """The positions that the page has yet to show, on its way to the cursor after the bots' moves."""
        self._picks: set[str] = set()
        self._refusals: dict[str, Refusal] = {}
        super().__init__(desk, viewer, reveal, lang, keywords)

    def play(self, *moves: str) -> None:
        raise NotImplementedError

    def undo(self, n: int = 1) -> None:
        raise NotImplementedError

    def redo(self, n: int = 1) -> None:
        raise NotImplementedError

    def code(self) -> str:
        raise NotImplementedError

    @property
    def _place(self) -> Cursor:
        return self._desk.place

    def _go_through(self, unseen: list[Ply], place: Cursor) -> None:
        """Move the cursor at once, and let the page follow by way of `unseen`."""
        with self.hold_sync():  # or the page would flash the last position first
            self._desk.go(place)
            if unseen and self._place.ply is place.ply:  # an observer may have moved on
                self._unseen = unseen
                self._paint()

    def _refresh(self) -> None:
        self._pick = self._code = ""
        self._hint, self._unseen = Hint(), []
        super()._refresh()

    def _shows_secrets(self) -> bool:
        code_tells = bool(self._code) and self._place.ply.origin.variant.players > 1  # it spells out secret moves
        return code_tells or super()._shows_secrets()

    def _bar(self, say: Voice, story: str) -> Html:
        place = self._place
        return tag(
            "div.bar",
            button(say("ui.undo"), "undo", disabled=not place.step),
            button(say("ui.redo"), "redo", disabled=place.step == len(place.line) - 1),
            tag("div.status", self._alert() or tag("p", cited(story) if story else say("ui.how"), tabindex=-1)),
            self._help_button(say),
            button(say("ui.code"), "code", aria_expanded=str(bool(self._code)).lower()),
            self._language_button(say),
        )

    def _house_rules(self, say: Voice) -> Html:
        own = departures(self._place.ply.origin.variant)
        return tag("p.banner.where", say("case.house", readings=own)) if own else Html()

    def _may_hint(self) -> bool:
        """A hint draws on the mover's secrets, so it is for the mover's eyes."""
        ply, eyes = self._place.ply, self._screen_eyes()
        if ply.player is None:
            return not ply.over
        sight = self._sight()
        no_secrets = sight.variant.hide(ply.state, ply.player) == sight.state and sight.moves == ply.legal_moves()
        return eyes.may_see(ply.player) or no_secrets

    def _help_button(self, say: Voice) -> Html:
        if self._seats.waits_for_bot(self._place.ply):
            return button(say("hinting.bot-move"), "bot")
        expanded = str(bool(self._hint.drawer)).lower()
        return button(say("hinting.button"), "hint", aria_expanded=expanded, disabled=not self._may_hint())

    def _toggle_hint(self, action: Action) -> None:
        self._require_position(action)
        if self._hint.drawer or not self._may_hint():
            self._hint = Hint()
        else:
            self._hint, self._unseen = hint_for(self.game._sight(self.game.player, lang=self._voice().lang)), []

    def _hot_seat(self, sight: VisibleGame) -> Html:
        """At a shared screen, a player's secrets wait behind a button."""
        ply, say = self._place.ply, sight.say
        if (player := ply.decider) is None or self._eyes().viewer or sight.eyes.reveal or self._unseen:
            return Html()
        if self._seats.waits_for_bot(ply):
            return Html()
        if self._desk.seat:
            return tag("div.seat", tag("p", say("ui.seated", player=player)), button(say("ui.leave-seat"), "seat", ""))
        if len(sight.moves) < len(ply.legal_moves()):
            take = button(say("ui.take-seat", player=player), "seat", player)
            return tag("div.seat.urgent", tag("p", say("ui.pass-screen", player=player)), take)
        if sight.variant.hide(ply.state, player) != sight.state:
            return tag("div.seat", button(say("ui.peek", player=player), "seat", player))
        return Html()

    def _page(self, say: Voice) -> Page:
        desk, behind = self._desk, len(self._unseen)
        sight = VisibleGame(self._unseen[0], self._screen_eyes()) if behind else self._sight()
        playable = not (behind or self._seats.waits_for_bot(desk.place.ply))
        canvas = picture.draw(sight, live=True, pick=self._pick, playable=playable)
        marks.highlight(canvas, self._hint.spots, 0)
        marks.highlight(canvas, desk.lit[1], desk.lit[0])
        self._refusals, self._picks = canvas.refusals, set(canvas.picks.values())
        story, prompt, note = sight.told(), sight.prompt(self._pick), self._place.node.note
        trouble = desk.autosave and desk.autosave.trouble
        code = [tag("pre", self._code, tabindex=0), tag("p", say("ui.code-tells")), button(say("ui.copy"), "copy")]
        regions = {
            "bar": self._bar(say, sight.told(cite=True)),
            "autosave": tag("p.alert.banner", say(trouble.key, **trouble.data), role="alert") if trouble else Html(),
            "code": tag("div.drawer", code) if self._code else Html(),
            "house": self._house_rules(say),
            "hint": self._hint.drawer,
            "seat": self._hot_seat(sight),
            "prompt": tag("p.prompt", prompt),
            "board": Html(canvas.svg()),
            "note": tag("div.note", markdown(note)) if note and not behind else Html(),
        }
        data = desk.where() | {"pick": self._pick, "keys": replay.KEYS} | ({"forward": 1} if self._pick else {})
        data |= {"tick": _PACE if behind else 0, "behind": behind}
        if behind:
            data |= {"step": sight.step, "forward": 1}
        return Page(regions, data, f"{story}. {prompt}" if story and not self._pick else prompt)

    def _still(self) -> dict[str, str]:
        return picture.bundle(picture.draw(VisibleGame(self._place.ply, self._eyes())))

    def _actions(self) -> Mapping[str, Callable[[Action], object]]:
        return {
            **super()._actions(),
            **dict.fromkeys(("move", "pick", "why"), self._click),
            "code": lambda _: setattr(self, "_code", "" if self._code else self.code()),
            "seat": self._take_seat,
            "hint": self._toggle_hint,
            "bot": lambda _: self.play(),
            "tick": lambda _: self._unseen and self._unseen.pop(0),
            "undo": lambda _: self.undo(min(1, self._place.step)),
            "redo": lambda _: self.redo(min(1, len(self._place.line) - 1 - self._place.step)),
        }

    def _take_seat(self, action: Action) -> None:
        self._require_position(action)
        self._desk.seat = self._place.ply.decider if action.value else None
        self._desk.refresh()

    def _click(self, action: Action) -> None:
        self._require_position(action)
        if action.do == "move" and not self._seats.waits_for_bot(self._place.ply):
            self.play(action.value)
        elif action.do == "pick" and action.value in self._picks:
            self._pick = action.value
        elif action.do == "why" and action.value in self._refusals:
            self._message = f"{capital(self._refusals[action.value].text(self._voice()))}."
        else:
            raise error("stale-click")
