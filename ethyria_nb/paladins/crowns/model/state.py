"""The expansion's pieces, on the table and with each player."""

from __future__ import annotations

from typing import Literal, get_args

from ethyria_nb.paladins.model.drafts import draftable
from ethyria_nb.paladins.model.player import Player
from ethyria_nb.paladins.model.state import Pile, State
from ethyria_nb.paladins.model.vocabulary import ActionName, Cards
from ethyria_nb.paladins.model.workers import Occupant

STACKS = 4

Symbol = Literal["military", "merchant", "peasant", "clergy"]
SYMBOLS: tuple[Symbol, ...] = get_args(Symbol)

_NO_CARDS = Pile()


@draftable
class CrownsState(State):
    muster_tops: Cards = ()
    """The face-up card of each Muster stack, from the left."""
    muster_decks: tuple[Cards, ...] = ()
    """The cards under each of those."""
    on_muster: tuple[Occupant, ...] = ()
    diplomat: int = 0
    """The index of its stack."""
    negotiate: Pile = _NO_CARDS
    honour: int = 0


@draftable
class CrownsPlayer(Player):
    musters: Cards = ()
    enlisted: Cards = ()
    allies: Cards = ()
    printed_symbol: str = ""
    """The one on the board extension. It is dealt like a card, so it may be `?`."""
    secret_order: str = ""
    has_extra_workshop: bool = False

    def count(self, action: ActionName) -> int:
        """A persuaded card is not kept, so it is no Negotiate for Orders or Rogues."""
        if action == "muster":
            return len(self.musters)
        if action == "negotiate":
            return len(self.enlisted)
        return Player.count(self, action)


# The base game's code hands on a `State` and a `Player`. These give the expansion's code its own types back.


def crowns_state(state: State) -> CrownsState:
    assert isinstance(state, CrownsState)
    return state


def crowns_player(player: Player) -> CrownsPlayer:
    assert isinstance(player, CrownsPlayer)
    return player
