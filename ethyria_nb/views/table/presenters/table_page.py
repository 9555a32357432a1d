"""What a table shows."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import ClassVar

from ethyria_nb.core.base.words import SMALL_MARK, Voice, capital
from ethyria_nb.core.drawing import marks, tabs
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.drawing.markup import Html, button, join, tag
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.visibility import Viewpoint, VisibleGame
from ethyria_nb.core.output import frame_parts, news, picture
from ethyria_nb.core.output.frame_parts import KEYS
from ethyria_nb.core.output.house_rules import house_rules_in_words
from ethyria_nb.core.output.prose import markdown
from ethyria_nb.views.base.presenters.page import Page, PageData
from ethyria_nb.views.base.presenters.parts import alert, aria_flag, language_buttons
from ethyria_nb.views.table.presenters.ending import final_scores
from ethyria_nb.views.table.presenters.hinting import Hint
from ethyria_nb.views.table.presenters.model import TableModel
from ethyria_nb.views.table.presenters.owner_cards import OwnerCards
from ethyria_nb.views.table.presenters.real_box import RealBox
from ethyria_nb.views.table.presenters.seats import Seats

_MILLISECONDS_PER_BOT_MOVE = 800


@dataclass
class Moment:
    """What a table shows only until its position or its viewer changes."""

    pick: str = ""
    """The part of a move that has been clicked so far."""
    code: str = ""
    hint: Hint | None = None
    shows_earlier_news: bool = False
    hides_final_scores: bool = False
    is_thinking: bool = False
    """Whether a bot is working out its move."""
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
    can_correct: ClassVar[bool] = True

    model: TableModel
    moment: Moment
    viewpoint: Viewpoint
    is_shared: bool
    """Whether several players share the screen, so that their secrets are hidden."""
    seats: Seats
    real_box: RealBox
    owner_cards: OwnerCards
    message: str
    say: Voice

    @property
    def waits_for_bot(self) -> bool:
        return self.seats.waits_for_bot(self.model.cursor.ply)

    def build(self) -> Page:
        visible = self._visible()
        canvas = self._draw(visible)
        events = self._news(canvas)  # before the board, which holds its icons
        regions = {
            "prompt": self._prompt(visible, canvas),
            "bar": self._bar(),
            "naming": self._naming(visible, canvas),
            "aside": self._aside(),
            "news": self._news_box(events),
            "status": self._status(has_marks=SMALL_MARK in events),
            "board": self._board(canvas),
            "cover": self._code() or self.owner_cards.form(self.say) or self._ending(visible),
        }
        announce = canvas.prompt
        if not self.moment.pick and (story := visible.told()):
            announce = f"{story}. {announce}"
        data = self._data(visible)
        data["frame"] = frame_parts.layout_for(canvas)
        return Page(regions, data, announce)

    def canvas(self) -> Canvas:
        """The picture, which knows what a click on each of its spots means."""
        return self._draw(self._visible())

    def _visible(self) -> VisibleGame:
        visible = VisibleGame(self._shown_ply(), self.viewpoint)
        if self.real_box.matches:
            visible.moves = tuple(move for move in visible.moves if move in self.real_box.matches)
        return visible

    def _shown_ply(self) -> Ply:
        if self.moment.unseen:
            return self.moment.unseen[0]
        return self.real_box.asking

    def _draw(self, visible: VisibleGame) -> Canvas:
        return picture.draw(visible, live=True, pick=self.moment.pick, playable=self._is_playable(), folded=True)

    def _is_playable(self) -> bool:
        return not self.moment.unseen and (not self.waits_for_bot or self.model.correcting is not None)

    def _data(self, visible: VisibleGame) -> PageData:
        data = self.model.page_data()
        data |= {"pick": self.moment.pick, "keys": KEYS, "tick": 0, "behind": len(self.moment.unseen)}
        if self.moment.pick:
            data["forward"] = 1
        if self.moment.unseen:
            data |= {"tick": _MILLISECONDS_PER_BOT_MOVE, "step": visible.step, "forward": 1}
        return data

    # Above the board

    def _prompt(self, visible: VisibleGame, canvas: Canvas) -> Html:
        """What is asked, with any button that must be pressed before the game can go on."""
        say = self.say
        if self.moment.is_thinking:
            return frame_parts.prompt_box(visible, say("ui.thinking", player=visible.player))
        if self.moment.unseen:
            return frame_parts.prompt_box(
                visible, say("ui.moving", player=visible.player), button(say("ui.skip"), "skip")
            )
        if self.model.correcting:
            cancel = button(say("box.cancel"), "correct", "")
            return frame_parts.prompt_box(visible, self.real_box.correction_prompt(say), cancel)
        if visible.over and self.moment.hides_final_scores:
            return frame_parts.prompt_box(visible, canvas.prompt, button(say("ui.see-scores"), "scores"))

        # At a shared screen, a player's secrets wait behind a button.
        ply = self.model.cursor.ply
        player = ply.decider
        if player is None or not self.is_shared or self.waits_for_bot:
            return frame_parts.prompt_box(visible, canvas.prompt)
        if self.model.seat:
            leave = button(say("ui.leave-seat"), "seat", "", title=say("ui.seated", player=player))
            return frame_parts.prompt_box(visible, canvas.prompt, leave)
        has_secret_moves = len(visible.moves) < len(ply.legal_moves())
        if has_secret_moves:
            take = button(say("ui.take-seat", player=player), "seat", player, kind="button.primary")
            return frame_parts.prompt_box(visible, say("ui.pass-screen", player=player), take)
        if _hides_cards(visible, ply, player):
            return frame_parts.prompt_box(visible, canvas.prompt, button(say("ui.peek", player=player), "seat", player))
        return frame_parts.prompt_box(visible, canvas.prompt)

    # Beside the board

    def _bar(self) -> Html:
        say = self.say
        cursor = self.model.cursor
        menu = tag(
            "div",
            self._other_games(),
            button(say("ui.code"), "code", aria_expanded=aria_flag(bool(self.moment.code))),
            language_buttons(say),
        )
        return tag(
            "div.bar",
            frame_parts.sign_button("undo", say, disabled=cursor.step == 0),
            frame_parts.sign_button("redo", say, disabled=cursor.step == len(cursor.line) - 1),
            self._hint_or_bot_button(),
            frame_parts.sign_button("ask", say),
            frame_parts.menu(menu, say),
            frame_parts.sign_button("full-screen", say),
        )

    def _other_games(self) -> Html:
        return join(
            button(self.say("ui.new-game"), "again"),
            button(self.say("ui.same-deal"), "again", "same"),
            button(self.say("ui.previous-game"), "previous-game", disabled=not self.model.shelf),
        )

    def _hint_or_bot_button(self) -> Html:
        if self.waits_for_bot:
            return button(self.say("hinting.bot-move"), "bot", kind="button.wide", disabled=self.moment.is_thinking)
        return button(
            self.say("hinting.button"),
            "hint",
            kind="button.wide",
            aria_expanded=aria_flag(self.moment.hint is not None),
            disabled=bool(self.model.correcting) or not may_hint(self.model.cursor.ply, self.viewpoint),
        )

    def _naming(self, visible: VisibleGame, canvas: Canvas) -> Html:
        """The ways to correct a card from the real box, and to name one other than by a click on it."""
        parts = [self.real_box.offers(self.say), self.real_box.after_a_stop(self.say)]
        if visible.question and canvas.moves and not self.owner_cards.shows_form:
            parts += [self.real_box.field(self.say, canvas), self.owner_cards.offer(self.say)]
        return tag("div.naming", parts) if any(parts) else Html()

    def _aside(self) -> Html:
        """What only some positions have: trouble with the autosave, a hint, a note, and house rules."""
        parts = []
        autosave = self.model.autosave
        if autosave is not None and autosave.trouble is not None:
            parts.append(tag("p.alert.banner", self.say.value(autosave.trouble), role="alert"))
        parts.append(self._absent_bot())
        if self._attempt() > 1:
            parts.append(tag("p.banner.where", self.say("ui.attempt", n=self._attempt())))
        if self.moment.hint:
            parts.append(self.moment.hint.drawer)
        note = self.model.cursor.node.note
        if note and not self.moment.unseen:
            parts.append(tag("div.note", markdown(note), tabindex=0))
        if lines := house_rules_in_words(self.model.variant, self.say):
            in_words = [tag("p", line) for line in lines]
            parts.append(tag("details.where", tag("summary", self.say("ui.house-rules", n=len(lines))), in_words))
        return join(parts)

    def _absent_bot(self) -> Html:
        absent = self.seats.absent()
        if not absent:
            return Html()
        seat = min(absent)
        notice = tag("p.alert", self.say("ui.bot-absent", player=seat, name=absent[seat].function), role="alert")
        return tag("div", notice, button(self.say("ui.dismiss-bot"), "dismiss-bot", kind="cite"))

    def _attempt(self) -> int:
        """It is 0 among several people, where somebody always wins."""
        if not self.seats.has_one_person(self.model.cursor.ply):
            return 0
        return self.model.sitting.details.attempt or 1

    def _attempts_at_end(self, visible: VisibleGame) -> Html:
        if not self._attempt():
            return Html()
        people = set(range(1, visible.variant.players + 1)) - set(self.seats.given)
        key = "ui.won-at-attempt" if people & set(visible.winners()) else "ui.lost-at-attempt"
        return tag("p.total", self.say(key, n=self._attempt()))

    def _news(self, canvas: Canvas) -> Html:
        ply = self.moment.unseen[0] if self.moment.unseen else self.model.cursor.ply
        steps = news.MOST_STEPS
        if not self.moment.shows_earlier_news:
            steps = news.steps_since_decision(ply, self.viewpoint.viewer or ply.decider)
        return news.news(news.last_plies(ply, steps), self.viewpoint, canvas, correctable=self.can_correct)

    def _news_box(self, events: Html) -> Html:
        label = self.say("ui.latest-only" if self.moment.shows_earlier_news else "ui.earlier")
        return frame_parts.news_box(events, self.say, button(label, "earlier", kind="cite"))

    def _status(self, *, has_marks: bool) -> Html:
        """The answer to a click. Tips lie over it."""
        if self.message:
            return tag("div.status", alert(self.message), tabindex=0)
        if self.model.notice:
            return tag("div.status", tag("p.notice", self.model.notice, role="status"), tabindex=0)
        key = "ui.stand-in-mark" if has_marks else self._how_to_use()
        if self.can_correct and self.real_box.asking.waiting:
            key = "box.how-to-correct" if self.model.correcting else "box.how"
        if self.owner_cards.shows_form:
            key = "entering.how"
        return tag("div.status", tag("p", self.say(key)), tabindex=0)

    def _how_to_use(self) -> str:
        return "ui.how"

    # The board, and what may lie over it

    def _board(self, canvas: Canvas) -> Html:
        if self.moment.hint:
            marks.highlight(canvas, self.moment.hint.spots, player=0)  # they are full names, so no player is meant
            tabs.turn_to(canvas, self.moment.hint.spots)
        marks.highlight(canvas, self.model.lit.spots, self.model.lit.player)
        return Html(canvas.svg())

    def _code(self) -> Html:
        if not self.moment.code:
            return Html()
        return tag(
            "div.drawer",
            tag("pre", self.moment.code, tabindex=0),
            tag("p", self.say("ui.code-tells")),
            button(self.say("ui.copy"), "copy"),
            " ",
            button(self.say("ui.close"), "code"),
        )

    def _rematch(self) -> Html:
        return join(
            button(self.say("ui.play-again"), "again", kind="button.primary"),
            button(self.say("ui.same-deal"), "again", "same"),
        )

    def _ending(self, visible: VisibleGame) -> Html:
        if not visible.over or self.moment.hides_final_scores:
            return Html()
        say = self.say
        buttons = tag(
            "div.bar",
            tag("h3", capital(say("ui.final-scores"))),
            self._rematch(),
            button(say("ui.see-table"), "scores"),
        )
        return tag("div.drawer.ending", buttons, self._reviews(), self._attempts_at_end(visible), final_scores(visible))

    def reviewable(self) -> list[int]:
        """A review tells a player's secrets, so a table that has a viewer offers only theirs."""
        players = range(1, self.model.variant.players + 1)
        if not self.is_shared and not self.viewpoint.reveal:
            return [seat for seat in players if seat == self.viewpoint.viewer]
        return [seat for seat in players if seat not in self.seats.given] or list(players)

    def _reviews(self) -> Html:
        say = self.say
        players = self.reviewable()
        if len(players) == 1:
            return tag("div.bar.reviews", button(say("reviewing.button"), "review", players[0]))
        labels = {seat: say("reviewing.button-for", who=say._player(seat)) for seat in players}
        buttons = [button(label, "review", seat, title=say("reviewing.tells")) for seat, label in labels.items()]
        return tag("div.bar.reviews", buttons)
