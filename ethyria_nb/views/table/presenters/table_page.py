"""What a table shows."""

from __future__ import annotations

from dataclasses import dataclass, field

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing import marks
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.drawing.markup import Html, button, tag
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.visibility import Viewpoint, VisibleGame
from ethyria_nb.core.output import picture
from ethyria_nb.core.output.prose import cited, markdown
from ethyria_nb.core.output.replay_page import KEYS
from ethyria_nb.core.storage.house_rules import departures
from ethyria_nb.views.base.presenters.page import Page, PageData
from ethyria_nb.views.base.presenters.parts import alert, aria_flag, language_buttons
from ethyria_nb.views.table.presenters.hinting import Hint
from ethyria_nb.views.table.presenters.model import TableModel

_MILLISECONDS_PER_BOT_MOVE = 800


@dataclass
class Moment:
    """What a table shows only until its position or its viewer changes."""

    pick: str = ""
    """The part of a move that has been clicked so far."""
    code: str = ""
    hint: Hint | None = None
    unseen: list[Ply] = field(default_factory=list)
    """The positions that the page has yet to show, on its way to the cursor after the bots' moves."""


def may_hint(ply: Ply, viewpoint: Viewpoint) -> bool:
    """A hint draws on the mover's secrets, so the screen must show these already, if there are any."""
    if ply.player is None:
        return not ply.over
    if viewpoint.may_see(ply.player):
        return True
    visible = VisibleGame(ply, viewpoint)
    return not _hides_cards(visible, ply, ply.player) and visible.moves == ply.legal_moves()


def _hides_cards(visible: VisibleGame, ply: Ply, player: int) -> bool:
    """Whether the player knows of other cards than the screen shows."""
    return bool(visible.variant.hide(ply.state, player) != visible.state)


@dataclass(frozen=True)
class TablePage:
    model: TableModel
    moment: Moment
    viewpoint: Viewpoint
    is_shared: bool
    """Whether several players share the screen, so that their secrets are hidden."""
    waits_for_bot: bool
    message: str
    say: Voice

    def build(self) -> Page:
        visible = self._visible()
        prompt = visible.prompt(self.moment.pick)
        hint = self.moment.hint
        regions = {
            "bar": self._bar(visible),
            "autosave": self._autosave_trouble(),
            "code": self._code(),
            "house": self._house_rules(),
            "hint": hint.drawer if hint else Html(),
            "seat": self._seat(visible),
            "prompt": tag("p.prompt", prompt),
            "board": self._board(visible),
            "note": self._note(),
        }
        story = visible.told()
        announce = f"{story}. {prompt}" if story and not self.moment.pick else prompt
        return Page(regions, self._data(visible), announce)

    def canvas(self) -> Canvas:
        """The picture, which knows what a click on each of its spots means."""
        return self._draw(self._visible())

    def _visible(self) -> VisibleGame:
        unseen = self.moment.unseen
        ply = unseen[0] if unseen else self.model.cursor.ply
        return VisibleGame(ply, self.viewpoint)

    def _draw(self, visible: VisibleGame) -> Canvas:
        playable = not self.moment.unseen and not self.waits_for_bot
        return picture.draw(visible, live=True, pick=self.moment.pick, playable=playable)

    def _data(self, visible: VisibleGame) -> PageData:
        data = self.model.page_data()
        data |= {"pick": self.moment.pick, "keys": KEYS, "tick": 0, "behind": len(self.moment.unseen)}
        if self.moment.pick:
            data["forward"] = 1
        if self.moment.unseen:
            data |= {"tick": _MILLISECONDS_PER_BOT_MOVE, "step": visible.step, "forward": 1}
        return data

    # The regions, from top to bottom

    def _bar(self, visible: VisibleGame) -> Html:
        say = self.say
        cursor = self.model.cursor
        return tag(
            "div.bar",
            button(say("ui.undo"), "undo", disabled=cursor.step == 0),
            button(say("ui.redo"), "redo", disabled=cursor.step == len(cursor.line) - 1),
            tag("div.status", self._status(visible)),
            self._hint_or_bot_button(),
            button(say("ui.code"), "code", aria_expanded=aria_flag(bool(self.moment.code))),
            language_buttons(say),
        )

    def _status(self, visible: VisibleGame) -> Html:
        if self.message:
            return alert(self.message)
        story = visible.told(cite=True)
        return tag("p", cited(story) if story else self.say("ui.how"), tabindex=-1)

    def _hint_or_bot_button(self) -> Html:
        if self.waits_for_bot:
            return button(self.say("hinting.bot-move"), "bot")
        return button(
            self.say("hinting.button"),
            "hint",
            aria_expanded=aria_flag(self.moment.hint is not None),
            disabled=not may_hint(self.model.cursor.ply, self.viewpoint),
        )

    def _autosave_trouble(self) -> Html:
        autosave = self.model.autosave
        if autosave is None or autosave.trouble is None:
            return Html()
        return tag("p.alert.banner", self.say(autosave.trouble.key, **autosave.trouble.data), role="alert")

    def _code(self) -> Html:
        if not self.moment.code:
            return Html()
        return tag(
            "div.drawer",
            tag("pre", self.moment.code, tabindex=0),
            tag("p", self.say("ui.code-tells")),
            button(self.say("ui.copy"), "copy"),
        )

    def _house_rules(self) -> Html:
        readings = departures(self.model.variant)
        if not readings:
            return Html()
        return tag("p.banner.where", self.say("case.house", readings=readings))

    def _seat(self, visible: VisibleGame) -> Html:
        """At a shared screen, a player's secrets wait behind a button."""
        say = self.say
        ply = self.model.cursor.ply
        player = ply.decider
        if player is None or not self.is_shared or self.waits_for_bot or self.moment.unseen:
            return Html()
        if self.model.seat:
            leave = button(say("ui.leave-seat"), "seat", "")
            return tag("div.seat", tag("p", say("ui.seated", player=player)), leave)
        has_secret_moves = len(visible.moves) < len(ply.legal_moves())
        if has_secret_moves:
            take = button(say("ui.take-seat", player=player), "seat", player)
            return tag("div.seat.urgent", tag("p", say("ui.pass-screen", player=player)), take)
        if _hides_cards(visible, ply, player):
            return tag("div.seat", button(say("ui.peek", player=player), "seat", player))
        return Html()

    def _board(self, visible: VisibleGame) -> Html:
        canvas = self._draw(visible)
        if self.moment.hint:
            marks.highlight(canvas, self.moment.hint.spots, player=0)  # they are full names, so no player is meant
        marks.highlight(canvas, self.model.lit.spots, self.model.lit.player)
        return Html(canvas.svg())

    def _note(self) -> Html:
        note = self.model.cursor.node.note
        if not note or self.moment.unseen:
            return Html()
        return tag("div.note", markdown(note))
