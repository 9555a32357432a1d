"""A turn's first decision: an action of one's own board, a shared space, or passing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import ClassVar, Protocol

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.base.words import Phrase, phrase
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.crews import CrewSet, crews_in
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.vocabulary import ActionName
from ethyria_nb.paladins.rules.actions.absolve import Absolve
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.rules.actions.attack import Attack
from ethyria_nb.paladins.rules.actions.commission import Commission
from ethyria_nb.paladins.rules.actions.conspire import Conspire
from ethyria_nb.paladins.rules.actions.convert import Convert
from ethyria_nb.paladins.rules.actions.develop import DEVELOP
from ethyria_nb.paladins.rules.actions.favour import FAVOURS
from ethyria_nb.paladins.rules.actions.fortify import Fortify
from ethyria_nb.paladins.rules.actions.garrison import Garrison
from ethyria_nb.paladins.rules.actions.hunt import Hunt
from ethyria_nb.paladins.rules.actions.passing import PASS_MOVE, Pass
from ethyria_nb.paladins.rules.actions.pray import Pray
from ethyria_nb.paladins.rules.actions.recruit import Recruit
from ethyria_nb.paladins.rules.actions.shared_spaces import SharedSpaces
from ethyria_nb.paladins.rules.actions.trade import Trade
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.paladins.turn.tasks import Decision


class TurnOpening(Protocol):
    """One verb that a turn can start with."""

    def spellings(self) -> Iterable[Move]: ...

    def moves(self, context: Context, state: State, seat: int, crews: CrewSet) -> tuple[Move, ...]:
        """`crews` are those that the player's workers can make up."""

    def refusal(self, context: Context, state: State, seat: int, move: Move) -> Refusal | None: ...

    def take(self, turn: Turn, seat: int, move: Move) -> None: ...


_BOARD = (
    DEVELOP,
    Hunt(),
    Trade(),
    Recruit(),
    Pray(),
    Conspire(),
    Commission(),
    Fortify(),
    Garrison(),
    Absolve(),
    Attack(),
    Convert(),
)
BOARD_ACTIONS: Mapping[ActionName, Action] = {action.name: action for action in _BOARD}


def openings_of(actions: Mapping[ActionName, Action], *shared: SharedSpaces) -> dict[str, TurnOpening]:
    """Each verb with what it opens, in the order in which moves are listed."""
    openings: dict[str, TurnOpening] = {action.name: action for action in actions.values()}
    for spaces in shared:
        openings[spaces.name] = spaces
    openings["pass"] = Pass()
    return openings


class ChooseAction(Decision, key="act"):
    """P-ROUND-7. It hands each move to the opening that the move's verb names."""

    actions: ClassVar[Mapping[ActionName, Action]] = BOARD_ACTIONS
    openings: ClassVar[Mapping[str, TurnOpening]] = openings_of(BOARD_ACTIONS, FAVOURS)

    @classmethod
    def spellings(cls, components: Components) -> Iterator[Move]:
        for opening in cls.openings.values():
            yield from opening.spellings()

    def takes(self, verb: str) -> bool:
        return verb in self.openings

    def prompt(self, context: Context, state: State) -> Phrase:
        if self.moves(context, state) == (PASS_MOVE,):
            return phrase("ask.only-pass")
        return self.question()

    def candidates(self, context: Context, state: State) -> Sequence[Move]:
        return self.moves(context, state)

    def moves(self, context: Context, state: State) -> tuple[Move, ...]:
        seat = self.seat
        crews = crews_in(state.player(seat).pool)
        if not crews:
            return (PASS_MOVE,)
        moves: tuple[Move, ...] = ()
        for opening in self.openings.values():
            moves += opening.moves(context, state, seat, crews)
        return moves

    def has_choice(self, context: Context, state: State) -> bool:
        """A player can always pass."""
        return True

    def refusal(self, context: Context, state: State, move: Move) -> Refusal | None:
        if not self.takes(move.verb):
            return super().refusal(context, state, move)
        return self.openings[move.verb].refusal(context, state, self.seat, move)

    def resolve(self, turn: Turn, move: Move) -> None:
        self.openings[move.verb].take(turn, self.seat, move)
