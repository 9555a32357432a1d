"""The expansion in the Editor: the Muster stacks, the Negotiate row, and what they add to a board."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.editing import TABLE, Count, Field, Line, Section
from ethyria_nb.paladins.crowns.context.components import crowns_components
from ethyria_nb.paladins.crowns.model.state import STACKS
from ethyria_nb.paladins.editor.board_form import BoardForm
from ethyria_nb.paladins.editor.draft import PaladinsDraft
from ethyria_nb.paladins.editor.entries import Entries
from ethyria_nb.paladins.editor.table_form import TableForm
from ethyria_nb.paladins.model.tuples import replace_at
from ethyria_nb.paladins.model.vocabulary import GAP

_MUSTER_DECKS = tuple(f"muster_decks.{stack}" for stack in range(STACKS))
_DECKS = {"muster": _MUSTER_DECKS, "negotiate": ("negotiate_deck",)}
"""These decks do not hold the rest of the box, so a position says how tall each is."""


def _spare(entries: Entries, kinds: Mapping[str, str], kind: str, box: int) -> int:
    """How many cards of the kind the position has not used."""
    keys = [*(key for key in kinds if kinds[key] == kind), *_DECKS[kind]]
    used = [card for seat in (TABLE, *entries.seats) for key in keys for card in entries.words(seat, key)]
    return box - len(used) + used.count(GAP)


class CrownsTableForm(TableForm):
    def sections(self) -> dict[str, Callable[[], Section]]:
        sections = super().sections()
        discards = sections.pop("discards")
        return {**sections, "muster": self._muster, "negotiate": self._negotiate, "discards": discards}

    def _height(self, kind: str, key: str, label: str) -> Count:
        height = len(self.words(key))
        most = height + _spare(self.entries, self.kinds, kind, len(self.context.dealer.box[kind]))
        return Count(key, label, height, 0, most, lambda cards: self.changed(key, (UNKNOWN,) * cards))

    def _muster(self) -> Section:
        say = self.say
        fields: list[Field | Line] = []
        for stack, deck in enumerate(_MUSTER_DECKS):
            fields.append(self.card_place("muster", stack, say("table.pile.muster", n=stack + 1)))
            if self.words("muster")[stack] != GAP:
                worker = self.place("on_muster", stack, say("editor.worker-on", place=stack + 1), self.worker_options())
                fields += [worker, self._height("muster", deck, say("editor.under", place=stack + 1))]
        return [*fields, self.count("diplomat", say("editor.diplomat"), 1, STACKS)]

    def _negotiate(self) -> Section:
        *places, discards = self.row(crowns_components(self.context.components).negotiate_row, "editor.slot")
        return [*places, self._height("negotiate", "negotiate_deck", self.say("editor.under-deck-top")), discards]


class CrownsBoardForm(BoardForm):
    def sections(self) -> dict[str, Callable[[], Section]]:
        return {**super().sections(), "court": self._court}

    def name_of(self, kind: str, card: str) -> str:
        if kind == "symbols" and card != UNKNOWN:
            return capital(self.say(f"symbol.{card}"))
        return super().name_of(kind, card)

    def _court(self) -> Section:
        say = self.say
        allies = self.heap("allies", say("editor.allies"))
        named_allies = {ally: name for ally, name in allies.options.items() if ally != UNKNOWN}
        fields: list[Field] = [
            self.heap("musters", say("counter.muster")),
            self.heap("enlisted", say("counter.negotiate")),
            allies._replace(options=named_allies),
        ]
        if self.is_opponent:
            return fields
        return [self.one_card("secret", say("pad.secret")), self.one_card("symbol", say("pad.symbol")), *fields]


class CrownsDraft(PaladinsDraft):
    table_form_kind = CrownsTableForm
    board_form_kind = CrownsBoardForm
    kinds: ClassVar[Mapping[str, str]] = {
        **PaladinsDraft.kinds,
        **dict.fromkeys(("muster", "musters"), "muster"),
        **dict.fromkeys(("negotiate", "negotiate_discard", "enlisted"), "negotiate"),
        "allies": "allies",
        "secret": "orders",
        "symbol": "symbols",
    }

    def tidied(self, entries: Entries) -> Entries:
        """An empty stack has no worker and no cards. A card that a board needs comes out of the tallest deck."""
        entries = super().tidied(entries)
        for stack, top in enumerate(entries.words(TABLE, "muster")):
            if top == GAP:
                entries = entries.put(TABLE, _MUSTER_DECKS[stack], ())
                entries = entries.put(TABLE, "on_muster", replace_at(entries.words(TABLE, "on_muster"), stack, GAP))
        for kind, decks in _DECKS.items():
            for _ in range(-_spare(entries, self.kinds, kind, len(self.bench.context.dealer.box[kind]))):
                heights = {deck: len(entries.words(TABLE, deck)) for deck in decks}
                tallest = max(heights, key=heights.__getitem__)
                entries = entries.put(TABLE, tallest, entries.words(TABLE, tallest)[1:])
        return entries

    def least_developed(self, entries: Entries, seat: int) -> int:
        """COC-SET-7: the first Workshop is the extra one."""
        return max(0, super().least_developed(entries, seat) - 1)

    def written_board(self, seat: int) -> dict[str, Any]:
        board = super().written_board(seat)
        if "workshops" in board or "developed" in board:
            board["extra_workshop"] = True
        else:
            board.pop("extra_workshop", None)
        return board
