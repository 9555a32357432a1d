"""The half of the `Variant` protocol that plays a game. It knows nothing of pictures or bots."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from ethyria_nb.core.base.arguments import whole_number
from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.core.engine.step import Step
from ethyria_nb.core.engine.tally import Tally

S = TypeVar("S")


class Number(NamedTuple):
    """A number of the rules that a house rule may change."""

    printed: int
    low: int
    high: int

    def read(self, value: object, name: str) -> int:
        return whole_number(value, name, self.low, self.high)


class Rules(ABC, Generic[S]):
    """How a game starts, is played and is scored, and what is hidden in it."""

    name: ClassVar[str]
    texts: ClassVar[tuple[Path, ...]]
    """TOML files with the rules, rulings and sentences. A later one overrides an earlier one."""
    rules_version: int = 1
    """Raise it with a correction that would change a replay. `self.rules_version` is then that of the game in hand."""
    player_counts: ClassVar[Sequence[int]] = (1,)
    """The first is the default."""
    omitted_rules: ClassVar[Collection[str]] = ()
    """Ids in `texts` that do not apply to this variant. `*` stands for any text."""
    setup_keys: ClassVar[Collection[str]] = ()
    option_names: ClassVar[Collection[str]] = ()
    """The arguments of `new_game` that only some variants take."""
    _numbers: ClassVar[Mapping[str, Number]] = {}
    """Those of the options that house rules may set. Each is called `number.<name>`, and any sentence may name it."""

    def __init__(self, players: int, rulings: Mapping[str, str], **options: Any) -> None:
        self.players = players
        self.options = MappingProxyType(options)
        self.rulings = MappingProxyType(dict(rulings))

    def __reduce__(self) -> tuple[Any, ...]:
        return self._of_version, (self.rules_version, self.players, dict(self.rulings), dict(self.options))

    @classmethod
    def _of_version(cls, version: int, players: int, rulings: Mapping[str, str], options: Mapping[str, Any]) -> Self:
        """The version is set first, so that a subclass's `__init__` can already go by it."""
        rules = cls.__new__(cls)
        rules.rules_version = version
        cls.__init__(rules, players, rulings, **options)
        return rules

    @classmethod
    def _version_for(cls, setup: Mapping[str, Any], *, from_real_box: bool) -> int:
        """That of a new game. One that no correction touches may keep an earlier one, and so equal its old records."""
        return cls.rules_version

    @classmethod
    def read_options(cls, players: int, given: Mapping[str, object]) -> dict[str, Hashable]:
        """Check the options that a user or a record gave, and fill in the defaults."""
        values = {name: number.read(given[name], name) for name, number in cls._numbers.items() if name in given}
        # A printed number is left out, so that naming it gives the very same game and record.
        return {name: value for name, value in values.items() if value != cls._numbers[name].printed}

    def plain_options(self, *, defaults: bool) -> dict[str, Any]:
        """The options as JSON that `read_options` takes back. A record asks for the `defaults` too."""
        return {name: self.options[name] for name in self._numbers if name in self.options}

    def _number(self, name: str) -> int:
        return int(self.options.get(name, self._numbers[name].printed))

    def _plays_alike(self, other: Any, option: str) -> bool:
        """Whether two games have an option set to the same effect."""
        return bool(self.options.get(option) == other.options.get(option))

    def _has_stand_ins(self) -> bool:
        """Whether some of the values that these rules play with are guesses at what the real box holds."""
        return False

    @property
    def seats(self) -> int:
        """How many have a score: the players, and after them any opponent that the rules run."""
        return self.players

    # Starting

    @classmethod
    def players_in(cls, setup: Setup) -> int | None:
        """The number of players that a position implies."""
        return None

    @abstractmethod
    def start(self, setup: Setup) -> S:
        """The position, with `?` for every card that it leaves to chance."""

    @cached_property
    def _undealt(self) -> S:
        return self.start(Setup({}))

    @abstractmethod
    def deal(self, state: S, step: Step) -> S:
        """Fill every `?` at random, in a way that fits all that the state knows."""

    def begin(self, state: S, step: Step) -> S:
        """Turn up what lies open at the start."""
        return state

    @abstractmethod
    def position(self, state: S) -> dict[str, Any]:
        """What `start` needs to rebuild a state that starts a turn, or has ended."""

    # Playing

    @abstractmethod
    def spellings(self) -> Iterable[str]:
        """Every well-formed move, legal or not, the `card ...` moves of manual chance included."""

    @cached_property
    def _spelt(self) -> dict[str, Move]:
        return {text.casefold(): Move(text) for text in self.spellings()}

    def read_move(self, text: str) -> Move | None:
        """The move that the text spells. Override it for a family of moves too large to list."""
        return self._spelt.get(text.casefold())

    @abstractmethod
    def player(self, state: S) -> int:
        """Whose turn it is or, at the end, was."""

    @abstractmethod
    def turn(self, state: S) -> int:
        """The turn's number: 0 during setup choices, then from 1."""

    def starts_turn(self, state: S) -> bool:
        """Whether `position` can describe this state. In the middle of a turn it cannot."""
        return True

    @abstractmethod
    def legal_moves(self, state: S) -> tuple[Move, ...]:
        """In a stable order. Empty exactly when the game is over."""

    @abstractmethod
    def refusal(self, state: S, move: Move) -> Refusal | None:
        """None exactly for the legal moves."""

    @abstractmethod
    def play(self, state: S, move: Move, step: Step) -> S:
        """The state after a legal move."""

    @abstractmethod
    def winners(self, state: S) -> tuple[int, ...]:
        """Who won a finished game. Empty for a lost solo game."""

    @abstractmethod
    def pieces(self, state: S) -> Iterable[str]:
        """Every card and token, wherever it is. No move may add or lose one."""

    def score(self, state: S, player: int) -> int:
        """The sum of the player's `tally`."""
        tally = Tally()
        self.tally(state, player, tally)
        return tally.total

    @abstractmethod
    def tally(self, state: S, player: int, tally: Tally) -> None:
        """Add each item of the player's score."""

    # Hiding

    @abstractmethod
    def hide(self, state: S, viewer: int | None) -> S:
        """The state with `?` for all that the viewer does not know. None knows what everyone does."""

    def is_secret(self, move: Move) -> bool:
        """Whether other players see only this move's verb."""
        return False
