"""A widget that can give its place on the page to a `Table`."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from ethyria_nb.core.drawing.markup import button, tag
from ethyria_nb.core.game import Game
from ethyria_nb.views.base.widget import Action, Page, Widget
from ethyria_nb.views.table.table import Table


class Host(Widget):
    table: Table | None = None
    _playing = False

    def _open_table(self, game: Game, viewer: int | None = None) -> Table:
        if self.table is None:
            self.table = Table(game, viewer=viewer, lang=self.lang)
            self.table.observe(self._table_painted, "_screen")
        else:
            self.table.game = game
        return self.table

    def _table_painted(self, _: object) -> None:
        if self._playing:
            self._paint()

    def _shows_secrets(self) -> bool:
        return self._playing and self.table is not None and self.table._shows_secrets()

    def _table_page(self, table: Table, way_back: str) -> Page:
        regions = {name: markup for name, markup in table._screen["regions"] if name != "rule"}
        back = tag("div.bar", button(way_back, "edit"), self._alert())
        return Page({"back": back} | regions, dict(table._screen["data"]), table._screen["announce"])

    def _actions(self) -> Mapping[str, Callable[[Action], object]]:
        if not (self._playing and self.table):
            return super()._actions()
        relayed = dict.fromkeys(self.table._actions().keys() - {"rule"}, self._relay)
        return {**super()._actions(), **relayed, "edit": lambda _: setattr(self, "_playing", False)}

    def _relay(self, action: Action) -> None:
        if self.table:
            self.table._handle(action._asdict())
            self.lang = self.table.lang
