"""The card tables and their columns."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, cast, get_type_hints

from ethyria_nb.paladins.cards.cells import Column, Cost, Crew, Flag, Gift, Name, Positive, Small, Space, number, word
from ethyria_nb.paladins.model.rewards import Reward, StandIn
from ethyria_nb.paladins.model.vocabulary import (
    ACTIONS,
    ATTRIBUTES,
    PEOPLES,
    TRIGGERS,
    ActionName,
    Attribute,
    People,
    Trigger,
)

FULL_DISCOUNT = 99
COUNTERS = (
    *ACTIONS[6:], "develop", *ATTRIBUTES, *PEOPLES,
    "townsfolk", "orders", "mercenaries", "paid_debts", "debts", "suspicion",
)  # fmt: skip
"""What an Outsider can score for."""
SchemeAction = Literal[ActionName, "rest", "order", "favour"]
_SCHEME_ACTIONS = (*ACTIONS[6:], "recruit", "pray", "trade", "conspire", "rest", "order", "favour")


@dataclass(frozen=True)
class Row:
    """A row lists the columns that are stand-ins, the owner's or a rulebook's. `provenance` tells the rest."""

    table: ClassVar[str]
    id: str
    set: str
    rulebook: tuple[str, ...]
    stand_in: tuple[str, ...]
    confirmed: tuple[str, ...] = field(default=(), kw_only=True)

    def provenance(self, column: str) -> str:
        if column in self.confirmed:
            return "owner"
        if column in self.stand_in:
            return "stand-in"
        if column in self.rulebook:
            return "rulebook"
        # Our sources for the base game are in English, and those for the expansion in Russian.
        our_language = "ru" if self.set == "base" else "en"
        return "translated" if column == our_language else "transcribed"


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
    return StandIn(value) if type(value) is int else value


@dataclass(frozen=True)
class Named(Row):
    en: Name
    ru: Name

    @staticmethod
    def name_column(lang: str) -> str:
        """The column with the name in a language. It is the English one for a language that has none."""
        return lang if lang in columns(Named) else "en"

    def name(self, lang: str) -> str:
        name: str = getattr(self, self.name_column(lang))
        return name


@dataclass(frozen=True)
class Paladin(Named):
    table = "paladins"
    workers: Crew
    strength: Small
    faith: Small
    influence: Small
    diplomacy: Small
    action: Annotated[ActionName | Literal[""], word(("", *ACTIONS))]
    discount: Annotated[int, number(0, 30, all=FULL_DISCOUNT)]
    reward: Gift
    borrows: Flag

    def bonus(self, attribute: Attribute) -> int:
        bonus: int = getattr(self, attribute)
        return bonus


@dataclass(frozen=True)
class Townsfolk(Named):
    table = "townsfolk"
    discard: Gift
    hire: Gift
    trigger: Annotated[Trigger, word(TRIGGERS)]
    ability: Gift


@dataclass(frozen=True)
class Outsider(Named):
    table = "outsiders"
    people: Annotated[People, word(PEOPLES)]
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
    action: Annotated[ActionName, word(ACTIONS[6:])]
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
    action: Annotated[
        SchemeAction, word((*ACTIONS[6:], "recruit", "pray", "trade", "conspire", "rest", "order", "favour"))
    ]


@dataclass(frozen=True)
class Region(Row):
    """The thresholds of a region, and of the Outsider under it."""

    table = "regions"
    faith: Small
    strength: Small

    def threshold(self, attribute: Literal["faith", "strength"]) -> int:
        return self.faith if attribute == "faith" else self.strength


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
