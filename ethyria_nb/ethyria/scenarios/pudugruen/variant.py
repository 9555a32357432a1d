"""Puts Pudugruen's parts together."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import ClassVar

from ethyria_nb.core.engine.rules import Number
from ethyria_nb.ethyria.scenarios.pudugruen.bot import PudugruenBot
from ethyria_nb.ethyria.scenarios.pudugruen.drawing import PudugruenTabletop
from ethyria_nb.ethyria.scenarios.pudugruen.drills import OpenDigs
from ethyria_nb.ethyria.scenarios.pudugruen.editing import PudugruenDraft
from ethyria_nb.ethyria.scenarios.pudugruen.narration import PudugruenNarration
from ethyria_nb.ethyria.scenarios.pudugruen.pieces import PudugruenState
from ethyria_nb.ethyria.scenarios.pudugruen.positions import PudugruenPositions
from ethyria_nb.ethyria.scenarios.pudugruen.rules import PudugruenRules
from ethyria_nb.ethyria.scenarios.pudugruen.rulings import PudugruenRulings
from ethyria_nb.ethyria.solo.variant import DISCARD_KEYS, SOLO_TEXTS
from ethyria_nb.ethyria.variant import EthyriaVariant, Parts


class Pudugruen(EthyriaVariant[PudugruenState]):
    name = "pudugruen"
    drills = (OpenDigs(),)
    texts = (*SOLO_TEXTS, Path(__file__).parent / "texts.toml")
    omitted_rules = ("E-TURN-5", "E-END-1", "E-SCORE-4")
    setup_keys = (*DISCARD_KEYS, "stacks", "dug", "gems", "banked")
    figures: ClassVar[Mapping[str, str]] = {"gems": "int64", "mountains": "int64", **EthyriaVariant.figures}
    counted = (*EthyriaVariant.counted, "gems", "mountains")
    categories = (*EthyriaVariant.categories, "gems")
    _numbers: ClassVar[Mapping[str, Number]] = {"gems_goal": Number(printed=15, low=1, high=36)}
    """Four dwarves can carry no more than 36."""
    option_names = tuple(_numbers)

    def assemble(self) -> Parts[PudugruenState]:
        rules = PudugruenRules(PudugruenRulings.read(self.rulings), self._number("gems_goal"))
        return Parts(
            rules=rules,
            positions=PudugruenPositions(rules),
            narration=PudugruenNarration(rules),
            tabletop=partial(PudugruenTabletop, rules),
            bot=PudugruenBot(self, rules),
            draft=PudugruenDraft,
        )
