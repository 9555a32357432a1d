"""What each word of a reward does. A word that stands for an action, such as `pray`, is in that action's file."""

from __future__ import annotations

from dataclasses import replace

from ethyria_nb.paladins.model.rewards import Gain
from ethyria_nb.paladins.model.task import TABLE
from ethyria_nb.paladins.model.vocabulary import ATTRIBUTES, HIGHEST_LEVEL, WORKERS, Attribute, Goods, as_word
from ethyria_nb.paladins.rules.inquisition import HoldInquisition, discard_suspicion, drain_tax, inquisition_under_way
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.gaining import Gaining, using, waste
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.paladins.turn.tasks import Effect


class Gained(PlayerEvent, key="gain"):
    what: Gain


class GainGoods(Gaining, words=["silver", "provision"]):
    def happen(self, turn: Turn) -> None:
        goods: Goods = "silver" if self.gain.kind == "silver" else "provision"
        turn.player(self.seat).add_goods(goods, self.gain.amount)
        turn.log(Gained(self.seat, self.gain), self.rule)


class GainWorkers(Gaining, words=WORKERS):
    """P-WORK-5, P-SUS-1, P-SUS-2: each Criminal comes with a Suspicion card."""

    def happen(self, turn: Turn) -> None:
        worker = as_word(self.gain.kind, WORKERS)
        turn.player(self.seat).add_workers(worker, self.gain.amount)
        turn.log(Gained(self.seat, self.gain), self.rule)
        if worker == "criminal":
            turn.then(*[DrawSuspicion(self.seat, "P-SUS-1")] * self.gain.amount)


class Capped(PlayerEvent, key="capped"):
    attribute: Attribute


class RaiseAttribute(Gaining, words=ATTRIBUTES):
    """P-GEN-5: steps beyond the end of the track are lost."""

    @property
    def attribute(self) -> Attribute:
        return as_word(self.gain.kind, ATTRIBUTES)

    def happen(self, turn: Turn) -> None:
        player = turn.player(self.seat)
        level = player.level(self.attribute)
        rise = min(self.gain.amount, HIGHEST_LEVEL - level)
        if rise:
            player.set_level(self.attribute, level + rise)
            turn.log(Gained(self.seat, self.gain._replace(amount=rise)), self.rule)
        if rise < self.gain.amount:
            turn.log(Capped(self.seat, self.attribute), "P-GEN-5")


# Tax and Suspicion


class GainTax(Gaining, words=["tax"]):
    """P-TAX-1: Tax is Silver that comes from the Tax supply."""

    def happen(self, turn: Turn) -> None:
        turn.player(self.seat).silver += self.gain.amount
        turn.log(Gained(self.seat, self.gain), "P-TAX-1")
        drain_tax(turn, self.gain.amount)


class DrewSuspicion(PlayerEvent, key="suspicion"):
    tax: int


class DrawSuspicion(Effect, key="suspicion"):
    """P-SUS-1, P-SUS-3: with no card left, one Inquisition is held to bring some back."""

    after_inquisition: bool = False

    def happen(self, turn: Turn) -> None:
        state = turn.state
        if not state.suspicion.deck and state.suspicion.discard:
            turn.reshuffle("suspicion", "P-SUS-3")
        if state.suspicion.deck:
            self._draw(turn)
        elif not self.after_inquisition and not inquisition_under_way(turn):
            turn.then(HoldInquisition(TABLE, "P-SUS-3"), replace(self, after_inquisition=True))

    def _draw(self, turn: Turn) -> None:
        card = turn.draw("suspicion", "P-SUS-1")
        turn.player(self.seat).suspicion += (card,)
        tax = turn.components.suspicion[card].tax
        turn.log(DrewSuspicion(self.seat, tax), self.rule)
        if tax:
            turn.then(GainTax(self.seat, "P-SUS-1", Gain("tax", int(tax))))


class RemoveSuspicion(Gaining, words=["remove-suspicion"]):
    """P-REW-2"""

    def happen(self, turn: Turn) -> None:
        if turn.state.player(self.seat).suspicion:
            discard_suspicion(turn, self.seat, self.gain.amount, "P-REW-2")
        else:
            waste(turn, self)


# Debts


class TookDebt(PlayerEvent, key="debt"):
    what: Gain


class TakeDebt(Gaining, words=["debt"]):
    def happen(self, turn: Turn) -> None:
        turn.player(self.seat).debts += self.gain.amount
        turn.log(TookDebt(self.seat, self.gain), self.rule)


class PaidDebt(PlayerEvent, key="pay-debt"):
    pass


class PayDebt(Gaining, words=["pay-debt"]):
    """P-REW-3: a paid Debt is kept, and scores."""

    def happen(self, turn: Turn) -> None:
        player = turn.player(self.seat)
        if not player.debts:
            waste(turn, self)
            return
        player.debts -= 1
        player.paid_debts += 1
        turn.log(PaidDebt(self.seat), "P-REW-3")
        abilities = turn.context.abilities.triggered(player, "pay-debt")
        turn.then(*using(self.seat, abilities), *self.rest())


class DestroyedDebt(PlayerEvent, key="destroy-debt"):
    pass


class DestroyDebt(Gaining, words=["destroy-debt"]):
    """P-REW-3"""

    def happen(self, turn: Turn) -> None:
        player = turn.player(self.seat)
        if not player.debts:
            waste(turn, self)
            return
        player.debts -= 1
        turn.log(DestroyedDebt(self.seat), "P-REW-3")
        turn.then(*self.rest())
