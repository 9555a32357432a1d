"""Puts Dezanno's parts together."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import ClassVar

from ethyria_nb.core.engine.rules import Number
from ethyria_nb.ethyria.scenarios.dezanno.bot import DezannoBot
from ethyria_nb.ethyria.scenarios.dezanno.drawing import DezannoTabletop
from ethyria_nb.ethyria.scenarios.dezanno.drills import CityLevel
from ethyria_nb.ethyria.scenarios.dezanno.editing import DezannoDraft
from ethyria_nb.ethyria.scenarios.dezanno.narration import DezannoNarration
from ethyria_nb.ethyria.scenarios.dezanno.pieces import DezannoState
from ethyria_nb.ethyria.scenarios.dezanno.positions import DezannoPositions
from ethyria_nb.ethyria.scenarios.dezanno.rules import DezannoRules
from ethyria_nb.ethyria.scenarios.dezanno.rulings import DezannoRulings
from ethyria_nb.ethyria.solo.variant import DISCARD_KEYS, SOLO_TEXTS
from ethyria_nb.ethyria.variant import EthyriaVariant, Parts


class Dezanno(EthyriaVariant[DezannoState]):
    name = "dezanno"
    drills = (CityLevel(),)
    texts = (*SOLO_TEXTS, Path(__file__).parent / "texts.toml")
    omitted_rules = ("E-TURN-5", "E-END-1", "E-SCORE-1", "E-SCORE-2", "E-SCORE-3", "E-SCORE-4")
    setup_keys = (*DISCARD_KEYS, "cities")
    figures: ClassVar[Mapping[str, str]] = {"fortification": "int64", "cities": "int64", **EthyriaVariant.figures}
    counted = (*EthyriaVariant.counted, "fortification")
    also_counted = ("cities", *(f"level.{column}{row}" for column in "abcd" for row in "1234"))
    categories = ("fortification",)
    _numbers: ClassVar[Mapping[str, Number]] = {"fortification_goal": Number(printed=15, low=1, high=16)}
    """Four cities of level 4 are the most that can be built."""
    option_names = tuple(_numbers)

    def assemble(self) -> Parts[DezannoState]:
        rules = DezannoRules(DezannoRulings.read(self.rulings), self._number("fortification_goal"))
        return Parts(
            rules=rules,
            positions=DezannoPositions(rules),
            narration=DezannoNarration(rules),
            tabletop=partial(DezannoTabletop, rules),
            bot=DezannoBot(self, rules),
            draft=DezannoDraft,
        )
