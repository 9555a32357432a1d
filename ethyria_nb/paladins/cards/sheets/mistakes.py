"""Mistakes are gathered, so that all of them can be told at once."""

from __future__ import annotations

from typing import Any, NamedTuple

from ethyria_nb.core.base.words import Phrase, Voice, phrase


class Place(NamedTuple):
    file: str
    sheet: str = ""
    row: int = 0
    """As a spreadsheet numbers it."""
    column: str = ""

    def at(self, column: str) -> Place:
        return self._replace(column=column)

    def _said(self, say: Voice, form: str) -> str:
        parts = [say(f"sheet.place.{key}", name=value) for key, value in self._asdict().items() if value]
        return ", ".join(parts)


class Mistakes(list[tuple[Place, Phrase]]):
    def add(self, place: Place, key: str, /, **data: Any) -> None:
        self.append((place, phrase(f"sheet.mistake.{key}", **data)))

    def _said(self, say: Voice, form: str) -> str:
        in_order = sorted(self, key=lambda mistake: mistake[0][:3])
        return "".join(f"\n- {say.value(place)}: {say.value(what)}" for place, what in in_order)
