"""What can happen in Dezanno. The sentence of each event is `event.<key>` in texts.toml."""

from __future__ import annotations

from ethyria_nb.core.base.events import Event


class CityEvent(Event):
    square: str
    level: int


class Founded(CityEvent, key="found"):
    pass


class LevelRose(CityEvent, key="rise"):
    pass


class LevelFell(CityEvent, key="fall"):
    pass


class Fortified(Event, key="end-fortified"):
    pass
