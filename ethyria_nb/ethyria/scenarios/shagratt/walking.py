"""The moves that take the goblin a step, such as `go north swamp`, and which of them are refused (SHA-3)."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import NamedTuple

from ethyria_nb.core.base.moves import Move
from ethyria_nb.ethyria.board.cards import KINDS, NAMES
from ethyria_nb.ethyria.board.masks import mask_of
from ethyria_nb.ethyria.board.shape import DIRECTIONS, Direction, Shape
from ethyria_nb.ethyria.rules.actions import Refusals
from ethyria_nb.ethyria.scenarios.shagratt.pieces import WAYS


class Stride(NamedTuple):
    """A way to go, and the card that is played for it."""

    way: Direction
    card: str

    @property
    def target(self) -> str:
        """The words after `go`."""
        return f"{self.way} {NAMES[self.card]}"

    @property
    def move(self) -> Move:
        return Move(f"go {self.target}")

    def end(self, shape: Shape, start: int) -> int:
        """The square that a legal stride leads to."""
        end = shape.beside(start, self.way)
        assert end is not None
        return end


STRIDES = tuple(Stride(way, card) for way in DIRECTIONS for card in KINDS)
STRIDE_OF = {stride.move: stride for stride in STRIDES}

_WRONG_WAY = mask_of(number for number, stride in enumerate(STRIDES) if stride.way not in WAYS.get(stride.card, ()))


@cache
def _not_in_hand(hand: str) -> int:
    return mask_of(number for number, stride in enumerate(STRIDES) if stride.card not in hand)


@cache
def _off_grid(shape: Shape, square: int) -> int:
    return mask_of(number for number, stride in enumerate(STRIDES) if shape.beside(square, stride.way) is None)


@lru_cache(maxsize=4096)
def stride_refusals(hand: str, shape: Shape, square: int) -> Refusals:
    return (
        (_not_in_hand(hand), "SHA-3", "not-in-hand"),
        (_WRONG_WAY, "SHA-3", "wrong-way"),
        (_off_grid(shape, square), "SHA-3", "off-grid"),
    )
