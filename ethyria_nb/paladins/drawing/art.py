"""Our own icons and colours. Cards are pale in both themes, as they would be on a dark table."""

from __future__ import annotations

from ethyria_nb.core.base.events import LoggedEvent
from ethyria_nb.core.base.words import read_toml
from ethyria_nb.paladins.cards.tables import DATA
from ethyria_nb.paladins.model.rewards import Gain

INK = "#2b2620"
SOFT = "#675e4e"
PAPER = "#fffaf0"
EDGE = "#a89a78"
WELL = "#efe4c8"
BRASS = "#f6d36b"

WOOD = "#8a5424"
ROYAL = "#8c2332"
STONE = "#5d646c"
NIGHT = "#2f4468"
PLUM = "#6b3d86"

LAND = "#e6efdc"
FAR_HILL = "#c9dbae"
NEAR_HILL = "#aec98c"

SEATS = ("#1f5fa8", "#a8322a", "#2c6e3c", "#7a3f9d")
PEOPLES = {"saracen": "#2c6e4f", "byzantine": "#7a3a78", "viking": "#3a6184"}

_ART = read_toml(DATA / "art.toml")
_PAWN = "M14 95Q14 58 36 42A21 21 0 1 1 64 42Q86 58 86 95z"


def _shapes(name: str) -> str:
    entry = _ART["icons"][name]
    parts = []
    if "on" in entry:
        parts.append(_shapes(entry["on"]))
    if "pawn" in entry:
        parts.append(f'<path d="{_PAWN}" fill="{entry["pawn"]}"/>')
    parts.append(entry.get("shapes", ""))
    if "badge" in entry:
        parts.append(_ART["badges"][entry["badge"]])
    return "".join(parts)


ICONS = {
    name: f'<g stroke="{INK}" stroke-width="5" stroke-linejoin="round" stroke-linecap="round">{_shapes(name)}</g>'
    for name in _ART["icons"]
}

ALIASES = {"order": "orders", "rest": "pass"}
"""The icons of the opponent's Schemes that are no action of a board."""

_EVENT_ICONS: dict[str, str] = {key: icon for icon, keys in _ART["events"].items() for key in keys.split()}


def event_icon(event: LoggedEvent) -> str:
    """The one that is listed for its kind, or else that of the thing that it gives or the action that it takes."""
    if event.key in _EVENT_ICONS:
        return _EVENT_ICONS[event.key]
    what = event.data.get("what")
    if isinstance(what, Gain):
        return what.kind
    if event.key in ICONS:
        return event.key
    name = str(event.data.get("action") or event.data["attribute"])
    return ALIASES.get(name, name)
