"""`Board`: a picture to mark from Python, and to click on."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import traitlets

from ethyria_nb.core.drawing.marks import Arrow
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.position.position_widget import PositionWidget
from ethyria_nb.views.position.presenters.board import BoardPresenter
from ethyria_nb.views.table.linked import unwrap


class Board(PositionWidget):
    """A picture of a position, with highlights and arrows. A click on it is reported, and plays nothing.

    >>> import ethyria_nb as eth
    >>> board = eth.Board(eth.Kingdom("EOF/?E?"), highlights=["a2"], arrows=[("a2", "c2")])
    >>> board.highlights = "a2 c2"
    >>> board.highlights
    ('a2', 'c2')

    - `source` is a `Game`, a `Kingdom`, or a `Table` whose position it follows.
    - `highlights` names the spots to light up. A spot is a square, a card or another part of the picture.
    - `arrows` has a pair of spots for each arrow.
    - `viewer` is the player whose knowledge is shown, and `reveal=True` shows the hidden cards too.
    - `lang` is the language. Other `keywords`, such as `layout`, are those of any ipywidgets widget.

    All but the keywords are traits, which you can assign to and observe.
    """

    _presenter: BoardPresenter

    highlights = traitlets.Any(())
    """The names of the spots that are lit. Assign a list, or one text with spaces between the names."""
    arrows = traitlets.Any(())
    """For each arrow, the names of the spots at its tail and its head."""
    clicked = traitlets.Unicode(None, allow_none=True)
    """The name of the spot that was last clicked. Its observers hear of every click, even a second on one spot."""

    @locked
    def __init__(
        self,
        source: object,
        *,
        highlights: Iterable[str] = (),
        arrows: Iterable[Iterable[str]] = (),
        viewer: int | None = None,
        reveal: bool | None = None,
        lang: str | None = None,
        **keywords: Any,
    ) -> None:
        presenter = BoardPresenter(
            unwrap(source), highlights=highlights, arrows=arrows, viewer=viewer, reveal=reveal, lang=lang
        )
        super().__init__(presenter, keywords, source=source, highlights=presenter.highlights, arrows=presenter.arrows)
        presenter.on_click.append(self._report_click)

    @locked
    def to_svg(self) -> str:
        """The picture with its marks, as the text of an SVG file."""
        return self._presenter.marked_canvas().svg()

    def _report_click(self, spot: str) -> None:
        if spot != self.clicked:
            self.clicked = spot
        else:  # traitlets keeps quiet about an equal value
            self.notify_change(traitlets.Bunch(name="clicked", owner=self, type="change", old=spot, new=spot))

    @traitlets.validate("highlights")
    def _check_highlights(self, proposal: traitlets.Bunch) -> tuple[str, ...]:
        return self._presenter.check_highlights(proposal["value"])

    @traitlets.observe("highlights")
    def _highlights_assigned(self, _: object) -> None:
        self._presenter.set_highlights(self.highlights)

    @traitlets.validate("arrows")
    def _check_arrows(self, proposal: traitlets.Bunch) -> tuple[Arrow, ...]:
        return self._presenter.check_arrows(proposal["value"])

    @traitlets.observe("arrows")
    def _arrows_assigned(self, _: object) -> None:
        self._presenter.set_arrows(self.arrows)
