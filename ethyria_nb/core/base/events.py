"""Events: what a move brought about, each with the rule behind it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple, Self, dataclass_transform


class LoggedEvent(NamedTuple):
    """An event as the history keeps it. It is the same for every game."""

    key: str
    """Its sentence is `event.<key>` in the variant's texts."""
    rule: str
    data: dict[str, Any]
    """What the sentence names."""
    seen_by: int | None
    """The one player who sees it, if it is secret."""


@dataclass_transform(eq_default=False, field_specifiers=(field,))
class Event:
    """A kind of event. Its fields are the data of its sentence, so the type check catches a misspelt one.

    >>> class Picked(Event, key="pick"):
    ...     fruit: str
    >>> Picked.read(LoggedEvent("pick", "RULE-1", {"fruit": "pear"}, None)).fruit
    'pear'
    """

    key: ClassVar[str]

    def __init_subclass__(cls, key: str | None = None) -> None:
        """A class with no key only lends its fields to others."""
        if key is not None:
            cls.key = key
        dataclass(cls, eq=False, repr=False)

    @classmethod
    def read(cls, logged: LoggedEvent) -> Self | None:
        """The logged event with its fields, if it is of this kind."""
        return cls(**logged.data) if logged.key == cls.key else None
