"""The state of a game.

A move changes many fields, so it works on a draft: a shallow copy, sealed when the move is done.
Every field is immutable, and a sealed object refuses assignment.
"""

from __future__ import annotations

from dataclasses import FrozenInstanceError, dataclass, fields
from operator import attrgetter
from typing import Any, NamedTuple, NoReturn

from ethyria_nb.paladins.model.vocabulary import ACTIONS, ATTRIBUTES, WORKERS

Cards = tuple[str, ...]

PHASES = DRAFT, PALADINS, TAVERNS, ACTING, OVER = "draft", "paladins", "taverns", "actions", "over"
NOTHING_PLACED: tuple[Cards, ...] = ((),) * len(ACTIONS)


class Task(NamedTuple):
    """Something still to happen: an effect, or a decision for the player in `seat`."""

    kind: str
    seat: int
    rule: str
    arg: Any = None


class Pile(NamedTuple):
    """One kind of card in the middle of the table. A deck is written top first, with `?` for an unknown card."""

    row: Cards = ()
    deck: Cards = ()
    discard: Cards = ()


class Retinue(NamedTuple):
    """A player's Paladins, all but this round's. Their deck is `top`, `deck` and `bottom`; they know the two ends."""

    hand: Cards = ()
    top: Cards = ()
    deck: Cards = ()
    bottom: Cards = ()
    removed: Cards = ()
    played: Cards = ()

    def but(self, **changes: Cards) -> Retinue:
        """`_replace`, at a third of its cost."""
        parts = list(self)
        for name in changes:
            parts[self._fields.index(name)] = changes[name]
        return tuple.__new__(Retinue, parts)


@dataclass(slots=True, unsafe_hash=True)
class Player:
    silver: int = 0
    provisions: int = 0
    pool: tuple[int, ...] = (0,) * len(WORKERS)
    levels: tuple[int, ...] = (0,) * len(ATTRIBUTES)
    suspicion: Cards = ()
    """Oldest first."""
    debts: int = 0
    paid_debts: int = 0
    placed: tuple[Cards, ...] = NOTHING_PLACED
    """For each action, the worker on each space."""
    shops: tuple[int, ...] = (0,) * len(ACTIONS)
    """For each action, a bit for each space under a Workshop."""
    developed: int = 0
    monks: Cards = ()
    outposts: Cards = ()
    jars: Cards = ()
    walls: Cards = ()
    attacked: Cards = ()
    converted: Cards = ()
    hired: Cards = ()
    passed: bool = False
    paladin: str = ""
    shown: bool = False
    """Whether the Paladin is face up."""
    retinue: Retinue = Retinue()  # noqa: RUF009 (it is immutable)
    marker: int = 0
    """The opponent's resource marker, from 0."""
    stack: Cards = ()
    """The opponent's attributes in the order in which they last moved, so a later one lies on top."""
    extra: Any = None
    """An expansion's own pieces."""

    def draft(self) -> Player:
        return Player(*_PLAYER(self))


@dataclass(slots=True, unsafe_hash=True)
class State:
    players: tuple[Player, ...]
    """The solo opponent is last."""
    townsfolk: Pile
    outsiders: Pile
    walls: Pile
    taverns: Pile
    suspicion: Pile
    schemes: Pile
    """Its row holds the Schemes that are set aside."""
    orders: Cards
    favours: Cards
    on_favours: Cards
    tax: int
    round: int
    phase: str
    start: int
    player: int
    """Whose turn it is. Somebody else may have a decision to make in it."""
    turn: int
    lots: Cards = ()
    """What setup still has to draw: the start player, or the Orders that set the difficulty."""
    queue: tuple[Task, ...] = ()
    extra: Any = None

    def draft(self) -> State:
        return State(*_STATE(self))

    def sealed(self) -> State:
        for player in self.players:
            if type(player) is Player:
                player.__class__ = _SealedPlayer
        self.__class__ = _SealedState
        return self

    @property
    def open_orders(self) -> Cards:
        """P-ROUND-2"""
        return self.orders[: self.round]

    @property
    def open_favours(self) -> Cards:
        return self.favours[: self.round - 2] if self.round > 2 else ()


_PLAYER, _STATE = (attrgetter(*(field.name for field in fields(kind))) for kind in (Player, State))


def _refuse(self: object, name: str, value: object = None) -> NoReturn:
    raise FrozenInstanceError(name)


class _SealedPlayer(Player):
    __slots__ = ()
    __setattr__ = __delattr__ = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return Player, _PLAYER(self)


class _SealedState(State):
    __slots__ = ()
    __setattr__ = __delattr__ = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return State.sealed, (State(*_STATE(self)),)
