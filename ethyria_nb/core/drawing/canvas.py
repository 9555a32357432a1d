"""What a variant draws on. It makes the one SVG that serves as still picture and as live board."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from ethyria_nb.core.base.events import LoggedEvent
from ethyria_nb.core.base.moves import Refusal
from ethyria_nb.core.base.words import Voice, with_small_marks
from ethyria_nb.core.drawing.svg import FONT, STYLE, escape, paint, text_width, wrap

WIDTH = 880
MARGIN = 10
STAGE_WIDTH = 628
STAGE_HEIGHT = 566
"""The room that a table has on one screen, beside the list of events. widgets/table.css has the rest of the frame."""

_TICK = (
    '<circle cx="50" cy="50" r="50" fill="#ffd23f"/>'
    '<path d="M26 52l17 17l31-36" fill="none" stroke="#2b2620" stroke-width="13"/>'
)


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def inset(self, by: float) -> Box:
        return Box(self.x + by, self.y + by, self.w - 2 * by, self.h - 2 * by)


Rect = tuple[float, float, float, float]


@dataclass
class Panel:
    """A part of the picture with its own coordinates. A narrow page stacks the panels."""

    box: Box
    heading: bool = False
    tab: str = ""
    """The page that it is on, if it is not always in view."""
    parts: list[str] = field(default_factory=list)


class Canvas:
    """What `Variant.draw` draws on. A colour is CSS, or a role of the theme: `ink`, `muted`, `panel`, `line`...

    >>> canvas = Canvas(eth.Voice(), "A card")
    >>> canvas.panel((0, 0, 80, 100))
    >>> canvas.text("Elf", 10, 20)
    >>> ">Elf</text>" in canvas.svg()
    True
    """

    def __init__(self, say: Voice, title: str, *, live: bool = False) -> None:
        self.say = say
        self.title = title
        self.live = live
        """Whether somebody can point and click, so that tips are worth making."""
        self.playable = True
        """Whether spots make moves. If not, a click only names the spot."""
        self._unaided = False
        """In a drill, the table does not show what the rules make of the position, such as where a dragon flies."""
        self.quiz = False
        """Whether a lesson is asking a question, so that scores and tips must not give the answer away."""
        self.pressable = False
        """Whether a click on any spot does something, so that each is a button to a screen reader."""
        self.moves: Sequence[str] = ()
        """The legal moves to offer."""
        self.pick = ""
        """What the user has chosen so far, of a move that takes several clicks."""
        self.prompt = ""
        """What is asked now. It is empty if the table is drawn bare, to be compared with another."""
        self.viewer: int | None = None
        self.reveal = False
        self.naming = False
        """Whether a move has stopped until a card from the real box is named."""
        self.has_menu = False
        """Whether the table lays out every move itself, so that no room is kept for buttons."""
        self.events: Sequence[LoggedEvent] = ()
        """What the last step did."""
        self.preview: Callable[[str], str] | None = None
        self.panels: list[Panel] = []
        self.spots: dict[str, tuple[Panel, Box]] = {}
        self.offered: set[str] = set()
        self.plays: dict[str, str] = {}
        self.picks: dict[str, str] = {}
        self.refusals: dict[str, Refusal] = {}
        self.icons: dict[str, str] = {"chosen": _TICK}
        """Name → SVG shapes in a square from 0 to 100."""
        self._folded = False
        """Whether the pages of `Tabs` share one place."""
        self._open_tab = ""
        self._tabs: dict[str, Panel] = {}
        """The tab that opens each page."""
        self._labels: dict[str, str] = {}
        """What a player calls each spot."""
        self._cards: dict[str, str] = {}
        """What each spot shows, which may be a card."""
        self._asked_spots: list[str] = []
        """Where the card lies that must be named. They are lit."""
        self._answers_at: Box | None = None
        """On a folded table, what the buttons for moves with no spot may cover. They reach further down if need be."""
        self._details: dict[str, list[str]] = {}
        """For a spot, others that tell more of it. A cropped picture keeps them with it."""
        self._kept: dict[Hashable, list[Panel]] | None = None
        """Panels that earlier pictures of the same game have drawn, in a series that nobody plays on."""
        self._used_icons: dict[str, str] = {}
        self._current = Panel(Box(0, 0, 0, 0))
        self._drawn: dict[str, slice] = {}

    # Layout

    def panel(self, box: Rect, *, framed: bool = True) -> None:
        """Start a panel. What is drawn from now on is placed from its corner."""
        self._current = Panel(Box(*box))
        self.panels.append(self._current)
        if framed:
            self.rect((0, 0, box[2], box[3]), "panel", "line", radius=10)

    def return_to(self, panel: Panel) -> None:
        """Go on drawing in an earlier panel."""
        self._current = panel

    def adopt(self, other: Canvas, panels: Iterable[Panel]) -> None:
        """Take panels from another picture."""
        self.panels += panels
        self.icons |= other.icons
        self._used_icons |= other._used_icons

    def _reuse(self, shown: Hashable, draw: Callable[[], None]) -> None:
        """Draw some panels, unless an earlier picture has them. `shown` holds everything that they depend on."""
        if self._kept is None:
            draw()
        elif shown in self._kept:
            self.panels += self._kept[shown]
        else:
            first = len(self.panels)
            draw()
            self._kept[shown] = self.panels[first:]

    def look(self, spot: str) -> list[str]:
        """The markup of a spot, to compare with another picture's."""
        return self.spots[spot][0].parts[self._drawn[spot]] if spot in self.spots else []

    # Shapes

    def add(self, markup: str) -> None:
        """Add SVG as it is. Never pass it a user's text."""
        self._current.parts.append(markup)

    def rect(
        self,
        box: Rect,
        fill: str,
        stroke: str | None = None,
        *,
        radius: float = 6,
        width: float = 1,
        dashed: bool = False,
    ) -> None:
        """A rectangle with rounded corners. `box` is x, y, width and height."""
        self.add(f'<rect {_place(box)} rx="{radius:g}"{paint(fill, stroke, width, dashed)}/>')

    def circle(self, x: float, y: float, radius: float, fill: str, stroke: str | None = None, width: float = 1) -> None:
        """A circle around the point."""
        self.add(f'<circle cx="{x:.4g}" cy="{y:.4g}" r="{radius:.4g}"{paint(fill, stroke, width)}/>')

    def icon(self, name: str, x: float, y: float, size: float) -> None:
        """One of `icons`, centred on the point."""
        key = self._emblem(name)
        corner = f"{x - size / 2:.4g} {y - size / 2:.4g}"
        self.add(f'<use href="#{key}" transform="translate({corner}) scale({size / 100:.3g})"/>')

    def _emblem(self, name: str) -> str:
        """The id of an icon. Pictures on one page share their ids, so it must mean the same shapes in all of them."""
        if name not in self._used_icons:
            self._used_icons[name] = f"eth-{crc32(self.icons[name].encode()):x}"
        return self._used_icons[name]

    def text(
        self,
        text: object,
        x: float,
        y: float,
        size: float = 13,
        fill: str = "ink",
        *,
        anchor: str = "start",
        bold: bool = False,
        room: float | None = None,
    ) -> None:
        """A line of text on the baseline `y`. It shrinks if it would be wider than `room`."""
        if room is not None:
            needed = text_width(str(text), size, bold)
            if needed > room:
                size *= room / needed
        attributes = f'x="{x:.4g}" y="{y:.4g}" font-size="{size:.3g}"{paint(fill)}'
        if anchor != "start":
            attributes += f' text-anchor="{anchor}"'
        if bold:
            attributes += ' font-weight="700"'
        self.add(f"<text {attributes}>{escape(text)}</text>")

    def paragraph(
        self, text: str, x: float, y: float, room: float, size: float = 12, fill: str = "ink", *, bold: bool = False
    ) -> float:
        """Wrapped text whose first baseline is `y`. Returns the baseline after the last."""
        for line in wrap(text, size, room, bold):
            self.text(line, x, y, size, fill, bold=bold, room=room)
            y += size * 1.25
        return y

    def arrow(self, start: tuple[float, float], end: tuple[float, float], colour: str, *, gap: float = 0) -> None:
        """An arrow that stops `gap` short of both points. It lets clicks through."""
        length = math.dist(start, end) - 2 * gap
        turn = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        neck = gap + length - 14
        outline = f"M{gap:.4g} -3.5H{neck:.4g}V-10l14 10l-14 10V3.5H{gap:.4g}z"
        self.add(
            f'<path d="{outline}"{paint(colour, "#fff", 1.5, kind="arrow")}'
            f' transform="translate({start[0]:.4g} {start[1]:.4g}) rotate({turn:.4g})" pointer-events="none"/>'
        )

    def last_move_mark(self, box: Rect) -> None:
        """A flag on the corner of something that the last step changed."""
        flag = paint("#ffd23f", "#2b2620", 1.2, kind="last-move")
        self.add(f'<path d="M{box[0] + 1:.4g} {box[1] + 19:.4g}v-12q0-6 6-6h12z"{flag}/>')

    @contextmanager
    def faded(self, really: bool = True) -> Iterator[None]:
        """What is drawn inside looks absent or used up."""
        self.add('<g opacity=".28">' if really else "<g>")
        yield
        self.add("</g>")

    # Things to point at

    def offer(self, moves: Iterable[str]) -> None:
        """Say that picks lead to these moves, so that they need no buttons."""
        self.offered.update(moves)

    @contextmanager
    def spot(
        self,
        name: str,
        box: Rect,
        label: str,
        *,
        move: str | None = None,
        pick: str | None = None,
        refusal: Refusal | None = None,
        tip: str = "",
        near: Iterable[str] = (),
        far: Iterable[str] = (),
        face: str = "",
        came_from: str = "",
        chosen: bool = False,
        shortcut: bool = False,
    ) -> Iterator[None]:
        """Group what is drawn inside as one thing that can be pointed at.

        A click plays `move`, which shows its rule if it is not legal; or sets `pick`; or shows `refusal`.
        Pointing shows `tip`, and outlines the spots in `near` and, dashed, those in `far`. The live
        board flips a spot whose `face` changed, and slides it in from the spot `came_from`.
        A `chosen` spot is marked as the current pick. The move of a `shortcut` still gets its button.
        """
        self.spots[name] = self._current, Box(*box)
        self._labels[name] = label
        if ":" not in name:  # buttons and the cards to play are no part of the position
            self._cards[name] = face or name
        if not self.playable:
            move = pick = refusal = None
        legal = move in self.moves or pick is not None
        if move:
            self.plays[name] = move
            if not shortcut:
                self.offered.add(move)
        if pick is not None:
            self.picks[name] = pick
        if refusal:
            self.refusals[name] = refusal

        attributes = ""
        if self.live:
            data = {
                "spot": name,
                "move": move,
                "tip": with_small_marks(tip or label, self.say),
                "preview": self._preview_of(move),
                "face": face,
                "from": came_from,
                "near": " ".join(near),
                "far": " ".join(far),
                "why": name if refusal else "",
            }
            attributes = "".join([_data(key, value) for key, value in data.items() if value])
            if pick is not None:
                attributes += f' data-pick="{escape(pick)}"'
            attributes += self._accessibility(label, move, legal=legal, chosen=chosen)

        self.add(f"<g{attributes}>")
        first = len(self._current.parts)
        yield
        self._drawn[name] = slice(first, len(self._current.parts))
        self._outline(Box(*box), legal=legal, chosen=chosen)
        self.add("</g>")

    def _preview_of(self, move: str | None) -> str:
        if move and move in self.moves and self.preview:
            return with_small_marks(self.preview(move), self.say)
        return ""

    def _accessibility(self, label: str, move: str | None, *, legal: bool, chosen: bool) -> str:
        """The attributes of a spot that a screen reader and the keyboard go by."""
        label = with_small_marks(label, self.say)
        if legal:
            label = self.say("ui.can-play", label=label)
        pressed = ' aria-pressed="true"' if chosen else ""
        classes = "spot legal" if legal else "spot"
        role = "button" if move or legal or self.pressable else "img"
        return f'{pressed} class="{classes}" role="{role}" aria-label="{escape(label)}"'

    def _outline(self, box: Box, *, legal: bool, chosen: bool) -> None:
        if chosen:
            self.rect(box.inset(2), "none", "#ffd23f", width=5)
            self.icon("chosen", box.x + 11, box.y + 11, 18)
        if legal:  # a pale line inside the halo, so that it shows on a dark card too
            self.add(f'<rect {_place(box.inset(0.75))} rx="6"{paint("none", "panel", 1.5)}/>')
        if legal or self.live:
            halo = paint("none", "legal" if legal else None, 2.5, kind="halo")
            self.add(f'<rect {_place(box.inset(-1.25))} rx="8"{halo} pointer-events="all"/>')

    def button(
        self,
        box: Rect,
        label: str,
        *,
        move: str | None = None,
        pick: str | None = None,
        icon: str = "",
        size: float = 13,
    ) -> None:
        """A spot that looks like a button, with an optional icon before its label."""
        x, y, width, height = box
        with self.spot(f"button:{move or label}", box, label, move=move, pick=pick):
            self.rect(box, "panel", "line", radius=7)
            indent = 0.0
            if icon in self.icons:
                indent = height - 4
                self.icon(icon, x + height / 2 + 1, y + height / 2, height - 7)
            middle = x + indent + (width - indent) / 2
            baseline = y + height / 2 + size * 0.35
            self.text(label, middle, baseline, size, anchor="middle", bold=True, room=width - indent - 6)

    # The result

    def svg(self) -> str:
        """The finished picture."""
        width = round(max((panel.box.x + panel.box.w for panel in self.panels), default=0) + 2 * MARGIN)
        height = round(max((panel.box.y + panel.box.h for panel in self.panels), default=0) + 2 * MARGIN)
        icons = "".join(f'<g id="{key}">{self.icons[name]}</g>' for name, key in self._used_icons.items())
        panels = "".join([_panel_markup(panel, self._open_tab) for panel in self.panels])
        open_tab = f' data-open="{self._open_tab}"' if self._open_tab else ""
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" class="eth-picture" viewBox="0 0 {width} {height}"'
            f' width="{width}" height="{height}" font-family="{FONT}" lang="{self.say.lang}"'
            f' role="{"group" if self.live else "img"}" aria-label="{escape(self.title)}"{open_tab}>'
            f"<style>{STYLE}</style><defs>{icons}</defs>"
            f'<rect width="100%" height="100%" rx="12"{paint("table")}/>{panels}</svg>'
        )


def _panel_markup(panel: Panel, open_tab: str) -> str:
    x, y, width, height = panel.box
    kind = "heading" if panel.heading else "panel"
    place = f'transform="translate({x + MARGIN:g} {y + MARGIN:g})" data-{kind}="{width:g} {height:g}"'
    if panel.tab:
        place += f' data-tab="{panel.tab}"'
    if panel.tab not in ("", open_tab):
        place += ' display="none"'
    return f"<g {place}>{''.join(panel.parts)}</g>"


@lru_cache(maxsize=4096)
def _data(key: str, value: str) -> str:
    return f' data-{key}="{escape(value)}"'


@lru_cache(maxsize=4096)
def _place(box: Rect) -> str:
    return f'x="{box[0]:.4g}" y="{box[1]:.4g}" width="{box[2]:.4g}" height="{box[3]:.4g}"'
