"""95% confidence intervals."""

from __future__ import annotations

import math
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import NamedTuple

_Z = 1.959964


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t: exact for 1 and 2, and then a series that is within 0.1%."""
    if freedom <= 2:
        return (12.706, 4.303)[freedom - 1]
    return sum(term / freedom**power for power, term in enumerate((_Z, 2.3723, 2.8225, 2.5558, 1.5895, 0.7329)))


def mean_and_margin(values: Sequence[float]) -> tuple[float, float]:
    """NaN stands for what so few values cannot tell."""
    if not values:
        return math.nan, math.nan
    if len(values) == 1:
        return values[0], math.nan
    return fmean(values), _student(len(values) - 1) * stdev(values) / math.sqrt(len(values))


class Interval(NamedTuple):
    value: float
    low: float
    high: float


def mean_interval(values: Sequence[float]) -> Interval:
    mean, margin = mean_and_margin(values)
    return Interval(mean, mean - margin, mean + margin)


def share(hits: int, tries: int) -> Interval:
    """A rate with Wilson's interval, which stays honest near 0 and 1."""
    if not tries:
        return Interval(math.nan, math.nan, math.nan)
    middle = (hits + _Z**2 / 2) / (tries + _Z**2)
    margin = _Z * math.sqrt(hits * (tries - hits) / tries + _Z**2 / 4) / (tries + _Z**2)
    low = 0.0 if hits == 0 else middle - margin
    high = 1.0 if hits == tries else middle + margin
    return Interval(hits / tries, low, high)
