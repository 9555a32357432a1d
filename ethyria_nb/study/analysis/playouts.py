"""One game between bots, and many of them on joblib."""

from __future__ import annotations

import pickle
import warnings
from collections.abc import Callable, Generator, Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import Any, Literal, NamedTuple, TypeVar, get_args

from ethyria_nb.core.base.arguments import whole_number
from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.engine.chance import Seeded
from ethyria_nb.core.engine.history import Origin, Ply, first_ply
from ethyria_nb.study.analysis.players import Bot, BotFailed, ask, read_bot

T = TypeVar("T")

Status = Literal["finished", "cut", "error", "illegal"]
STATUSES: tuple[Status, ...] = get_args(Status)
LONGEST = 5000
"""A game is cut off after this many moves."""


class Playout(NamedTuple):
    last: Ply
    status: Status
    detail: str | None = None


def play_out(origin: Origin, seed: int, bots: Sequence[Bot], longest: int) -> Playout:
    ply = first_ply(origin._replace(chance=Seeded(seed)))
    generators = [Random(f"{seed}/{seat}") for seat in range(len(bots))]
    while (seat := ply.player) is not None:
        if ply.step >= longest:
            return Playout(ply, "cut")
        try:
            ply = ply.after(ask(bots[seat - 1], ply, generators[seat - 1]))
        except BotFailed as failure:
            return Playout(ply, failure.status, str(failure))
    return Playout(ply, "finished")


def read_bots(value: object, players: int) -> list[Bot]:
    """One bot for all seats, or a list with one for each."""
    if not isinstance(value, list | tuple):
        return [read_bot(value)] * players
    if len(value) != players:
        raise error("bots-count", found=len(value), players=players)
    return [read_bot(item) for item in value]


@lru_cache(maxsize=8)
def _unpacked(packed: bytes) -> Any:
    """A worker builds the rules once, and keeps what they have worked out."""
    return pickle.loads(packed)


def _call(task: Callable[..., T], packed: bytes, seed: int, *arguments: Any) -> tuple[int, T]:
    return seed, task(_unpacked(packed), seed, *arguments)


def _pool(workers: int) -> Any:
    from joblib import Parallel

    try:
        return Parallel(workers, return_as="generator_unordered")
    except ValueError:  # some backends, such as "multiprocessing", only give all their results at the end
        return Parallel(workers)


def _worker_count(jobs: object) -> int:
    from joblib import effective_n_jobs

    if jobs is None:
        return int(effective_n_jobs(None))
    workers = whole_number(jobs, "jobs", -1024, 1024)
    if workers == 0:
        raise error("record-value", key="jobs", value=quoted(jobs))
    return workers


def _in_parallel(
    task: Callable[..., T], rules: object, arguments: Sequence[Any], seeds: range, workers: int
) -> Iterable[tuple[int, T]]:
    import cloudpickle
    from joblib import delayed

    try:
        packed_rules = cloudpickle.dumps(rules)
        cloudpickle.dumps(arguments)  # joblib's own error would not name the cause
    except (pickle.PicklingError, TypeError, AttributeError) as problem:
        raise error("not-portable", cause=str(problem)) from None
    calls = (delayed(_call)(task, packed_rules, seed, *arguments) for seed in seeds)
    results: Iterable[tuple[int, T]] = _pool(workers)(calls)
    return results


def for_each_seed(
    task: Callable[..., T], rules: object, arguments: Sequence[Any], seeds: range, jobs: object, progress: bool
) -> list[tuple[int, T]]:
    """`task(rules, seed, *arguments)` for each seed, in order. An interrupt gives those that have finished."""
    from tqdm.auto import tqdm

    workers = _worker_count(jobs)
    results: Iterable[tuple[int, T]] = ((seed, task(rules, seed, *arguments)) for seed in seeds)
    done = []
    try:
        if workers != 1:
            results = _in_parallel(task, rules, arguments, seeds, workers)
        with tqdm(total=len(seeds), disable=not progress, leave=False, unit="") as progress_bar:
            for result in results:
                done.append(result)
                progress_bar.update()
    except KeyboardInterrupt:
        if isinstance(results, Generator):
            with warnings.catch_warnings(action="ignore"):  # joblib would advise on the tasks that it drops
                results.close()
    return sorted(done, key=lambda result: result[0])
