"""Ten times the size against one, in processor time and in peak memory."""

import gc
import statistics
import tempfile
import time
import tracemalloc
from pathlib import Path

import ethyria_nb as eth
from tests.benchmarks.timing import report
from tests.core.storage.large import deep, line, wide, write_collection, write_record
from tests.helpers import long_game


def show(table):
    for widget in (eth.Timeline(table), eth.LogView(table)):
        widget.close()
    return table.log(), table.tree()


def save(table, path):
    path.unlink(missing_ok=True)
    table.save(path)


def record_jobs(shape):
    def jobs(path, size):
        table = eth.Table.load(write_record(path, shape(size)))
        return {
            "load": lambda: eth.Table.load(path).close(),
            "show": lambda: show(table),
            "save": lambda: save(table, path.with_suffix(".json")),
        }

    return jobs


def playing_jobs(_, size):
    game, moves = long_game(size), ["take a3"] * size

    def on_a_table(change):
        change(table := eth.Table(game.at(0)))
        table.close()

    return {
        "play": lambda: on_a_table(lambda table: table.play(*moves)),
        "assign": lambda: on_a_table(lambda table: setattr(table, "game", game)),
    }


def collection_jobs(path, size):
    collection = eth.Clarifications(write_collection(path, size))
    collection.search()  # which checks the claims, once
    return {
        "load": lambda: eth.Clarifications(path).search(),
        "show": lambda: (collection.search("city"), collection._repr_html_()),
        "save": lambda: collection.to_html(path.with_suffix(".html")),
    }


SUBJECTS = {
    "game": (10_000, record_jobs(line)),
    "table": (10_000, playing_jobs),
    "deep": (20_000, record_jobs(deep)),
    "wide": (20_000, record_jobs(wide)),
    "collection": (1000, collection_jobs),
}


def seconds(job, times):
    gc.collect()
    start = time.process_time()
    for _ in range(times):
        job()
    return (time.process_time() - start) / times


def peak(job):
    gc.collect()
    tracemalloc.start()
    job()
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return most


def main(rounds="3", *subjects):
    for subject in subjects or SUBJECTS:
        size, jobs = SUBJECTS[subject]
        with tempfile.TemporaryDirectory() as folder:
            small, large = jobs(Path(folder, "small"), size // 10), jobs(Path(folder, "large"), size)
            for name in small:
                small[name]()
                ratios = [seconds(large[name], 1) / seconds(small[name], 3) for _ in range(int(rounds))]
                spent = f"time {statistics.median(ratios):.1f}× ({min(ratios):.1f} to {max(ratios):.1f})"
                held = f"memory {peak(large[name]) / peak(small[name]):.1f}×"
                report(f"{subject}, {size:,} against {size // 10:,}: {name}", f"{spent}, {held}")
