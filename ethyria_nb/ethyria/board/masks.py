"""Sets of squares or of Legends, each held in one integer because a move must take only microseconds.

A mask has bit n set when the n-th square, or the n-th Legend, is in the set. The operators are those of sets:
`a | b` is the union, `a & b` the intersection, `a & ~b` the difference, and `a.bit_count()` the size.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

Squares = int
LegendSet = int

NOTHING = 0
EVERYTHING = -1


def only(member: int) -> int:
    """The set with this one member."""
    return 1 << member


def has(mask: int, member: int) -> bool:
    return mask >> member & 1 == 1


def mask_of(members: Iterable[int]) -> int:
    mask = NOTHING
    for member in members:
        mask |= 1 << member
    return mask


def count_before(mask: int, member: int) -> int:
    """How many members of the set come before this one."""
    return (mask & ((1 << member) - 1)).bit_count()


def minus(mask: int, member: int) -> int:
    """The set without this member."""
    return mask & ~(1 << member)


def swapped(mask: int, one: int, other: int) -> int:
    """The set after two members have changed places."""
    if has(mask, one) == has(mask, other):
        return mask
    return mask ^ (1 << one | 1 << other)


@lru_cache(maxsize=4096)
def squares_in(mask: Squares) -> tuple[int, ...]:
    """The members of a set, in reading order."""
    return tuple(square for square in range(mask.bit_length()) if has(mask, square))
