"""Which spot, Outsider or Townsfolk the solo opponent goes for."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.paladins.cards.schema import Spot
from ethyria_nb.paladins.context.card_row import CardRow
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.context.seats import OPPONENT
from ethyria_nb.paladins.model.rewards import Reward, Terms
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.vocabulary import DECK, ActionName
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.rules.actions.attack import AttackOutsider
from ethyria_nb.paladins.rules.actions.commission import SendMonk
from ethyria_nb.paladins.rules.actions.convert import ConvertOutsider
from ethyria_nb.paladins.rules.actions.garrison import BuildOutpost
from ethyria_nb.paladins.rules.actions.outsiders import ChooseOutsider
from ethyria_nb.paladins.rules.actions.recruit import ChooseTownsfolk
from ethyria_nb.paladins.rules.actions.shared_spaces import SharedSpaces
from ethyria_nb.paladins.rules.actions.spots import ChooseSpot
from ethyria_nb.paladins.rules.actions.target import Target
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.paladins.turn.tasks import Substitutes, skip_decision

_LIKINGS = ("free-recruit", "pay-debt", "pray", "workers", "worker", "silver", "remove-suspicion", "other")
"""P-AI-27: the rewards of spots, from the one that it likes best."""


def _liking(spot: Spot) -> str:
    workers = spot.reward.workers()
    if workers > 1:
        return "workers"
    if workers == 1:
        return "worker"
    gains = spot.reward.gains()
    if gains and gains[0].kind in _LIKINGS:
        return gains[0].kind
    return "other"


class PreferredSpot(PlayerEvent, key="ai-spot"):
    reward: Reward


class Aimed(PlayerEvent, key="ai-aim"):
    marker: int
    place: str


class OpponentTargets:
    def __init__(self, context: Context, actions: Mapping[ActionName, Action]) -> None:
        self.context = context
        self.actions = actions
        self._likings = {name: _liking(spot) for name, spot in context.components.spots.items()}

    def add_to(self, substitutes: Substitutes) -> None:
        substitutes.add(SendMonk, self.choose_spot)
        substitutes.add(BuildOutpost, self.choose_spot)
        substitutes.add(AttackOutsider, self.choose_outsider)
        substitutes.add(ConvertOutsider, self.choose_outsider)
        substitutes.add(ChooseTownsfolk, self.choose_townsfolk)

    def refuse_terms(self, state: State, terms: Terms) -> Refusal | None:
        """Why an action has nothing that the opponent could or would take."""
        action = self.actions[terms.action]
        refusal = action.refuse_terms(self.context, state, OPPONENT, terms)
        if refusal:
            return refusal
        task = action.task(OPPONENT, terms, 1)
        if isinstance(task, ChooseSpot) and not self.ranked_spots(state, task):
            return Refusal("P-AI-27", "no-debt")
        return None

    def first_vacant(self, state: State, spaces: SharedSpaces, indexes: Sequence[int]) -> int | None:
        """The first of these spaces that can take a worker."""
        for index in indexes:
            if spaces.refuse_space(self.context, state, index) is None:
                return index
        return None

    # Spots

    def ranked_spots(self, state: State, task: ChooseSpot) -> list[Move]:
        """P-AI-27: the spots that it would take, from the best. The sort is stable, so the leftmost comes first."""
        moves = list(task.moves(self.context, state))
        if not state.player(OPPONENT).debts:
            moves = [move for move in moves if self._likings[move.args[0]] != "pay-debt"]
        return sorted(moves, key=lambda move: _LIKINGS.index(self._likings[move.args[0]]))

    def choose_spot(self, turn: Turn, task: ChooseSpot) -> None:
        moves = self.ranked_spots(turn.state, task)
        if moves:
            spot = turn.components.spots[moves[0].args[0]]
            turn.log(PreferredSpot(OPPONENT, spot.reward), "P-AI-27")
            task.resolve(turn, moves[0])

    # Rows of cards

    def choose_outsider(self, turn: Turn, task: ChooseOutsider) -> None:
        self.aim(turn, task, turn.components.outsider_row)

    def choose_townsfolk(self, turn: Turn, task: ChooseTownsfolk) -> None:
        """P-AI-22: it never hires."""
        discarding = ChooseTownsfolk(OPPONENT, "P-AI-22", task.terms, ("discard",))
        self.aim(turn, discarding, turn.components.townsfolk_row)

    def order(self, state: State, row: CardRow) -> list[str]:
        """P-AI-14: the places in the order in which it tries them, from its marker's on. A face-up deck comes last."""
        marker = state.player(OPPONENT).marker
        places = [place for place in row.places if place != DECK]
        return [*places[marker:], *places[:marker], *(place for place in row.places if place == DECK)]

    def aim(self, turn: Turn, task: Target, row: CardRow) -> None:
        """P-AI-14: it takes the first card that it can."""
        moves = task.moves(self.context, turn.state)
        if not moves:
            skip_decision(turn, task)
            return
        marker = turn.state.player(OPPONENT).marker
        order = self.order(turn.state, row)
        move = min(moves, key=lambda move: order.index(move.args[0]))
        turn.log(Aimed(OPPONENT, marker + 1, move.args[0]), "P-AI-14")
        task.resolve(turn, move)
