"""Which workers fit which spaces: P-WORK-2 and P-DEV-2."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations_with_replacement, permutations

from ethyria_nb.core.engine.moves import Move
from ethyria_nb.paladins.model.state import Cards
from ethyria_nb.paladins.model.vocabulary import ANY, CRIMINAL, INDEX, WORKERS, Gain, move

COVERED = ""
Pool = tuple[int, ...]


def fits(worker: str, space: str) -> bool:
    return space in (ANY, worker) or worker == CRIMINAL


def in_order(workers: Iterable[str]) -> Cards:
    return tuple(sorted(workers, key=INDEX.__getitem__))


def spelt_out(pool: Pool) -> Cards:
    return tuple(worker for worker, count in zip(WORKERS, pool, strict=True) for _ in range(count))


def counted(workers: Cards) -> Pool:
    return tuple(map(workers.count, WORKERS))


def has(pool: Pool, workers: Cards) -> bool:
    return all(pool[INDEX[worker]] >= workers.count(worker) for worker in workers)


def without(pool: Pool, workers: Cards) -> Pool:
    left = list(pool)
    for worker in workers:
        left[INDEX[worker]] -= 1
    return tuple(left)


@cache
def uncovered(spaces: Cards, shops: int) -> Cards:
    return tuple(COVERED if shops >> n & 1 else space for n, space in enumerate(spaces))


@cache
def seating(spaces: Cards, workers: Cards) -> Cards | None:
    """The worker on each space, or None if these do not fill them."""
    needed = [space for space in spaces if space != COVERED]
    for order in permutations(workers) if len(workers) == len(needed) else ():
        if all(map(fits, order, needed)):
            rest = iter(order)
            return tuple(space and next(rest) for space in spaces)
    return None


# Listing moves is most of a game's time, so a set of crews is a mask with a bit for each of these.
_CREWS = [crew for size in (1, 2, 3) for crew in combinations_with_replacement(WORKERS, size)]
_WITH_AT_MOST = [
    [sum(1 << bit for bit, crew in enumerate(_CREWS) if crew.count(worker) <= count) for count in range(4)]
    for worker in WORKERS
]


@lru_cache(maxsize=1 << 14)
def crews_in(pool: Pool) -> int:
    crews = -1
    for masks, count in zip(_WITH_AT_MOST, pool, strict=True):
        crews &= masks[min(count, 3)]
    return crews


@cache
def crews_for(spaces: Cards) -> int:
    return sum(1 << bit for bit, crew in enumerate(_CREWS) if seating(spaces, crew))


@lru_cache(maxsize=1 << 15)
def moves_of(opening: str, crews: int) -> tuple[Move, ...]:
    found = []
    while crews:
        found.append(move(opening, *_CREWS[(crews & -crews).bit_length() - 1]))
        crews &= crews - 1
    return tuple(found)


def crew_moves(opening: str, spaces: Cards, pool: Pool) -> tuple[Move, ...]:
    """A move for each set of workers in the pool that fills the spaces."""
    crews = crews_for(spaces) & crews_in(pool)
    return moves_of(opening, crews) if crews else ()


@lru_cache(maxsize=1024)
def gathered(workers: Cards) -> tuple[Gain, ...]:
    """For a sentence that says "2 Scouts" and not "a Scout and a Scout"."""
    return tuple(Gain(worker, workers.count(worker)) for worker in dict.fromkeys(workers))
