"""What a table adds for a game from the real box: typing the cards' names, and correcting a card that was named."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from ethyria_nb.core.base.errors import error
from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import Voice, capital, with_small_marks
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.drawing.markup import Html, button, join, tag
from ethyria_nb.core.engine.amending import Amendment, played_again, why_it_stopped
from ethyria_nb.core.engine.cursor import Cursor
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.visibility import VisibleGame, named_card
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.table.presenters.linked import LinkedPresenter
from ethyria_nb.views.table.presenters.typed_cards import Row, TypedCards, read_row, require_cards, row_from_the_left

_MOST_OFFERS = 3


@dataclass
class _Moment:
    """What holds only until the position or the viewer changes."""

    typed: TypedCards = field(default_factory=dict)
    """The names that wait for their questions."""
    matches: tuple[Move, ...] = ()
    """The cards that a typed name may mean, if there are several."""
    offers: list[Ply] = field(default_factory=list)
    """The steps that may have named the card that was clicked."""


class RealBox:
    """`play` makes a move and lets the bots answer. `canvas` draws what the table shows."""

    def __init__(self, table: LinkedPresenter, play: Callable[..., None], canvas: Callable[[], Canvas]) -> None:
        self._table = table
        self._model = table.model
        self._play = play
        self._canvas = canvas
        self._moment = _Moment()
        self._entries = 0
        """Counts the texts that are done with. The field starts afresh after each, and at no other time."""
        self._holds_refused_text = False
        self._is_typing = False
        self._stopped: Amendment | None = None
        """The last correction, if it could not play every step again."""
        self._before: Cursor | None = None
        """Where the table stood when that correction was begun."""

    def forget_moment(self) -> None:
        self._moment = _Moment()

    @property
    def asking(self) -> Ply:
        """The position whose question is on the screen."""
        correcting = self._model.correcting
        return self._model.cursor.ply if correcting is None else correcting.back(1)

    @property
    def matches(self) -> tuple[Move, ...]:
        return self._moment.matches

    @property
    def typed(self) -> TypedCards:
        return self._moment.typed

    # What it shows

    def correction_prompt(self, say: Voice) -> str:
        assert self._model.correcting is not None
        return say("box.correcting", step=self._model.correcting.step, named=self._named(self._model.correcting))

    def _named(self, ply: Ply) -> str:
        visible = VisibleGame(ply, self._table.live_viewpoint())
        return capital(with_small_marks(visible.say.value(visible.named), visible.say))

    def field(self, say: Voice, canvas: Canvas) -> Html:
        """Where a name is typed."""
        row = self._row(canvas)
        count = len(row.steps)
        label = say("box.type-names" if count > 1 else "box.type-name")
        field = tag(
            "input",
            type="text",
            data_field="card",
            data_of=self._entries,
            data_focus=self._is_typing,
            placeholder=label,
            aria_label=label,
            autocomplete="off",
        )
        line = tag("div.bar", field, button(say("box.enter"), "type-cards"))
        if self.matches:
            show_all = button(say("box.show-all"), "all-cards", kind="cite")
            return join(line, tag("p", say("box.several", name=self._moment.typed[self.asking.step]), " ", show_all))
        if count > 1:
            return join(line, tag("p", say("box.type-row" if row.is_one_line else "box.type-rows", n=count)))
        return line

    def offers(self, say: Voice) -> Html:
        """A button for each step that may have named the card that was clicked."""
        return join(
            button(say("box.correct-step", step=ply.step, named=self._named(ply)), "correct", ply.step)
            for ply in self._moment.offers
        )

    def after_a_stop(self, say: Voice) -> Html:
        """A correction that stopped can be undone. Once that step has been put right, the later ones can follow."""
        if self._model.correcting:
            return Html()
        if rest := self._rest():
            return button(say("box.play-rest", n=len(rest)), "play-rest", kind="button.primary")
        waiting = self._left_behind()
        if not waiting:
            return Html()
        advice = tag("p", tag("b", say("box.put-right", step=waiting[0].step)))
        return join(advice, button(say("box.take-back"), "undo-correction") if self._way_back() else None)

    def _left_behind(self) -> tuple[Ply, ...]:
        """The steps that a correction could not play, while the table stands where it stopped."""
        if self._stopped is None or not self._model.cursor.ply.same_game(self._stopped.last):
            return ()
        return self._stopped.left_over

    def _way_back(self) -> Cursor | None:
        """There is none if the correction changed a card's values too."""
        if self._before is None or self._stopped is None:
            return None
        cursor = self._model.cursor.graft(self._before.ply)
        return cursor.promoted(None) if cursor is not None and self._before.on_main_line else cursor

    def _rest(self) -> tuple[Ply, ...]:
        stopped = self._stopped
        ply = self._model.cursor.ply
        if stopped is None or not ply.back(ply.step - stopped.last.step).same_game(stopped.last):
            return ()
        if ply.step == stopped.last.step:
            return ()
        # The new moves either came before the step that was refused, or took its place.
        for rest in (stopped.left_over, stopped.left_over[1:]):
            if rest and not played_again(ply, rest[:1]).left_over:
                return rest
        return ()

    # Actions

    def handlers(self) -> Handlers:
        return {
            "type-cards": self._type,
            "all-cards": self._show_all,
            "correct": self._begin_correction,
            "play-rest": self._play_rest,
            "undo-correction": self._undo_correction,
        }

    def offer_correction(self, *spots: str) -> None:
        """One of these spots was clicked. A card with copies may have been named at any of their steps."""
        ply = self._model.cursor.ply
        if ply.origin.seed is not None or not self._model.can_correct:
            return
        shown = self._canvas()._cards
        cards = {shown[spot] for spot in spots if spot in shown}
        viewpoint = self._table.live_viewpoint()
        steps = [step for step in ply.line()[::-1] if named_card(step, viewpoint) in cards]
        named_here = [step for step in steps if VisibleGame(step.back(1), viewpoint).asked_spot in spots]
        self._moment.offers = list(dict.fromkeys(named_here + steps))[:_MOST_OFFERS]

    def _begin_correction(self, action: Action) -> None:
        """With no value, it gives the correction up."""
        self._table._require_same_position(action)
        self._model.begin_correction(action.number if action.value else None, self._table.live_viewpoint())

    def answer(self, move: str, typed: TypedCards) -> None:
        """Make a move, and then name the cards that were typed along with it."""
        self._is_typing = False
        if self._holds_refused_text:
            self._empty_field()
        self._name(move)
        self._follow(typed)

    def _name(self, move: str) -> None:
        correcting = self._model.correcting
        if correcting is None:
            self._play(move)
            return
        before = self._model.cursor
        waiting = self._left_behind()
        amendment = self._model.amend(correcting.step, move, self._table.voice().lang)
        if not waiting:
            self.report(amendment, correcting.step, before)
            return
        # A second correction may be what the first one stopped for.
        amendment = self._play_again(amendment.last, amendment.left_over + waiting)
        self.report(amendment, correcting.step, self._before)

    def _play_again(self, start: Ply, steps: tuple[Ply, ...]) -> Amendment:
        amendment = played_again(start, steps)
        cursor = self._model.cursor.redone(amendment.last)
        self._model.go(cursor if amendment.left_over else cursor.promoted(None))
        return amendment

    def report(self, amendment: Amendment, step: int, before: Cursor | None = None) -> None:
        """Say how a correction went. If it stopped, it can be undone by going back to `before`."""
        self._before = before
        say = self._table.voice()
        if amendment.left_over:
            self._stopped = amendment
            problem = why_it_stopped(amendment, self._table.live_viewpoint(), in_notation=False)
            self._table.message = f"{with_small_marks(str(problem), say)} {say('amend.old-line-kept')}"
        else:
            self._stopped = None
            self._model.tell(say("box.corrected", step=step))

    def _play_rest(self, action: Action) -> None:
        self._table._require_same_position(action)
        rest = self._rest()
        if not rest:
            raise error("stale-click")
        ply = self._model.cursor.ply
        self.report(self._play_again(ply, rest), ply.step, self._before)

    def _undo_correction(self, action: Action) -> None:
        self._table._require_same_position(action)
        cursor = self._way_back()
        if cursor is None:
            raise error("stale-click")
        self._stopped = None
        self._model.go(cursor)

    def require_question(self, action: Action) -> None:
        """The card that is asked for must be no secret from whoever is looking."""
        self._table._require_same_position(action)
        visible = VisibleGame(self.asking, self._table.live_viewpoint())
        if not visible.question or not visible.moves:
            raise error("stale-click")

    def _row(self, canvas: Canvas) -> Row:
        return Row([self.asking.step]) if self._model.correcting else row_from_the_left(self.asking, canvas)

    def _type(self, action: Action) -> None:
        self.require_question(action)
        self._holds_refused_text = True
        typed = self._moment.typed | read_row(action.value, self._row(self._canvas()).steps)
        if self.asking.step in typed:  # a first name that is refused stays in the field, to be put right
            require_cards(self.asking, typed[self.asking.step], self._table.voice())
        self._empty_field()
        self._is_typing = True
        self._follow(typed)

    def _empty_field(self) -> None:
        self._entries += 1
        self._holds_refused_text = False

    def _follow(self, typed: TypedCards) -> None:
        """Name the typed cards, up to one that the player must pick from its look-alikes, or must type again."""
        while self.asking.waiting and self.asking.step in typed:
            self._moment.typed = typed
            self._moment.matches = ()
            step = self.asking.step
            found = require_cards(self.asking, typed[step], self._table.voice())
            if len(found) > 1:
                self._moment.matches = found
                self._table.repaint()
                return
            typed = {later: name for later, name in typed.items() if later > step}
            self._name(found[0])
        self._moment.typed = {later: name for later, name in typed.items() if later > self.asking.step}

    def _show_all(self, _: Action) -> None:
        self._moment.matches = ()
