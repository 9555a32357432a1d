"""The King's Favours: P-KING-2. Put a worker on a face-up Favour, meet its cost, and take its reward."""

from __future__ import annotations

from ethyria_nb.core.base.moves import Refusal
from ethyria_nb.paladins.cards.schema import Favour
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.state import FAVOUR_COUNT, FIRST_FAVOUR_ROUND, State
from ethyria_nb.paladins.model.tuples import replace_at
from ethyria_nb.paladins.model.vocabulary import GAP, Worker
from ethyria_nb.paladins.rules.actions.shared_spaces import SharedSpaces, UsedSharedSpace

_FACE_DOWN = Refusal("P-ROUND-2", "favour-face-down")
_USED = Refusal("P-KING-2", "favour-used")


class UsedFavour(UsedSharedSpace, key="favour"):
    pass


class Favours(SharedSpaces):
    name = "favour"
    rule = "P-KING-2"
    count = FAVOUR_COUNT
    event = UsedFavour

    def refuse_space(self, context: Context, state: State, index: int) -> Refusal | None:
        if state.round < FIRST_FAVOUR_ROUND + index:
            return _FACE_DOWN
        if state.on_favours[index] != GAP:
            return _USED
        return None

    def card(self, context: Context, state: State, index: int) -> Favour:
        return context.components.favours[state.favours[index]]

    def occupy(self, state: State, index: int, worker: Worker) -> None:
        state.on_favours = replace_at(state.on_favours, index, worker)


FAVOURS = Favours()
