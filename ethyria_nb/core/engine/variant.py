"""The protocol that a game implements: its rules, and how it thinks and shows itself."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, TypeVar

from ethyria_nb.core.base.errors import error
from ethyria_nb.core.base.events import LoggedEvent
from ethyria_nb.core.base.words import Phrase, Voice
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.engine.drills import DrillKind
from ethyria_nb.core.engine.editing import Draft
from ethyria_nb.core.engine.ledger import Entry
from ethyria_nb.core.engine.mind import Mind
from ethyria_nb.core.engine.rules import Rules

S = TypeVar("S")


class CardText(NamedTuple):
    """A card of the box in words, for a search to find."""

    id: str
    name: str
    text: str
    rules: tuple[str, ...]
    source: str
    has_stand_ins: bool = False


class Variant(Rules[S]):
    """The rules of one game, as pure functions over a frozen, hashable state `S`.

    >>> {"start", "deal", "legal_moves", "play", "hide", "draw"} <= Variant.__abstractmethods__
    True

    A hidden card that nobody has dealt or named is `"?"`. A state with such cards is playable, and it
    serves three ends: the start before the deal, a game from the real box, and what `hide` returns.
    The methods that score and show only ever get states that have been through `hide`, unless the user
    asks to `reveal`. docs/adding-a-game.md walks through a whole one.
    """

    figures: ClassVar[Mapping[str, str]] = {}
    """The facts that become columns of the log, each with its pandas dtype."""
    clock: ClassVar[Collection[str]] = ()
    """The figures that say when a move was made. The log reads them before the move, and the others after it."""
    categories: ClassVar[Collection[str]] = ()
    """Those of the score's items. If they are listed, a misspelt one in a lesson or a claim is refused."""
    counted: ClassVar[Collection[str]] = ()
    """The facts of a player that `account` keeps count of. An event changes at most one, which its row shows."""
    also_counted: ClassVar[Collection[str]] = ()
    """Those that change along with another. Only `events(split=True)` shows them, so no sum is ever partial."""
    drills: ClassVar[Sequence[DrillKind]] = ()
    """The kinds of practice that the game offers."""
    _icons: ClassVar[Mapping[str, str]] = {}
    """The shapes of the emblems that the table `cover.<name>` of its texts lists."""
    _editable: ClassVar[bool] = False
    """Whether it has a `_draft`, so that the Editor offers it."""

    @classmethod
    def _difficulties(cls, say: Voice) -> dict[str, str]:
        """The words for each `difficulty` of a solo game, from the easiest on."""
        return {}

    def _draft(self, state: S | None) -> Draft:
        """For the Editor: what lies open in a state or, with None, a blank position."""
        raise error("no-editor", variant=self.name)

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
        """The variant's texts in a language."""
        voice = Voice(self.texts, lang, self.words)
        voice._numbers = {name: self._number(name) for name in self._numbers}
        return voice

    def event_text(self, event: LoggedEvent, say: Voice) -> str:
        """An event on its own. One whose data has a `player` is that player's."""
        key, _, data, _ = event
        return say(f"event.{key}", **data)

    def account(self, event: LoggedEvent, entry: Entry[S]) -> None:
        """Say what an event changes, and which card and spot it is about."""

    def _event_clause(self, event: LoggedEvent, say: Voice) -> str:
        """An event in a list that names its player elsewhere. If it is empty, the list leaves the event out."""
        return self.event_text(event, say)

    def _event_icon(self, event: LoggedEvent) -> str:
        """The name of an icon of the canvas for the event's line in that list."""
        return str(event.data.get("card", event.key))

    def _with_chores(self, events: Sequence[LoggedEvent], before: S, after: S) -> Sequence[LoggedEvent]:
        """A step's events, with one more for whatever else must be done by hand on a real table."""
        return events

    def _spot_asked(self, what: Phrase) -> str:
        """Where the card lies that a question asks for, if the picture has such a spot."""
        return ""

    def _told_apart(self, card: str) -> str | Phrase:
        """The card or, if others share its name, a phrase that tells it from them."""
        return card

    def _card_texts(self, say: Voice) -> Iterable[CardText]:
        """The cards that a player may ask about, in the same order in every language."""
        return ()

    def _seat_name(self, seat: int, say: Voice) -> str:
        return say._player(seat)

    def story(self, events: Sequence[LoggedEvent], mover: int | None, say: Voice) -> list[str]:
        """The clauses of a step's row in the log. The mover is their subject."""
        return [self.event_text(event, say) for event in events]

    def facts(self, state: S) -> dict[str, Any]:
        """What lies in the middle of the table, as names for numbers, texts and booleans."""
        return {}

    def player_facts(self, state: S, player: int) -> dict[str, Any]:
        """Like `facts`, for what belongs to one player."""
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
