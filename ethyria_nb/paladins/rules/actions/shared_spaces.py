"""Cards on the main board that each take one worker, from any player, and give a reward."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar, Literal

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.paladins.cards.schema import Favour
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.crews import CrewSet, crew_moves, crews_for
from ethyria_nb.paladins.model.rewards import FREE, Price
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.vocabulary import WORKERS, Worker, as_word, move_of
from ethyria_nb.paladins.model.workers import as_workers, fits
from ethyria_nb.paladins.rules.actions.action import refuse_missing_workers
from ethyria_nb.paladins.rules.paying import paying, refuse_price
from ethyria_nb.paladins.rules.rewards import TakeDebt
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.gaining import rewarding
from ethyria_nb.paladins.turn.queue import Turn


class UsedSharedSpace(PlayerEvent):
    place: int
    worker: Worker | Literal["worker"]


class SharedSpaces:
    """A move names a card by its place, from 1. The methods take its index, from 0."""

    name: ClassVar[str]
    rule: ClassVar[str]
    count: ClassVar[int]
    event: ClassVar[type[UsedSharedSpace]]

    def __init__(self) -> None:
        self._move_starts = [f"{self.name} {place}" for place in range(1, self.count + 1)]

    @abstractmethod
    def refuse_space(self, context: Context, state: State, index: int) -> Refusal | None:
        """Why nobody can use this space now."""

    @abstractmethod
    def card(self, context: Context, state: State, index: int) -> Favour: ...

    @abstractmethod
    def occupy(self, state: State, index: int, worker: Worker) -> None: ...

    def spellings(self) -> Iterator[Move]:
        for start in self._move_starts:
            yield move_of(start)
            for worker in WORKERS:
                yield move_of(start, worker)

    def moves(self, context: Context, state: State, seat: int, crews: CrewSet) -> tuple[Move, ...]:
        player = state.player(seat)
        moves: tuple[Move, ...] = ()
        for index, start in enumerate(self._move_starts):
            if self.refuse_space(context, state, index):
                continue
            card = self.card(context, state, index)
            if player.can_pay(_price(card)):
                moves += crew_moves(start, crews & crews_for((card.worker,)))
        return moves

    def refusal(self, context: Context, state: State, seat: int, move: Move) -> Refusal | None:
        index = int(move.args[0]) - 1
        refusal = self.refuse_space(context, state, index)
        if refusal:
            return refusal
        player = state.player(seat)
        card = self.card(context, state, index)
        refusal = refuse_price(player, _price(card), "that", self.rule)
        if refusal:
            return refusal
        workers = as_workers(move.args[1:])
        if not workers or not fits(workers[0], card.worker):
            return Refusal("P-WORK-2", "crew", action="that", spaces=[card.worker], have=player.listed_workers())
        return refuse_missing_workers(player, workers)

    def take(self, turn: Turn, seat: int, move: Move) -> None:
        self.use(turn, seat, int(move.args[0]) - 1, as_word(move.args[1], WORKERS))

    def use(self, turn: Turn, seat: int, index: int, worker: Worker) -> None:
        card = self.card(turn.context, turn.state, index)
        turn.player(seat).add_workers(worker, -1)
        self.occupy(turn.state, index, worker)
        if seat == turn.context.seats.opponent:  # P-AI-10, P-AI-11: its workers have no colour, and it pays nothing
            turn.log(self.event(seat, index + 1, "worker"), self.rule)
            price = FREE
        else:
            turn.log(self.event(seat, index + 1, worker), self.rule)
            price = _price(card)
        debts = [TakeDebt(seat, self.rule, cost) for cost in card.cost.gains() if cost.kind == "debt"]
        turn.then(*paying(seat, self.rule, price), *debts, *rewarding(seat, self.rule, card.reward))


def _price(card: Favour) -> Price:
    """A card costs one thing at most. If that is a Debt, nothing is paid."""
    if card.cost.options:
        cost = card.cost.options[0][0]
        if cost.kind == "silver" or cost.kind == "provision":
            return Price(cost.kind, cost.amount)
    return FREE
