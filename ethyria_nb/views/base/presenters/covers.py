"""A picture and a line for each game. A game that gives neither gets a plain picture with its initial."""

from __future__ import annotations

from base64 import b64encode
from typing import Any

from ethyria_nb.core.base.words import Voice, capital, read_toml
from ethyria_nb.core.drawing.markup import Html, join, tag
from ethyria_nb.core.drawing.svg import FONT, THEME
from ethyria_nb.core.engine.registry import VARIANTS, VariantClass

_PLAIN_COLOUR = "#5d646c"
_PAPER = "#fffaf0"
_WIDTH = 200
_HEIGHT = 120
_FAN = ("translate(52 70) rotate(-13)", "translate(148 70) rotate(13)", "translate(100 60) scale(1.14)")
"""Where the left, the right and the middle card lie."""


def title_of(variant: VariantClass, lang: str) -> str:
    return capital(Voice(variant.texts, lang).word(variant.name))


def line_of(variant: VariantClass, lang: str) -> str:
    say = Voice(variant.texts, lang)
    key = f"cover.{variant.name}"
    return say(key) if say.knows(key) else ""


def cover_entry(variant: VariantClass) -> dict[str, Any]:
    entry: dict[str, Any] = {}
    for path in variant.texts:
        entry |= read_toml(path).get("cover", {}).get(variant.name, {})
    return entry


def _landscape(colour: str) -> Html:
    return join(
        tag("rect", width=_WIDTH, height=_HEIGHT, fill=colour),
        tag("circle", cx=100, cy=74, r=88, fill="#fff", opacity=0.1),
        tag("circle", cx=100, cy=74, r=64, fill="#fff", opacity=0.14),
        tag("path", d="M0 84L24 58L48 80L84 66L130 84L172 54L200 78V120H0z", opacity=0.16),
        tag("path", d="M0 104Q50 84 100 102T200 96V120H0z", opacity=0.24),
    )


def _card(face: Html, place: str) -> Html:
    shadow = tag("rect", x=-27, y=-33, width=58, height=74, rx=7, opacity=0.3)
    paper = tag("rect", x=-29, y=-37, width=58, height=74, rx=7, fill=_PAPER)
    return tag("g", shadow, paper, tag("g", face, transform="translate(-25 -25) scale(.5)"), transform=place)


def _shapes(variant: VariantClass) -> Html:
    entry = cover_entry(variant)
    faces = [Html(variant._icons[name]) for name in entry.get("emblems", ()) if name in variant._icons]
    if len(faces) != len(_FAN):
        initial = tag("text", variant.name[:1].upper(), x=50, y=80, font_size=84, text_anchor="middle")
        faces = [Html(), initial, Html()]
    left, middle, right = faces
    cards = map(_card, (left, right, middle), _FAN)
    return join(_landscape(entry.get("colour", _PLAIN_COLOUR)), cards)


def cover(variant: VariantClass) -> Html:
    box = f"0 0 {_WIDTH} {_HEIGHT}"
    return tag("svg.cover", _shapes(variant), viewBox=box, preserveAspectRatio="xMidYMid slice", aria_hidden="true")


def poster(say: Voice) -> Html:
    """All the covers as one image, which a notebook shows even with no kernel and no trust."""
    columns = 4
    cell_width = _WIDTH + 16
    cell_height = _HEIGHT + 44
    titles = [title_of(variant, say.lang) for variant in VARIANTS.values()]
    cells = []
    for index, (variant, title) in enumerate(zip(VARIANTS.values(), titles, strict=True)):
        row, column = divmod(index, columns)
        picture = tag("svg", _shapes(variant), width=_WIDTH, height=_HEIGHT)
        label = tag("text", title, x=_WIDTH // 2, y=_HEIGHT + 20, text_anchor="middle", fill=THEME["ink"][0])
        cells.append(
            tag("g", picture, label, transform=f"translate({16 + column * cell_width} {16 + row * cell_height})")
        )
    size = {"width": columns * cell_width + 16, "height": -(-len(cells) // columns) * cell_height + 8}
    table = tag("rect", rx=12, fill=THEME["table"][0], **size)
    svg = tag("svg", table, cells, xmlns="http://www.w3.org/2000/svg", font_family=FONT, font_size=12, **size)
    return tag("img", src=f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}", alt=", ".join(titles))
