"""Which of a decision's many moves are worth trying."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import ClassVar

from ethyria_nb.core.base.moves import Move
from ethyria_nb.paladins.bots.evaluation import FutureUses, Outlook
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.crews import crews_in
from ethyria_nb.paladins.model.player import Player
from ethyria_nb.paladins.model.rewards import Reward
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.vocabulary import ACTION_INDEX, ACTIONS, WORKERS, as_word
from ethyria_nb.paladins.model.workers import Pool
from ethyria_nb.paladins.rules.actions.absolve import PlaceJar
from ethyria_nb.paladins.rules.actions.attack import AttackOutsider
from ethyria_nb.paladins.rules.actions.choosing import ChooseAction
from ethyria_nb.paladins.rules.actions.convert import ConvertOutsider
from ethyria_nb.paladins.rules.actions.develop import BuildWorkshop, PlaceWorkshop
from ethyria_nb.paladins.rules.actions.passing import PASS_MOVE, KeepWorkers
from ethyria_nb.paladins.rules.actions.pray import ClearAction
from ethyria_nb.paladins.rules.actions.recruit import ChooseTownsfolk
from ethyria_nb.paladins.rules.actions.spots import ChooseSpot
from ethyria_nb.paladins.rules.taverns import ChooseTavern
from ethyria_nb.paladins.turn.gaining import ChooseReward
from ethyria_nb.paladins.turn.tasks import Decision, next_decision


def aim(move: Move) -> tuple[str, ...]:
    """The move with the colours of its workers left out."""
    return move.verb, *("" if word in WORKERS else word for word in move.args)


@lru_cache(maxsize=1 << 15)
def cheapest_crews(moves: tuple[Move, ...], pool: Pool) -> tuple[Move, ...]:
    """For each aim, the crew that is missed least: Labourers, then the commonest colours, then Criminals."""
    cost: dict[str, float] = {worker: 1 + 1 / max(1, count) for worker, count in zip(WORKERS, pool, strict=True)}
    cost["labourer"] = 0
    cost["criminal"] = 3
    best: dict[tuple[str, ...], Move] = {}
    for move in sorted(moves, key=lambda move: sum(cost.get(word, 0) for word in move.args)):
        best.setdefault(aim(move), move)
    return tuple(best.values())


class Shortlist:
    lengths: ClassVar[Mapping[type[Decision], int]] = {BuildWorkshop: 1, ChooseReward: 3}
    """How many moves of a decision are tried, where that is not the usual number."""
    usual_length: ClassVar[int] = 2

    def __init__(self, context: Context, outlook: Outlook) -> None:
        self.context = context
        self.components = context.components
        self.outlook = outlook
        self._worth = lru_cache(1024)(outlook.worth)

    def moves(self, state: State, seat: int, *, wide: bool) -> list[Move]:
        """Only one crew is tried for an action. Unless `wide`, so are only the likeliest cards and spaces."""
        decision = next_decision(state)
        player = state.player(seat)
        if isinstance(decision, ChooseAction):
            return self._actions(state, decision, player.pool)
        moves = list(decision.moves(self.context, state))
        length = self.lengths.get(type(decision), self.usual_length)
        if wide or len(moves) <= length or isinstance(decision, ChooseTavern):
            return moves
        # Moves that promise the very same are nearly always the same reward in two places.
        uses = self.outlook.future_uses(state, player)
        by_promise = {self.promise(state, decision, move, uses): move for move in reversed(moves)}
        return [by_promise[promise] for promise in sorted(by_promise, reverse=True)[:length]]

    def _actions(self, state: State, decision: ChooseAction, pool: Pool) -> list[Move]:
        crews = crews_in(pool)
        if not crews:
            return [PASS_MOVE]
        found: list[Move] = []
        for opening in decision.openings.values():
            moves = opening.moves(self.context, state, decision.seat, crews)
            if len(moves) > 1:
                moves = cheapest_crews(moves, pool)
            found += moves
        return found

    def worth(self, player: Player, reward: Reward) -> float:
        gains = reward.gains()
        if len(gains) == 1 and gains[0].kind in ("pay-debt", "destroy-debt") and not player.debts:
            return 0.0
        return self._worth(reward)

    def promise(self, state: State, decision: Decision, move: Move, uses: FutureUses) -> float:
        """A guess at a move's worth, without playing it."""
        components = self.components
        player = state.player(decision.seat)
        match decision:
            case ChooseSpot():
                return self.worth(player, components.spots[move.args[0]].reward)
            case PlaceJar():
                return self.worth(player, components.bonuses[move.args[0]].reward)
            case ChooseTownsfolk():
                return self._recruiting(state, decision, move, uses)
            case ConvertOutsider():
                outsider = components.outsiders[components.outsider_row.card(state, move.args[0])]
                return self._worth(outsider.convert) + outsider.plus + 1 / outsider.per
            case AttackOutsider():
                outsider = components.outsiders[components.outsider_row.card(state, move.args[0])]
                lacking = components.regions[move.args[0]].strength - self.context.abilities.level(player, "strength")
                return self.worth(player, outsider.attack) - max(0, lacking) / 3
            case PlaceWorkshop():
                action = as_word(move.args[0], ACTIONS)
                is_vacant = not player.placed_on(action)
                return uses[action] + (move.args[1] == "left") / 10 + is_vacant / 2
            case ClearAction():
                action = as_word(move.args[0], ACTIONS)
                return (action in components.right_side) + len(player.workshops_on(action)) + ACTION_INDEX[action] / 100
            case KeepWorkers():
                colours = len(set(move.args) - {"labourer"})
                return colours + move.args.count("criminal") - move.args.count("labourer") / 2
        return -decision.moves(self.context, state).index(move) / 100

    def _recruiting(self, state: State, decision: ChooseTownsfolk, move: Move, uses: FutureUses) -> float:
        components = self.components
        place = move.args[0]
        card = components.townsfolk[components.townsfolk_row.card(state, place)]
        price = 0 if decision.terms.free else components.slots[place].silver / 2
        if move.verb == "discard":
            return self.worth(state.player(decision.seat), card.discard) - price
        return self._worth(card.hire) + self._worth(card.ability) * uses.get(card.trigger, 0.0) - price
