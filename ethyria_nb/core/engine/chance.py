"""Where shuffles come from: a seed, a record, or nowhere when a person holds the cards."""

from __future__ import annotations

import struct
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from hashlib import shake_256
from typing import NamedTuple, Protocol

from ethyria_nb.core.base.errors import error

UNKNOWN = "?"

Slots = Sequence[Collection[str]]
"""For each place to fill, the cards that cannot lie there. Of two such sets, one must hold the other."""


class Outcome(NamedTuple):
    """What one shuffle gave."""

    label: str
    cards: tuple[str, ...]


class Chance(Protocol):
    def deal(self, key: str, label: str, pool: Sequence[str], slots: Slots) -> tuple[str, ...] | None:
        """A card from the pool for each slot, or None if nobody knows. `key` is unique within a game."""


def can_fill(pool: Sequence[str], slots: Slots) -> bool:
    """Whether the pool has a card for every slot. Slots are nested, so counting is enough."""
    needs = Counter(frozenset(barred) for barred in slots)
    for barred in needs:
        at_least_as_choosy = sum(count for other, count in needs.items() if other >= barred)
        allowed = [card for card in pool if card not in barred]
        if at_least_as_choosy > len(allowed):
            return False
    return True


def could_be(pool: Sequence[str], slots: Slots, slot: int) -> list[str]:
    """The cards that one slot may turn out to hold, leaving a card for every other slot."""
    others = [*slots[:slot], *slots[slot + 1 :]]
    allowed = [card for card in dict.fromkeys(pool) if card not in slots[slot]]
    return [card for card in allowed if can_fill(without(pool, [card]), others)]


def chances(pool: Sequence[str], slots: Slots, slot: int) -> dict[str, float]:
    """The exact chance of each card lying in one slot, when all deals that fill the slots are equally likely."""
    left = {card: float(count) for card, count in Counter(pool).items()}
    needs = Counter(frozenset(barred) for barred in slots)
    own = frozenset(slots[slot])
    # Choosier slots are filled first. They take the same share of every card that they allow.
    choosier = [barred for barred in needs if barred > own]
    for barred in sorted(choosier, key=len, reverse=True):
        candidates = [card for card in left if card not in barred]
        room = round(sum(left[card] for card in candidates))
        for card in candidates:
            left[card] *= 1 - needs[barred] / room
    allowed = {card: count for card, count in left.items() if count and card not in own}
    total = sum(allowed.values())
    return {card: count / total for card, count in allowed.items()}


def without(pool: Iterable[str], cards: Iterable[str]) -> list[str]:
    """The pool less one copy of each card. Cards that it lacks are passed over."""
    rest = list(pool)
    for card in cards:
        if card in rest:
            rest.remove(card)
    return rest


def _shuffled(cards: Sequence[str], key: str) -> list[str]:
    # Sorting by SHAKE-256 output gives one order on every Python and platform.
    ranks = struct.unpack(f">{len(cards)}Q", shake_256(key.encode()).digest(8 * len(cards)))
    return [card for _, card in sorted(zip(ranks, sorted(cards), strict=True))]


class Seeded(NamedTuple):
    """Each shuffle follows from the seed and from where in the game it happens."""

    seed: int

    def deal(self, key: str, label: str, pool: Sequence[str], slots: Slots) -> tuple[str, ...]:
        if not any(slots):
            return tuple(_shuffled(pool, f"{self.seed}/{key}")[: len(slots)])
        dealt = [UNKNOWN] * len(slots)
        # Filling the choosiest slots first never strands one, and keeps all deals equally likely.
        for barred in sorted({frozenset(slot) for slot in slots}, key=len, reverse=True):
            places = [place for place, slot in enumerate(slots) if frozenset(slot) == barred]
            allowed = [card for card in pool if card not in barred]
            cards = _shuffled(allowed, f"{self.seed}/{key}/{len(barred)}")
            for place, card in zip(places, cards, strict=False):
                dealt[place] = card
            pool = without(pool, cards[: len(places)])
        return tuple(dealt)


class Manual:
    """Nothing is dealt: a card stays unknown until somebody names it."""

    def deal(self, key: str, label: str, pool: Sequence[str], slots: Slots) -> None:
        return None


class Recorded:
    """Gives back the outcomes that a record holds for one step, checking that each could happen."""

    def __init__(self, outcomes: Iterable[Outcome]) -> None:
        self.unused = list(outcomes)

    def deal(self, key: str, label: str, pool: Sequence[str], slots: Slots) -> tuple[str, ...]:
        if not self.unused or self.unused[0].label != label:
            raise error("outcome-missing", label=label)
        cards = self.unused.pop(0).cards
        fits = len(cards) == len(slots) and not any(card in slot for card, slot in zip(cards, slots, strict=True))
        if not fits or Counter(cards) - Counter(pool):
            raise error("outcome-impossible", label=label)
        return cards
