"""`Home`: the front door."""

from __future__ import annotations

from typing import Any

from ethyria_nb.core.storage.files import FilePath
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.home.presenters.home import HomePresenter
from ethyria_nb.views.table.table_host import TableHost


class Home(TableHost):
    """Play, learn, ask and find your saved games, with no code to edit.

    >>> import ethyria_nb as eth
    >>> home = eth.Home()
    >>> home.table is None
    True

    - `folder` is where its games are saved and listed, and where the lessons keep your progress.
    - `lang` is the language. Other `keywords`, such as `layout`, are those of any ipywidgets widget.

    `home.table` is the table of the game that was last opened, so `home.table.log()` in the next cell is its log.
    """

    _presenter: HomePresenter

    @locked
    def __init__(self, folder: FilePath = ".", *, lang: str | None = None, **keywords: Any) -> None:
        super().__init__(HomePresenter(folder, lang=lang), keywords)
