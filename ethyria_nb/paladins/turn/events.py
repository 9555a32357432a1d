"""The two kinds of event. Each event is declared beside the rule that logs it."""

from __future__ import annotations

from dataclasses import field

from ethyria_nb.core.base.events import Event


class PlayerEvent(Event):
    """Its sentence has the player as its subject."""

    player: int


class TableEvent(Event):
    """It is nobody's doing."""

    player: None = field(default=None, kw_only=True)
