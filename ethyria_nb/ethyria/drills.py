"""Practice for the base game."""

from __future__ import annotations

from random import Random
from typing import Any

from ethyria_nb.core.engine.drills import DrillKind, Question


class CardScore(DrillKind):
    name = "card-score"
    rules = ("E-SCORE-1", "E-ADJ-2", "E-ADJ-3", "E-ADJ-1")

    def position(self, rng: Random) -> dict[str, Any]:
        return {}

    def ask(self, variant: Any, state: Any, question: Question) -> bool:
        return True
