"""A step's events as things to do by hand, among the reasons for them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ethyria_nb.core.base.events import LoggedEvent
from ethyria_nb.core.base.words import Phrase, Voice, capital, phrase
from ethyria_nb.paladins.companion.table import PLAYER
from ethyria_nb.paladins.companion.targets import LookedAlong
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.drawing.art import ALIASES, event_icon
from ethyria_nb.paladins.model.vocabulary import ATTRIBUTES
from ethyria_nb.paladins.opponent.schemes import DrewScheme, OpponentActed
from ethyria_nb.paladins.rules.rewards import Gained

_ABOUT_LAID_CARDS = {
    *("ai-aim", "ai-deck", "ai-favour", "ai-visit", "ai-enlist", "ai-persuade"),
    *("ai-muster", "ai-muster-higher", "ai-muster-on-top", "ai-muster-leftmost"),
}
"""These name the place where we laid a described card, which need not be its real one."""
_ABOUT_SCHEME_DECK = {"shuffle-schemes", "ai-favour-scheme"}


class Line(NamedTuple):
    icon: str
    text: str
    rule: str
    by_hand: bool
    """Whether the player has something to do. Any other line gives a reason."""


def checklist(events: Sequence[LoggedEvent], components: Components, say: Voice, *, real_schemes: bool) -> list[Line]:
    lines = []
    places: Sequence[str] = ()
    for event in events:
        if event.data["player"] == PLAYER or event.key in _ABOUT_LAID_CARDS:
            continue
        if looked := LookedAlong.read(event):
            places = looked.places
        data = {**event.data, "places": places}
        if "spot" in data:
            spot = components.spots[data["spot"]]
            data |= {"region": spot.region, "reward": spot.reward}
        if event.data.get("what") == phrase("companion.do.schemes") and not real_schemes:
            continue
        keys = [key for key in _by_hand(event) if say.knows(key)]
        if event.key in _ABOUT_SCHEME_DECK and not real_schemes:
            keys = []
        icon = _icon(event)
        lines += [Line(icon, capital(say(key, **data)), event.rule, by_hand=True) for key in keys]
        if not keys:
            lines.append(Line(icon, _reason(event, say), event.rule, by_hand=False))
    return lines


def _by_hand(event: LoggedEvent) -> Iterator[str]:
    """The keys that may word an event as things to do."""
    acted = OpponentActed.read(event)
    gained = Gained.read(event)
    if acted and acted.action == "rest":
        yield "by-hand.rest"
    elif gained and gained.what.kind in ATTRIBUTES:
        yield "by-hand.attribute"
    else:
        yield f"by-hand.{event.key}"
    if acted and acted.action == "absolve":
        yield "by-hand.jar"


def _reason(event: LoggedEvent, say: Voice) -> str:
    clause = say.value(Phrase(f"event.{event.key}", event.data))
    return capital(clause if event.data["player"] is None else say("companion.it", clause=clause))


def _icon(event: LoggedEvent) -> str:
    if drew := DrewScheme.read(event):
        return ALIASES.get(drew.card, drew.card)
    return event_icon(event)
