"""The expansion's pieces, which lie in the `extra` of the state and of each player."""

from __future__ import annotations

from typing import NamedTuple

from ethyria_nb.paladins.model.state import Cards, Pile, Player, State

STACKS = 4


class Crowns(NamedTuple):
    muster: Cards
    """The top card of each stack, from the left."""
    under: tuple[Cards, ...]
    on_muster: Cards
    diplomat: int
    """Its stack, from 0."""
    negotiate: Pile
    honour: int = 0


class Court(NamedTuple):
    musters: Cards = ()
    enlisted: Cards = ()
    allies: Cards = ()
    symbol: str = ""
    """The one that is printed on the board extension."""
    secret: str = ""
    extra_workshop: bool = False
    """Whether it has been placed."""


def crowns(s: State) -> Crowns:
    extra: Crowns = s.extra
    return extra


def court(p: Player) -> Court:
    extra: Court = p.extra
    return extra
