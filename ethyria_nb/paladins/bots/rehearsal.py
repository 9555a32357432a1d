"""Playing one's own turns ahead with the real rules, while the others stand still and no hidden card is turned up."""

from __future__ import annotations

from collections.abc import Iterable

from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.engine.chance import UNKNOWN, Manual
from ethyria_nb.core.engine.step import Step
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.rewards import Gain
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.task import TABLE
from ethyria_nb.paladins.model.vocabulary import GAP
from ethyria_nb.paladins.rules.actions.fortify import BuildWall
from ethyria_nb.paladins.rules.rewards import DrawSuspicion, GainTax
from ethyria_nb.paladins.rules.rounds import Rounds
from ethyria_nb.paladins.turn.events import PlayerEvent, TableEvent
from ethyria_nb.paladins.turn.gaining import gaining, rewarding
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.paladins.turn.tasks import Decision, Effect, Substitutes, next_decision

_NO_CHANCE = Step(Manual(), 0)


def average(values: Iterable[float]) -> float:
    listed = list(values)
    if not listed:
        return 0.0
    return sum(listed) / len(listed)


class _QuietTurn(Turn):
    """It keeps no log, and leaves a gap where a row would be refilled."""

    __slots__ = ()

    def log(self, event: PlayerEvent | TableEvent, rule: str) -> None:
        pass

    def log_secret(self, event: PlayerEvent, rule: str) -> None:
        pass

    def reveal(self, card: str, kind: str, rule: str, owner: int | None = None, place: str = "") -> str:
        return GAP


class Rehearsal:
    """A Wall or a Suspicion card is drawn face down, and gives what an average one does."""

    def __init__(self, context: Context, rounds: Rounds) -> None:
        self.context = context
        self.rounds = rounds
        components = context.components
        walls = [components.walls[card] for card in context.dealer.box["walls"]]
        strength = Gain("strength", round(average(wall.strength for wall in walls)))
        workers = Gain("labourer", round(average(wall.reward.workers() for wall in walls)))
        self._wall_gains = [gain for gain in (strength, workers) if gain.amount]
        self._tax = round(average(components.suspicion[card].tax for card in context.dealer.box["suspicion"]))

        self._substitutes = Substitutes()
        self._substitutes.add(BuildWall, self._build_wall)
        self._substitutes.add(DrawSuspicion, self._draw_suspicion)

    def _build_wall(self, turn: Turn, task: BuildWall) -> None:
        player = turn.player(task.seat)
        use = turn.components.next_use(player, "fortify")
        player.walls += (UNKNOWN,)
        turn.draw("walls", task.rule)
        turn.then(
            *[gaining(task.seat, task.rule, gain) for gain in self._wall_gains],
            *rewarding(task.seat, task.rule, use.reward),
        )

    def _draw_suspicion(self, turn: Turn, task: DrawSuspicion) -> None:
        turn.player(task.seat).suspicion += (UNKNOWN,)
        if self._tax:
            turn.then(GainTax(task.seat, task.rule, Gain("tax", self._tax)))

    def play(self, state: State, move: Move, seat: int) -> State:
        """The state at the player's next decision of this round. Its queue is empty if there is none."""
        turn = _QuietTurn(self.context, state, _NO_CHANCE)
        queue = turn.queue
        queue.popleft()
        next_decision(state).resolve(turn, move)
        while queue or self._give_next_turn(turn, seat):
            task = queue.popleft()
            if task.seat not in (seat, TABLE):
                continue
            substitute = self._substitutes.find(task)
            if substitute:
                substitute(turn, task)
            elif isinstance(task, Effect):
                task.happen(turn)
            elif isinstance(task, Decision) and task.has_choice(self.context, turn.state):
                queue.appendleft(task)
                break
        return turn.seal()

    def _give_next_turn(self, turn: Turn, seat: int) -> bool:
        """Whether the player has another turn in this round."""
        state = turn.state
        if state.phase == "paladins":
            state.phase = "taverns"
        elif state.phase in ("taverns", "actions") and not state.player(seat).passed:
            state.phase = "actions"
        else:
            return False
        turn.later(*self.rounds.turn_tasks(state.phase, seat))
        return True
