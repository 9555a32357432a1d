"""Recruit: P-REC-1 to P-REC-4. Pay for a Townsfolk, and discard it with one worker or hire it with two."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.base.words import Phrase, phrase
from ethyria_nb.paladins.cards.schema import Townsfolk
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.player import Player
from ethyria_nb.paladins.model.rewards import Price, Terms
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.task import Task
from ethyria_nb.paladins.model.vocabulary import ANY, move_of
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.rules.actions.target import Target
from ethyria_nb.paladins.rules.card_rows import turn_up_deck
from ethyria_nb.paladins.rules.paying import paying, refuse_price, slot_price
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.gaining import Gaining, rewarding
from ethyria_nb.paladins.turn.queue import Turn

RecruitMode = Literal["hire", "discard"]
FREE_RECRUIT = Terms("recruit", free=True)


class Recruit(Action):
    name = "recruit"
    rule = "P-REC-1"
    spaces = (ANY, "fighter")
    second_space_optional = True

    def task(self, seat: int, terms: Terms, workers: int) -> Task:
        mode: RecruitMode = "hire" if workers == 2 else "discard"
        return ChooseTownsfolk(seat, self.rule, terms, (mode,))


class Hired(PlayerEvent, key="hire"):
    card: str


class Discarded(PlayerEvent, key="discard"):
    card: str


class ChooseTownsfolk(Target, key="recruit"):
    verbs = ("hire", "discard")
    modes: tuple[RecruitMode, ...]
    """The verbs that this recruit may use."""

    @classmethod
    def spellings(cls, components: Components) -> Iterable[Move]:
        return [move_of(verb, place) for verb in cls.verbs for place in components.townsfolk_row.places]

    def question(self) -> Phrase:
        key = "ask." + "-or-".join(self.modes)
        if self.terms.free:
            key += "-free"
        return phrase(key)

    def candidates(self, context: Context, state: State) -> Sequence[Move]:
        return context.components.townsfolk_row.moves(state, self.modes)

    def easiest_first(self, context: Context, state: State) -> Iterable[Move]:
        return reversed(self.candidates(context, state))

    def refuse_other(self, context: Context, state: State, move: Move) -> Refusal:
        if move.verb in self.modes:
            return super().refuse_other(context, state, move)
        rule = self.rule if self.terms.free else "P-WORK-4"
        return Refusal(rule, "not-now", what=self.question())

    def price(self, context: Context, player: Player, place: str) -> Price:
        return context.abilities.price(player, self.terms, slot_price(context.components.slots[place]))

    def refuse_candidate(self, context: Context, state: State, move: Move) -> Refusal | None:
        player = state.player(self.seat)
        return refuse_price(player, self.price(context, player, move.args[0]), "recruit", "P-REC-1")

    def resolve(self, turn: Turn, move: Move) -> None:
        components = turn.components
        place = move.args[0]
        price = self.price(turn.context, turn.state.player(self.seat), place)
        price_rule = "P-REC-2" if components.slots[place].debt else "P-REC-1"
        card = components.townsfolk[components.townsfolk_row.take(turn.state, place)]
        reward = self._hire(turn, card) if move.verb == "hire" else self._discard(turn, card)
        turn.then(*paying(self.seat, price_rule, price), *reward, *self.afterwards())
        turn_up_deck(turn, components.townsfolk_row, place)

    def _hire(self, turn: Turn, card: Townsfolk) -> list[Task]:
        turn.player(self.seat).hired += (card.id,)
        turn.log(Hired(self.seat, card.id), self.rule if self.terms.free else "P-REC-4")
        return rewarding(self.seat, "P-REC-4", card.hire)

    def _discard(self, turn: Turn, card: Townsfolk) -> list[Task]:
        turn.discard("townsfolk", card.id)
        turn.log(Discarded(self.seat, card.id), self.rule if self.terms.free else "P-REC-3")
        return rewarding(self.seat, "P-REC-3", card.discard)

    def afterwards(self) -> list[Task]:
        """What follows the card's reward."""
        return []


class DraftTownsfolk(ChooseTownsfolk, key="draft"):
    """P-SET-9: each player starts with one Townsfolk."""

    def question(self) -> Phrase:
        return phrase("ask.draft")


class RecruitForFree(Gaining, words=["free-recruit"]):
    """P-REW-5"""

    def happen(self, turn: Turn) -> None:
        recruit = ChooseTownsfolk(self.seat, "P-REW-5", FREE_RECRUIT, ("hire", "discard"))
        turn.then(*[recruit] * self.gain.amount)
