"""Changed copies of tuples, which the state is made of."""

from __future__ import annotations

from typing import TypeVar

T = TypeVar("T")


def replace_at(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    changed = list(values)
    changed[index] = value
    return tuple(changed)


def remove_one(values: tuple[T, ...], value: T) -> tuple[T, ...]:
    index = values.index(value)
    return values[:index] + values[index + 1 :]
