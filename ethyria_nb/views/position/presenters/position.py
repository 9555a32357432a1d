"""A presenter that shows one position: a kingdom, a game, or whatever a table's cursor is on."""

from __future__ import annotations

from ethyria_nb.core.base.arguments import language, whole_number
from ethyria_nb.core.base.errors import error, quoted, speaking
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.engine.visibility import VisibleGame
from ethyria_nb.core.game import Game
from ethyria_nb.core.output import picture
from ethyria_nb.ethyria import Kingdom
from ethyria_nb.views.base.presenters.action import Action
from ethyria_nb.views.base.presenters.page import PageData
from ethyria_nb.views.base.presenters.viewer import ViewerPresenter
from ethyria_nb.views.table.presenters.linked import LinkedPresenter, model_of
from ethyria_nb.views.table.presenters.model import TableModel

Source = LinkedPresenter | Game | Kingdom


def read_source(source: object, lang: str | None) -> Source:
    with speaking((), language(lang)):
        if not isinstance(source, Source):
            raise error("not-a-position", value=quoted(source))
        return source


def _subject_of(source: Source) -> TableModel | Kingdom:
    if isinstance(source, Kingdom):
        return source
    return model_of(source, None)


class PositionPresenter(ViewerPresenter):
    def __init__(self, source: object, viewer: int | None, reveal: bool | None, lang: str | None) -> None:
        self.source = read_source(source, lang)
        self._subject = _subject_of(self.source)
        self._source_number = 1
        """Counts the sources, so that a click on an earlier one can be refused."""
        super().__init__(viewer, reveal, lang)
        self._start_watching()

    def close(self) -> None:
        self._stop_watching()

    # Following a model

    @property
    def model(self) -> TableModel | None:
        """A kingdom has none."""
        return self._subject if isinstance(self._subject, TableModel) else None

    def _start_watching(self) -> None:
        if self.model is not None:
            self.model.add_watcher(self)

    def _stop_watching(self) -> None:
        if self.model is not None:
            self.model.remove_watcher(self)

    def cursor_moved(self) -> None:
        """It has no setting that follows the cursor."""

    # Settings

    def set_source(self, source: Source) -> None:
        if source is self.source:
            return
        self._stop_watching()
        self.source = source
        self._subject = _subject_of(source)
        self._source_number += 1
        self._start_watching()
        self.refresh()

    def check_viewer(self, viewer: object) -> int | None:
        if viewer is None:
            return None
        players = 1 if self.model is None else self.model.variant.players
        with self.speaking():
            return whole_number(viewer, "viewer", 1, players)

    # Looking

    def shows_secrets(self) -> bool:
        return self.model is not None and self.model.seat is not None

    def warning(self, say: Voice) -> str:
        return "" if self.model is None else self.model.warning(say)

    def voice(self) -> Voice:
        if isinstance(self._subject, Kingdom):
            return self._subject._voice(self.lang)
        return self._subject.voice(self.lang)

    def _visible(self, model: TableModel, *, live: bool) -> VisibleGame:
        return VisibleGame(model.cursor.ply, model.viewpoint(self.viewer, self.reveal, self.lang, live=live))

    def _canvas(self, *, live: bool = False, pressable: bool = False) -> Canvas:
        if isinstance(self._subject, Kingdom):
            return self._subject._draw(self.lang, live=live, pressable=pressable)
        visible = self._visible(self._subject, live=live)
        return picture.draw(visible, live=live, playable=False, pressable=pressable)

    def _home_player(self) -> int:
        """The player whose square a bare name such as `a2` means."""
        if self.model is None:
            return 1
        return self.model.viewpoint(self.viewer, self.reveal, self.lang).viewer or 1

    @property
    def _at(self) -> str:
        """Names the position that a click was meant for."""
        position = "" if self.model is None else self.model.at
        return f"{self._source_number}/{position}"

    def _page_data(self) -> PageData:
        data: PageData = {} if self.model is None else self.model.page_data()
        data["at"] = self._at
        return data

    # Actions

    def _click_rule(self, action: Action) -> None:
        super()._click_rule(action)
        if self.model is not None:
            self.model.cite(self._open_rule)
