"""Attack: P-ATT-1 and P-ATT-2. Take an Outsider that your Strength reaches, paying Silver for any that you lack."""

from __future__ import annotations

from math import ceil

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.paladins.cards.schema import Outsider, Region
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.player import Player
from ethyria_nb.paladins.model.rewards import Price, Terms
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.task import Task
from ethyria_nb.paladins.model.vocabulary import ANY
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.rules.actions.outsiders import ChooseOutsider
from ethyria_nb.paladins.rules.paying import paying
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.gaining import rewarding
from ethyria_nb.paladins.turn.queue import Turn


class Attack(Action):
    name = "attack"
    rule = "P-ATT-1"
    spaces = ("scout", ANY, "fighter")

    def task(self, seat: int, terms: Terms, workers: int) -> Task:
        return AttackOutsider(seat, self.rule, terms)


class Attacked(PlayerEvent, key="attack"):
    card: str


class AttackOutsider(ChooseOutsider):
    def price(self, context: Context, player: Player, region: Region) -> Price:
        """P-ATT-2: each Silver buys 2 Strength for this attack."""
        lacking = region.strength - context.abilities.level(player, "strength", self.terms)
        silver = max(0, ceil(lacking / 2))
        return context.abilities.price(player, self.terms, Price("silver", silver))

    def refuse_candidate(self, context: Context, state: State, move: Move) -> Refusal | None:
        region = context.components.regions[move.args[0]]
        if self.seat == context.seats.opponent:  # it never buys Strength
            return self.refuse_level(context, state, "strength", region.strength)
        player = state.player(self.seat)
        strength = context.abilities.level(player, "strength", self.terms)
        if strength >= region.strength:
            return None
        if self.terms.free:
            return Refusal(self.rule, "unbought", needs=region.strength, have=strength)
        price = self.price(context, player, region)
        if player.can_pay(price):
            return None
        return Refusal("P-ATT-2", "weak", needs=region.strength, have=strength, cost=price.amount, silver=player.silver)

    def win(self, turn: Turn, outsider: Outsider, region: Region) -> None:
        player = turn.player(self.seat)
        player.attacked += (outsider.id,)
        turn.log(Attacked(self.seat, outsider.id), self.rule)
        turn.then(
            *paying(self.seat, "P-ATT-2", self.price(turn.context, player, region)),
            *rewarding(self.seat, self.rule, outsider.attack),
        )
