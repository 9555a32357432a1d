"""The solo opponent's changes: COC-AI-1 to COC-AI-12."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from ...core.moves import Move, Refusal
from .. import effects
from ..opponent import Opponent
from ..state import Player, State, Task
from ..targets import Terms
from ..turn import Turn
from ..vocabulary import DIPLOMACY, INDEX
from .state import STACKS, Court, court, crowns

if TYPE_CHECKING:
    from .variant import CityOfCrowns


class CrownsOpponent(Opponent):
    rules: CityOfCrowns
    difficulties: ClassVar[dict[str, int]] = {"easy": 2, "medium": 4, "hard": 6, "incredible": 8}
    action_rules: ClassVar[dict[str, str]] = {**Opponent.action_rules, "muster": "COC-AI-7", "negotiate": "COC-AI-8"}
    track, stride, stride_rule = "crowns-marker-spaces", 2, "COC-AI-6"

    def __init__(self, rules: CityOfCrowns) -> None:
        super().__init__(rules)
        self.effects |= {
            "stack": self.muster,
            "noble": self.negotiate,
            "dismiss": self.dismiss,
            **dict.fromkeys(("move-workshop", "pass"), self.decline),
        }

    def new_player(self) -> Player:
        """COC-AI-1"""
        return Player(levels=(2, 1, 0, 3), stack=(*super().new_player().stack, DIPLOMACY), extra=Court())

    def workers_due(self, s: State) -> int:
        """COC-AI-9"""
        allies = court(s.players[self.seat - 1]).allies if len(s.players) >= self.seat else ()
        return super().workers_due(s) + len(allies)

    def start_round(self, t: Turn) -> None:
        super().start_round(t)
        if allies := court(t.s.players[self.seat - 1]).allies:
            t.tell(self.seat, "ai-ally-workers", "COC-AI-9", n=len(allies))

    def nothing_to_shed(self, t: Turn, task: Task, rule: str = "COC-AI-5") -> None:
        super().nothing_to_shed(t, task, rule)
        self.advance(t, 1, rule)

    def decline(self, t: Turn, task: Task) -> None:
        t.tell(self.seat, f"ai-no-{task.kind}", "COC-AI-11")

    def dismiss(self, t: Turn, task: Task) -> None:
        t.tell(self.seat, "ai-dismiss", "COC-AI-11")
        effects.asking("recruit", "COC-AI-11", Terms("recruit", free=True))(t, task)

    def obstacle(self, s: State, terms: Terms) -> Refusal | None:
        refused = super().obstacle(s, terms)
        return Refusal(refused.rule, "no-card") if refused and terms.action in ("muster", "negotiate") else refused

    def use_favour(self, t: Turn) -> bool:
        """COC-AI-3, COC-OWN-12"""
        return super().use_favour(t) or self.use_space(t, self.rules.shared["visit"], range(STACKS), "COC-AI-3")

    def muster(self, t: Turn, task: Task) -> None:
        """COC-AI-7, COC-OWN-12"""
        menu, p = self.rules.menus["stack"], t.s.players[self.seat - 1]

        def appeal(chosen: Move) -> tuple[int, int, int]:
            card = self.rules.muster[crowns(t.s).muster[int(chosen.args[0]) - 1]]
            return card.needs, p.levels[INDEX[card.attribute]], p.stack.index(card.attribute)

        chosen = max(menu.moves(t.s, task), key=appeal)
        needs, _, height = appeal(chosen)
        tied = sum(appeal(other)[0] == needs for other in menu.moves(t.s, task)) > 1
        t.tell(self.seat, "ai-muster-tie" if tied else "ai-muster", "COC-AI-7", needs=needs, attribute=p.stack[height])
        menu.resolve(t, task, chosen)

    def negotiate(self, t: Turn, task: Task) -> None:
        """COC-AI-8. The menu lists persuading before enlisting, and each from the deck to the right."""
        menu = self.rules.menus["noble"]
        chosen = menu.moves(t.s, task)[-1]
        t.tell(self.seat, f"ai-{chosen.verb}", "COC-AI-8", place=chosen.args[0])
        menu.resolve(t, task, chosen)
