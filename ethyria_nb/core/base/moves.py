"""Moves, and the reasons for refusing them."""

from __future__ import annotations

from functools import cached_property
from typing import Any

from ethyria_nb.core.base.words import Voice


class Move(str):
    """A move. It is its own notation, so it compares equal to that text.

    >>> move = Move("take b2")
    >>> move.verb, move.args
    ('take', ('b2',))
    """

    @cached_property
    def verb(self) -> str:
        """The first word."""
        return self.partition(" ")[0]

    @cached_property
    def args(self) -> tuple[str, ...]:
        """The words after the first."""
        return tuple(self.split()[1:])

    def __repr__(self) -> str:
        return f"Move({str(self)!r})"

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a Move cannot be changed")


class Refusal:
    """Why a move is not legal: a rule's id, and the data for a sentence.

    The sentence is `refusal.<why>` in the variant's texts. Without `why` it is `refusal.<rule>`
    or, failing that, the rule's own wording.

    >>> Refusal("R-2", "occupied", square="b2").rule
    'R-2'
    """

    def __init__(self, rule: str, why: str | None = None, /, **data: Any) -> None:
        self.rule = rule
        self.why = why
        self.data = data

    def text(self, say: Voice) -> str:
        """The reason in words, with its rule."""
        key = f"refusal.{self.why or self.rule}"
        if say.knows(key):
            reason = say(key, **self.data)
        else:
            reason = say(f"rule.{self.rule}").rstrip(".")
        return f"{reason} ({self.rule})"

    def __repr__(self) -> str:
        return f"Refusal({self.rule!r}, {self.why!r})"
