"""`Opponent`: the solo opponent of Paladins, for a game on a real table."""

from __future__ import annotations

from typing import Any

from ethyria_nb.core.storage.files import FilePath
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.base.shell import check_keywords
from ethyria_nb.views.base.widget import Widget
from ethyria_nb.views.opponent.presenters.opponent import OpponentPresenter


class Opponent(Widget):
    """Run the rulebook's solo opponent while you play on a real table. It tells you what to move, and why.

    >>> import ethyria_nb as eth
    >>> eth.Opponent("city-of-crowns", "hard")
    Opponent('city-of-crowns', 'hard')

    - `variant` is `"paladins"` or `"city-of-crowns"`, and `difficulty` is as in `new_game`.
    - `autosave` is a file that is written after every click. If it holds a game, that game goes on.
    - `lang` is the language. Other `keywords`, such as `layout`, are those of any ipywidgets widget.
    """

    _presenter: OpponentPresenter

    @locked
    def __init__(
        self,
        variant: str,
        difficulty: str | None = None,
        autosave: FilePath | None = None,
        *,
        lang: str | None = None,
        **keywords: Any,
    ) -> None:
        check_keywords(type(self).__init__, keywords, lang)  # before a file is made
        super().__init__(OpponentPresenter.open(variant, difficulty, autosave, lang=lang), keywords)

    def __repr__(self) -> str:
        rules = self._presenter.game.rules
        return f"Opponent({rules.name!r}, {rules.context.seats.difficulty!r})"
