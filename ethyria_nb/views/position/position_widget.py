"""A widget that shows one position: a kingdom, a game, or whatever a table's cursor is on."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import traitlets

from ethyria_nb.core.base.arguments import whole_number
from ethyria_nb.core.base.errors import error, quoted, speaking
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.engine.visibility import VisibleGame
from ethyria_nb.core.game import Game
from ethyria_nb.core.output import picture
from ethyria_nb.ethyria import Kingdom
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.base.viewer_traits import ViewerTraits
from ethyria_nb.views.base.widget import Action
from ethyria_nb.views.table.linked import Linked, desk_of
from ethyria_nb.views.table.presenters.model import TableModel


class PositionWidget(ViewerTraits):
    source = traitlets.Any(help="A `Table` to follow, a `Game` or a `Kingdom`.")

    @locked
    def __init__(
        self,
        source: object,
        viewer: int | None,
        reveal: bool | None,
        lang: str | None,
        keywords: Mapping[str, Any],
        **traits: Any,
    ) -> None:
        self._desk: TableModel | None = None
        self._sources = 0
        shown = None if reveal is None else bool(reveal)
        super().__init__(keywords, lang=lang, source=source, viewer=viewer, reveal=shown, **traits)
        self._paint()

    @locked
    def close(self) -> None:
        self._follow(None)
        super().close()

    def _follow(self, desk: TableModel | None) -> None:
        if self._desk:
            self._desk.watchers.pop(self, None)
        self._desk = desk
        if desk:
            desk.watchers[self] = None

    @traitlets.validate("source")
    def _check_source(self, proposal: Any) -> object:
        with speaking((), self.lang):
            if not isinstance(source := proposal["value"], Linked | Game | Kingdom):
                raise error("not-a-position", value=quoted(source))
        return source

    @traitlets.validate("viewer")
    def _check_viewer(self, proposal: Any) -> int | None:
        players = self._desk.place.ply.origin.variant.players if self._desk else 1
        with self._speaking():
            return None if proposal["value"] is None else whole_number(proposal["value"], "viewer", 1, players)

    @traitlets.observe("source")
    def _source_changed(self, _: object) -> None:
        self._sources += 1
        self._follow(None if isinstance(self.source, Kingdom) else desk_of(self.source, self.lang))
        self._refresh()

    def _open_rule(self, action: Action) -> None:
        super()._open_rule(action)
        if self._desk:
            self._desk.cite(self._rule)

    def _catch_up(self) -> None:
        """It has no trait that follows the cursor."""

    def _shows_secrets(self) -> bool:
        return self._desk is not None and self._desk.seat is not None

    def _voice(self) -> Voice:
        if self._desk:
            return self._desk.voice(self.lang)
        return self.source._voice(self.lang) if isinstance(self.source, Kingdom) else super()._voice()

    def _sight(self, desk: TableModel, *, live: bool) -> VisibleGame:
        return VisibleGame(desk.place.ply, desk.eyes(self.viewer, self.reveal, self.lang, screen=live))

    def _canvas(self, *, live: bool = False, pressable: bool = False) -> Canvas:
        if self._desk:
            return picture.draw(self._sight(self._desk, live=live), live=live, playable=False, pressable=pressable)
        kingdom: Kingdom = self.source
        return kingdom._draw(self.lang, live=live, pressable=pressable)

    def _home(self) -> int:
        """The player whose squares a bare name means."""
        return (self._desk and self._desk.eyes(self.viewer, self.reveal, self.lang).viewer) or 1

    def _where(self) -> dict[str, str | int]:
        where: dict[str, str | int] = self._desk.where() if self._desk else {"at": ""}
        return where | {"at": f"{self._sources}/{where['at']}"}
