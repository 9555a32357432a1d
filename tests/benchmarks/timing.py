"""Measuring, so that every figure is a ratio from one run."""

import statistics
import time


def rate(work, seconds=0.4):
    """Units a second of processor time. `work` returns how many units it did."""
    done, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        done += work()
    return done / spent


def ratio(work, baseline, rounds=7, seconds=0.4):
    """How many times as fast as the baseline. The two take turns, so that a busy moment hits both."""
    rate(work, seconds)
    ratios = [rate(work, seconds) / rate(baseline, seconds) for _ in range(rounds)]
    return f"{statistics.median(ratios):.2f}× ({min(ratios):.2f} to {max(ratios):.2f})"


def report(what, figure):
    print(f"{what:<66}{figure}", flush=True)
