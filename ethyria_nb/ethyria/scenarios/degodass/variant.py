"""Puts Degodass's parts together."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import ClassVar

from ethyria_nb.ethyria.rules.state import State
from ethyria_nb.ethyria.scenarios.degodass.bot.choosing import DegodassBot
from ethyria_nb.ethyria.scenarios.degodass.drawing import DegodassTabletop
from ethyria_nb.ethyria.scenarios.degodass.drills import DragonFlight, WildDragons
from ethyria_nb.ethyria.scenarios.degodass.narration import DegodassNarration
from ethyria_nb.ethyria.scenarios.degodass.positions import DegodassPositions
from ethyria_nb.ethyria.scenarios.degodass.rules import DegodassRules
from ethyria_nb.ethyria.scenarios.degodass.rulings import DegodassRulings
from ethyria_nb.ethyria.solo.variant import SOLO_KEYS, SOLO_TEXTS
from ethyria_nb.ethyria.variant import EthyriaVariant, Parts

_FOLDER = Path(__file__).parent


class Degodass(EthyriaVariant[State]):
    name = "degodass"
    drills = (WildDragons(), DragonFlight())
    texts = (*SOLO_TEXTS, _FOLDER / "texts.toml", _FOLDER / "bot" / "texts.toml")
    omitted_rules = (
        *("E-SETUP-2", "E-SETUP-3", "E-TURN-5", "E-END-1", "E-END-2", "SOLO-3", "SOLO-4"),
        *("E-SCORE-1", "E-SCORE-2", "E-SCORE-3", "E-SCORE-4"),
    )
    setup_keys = (*SOLO_KEYS, "deck", "gone", "legends", "claimed")
    figures: ClassVar[Mapping[str, str]] = {"tame": "int64", "threats": "int64", **EthyriaVariant.figures}
    categories = ("legends",)

    def assemble(self) -> Parts[State]:
        rules = DegodassRules(DegodassRulings.read(self.rulings))
        return Parts(
            rules=rules,
            positions=DegodassPositions(rules),
            narration=DegodassNarration(rules),
            tabletop=partial(DegodassTabletop, rules),
            bot=DegodassBot(self, rules),
        )
