"""A saved game to step through on a table. Its buttons change nothing."""

from __future__ import annotations

from dataclasses import replace

from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.drawing.markup import Html, button
from ethyria_nb.core.engine.visibility import VisibleGame
from ethyria_nb.core.output import frame_parts
from ethyria_nb.views.ask.presenters.occasion import Occasion
from ethyria_nb.views.base.presenters.action import Handlers
from ethyria_nb.views.table.presenters.table import TablePresenter
from ethyria_nb.views.table.presenters.table_page import TablePage

_CHANGING = (
    "move",
    "pick",
    "bot",
    "again",
    "previous-game",
    "dismiss-bot",
    "type-cards",
    "correct",
    "play-rest",
    "different",
)


class _ReplayPage(TablePage):
    can_correct = False

    def _is_playable(self) -> bool:
        return False

    def _prompt(self, visible: VisibleGame, canvas: Canvas) -> Html:
        if visible.over:
            return super()._prompt(visible, canvas)
        cursor = self.model.cursor
        last = len(cursor.line) - 1
        onward = button(self.say("ui.next-move"), "redo", kind="button.primary", disabled=cursor.step == last)
        return frame_parts.prompt_box(visible, self.say("ui.replay-at", step=cursor.step, last=last), onward)

    def _hint_or_bot_button(self) -> Html:
        return button(self.say("ui.last"), "last", kind="button.wide")

    def _how_to_use(self) -> str:
        return "ui.how-to-replay"

    def _absent_bot(self) -> Html:
        return Html()

    def _other_games(self) -> Html:
        return Html()

    def _rematch(self) -> Html:
        return Html()


class ReplayPresenter(TablePresenter):
    _page_kind = _ReplayPage

    def _occasion(self) -> Occasion:
        return replace(super()._occasion(), adopt=None)

    def handlers(self) -> Handlers:
        handlers = {name: handler for name, handler in super().handlers().items() if name not in _CHANGING}
        # The bots' moves are steps like any other.
        handlers["undo"] = lambda _: self._step_to(self.cursor.step - 1)
        handlers["redo"] = lambda _: self._step_to(self.cursor.step + 1)
        return handlers
