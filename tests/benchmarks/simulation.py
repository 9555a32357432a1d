"""How simulation scales, and how long the experts think. `bench simulation GAMES` sets the size of the short run."""

import time
import tracemalloc

import ethyria_nb as eth
from tests.benchmarks.timing import report

VARIANTS = ("ethyria", "dezanno", "degodass", "shagratt", "pudugruen", "paladins", "city-of-crowns")


def run(games, jobs=1, seed=0):
    return eth.simulate("ethyria", games, bot="random", seed=seed, jobs=jobs, progress=False)


def seconds(games, jobs, seed):
    """On the wall clock, since the work is in other processes. Fresh seeds keep the rules' caches from helping."""
    start = time.perf_counter()
    run(games, jobs, seed)
    return time.perf_counter() - start


def memory(games):
    """The peak in bytes, and the rows."""
    tracemalloc.start()
    rows = run(games)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak, rows


def thinking(variant, games):
    """Processor milliseconds for a move of the expert."""
    expert, spent = eth.bot("expert"), []

    def timed(view, rng):
        start = time.process_time()
        move = expert(view, rng)
        spent.append(time.process_time() - start)
        return move

    rows = eth.simulate(variant, games, bot=timed, seed=10**6, jobs=1, progress=False)
    failed = (rows["status"] != "finished").sum()
    return f"{1000 * sum(spent) / len(spent):.1f} ms over {len(spent)} moves" + f", {failed} unfinished" * bool(failed)


def main(games="1000", *variants):
    few, many = int(games), 10 * int(games)
    run(few)
    run(few, 2)  # starts the workers
    short, long, shared = seconds(few, 1, few), seconds(many, 1, 2 * few), seconds(many, 2, 2 * few)
    report(f"Two jobs against one, {many} games", f"{long / shared:.2f}× as fast")
    report(f"{many} games against {few}", f"{long / short:.2f}× as long")
    (low, some), (high, rows) = memory(few // 5 + 1), memory(2 * few + 10)
    grown, held = (high - low) / (len(rows) - len(some)), rows.memory_usage(deep=True).sum() / len(rows)
    report("Peak memory for each further row", f"{grown:.0f} bytes, {grown / held:.2f}× the row's own size")
    for variant in variants or VARIANTS:
        report(f"A move of the expert, {variant}", thinking(variant, max(1, few // 200)))
