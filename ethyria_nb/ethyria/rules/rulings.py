"""The base game's rulings as typed fields. Their wording is in data/base.toml."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal, Self


@dataclass(frozen=True, kw_only=True)
class Rulings:
    """The reading that is in force for each ruling. A field is the ruling's id with `_` for `-`.

    The texts say which reading is the default. A default here only serves a scenario that omits the ruling.
    """

    last_turn_claim: Literal["no", "yes"] = "no"
    forced_claim: Literal["must", "may"] = "must"

    @classmethod
    def read(cls, chosen: Mapping[str, Any]) -> Self:
        """From a variant's `rulings`, which the registry has already checked against the texts."""
        by_field = {ruling.replace("-", "_"): reading for ruling, reading in chosen.items()}
        names = [field.name for field in fields(cls)]
        return cls(**{name: by_field[name] for name in names if name in by_field})
