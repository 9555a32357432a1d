"""Degodass's rulings as typed fields. Their wording is in texts.toml."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from ethyria_nb.ethyria.rules.rulings import Rulings

ForestTie = Literal["row", "down"]
BottomRow = Literal["sideways", "stuck"]


@dataclass(frozen=True, kw_only=True)
class DegodassRulings(Rulings):
    forest_tie: ForestTie
    bottom_row: BottomRow
    empty_deck: Literal["lose", "reveal"]
    sixth_legend: Literal["met", "claimed"]
