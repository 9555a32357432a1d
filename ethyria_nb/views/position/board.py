"""`Board`: a picture to mark from Python, and to click on."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import traitlets

from ethyria_nb.core.base.errors import error
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing import marks
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.drawing.markup import Html, tag
from ethyria_nb.core.output import picture
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.base.widget import Action, Page
from ethyria_nb.views.position.position_widget import PositionWidget


class Board(PositionWidget):
    """A game, a kingdom or a table's position, with highlights and arrows. A click plays nothing.

    >>> import ethyria_nb as eth
    >>> board = eth.Board(eth.Kingdom("EOF/?E?"), highlights=["a2"], arrows=[("a2", "c2")])
    >>> board.highlights = "a2 c2"
    >>> board.highlights
    ('a2', 'c2')

    `source`, `highlights` and `arrows` are traits. `clicked` holds the name of the last spot
    clicked, and tells its observers of every click.
    """

    highlights = traitlets.Any((), help="Names of spots, as a list or parted by spaces.")
    arrows = traitlets.Any((), help="Pairs of names of spots.")
    clicked = traitlets.Unicode(None, allow_none=True, help="The name of the spot that was last clicked.")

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
        super().__init__(source, viewer, reveal, lang, keywords, highlights=highlights, arrows=arrows)

    @traitlets.validate("highlights")
    def _check_highlights(self, proposal: Any) -> tuple[str, ...]:
        with self._speaking():
            names = marks.read_spots(proposal["value"])
            marks.check_spots(self._canvas(), names, self._home())
        return names

    @traitlets.validate("arrows")
    def _check_arrows(self, proposal: Any) -> tuple[marks.Arrow, ...]:
        with self._speaking():
            arrows = marks.read_arrows(proposal["value"])
            marks.check_spots(self._canvas(), [name for arrow in arrows for name in arrow], self._home())
        return arrows

    @traitlets.observe("highlights", "arrows")
    def _marks_changed(self, _: object) -> None:
        self._refresh()

    def _marked(self, *, live: bool) -> Canvas:
        canvas = self._canvas(live=live, pressable=True)
        marks.highlight(canvas, self.highlights, self._home())
        marks.draw_arrows(canvas, self.arrows, self._home())
        return canvas

    @locked
    def to_svg(self) -> str:
        """The picture with its marks."""
        return self._marked(live=False).svg()

    def _still(self) -> dict[str, str]:
        return picture.bundle(self._marked(live=False))

    def _page(self, say: Voice) -> Page:
        canvas, (player, lit) = self._marked(live=True), self._desk.lit if self._desk else (1, ())
        marks.highlight(canvas, lit, player)
        prompt = tag("p.prompt", canvas.title) if self._desk else Html()  # a narrow page hides a game's heading
        regions = {"alert": self._banner(), "prompt": prompt, "board": Html(canvas.svg())}
        return Page(regions, self._where())

    def _actions(self) -> Mapping[str, Callable[[Action], object]]:
        return {**super()._actions(), "spot": self._click}

    def _click(self, action: Action) -> None:
        if action.at != self._where()["at"] or action.value not in self._canvas(live=True).spots:
            raise error("stale-click")
        if action.value != self.clicked:
            self.clicked = action.value
        else:  # traitlets keeps quiet about an equal value
            same = {"old": action.value, "new": action.value}
            self.notify_change(traitlets.Bunch(name="clicked", owner=self, type="change", **same))
