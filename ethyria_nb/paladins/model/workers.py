"""Pools of workers, and which workers fit which spaces: P-WORK-2 and P-DEV-2."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import permutations
from typing import Final, Literal

from ethyria_nb.paladins.model.rewards import Gain
from ethyria_nb.paladins.model.vocabulary import ANY, WORKERS, Worker, as_word

Pool = tuple[int, ...]
"""How many there are of each worker, in the order of `WORKERS`."""
Workers = tuple[Worker, ...]

COVERED: Final = ""
"""A space that is under a Workshop, and so has no worker."""
WorkerSpace = Literal[Worker, "any"]
Layout = tuple[WorkerSpace | Literal[""], ...]
"""The spaces of an action from the left, some of which may be `COVERED`."""
Seating = tuple[Worker | Literal[""], ...]
"""The worker on each space of an action. It is empty while the action is vacant."""
Occupant = Literal[Worker, "-"]
"""The worker on a shared space, or `GAP`."""

EMPTY_POOL: Pool = (0,) * len(WORKERS)


def as_workers(words: Iterable[str]) -> Workers:
    return tuple([as_word(word, WORKERS) for word in words])


def in_order(workers: Workers) -> Workers:
    return tuple(sorted(workers, key=WORKERS.index))


def pool_of(workers: Workers) -> Pool:
    return tuple(map(workers.count, WORKERS))


def workers_in(pool: Pool) -> Workers:
    workers: Workers = ()
    for worker, count in zip(WORKERS, pool, strict=True):
        workers += (worker,) * count
    return workers


@lru_cache(maxsize=1024)
def grouped(workers: Workers) -> tuple[Gain, ...]:
    """For a sentence that says "2 Scouts" and not "a Scout and a Scout"."""
    return tuple(Gain(worker, workers.count(worker)) for worker in dict.fromkeys(workers))


def fits(worker: Worker, space: WorkerSpace) -> bool:
    return space in (ANY, worker) or worker == "criminal"


def open_spaces(layout: Layout) -> list[WorkerSpace]:
    return [space for space in layout if space]


@cache
def seat_workers(layout: Layout, workers: Workers) -> Seating | None:
    """The worker on each space, or None if these workers do not fill the spaces."""
    spaces = open_spaces(layout)
    if len(workers) != len(spaces):
        return None
    for order in permutations(workers):
        if all(map(fits, order, spaces)):
            waiting = iter(order)
            return tuple(next(waiting) if space else COVERED for space in layout)
    return None
