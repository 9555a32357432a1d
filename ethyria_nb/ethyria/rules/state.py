"""The state of a game. A scenario with pieces of its own adds a field for them in a subclass."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self, TypedDict, TypeVar, Unpack

from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.rules.words import Ending, Phase

T = TypeVar("T")

_blank = object.__new__
_set = object.__setattr__


@dataclass(frozen=True, kw_only=True)
class State:
    """Piles are written top card first, with `?` for a card that is not known."""

    kingdoms: tuple[Grid, ...]
    centres: tuple[str, ...]
    """Each player's cards that wait to be arranged."""
    deck: str = ""
    discard: str = ""
    legends: tuple[str, ...] = ()
    """The row of Legends that lie face up."""
    legend_deck: tuple[str, ...] = ()
    claimed: tuple[tuple[str, ...], ...] = ()
    """The Legends that each player holds."""
    player: int
    turn: int
    phase: Phase
    drawn: str = ""
    has_claimed: bool = False
    """Whether the player to move has claimed a Legend this turn."""
    reshuffled: str = ""
    """The deck's cards in no order, once it has been made from the discards, which everyone saw."""
    own_discard: bool = False
    """Whether the one player of a scenario put the top discard there."""
    ending: Ending | None = None

    @property
    def kingdom(self) -> Grid:
        """The kingdom of the player to move."""
        return self.kingdoms[self.player - 1]

    def replace(self, **changes: Unpack[Changes]) -> Self:
        """Like `dataclasses.replace`, but several times as quick, because it does not call `__init__`."""
        state = _blank(type(self))
        _set(state, "__dict__", self.__dict__ | changes)
        return state

    def in_phase(self, *phases: Phase) -> bool:
        """Unlike `phase in (...)`, this fails the type check if one of them is misspelt."""
        return self.phase in phases

    def with_kingdom(self, grid: Grid) -> Self:
        """The state with a new kingdom for the player to move."""
        return self.replace(kingdoms=for_player(self.kingdoms, self.player, grid))


class Changes(TypedDict, total=False):
    """The fields of `State` once more, so that the type check knows what `replace` takes."""

    kingdoms: tuple[Grid, ...]
    centres: tuple[str, ...]
    deck: str
    discard: str
    legends: tuple[str, ...]
    legend_deck: tuple[str, ...]
    claimed: tuple[tuple[str, ...], ...]
    player: int
    turn: int
    phase: Phase
    drawn: str
    has_claimed: bool
    reshuffled: str
    own_discard: bool
    ending: Ending | None


S = TypeVar("S", bound=State)
"""The state of whichever game is being played."""


def changed(frozen: T, changes: Mapping[str, object]) -> T:
    """`State.replace` for any frozen dataclass. A scenario wraps it in methods that the type check can follow."""
    copy = _blank(type(frozen))
    _set(copy, "__dict__", {**frozen.__dict__, **changes})
    return copy


def for_player(values: tuple[T, ...], player: int, value: T) -> tuple[T, ...]:
    """The values, of which there is one for each player, with a new one for this player."""
    each = list(values)
    each[player - 1] = value
    return tuple(each)
