"""Pudugruen's rulings as typed fields. Their wording is in texts.toml."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from ethyria_nb.ethyria.solo.rulings import DiscardRulings

EpilogueReading = Literal["30-34", "31-35"]


@dataclass(frozen=True, kw_only=True)
class PudugruenRulings(DiscardRulings):
    opening_mountain: Literal["left", "must-take"]
    digs: Literal["one-per-pair", "repeat"]
    late_link: Literal["no", "yes"]
    laden_dwarf: Literal["lost", "locked", "banked"]
    epilogue: EpilogueReading
