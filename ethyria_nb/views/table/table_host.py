"""A widget whose presenter can put a game on a table."""

from __future__ import annotations

from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.base.widget import Widget
from ethyria_nb.views.table.presenters.table import TablePresenter
from ethyria_nb.views.table.presenters.table_host import TableHostPresenter
from ethyria_nb.views.table.table import Table


class TableHost(Widget):
    """The page needs only the table's presenter. A `Table` is made around it when a cell asks for one."""

    _presenter: TableHostPresenter
    _table: Table | None = None

    @property
    @locked
    def table(self) -> Table | None:
        """The table that it plays on, or None before the first game."""
        if self._presenter.table is None:
            return None
        return self._widget_for(self._presenter.table)

    def _widget_for(self, presenter: TablePresenter) -> Table:
        if self._table is None or self._table._presenter is not presenter:
            self._table = Table._around(presenter, {})
            self._table._has_host = True
        return self._table

    def _left_behind(self) -> None:
        if self._presenter.table is not None and self._presenter.owns_table:
            self._presenter.table.model.set_cut_off(True)

    @locked
    def close(self) -> None:
        """Take the widget off the page, along with any table that it made."""
        if self._table is not None and self._presenter.owns_table:
            self._table.close()
        super().close()
