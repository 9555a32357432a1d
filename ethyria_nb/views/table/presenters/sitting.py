"""One game on a table, and the files in which a table keeps its games."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from ethyria_nb.core.base.errors import EthyriaError
from ethyria_nb.core.engine.cursor import Cursor
from ethyria_nb.core.engine.history import Origin, first_ply
from ethyria_nb.core.engine.origins import under
from ethyria_nb.core.engine.tree import Cut
from ethyria_nb.core.storage import records
from ethyria_nb.core.storage.autosave import Autosave, mismatch
from ethyria_nb.core.storage.details import Details
from ethyria_nb.core.storage.files import FilePath, FixedPath, claim_file, numbered

_begun = count()


@dataclass(eq=False)
class Sitting:
    """A game with all that goes with it, whether it is on the table or has been put aside."""

    cursor: Cursor
    details: Details = field(default_factory=Details)
    autosave: Autosave | None = None
    number: int | None = None
    """That of its file in the table's series."""
    cuts: list[Cut] = field(default_factory=list)
    """Its deleted branches."""
    order: int = field(default_factory=lambda: next(_begun))
    """A later game has a higher one."""

    @classmethod
    def read(cls, path: FilePath, lang: str | None) -> Sitting:
        tree, node, details = records.read(path, lang)
        return cls(Cursor.at(tree, node), details)

    @property
    def kind(self) -> tuple[str, int]:
        variant = self.cursor.ply.origin.variant
        return variant.name, variant.players

    def save_into(self, path: FilePath) -> None:
        """The file holds this game already, or is empty. It is written at the next change."""
        self.autosave = Autosave(path)
        self.autosave.adopt(self.cursor.tree, self.details)

    def is_kept_in(self, path: FilePath) -> bool:
        autosave = self.autosave
        return autosave is not None and autosave.keeps(self.cursor) and autosave.is_still_keeping(FixedPath(path))

    def keep(self, lang: str | None) -> None:
        if self.autosave is not None:
            if self.autosave.keeps(self.cursor):
                self.autosave.details = self.details.over(self.autosave.details)
            self.autosave.keep(self.cursor, lang)

    def was_won(self) -> bool:
        """Whether a person won in any of its lines."""
        bots = self.details.bots or {}
        variant = self.cursor.ply.origin.variant
        ends = (node.ply for node in self.cursor.tree.walk() if not node.children and node.ply.over)
        winners = {seat for end in ends for seat in variant.winners(end.state)}
        return any(seat <= variant.players and seat not in bots for seat in winners)


NewFile = Callable[[Sitting], Path]
"""Creates an empty file for a game."""


class Series:
    """A cell names one file. Later games go into numbered files beside it, and the first says which is in play."""

    def __init__(self, path: FilePath, fresh: Cursor, lang: str | None) -> None:
        self._autosave = Autosave(path)
        self._path = Path(self._autosave.path.real)
        try:
            cursor = self._autosave.resume(fresh, lang)
        except EthyriaError:
            before_adoption = self._before_adoption(fresh.ply.origin, lang)
            if before_adoption is None:
                raise
            cursor = self._autosave.resume(before_adoption, lang)
        self.first = Sitting(cursor, self._autosave.details._replace(series=None), self._autosave, number=1)

    def _before_adoption(self, wanted: Origin, lang: str | None) -> Cursor | None:
        """The cell's game under the first file's readings, if a later file has the readings that the cell asks for.

        A cell that takes them from the house rules asks for others once the table has adopted one.
        """
        with suppress(EthyriaError):
            first = Sitting.read(self._path, lang)
            began = first.cursor.ply.origin
            as_it_began = wanted
            if mismatch(wanted, began) != "rulings":
                return None
            for ruling, reading in began.variant.rulings.items():
                as_it_began = under(as_it_began, ruling, reading)
            for number in sorted(set(first.details.series or ()) - {1}, reverse=True):
                later = Sitting.read(numbered(self._path, number), lang).cursor.ply.origin
                if later.variant.rulings == wanted.variant.rulings:
                    return Cursor.after(first_ply(as_it_began))
        return None

    def resume(self, lang: str | None) -> list[Sitting]:
        """Its games, with the one in play last. One that is damaged is passed over, unless it is that one."""
        numbers = self._autosave.details.series or (1,)
        found = {1: self.first}
        for number in sorted(set(numbers) - {1}):
            try:
                found |= self._later_game(number, lang)
            except EthyriaError:
                if number == numbers[-1]:
                    raise
        self._autosave.write(self.first.cursor)
        order = numbers if 1 in numbers else (1, *numbers)
        return [found[number] for number in order if number in found]

    def _later_game(self, number: int, lang: str | None) -> dict[int, Sitting]:
        """Nothing if its file has been removed, or now holds some other game."""
        path = numbered(self._path, number)
        if not path.is_file() or not path.stat().st_size:
            return {}
        sitting = Sitting.read(path, lang)
        if sitting.kind != self.first.kind:
            return {}
        sitting.number = number
        sitting.save_into(path)
        return {number: sitting}

    def new_file(self, sitting: Sitting) -> Path:
        sitting.number = claim_file(self._path, max(self._autosave.details.series or (1,)) + 1)
        return numbered(self._path, sitting.number)

    def now_playing(self, sitting: Sitting, lang: str | None) -> None:
        numbers = self._autosave.details.series or (1,)
        if sitting.number is None or sitting.number == numbers[-1]:
            return
        others = [number for number in numbers if number != sitting.number]
        self._autosave.details = self._autosave.details._replace(series=(*others, sitting.number))
        self.first.keep(lang)
