"""Playing one's own turns ahead with the real rules, while the others stand still and no hidden card is turned up."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from ethyria_nb.core.engine.chance import UNKNOWN, Manual
from ethyria_nb.core.engine.moves import Move
from ethyria_nb.core.engine.step import Step
from ethyria_nb.paladins.model.state import ACTING, PALADINS, TAVERNS, State, Task
from ethyria_nb.paladins.model.vocabulary import GAP, LABOURER, STRENGTH, WORKERS, Gain
from ethyria_nb.paladins.turn.queue import Effect, Turn

if TYPE_CHECKING:
    from ethyria_nb.paladins.variant import Paladins


def average(values: Iterable[float]) -> float:
    listed = list(values)
    return sum(listed) / len(listed) if listed else 0.0


class Rehearsal:
    """A Wall or a Suspicion card is drawn face down and gives what an average one does. A row is not refilled."""

    def __init__(self, rules: Paladins) -> None:
        self.rules = rules
        self.effects: dict[str, Effect] = {**rules.effects, "wall": self._wall, "suspicion": self._suspicion}
        walls = [rules.walls[card] for card in rules.dealer.boxes["walls"]]
        workers = average(sum(gain.n for gain in wall.reward.gains() if gain.kind in WORKERS) for wall in walls)
        gains = Gain(STRENGTH, round(average(wall.strength for wall in walls))), Gain(LABOURER, round(workers))
        self.wall_gains = [gain for gain in gains if gain.n]
        self.tax = round(average(rules.suspicion[card].tax for card in rules.dealer.boxes["suspicion"]))

    def _wall(self, t: Turn, task: Task) -> None:
        p = t.of(task.seat)
        t.give(self.rules.next_use(p, "fortify").reward, task.seat, task.rule)
        p.walls += (UNKNOWN,)
        t.s.walls = t.s.walls._replace(deck=t.s.walls.deck[1:])
        t.push(*(Task(gain.kind, task.seat, task.rule, gain) for gain in self.wall_gains))

    def _suspicion(self, t: Turn, task: Task) -> None:
        t.of(task.seat).suspicion += (UNKNOWN,)
        if self.tax:
            t.push(Task("tax", task.seat, task.rule, Gain("tax", self.tax)))

    def play(self, state: State, move: Move, seat: int) -> State:
        """The player's next decision of this round. The queue is empty if there is none."""
        t, menus, effects = _Quiet(self.rules, state, _NO_CHANCE), self.rules.menus, self.effects
        stack = t.stack
        menus[stack[-1].kind].resolve(t, stack.pop(), move)
        while stack or _go_on(t, seat):
            task = stack.pop()
            if task.seat and task.seat != seat:
                continue
            if (effect := effects.get(task.kind)) is not None:
                effect(t, task)
            elif menus[task.kind].is_open(t.s, task):
                stack.append(task)
                break
        t.s.queue = tuple(stack[::-1])
        return t.s.sealed()


def _go_on(t: Turn, seat: int) -> bool:
    if t.s.phase == PALADINS:
        t.s.phase = TAVERNS
        t.push(Task("show-paladin", seat, ""), Task("tavern", seat, ""))
    elif t.s.phase in (TAVERNS, ACTING) and not t.s.players[seat - 1].passed:
        t.s.phase = ACTING
        t.push(Task("act", seat, ""))
    return bool(t.stack)


_NO_CHANCE = Step(Manual(), 0)


class _Quiet(Turn):
    __slots__ = ()

    def tell(self, seat: int, event: str, rule: str, /, **data: Any) -> None:
        pass

    confide = tell

    def see(self, card: str, kind: str, rule: str, owner: int | None = None) -> str:
        return GAP
