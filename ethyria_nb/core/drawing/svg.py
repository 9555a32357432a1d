"""SVG markup: escaping, the theme, and fitting text without a font at hand."""

from __future__ import annotations

import re
from functools import lru_cache
from html import escape as _escape

FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif"

THEME = {
    "table": ("#f1ead9", "#1f2327"),
    "panel": ("#fbf7ec", "#2b3036"),
    "line": ("#cdc1a3", "#4c545d"),
    "ink": ("#2b2620", "#ece7db"),
    "muted": ("#675e4e", "#b4b0a5"),
    "legal": ("#0b63ce", "#6db3ff"),
    "good": ("#226b35", "#7fd391"),
    "bad": ("#b3261e", "#ff8f85"),
    "gold": ("#8a5f0a", "#e8bd5e"),
}
"""Colours by role, for a light page and a dark one."""

# Each shape also carries its light colour as an attribute, for viewers that know no CSS.
STYLE = ".eth-picture{color-scheme:light dark}" + "".join(
    f".eth-picture .{part[0]}-{role}{{{part}:light-dark({light},{dark})}}"
    for role, (light, dark) in THEME.items()
    for part in ("fill", "stroke")
)

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def escape(text: object) -> str:
    return _NOT_XML.sub("\ufffd", _escape(str(text)))


@lru_cache(maxsize=1024)
def paint(fill: str, stroke: str | None = None, width: float = 1, dashed: bool = False, kind: str = "") -> str:
    """The attributes for a fill and a stroke, each a role in the theme or a CSS colour."""
    attributes = ""
    classes = [kind] if kind else []
    for part, colour in (("fill", fill), ("stroke", stroke)):
        if colour in THEME:
            classes.append(f"{part[0]}-{colour}")
            colour = THEME[colour][0]
        if colour:
            attributes += f' {part}="{escape(colour)}"'
    if stroke and width != 1:
        attributes += f' stroke-width="{width:g}"'
    if dashed:
        attributes += ' stroke-dasharray="5 4"'
    if classes:
        attributes += f' class="{" ".join(classes)}"'
    return attributes


def _letter_width(letter: str) -> float:
    """As a share of the font's size."""
    if letter in " .,:;'!|iljtfI()·":
        return 0.29
    if letter in "mwMWжмфшщыюЖМФШЩЫЮ—→":
        return 0.82
    return 0.70 if letter.isupper() else 0.56


@lru_cache(maxsize=4096)
def text_width(text: str, size: float, bold: bool = False) -> float:
    """An estimate for Helvetica and Arial, a little on the wide side."""
    return sum(map(_letter_width, text)) * size * (1.08 if bold else 1)


@lru_cache(maxsize=1024)
def wrap(text: str, size: float, width: float, bold: bool = False) -> tuple[str, ...]:
    """The lines of a paragraph that is `width` wide."""
    lines: list[str] = []
    for word in text.split(" "):
        if lines and text_width(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)


def shortened(text: str, size: float, width: float, bold: bool = False) -> str:
    """The text, or as much of it as fits with an ellipsis."""
    if text_width(text, size, bold) <= width:
        return text
    while text and text_width(f"{text}…", size, bold) > width:
        text = text[:-1]
    return f"{text.rstrip(' ,')}…"
