"""The traits of a widget that shows a game as one player knows it."""

from __future__ import annotations

from collections.abc import Mapping

import traitlets

from ethyria_nb.views.base.presenters.viewer import ViewerPresenter
from ethyria_nb.views.base.widget import Widget


class ViewerTraits(Widget):
    _presenter: ViewerPresenter

    viewer = traitlets.Any(None)
    """The player whose knowledge is shown. None follows the table."""
    reveal = traitlets.CBool(None, allow_none=True)
    """Whether hidden cards are shown. None follows the table."""

    def __init__(self, presenter: ViewerPresenter, keywords: Mapping[str, object], **traits: object) -> None:
        super().__init__(presenter, keywords, viewer=presenter.viewer, reveal=presenter.reveal, **traits)

    @traitlets.validate("viewer")
    def _check_viewer(self, proposal: traitlets.Bunch) -> int | None:
        return self._presenter.check_viewer(proposal["value"])

    @traitlets.observe("viewer")
    def _viewer_assigned(self, _: object) -> None:
        self._presenter.set_viewer(self.viewer)

    @traitlets.observe("reveal")
    def _reveal_assigned(self, _: object) -> None:
        self._presenter.set_reveal(self.reveal)
