"""What can happen in Degodass. The sentence of each event is `event.<key>` in texts.toml."""

from __future__ import annotations

from ethyria_nb.core.base.events import Event


class BottomRowArranged(Event, key="bottom-row"):
    elf: str
    forest: str


class DragonMoved(Event):
    origin: str
    square: str
    over: tuple[str, ...]


class Flew(DragonMoved, key="fly"):
    pass


class Jumped(DragonMoved, key="jump"):
    pass


class NoDragonFlew(Event, key="no-flight"):
    pass


class DragonFreed(Event, key="freed"):
    square: str


class DeckEmptied(Event, key="deck-empty"):
    pass


class ForestBurnt(Event, key="end-burnt"):
    pass


class AllLegendsClaimed(Event, key="end-legends"):
    pass
