"""The state of a table, and what its clicks do."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import ClassVar, NamedTuple, Self

from ethyria_nb.core.base.arguments import language, whole_number
from ethyria_nb.core.base.errors import error, quoted, speaking
from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.base.words import Voice, capital, with_small_marks
from ethyria_nb.core.engine.amending import why_it_stopped
from ethyria_nb.core.engine.cursor import Cursor
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.notation import each_move
from ethyria_nb.core.engine.referee import Text, refusal
from ethyria_nb.core.engine.registry import reading_named
from ethyria_nb.core.engine.visibility import VisibleGame, viewpoint_for
from ethyria_nb.core.game import Game, ply_of
from ethyria_nb.core.output import picture
from ethyria_nb.core.output.python_code import script
from ethyria_nb.core.storage.files import FilePath
from ethyria_nb.study.analysis.comparing import find_ruling
from ethyria_nb.study.analysis.judging import Choice
from ethyria_nb.study.analysis.players import BotFailed
from ethyria_nb.views.ask.presenters.drawer import AskDrawer
from ethyria_nb.views.ask.presenters.occasion import Occasion
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.base.presenters.page import MimeBundle, Page
from ethyria_nb.views.table.presenters.hinting import hint_for
from ethyria_nb.views.table.presenters.house_rules import what_became_of_moves
from ethyria_nb.views.table.presenters.linked import LinkedPresenter
from ethyria_nb.views.table.presenters.model import TableModel
from ethyria_nb.views.table.presenters.owner_cards import OwnerCards
from ethyria_nb.views.table.presenters.real_box import RealBox
from ethyria_nb.views.table.presenters.review import TableReview
from ethyria_nb.views.table.presenters.seats import BotsBySeat, Seats, read_bots, revived
from ethyria_nb.views.table.presenters.sitting import Sitting
from ethyria_nb.views.table.presenters.table_page import Moment, TablePage, may_hint

_MOST_STEPS = 10**9


class _Route(NamedTuple):
    """The positions that the page should show on its way to a ply."""

    through: list[Ply]
    end: Ply


class TablePresenter(LinkedPresenter):
    """A game to play. Its viewer, `reveal` and language are the defaults of every presenter that is linked to it."""

    _page_kind: ClassVar[type[TablePage]] = TablePage

    def __init__(
        self,
        game: Game,
        autosave: FilePath | None = None,
        *,
        bots: object = None,
        viewer: int | None = None,
        reveal: bool = False,
        lang: str | None = None,
        sitting: Sitting | None = None,
    ) -> None:
        """A `sitting` gives the game its whole tree, and what else its record holds. Its bots wait to be let move."""
        # Every argument is checked before the autosave is taken from another table.
        with speaking((), language(lang)):
            if not isinstance(game, Game):
                raise error("not-a-game", value=quoted(game))
            self.seats = Seats(read_bots(bots, game.players))
        super().__init__(TableModel(Cursor.after(ply_of(game))), viewer, bool(reveal), lang)
        self._moment = Moment()
        self._real_box = RealBox(self, self.play, lambda: self._table_page(self.voice()).canvas())
        self._owner_cards = OwnerCards(self, self._real_box, lambda: self.folder)
        self.model.can_correct = self._page_kind.can_correct
        self._review: TableReview | None = None
        self._route: _Route | None = None
        self._own_choice_of_viewer: int | None = None
        self._is_thinking = False
        self.folder = Path()
        """Where the group keeps its FAQ, its house rules and its card tables."""
        self._drawer = AskDrawer(self._occasion)
        if sitting is not None:
            self.model.sitting = sitting
        if autosave is not None:
            with self.speaking():
                self.model.start_autosave(autosave, self.viewpoint().lang)
        if bots is None:
            self.seats = Seats(revived(self.model.sitting.details.bots or {}))
        else:
            self.model.set_bots(self.seats.kept())
        self._viewpoint_changed()
        self._choose_viewer()
        if sitting is None:
            self.let_bots_move()

    @classmethod
    def of_sitting(cls, sitting: Sitting, *, bots: object = None, lang: str | None) -> Self:
        return cls(Game(sitting.cursor.ply), bots=bots, lang=lang, sitting=sitting)

    # Playing

    def play(self, *moves: str, at: int | None = None) -> None:
        """Play from the cursor or from a node, and let the bots answer. If one move is refused, none is played."""
        with self.speaking():
            cursor = self.cursor.goto(self.cursor.find(at).id)
            texts = list(each_move(cursor.ply.origin.variant, moves))
            if self.seats.given:
                self._play_with_bots(cursor, texts)
            else:  # all at once, which keeps the time for a long list linear
                self.model.go(cursor.play(texts, self.lang))

    def _play_with_bots(self, cursor: Cursor, texts: list[object]) -> None:
        """The bots take any turn that is theirs, and then answer each move. The page shows their last answers."""
        unseen: list[Ply] = []
        batches = [[], *([text] for text in texts)]
        try:
            for batch in batches:
                cursor = cursor.play(batch, self.lang)
                unseen = []
                if batch is batches[-1] and self.seats.waits_for_bot(cursor.ply):  # no move is left to be refused
                    self._show_thinking(cursor)
                for answered in self.seats.answers(cursor):
                    unseen.append(cursor.ply)
                    cursor = answered
        except (BotFailed, KeyboardInterrupt):  # the moves before it stand
            self.model.go(cursor)
            raise
        self._route = _Route(unseen, cursor.ply)
        try:
            self.model.go(cursor)
        finally:
            self._route = None

    def _show_thinking(self, cursor: Cursor) -> None:
        self._is_thinking = True
        try:
            self.model.pass_through(cursor)
        finally:
            self._is_thinking = False

    def amend(self, step: int, move: str, lang: str | None = None) -> None:
        """If a later move is no longer legal, the cursor stops before it, and the error says why."""
        viewpoint = self.viewpoint(lang=lang)
        with speaking((), viewpoint.lang):
            reached = self.cursor.step
            amendment = self.model.amend(step, move, viewpoint.lang)
        if amendment.last.step < reached:  # moves that had been taken back are no cause to complain
            problem = why_it_stopped(amendment, viewpoint)
            problem.game = Game(amendment.last)
            raise problem
        self.let_bots_move()

    def again(self, *, same_deal: bool = False) -> None:
        with self.speaking():
            self.model.again(same_deal=same_deal)
        self.let_bots_move()

    def adopt_reading(self, ruling: str, reading: str) -> str:
        """Go on under another reading, and say what became of the moves."""
        variant = self.model.variant
        say = self.voice()
        with speaking(variant.texts, say.lang):
            ruling, _ = find_ruling(self.cursor.ply.origin, ruling)
            reading = reading_named(type(variant), ruling, reading)
            if variant.rulings[ruling] == reading:
                return Text(say("settle.already"))
            adoption = self.model.adopt(ruling, reading)
        if not self.cursor.node.children:
            self.let_bots_move()
        return Text(what_became_of_moves(adoption, self.viewpoint(), say))

    def let_bots_move(self) -> None:
        ply = self.cursor.ply
        if self.seats.waits_for_bot(ply) and ply.player not in self.seats.absent():
            self.play()

    def undo(self, decisions: int = 1) -> None:
        with self.speaking():
            steps = self.seats.steps_back(self.cursor, whole_number(decisions, "n", 0, _MOST_STEPS))
            self.model.go(self.cursor.undo(steps))

    def redo(self, decisions: int = 1) -> None:
        with self.speaking():
            steps = self.seats.steps_on(self.cursor, whole_number(decisions, "n", 0, _MOST_STEPS))
            self.model.go(self.cursor.redo(steps))

    def code(self) -> str:
        with self.speaking():
            return Text(script(self.cursor.ply))

    # Who plays, and who looks

    def check_bots(self, bots: object) -> BotsBySeat:
        with self.speaking():
            return read_bots(bots, self.game.players)

    def set_bots(self, bots: BotsBySeat) -> None:
        if bots != self.seats.given:
            self.seats = Seats(bots)
            self.model.set_bots(self.seats.kept())
            self._seats_changed()
            self.publish(bots=dict(self.seats.given))

    def _seats_changed(self) -> None:
        self._choose_viewer()
        self.model.refresh()
        self.let_bots_move()

    def _choose_viewer(self) -> None:
        """The one person among bots becomes the viewer. A viewer that the user chose stays."""
        if self.viewer == self._own_choice_of_viewer:
            self._own_choice_of_viewer = self.seats.only_person(self.cursor.ply)
            self.set_viewer(self._own_choice_of_viewer)

    def cursor_moved(self) -> None:
        self._choose_viewer()  # another game may have other seats
        super().cursor_moved()

    def _viewpoint_changed(self) -> None:
        self.model.viewer = self.viewer
        self.model.reveal = bool(self.reveal)
        self.model.lang = self.lang
        self.model.seat = None
        self.model.correcting = None
        self.model.notice = ""
        self.model.refresh()

    # What it shows

    def refresh(self) -> None:
        self._moment = Moment(is_thinking=self._is_thinking)
        self._real_box.forget_moment()
        if self._route is not None and self._route.end is self.cursor.ply:  # an observer may have moved on
            self._moment.unseen = list(self._route.through)
        if self._review and not self._may_review(self._review.last, self._review.player):
            self._review = None
        super().refresh()

    def shows_secrets(self) -> bool:
        code_tells_secret_moves = bool(self._moment.code) and self.game.players > 1
        review_tells_secrets = self._review is not None and not self.viewpoint().may_see(self._review.player)
        return code_tells_secret_moves or review_tells_secrets or super().shows_secrets()

    def warning(self, say: Voice) -> str:
        """It has a place of its own in the frame."""
        return ""

    def page(self, say: Voice) -> Page:
        if self._review:
            return self._review.page(say, self.message)
        return self._drawer.over(self._table_page(say).build(), say)

    def _occasion(self) -> Occasion:
        here = Occasion.in_folder(self.folder)
        return replace(here, game=self.game, viewer=self.viewpoint().viewer, adopt=self.adopt_reading)

    def _table_page(self, say: Voice) -> TablePage:
        unseated = self.viewpoint()
        return self._page_kind(
            model=self.model,
            moment=self._moment,
            viewpoint=self.live_viewpoint(),
            is_shared=unseated.viewer is None and not unseated.reveal,
            seats=self.seats,
            real_box=self._real_box,
            owner_cards=self._owner_cards,
            message=self.message,
            say=say,
        )

    def still(self) -> MimeBundle:
        return picture.bundle(picture.draw(VisibleGame(self.cursor.ply, self.viewpoint())))

    # Actions

    def handlers(self) -> Handlers:
        if self._review:
            common = {do: handler for do, handler in super().handlers().items() if do in ("rule", "lang", "spot")}
            return {**common, **self._review.handlers(), "review-close": self._close_review, "review": lambda _: None}
        return {
            **super().handlers(),
            "review": self._open_review,
            "move": self._click_move,
            "pick": self._click_part_of_move,
            "why": self._click_refused_spot,
            "spot": lambda action: self._real_box.offer_correction(action.value),
            **self._real_box.handlers(),
            **self._owner_cards.handlers(),
            "code": self._toggle_code,
            "seat": self._take_seat,
            "hint": self._toggle_hint,
            "bot": lambda _: self.play(),
            "again": self._click_again,
            "previous-game": lambda _: self.model.bring_back(),
            "dismiss-bot": self._take_over_from_absent_bots,
            "skip": lambda _: self._moment.unseen.clear(),
            "earlier": self._toggle_earlier_news,
            "scores": self._toggle_final_scores,
            "tick": self._show_next_bot_move,
            # A key may ask for these at an end of the line, where they should do nothing.
            "undo": lambda _: self.undo(min(1, self.cursor.step)),
            "redo": lambda _: self.redo(min(1, self.last_step - self.cursor.step)),
            **self._drawer.handlers(),
        }

    def _carry_out(self, action: Action) -> None:
        try:
            super()._carry_out(action)
        except KeyboardInterrupt:
            raise error("bot-interrupted") from None

    def _click_again(self, action: Action) -> None:
        self._require_same_tree(action)  # or a second click would put the new game aside too
        self.again(same_deal=action.value == "same")

    def _take_over_from_absent_bots(self, _: Action) -> None:
        absent = self.seats.absent()
        self.set_bots({seat: bot for seat, bot in self.seats.given.items() if seat not in absent})

    def _click_move(self, action: Action) -> None:
        self._require_same_position(action)
        if self.seats.waits_for_bot(self.cursor.ply) and not self.model.correcting:
            raise error("stale-click")
        move = Move(action.value)
        asking = self._real_box.asking
        if move not in asking.legal_moves():
            plays = self._table_page(self.voice()).canvas().plays
            spots = [spot for spot, played in plays.items() if played == move]
            if spots and (refused := refusal(VisibleGame(asking, self.live_viewpoint()), move)):
                self._refuse(refused)  # in words alone, since the player clicked a card and named no move
                self._real_box.offer_correction(*spots)
                return
        self._real_box.answer(action.value, self._real_box.typed)

    def _click_part_of_move(self, action: Action) -> None:
        self._require_same_position(action)
        picks = self._table_page(self.voice()).canvas().picks
        spots = [spot for spot, pick in picks.items() if pick == action.value]
        if not spots:
            raise error("stale-click")
        self._real_box.offer_correction(*spots)
        self._moment.pick = action.value

    def _click_refused_spot(self, action: Action) -> None:
        self._require_same_position(action)
        refused = self._table_page(self.voice()).canvas().refusals.get(action.value)
        if refused is None:
            raise error("stale-click")
        self._refuse(refused)
        self._real_box.offer_correction(action.value)

    def _refuse(self, refused: Refusal) -> None:
        say = self.voice()
        self.message = f"{capital(with_small_marks(refused.text(say), say))}."

    def _toggle_earlier_news(self, _: Action) -> None:
        self._moment.shows_earlier_news = not self._moment.shows_earlier_news

    def _toggle_final_scores(self, _: Action) -> None:
        self._moment.hides_final_scores = not self._moment.hides_final_scores

    def _toggle_code(self, _: Action) -> None:
        self._moment.code = "" if self._moment.code else self.code()

    def _take_seat(self, action: Action) -> None:
        """With no value, the player leaves the seat."""
        self._require_same_position(action)
        self.model.seat = self.cursor.ply.decider if action.value else None
        self.model.correcting = None
        self.model.refresh()

    def _toggle_hint(self, action: Action) -> None:
        self._require_same_position(action)
        ply = self.cursor.ply
        if self._moment.hint or not may_hint(ply, self.live_viewpoint()):
            self._moment.hint = None
            return
        movers_viewpoint = viewpoint_for(ply, ply.player, lang=self.voice().lang)
        self._moment.hint = hint_for(VisibleGame(ply, movers_viewpoint))
        self._moment.unseen = []

    def _may_review(self, last: Ply, player: int) -> bool:
        return last is self.cursor.ply and last.over and player in self._table_page(self.voice()).reviewable()

    def _open_review(self, action: Action) -> None:
        self._require_same_position(action)
        if not self._may_review(self.cursor.ply, action.number):
            raise error("bad-action")
        review = self._review = TableReview(self.cursor.ply, action.number, self.voice, self._play_on)
        is_ready = False
        try:
            review.work(self.repaint)
            is_ready = True
        except KeyboardInterrupt:
            self.message = self.voice()("reviewing.interrupted")
        finally:
            if not is_ready:
                self._review = None
            self.repaint()

    def _close_review(self, _: Action) -> None:
        self._review = None

    def _play_on(self, choice: Choice) -> None:
        self._review = None
        self.play(choice.played, at=self.cursor.line[choice.before.step])

    def _show_next_bot_move(self, _: Action) -> None:
        if self._moment.unseen:
            self._moment.unseen.pop(0)
