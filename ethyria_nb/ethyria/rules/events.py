"""What can happen in the base game. The sentence of each event is `event.<key>` in data/words.toml."""

from __future__ import annotations

from ethyria_nb.core.base.events import Event


class Arranged(Event, key="arrange"):
    """The card on each square of the centre."""

    b3: str
    c3: str
    b2: str
    c2: str


class Drew(Event, key="draw"):
    card: str


class Reshuffled(Event, key="reshuffle"):
    count: int


class Laid(Event, key="lay"):
    card: str
    square: str
    player: int
    drawn: bool
    """Whether the card came from the deck, and not from the discard pile."""


class Replaced(Event, key="replace"):
    card: str
    square: str
    player: int


class Discarded(Event, key="discard"):
    card: str


class Revealed(Event, key="reveal"):
    card: str
    square: str
    player: int


class Claimed(Event, key="claim"):
    legend: str
    points: int


class Refilled(Event, key="refill"):
    legend: str


class Declined(Event, key="decline"):
    pass


class NoFaceDownCardLeft(Event, key="end-last-face-down"):
    pass


class Won(Event, key="win"):
    players: tuple[int, ...]


class SharedTheWin(Event, key="shared-win"):
    players: tuple[int, ...]
