"""One game between bots, and many of them on joblib."""

from __future__ import annotations

import pickle
import warnings
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple, TypeVar

from ethyria_nb.core.base.arguments import whole_number
from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.engine.chance import Seeded
from ethyria_nb.core.engine.history import Origin, Ply, first_ply
from ethyria_nb.study.analysis.players import Bot, BotFailed, ask, read_bot

T = TypeVar("T")

FINISHED = "finished"
CUT = "cut"
STATUSES = (FINISHED, CUT, "error", "illegal")
LONGEST = 5000


class Playout(NamedTuple):
    last: Ply
    status: str
    detail: str | None = None


def play_out(origin: Origin, seed: int, bots: Sequence[Bot], longest: int) -> Playout:
    ply = first_ply(origin._replace(chance=Seeded(seed)))
    generators = [Random(f"{seed}/{seat}") for seat in range(len(bots))]
    while (seat := ply.player) is not None:
        if ply.step >= longest:
            return Playout(ply, CUT)
        try:
            ply = ply.after(ask(bots[seat - 1], ply, generators[seat - 1]))
        except BotFailed as failure:
            return Playout(ply, failure.status, str(failure))
    return Playout(ply, FINISHED)


def read_bots(value: object, players: int) -> list[Bot]:
    given = list(value) if isinstance(value, list | tuple) else [value] * players
    if len(given) != players:
        raise error("bots-count", found=len(given), players=players)
    return [read_bot(item) for item in given]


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


def for_each_seed(
    task: Callable[..., T], rules: object, arguments: Sequence[Any], seeds: range, jobs: object, progress: bool
) -> list[tuple[int, T]]:
    """`task(rules, seed, *arguments)` for each seed, in order. An interrupt gives those that have finished."""
    import cloudpickle
    from joblib import delayed, effective_n_jobs
    from tqdm.auto import tqdm

    workers = effective_n_jobs(None) if jobs is None else whole_number(jobs, "jobs", -1024, 1024)
    if not workers:
        raise error("record-value", key="jobs", value=quoted(jobs))
    results: Iterable[tuple[int, T]] = ((seed, task(rules, seed, *arguments)) for seed in seeds)
    done = []
    try:
        if workers != 1:
            try:
                packed, _ = cloudpickle.dumps(rules), cloudpickle.dumps(arguments)
            except (pickle.PicklingError, TypeError, AttributeError) as problem:
                raise error("not-portable", cause=str(problem)) from None
            calls = (delayed(_call)(task, packed, seed, *arguments) for seed in seeds)
            results = _pool(workers)(calls)
        with tqdm(total=len(seeds), disable=not progress, leave=False, unit="") as bar:
            for result in results:
                done.append(result)
                bar.update()
    except KeyboardInterrupt:
        with warnings.catch_warnings():  # joblib would advise on the tasks that it drops
            warnings.simplefilter("ignore")
            getattr(results, "close", lambda: None)()
    return sorted(done, key=lambda result: result[0])
