"""What can happen in Shagratt. The sentence of each event is `event.<key>` in texts.toml."""

from __future__ import annotations

from ethyria_nb.core.base.events import Event
from ethyria_nb.ethyria.board.shape import Direction
from ethyria_nb.ethyria.solo.tokens import Token, Tokens


class SetOut(Event, key="start"):
    square: str


class Scouted(Event, key="scout"):
    card: str
    square: str


class Went(Event, key="go"):
    card: str
    way: Direction
    origin: str
    square: str
    entered: str


class MetBefore(Event, key="met-before"):
    pass


class Found(Event, key="find"):
    token: Token


class CompanionLost(Event, key="companion"):
    left: int


class TruceMade(Event, key="truce"):
    pass


class HandRefreshed(Event, key="refresh"):
    pass


class Bribed(Event, key="bribe"):
    tokens: Tokens


class Robbed(Event, key="theft"):
    token: Token


class NothingToSteal(Event, key="no-theft"):
    pass


class Traded(Event, key="trade"):
    gem: Token
    ware: Token


class NothingToTrade(Event, key="no-trade"):
    pass


class TradeDeclined(Event, key="decline"):
    pass


class Peeked(Event, key="peek"):
    token: Token
    square: str


class Fetched(Event, key="fetch"):
    token: Token
    square: str


class Rested(Event, key="rest"):
    pass


class Stuck(Event, key="end-stuck"):
    pass


class AllWeaponsFound(Event, key="end-armed"):
    pass


class NoCompanionLeft(Event, key="end-alone"):
    pass
