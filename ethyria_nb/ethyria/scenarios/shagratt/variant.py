"""Puts Shagratt's parts together."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.engine.rules import Number
from ethyria_nb.ethyria.scenarios.shagratt.bargains import Prices
from ethyria_nb.ethyria.scenarios.shagratt.bot.choosing import ShagrattBot
from ethyria_nb.ethyria.scenarios.shagratt.drawing import ShagrattTabletop
from ethyria_nb.ethyria.scenarios.shagratt.drills import GoblinWays
from ethyria_nb.ethyria.scenarios.shagratt.editing import ShagrattDraft
from ethyria_nb.ethyria.scenarios.shagratt.narration import ShagrattNarration
from ethyria_nb.ethyria.scenarios.shagratt.pieces import NO_TOKEN, ShagrattState
from ethyria_nb.ethyria.scenarios.shagratt.positions import ShagrattPositions
from ethyria_nb.ethyria.scenarios.shagratt.rules import ShagrattRules
from ethyria_nb.ethyria.scenarios.shagratt.rulings import ShagrattRulings
from ethyria_nb.ethyria.solo.tokens import TOKENS
from ethyria_nb.ethyria.solo.variant import SOLO_KEYS, SOLO_TEXTS
from ethyria_nb.ethyria.variant import EthyriaVariant, Parts

_FOLDER = Path(__file__).parent


class Shagratt(EthyriaVariant[ShagrattState]):
    name = "shagratt"
    rules_version = 2
    """Version 1 guesses which cards still have a token, if a position from the real box does not say."""
    drills = (GoblinWays(),)
    texts = (*SOLO_TEXTS, _FOLDER / "texts.toml", _FOLDER / "bot" / "texts.toml")
    omitted_rules = ("E-*", "SOLO-*")
    setup_keys = (*SOLO_KEYS, "hand", "companions", "tokens", "held", "used", "seen", "griffins", "met", "unsure")
    figures: ClassVar[Mapping[str, str]] = dict.fromkeys(("weapons", "companions", "hand", "gems", "tokens"), "int64")
    counted = ("weapons", "companions", "hand", "gems", "face_down")
    also_counted = ("tokens", *(f"held.{token}" for token in TOKENS))
    categories = ("weapons",)
    _numbers: ClassVar[Mapping[str, Number]] = {
        "companions": Number(printed=3, low=1, high=6),
        "bribe": Number(printed=3, low=1, high=8),
        "second_bribe": Number(printed=5, low=1, high=8),
    }
    """A bribe of more than 8 could take five gems, and a move names at most four."""
    option_names = tuple(_numbers)

    @classmethod
    def _version_for(cls, setup: Mapping[str, Any], *, from_real_box: bool) -> int:
        return cls.rules_version if from_real_box and setup and setup.get("tokens") is None else 1

    def assemble(self) -> Parts[ShagrattState]:
        prices = Prices(self._number("bribe"), self._number("second_bribe"))
        rules = ShagrattRules(ShagrattRulings.read(self.rulings), self._number("companions"), prices)
        return Parts(
            rules=rules,
            positions=ShagrattPositions(rules, guesses_tokens=self.rules_version < 2),
            narration=ShagrattNarration(rules),
            tabletop=partial(ShagrattTabletop, rules),
            bot=ShagrattBot(self, rules),
            draft=ShagrattDraft,
        )

    def spellings(self) -> Iterator[str]:
        yield from super().spellings()
        yield f"card {NO_TOKEN}"

    def read_move(self, text: str) -> Move | None:
        """The gems of a bribe may be typed in any order."""
        verb, _, gems = text.casefold().partition(" ")
        if verb == "bribe":
            text = " ".join([verb, *sorted(gems.split())])
        return super().read_move(text)
