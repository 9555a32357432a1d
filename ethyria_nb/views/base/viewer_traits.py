"""A widget that shows a game as one player knows it."""

from __future__ import annotations

from contextlib import AbstractContextManager

import traitlets

from ethyria_nb.core.base.errors import speaking
from ethyria_nb.views.base.widget import Widget


class ViewerTraits(Widget):
    viewer = traitlets.Any(None, help="The player whose knowledge is shown. None follows the table.")
    reveal = traitlets.CBool(None, allow_none=True, help="Whether hidden cards are shown. None follows the table.")

    def _speaking(self) -> AbstractContextManager[None]:
        return speaking((), self._voice().lang)

    @traitlets.observe("viewer", "reveal")
    def _eyes_changed(self, _: object) -> None:
        self._refresh()
