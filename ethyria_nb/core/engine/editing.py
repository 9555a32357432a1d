"""What a variant gives the Editor: a position that is being built by hand, and the ways to change it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Self

from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.engine.tally import Tally

TABLE = 0
"""In place of a seat: the middle of the table, which belongs to nobody."""


class Count(NamedTuple):
    """A whole number. Like every field, it has a name that is its own within its section."""

    name: str
    label: str
    value: int
    low: int
    high: int
    change: Callable[[int], Draft]


class Menu(NamedTuple):
    name: str
    label: str
    value: str
    options: Mapping[str, str]
    """The words for each value."""
    change: Callable[[str], Draft]
    is_wide: bool = False


class Piece(NamedTuple):
    value: str
    label: str
    tip: str = ""


class Heap(NamedTuple):
    """Cards or other pieces that are added and removed one at a time."""

    name: str
    label: str
    pieces: Sequence[Piece]
    options: Mapping[str, str]
    """What may still be added."""
    add: Callable[[str], Draft]
    remove: Callable[[str], Draft]


Field = Count | Menu | Heap


class Line(NamedTuple):
    """Fields that stand side by side under one label."""

    label: str
    fields: Sequence[Field]


Section = Sequence[Field | Line | str]
"""A text is a note among the fields."""


class Draft(ABC):
    """A position as it lies open on a table. It never changes: a click or a field gives a new one.

    A draft with `brushes` is painted on a picture. Any draft may have fields, in sections for each seat.
    """

    copies_mid_turn: ClassVar[bool] = True
    """If not, a game is copied as it stood at the start of its turn."""

    # Using it

    @abstractmethod
    def setup(self) -> dict[str, Any]:
        """The position, as `setup=` takes it."""

    @abstractmethod
    def check(self) -> None:
        """Raise an `EthyriaError` if the box cannot hold this position."""

    @abstractmethod
    def tally(self, seat: int) -> Tally:
        """It may raise as `check` does."""

    @abstractmethod
    def carried_to(self, blank: Self) -> Self:
        """As much of this position as fits a blank one of the same game, with other players or rulings."""

    def with_board(self, text: str) -> Self:
        """With the first player's cards read from a text, in a game that has such a notation."""
        raise error("no-notation", value=quoted(text))

    def board(self, seat: int, lang: str | None) -> Any:
        """One player's cards as an object of their own, or None in a game that has no such thing."""
        return None

    # Its fields

    @abstractmethod
    def sections(self, seat: int, say: Voice) -> Mapping[str, str]:
        """The title of each section of a seat, or of the `TABLE`."""

    @abstractmethod
    def fields(self, seat: int, section: str, say: Voice) -> Section:
        """The fields of one of those sections."""

    # Its picture

    @property
    def brushes(self) -> Sequence[str]:
        """What a click on the picture can lay. A click on the spot `brush:<name>` chooses one."""
        return ()

    def draw(self, canvas: Canvas, seat: int, brush: str) -> None:  # noqa: B027
        """Draw the brushes, and what this seat can paint on."""

    def painted(self, seat: int, spot: str, brush: str) -> Draft:
        """After a click on a spot of the picture."""
        raise error("stale-click")


def yes_or_no(name: str, label: str, value: bool, change: Callable[[bool], Draft], say: Voice) -> Menu:
    options = {"no": say("editor.no"), "yes": say("editor.yes")}
    return Menu(name, label, "yes" if value else "no", options, lambda answer: change(answer == "yes"))
