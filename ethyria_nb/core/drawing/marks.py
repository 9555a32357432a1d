"""Highlights and arrows, laid over a finished picture."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ethyria_nb.core.base.arguments import spelt_by
from ethyria_nb.core.base.errors import advice, error, quoted
from ethyria_nb.core.base.spelling import place_names
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.drawing.svg import escape

COLOUR = "#d6249f"

Arrow = tuple[str, str]


def read_spots(value: object) -> tuple[str, ...]:
    """Names as a list, or parted by commas, or by spaces as in a breakdown's `cards` column."""
    names = value.split() if isinstance(value, str) else list(value) if isinstance(value, Iterable) else [value]
    if value is not None and not all(isinstance(name, str) for name in names):
        raise error("spots", value=quoted(value))
    return () if value is None else tuple(spot for name in names for spot in re.findall(r"[^\s,;]+", str(name)))


def read_arrows(value: object) -> tuple[Arrow, ...]:
    items = [value] if isinstance(value, str) else value if isinstance(value, Iterable) else [value] if value else []
    pairs = [read_spots(item) if isinstance(item, Iterable) else () for item in items]
    if any(len(pair) != 2 or pair[0] == pair[1] for pair in pairs):
        raise error("arrows", value=quoted(value))
    return tuple((start, end) for start, end in pairs)


def _meant(canvas: Canvas, name: str, player: int) -> list[str]:
    if exact := [spot for spot in (f"p{player}.{name}", name) if spot in canvas.spots]:
        return exact[:1]
    owner, dot, last = name.rpartition(".")
    names = [owner + dot + square for square in place_names(last) or [last]]
    typed = ([s for n in names for s in spelt_by(start + n, canvas.spots)] for start in (f"p{player}.", ""))
    return next(filter(None, typed), [])


def find_spot(canvas: Canvas, name: str, player: int = 1) -> str | None:
    """Where each player has a `b2`, the spots are `p1.b2` and so on, and a bare name is that player's."""
    return found[0] if len(found := _meant(canvas, name, player)) == 1 else None


def check_spots(canvas: Canvas, names: Iterable[str], player: int = 1) -> None:
    for name in names:
        if len(found := _meant(canvas, name, player)) > 1:
            raise error("ambiguous-spot", value=quoted(name), choices=[repr(spot) for spot in found])
        if not found:
            cards = [spot for spot in canvas.spots if not spot.startswith("button:")]
            raise error("no-spot", value=quoted(name), advice=advice(name, cards))


def highlight(canvas: Canvas, names: Iterable[str], player: int = 1) -> None:
    """A name that this picture lacks is passed over, so that marks outlive a change of position."""
    for name in names:
        if spot := find_spot(canvas, name, player):
            panel, box = canvas.spots[spot]
            canvas.return_to(panel)
            canvas.add(f'<g pointer-events="none" data-lit="{escape(spot)}">')
            # Inside the card, so that a legal move's outline still shows around it.
            canvas.rect(box.inset(2.5), "none", "#fff", width=5, radius=4)
            canvas.rect(box.inset(2), "none", COLOUR, width=3.5, radius=4)
            canvas.add("</g>")


def draw_arrows(canvas: Canvas, arrows: Iterable[Arrow], player: int = 1) -> None:
    for arrow in arrows:
        ends = [canvas.spots[spot] for name in arrow if (spot := find_spot(canvas, name, player))]
        if len(ends) < 2 or ends[0] == ends[1]:
            continue
        # One between panels goes in the last, which lies on top. A narrow page moves panels apart, and hides it.
        across = ends[0][0] is not ends[1][0]
        home = canvas.panels[-1] if across else ends[0][0]
        start, end = ((p.box.x - home.box.x + b.centre[0], p.box.y - home.box.y + b.centre[1]) for p, b in ends)
        canvas.return_to(home)
        canvas.add('<g class="eth-across">' if across else "<g>")
        canvas.arrow(start, end, COLOUR, gap=8)
        canvas.add("</g>")


def tick(canvas: Canvas, names: Iterable[str], player: int = 1) -> None:
    """Mark what has been picked."""
    for name in names:
        if spot := find_spot(canvas, name, player):
            panel, box = canvas.spots[spot]
            canvas.return_to(panel)
            canvas.add(f'<g pointer-events="none" data-ticked="{escape(spot)}">')
            canvas.rect(box.inset(2), "none", "#ffd23f", width=5)
            canvas.icon("chosen", box.x + 12, box.y + 12, 22)
            canvas.add("</g>")
