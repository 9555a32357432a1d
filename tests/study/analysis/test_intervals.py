import math
from statistics import stdev

import pytest

from ethyria_nb.study.analysis.intervals import mean_and_margin, share


@pytest.mark.parametrize(
    ("hits", "tries", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_a_rate_has_wilsons_interval(hits, tries, low, high):
    """The examples of Newcombe, Statistics in Medicine 17 (1998), for the score method."""
    assert share(hits, tries) == pytest.approx((hits / tries, low, high), abs=5e-5)
    assert share(tries - hits, tries)[1:] == pytest.approx((1 - high, 1 - low), abs=5e-5)


@pytest.mark.parametrize(
    ("freedom", "t"), [(1, 12.706), (2, 4.303), (3, 3.182), (4, 2.776), (10, 2.228), (30, 2.042), (100, 1.984)]
)
def test_a_mean_has_the_margin_of_the_t_table(freedom, t):
    values = list(range(freedom + 1))
    expected = freedom / 2, t * stdev(values) / math.sqrt(len(values))
    assert mean_and_margin(values) == pytest.approx(expected, rel=1e-3)


def test_too_few_values_claim_nothing():
    assert all(map(math.isnan, (*share(0, 0), *mean_and_margin([]), mean_and_margin([3])[1])))
