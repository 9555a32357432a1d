"""Where each value of a row came from: its owner, a rulebook, or our invention (a stand-in)."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from ethyria_nb.paladins.cards.cleaning import clean_cell
from ethyria_nb.paladins.cards.schema import Row, columns
from ethyria_nb.paladins.cards.sheets.text import is_damaged
from ethyria_nb.paladins.cards.spelling import meaning
from ethyria_nb.paladins.cards.tables import Cells, listed, listing


class Marks(NamedTuple):
    """The columns that each of a row's cells of marks names."""

    confirmed: set[str]
    stand_in: set[str] | None
    """None if the sheet has no such column, which is not the same as an empty cell."""
    rulebook: set[str]

    def as_cells(self, kind: type[Row]) -> dict[str, str]:
        """A value has one mark at most. The owner's word counts first, and a rulebook's last."""
        stand_in = (self.stand_in or set()) - self.confirmed
        rulebook = self.rulebook - self.confirmed - stand_in
        return {
            "confirmed": listing(kind, self.confirmed),
            "stand_in": listing(kind, stand_in),
            "rulebook": listing(kind, rulebook),
        }


def marks_after_editing(kind: type[Row], stated: Marks, cells: Cells, ours: Cells, exported_cell: str) -> Marks:
    """The marks of an owner's row, in which a value that was changed is the owner's, whatever the sheet says.

    `ours` is our own row of that id, and is empty for a card that the owner has added.
    """
    names = set(columns(kind))
    our_stand_ins = set(listed(kind, ours.get("stand_in", "")))
    from_rulebook = set(listed(kind, ours.get("rulebook", "")))
    exported = _read_exported(kind, exported_cell)

    same_as_ours = {name for name in names if cells.get(name) == ours.get(name)}
    same_as_exported = {name for name in exported if _is_unchanged(kind, name, cells.get(name, ""), exported[name])}
    unchanged = same_as_exported | (same_as_ours - set(exported))

    marked = stated.stand_in
    if marked is None:
        marked = our_stand_ins | set(exported)
    stand_ins = marked & unchanged
    stand_ins -= same_as_ours & from_rulebook  # an earlier release may have exported it as a stand-in

    from_our_sources = same_as_ours - our_stand_ins
    owners = names - stand_ins - from_our_sources
    return Marks(stated.confirmed | owners, stand_ins, from_rulebook)


def write_exported(stand_ins: Mapping[str, str]) -> str:
    """The cell `exported`, which keeps the stand-ins as we wrote them. A later release may have others."""
    return " | ".join(f"{name}: {value}".strip() for name, value in stand_ins.items())


def _read_exported(kind: type[Row], text: str) -> dict[str, str]:
    stand_ins = {}
    for part in text.split("|"):
        heading, _, value = part.partition(":")
        if name := meaning(heading, columns(kind), "column"):
            with suppress(ValueError):
                stand_ins[name] = clean_cell(value.strip(), columns(kind)[name])
    return stand_ins


def _is_unchanged(kind: type[Row], name: str, value: str, exported: str) -> bool:
    if value == exported:
        return True
    return columns(kind)[name].shape == "name" and is_damaged(exported, value)
