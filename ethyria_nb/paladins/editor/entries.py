"""A position as flat entries, which a form can change one at a time."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ethyria_nb.core.engine.editing import TABLE
from ethyria_nb.paladins.model.tuples import replace_at
from ethyria_nb.paladins.model.vocabulary import Cards
from ethyria_nb.paladins.positions.lists import spelt

Value = int | Cards
Part = Mapping[str, Value]
"""The keys are those of a position. One inside another is written with a dot, as in `placed.hunt`."""


@dataclass(frozen=True)
class Entries:
    parts: tuple[Part, ...]
    """That of the `TABLE`, and then one for each seat."""

    @classmethod
    def of(cls, position: Mapping[str, Any]) -> Entries:
        table = dict(position)
        boards = list(table.pop("boards"))
        if "opponent" in table:
            boards.append(table.pop("opponent"))
        return cls(tuple(_flat(part) for part in (table, *boards)))

    @property
    def seats(self) -> range:
        return range(1, len(self.parts))

    @property
    def phase(self) -> str:
        return self.word(TABLE, "phase")

    def number(self, seat: int, key: str) -> int:
        value = self.parts[seat].get(key, 0)
        assert isinstance(value, int)
        return value

    def words(self, seat: int, key: str) -> Cards:
        value = self.parts[seat].get(key, ())
        assert isinstance(value, tuple)
        return value

    def word(self, seat: int, key: str) -> str:
        return spelt(self.words(seat, key))

    def put(self, seat: int, key: str, value: Value) -> Entries:
        return self.with_part(seat, {**self.parts[seat], key: value})

    def with_part(self, seat: int, part: Part) -> Entries:
        return Entries(replace_at(self.parts, seat, part))

    def written(self, seat: int) -> dict[str, Any]:
        """One part, as a position has it."""
        written: dict[str, Any] = {}
        for key, value in self.parts[seat].items():
            plain = spelt(value) if isinstance(value, tuple) else value
            outer, _, inner = key.partition(".")
            if not inner:
                written[key] = plain
            elif inner.isdigit():
                written.setdefault(outer, []).append(plain)
            elif value:
                written.setdefault(outer, {})[inner] = plain
        return written


def _flat(part: Mapping[str, Any]) -> Part:
    flat: dict[str, Value] = {}
    for key, value in part.items():
        if isinstance(value, list):
            flat |= _flat({f"{key}.{number}": item for number, item in enumerate(value)})
        elif isinstance(value, dict):
            flat |= _flat({f"{key}.{inner}": item for inner, item in value.items()})
        elif isinstance(value, str):
            flat[key] = tuple(value.split())
        else:
            flat[key] = value
    return flat
