"""Shagratt's rulings as typed fields. Their wording is in texts.toml."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from ethyria_nb.ethyria.rules.rulings import Rulings


@dataclass(frozen=True, kw_only=True)
class ShagrattRulings(Rulings):
    token_order: Literal["token-first", "card-first"]
    re_entry: Literal["every-time", "once"]
    smuggler: Literal["at-once", "keep"]
    griffin: Literal["regained", "once"]
    stuck: Literal["rest", "lose"]
