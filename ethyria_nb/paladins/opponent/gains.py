"""What the solo opponent makes of a reward, where that differs from a player."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from ethyria_nb.paladins.context.seats import OPPONENT
from ethyria_nb.paladins.model.player import Player
from ethyria_nb.paladins.model.rewards import Gain, Option, Reward
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.tuples import remove_one
from ethyria_nb.paladins.model.vocabulary import ATTRIBUTES, GAP, Attribute, Worker
from ethyria_nb.paladins.rules.actions.absolve import PlaceJar
from ethyria_nb.paladins.rules.actions.develop import DevelopForFree
from ethyria_nb.paladins.rules.actions.pray import PrayForFree
from ethyria_nb.paladins.rules.inquisition import drain_tax
from ethyria_nb.paladins.rules.rewards import (
    DestroyDebt,
    DrawSuspicion,
    Gained,
    GainGoods,
    GainTax,
    GainWorkers,
    PayDebt,
    RaiseAttribute,
    RemoveSuspicion,
)
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.gaining import ChooseReward, Gaining, rewarding, waste
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.paladins.turn.tasks import Effect, Substitutes

COLOURLESS: Worker = "labourer"
"""P-AI-10: colour does not matter to the opponent, so its workers are all kept as Labourers."""


class MovedMarker(PlayerEvent, key="marker"):
    n: int
    space: int


class CompletedLap(PlayerEvent, key="lap"):
    pass


class TradedGoodsForSteps(PlayerEvent, key="ai-goods"):
    what: Gain


class HadNoSuspicion(PlayerEvent, key="ai-no-remove-suspicion"):
    pass


class HadNoDebt(PlayerEvent, key="ai-no-destroy-debt"):
    pass


class ClearedRightSide(PlayerEvent, key="ai-clear"):
    pass


class PreferredReward(PlayerEvent, key="ai-choose"):
    reward: Reward


class FinishAbsolving(Effect, key="after-jar"):
    """P-AI-28: the opponent pays a Debt if it has one, and else removes Suspicion."""

    def happen(self, turn: Turn) -> None:
        if turn.state.player(self.seat).debts:
            turn.then(PayDebt(self.seat, self.rule, Gain("pay-debt")))
        else:
            turn.then(RemoveSuspicion(self.seat, self.rule, Gain("remove-suspicion")))


def lowest_first(opponent: Player) -> list[Attribute]:
    """P-AI-13: its attributes, from the one that it would raise first. Of two that are level, that is the upper."""
    from_the_top = opponent.attribute_order[::-1]
    return sorted(from_the_top, key=opponent.level)


class OpponentGains:
    steps_per_goods: ClassVar[int] = 1
    """How far each Silver, Provision or Tax moves its marker."""
    goods_rule: ClassVar[str] = "P-AI-12"
    nothing_to_shed_rule: ClassVar[str] = "P-AI-15"

    def add_to(self, substitutes: Substitutes) -> None:
        substitutes.add(GainWorkers, self.gain_workers)
        substitutes.add(RaiseAttribute, self.raise_attribute)
        substitutes.add(GainGoods, self.gain_goods)
        substitutes.add(GainTax, self.gain_tax)
        substitutes.add(RemoveSuspicion, self.remove_suspicion)
        substitutes.add(DestroyDebt, self.destroy_debt)
        substitutes.add(DevelopForFree, waste)
        substitutes.add(PrayForFree, self.pray_for_free)
        substitutes.add(ChooseReward, self.choose)
        substitutes.add(PlaceJar, self.absolve)

    def gain_workers(self, turn: Turn, task: GainWorkers) -> None:
        """P-AI-10"""
        gain = task.gain
        turn.player(OPPONENT).add_workers(COLOURLESS, gain.amount)
        if gain.kind == COLOURLESS:
            gain = gain._replace(kind="worker")
        turn.log(Gained(OPPONENT, gain), task.rule)
        if gain.kind == "criminal":
            turn.then(*[DrawSuspicion(OPPONENT, "P-AI-10")] * gain.amount)

    def raise_attribute(self, turn: Turn, task: RaiseAttribute) -> None:
        """P-AI-2: a marker that moves lands on top of any other."""
        opponent = turn.player(OPPONENT)
        before = opponent.levels
        task.happen(turn)
        if opponent.levels != before:
            others = remove_one(opponent.attribute_order, task.attribute)
            opponent.attribute_order = (*others, task.attribute)

    # Its resource track

    def advance_marker(self, turn: Turn, steps: int, rule: str) -> None:
        """P-AI-13: each lap raises its lowest attribute."""
        opponent = turn.player(OPPONENT)
        laps, opponent.marker = divmod(opponent.marker + steps, int(turn.components.marker_spaces))
        turn.log(MovedMarker(OPPONENT, steps, opponent.marker + 1), rule)
        for _ in range(laps):
            turn.log(CompletedLap(OPPONENT), "P-AI-13")
            lowest = lowest_first(opponent)[0]
            self.raise_attribute(turn, RaiseAttribute(OPPONENT, "P-AI-13", Gain(lowest)))

    def gain_goods(self, turn: Turn, task: Gaining) -> None:
        """P-AI-12"""
        turn.log(TradedGoodsForSteps(OPPONENT, task.gain), self.goods_rule)
        self.advance_marker(turn, task.gain.amount * self.steps_per_goods, self.goods_rule)

    def gain_tax(self, turn: Turn, task: GainTax) -> None:
        self.gain_goods(turn, task)
        drain_tax(turn, task.gain.amount)

    # Suspicion and Debts, which it sheds one at a time

    def remove_suspicion(self, turn: Turn, task: RemoveSuspicion) -> None:
        turn.then(*task.rest())
        if turn.state.player(OPPONENT).suspicion:
            task.with_amount(1).happen(turn)
        else:
            self.nothing_to_shed(turn, HadNoSuspicion(OPPONENT))

    def destroy_debt(self, turn: Turn, task: DestroyDebt) -> None:
        turn.then(*task.rest())
        if turn.state.player(OPPONENT).debts:
            task.with_amount(1).happen(turn)
        else:
            self.nothing_to_shed(turn, HadNoDebt(OPPONENT))

    def nothing_to_shed(self, turn: Turn, event: PlayerEvent) -> None:
        """P-AI-15"""
        turn.log(event, self.nothing_to_shed_rule)
        drain_tax(turn, 1)

    # Praying and absolving

    def pray_for_free(self, turn: Turn, task: PrayForFree) -> None:
        turn.then(*task.rest())
        self.pray(turn)

    def pray(self, turn: Turn) -> None:
        """P-AI-23: it clears its whole right side or, if that is vacant, gains a worker."""
        opponent = turn.player(OPPONENT)
        occupied = [action for action in turn.components.right_side if opponent.placed_on(action)]
        if occupied:
            for action in occupied:
                opponent.place(action, ())
            turn.log(ClearedRightSide(OPPONENT), "P-AI-23")
        else:
            self.gain_workers(turn, GainWorkers(OPPONENT, "P-AI-23", Gain(COLOURLESS)))
        turn.reshuffle("schemes", "P-AI-23")

    def absolve(self, turn: Turn, task: PlaceJar) -> None:
        """P-AI-28: its Jars go on no space."""
        opponent = turn.player(OPPONENT)
        use = turn.components.next_use(opponent, "absolve")
        opponent.jars += (GAP,)
        turn.then(*rewarding(OPPONENT, "P-AI-28", use.reward), FinishAbsolving(OPPONENT, "P-AI-28"))

    # Choosing between rewards

    def choose(self, turn: Turn, task: ChooseReward) -> None:
        """P-AI-29, P-AI-34"""
        reward = Reward((self._best_option(turn.state, task.reward.options),))
        rule = "P-AI-29" if task.rule == "P-FORT-1" else "P-AI-34"
        turn.log(PreferredReward(OPPONENT, reward), rule)
        turn.then(*rewarding(OPPONENT, task.rule, reward))

    def _best_option(self, state: State, options: Sequence[Option]) -> Option:
        if all(option[0].kind in ATTRIBUTES for option in options):
            order: list[str] = [*lowest_first(state.player(OPPONENT))]
            return min(options, key=lambda option: order.index(option[0].kind))
        for option in options:
            if self.is_useful(state, option[0]):
                return option
        return options[0]

    def is_useful(self, state: State, gain: Gain) -> bool:
        if gain.kind in ("pay-debt", "destroy-debt"):
            return state.player(OPPONENT).debts > 0
        if gain.kind == "free-recruit":
            return any(card != GAP for card in state.townsfolk.row)
        return gain.kind != "develop"
