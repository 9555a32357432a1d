"""Laying out the Taverns, taking one for its workers, and clearing them away."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ethyria_nb.core.base.moves import Move
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.state import Pile, State
from ethyria_nb.paladins.model.task import Task
from ethyria_nb.paladins.model.tuples import replace_at
from ethyria_nb.paladins.model.vocabulary import GAP, move_of
from ethyria_nb.paladins.rules.rewards import DrawSuspicion
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.gaining import rewarding
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.paladins.turn.tasks import Decision

_MOST_TAVERNS = 5


def lay_out_taverns(turn: Turn) -> None:
    """P-ROUND-3, P-ROUND-11: there is one more Tavern than there are players."""
    state = turn.state
    for place in range(1, turn.context.seats.players + 2):
        if not state.taverns.deck and state.taverns.discard:
            turn.reshuffle("taverns", "P-ROUND-11")
        # A position may leave too few cards.
        card = turn.draw("taverns", "P-ROUND-3", str(place)) if state.taverns.deck else GAP
        row, deck, discard = state.taverns
        state.taverns = Pile((*row, card), deck, discard)


class TookTavern(PlayerEvent, key="tavern"):
    place: int


class ChooseTavern(Decision, key="tavern"):
    """P-ROUND-5"""

    verbs = ("tavern",)

    @classmethod
    def spellings(cls, components: Components) -> Iterable[Move]:
        return [move_of("tavern", str(place)) for place in range(1, _MOST_TAVERNS + 1)]

    def candidates(self, context: Context, state: State) -> Sequence[Move]:
        return [move_of("tavern", str(place)) for place, card in enumerate(state.taverns.row, 1) if card != GAP]

    def resolve(self, turn: Turn, move: Move) -> None:
        place = int(move.args[0])
        row, deck, discard = turn.state.taverns
        tavern = turn.components.taverns[row[place - 1]]
        turn.state.taverns = Pile(replace_at(row, place - 1, GAP), deck, (*discard, tavern.id))
        turn.log(TookTavern(self.seat, place), self.rule)
        turn.then(*rewarding(self.seat, self.rule, tavern.workers), *_suspicion_for_opponent(turn))


def _suspicion_for_opponent(turn: Turn) -> list[Task]:
    """P-AI-9: the opponent draws a Suspicion card for each Criminal on the Tavern that is left."""
    opponent = turn.context.seats.opponent
    if opponent is None:
        return []
    criminals = 0
    for card in _face_up(turn.state):
        gains = turn.components.taverns[card].workers.gains()
        criminals += sum(gain.amount for gain in gains if gain.kind == "criminal")
    return [DrawSuspicion(opponent, "P-AI-9")] * criminals


def clear_taverns(state: State) -> None:
    state.taverns = Pile((), state.taverns.deck, (*state.taverns.discard, *_face_up(state)))


def _face_up(state: State) -> list[str]:
    return [card for card in state.taverns.row if card != GAP]
