"""The state of a drill that is being taken, and what its clicks do."""

from __future__ import annotations

from collections.abc import Sequence

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.markup import tag
from ethyria_nb.core.storage.files import FilePath
from ethyria_nb.study.drills.kinds import drill_named
from ethyria_nb.views.base.presenters.page import Page
from ethyria_nb.views.base.presenters.presenter import Presenter


class DrillPresenter(Presenter):
    """It draws its questions from the kinds with these names. Attempts are kept in the file `progress`."""

    def __init__(
        self, names: Sequence[str], seed: int | None = None, *, progress: FilePath | None, lang: str | None = None
    ) -> None:
        super().__init__(lang)
        with self.speaking():
            self.kinds = [drill_named(name) for name in names]

    def page(self, say: Voice) -> Page:
        return Page({"bar": tag("p.title", self.kinds[0].title(say.lang))}, {"at": "", "tick": 0})
