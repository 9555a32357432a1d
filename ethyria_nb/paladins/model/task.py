"""An entry of the queue. `turn/tasks.py` has its two kinds, effects and decisions."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar, dataclass_transform

TABLE = 0
"""The seat of a task that is no player's, such as an Inquisition."""


@dataclass_transform(frozen_default=True)
class _Frozen:
    """Each subclass is a frozen dataclass."""

    key: ClassVar[str]

    def __init_subclass__(cls, key: str | None = None) -> None:
        if key is not None:
            cls.key = key
        dataclass(cls, frozen=True)


class Task(_Frozen):
    """Something that is still to happen to the player in `seat`, because of a rule."""

    seat: int
    rule: str

    @property
    def name(self) -> str:
        """What `facts()` calls it. Unless a class says otherwise, this is the `key` that it was declared with."""
        return self.key
