"""The rulings of the scenarios that have a discard pile. Their wording is in texts.toml."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from ethyria_nb.ethyria.rules.rulings import Rulings


@dataclass(frozen=True, kw_only=True)
class DiscardRulings(Rulings):
    own_discard: Literal["allowed", "forbidden"]
    last_card: Literal["unplayed", "played"]
