"""Shagratt's own pieces: the hand, the companions and the tokens."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self, TypedDict, Unpack

from ethyria_nb.core.base.words import read_toml
from ethyria_nb.core.engine.chance import without
from ethyria_nb.ethyria.board.cards import GOBLIN, in_order
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.masks import NOTHING, Squares, has, mask_of, minus, squares_in, swapped
from ethyria_nb.ethyria.board.shape import Direction
from ethyria_nb.ethyria.rules.state import State, changed
from ethyria_nb.ethyria.solo.tokens import GEM_VALUE, TOKENS, WEAPONS, Hidden, Token, Tokens, less, ordered

_VALUES = read_toml(Path(__file__).parent / "values.toml")

HAND: str = _VALUES["hand"]
FULL_HAND = in_order(HAND)
WAYS: dict[str, list[Direction]] = _VALUES["ways"]
"""The ways that each card of the hand moves the goblin."""
SETS = 2
"""How many sets of tokens are in play."""
ALL_TOKENS = TOKENS * SETS
ALL_WEAPONS = SETS * len(WEAPONS)
NO_TOKEN = "no-token"
"""The answer for a card of the real box that turns out to have none."""

Stage = Literal["token", "card", "end"]
"""A part of the goblin's move: taking the token, meeting the card, or ending the turn."""


def goblin(grid: Grid) -> int:
    """The square of the player's goblin."""
    return grid.cells.rfind(GOBLIN)


@dataclass(frozen=True, kw_only=True)
class Raid:
    hand: str
    companions: int
    tokens: tuple[Hidden | None, ...]
    """The token on each square."""
    held: Tokens
    used: Tokens
    seen: Squares
    """The squares whose face-down token the player has looked at."""
    perched: Squares
    """The squares with a face-up griffin."""
    met: Squares
    """The squares whose card the goblin has met."""
    unsure: Squares = NOTHING
    """The squares of which nobody has said whether they have a token. Among them, `tokens` is right only in number."""
    looks: int = 0
    """How many palantirs the player has used this turn."""
    busy: bool = False
    """Whether the player has done anything this turn."""
    agenda: tuple[Stage, ...] = ()
    """What is left of the goblin's move."""
    behind: int = -1
    """During that move, the square to which the entered card went."""

    def replace(self, **changes: Unpack[RaidChanges]) -> Raid:
        return changed(self, changes)

    def settled(self) -> Raid:
        """As it is between turns."""
        return self.replace(looks=0, busy=False, agenda=(), behind=-1)

    # What the player holds

    @property
    def spent(self) -> str:
        """The cards of the hand that have been played."""
        return "".join(without(HAND, self.hand))

    @property
    def weapons(self) -> list[Token]:
        return [token for token in self.held if token in WEAPONS]

    @property
    def gems(self) -> Tokens:
        return tuple([token for token in self.held if token in GEM_VALUE])

    def gaining(self, token: Token) -> Raid:
        return self.replace(held=ordered((*self.held, token)))

    def discarding(self, *tokens: Token) -> Raid:
        return self.replace(held=less(self.held, tokens), used=ordered(self.used + tokens))

    # The tokens on the grid

    @property
    def face_down(self) -> Squares:
        return mask_of([square for square, token in enumerate(self.tokens) if token]) & ~self.perched

    def on_grid(self) -> list[Hidden]:
        return [token for token in self.tokens if token]

    def knows(self, square: int) -> bool:
        """Whether the player knows the token on this square."""
        return has(self.seen | self.perched, square)

    def unnamed(self) -> Tokens:
        """What a `?` can be."""
        return less(ALL_TOKENS, self.tokens + self.held + self.used)

    def unnamed_in_order(self) -> Tokens:
        return ordered(self.unnamed())

    def with_token(self, square: int, token: Token) -> Raid:
        tokens = list(self.tokens)
        tokens[square] = token
        return self.replace(tokens=tuple(tokens))

    def without_token(self, square: int) -> Raid:
        tokens = list(self.tokens)
        tokens[square] = None
        return self.replace(tokens=tuple(tokens), seen=minus(self.seen, square), perched=minus(self.perched, square))

    def swapping(self, one: int, other: int) -> Raid:
        """The tokens of two squares change places, with what is known of them."""
        tokens = list(self.tokens)
        tokens[one] = self.tokens[other]
        tokens[other] = self.tokens[one]
        return self.replace(
            tokens=tuple(tokens),
            seen=swapped(self.seen, one, other),
            perched=swapped(self.perched, one, other),
            met=swapped(self.met, one, other),
            unsure=swapped(self.unsure, one, other),
        )

    def doubting(self, squares: Squares) -> Raid:
        """If all of these squares have a token, or none has, there is nothing to doubt."""
        is_settled = (squares & self.face_down) in (NOTHING, squares)
        return self.replace(unsure=NOTHING if is_settled else squares)

    def told(self, square: int, *, has_token: bool) -> Raid:
        """As it is once the player has said whether a token lies on this square."""
        if not has(self.unsure, square):
            return self
        tokens = list(self.tokens)
        if bool(tokens[square]) != has_token:
            other = next(other for other in squares_in(self.unsure) if bool(tokens[other]) == has_token)
            tokens[square] = self.tokens[other]
            tokens[other] = self.tokens[square]
        return self.replace(tokens=tuple(tokens)).doubting(minus(self.unsure, square))

    def hidden(self) -> Raid:
        tokens = list(self.tokens)
        for square, token in enumerate(tokens):
            if token and not self.knows(square):
                tokens[square] = "?"
        return self.replace(tokens=tuple(tokens))


class RaidChanges(TypedDict, total=False):
    """The fields of `Raid` once more, so that the type check knows what `replace` takes."""

    hand: str
    companions: int
    tokens: tuple[Hidden | None, ...]
    held: Tokens
    used: Tokens
    seen: Squares
    perched: Squares
    met: Squares
    unsure: Squares
    looks: int
    busy: bool
    agenda: tuple[Stage, ...]
    behind: int


@dataclass(frozen=True, kw_only=True)
class ShagrattState(State):
    raid: Raid

    def with_raid(self, raid: Raid) -> Self:
        return changed(self, {"raid": raid})

    @property
    def entered(self) -> str:
        """During the goblin's move, the card whose square it has entered."""
        return self.kingdom.cells[self.raid.behind]
