"""The part of a draft that the scenarios with a discard pile share."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Self

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.editing import Section, yes_or_no
from ethyria_nb.ethyria.editor.draft import KingdomDraft
from ethyria_nb.ethyria.rules.positions import Position
from ethyria_nb.ethyria.solo.rules import DiscardRules


@dataclass(frozen=True)
class DiscardDraft(KingdomDraft):
    own_discard: bool = False

    @property
    def _own_discard_matters(self) -> bool:
        rules = self.positions.rules
        return isinstance(rules, DiscardRules) and rules.rulings.own_discard == "forbidden"

    def copying(self, state: Any) -> Self:
        return replace(super().copying(state), own_discard=state.own_discard)

    def setup(self) -> Position:
        setup = super().setup()
        if self.own_discard and self._own_discard_matters:
            setup["own_discard"] = True
        return setup

    def fields(self, seat: int, section: str, say: Voice) -> Section:
        if not self._own_discard_matters:
            return []
        label = say("editor.own-discard")
        return [yes_or_no("own_discard", label, self.own_discard, lambda own: replace(self, own_discard=own), say)]
