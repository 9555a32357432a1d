"""What each of the expansion's reward words does: COC-CARD-2 and COC-CARD-3."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Sequence

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.rewards import Terms
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.tuples import remove_one
from ethyria_nb.paladins.model.vocabulary import ACTIONS, SIDES, ActionName, as_word, move_of
from ethyria_nb.paladins.rules.actions.develop import PlaceWorkshop
from ethyria_nb.paladins.rules.actions.favour import FAVOURS
from ethyria_nb.paladins.rules.actions.passing import leave_round
from ethyria_nb.paladins.rules.actions.recruit import FREE_RECRUIT, ChooseTownsfolk
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.gaining import Gaining, rewarding
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.paladins.turn.tasks import Decision

_SKIP = move_of("skip")


class Skipped(PlayerEvent, key="skip"):
    pass


class Skippable(Decision):
    """COC-OWN-5: a reward that the player may turn down."""

    @abstractmethod
    def choices(self, context: Context, state: State) -> list[Move]: ...

    @abstractmethod
    def take(self, turn: Turn, move: Move) -> None: ...

    def candidates(self, context: Context, state: State) -> Sequence[Move]:
        choices = self.choices(context, state)
        if not choices:
            return []
        return [*choices, _SKIP]

    def resolve(self, turn: Turn, move: Move) -> None:
        if move == _SKIP:
            turn.log(Skipped(self.seat), "COC-OWN-5")
        else:
            self.take(turn, move)


class DiscardForFree(Gaining, words=["free-discard"]):
    def happen(self, turn: Turn) -> None:
        turn.then(*[ChooseTownsfolk(self.seat, "COC-CARD-2", FREE_RECRUIT, ("discard",))] * self.gain.amount)


class PassAtOnce(Gaining, words=["pass"]):
    """COC-CARD-3: a Favour may force the pass."""

    def happen(self, turn: Turn) -> None:
        rule = "COC-CARD-3" if self.rule == FAVOURS.rule else self.rule
        leave_round(turn, self.seat, rule)


# Moving a Workshop


class MoveWorkshop(Gaining, words=["move-workshop"]):
    def happen(self, turn: Turn) -> None:
        turn.then(*[LiftWorkshop(self.seat, "COC-CARD-2")] * self.gain.amount)


class LiftedWorkshop(PlayerEvent, key="lift"):
    action: ActionName


class LiftWorkshop(Skippable, key="lift"):
    verbs = ("lift", "skip")

    @classmethod
    def spellings(cls, components: Components) -> Iterable[Move]:
        return [*(move_of("lift", action, side) for action in components.right_side for side in SIDES), _SKIP]

    def choices(self, context: Context, state: State) -> list[Move]:
        """A Workshop can be lifted only if another action has room for it."""
        player = state.player(self.seat)
        actions = context.components.right_side
        with_room = {action for action in actions if len(player.workshops_on(action)) < len(SIDES)}
        moves = []
        for action in actions:
            if with_room - {action}:
                moves += [move_of("lift", action, side) for side in player.workshops_on(action)]
        return moves

    def take(self, turn: Turn, move: Move) -> None:
        player = turn.player(self.seat)
        action = as_word(move.args[0], ACTIONS)
        side = as_word(move.args[1], SIDES)
        player.set_workshops(action, remove_one(player.workshops_on(action), side))
        turn.log(LiftedWorkshop(self.seat, action), self.rule)
        turn.then(SetDownWorkshop(self.seat, self.rule, Terms("develop"), lifted_from=action))


class SetDownWorkshop(PlaceWorkshop, key="set-down"):
    """COC-OWN-4"""

    lifted_from: ActionName

    def refuse_candidate(self, context: Context, state: State, move: Move) -> Refusal | None:
        if move.args[0] == self.lifted_from:
            return Refusal(self.rule, "same-action")
        return None

    def resolve(self, turn: Turn, move: Move) -> None:
        self.cover(turn, move)


# Dismissing a hired Townsfolk, for its discard reward


class Dismiss(Gaining, words=["dismiss"]):
    def happen(self, turn: Turn) -> None:
        turn.then(*[ChooseDismissal(self.seat, "COC-CARD-2")] * self.gain.amount)


class Dismissed(PlayerEvent, key="dismiss"):
    card: str


class ChooseDismissal(Skippable, key="dismissal"):
    verbs = ("dismiss", "skip")

    @classmethod
    def spellings(cls, components: Components) -> Iterable[Move]:
        return [*(move_of("dismiss", card) for card in components.townsfolk), _SKIP]

    def choices(self, context: Context, state: State) -> list[Move]:
        return [move_of("dismiss", card) for card in state.player(self.seat).hired]

    def take(self, turn: Turn, move: Move) -> None:
        card = turn.components.townsfolk[move.args[0]]
        discard_hired(turn, self.seat, card.id)
        turn.log(Dismissed(self.seat, card.id), self.rule)
        turn.then(*rewarding(self.seat, self.rule, card.discard))


def discard_hired(turn: Turn, seat: int, card: str) -> None:
    player = turn.player(seat)
    player.hired = remove_one(player.hired, card)
    turn.discard("townsfolk", card)
