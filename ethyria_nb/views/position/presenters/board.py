"""What a board shows, with its marks, and what a click on it does."""

from __future__ import annotations

from collections.abc import Callable

from ethyria_nb.core.base.errors import error
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing import marks
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.drawing.markup import Html, tag
from ethyria_nb.core.output import picture
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.base.presenters.page import MimeBundle, Page
from ethyria_nb.views.base.presenters.parts import banner
from ethyria_nb.views.position.presenters.position import PositionPresenter


class BoardPresenter(PositionPresenter):
    """`source` is a kingdom, a game, or a linked presenter such as a table's."""

    def __init__(
        self,
        source: object,
        *,
        highlights: object = (),
        arrows: object = (),
        viewer: int | None = None,
        reveal: bool | None = None,
        lang: str | None = None,
    ) -> None:
        super().__init__(source, viewer, reveal, lang)
        self.highlights = self.check_highlights(highlights)
        self.arrows = self.check_arrows(arrows)
        self.on_click: list[Callable[[str], None]] = []
        """These are given the name of each spot that is clicked."""

    # The marks

    def check_highlights(self, highlights: object) -> tuple[str, ...]:
        with self.speaking():
            spots = marks.read_spots(highlights)
            marks.check_spots(self._canvas(), spots, self._home_player())
        return spots

    def set_highlights(self, highlights: tuple[str, ...]) -> None:
        if highlights != self.highlights:
            self.highlights = highlights
            self.refresh()
            self.publish(highlights=self.highlights)

    def check_arrows(self, arrows: object) -> tuple[marks.Arrow, ...]:
        with self.speaking():
            pairs = marks.read_arrows(arrows)
            ends = [spot for pair in pairs for spot in pair]
            marks.check_spots(self._canvas(), ends, self._home_player())
        return pairs

    def set_arrows(self, arrows: tuple[marks.Arrow, ...]) -> None:
        if arrows != self.arrows:
            self.arrows = arrows
            self.refresh()
            self.publish(arrows=self.arrows)

    # What it shows

    def marked_canvas(self, *, live: bool = False) -> Canvas:
        canvas = self._canvas(live=live, pressable=True)
        marks.highlight(canvas, self.highlights, self._home_player())
        marks.draw_arrows(canvas, self.arrows, self._home_player())
        return canvas

    def still(self) -> MimeBundle:
        return picture.bundle(self.marked_canvas())

    def page(self, say: Voice) -> Page:
        canvas = self.marked_canvas(live=True)
        prompt = Html()
        if self.model is not None:
            marks.highlight(canvas, self.model.lit.spots, self.model.lit.player)
            prompt = tag("p.prompt", canvas.title)  # a narrow page hides a game's heading
        regions = {"alert": banner(self.message), "prompt": prompt, "board": Html(canvas.svg())}
        return Page(regions, self._page_data())

    # Actions

    def handlers(self) -> Handlers:
        return {**super().handlers(), "spot": self._click_spot}

    def _click_spot(self, action: Action) -> None:
        if action.at != self._at or action.value not in self._canvas(live=True).spots:
            raise error("stale-click")
        for listener in list(self.on_click):
            listener(action.value)
