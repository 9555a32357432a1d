"""Our own emblems, each in a square from 0 to 100, and one colour for each kind of card."""

from __future__ import annotations

from ethyria_nb.core.base.words import read_toml
from ethyria_nb.ethyria.board.cards import DATA

_ART = read_toml(DATA / "art.toml")

COLOUR: dict[str, str] = {name: entry["colour"] for name, entry in _ART.items() if "colour" in entry}
DARK = "#2b2620"
PAPER = "#fffaf0"


def _icons() -> dict[str, str]:
    """A name with a colour gives a small tile, and `<name>-bare` gives its emblem alone."""
    icons = {}
    for name, entry in _ART.items():
        shapes = entry["shapes"].replace("\n", "")
        if name in COLOUR:
            tile = f'<rect width="100" height="100" rx="{entry.get("corner", 20)}" fill="{COLOUR[name]}"/>'
            icons[name] = f'{tile}<g transform="translate(8 8) scale(.84)">{shapes}</g>'
            icons[f"{name}-bare"] = shapes
        else:
            icons[name] = shapes
    return icons


ICONS = _icons()
