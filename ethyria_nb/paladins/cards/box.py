"""The description of the box that the reader and the writer are handed. Its figures are in data/box.toml."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from ethyria_nb.core.base.words import read_toml
from ethyria_nb.paladins.cards.schema import Row
from ethyria_nb.paladins.cards.tables import DATA, Tables, our_tables
from ethyria_nb.paladins.model.vocabulary import ACTIONS, EXPANSION_DEEDS, PEOPLES, REWARD_WORDS

Counts = Mapping[str, Sequence[int]]
"""How many rows may have each value of a column."""


@dataclass(frozen=True)
class Deck:
    sizes: Mapping[str, int]
    """How many cards each set holds."""
    promos: int
    """How many more an owner may add to a set."""
    counts: Mapping[str, Counts]
    """By column."""


@dataclass(frozen=True)
class Box:
    """What an owner's tables are read against. data/box.toml explains the fields that come from it."""

    kinds: Mapping[str, type[Row]]
    """The kind of row in each table that is to be read or written."""
    ours: Tables
    """Our own rows of those tables, from every set. A row that names no set is known by its id."""
    tables: tuple[str, ...]
    """Every table that an export holds. Those that are not in `kinds` are passed over."""
    sets: tuple[str, ...]
    decks: Mapping[str, Deck]
    boards: frozenset[str]
    tables_that_may_pass: frozenset[str]
    reserved_ids: frozenset[str]
    expansion_words: frozenset[str]
    expansion_columns: Mapping[str, Mapping[str, str]]
    highest_numbers: Mapping[str, int]

    @property
    def base_set(self) -> str:
        return self.sets[0]

    def our_rows(self, table: str) -> list[Row]:
        return list(self.ours[self.kinds[table]].values())

    def usual_set(self, table: str) -> str:
        """The set of a new row that names none: the first in which we have rows of this table."""
        return min((row.set for row in self.our_rows(table)), key=self.sets.index)


@cache
def describe_box(variant_tables: Tables) -> Box:
    """The box, for the variant that plays with these tables of ours."""
    kinds = tuple(variant_tables.cells)
    data = read_toml(DATA / "box.toml")
    return Box(
        kinds={kind.table: kind for kind in kinds},
        ours=our_tables(kinds, tuple(DATA / name for name in data["sets"])),
        tables=tuple(data["tables"]),
        sets=tuple(data["sets"]),
        decks={table: _read_deck(deck) for table, deck in data["deck"].items()},
        boards=frozenset(data["boards"]),
        tables_that_may_pass=frozenset(data["tables_that_may_pass"]),
        reserved_ids=frozenset([*data["reserved_ids"], *REWARD_WORDS, *ACTIONS, *PEOPLES]),
        expansion_words=frozenset([*data["expansion_words"], *EXPANSION_DEEDS]),
        expansion_columns=data["expansion_columns"],
        highest_numbers=data["highest_numbers"],
    )


def _read_deck(data: Mapping[str, Any]) -> Deck:
    counts = {}
    for column, by_value in data.get("counts", {}).items():
        counts[column] = {value: _read_numbers(numbers) for value, numbers in by_value.items()}
    return Deck(data["sizes"], data.get("promos", 0), counts)


def _read_numbers(numbers: list[int] | dict[str, int]) -> Sequence[int]:
    if isinstance(numbers, dict):
        return range(numbers["from"], numbers["to"] + 1)
    return tuple(numbers)
