"""`ScoreSheet`: a score, item by item."""

from __future__ import annotations

from typing import Any

import traitlets

from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.position.position_widget import PositionWidget
from ethyria_nb.views.position.presenters.score_sheet import ScoreSheetPresenter
from ethyria_nb.views.table.linked import unwrap


class ScoreSheet(PositionWidget):
    """A score, item by item. Pointing at a row lights up the cards that earned it.

    >>> import ethyria_nb as eth
    >>> eth.ScoreSheet(eth.Kingdom("EOF/???"))
    ScoreSheet(score=2)

    - `source` is a `Table` to follow, on which the cards light up. For a `Game` or a `Kingdom` it draws a picture.
    - `player` is the one whose score is shown.
    - `viewer` is the player whose knowledge is shown, and `reveal=True` shows the hidden cards too.
    - `lang` is the language. Other `keywords`, such as `layout`, are those of any ipywidgets widget.

    All but the keywords are traits, which you can assign to and observe.
    """

    _presenter: ScoreSheetPresenter

    player = traitlets.Any(None)
    """The player whose score is shown. None means the viewer, or else player 1."""
    pointed = traitlets.Tuple(())
    """The names of the cards that earned the row at which the user points."""

    @locked
    def __init__(
        self,
        source: object,
        player: int | None = None,
        *,
        viewer: int | None = None,
        reveal: bool | None = None,
        lang: str | None = None,
        **keywords: Any,
    ) -> None:
        presenter = ScoreSheetPresenter(unwrap(source), player, viewer=viewer, reveal=reveal, lang=lang)
        super().__init__(presenter, keywords, source=source, player=presenter.player, pointed=presenter.pointed)

    def __repr__(self) -> str:
        return f"ScoreSheet(score={self._presenter.tally().total})"

    @traitlets.validate("player")
    def _check_player(self, proposal: traitlets.Bunch) -> int | None:
        return self._presenter.check_player(proposal["value"])

    @traitlets.observe("player")
    def _player_assigned(self, _: object) -> None:
        self._presenter.set_player(self.player)

    @traitlets.observe("pointed")
    def _pointed_assigned(self, _: object) -> None:
        self._presenter.pointed = self.pointed
