"""The protocol that a game implements."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from ethyria_nb.core.base.errors import error
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.mind import Mind
from ethyria_nb.core.engine.moves import Move, Refusal
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.core.engine.tally import Tally

if TYPE_CHECKING:
    from ethyria_nb.core.drawing.canvas import Canvas
    from ethyria_nb.core.engine.events import LoggedEvent
    from ethyria_nb.core.engine.step import Step

S = TypeVar("S")


class Variant(ABC, Generic[S]):
    """The rules of one game, as pure functions over a frozen, hashable state `S`.

    >>> {"start", "deal", "legal_moves", "play", "hide", "draw"} <= Variant.__abstractmethods__
    True

    A hidden card that nobody has dealt or named is `"?"`. A state with such cards is playable, and it
    serves three ends: the start before the deal, a game from the real box, and what `hide` returns.
    The methods from `score` down only ever get states that have been through `hide`, unless the user
    asks to `reveal`. docs/adding-a-game.md walks through a whole one.
    """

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
    figures: ClassVar[Mapping[str, str]] = {}
    """The facts that become columns of the log, each with its pandas dtype."""
    clock: ClassVar[Collection[str]] = ()
    """The figures that say when a move was made. The log reads them before the move, and the others after it."""
    categories: ClassVar[Collection[str]] = ()
    """Those of the score's items. If they are listed, a misspelt one in a lesson or a claim is refused."""
    option_names: ClassVar[Collection[str]] = ()
    """The arguments of `new_game` that only some variants take."""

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
    def read_options(cls, players: int, given: Mapping[str, object]) -> dict[str, Hashable]:
        """Check the options that a user or a record gave, and fill in the defaults."""
        return {}

    def plain_options(self, *, defaults: bool) -> dict[str, Any]:
        """The options as JSON that `read_options` takes back. A record asks for the `defaults` too."""
        return {}

    def _plays_alike(self, other: Variant[Any], option: str) -> bool:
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

    # Hiding

    @abstractmethod
    def hide(self, state: S, viewer: int | None) -> S:
        """The state with `?` for all that the viewer does not know. None knows what everyone does."""

    def is_secret(self, move: Move) -> bool:
        """Whether other players see only this move's verb."""
        return False

    # Thinking

    @cached_property
    def mind(self) -> Mind[S]:
        """What the bots and the hints think with."""
        return Mind(self)

    # Showing

    @cached_property
    def words(self) -> Mapping[str, Mapping[str, str]]:
        """Names that are not in `texts`, each by language."""
        return {}

    def voice(self, lang: str | None) -> Voice:
        return Voice(self.texts, lang, self.words)

    def event_text(self, event: LoggedEvent, say: Voice) -> str:
        """An event on its own. One whose data has a `player` is that player's."""
        return say(f"event.{event[0]}", **event[2])

    def story(self, events: Sequence[LoggedEvent], mover: int | None, say: Voice) -> list[str]:
        """The clauses of a step's row in the log. The mover is their subject."""
        return [self.event_text(event, say) for event in events]

    def score(self, state: S, player: int) -> int:
        tally = Tally()
        self.tally(state, player, tally)
        return tally.total

    @abstractmethod
    def tally(self, state: S, player: int, tally: Tally) -> None:
        """Add each item of the player's score."""

    def facts(self, state: S) -> dict[str, Any]:
        """What lies in the middle of the table, as names for numbers, texts and booleans."""
        return {}

    def player_facts(self, state: S, player: int) -> dict[str, Any]:
        return {}

    def measure(self, state: S, player: int, name: str) -> tuple[Any, tuple[str, ...]] | None:
        """A fact that only a lesson or a claim asks for, with the rules that it rests on."""
        return None

    def outlook(self, before: S, after: S, say: Voice) -> Iterable[str]:
        """What a move would bring about besides its events and its change of score."""
        return ()

    @abstractmethod
    def prompt(self, state: S, say: Voice) -> str:
        """What the player must decide now or, at the end, the result."""

    def prompt_after(self, pick: str, say: Voice) -> str | None:
        """What is left to decide, halfway through a move of several clicks."""
        return None

    @abstractmethod
    def draw(self, state: S, canvas: Canvas) -> None:
        """Draw the table. Legal moves that get no spot are offered as buttons."""

    def sketch(self, state: S) -> str:
        """The table in a few lines of plain text."""
        return ""

    def player_board(self, state: S, player: int, lang: str | None) -> Any:
        """One player's cards as an object of their own, in a game that has such a thing."""
        raise error("no-board", variant=self.name)
