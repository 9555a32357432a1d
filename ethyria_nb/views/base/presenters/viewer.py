"""A presenter that shows a game as one player knows it."""

from __future__ import annotations

from ethyria_nb.views.base.presenters.presenter import Presenter


class ViewerPresenter(Presenter):
    def __init__(self, viewer: int | None, reveal: bool | None, lang: str | None) -> None:
        super().__init__(lang)
        self.viewer = self.check_viewer(viewer)
        """The player whose knowledge is shown. None follows the table."""
        self.reveal = None if reveal is None else bool(reveal)
        """Whether hidden cards are shown. None follows the table."""

    def check_viewer(self, viewer: object) -> int | None:
        raise NotImplementedError

    def set_viewer(self, viewer: int | None) -> None:
        if viewer != self.viewer:
            self.viewer = viewer
            self._viewpoint_changed()
            self.publish(viewer=self.viewer)

    def set_reveal(self, reveal: bool | None) -> None:
        if reveal != self.reveal:
            self.reveal = reveal
            self._viewpoint_changed()
            self.publish(reveal=self.reveal)
