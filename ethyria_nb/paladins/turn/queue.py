"""Carrying out one move: the draft of the next state, and the one queue of effects."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ethyria_nb.core.engine.events import LoggedEvent
from ethyria_nb.core.engine.step import Step, Unanswered
from ethyria_nb.paladins.model.state import OVER, Pile, Player, State, Task
from ethyria_nb.paladins.model.vocabulary import Reward, put

if TYPE_CHECKING:
    from ethyria_nb.paladins.variant import Paladins


def tasks_for(reward: Reward, seat: int, rule: str) -> list[Task]:
    if len(reward.options) > 1:
        return [Task("choose", seat, rule, reward)]
    return [Task(gain.kind, seat, rule, gain) for option in reward.options for gain in option]


class Turn:
    __slots__ = ("rules", "s", "stack", "step")

    def __init__(self, rules: Paladins, state: State, step: Step) -> None:
        self.rules = rules
        self.s = state.draft()
        self.step = step
        self.stack = [*state.queue[::-1]]

    def of(self, seat: int) -> Player:
        """A player, to change."""
        player = self.s.players[seat - 1]
        if type(player) is not Player:
            self.s.players = put(self.s.players, seat - 1, player := player.draft())
        return player

    def tell(self, seat: int, event: str, rule: str, /, **data: Any) -> None:
        """Seat 0 is the table itself."""
        data["player"] = seat or None
        self.step.events.append(LoggedEvent(event, rule, data, None))

    def confide(self, seat: int, event: str, rule: str, /, **data: Any) -> None:
        self.step.confide(seat, event, rule, player=seat, **data)

    def push(self, *tasks: Task) -> None:
        """These happen next, in this order, before whatever was waiting."""
        self.stack += tasks[::-1]

    def give(self, reward: Reward, seat: int, rule: str) -> None:
        self.stack += tasks_for(reward, seat, rule)[::-1]

    def see(self, card: str, kind: str, rule: str, owner: int | None = None) -> str:
        """Bring a card of a kind in `Dealer.boxes` to light."""
        what = kind.partition(":")[0].partition("/")[0]
        return self.step.turn_up(card, self.s, what, rule, lambda: self.rules.dealer.could_be(self.s, kind), owner)

    def draw(self, name: str, rule: str) -> str:
        """Take the top card of one of the state's piles."""
        pile: Pile = getattr(self.s, name)
        card = self.see(pile.deck[0], name, rule)
        setattr(self.s, name, Pile(pile.row, pile.deck[1:], pile.discard))
        return card

    def discard(self, name: str, *cards: str) -> None:
        pile: Pile = getattr(self.s, name)
        setattr(self.s, name, Pile(pile.row, pile.deck, pile.discard + cards))

    def reshuffle(self, name: str, rule: str) -> None:
        pile: Pile = getattr(self.s, name)
        setattr(self.s, name, Pile(pile.row, self.step.shuffle(name, pile.deck + pile.discard)))
        self.tell(0, f"shuffle-{name}", rule)

    def run(self, first: Callable[[Turn], None]) -> State:
        """Do `first`, then everything that follows without a decision."""
        try:
            first(self)
            self._settle()
        except Unanswered:
            self._seal()  # the question shows this state
            raise
        return self._seal()

    def _seal(self) -> State:
        self.s.queue = tuple(self.stack[::-1])
        return self.s.sealed()

    def _settle(self) -> None:
        rules, stack = self.rules, self.stack
        robot = rules.robot or None
        while stack or self.s.phase != OVER:
            if not stack:
                rules.rounds.next_turn(self)
                continue
            task = stack[-1]
            effects = rules.opponent.effects if task.seat == robot else rules.effects
            if (effect := effects.get(task.kind)) is not None:
                effect(self, stack.pop())
            elif rules.menus[task.kind].is_open(self.s, task):
                return
            else:  # P-WORK-9
                stack.pop()
                self.tell(task.seat, "no-choice", "P-WORK-9", what=rules.menus[task.kind].ask(self.s, task))


Effect = Callable[[Turn, Task], None]
