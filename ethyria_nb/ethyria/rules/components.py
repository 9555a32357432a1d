"""What a game takes out of the box, and how it starts on the table."""

from __future__ import annotations

from typing import Literal, NamedTuple

from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.rules.dealing import Dealer

ROW = 8
"""E-SETUP-3: how many Legends lie face up."""


class Components(NamedTuple):
    dealer: Dealer
    legends: tuple[str, ...]
    deals_legends: bool = False
    """Whether the Legends are shuffled into a row and a deck. If not, they all lie face up."""
    opening: Grid = Grid.parse("????/?--?/?--?/????")
    """A kingdom before its player has arranged it."""
    centre: str = "????"
    """The cards that the player arranges on its empty squares."""
    tokens: tuple[str, ...] = ()
    discard_key: Literal["discard", "gone"] = "discard"
    """What facts and positions call the cards that were seen and put aside."""

    @property
    def has_discard_pile(self) -> bool:
        return self.discard_key == "discard"
