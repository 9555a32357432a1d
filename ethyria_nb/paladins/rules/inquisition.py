"""The Inquisition: P-INQ-1 to P-INQ-5."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Final

from ethyria_nb.core.base.moves import Move
from ethyria_nb.paladins.cards.schema import Townsfolk
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.player import Player
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.task import TABLE, Task
from ethyria_nb.paladins.model.tuples import remove_one
from ethyria_nb.paladins.model.vocabulary import Cards, Trigger, move_of
from ethyria_nb.paladins.turn.events import PlayerEvent, TableEvent
from ethyria_nb.paladins.turn.gaining import UseAbility
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.paladins.turn.tasks import Decision, Effect

_PEDDLER: Final = "inquisition-suspected"
_CONSPIRATOR: Final = "inquisition"
_SQUIRE: Final = "inquisition-clean"
_BEST_ORDER: tuple[Trigger, ...] = (_PEDDLER, _CONSPIRATOR, _SQUIRE)
"""The triggers of the Townsfolk who answer an Inquisition. We call them its witnesses."""


def drain_tax(turn: Turn, amount: int) -> None:
    """P-TAX-1, P-TAX-2: taking the last Silver of the Tax supply starts an Inquisition."""
    state = turn.state
    if not state.tax:  # an Inquisition is already under way
        return
    state.tax = max(0, state.tax - amount)
    if not state.tax:
        turn.then(HoldInquisition(TABLE, "P-TAX-2"))


def inquisition_under_way(turn: Turn) -> bool:
    return any(isinstance(task, GiveVerdict) for task in turn.queue)


class TaxRanOut(TableEvent, key="inquisition"):
    pass


class SuspicionRanOut(TableEvent, key="inquisition-for-cards"):
    pass


class HoldInquisition(Effect, key="inquisition"):
    """P-INQ-1: each player's witnesses are heard, in turn order, before the verdict."""

    def happen(self, turn: Turn) -> None:
        cause = TaxRanOut() if self.rule == "P-TAX-2" else SuspicionRanOut()
        turn.log(cause, self.rule)
        hearings = []
        for seat in turn.context.seats.turn_order(turn.state):
            cards = _witnesses(turn.components, turn.state.player(seat))
            if cards:
                hearings.append(HearWitnesses(seat, "P-INQ-1", cards))
        turn.then(*hearings, GiveVerdict(TABLE, "P-INQ-2"))


def _witnesses(components: Components, player: Player) -> Cards:
    cards: list[str] = []
    for trigger in _BEST_ORDER:
        cards += [card for card in player.hired if components.townsfolk[card].trigger == trigger]
    return tuple(cards)


class HearWitnesses(Effect, key="witnesses"):
    """A player is asked for the order only while a Conspirator can change what another card sees."""

    cards: Cards

    def happen(self, turn: Turn) -> None:
        triggers = {turn.components.townsfolk[card].trigger for card in self.cards}
        order_matters = _CONSPIRATOR in triggers and len(triggers) > 1
        if order_matters and turn.state.player(self.seat).suspicion:
            turn.then(ChooseWitness(self.seat, self.rule, self.cards))
        else:
            _hear(turn, self, self.cards[0])


class ChooseWitness(Decision, key="use"):
    verbs = ("use",)
    cards: Cards

    @classmethod
    def spellings(cls, components: Components) -> Iterable[Move]:
        return [move_of("use", card) for card in components.townsfolk]

    def candidates(self, context: Context, state: State) -> Sequence[Move]:
        return [move_of("use", card) for card in self.cards]

    def resolve(self, turn: Turn, move: Move) -> None:
        _hear(turn, self, move.args[0])


class WitnessWasIdle(PlayerEvent, key="idle"):
    card: str
    n: int


def _hear(turn: Turn, task: HearWitnesses | ChooseWitness, card: str) -> None:
    witness = turn.components.townsfolk[card]
    suspicion = len(turn.state.player(task.seat).suspicion)
    tasks: list[Task] = []
    if _answers(witness, suspicion):
        tasks.append(UseAbility(task.seat, task.rule, card, witness.ability))
    else:
        turn.log(WitnessWasIdle(task.seat, card, suspicion), task.rule)
    others = remove_one(task.cards, card)
    if others:
        tasks.append(HearWitnesses(task.seat, task.rule, others))
    turn.then(*tasks)


def _answers(witness: Townsfolk, suspicion: int) -> bool:
    if witness.trigger == _PEDDLER:
        return suspicion >= 2
    if witness.trigger == _SQUIRE:
        return suspicion == 0
    return True


class FoundGuilty(PlayerEvent, key="guilty"):
    n: int


class TaxRefilled(TableEvent, key="refill-tax"):
    n: int


class GiveVerdict(Effect, key="verdict"):
    """P-INQ-2 to P-INQ-4: whoever holds the most Suspicion takes a Debt and discards half of it."""

    def happen(self, turn: Turn) -> None:
        state = turn.state
        most = max(len(player.suspicion) for player in state.players)
        for seat in state.seats():
            if most and len(state.player(seat).suspicion) == most:
                turn.player(seat).debts += 1
                turn.log(FoundGuilty(seat, most), "P-INQ-2")
                discard_suspicion(turn, seat, most // 2, "P-INQ-3")
        full_tax = turn.components.full_tax
        state.tax = max(state.tax, int(full_tax))
        turn.log(TaxRefilled(full_tax), "P-INQ-4")


class RemovedSuspicion(PlayerEvent, key="remove-suspicion"):
    n: int


def discard_suspicion(turn: Turn, seat: int, wanted: int, rule: str) -> None:
    """P-REW-2: the newest cards go first."""
    player = turn.player(seat)
    count = min(wanted, len(player.suspicion))
    if count:
        turn.discard("suspicion", *player.suspicion[-count:])
        player.suspicion = player.suspicion[:-count]
        turn.log(RemovedSuspicion(seat, count), rule)
