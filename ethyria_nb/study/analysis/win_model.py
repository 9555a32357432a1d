"""The chance to win as a formula over what a player sees. tests/fit_chances.py fits it, and writes chances/."""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import cache
from math import asinh, log, prod, sqrt, tanh
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ethyria_nb.core.engine.registry import chosen_readings
from ethyria_nb.core.engine.variant import Variant

FOLDER = Path(__file__).with_name("chances")

Features = dict[str, float]
Unfitted = Literal["game", "rulings", "numbers", "cards", "players", "difficulty"]


def logistic(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2


def log_odds_of(chance: float) -> float:
    return log(chance / (1 - chance))


def _numbers(facts: Mapping[str, Any], prefix: str = "") -> Features:
    """A text counts once for each of its words. Facts about single squares and spaces are left out."""
    found: Features = {}
    for name, fact in facts.items():
        if "." in name:
            continue
        if isinstance(fact, str):
            found |= {f"{prefix}{name}={word}": 1.0 for word in fact.split()}
        elif isinstance(fact, int | float):
            found[prefix + name] = float(fact)
    return found


def _seat_features(variant: Variant[Any], known: object, seat: int, prefix: str = "") -> Features:
    facts = {"score": variant.score(known, seat), "outlook": variant.mind.evaluate(known, seat)}
    return _numbers(facts | variant.player_facts(known, seat), prefix)


def features(variant: Variant[Any], known: object, player: int) -> Features:
    """The facts of the table, of the player and of the strongest rival, in a state that has been through `hide`."""
    found = _numbers({"turn": variant.turn(known)} | variant.facts(known)) | _seat_features(variant, known, player)
    rivals = [_seat_features(variant, known, seat, "rival.") for seat in range(1, variant.seats + 1) if seat != player]
    return found | max(rivals, key=lambda rival: rival["rival.outlook"], default={})


class Clock(NamedTuple):
    """The fact that tells how far a game has got, with its value at the start and at the end."""

    fact: str
    start: float
    end: float

    def left(self, seen: Features) -> float:
        """The share of the game that is still to come, by whoever is nearest the end."""
        readings = [seen[name] for name in (self.fact, f"rival.{self.fact}") if name in seen]
        share = min((reading - self.end) / (self.start - self.end) for reading in readings)
        return min(1.0, max(0.0, share))


def urgency(left: float) -> float:
    """The less of a game is left, the more a lead counts."""
    return 1 / sqrt(left + 0.05)


class WinModel(NamedTuple):
    clock: Clock
    ranges: Mapping[str, tuple[float, float]]
    """A feature is kept within what the fitting met."""
    weights: Mapping[str, float]
    """By term. A term is a product of features, such as `value*left`."""
    gap_weight: float
    knee: float
    """A gap to the best move that is wider than this counts for less and less."""
    scale: tuple[float, float, float]
    """The log-odds are `offset + standing * (plain + urgent * urgency)`."""
    searches: tuple[int, int]
    """How many moves a search may try: far from the end, and near it."""

    def log_odds(self, seen: Features, value: float) -> float:
        """Those of the move that the bot likes best, which has this `value`."""
        left = self.clock.left(seen)
        seen = seen | {"value": value, "left": left, "one": 1.0}
        seen |= {name: min(high, max(low, seen.get(name, 0.0))) for name, (low, high) in self.ranges.items()}
        standing = sum(
            weight * prod(seen.get(name, 0.0) for name in term.split("*")) for term, weight in self.weights.items()
        )
        return self.scale[0] + standing * self._steepness(left)

    def cost(self, seen: Features, gap: float) -> float:
        """How much lower the log-odds are for a move whose value is lower by `gap`."""
        return self.gap_weight * self.knee * asinh(gap / self.knee) * self._steepness(self.clock.left(seen))

    def _steepness(self, left: float) -> float:
        _, plain, urgent = self.scale
        return plain + urgent * urgency(left)


def read_model(fields: Mapping[str, Any]) -> WinModel:
    model = WinModel(**{name: fields[name] for name in WinModel._fields})
    return model._replace(clock=Clock(*model.clock))


class Fit(NamedTuple):
    players: int
    difficulty: str | None
    model: WinModel


@cache
def _fits() -> dict[str, list[Fit]]:
    fits: dict[str, list[Fit]] = {}
    for path in sorted(FOLDER.glob("*.json")):
        fields = json.loads(path.read_text(encoding="utf-8"))
        fit = Fit(fields["players"], fields["difficulty"], read_model(fields))
        fits.setdefault(fields["variant"], []).append(fit)
    return fits


def _nearest_fit(variant: Variant[Any]) -> Fit | None:
    def likeness(fit: Fit) -> tuple[bool, bool]:
        return (fit.players == 1) == (variant.players == 1), fit.difficulty == variant.options.get("difficulty")

    return max(_fits().get(variant.name, ()), key=likeness, default=None)


def model_for(variant: Variant[Any]) -> WinModel | None:
    """That of the most similar game that was fitted. Somebody else's game has none."""
    fit = _nearest_fit(variant)
    return fit.model if fit else None


def unfitted(variant: Variant[Any]) -> list[Unfitted]:
    """How these rules differ from those that the model was fitted for."""
    fit = _nearest_fit(variant)
    if fit is None:
        return ["game"]
    usual = type(variant)(fit.players, variant.rulings, **variant.read_options(fit.players, {}))
    differs: dict[Unfitted, bool] = {
        "rulings": bool(chosen_readings(variant)),
        "numbers": any(name in variant.options for name in variant._numbers),
        "cards": "cards" in variant.options and not variant._plays_alike(usual, "cards"),
        "players": variant.players != fit.players,
        "difficulty": variant.players == 1 and variant.options.get("difficulty") != fit.difficulty,
    }
    return [cause for cause, is_so in differs.items() if is_so]
