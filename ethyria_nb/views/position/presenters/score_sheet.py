"""What a score sheet shows, and what pointing at its rows does."""

from __future__ import annotations

from ethyria_nb.core.base.arguments import whole_number
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing import marks
from ethyria_nb.core.drawing.markup import Html, tag
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.ethyria import Kingdom
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.base.presenters.page import MimeBundle, Page
from ethyria_nb.views.base.presenters.parts import banner
from ethyria_nb.views.position.presenters.position import PositionPresenter
from ethyria_nb.views.position.presenters.scores import player_tabs, score_table
from ethyria_nb.views.table.presenters.linked import LinkedPresenter
from ethyria_nb.views.table.presenters.model import Lit


class ScoreSheetPresenter(PositionPresenter):
    """`source` is a kingdom, a game, or a linked presenter such as a table's."""

    def __init__(
        self,
        source: object,
        player: int | None = None,
        *,
        viewer: int | None = None,
        reveal: bool | None = None,
        lang: str | None = None,
    ) -> None:
        super().__init__(source, viewer, reveal, lang)
        self.player = self.check_player(player)
        self.pointed: tuple[str, ...] = ()
        """The cards of the row that the user points at."""

    # Whose score it is

    def check_player(self, player: object) -> int | None:
        if player is None:
            return None
        with self.speaking():
            return whole_number(player, "player", 1, self._seats())

    def set_player(self, player: int | None) -> None:
        if player != self.player:
            self.player = player
            self.refresh()
            self.publish(player=self.player)

    def _seats(self) -> int:
        return 1 if self.model is None else self.model.variant.seats

    def _shown_player(self) -> int:
        """`player` may have been chosen for an earlier game with more seats."""
        if self.player is not None and self.player <= self._seats():
            return self.player
        return self._home_player()

    def tally(self, *, live: bool = False) -> Tally:
        """The items of the score that is shown."""
        return self._tallies(live=live)[self._shown_player() - 1]

    def _tallies(self, *, live: bool) -> list[Tally]:
        if isinstance(self._subject, Kingdom):
            return [self._subject._tally()]
        visible = self._visible(self._subject, live=live)
        tallies = []
        for seat in range(1, self._seats() + 1):
            tally = Tally()
            visible.variant.tally(visible.state, seat, tally)
            tallies.append(tally)
        return tallies

    # What it shows

    def refresh(self) -> None:
        self.pointed = ()
        super().refresh()
        self.publish(pointed=self.pointed)

    def still(self) -> MimeBundle:
        return {"text/html": score_table(self.tally(), self.voice(), live=False)}

    def page(self, say: Voice) -> Page:
        tallies = self._tallies(live=True)
        player = self._shown_player()
        tabs = player_tabs(tallies, player, say)
        regions = {"alert": banner(self.message), "bar": tag("div.bar", tabs) if tabs else Html()}
        if not isinstance(self.source, LinkedPresenter):  # with no table to light up, it needs a picture of its own
            canvas = self._canvas(live=True)
            marks.highlight(canvas, self.pointed, player)
            regions["board"] = Html(canvas.svg())
        regions["sheet"] = tag("div.padded", score_table(tallies[player - 1], say, pointable=True))
        return Page(regions, self._page_data())

    # Actions

    def handlers(self) -> Handlers:
        return {
            **super().handlers(),
            "point": self._point,
            "player": lambda action: self.set_player(self.check_player(action.number)),
        }

    def _point(self, action: Action) -> None:
        self.pointed = self._cards_of_row(action)
        if self.model is not None:
            self.model.light(Lit(self._shown_player(), self.pointed))
        self.publish(pointed=self.pointed)

    def _cards_of_row(self, action: Action) -> tuple[str, ...]:
        """With no value, the pointer has left the rows."""
        if not action.value or action.at != self._at:
            return ()
        tally = self.tally(live=True)
        if action.number >= len(tally):
            return ()
        return tally[action.number].spots
