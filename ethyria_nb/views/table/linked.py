"""A widget that looks at a desk: its own, or that of the `Table` it was given."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

import traitlets

from ethyria_nb.core.base.arguments import language
from ethyria_nb.core.base.errors import error, quoted, speaking
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.cursor import Cursor
from ethyria_nb.core.engine.visibility import Viewpoint, VisibleGame, viewpoint_for
from ethyria_nb.core.game import Game
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.base.viewer_traits import ViewerTraits
from ethyria_nb.views.base.widget import Action
from ethyria_nb.views.table.presenters.model import TableModel


def desk_of(source: object, lang: str | None) -> TableModel:
    if isinstance(source, Linked):
        return source._desk
    with speaking((), language(lang)):
        if not isinstance(source, Game):
            raise error("not-a-source", value=quoted(source))
    return TableModel(Cursor.after(source._ply))


class Linked(ViewerTraits):
    game = traitlets.Any(help="The `Game` at the cursor.")
    node = traitlets.Any(0, help="The id of the node at the cursor.")

    @locked
    def __init__(
        self,
        desk: TableModel,
        viewer: int | None,
        reveal: bool | None,
        lang: str | None,
        keywords: Mapping[str, Any],
        **traits: Any,
    ) -> None:
        self._desk = desk
        shown = None if reveal is None else bool(reveal)
        position = {"game": Game(desk.place.ply), "node": desk.place.node.id}
        super().__init__(keywords, lang=lang, viewer=viewer, reveal=shown, **position, **traits)
        desk.watchers[self] = None
        self._paint()

    @locked
    def close(self) -> None:
        if hasattr(self, "_desk"):
            self._desk.watchers.pop(self, None)
        super().close()

    def __repr__(self) -> str:
        place = self._desk.place
        return f"{type(self).__name__}({place.ply.origin.variant.name!r}, node={place.node.id}, step={place.step})"

    # Looking

    def _eyes(self, viewer: int | None = None, reveal: bool | None = None, lang: str | None = None) -> Viewpoint:
        """The first choice made, of the caller's, this widget's and the table's."""
        eyes = self._desk.eyes(self.viewer, self.reveal if reveal is None else reveal, language(lang) or self.lang)
        return eyes if viewer is None else viewpoint_for(self._desk.place.ply, viewer, bool(reveal), eyes.lang)

    def _screen_eyes(self) -> Viewpoint:
        return self._desk.eyes(self.viewer, self.reveal, self.lang, screen=True)

    def _sight(self) -> VisibleGame:
        return VisibleGame(self._desk.place.ply, self._screen_eyes())

    def _shows_secrets(self) -> bool:
        return self._desk.seat is not None

    def _voice(self) -> Voice:
        return self._desk.voice(self.lang)

    # Keeping the traits and the desk in step

    def _catch_up(self) -> None:
        with self.hold_trait_notifications():  # so that an observer of one finds the other up to date
            self.game, self.node = Game(self._desk.place.ply), self._desk.place.node.id

    @traitlets.validate("game")
    def _check_game(self, proposal: Any) -> Game:
        with self._speaking():
            if not isinstance(game := proposal["value"], Game):
                raise error("not-a-game", value=quoted(game))
            return game

    @traitlets.validate("node")
    def _check_node(self, proposal: Any) -> int:
        with self._speaking():
            return self._desk.place.tree.find(proposal["value"]).id

    @traitlets.validate("viewer")
    def _check_viewer(self, proposal: Any) -> int | None:
        return None if proposal["value"] is None else self._eyes(proposal["value"]).viewer

    @traitlets.observe("game")
    def _game_assigned(self, _: object) -> None:
        if self.game._ply is not self._desk.place.ply:
            self._desk.show(self.game._ply)

    @traitlets.observe("node")
    def _node_assigned(self, _: object) -> None:
        if self.node != self._desk.place.node.id:
            self._desk.go(self._desk.place.goto(self.node))

    # What any of them may be asked

    def _step_to(self, step: int) -> None:
        place = self._desk.place
        self._desk.go(place._replace(step=max(0, min(step, len(place.line) - 1))))

    def _require_tree(self, action: Action) -> None:
        if action.at.partition(":")[0] != str(self._desk.epoch):
            raise error("stale-click")

    def _require_position(self, action: Action) -> None:
        if action.at != self._desk.at:
            raise error("stale-click")

    def _goto_clicked(self, action: Action) -> None:
        self._require_tree(action)
        self._desk.go(self._desk.place.goto(action.number))

    def _open_rule(self, action: Action) -> None:
        super()._open_rule(action)
        self._desk.cite(self._rule)

    def _actions(self) -> Mapping[str, Callable[[Action], object]]:
        desk = self._desk
        return {
            **super()._actions(),
            "first": lambda _: self._step_to(0),
            "undo": lambda _: self._step_to(desk.place.step - 1),
            "redo": lambda _: self._step_to(desk.place.step + 1),
            "last": lambda _: self._step_to(len(desk.place.line)),
            "previous": lambda _: desk.go(desk.place.beside(-1)),
            "next": lambda _: desk.go(desk.place.beside(1)),
            "goto": self._goto_clicked,
        }
