"""Our own icons and colours. Cards are pale in both themes, as they would be on a dark table."""

from __future__ import annotations

from ethyria_nb.core.base.words import read_toml
from ethyria_nb.paladins.cards.tables import DATA

INK, SOFT, PAPER, EDGE, WELL, BRASS = "#2b2620", "#675e4e", "#fffaf0", "#a89a78", "#efe4c8", "#f6d36b"
SEATS = ("#1f5fa8", "#a8322a", "#2c6e3c", "#7a3f9d")
WOOD, ROYAL, STONE, NIGHT, PLUM = "#8a5424", "#8c2332", "#5d646c", "#2f4468", "#6b3d86"
PEOPLES = {"saracen": "#2c6e4f", "byzantine": "#7a3a78", "viking": "#3a6184"}
LAND, FAR_HILL, NEAR_HILL = "#e6efdc", "#c9dbae", "#aec98c"

_ART = read_toml(DATA / "art.toml")
_PAWN = "M14 95Q14 58 36 42A21 21 0 1 1 64 42Q86 58 86 95z"


def _shapes(name: str) -> str:
    entry = _ART["icons"][name]
    parts = (
        _shapes(entry["on"]) if "on" in entry else "",
        f'<path d="{_PAWN}" fill="{entry["pawn"]}"/>' if "pawn" in entry else "",
        entry.get("shapes", ""),
        _ART["badges"][entry["badge"]] if "badge" in entry else "",
    )
    return "".join(parts)


ICONS = {
    name: f'<g stroke="{INK}" stroke-width="5" stroke-linejoin="round" stroke-linecap="round">{_shapes(name)}</g>'
    for name in _ART["icons"]
}
