"""A state as named figures, which the log's columns, the lessons and `facts()` read."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar

from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.vocabulary import WORKERS
from ethyria_nb.paladins.model.workers import workers_in

Fact = int | str | bool


def numbered(name: str, values: Iterable[str]) -> dict[str, Fact]:
    return {f"{name}.{place}": value for place, value in enumerate(values, 1)}


class Facts:
    figures: ClassVar[tuple[str, ...]] = (
        "round",
        "silver",
        "provisions",
        "workers",
        "strength",
        "faith",
        "influence",
        "suspicion",
        "debts",
        "paid_debts",
    )
    """The facts that are columns of the log."""

    def __init__(self, context: Context) -> None:
        self.seats = context.seats
        self.components = context.components

    def of_table(self, state: State) -> dict[str, Fact]:
        facts: dict[str, Fact] = {
            "round": state.round,
            "phase": state.phase,
            "decision": state.queue[0].name if state.queue else "",
            "start_player": state.start_player,
            "tax": state.tax,
            **numbered("order", state.orders),
            **numbered("favour", state.favours),
            **numbered("tavern", state.taverns.row),
        }
        for row in self.components.card_rows:
            for place in row.places:
                facts[f"{row.name}.{place}"] = row.card(state, place)
        return facts

    def of_player(self, state: State, seat: int) -> dict[str, Fact]:
        components = self.components
        player = state.player(seat)
        facts: dict[str, Fact] = {
            "silver": player.silver,
            "provisions": player.provisions,
            "workers": sum(player.pool),
            **{f"workers.{worker}": player.workers(worker) for worker in WORKERS},
            **{str(attribute): player.level(attribute) for attribute in components.attributes},
            "suspicion": len(player.suspicion),
            "debts": player.debts,
            "paid_debts": player.paid_debts,
            **{str(action): player.count(action) for action in components.counted_actions},
            **{f"workshops.{action}": len(player.workshops_on(action)) for action in components.right_side},
            "occupied": " ".join(action for action in components.actions if player.placed_on(action)),
            "hired": " ".join(player.hired),
            "paladin": player.paladin,
            "hand": " ".join(player.paladins.hand),
            "passed": player.passed,
        }
        if seat == self.seats.opponent:
            facts["marker"] = player.marker + 1
        return facts

    def sketch(self, state: State) -> str:
        lines = [f"round {state.round}, tax {state.tax}, orders {' '.join(state.orders)}"]
        for row in self.components.card_rows:
            lines.append(f"{row.name} {' '.join(row.pile(state).row)}")
        for seat in state.seats():
            lines.append(self._sketch_player(state, seat))
        return "\n".join(lines)

    def _sketch_player(self, state: State, seat: int) -> str:
        facts = self.of_player(state, seat)
        workers = facts.pop("workers")
        if workers and seat != self.seats.opponent:
            workers = " ".join(workers_in(state.player(seat).pool))
        figures = ", ".join(f"{name} {facts[name]}" for name in self.figures if name in facts)
        return f"{seat}: {figures}; workers {workers}"
