"""A position that is being built by hand. The decks are left out, so each holds the rest of the box."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Self

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.editing import TABLE, Draft, Section
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.context.dealer import HELD
from ethyria_nb.paladins.drawing.faces import Faces
from ethyria_nb.paladins.editor.board_form import BoardForm
from ethyria_nb.paladins.editor.entries import Entries
from ethyria_nb.paladins.editor.form import Form
from ethyria_nb.paladins.editor.table_form import TableForm
from ethyria_nb.paladins.model.player import PALADIN_PILES
from ethyria_nb.paladins.model.state import FAVOUR_COUNT, FIRST_FAVOUR_ROUND, PILES, State
from ethyria_nb.paladins.model.vocabulary import GAP
from ethyria_nb.paladins.positions.boards import has_chosen_paladin
from ethyria_nb.paladins.positions.reading import PositionReader
from ethyria_nb.paladins.positions.writing import PILES_WITH_ROWS, PositionWriter
from ethyria_nb.paladins.rules.scoring import Scorer

_LEFT_OUT = ("turn", "deck", *(f"{pile}_deck" for pile in PILES))
_ALWAYS_WRITTEN = ("round", "phase", "player", "start_player")
"""What each of these is when it is left out depends on the others."""


@dataclass(frozen=True)
class Workbench:
    """The parts of a variant that a draft works with."""

    context: Context
    reader: PositionReader
    writer: PositionWriter
    scorer: Scorer
    make_faces: Callable[[Voice], Faces]

    def entries_of(self, state: State) -> Entries:
        parts = Entries.of(self.writer.write(state)).parts
        return Entries(tuple({key: value for key, value in part.items() if key not in _LEFT_OUT} for part in parts))

    @cached_property
    def blank(self) -> Entries:
        """The actions of round 1, with nothing on any board."""
        position: dict[str, Any] = {"round": 1}
        if self.context.seats.solo:
            position["opponent"] = {"workshops": {}}
        return self.entries_of(self.reader.read(Setup(position)))


@dataclass(frozen=True)
class PaladinsDraft(Draft):
    bench: Workbench
    entries: Entries

    copies_mid_turn = False
    table_form_kind: ClassVar[type[TableForm]] = TableForm
    board_form_kind: ClassVar[type[BoardForm]] = BoardForm
    kinds: ClassVar[Mapping[str, str]] = {
        **{key: key for key in ("orders", "favours", *PILES_WITH_ROWS)},
        **{f"{pile}_discard": pile for pile in PILES},
        **{str(key): kind for key, kind in HELD.items()},
        **dict.fromkeys(("paladin", *PALADIN_PILES), "paladins"),
        "monks": "spots",
        "outposts": "spots",
        "jars": "bonuses",
    }
    """For each key that holds cards, spots or bonuses, their kind."""

    @property
    def _players(self) -> range:
        return range(1, self.bench.context.seats.players + 1)

    # Making one

    @classmethod
    def of(cls, bench: Workbench, state: State | None) -> Self:
        blank = cls(bench, bench.blank)
        if state is None:
            return blank
        entries = bench.entries_of(state)
        entries = entries.with_part(TABLE, {**bench.blank.parts[TABLE], **entries.parts[TABLE]})
        for seat in blank._players:
            if entries.number(seat, "developed") == blank.least_developed(entries, seat):
                entries = entries.put(seat, "developed", 0)  # so that it goes on following the Workshops
        return blank._with(entries)

    def carried_to(self, blank: Self) -> Self:
        """A player's board stays a player's, and the opponent's stays the opponent's."""
        seats = blank.bench.context.seats
        components = blank.bench.context.components
        entries = blank.entries
        table = self.entries.parts[TABLE]
        entries = entries.with_part(TABLE, {key: table.get(key, usual) for key, usual in entries.parts[TABLE].items()})
        entries = entries.put(TABLE, "tax", min(entries.number(TABLE, "tax"), int(components.full_tax)))
        if self.entries.number(TABLE, "tax") == self.bench.blank.number(TABLE, "tax"):
            entries = entries.put(TABLE, "tax", int(components.full_tax))
        for key in ("player", "start_player"):
            entries = entries.put(TABLE, key, min(entries.number(TABLE, key), seats.players))
        for seat in set(entries.seats) & set(self.entries.seats):
            if (seat == seats.opponent) == (seat == self.bench.context.seats.opponent):
                entries = entries.with_part(seat, self.entries.parts[seat])
                for key in ("monks", "outposts"):
                    spots = [spot if spot in components.open_spots else UNKNOWN for spot in entries.words(seat, key)]
                    entries = entries.put(seat, key, tuple(spots))
        return blank._with(entries)

    def _with(self, entries: Entries) -> Self:
        return replace(self, entries=self.tidied(entries))

    def tidied(self, entries: Entries) -> Entries:
        """Without what cannot be on the table at this point of the game."""
        open_favours = max(0, entries.number(TABLE, "round") - FIRST_FAVOUR_ROUND + 1)
        on_favours = entries.words(TABLE, "on_favours")[:open_favours]
        entries = entries.put(TABLE, "on_favours", on_favours + (GAP,) * (FAVOUR_COUNT - len(on_favours)))

        laid_out = len(self._players) + 1
        taverns = entries.words(TABLE, "taverns")
        if entries.phase in ("paladins", "taverns"):
            taverns += (UNKNOWN,) * laid_out
        entries = entries.put(TABLE, "taverns", () if entries.phase == "draft" else taverns[:laid_out])

        for seat in self._players:
            if not self._has_chosen_paladin(entries, seat):
                entries = entries.put(seat, "paladin", (UNKNOWN,))  # which is left out of the position
            if not self._has_hand(entries, seat):
                entries = entries.put(seat, "hand", ())
        return entries

    def _has_chosen_paladin(self, entries: Entries, seat: int) -> bool:
        start = entries.number(TABLE, "start_player")
        order = [*self._players[start - 1 :], *self._players[: start - 1]]
        has_had_turn = order.index(seat) < order.index(entries.number(TABLE, "player"))
        return has_chosen_paladin(entries.phase, has_had_turn=has_had_turn)

    def _has_hand(self, entries: Entries, seat: int) -> bool:
        return entries.phase == "paladins" and seat == entries.number(TABLE, "player")

    def least_developed(self, entries: Entries, seat: int) -> int:
        return sum(
            len(entries.words(seat, f"workshops.{action}")) for action in self.bench.context.components.right_side
        )

    # Using it

    def setup(self) -> dict[str, Any]:
        """It leaves out what is as it is in a blank position."""
        table = self.entries.written(TABLE)
        setup = {key: table[key] for key in _ALWAYS_WRITTEN} | self._changes(TABLE)
        setup["boards"] = [self.written_board(seat) for seat in self._players]
        if opponent := self.bench.context.seats.opponent:
            # If these two were left out, they would follow from the round and the difficulty.
            setup["opponent"] = {"workers": self.entries.number(opponent, "workers"), "workshops": {}}
            setup["opponent"] |= self._changes(opponent)
        return setup

    def _changes(self, seat: int) -> dict[str, Any]:
        usual = self.bench.blank.written(seat)
        return {key: value for key, value in self.entries.written(seat).items() if value != usual.get(key)}

    def written_board(self, seat: int) -> dict[str, Any]:
        board = self._changes(seat)
        if self.entries.number(seat, "developed") <= self.least_developed(self.entries, seat):
            board.pop("developed", None)
        return board

    @cached_property
    def _state(self) -> State:
        return self.bench.reader.read(Setup(self.setup()))

    def check(self) -> None:
        _ = self._state

    def tally(self, seat: int) -> Tally:
        tally = Tally()
        self.bench.scorer.tally(self.bench.scorer.sheet(self._state, seat), tally)
        return tally

    # Its fields

    def _form(self, seat: int, say: Voice) -> Form:
        bench = self.bench
        common = (bench.context, self.kinds, self.entries, seat, say, bench.make_faces, self._with)
        if seat == TABLE:
            return self.table_form_kind(*common)
        is_player = seat in self._players
        return self.board_form_kind(
            *common,
            actions=bench.reader.board_reader.actions,
            has_chosen_paladin=is_player and self._has_chosen_paladin(self.entries, seat),
            has_hand=is_player and self._has_hand(self.entries, seat),
            least_developed=self.least_developed(self.entries, seat),
        )

    def sections(self, seat: int, say: Voice) -> Mapping[str, str]:
        return {name: say(f"editor.section.{name}") for name in self._form(seat, say).sections()}

    def fields(self, seat: int, section: str, say: Voice) -> Section:
        return self._form(seat, say).sections()[section]()
