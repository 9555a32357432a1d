"""The traits of a widget that shows one position: a kingdom, a game, or whatever a table's cursor is on."""

from __future__ import annotations

import traitlets

from ethyria_nb.views.base.viewer_traits import ViewerTraits
from ethyria_nb.views.position.presenters.position import PositionPresenter, read_source
from ethyria_nb.views.table.linked import unwrap


class PositionWidget(ViewerTraits):
    _presenter: PositionPresenter

    source = traitlets.Any()
    """What it shows: a `Table` to follow, a `Game` or a `Kingdom`."""

    @traitlets.validate("source")
    def _check_source(self, proposal: traitlets.Bunch) -> object:
        read_source(unwrap(proposal["value"]), self.lang)
        return proposal["value"]

    @traitlets.observe("source")
    def _source_assigned(self, _: object) -> None:
        self._presenter.set_source(read_source(unwrap(self.source), self.lang))
