"""The card tables' columns, and how a cell of each is read."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Annotated, Any, ClassVar, NamedTuple, cast, get_type_hints

from ..core.words import Phrase, phrase
from .vocabulary import (
    ACTIONS,
    ANY,
    ATTRIBUTES,
    DEBT,
    PROVISION,
    REWARD_WORDS,
    SILVER,
    WORKERS,
    Gain,
    Guess,
    Reward,
)  # fmt: skip

FULL_DISCOUNT = 99
PEOPLES = ("saracen", "byzantine", "viking")
COUNTERS = (
    *ACTIONS[6:], "develop", *ATTRIBUTES, *PEOPLES,
    "townsfolk", "orders", "mercenaries", "paid_debts", "debts", "suspicion",
)  # fmt: skip
"""What an Outsider can score for."""
TRIGGERS = (*ACTIONS, "enlist", "pass", "pay-debt", "inquisition", "inquisition-suspected", "inquisition-clean")


class Column(NamedTuple):
    read: Callable[[str], Any]
    """Raises ValueError for a cell that does not fit."""
    expected: Phrase
    shape: str = "name"
    """Or `number`, `word` or `gains`."""
    words: tuple[str, ...] = ()


def number(low: int, high: int, **words: int) -> Column:
    def read(text: str) -> int:
        if text not in words and not (text.isascii() and text.isdigit() and low <= int(text) <= high):
            raise ValueError(text)
        return words[text] if text in words else int(text)

    expected = phrase("expected.number-or" if words else "expected.number", low=low, high=high)
    return Column(read, expected, "number", tuple(words))


def word(choices: Collection[str]) -> Column:
    def read(text: str) -> str:
        if text not in choices:
            raise ValueError(text)
        return text

    return Column(read, phrase("expected.word"), "word", tuple(filter(None, choices)))


def gains(kinds: Collection[str], *, choice: bool = True, most: int = 6) -> Column:
    def gain(text: str) -> Gain:
        if not (match := re.fullmatch(r"(?:([1-9]) )?([a-z-]+)", text)) or match[2] not in kinds:
            raise ValueError(text)
        return Gain(match[2], int(match[1] or 1))

    def read(text: str) -> Reward:
        options = tuple(tuple(map(gain, option.split(" + "))) for option in text.split(" or ")) if text else ()
        # A move names an option by its first word.
        if len({option[0].kind for option in options}) < len(options) or (len(options) > 1 and not choice):
            raise ValueError(text)
        if any(len(part) > most for part in (options, *options)):
            raise ValueError(text)
        return Reward(options)

    shape = "reward" if choice else "one-gain" if most == 1 else "gains"
    return Column(read, phrase(f"expected.{shape}"), "gains", tuple(kinds))


def _name(text: str) -> str:
    if not (0 < len(text) <= 40 and text.isprintable()):
        raise ValueError(text)
    return text


Name = Annotated[str, Column(_name, phrase("expected.name"))]
_YES_NO = word(("yes", "no"))
Flag = Annotated[bool, _YES_NO._replace(read=lambda text: _YES_NO.read(text) == "yes")]
Small = Annotated[int, number(0, 30)]
Positive = Annotated[int, number(1, 30)]
Gift = Annotated[Reward, gains(REWARD_WORDS)]
Crew = Annotated[Reward, gains(WORKERS, choice=False)]
Cost = Annotated[Reward, gains((SILVER, PROVISION, DEBT), choice=False, most=1)]
Space = Annotated[str, word((ANY, *WORKERS))]


@dataclass(frozen=True)
class Row:
    """A value is a stand-in, the owner's or a rulebook's if the row lists its column so, and else transcribed."""

    table: ClassVar[str]
    id: str
    set: str
    rulebook: tuple[str, ...]
    stand_in: tuple[str, ...]
    confirmed: tuple[str, ...] = field(default=(), kw_only=True)

    def provenance(self, column: str) -> str:
        if column in self.confirmed:
            return "owner"
        return "stand-in" if column in self.stand_in else "rulebook" if column in self.rulebook else "transcribed"


def columns(kind: type[Row]) -> dict[str, Column]:
    """The columns that hold values."""
    return _columns(cast(Any, kind))


@cache
def _columns(kind: Any) -> dict[str, Column]:
    hints = get_type_hints(kind, include_extras=True)
    return {each.name: hints[each.name].__metadata__[0] for each in fields(kind)[len(fields(Row)) :]}


def marked(value: Any) -> Any:
    """The value as a stand-in, so that it is marked wherever it goes."""
    if isinstance(value, Reward):
        return Reward(tuple(tuple(gain._replace(stand_in=True) for gain in option) for option in value.options))
    return Guess(value) if type(value) is int else value


@dataclass(frozen=True)
class Named(Row):
    en: Name
    ru: Name


@dataclass(frozen=True)
class Paladin(Named):
    table = "paladins"
    workers: Crew
    strength: Small
    faith: Small
    influence: Small
    diplomacy: Small
    action: Annotated[str, word(("", *ACTIONS))]
    discount: Annotated[int, number(0, 30, all=FULL_DISCOUNT)]
    reward: Gift
    borrows: Flag


@dataclass(frozen=True)
class Townsfolk(Named):
    table = "townsfolk"
    discard: Gift
    hire: Gift
    trigger: Annotated[str, word(TRIGGERS)]
    ability: Gift


@dataclass(frozen=True)
class Outsider(Named):
    table = "outsiders"
    people: Annotated[str, word(PEOPLES)]
    attack: Gift
    convert: Gift
    scores: Annotated[str, word(COUNTERS)]
    per: Positive
    plus: Small


@dataclass(frozen=True)
class Wall(Row):
    table = "walls"
    copies: Small
    strength: Small
    reward: Gift
    points: Small


@dataclass(frozen=True)
class Tavern(Row):
    table = "taverns"
    workers: Crew


@dataclass(frozen=True)
class Suspicion(Row):
    table = "suspicion"
    copies: Small
    tax: Small


@dataclass(frozen=True)
class Order(Row):
    table = "orders"
    action: Annotated[str, word(ACTIONS[6:])]
    count: Positive


@dataclass(frozen=True)
class Favour(Row):
    table = "favours"
    worker: Space
    cost: Cost
    reward: Gift


@dataclass(frozen=True)
class Scheme(Row):
    table = "schemes"
    copies: Small
    action: Annotated[str, word((*ACTIONS[6:], "recruit", "pray", "trade", "conspire", "rest", "order", "favour"))]


@dataclass(frozen=True)
class Region(Row):
    """The thresholds of a region, and of the Outsider under it."""

    table = "regions"
    faith: Small
    strength: Small


@dataclass(frozen=True)
class Spot(Row):
    table = "spots"
    region: Annotated[str, word(tuple("123456"))]
    players: Annotated[int, number(2, 4)]
    reward: Gift


@dataclass(frozen=True)
class Slot(Row):
    """The price of a place in the Townsfolk row."""

    table = "slots"
    silver: Small
    debt: Flag


@dataclass(frozen=True)
class Use(Row):
    """One use of an action that is counted, such as `fortify-3`. `points` is the total for that many."""

    table = "steps"
    cost: Small
    needs: Small
    reward: Gift
    points: Small


@dataclass(frozen=True)
class Bonus(Row):
    """A space for a Jar."""

    table = "bonuses"
    reward: Gift


@dataclass(frozen=True)
class Level(Row):
    table = "track"
    points: Small


@dataclass(frozen=True)
class Number(Row):
    table = "numbers"
    value: Small


ROW_KINDS: tuple[type[Row], ...] = (
    *(Paladin, Townsfolk, Outsider, Wall, Tavern, Suspicion, Order, Favour, Scheme),
    *(Region, Spot, Slot, Use, Bonus, Level, Number),
)
