"""The seats of a table that bots play."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from random import Random

from ethyria_nb.core.base.arguments import whole_number
from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.engine.cursor import Cursor
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.study.analysis.players import Bot, ask, read_bot
from ethyria_nb.study.analysis.playouts import LONGEST


class Seats:
    def __init__(self, given: object, players: int) -> None:
        """`given` maps players to bots, or lists every seat with None for a person."""
        if isinstance(given, list | tuple):
            given = dict(enumerate(given, 1))
        if not isinstance(given, Mapping | None):
            raise error("setup-mapping", key="bots", value=quoted(given))
        seats = {whole_number(seat, "bots", 1, players): value for seat, value in (given or {}).items()}
        self.given = {seat: value for seat, value in seats.items() if value is not None}
        self._bots: dict[int, Bot] = {seat: read_bot(value) for seat, value in self.given.items()}

    def waits_for_bot(self, ply: Ply) -> bool:
        return ply.player in self._bots

    def _people(self, ply: Ply) -> list[int]:
        return [seat for seat in range(1, ply.origin.variant.players + 1) if seat not in self._bots]

    def only_person(self, ply: Ply) -> int | None:
        """Whose eyes the table should use. From the real box, that person must name the bots' secret cards too."""
        people = self._people(ply)
        return people[0] if len(people) == 1 < ply.origin.variant.players and ply.origin.seed is not None else None

    def answers(self, place: Cursor) -> Iterator[Cursor]:
        """The place after each move of the bots, until a person must decide."""
        for _ in range(LONGEST):
            if (seat := place.ply.player) not in self._bots or seat is None:
                return
            # Seeded by the step, so that a cell which is run again follows the same line.
            move = ask(
                self._bots[seat], place.ply, Random(f"{place.step}/{seat}"), watched=bool(self._people(place.ply))
            )
            yield (place := place.play([move], None))

    def steps_to_decision(self, place: Cursor, count: int, way: int) -> int:
        """How far along the line a person's `count`-th decision lies, going back (-1) or on (1)."""
        steps, ahead = 0, place.line[place.step + 1 :] if way > 0 else place.line[: place.step][::-1]
        everyone = not self._people(place.ply)
        for steps, node in enumerate(ahead if count else (), 1):
            count -= everyone or not self.waits_for_bot(place.tree[node].ply) or steps == len(ahead)
            if not count:
                break
        return steps + count
