"""The moves that arrange the four opening cards, such as `arrange HEFM` (E-SETUP-2)."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import permutations

from ethyria_nb.core.base.moves import Move
from ethyria_nb.ethyria.board.cards import KINDS

_ARRANGEMENT = re.compile(rf"arrange((?: ?[{KINDS}-]){{4}})", re.IGNORECASE | re.ASCII)


@lru_cache(maxsize=256)
def arrangements(cards: str) -> tuple[Move, ...]:
    """A move for each different order of the cards."""
    orders = {"".join(order) for order in permutations(cards)}
    return tuple([Move(f"arrange {order}") for order in sorted(orders)])


def read_arrangement(text: str) -> Move | None:
    """The arrangement that a text spells. There are too many of them to list."""
    match = _ARRANGEMENT.fullmatch(text)
    if match is None:
        return None
    cards = match[1].replace(" ", "").upper()
    return Move(f"arrange {cards}")
