"""95% confidence intervals."""

from __future__ import annotations

import math
from collections.abc import Sequence
from statistics import fmean, stdev

_Z = 1.959964


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t: exact for 1 and 2, and then a series that is within 0.1%."""
    if freedom <= 2:
        return (12.706, 4.303)[freedom - 1]
    return sum(term / freedom**power for power, term in enumerate((_Z, 2.3723, 2.8225, 2.5558, 1.5895, 0.7329)))


def mean_and_margin(values: Sequence[float]) -> tuple[float, float]:
    """NaN stands for what so few values cannot tell."""
    if len(values) < 2:
        return (values[0] if values else math.nan), math.nan
    return fmean(values), _student(len(values) - 1) * stdev(values) / math.sqrt(len(values))


def share(hits: int, tries: int) -> tuple[float, float, float]:
    """A rate with Wilson's interval, which stays honest near 0 and 1."""
    if not tries:
        return math.nan, math.nan, math.nan
    middle = (hits + _Z**2 / 2) / (tries + _Z**2)
    margin = _Z * math.sqrt(hits * (tries - hits) / tries + _Z**2 / 4) / (tries + _Z**2)
    return hits / tries, 0.0 if not hits else middle - margin, 1.0 if hits == tries else middle + margin
