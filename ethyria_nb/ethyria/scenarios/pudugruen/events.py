"""What can happen in Pudugruen. The sentence of each event is `event.<key>` in texts.toml."""

from __future__ import annotations

from typing import Literal

from ethyria_nb.core.base.events import Event
from ethyria_nb.ethyria.solo.tokens import Token, Tokens

Epilogue = Literal["archduke", "marquis", "baron", "marshland", "dungeon"]


class StackLaid(Event, key="stack"):
    square: str


class Dug(Event, key="dig"):
    square: str
    """The dwarf's."""
    mountain: str
    token: Token


class StoppedDigging(Event, key="stop"):
    pass


class Robbed(Event, key="theft"):
    token: Tokens


class NothingToSteal(Event, key="no-theft"):
    token: Tokens = ()


class GemsLost(Event, key="gems-lost"):
    worth: int


class GemsBanked(Event, key="gems-banked"):
    worth: int


class EpilogueRead(Event, key="epilogue"):
    epilogue: Epilogue
