"""The solo opponent's changes: COC-AI-1 to COC-AI-12."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from ethyria_nb.core.engine.moves import Move, Refusal
from ethyria_nb.paladins.crowns.model.state import STACKS, Court, court, crowns
from ethyria_nb.paladins.model.state import Player, State, Task
from ethyria_nb.paladins.model.vocabulary import DECK, DIPLOMACY, INDEX
from ethyria_nb.paladins.opponent.schemes import Opponent
from ethyria_nb.paladins.rules import rewards as effects
from ethyria_nb.paladins.rules.actions.target import Terms
from ethyria_nb.paladins.turn.queue import Turn

if TYPE_CHECKING:
    from ethyria_nb.paladins.crowns.variant import CityOfCrowns

_MUSTER_REASONS = [(event, "COC-AI-7") for event in ("ai-muster", "ai-muster-higher", "ai-muster-on-top")]


class CrownsOpponent(Opponent):
    rules: CityOfCrowns
    difficulties: ClassVar[dict[str, int]] = {"easy": 2, "medium": 4, "hard": 6, "incredible": 8}
    action_rules: ClassVar[dict[str, str]] = {**Opponent.action_rules, "muster": "COC-AI-7", "negotiate": "COC-AI-8"}
    track, stride, stride_rule = "crowns-marker-spaces", 2, "COC-AI-6"
    reasons = frozenset({
        "ai-muster", "ai-muster-higher", "ai-muster-on-top", "ai-muster-leftmost",
        "ai-enlist", "ai-persuade", "persuade", "ai-visit", "ai-deck",
    })  # fmt: skip
    """The events that explain its new choices in the log."""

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

    def add_workshop(self, t: Turn, action: str, rule: str) -> None:
        super().add_workshop(t, action, "COC-AI-2" if rule == "P-AI-5" else rule)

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

    def choose(self, t: Turn, task: Task) -> None:
        if any(option[0].kind == "move-workshop" for option in task.arg.options):
            self.decline(t, task._replace(kind="move-workshop"))
        super().choose(t, task)

    def aim(self, t: Turn, task: Task) -> None:
        """COC-AI-4"""
        discarding = task._replace(arg=task.arg._replace(modes=("discard",)))
        if [chosen.args[0] for chosen in self.rules.menus[task.kind].moves(t.s, discarding)] == [DECK]:
            t.tell(self.seat, "ai-deck", "COC-AI-4")
        super().aim(t, task)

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

        chosen, *others = sorted(menu.moves(t.s, task), key=appeal, reverse=True)  # stable, so the leftmost of equals
        best, second = appeal(chosen), appeal(others[0]) if others else (-1, -1, -1)
        deciding = (reason for reason, one, other in zip(_MUSTER_REASONS, best, second, strict=True) if one != other)
        event, rule = next(deciding, ("ai-muster-leftmost", "COC-OWN-12"))
        t.tell(self.seat, event, rule, needs=best[0], attribute=p.stack[best[2]])
        menu.resolve(t, task, chosen)

    def negotiate(self, t: Turn, task: Task) -> None:
        """COC-AI-8. The menu lists persuading before enlisting, and each from the deck to the right."""
        menu = self.rules.menus["noble"]
        chosen = menu.moves(t.s, task)[-1]
        t.tell(self.seat, f"ai-{chosen.verb}", "COC-AI-8", place=chosen.args[0])
        menu.resolve(t, task, chosen)
