"""A small neural network that rates a position from named features. Its weights are fitted, and kept in a file."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from math import exp
from operator import mul
from pathlib import Path

from ethyria_nb.core.base.words import read_toml

Features = dict[str, float]


class Network:
    """A unit is a weighted sum of the features. The first counts as it is, and each other one only above zero."""

    def __init__(self, inputs: dict[str, list[float]], outputs: Sequence[float]) -> None:
        self.names = tuple(inputs)
        self.direct, *self.units = zip(*inputs.values(), strict=True)
        self.outputs = outputs

    def rate(self, features: Features) -> float:
        """Between 0 and 1. A feature that is left out, such as a Legend that a position lacks, counts as 0."""
        values = [features.get(name, 0) for name in self.names]
        log_odds: float = sum(map(mul, self.direct, values))
        for unit, output in zip(self.units, self.outputs, strict=True):
            log_odds += output * max(sum(map(mul, unit, values)), 0)
        return 1 / (1 + exp(-max(log_odds, -30)))


@cache
def read_network(path: Path) -> Network:
    return Network(**read_toml(path))
