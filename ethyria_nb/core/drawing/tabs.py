"""Pages of a table that share one place on the screen, with a row of tabs to turn them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ethyria_nb.core.drawing.canvas import STAGE_WIDTH, Canvas, Panel
from ethyria_nb.core.drawing.svg import escape, text_width

_HEIGHT = 28
_GAP = 4
_PAGE_GAP = 8
_TEXT_SIZE = 11.5
_ICON = 18


class _Page(NamedTuple):
    name: str
    label: str
    icon: str
    panels: list[Panel]


class Tabs:
    """They fill the table from the height `top` down. Draw each page from `page_top`, and then call `finish`.

    On a table that is not folded, such as a still picture, there are no tabs, and the pages lie one below another.
    """

    def __init__(self, canvas: Canvas, top: float) -> None:
        self._canvas = canvas
        self._top = top
        self._pages: list[_Page] = []
        self.page_top = top + _HEIGHT + _GAP

    @contextmanager
    def page(self, name: str, label: str, icon: str = "", *, place: int | None = None) -> Iterator[None]:
        """The panels that are started inside make up one page. With none, it gets no tab.

        It comes last, or at the index `place`.
        """
        first = len(self._canvas.panels)
        yield
        panels = self._canvas.panels[first:]
        if panels:
            self._pages.insert(len(self._pages) if place is None else place, _Page(name, label, icon, panels))

    def finish(self, shown: str = "") -> None:
        """`shown` is the page that the decision needs. By default it is the first with a legal click."""
        if not self._pages:
            return
        if not self._canvas._folded:
            self._unfold()
            return
        for page in self._pages:
            for panel in page.panels:
                panel.tab = page.name
        with_moves = {self._canvas.spots[spot][0].tab for spot in legal_spots(self._canvas)}
        names = [page.name for page in self._pages]
        if shown not in names:
            shown = next((name for name in names if name in with_moves), names[0])
        self._canvas._open_tab = shown
        self._draw_tabs(with_moves)

    def _unfold(self) -> None:
        top = self._top
        for page in self._pages:
            for panel in page.panels:
                panel.box = panel.box._replace(y=panel.box.y - self.page_top + top)
            top = max(panel.box.y + panel.box.h for panel in page.panels) + _PAGE_GAP

    def _draw_tabs(self, with_moves: set[str]) -> None:
        """Each is a panel, so that a narrow page can wrap the row. Their icons go if the row would be too long."""
        canvas = self._canvas
        room = STAGE_WIDTH - _GAP * (len(self._pages) - 1)
        widths = [text_width(page.label, _TEXT_SIZE, bold=True) + 8 for page in self._pages]
        has_icons = sum(widths) + _ICON * len(widths) <= room
        spare = (room - sum(widths)) / len(widths)

        first_page = next(index for index, panel in enumerate(canvas.panels) if panel.tab)
        later_panels = canvas.panels[first_page:]
        del canvas.panels[first_page:]  # the tabs come before the pages, for a narrow page and a screen reader
        x = 0
        for page, needed in zip(self._pages, widths, strict=True):
            width = int(needed + spare)
            canvas.panel((x, self._top, width, _HEIGHT), framed=False)
            canvas._tabs[page.name] = canvas.panels[-1]
            self._draw_tab(page, width, has_icon=has_icons and bool(page.icon), has_move=page.name in with_moves)
            x += width + _GAP
        canvas.panels += later_panels

    def _draw_tab(self, page: _Page, width: float, *, has_icon: bool, has_move: bool) -> None:
        canvas = self._canvas
        label = canvas.say("ui.tab-with-move", tab=page.label) if has_move else page.label
        canvas.add(
            f'<g data-spot="tab:{page.name}" data-opens="{page.name}" data-tip="{escape(label)}"'
            f' class="spot tab" role="button" aria-label="{escape(label)}">'
        )
        canvas.rect((0.5, 0.5, width - 1, _HEIGHT - 1), "panel", "line", radius=7)
        middle = width / 2
        if has_icon:
            middle += _ICON / 2
            left_of_label = middle - text_width(page.label, _TEXT_SIZE, bold=True) / 2
            canvas.icon(page.icon, left_of_label - _ICON / 2, _HEIGHT / 2, _ICON - 2)
        canvas.text(page.label, middle, 18, _TEXT_SIZE, anchor="middle", bold=True)
        if has_move:
            canvas.circle(width - 5, 4, 5, "legal", "panel", 1.5)
        canvas.add(
            f'<rect class="halo" width="{width}" height="{_HEIGHT}" rx="8" fill="none" pointer-events="all"/></g>'
        )


def legal_spots(canvas: Canvas) -> list[str]:
    """Those on which a click makes a move, or a part of one."""
    return [*(spot for spot, move in canvas.plays.items() if move in canvas.moves), *canvas.picks]


def turn_to(canvas: Canvas, spots: Iterable[str]) -> None:
    """Open the page of the first of these spots that is on one."""
    pages = (canvas.spots[spot][0].tab for spot in spots if spot in canvas.spots)
    canvas._open_tab = next(filter(None, pages), canvas._open_tab)
