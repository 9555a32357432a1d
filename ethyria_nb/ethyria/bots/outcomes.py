"""A move's exact outcomes, and samples of them."""

from __future__ import annotations

from bisect import bisect
from itertools import accumulate

Outcomes = list[tuple[float, float]]
"""Each chance with its value."""


def certain(value: float) -> Outcomes:
    return [(1, value)]


def mean_value(outcomes: Outcomes) -> float:
    return sum([chance * value for chance, value in outcomes])


def spread(outcomes: Outcomes, offset: float, samples: int) -> list[float]:
    """Evenly spaced samples. Moves that share an offset and a list of chances meet the same cards."""
    edges = list(accumulate(chance for chance, _ in outcomes[:-1]))
    values = [value for _, value in outcomes]
    return [values[bisect(edges, (sample + offset) / samples)] for sample in range(samples)]
