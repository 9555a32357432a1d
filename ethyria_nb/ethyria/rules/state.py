"""The state of a game of Ethyria or of one of its scenarios."""

from __future__ import annotations

from typing import Any, NamedTuple, TypeVar

from ethyria_nb.ethyria.board.grid import Grid

T = TypeVar("T")

# What the player must decide. Scenarios add phases of their own.
ARRANGE, START, DRAWN, CLAIM, OVER = "arrange", "start", "drawn", "claim", "over"
FLY, DIG = "fly", "dig"


class State(NamedTuple):
    """Piles are written top card first, with `?` for a card that is not known."""

    kingdoms: tuple[Grid, ...]
    centres: tuple[str, ...]
    """Each player's cards that wait to be arranged."""
    deck: str
    discard: str
    legends: tuple[str, ...]
    legend_deck: tuple[str, ...]
    claimed: tuple[tuple[str, ...], ...]
    player: int
    turn: int
    phase: str
    drawn: str = ""
    has_claimed: bool = False
    reshuffled: str = ""
    """The deck's cards in no order, once it has been made from the discards, which everyone saw."""
    own_discard: bool = False
    """Whether the one player of a scenario put the top discard there."""
    ending: str = ""
    extra: Any = None
    """A scenario's own pieces, frozen like the rest."""

    @property
    def kingdom(self) -> Grid:
        """That of the player to move."""
        return self.kingdoms[self.player - 1]

    def but(self, **changes: Any) -> State:
        """`_replace`, at a third of its cost."""
        fields = list(self)
        for name in changes:
            fields[_PLACE[name]] = changes[name]
        return tuple.__new__(State, fields)

    def own(self, values: tuple[T, ...], value: T) -> tuple[T, ...]:
        """`values`, one per player, with a new one for the player to move."""
        changed = list(values)
        changed[self.player - 1] = value
        return tuple(changed)

    def with_kingdom(self, grid: Grid) -> State:
        return self.but(kingdoms=self.own(self.kingdoms, grid))


_PLACE = {name: n for n, name in enumerate(State._fields)}
