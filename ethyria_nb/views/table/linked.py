"""The traits of a widget that moves a cursor: that of a `Table` which it was given, or else its own."""

from __future__ import annotations

from collections.abc import Mapping

import traitlets

from ethyria_nb.core.game import Game
from ethyria_nb.views.base.viewer_traits import ViewerTraits
from ethyria_nb.views.table.presenters.linked import LinkedPresenter
from ethyria_nb.views.table.presenters.model import TableModel


def unwrap(source: object) -> object:
    """A user's `source` as a presenter takes it: a linked widget gives way to its presenter."""
    return source._presenter if isinstance(source, LinkedWidget) else source


class LinkedWidget(ViewerTraits):
    _presenter: LinkedPresenter

    game = traitlets.Any()
    """The `Game` at the cursor. Assign another to go to it."""
    node = traitlets.Any(0)
    """The id of the node at the cursor. Assign another to go to it."""

    def __init__(self, presenter: LinkedPresenter, keywords: Mapping[str, object], **traits: object) -> None:
        super().__init__(presenter, keywords, game=presenter.game, node=presenter.cursor.node.id, **traits)

    def __repr__(self) -> str:
        cursor = self._presenter.cursor
        return f"{type(self).__name__}({self._presenter.game.variant!r}, node={cursor.node.id}, step={cursor.step})"

    @property
    def _model(self) -> TableModel:
        """A review adds its variations to this."""
        return self._presenter.model

    @traitlets.validate("game")
    def _check_game(self, proposal: traitlets.Bunch) -> Game:
        return self._presenter.check_game(proposal["value"])

    @traitlets.observe("game")
    def _game_assigned(self, _: object) -> None:
        self._presenter.set_game(self.game)

    @traitlets.validate("node")
    def _check_node(self, proposal: traitlets.Bunch) -> int:
        return self._presenter.check_node(proposal["value"])

    @traitlets.observe("node")
    def _node_assigned(self, _: object) -> None:
        self._presenter.set_node(self.node)
