"""A presenter that moves a cursor: that of a table which it was given, or else its own."""

from __future__ import annotations

from ethyria_nb.core.base.arguments import language
from ethyria_nb.core.base.errors import error, quoted, speaking
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.cursor import Cursor
from ethyria_nb.core.engine.visibility import Viewpoint, VisibleGame, viewpoint_for
from ethyria_nb.core.game import Game, ply_of
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.base.presenters.viewer import ViewerPresenter
from ethyria_nb.views.table.presenters.model import TableModel


def model_of(source: object, lang: str | None) -> TableModel:
    """The model of a linked presenter, to share with it, or a new one for a game."""
    if isinstance(source, LinkedPresenter):
        return source.model
    with speaking((), language(lang)):
        if not isinstance(source, Game):
            raise error("not-a-source", value=quoted(source))
    return TableModel(Cursor.after(ply_of(source)))


class LinkedPresenter(ViewerPresenter):
    def __init__(self, model: TableModel, viewer: int | None, reveal: bool | None, lang: str | None) -> None:
        self.model = model
        super().__init__(viewer, reveal, lang)
        model.add_watcher(self)

    def close(self) -> None:
        self.model.remove_watcher(self)

    # Looking

    @property
    def cursor(self) -> Cursor:
        return self.model.cursor

    @property
    def game(self) -> Game:
        return Game(self.cursor.ply)

    @property
    def last_step(self) -> int:
        """The step at which the cursor's line ends."""
        return len(self.cursor.line) - 1

    def viewpoint(self, viewer: int | None = None, reveal: bool | None = None, lang: str | None = None) -> Viewpoint:
        """For an output: the first choice that was made, of the caller's, this presenter's and the table's."""
        wanted_reveal = self.reveal if reveal is None else reveal
        usual = self.model.viewpoint(self.viewer, wanted_reveal, language(lang) or self.lang)
        if viewer is None:
            return usual
        return viewpoint_for(self.cursor.ply, viewer, bool(reveal), usual.lang)

    def live_viewpoint(self) -> Viewpoint:
        """For the screen, which also shows a seated player their secrets."""
        return self.model.viewpoint(self.viewer, self.reveal, self.lang, live=True)

    def visible(self) -> VisibleGame:
        """The game as the screen shows it."""
        return VisibleGame(self.cursor.ply, self.live_viewpoint())

    def shows_secrets(self) -> bool:
        return self.model.seat is not None

    def voice(self) -> Voice:
        return self.model.voice(self.lang)

    def warning(self, say: Voice) -> str:
        return self.model.warning(say)

    # Settings

    def check_viewer(self, viewer: object) -> int | None:
        if viewer is None:
            return None
        return viewpoint_for(self.cursor.ply, viewer, lang=self.voice().lang).viewer

    def check_game(self, game: object) -> Game:
        with self.speaking():
            if not isinstance(game, Game):
                raise error("not-a-game", value=quoted(game))
            return game

    def set_game(self, game: Game) -> None:
        if ply_of(game) is not self.cursor.ply:
            self.model.show(ply_of(game))

    def check_node(self, node: object) -> int:
        with self.speaking():
            return self.cursor.tree.find(node).id

    def set_node(self, node: int) -> None:
        if node != self.cursor.node.id:
            self.model.go(self.cursor.goto(node))

    def cursor_moved(self) -> None:
        self.publish(game=self.game, node=self.cursor.node.id)

    # Actions

    def handlers(self) -> Handlers:
        return {
            **super().handlers(),
            "first": lambda _: self._step_to(0),
            "undo": lambda _: self._step_to(self.cursor.step - 1),
            "redo": lambda _: self._step_to(self.cursor.step + 1),
            "last": lambda _: self._step_to(self.last_step),
            "previous": lambda _: self.model.go(self.cursor.beside(-1)),
            "next": lambda _: self.model.go(self.cursor.beside(1)),
            "goto": self._click_node,
        }

    def _step_to(self, step: int) -> None:
        """A step beyond either end of the line goes to that end."""
        step = max(0, min(step, self.last_step))
        self.model.go(self.cursor._replace(step=step))

    def _require_same_tree(self, action: Action) -> None:
        tree_number, _, _ = action.at.partition(":")
        if tree_number != str(self.model.tree_number):
            raise error("stale-click")

    def _require_same_position(self, action: Action) -> None:
        if action.at != self.model.at:
            raise error("stale-click")

    def _click_node(self, action: Action) -> None:
        self._require_same_tree(action)
        self.model.go(self.cursor.goto(action.number))

    def _click_rule(self, action: Action) -> None:
        super()._click_rule(action)
        self.model.cite(self._open_rule)
