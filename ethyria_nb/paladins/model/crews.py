"""Sets of crews. A crew is the one, two or three workers that a move places.

Listing moves takes most of a game's time, so a set of crews is an integer with a bit for each possible crew.
`a & b` holds the crews that are in both sets, and `a | b` those that are in either.
"""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import combinations_with_replacement

from ethyria_nb.core.base.moves import Move
from ethyria_nb.paladins.model.vocabulary import WORKERS, Worker, move_of
from ethyria_nb.paladins.model.workers import Layout, Pool, seat_workers

CrewSet = int

LARGEST_CREW = 3
_CREWS = [crew for size in range(1, LARGEST_CREW + 1) for crew in combinations_with_replacement(WORKERS, size)]


@cache
def _crews_with_at_most(count: int, worker: Worker) -> CrewSet:
    return sum(1 << bit for bit, crew in enumerate(_CREWS) if crew.count(worker) <= count)


@lru_cache(maxsize=1 << 14)
def crews_in(pool: Pool) -> CrewSet:
    """The crews that the workers of a pool can make up."""
    crews = (1 << len(_CREWS)) - 1
    for worker, count in zip(WORKERS, pool, strict=True):
        if count < LARGEST_CREW:
            crews &= _crews_with_at_most(count, worker)
    return crews


@cache
def crews_for(layout: Layout) -> CrewSet:
    """The crews that fill these spaces."""
    return sum(1 << bit for bit, crew in enumerate(_CREWS) if seat_workers(layout, crew))


@lru_cache(maxsize=1 << 15)
def crew_moves(start: str, crews: CrewSet) -> tuple[Move, ...]:
    """A move for each crew. It is `start`, and then the crew's workers."""
    moves = []
    while crews:
        lowest_bit = crews & -crews
        crew = _CREWS[lowest_bit.bit_length() - 1]
        moves.append(move_of(start, *crew))
        crews -= lowest_bit
    return tuple(moves)
