"""What all the actions of a player's board have in common: workers, a limit, a requirement and a price."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import ClassVar

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.crews import CrewSet, crew_moves, crews_for
from ethyria_nb.paladins.model.player import Player, covered_sides
from ethyria_nb.paladins.model.rewards import FREE, Gain, Price, Terms
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.task import Task
from ethyria_nb.paladins.model.vocabulary import (
    ACTION_INDEX,
    SIDES,
    WORKERS,
    ActionName,
    Attribute,
    Goods,
    Side,
    move_of,
)
from ethyria_nb.paladins.model.workers import (
    COVERED,
    Layout,
    Seating,
    Workers,
    WorkerSpace,
    as_workers,
    grouped,
    open_spaces,
    seat_workers,
)
from ethyria_nb.paladins.rules.actions.target import Target, too_low
from ethyria_nb.paladins.rules.paying import paying, refuse_price
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.gaining import using
from ethyria_nb.paladins.turn.queue import Turn

_price = lru_cache(typed=True)(Price)
"""Each price is made once. The types keep a stand-in apart from the same number."""


class PlacedWorkers(PlayerEvent, key="act"):
    action: ActionName
    workers: tuple[Gain, ...]


class Action:
    """It holds no state. A subclass fills in the class variables, and says which task it sets going."""

    name: ClassVar[ActionName]
    rule: ClassVar[str]
    spaces: ClassVar[tuple[WorkerSpace, ...]]
    second_space_optional: ClassVar[bool] = False
    """P-WORK-4"""
    needs_only_workers: ClassVar[bool] = False
    """Whether listing the moves may skip every other check."""
    paid_in: ClassVar[Goods] = "silver"
    requires: ClassVar[Attribute | None] = None
    """The attribute that its next use asks for."""
    limit_rule: ClassVar[str] = "P-WORK-6"

    def __init__(self) -> None:
        self._index = ACTION_INDEX[self.name]
        self._usual_terms = Terms(self.name)
        self._target = lru_cache(256)(self._find_target)  # listing the moves asks for it at every turn
        self._crews_by_workshops = [self._crews(covered_sides(bits)) for bits in range(2 ** len(SIDES))]

    @abstractmethod
    def task(self, seat: int, terms: Terms, workers: int) -> Task:
        """What follows the payment, when the action is taken with this many workers."""

    # Workers

    def layouts(self, covered: tuple[Side, ...]) -> tuple[Layout, ...]:
        """The ways to man the action when Workshops cover these sides. The last takes the most workers."""
        if self.second_space_optional:
            return self.spaces[:1], self.spaces
        indexes = [SIDES.index(side) for side in covered]
        return (tuple(COVERED if index in indexes else space for index, space in enumerate(self.spaces)),)

    def open_spaces(self, player: Player) -> list[WorkerSpace]:
        return open_spaces(self.layouts(player.workshops_on(self.name))[-1])

    def _crews(self, covered: tuple[Side, ...]) -> CrewSet:
        crews = 0
        for layout in self.layouts(covered):
            crews |= crews_for(layout)
        return crews

    def _seat(self, player: Player, workers: Workers) -> Seating:
        """It is empty if the workers do not fit."""
        for layout in self.layouts(player.workshops_on(self.name)):
            seating = seat_workers(layout, workers)
            if seating:
                return seating
        return ()

    # All that it needs but workers

    def usual_price(self, components: Components, player: Player) -> Price:
        uses = components.uses.get(self.name)
        if uses:
            return _price(self.paid_in, uses[player.count(self.name)].cost)
        return FREE

    def refuse_terms(self, context: Context, state: State, seat: int, terms: Terms) -> Refusal | None:
        """Why the action cannot be carried out on these terms, whatever the workers."""
        player = state.player(seat)
        uses = context.components.uses.get(self.name)
        if uses:
            done = player.count(self.name)
            if done >= len(uses):
                return Refusal(self.limit_rule, "limit", action=self.name, n=done)
            if self.requires:
                level = context.abilities.level(player, self.requires, terms)
                if level < uses[done].needs:
                    return too_low(self.rule, self.name, self.requires, uses[done].needs, level)

        usual = self.usual_price(context.components, player)
        if not player.can_pay(usual):  # no card raises a price, so only this case needs working out
            price = context.abilities.price(player, terms, usual)
            if not player.can_pay(price):
                return refuse_price(player, price, self.name, self.rule)

        target = self._target(seat, terms)
        if target:
            return target.refuse_all(context, state)
        return None

    def _find_target(self, seat: int, terms: Terms) -> Target | None:
        """The choice that follows with the fewest workers, if the action has one."""
        task = self.task(seat, terms, 1)
        return task if isinstance(task, Target) else None

    # As the first move of a turn

    def spellings(self) -> Iterator[Move]:
        for size in range(len(self.spaces) + 1):
            for crew in combinations_with_replacement(WORKERS, size):
                yield move_of(self.name, *crew)

    def moves(self, context: Context, state: State, seat: int, crews: CrewSet) -> tuple[Move, ...]:
        player = state.players[seat - 1]
        if player.placed[self._index]:
            return ()
        fitting = crews & self._crews_by_workshops[player.workshops[self._index]]
        if not fitting:
            return ()
        if not self.needs_only_workers and self.refuse_terms(context, state, seat, self._usual_terms):
            return ()
        return crew_moves(self.name, fitting)

    def refusal(self, context: Context, state: State, seat: int, move: Move) -> Refusal | None:
        player = state.player(seat)
        placed = player.placed_on(self.name)
        if placed:
            half_full = self.second_space_optional and len(placed) == 1
            return Refusal("P-WORK-4" if half_full else "P-WORK-3", "occupied", action=self.name)
        refusal = self.refuse_terms(context, state, seat, self._usual_terms)
        if refusal:
            return refusal
        workers = as_workers(move.args)
        if not self._seat(player, workers):
            why = "crew-or-one" if self.second_space_optional else "crew"
            spaces = self.open_spaces(player)
            return Refusal("P-WORK-2", why, action=self.name, spaces=spaces, have=player.listed_workers())
        return refuse_missing_workers(player, workers)

    def take(self, turn: Turn, seat: int, move: Move) -> None:
        player = turn.player(seat)
        workers = as_workers(move.args)
        player.place(self.name, self._seat(player, workers))
        for worker in workers:
            player.add_workers(worker, -1)
        turn.log(PlacedWorkers(seat, self.name, grouped(workers)), self.rule)
        turn.then(*self.tasks(turn, seat, self._usual_terms, len(workers)))

    def tasks(self, turn: Turn, seat: int, terms: Terms, workers: int = 1) -> list[Task]:
        """P-WORK-8: the cost, the action itself, and then the abilities of the Paladin and the Townsfolk."""
        abilities = turn.context.abilities
        player = turn.state.player(seat)
        price = abilities.price(player, terms, self.usual_price(turn.components, player))
        return [
            *paying(seat, self.rule, price),
            self.task(seat, terms, workers),
            *using(seat, abilities.after_action(player, terms)),
        ]


def refuse_missing_workers(player: Player, workers: Workers) -> Refusal | None:
    if player.has_workers(workers):
        return None
    return Refusal("P-WORK-1", "no-workers", have=player.listed_workers())
