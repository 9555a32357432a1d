"""A presenter that can put a game on a table."""

from __future__ import annotations

from ethyria_nb.core.game import Game
from ethyria_nb.views.base.presenters.host import HostPresenter
from ethyria_nb.views.table.presenters.table import TablePresenter


class TableHostPresenter(HostPresenter):
    """It uses a table that it was given, or else makes one of its own when it first needs one."""

    def __init__(self, lang: str | None, table: TablePresenter | None = None) -> None:
        super().__init__(lang)
        self.table = table
        self.owns_table = table is None

    def close(self) -> None:
        if self.table is not None and self.owns_table:
            self.table.close()

    def put_on_table(self, game: Game, viewer: int | None = None) -> TablePresenter:
        """`viewer` is for a table that is made now."""
        if self.table is None:
            self.table = TablePresenter(game, viewer=viewer, lang=self.lang)
        elif game != self.table.game:
            self.table.set_game(game)
        return self.table
