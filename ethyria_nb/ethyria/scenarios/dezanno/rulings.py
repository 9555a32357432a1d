"""Dezanno's rulings as typed fields. Their wording is in texts.toml."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from ethyria_nb.ethyria.solo.rulings import DiscardRulings


@dataclass(frozen=True, kw_only=True)
class DezannoRulings(DiscardRulings):
    found_city: Literal["any", "laid-only"]
    fortify_range: Literal["portals", "edges"]
    fortify_loss: Literal["kept", "current"]
    dezanno_end: Literal["at-15", "at-once", "both"]
