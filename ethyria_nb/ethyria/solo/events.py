"""What can happen in any scenario. The sentence of each event is `event.<key>` in texts.toml."""

from __future__ import annotations

from ethyria_nb.core.base.events import Event


class LastCardDrawn(Event, key="last-card"):
    pass


class LastCardUnplayed(Event, key="unplayed"):
    pass


class DeckRanOut(Event, key="end-deck"):
    pass


class Won(Event, key="won"):
    pass


class Lost(Event, key="lost"):
    pass
