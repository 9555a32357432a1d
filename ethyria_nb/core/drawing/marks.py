"""Highlights and arrows, laid over a finished picture."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ethyria_nb.core.base.arguments import spelt_by
from ethyria_nb.core.base.errors import advice, error, quoted
from ethyria_nb.core.base.spelling import place_names
from ethyria_nb.core.drawing.canvas import Box, Canvas, Panel
from ethyria_nb.core.drawing.svg import escape

COLOUR = "#d6249f"

Arrow = tuple[str, str]


class _Spot(NamedTuple):
    name: str
    panel: Panel
    box: Box

    def centre_within(self, panel: Panel) -> tuple[float, float]:
        """Its centre in another panel's coordinates."""
        x, y = self.box.centre
        return self.panel.box.x - panel.box.x + x, self.panel.box.y - panel.box.y + y


def read_spots(value: object) -> tuple[str, ...]:
    """Names as a list, or parted by commas, or by spaces as in a breakdown's `cards` column."""
    if value is None:
        return ()
    texts = list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    names = []
    for text in texts:
        if not isinstance(text, str):
            raise error("spots", value=quoted(value))
        names += re.findall(r"[^\s,;]+", str(text))
    return tuple(names)


def read_arrows(value: object) -> tuple[Arrow, ...]:
    """Pairs of names, each in any form that `read_spots` takes."""
    items: Iterable[object] = []
    if isinstance(value, Iterable) and not isinstance(value, str):
        items = value
    elif value or isinstance(value, str):
        items = [value]
    arrows = []
    for item in items:
        ends = read_spots(item) if isinstance(item, Iterable) else ()
        if len(ends) != 2 or ends[0] == ends[1]:
            raise error("arrows", value=quoted(value))
        arrows.append((ends[0], ends[1]))
    return tuple(arrows)


def _meant(canvas: Canvas, name: str, player: int) -> list[str]:
    """The spots that a name may stand for. The player's own come before the shared ones."""
    prefixes = (f"p{player}.", "")
    for prefix in prefixes:
        if prefix + name in canvas.spots:
            return [prefix + name]
    owner, dot, square = name.rpartition(".")
    readings = [owner + dot + reading for reading in place_names(square) or [square]]
    for prefix in prefixes:
        found = [spot for reading in readings for spot in spelt_by(prefix + reading, canvas.spots)]
        if found:
            return found
    return []


def find_spot(canvas: Canvas, name: str, player: int = 1) -> str | None:
    """Where each player has a `b2`, the spots are `p1.b2` and so on, and a bare name is that player's."""
    found = _meant(canvas, name, player)
    return found[0] if len(found) == 1 else None


def check_spots(canvas: Canvas, names: Iterable[str], player: int = 1) -> None:
    """Refuse a name that stands for no spot, or for several."""
    for name in names:
        found = _meant(canvas, name, player)
        if len(found) > 1:
            raise error("ambiguous-spot", value=quoted(name), choices=[repr(spot) for spot in found])
        if not found:
            cards = [spot for spot in canvas.spots if not spot.startswith("button:")]
            raise error("no-spot", value=quoted(name), advice=advice(name, cards))


def _spots(canvas: Canvas, names: Iterable[str], player: int) -> Iterator[_Spot]:
    """A name that this picture lacks is passed over, so that marks outlive a change of position."""
    for name in names:
        if spot := find_spot(canvas, name, player):
            yield _Spot(spot, *canvas.spots[spot])


def highlight(canvas: Canvas, names: Iterable[str], player: int = 1) -> None:
    for spot in _spots(canvas, names, player):
        canvas.return_to(spot.panel)
        canvas.add(f'<g pointer-events="none" data-lit="{escape(spot.name)}">')
        # Inside the card, so that a legal move's outline still shows around it.
        canvas.rect(spot.box.inset(2.5), "none", "#fff", width=5, radius=4)
        canvas.rect(spot.box.inset(2), "none", COLOUR, width=3.5, radius=4)
        canvas.add("</g>")


def underline_tabs(canvas: Canvas, names: Iterable[str], player: int = 1) -> None:
    """Show which pages of a folded table hold these spots."""
    pages = {spot.panel.tab for spot in _spots(canvas, names, player)}
    for page, tab in canvas._tabs.items():
        if page in pages:
            canvas.return_to(tab)
            canvas.add(f'<g pointer-events="none" data-marked="{escape(page)}">')
            canvas.rect((6, tab.box.h - 5, tab.box.w - 12, 4), COLOUR, radius=2)
            canvas.add("</g>")


def draw_arrows(canvas: Canvas, arrows: Iterable[Arrow], player: int = 1) -> None:
    for arrow in arrows:
        ends = list(_spots(canvas, arrow, player))
        if len(ends) < 2:
            continue
        start, end = ends
        if (start.panel, start.box) == (end.panel, end.box):
            continue
        pages = {start.panel.tab, end.panel.tab} - {""}
        if len(pages) > 1:  # its ends are never in view together
            continue
        if start.panel is end.panel:
            home = start.panel
            group = "<g>"
        else:
            page = next(iter(pages), "")
            home = [panel for panel in canvas.panels if panel.tab == page][-1]  # it lies on top of the others
            group = '<g class="eth-across">'  # a narrow page moves the panels apart, and hides the arrow
        canvas.return_to(home)
        canvas.add(group)
        canvas.arrow(start.centre_within(home), end.centre_within(home), COLOUR, gap=8)
        canvas.add("</g>")


def tick(canvas: Canvas, names: Iterable[str], player: int = 1) -> None:
    """Mark what has been picked."""
    for spot in _spots(canvas, names, player):
        canvas.return_to(spot.panel)
        canvas.add(f'<g pointer-events="none" data-ticked="{escape(spot.name)}">')
        canvas.rect(spot.box.inset(2), "none", "#ffd23f", width=5)
        canvas.icon("chosen", spot.box.x + 12, spot.box.y + 12, 22)
        canvas.add("</g>")
