"""The row of Outsiders, which Attack and Convert share. Each place is named after the region above it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Sequence

from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import Phrase, phrase
from ethyria_nb.paladins.cards.schema import Outsider, Region
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.vocabulary import move_of
from ethyria_nb.paladins.rules.actions.target import Target
from ethyria_nb.paladins.rules.card_rows import turn_up_deck
from ethyria_nb.paladins.turn.queue import Turn


class ChooseOutsider(Target, key="outsider"):
    verbs = ("outsider",)

    @classmethod
    def spellings(cls, components: Components) -> Iterable[Move]:
        return [move_of("outsider", place) for place in components.outsider_row.places]

    def question(self) -> Phrase:
        return phrase(f"ask.{self.terms.action}")

    def candidates(self, context: Context, state: State) -> Sequence[Move]:
        return context.components.outsider_row.moves(state, self.verbs)

    @abstractmethod
    def win(self, turn: Turn, outsider: Outsider, region: Region) -> None:
        """Give the player the card and its reward."""

    def resolve(self, turn: Turn, move: Move) -> None:
        components = turn.components
        place = move.args[0]
        card = components.outsider_row.take(turn.state, place)
        self.win(turn, components.outsiders[card], components.regions[place])
        turn_up_deck(turn, components.outsider_row, place)
