"""What the expansion adds to the course of a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ethyria_nb.paladins.crowns.model.state import court
from ethyria_nb.paladins.model.state import DRAFT, Task
from ethyria_nb.paladins.model.vocabulary import INDEX
from ethyria_nb.paladins.rules.actions import choosing as acting
from ethyria_nb.paladins.rules.rounds import Rounds
from ethyria_nb.paladins.turn.queue import Turn

if TYPE_CHECKING:
    from ethyria_nb.paladins.crowns.variant import CityOfCrowns


def leave_round(t: Turn, task: Task) -> None:
    """COC-CARD-3: a Favour may force the pass."""
    acting.leave_round(t, task._replace(rule="COC-CARD-3") if task.rule == acting.Favours.rule else task)


class CrownsRounds(Rounds):
    rules: CityOfCrowns

    def begin(self, t: Turn) -> None:
        """A penalty that the position poses comes before its turn."""
        posed, t.stack[:] = t.stack[:], []
        try:
            super().begin(t)
        finally:
            t.push(*posed)
        if t.s.phase == DRAFT and self.rules.difficulty == "incredible" and self._fully_equipped(t):
            t.tell(self.rules.robot, "ai-incredible", "COC-AI-2")

    def _fully_equipped(self, t: Turn) -> bool:
        """A position may have given the opponent other Workshops than its difficulty does."""
        return all(t.s.players[-1].shops[INDEX[name]] for name in self.rules.right_side)

    def refresh(self, t: Turn) -> None:
        """COC-END-1, COC-AI-10"""
        for row in self.rules.card_rows:
            solo_rule = "COC-AI-10" if row is self.rules.negotiate_row else "P-AI-37"
            row.refresh(t, *((2, solo_rule) if self.rules.robot else (1, row.rule)))

    def finish(self, t: Turn) -> None:
        if not self.rules.robot:
            self.rules.dealer.show_secrets(t)
        for seat, p in enumerate(t.s.players, 1):
            if court(p).secret:
                t.tell(seat, "secret", "COC-SET-3", card=court(p).secret)
        super().finish(t)
