"""Events as data: what each one changes, and the card and the place that it is about.

It is worked out from what a viewer sees, when somebody asks, so it costs a move nothing and leaks no card.
"""

from __future__ import annotations

from typing import Generic, NamedTuple, TypeVar

S = TypeVar("S")

Holdings = dict[int, dict[str, int]]
"""Each seat's figures, as the events so far have left them."""


class Change(NamedTuple):
    player: int
    item: str
    amount: int


class Entry(Generic[S]):
    """One event's line in the ledger, which `Variant.account` fills in.

    >>> entry = Entry(1, None, None, {1: {"fruit": 2}})
    >>> entry.add("fruit", 3)
    >>> entry.reach("fruit", 0)
    >>> [change.amount for change in entry.changes]
    [3, -5]
    """

    def __init__(self, player: int, before: S, after: S, holdings: Holdings) -> None:
        self.player = player
        """Whom the event names, or else who was to move."""
        self.before = before
        self.after = after
        """The visible states on either side of the event's whole step."""
        self.card: str | None = None
        self.spot: str | None = None
        self.changes: list[Change] = []
        self._holdings = holdings

    def held(self, item: str, player: int | None = None) -> int:
        """How much the player has at this moment."""
        return self._holdings[player or self.player][item]

    def add(self, item: str, amount: int, player: int | None = None) -> None:
        """A loss is negative."""
        seat = player or self.player
        if amount:
            self._holdings[seat][item] += int(amount)
            self.changes.append(Change(seat, item, int(amount)))

    def reach(self, item: str, total: int, player: int | None = None) -> None:
        """For an event that says how much is left, and not how much came or went."""
        self.add(item, total - self.held(item, player), player)
