"""The spaces on the Muster cards: COC-MUS-1 and COC-MUS-2. They work as the King's Favours do."""

from __future__ import annotations

from ethyria_nb.core.base.moves import Refusal
from ethyria_nb.paladins.cards.schema import Favour
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.crowns.context.components import crowns_components
from ethyria_nb.paladins.crowns.model.state import STACKS, crowns_state
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.tuples import replace_at
from ethyria_nb.paladins.model.vocabulary import GAP, Worker
from ethyria_nb.paladins.rules.actions.shared_spaces import SharedSpaces, UsedSharedSpace

_UNDER_DIPLOMAT = Refusal("COC-MUS-1", "diplomat")
_EMPTY = Refusal("COC-MUS-1", "empty-place")
_USED = Refusal("COC-MUS-2", "space-used")


class Visited(UsedSharedSpace, key="visit"):
    pass


class Visits(SharedSpaces):
    name = "visit"
    rule = "COC-MUS-1"
    count = STACKS
    event = Visited

    def refuse_space(self, context: Context, state: State, index: int) -> Refusal | None:
        state = crowns_state(state)
        if index == state.diplomat and context.rulings["diplomat-space"] == "blocked":
            return _UNDER_DIPLOMAT
        if state.muster_tops[index] == GAP:
            return _EMPTY
        if state.on_muster[index] != GAP:
            return _USED
        return None

    def card(self, context: Context, state: State, index: int) -> Favour:
        return crowns_components(context.components).muster_card(state, index)

    def occupy(self, state: State, index: int, worker: Worker) -> None:
        state = crowns_state(state)
        state.on_muster = replace_at(state.on_muster, index, worker)


VISITS = Visits()
