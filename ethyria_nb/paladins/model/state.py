"""The state of a game: the players, the middle of the table, and the queue of what is still to happen."""

from __future__ import annotations

from typing import Literal, NamedTuple, Self, get_args

from ethyria_nb.paladins.model.drafts import Draftable, draftable
from ethyria_nb.paladins.model.player import Player
from ethyria_nb.paladins.model.task import Task
from ethyria_nb.paladins.model.vocabulary import Cards, Phase
from ethyria_nb.paladins.model.workers import Occupant

PileName = Literal["townsfolk", "outsiders", "walls", "taverns", "suspicion", "schemes"]
PILES: tuple[PileName, ...] = get_args(PileName)

FIRST_FAVOUR_ROUND = 3
FAVOUR_COUNT = 5
ORDER_POINTS = (4, 6, 8)
"""P-ROUND-2: what each of the King's Orders is worth."""


class Pile(NamedTuple):
    """One kind of card in the middle of the table. A deck is written top first."""

    row: Cards = ()
    deck: Cards = ()
    discard: Cards = ()


@draftable
class State(Draftable):
    players: tuple[Player, ...]
    """The solo opponent is last."""
    townsfolk: Pile
    outsiders: Pile
    walls: Pile
    taverns: Pile
    suspicion: Pile
    schemes: Pile
    """Its row holds the Schemes that are set aside."""
    orders: Cards
    favours: Cards
    on_favours: tuple[Occupant, ...]
    tax: int
    round: int
    phase: Phase
    start_player: int
    active_seat: int
    """Whose turn it is. Somebody else may have a decision to make in it."""
    turn_number: int
    lots: Cards = ()
    """What setup still has to draw: the start player, or the Orders that set the difficulty."""
    queue: tuple[Task, ...] = ()
    """The first task is next."""

    def sealed(self) -> Self:
        for player in self.players:
            if player.is_draft:
                player.sealed()
        return Draftable.sealed(self)

    def player(self, seat: int) -> Player:
        """Seats are numbered from 1."""
        return self.players[seat - 1]

    def seats(self) -> range:
        return range(1, len(self.players) + 1)

    def pile(self, name: PileName) -> Pile:
        pile: Pile = getattr(self, name)
        return pile

    def set_pile(self, name: PileName, pile: Pile) -> None:
        setattr(self, name, pile)

    # P-ROUND-2: one Order turns face up in each of the first rounds, and one Favour in each of the last.

    @property
    def open_orders(self) -> Cards:
        return self.orders[: self.round]

    @property
    def face_down_orders(self) -> Cards:
        return self.orders[self.round :]

    @property
    def open_favours(self) -> Cards:
        if self.round < FIRST_FAVOUR_ROUND:
            return ()
        return self.favours[: self.round - FIRST_FAVOUR_ROUND + 1]

    @property
    def face_down_favours(self) -> Cards:
        return self.favours[len(self.open_favours) :]
