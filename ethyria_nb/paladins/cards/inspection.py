"""What the rules need of the tables as a whole: the ids, the rows of the boards, and the sizes of the decks."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping, Sequence

from ethyria_nb.core.base.errors import advice, quoted
from ethyria_nb.core.base.words import phrase
from ethyria_nb.paladins.cards.cells import number
from ethyria_nb.paladins.cards.entries import Entry
from ethyria_nb.paladins.cards.format import BASE, CROWNS, KINDS, whole_box
from ethyria_nb.paladins.cards.schema import PEOPLES, columns
from ethyria_nb.paladins.cards.sheets.mistakes import Mistakes, Place
from ethyria_nb.paladins.cards.spelling import Spelt, expected
from ethyria_nb.paladins.crowns.cards import SYMBOLS
from ethyria_nb.paladins.model.vocabulary import ACTIONS, ANY, DECK, DIPLOMACY, EXPANSION_DEEDS, REWARD_WORDS

DECKS = {
    "paladins": {BASE: 12, CROWNS: 4},
    "townsfolk": {BASE: 32, CROWNS: 8},
    "outsiders": {BASE: 36, CROWNS: 6},
    "favours": {BASE: 10, CROWNS: 5},
    "orders": {BASE: 6, CROWNS: 2},
    "taverns": {BASE: 24},
    "walls": {BASE: 24},
    "suspicion": {BASE: 24},
    "schemes": {BASE: 17, CROWNS: 2},
    "muster": {CROWNS: 30},
    "negotiate": {CROWNS: 30},
    "allies": {CROWNS: 4},
}
"""How many cards each box holds."""
PROMOS = dict.fromkeys(("paladins", "townsfolk", "outsiders", "favours", "orders", "taverns"), 20)
"""How many more an owner may add to a set."""
STAGES: dict[str, dict[str, Sequence[int]]] = {
    "muster": {"1": (6,), "2": (4, 8, 12, 16, 20), "3": (4, 8, 12, 16, 20)},  # COC-SET-4
    "negotiate": {"1": (4,), "2": range(2, 24), "3": range(2, 24), "4": range(1, 23)},  # COC-SET-5
}
BOARDS = ("regions", "slots", "offers", "steps", "track", "numbers")
"""The rules ask for these rows by their ids."""
MOST_WORKERS, MOST_SPOTS, JARS, MOST_BONUSES, LONGEST_TRACK = 6, 12, 7, 12, 12

_IDS = {"spots": "[1-6][a-z]", "bonuses": "[1-9][0-9]?"}
_CARD_ID = "[A-Za-z][A-Za-z0-9-]{0,23}"
# Moves and sentences name a card by its id alone, in places where one of these may stand too.
_TAKEN = {
    *(*REWARD_WORDS, *ACTIONS, *PEOPLES, *SYMBOLS, ANY, DECK, *(f"player-{seat}" for seat in range(1, 5))),
    *("honour", "worker", "order", "favour", "rest", "left", "middle", "persuade", "enlist", "nothing"),
}
_EXPANSION_WORDS = {*EXPANSION_DEEDS, DIPLOMACY, "muster", "negotiate", "enlist"}


class Inspector:
    def __init__(self, sets: Collection[str], kept: Iterable[str], mistakes: Mistakes) -> None:
        """`kept` are the tables that were left out, whose ids are therefore ours."""
        self.sets, self.mistakes = sets, mistakes
        rows = (row for table in kept if table in DECKS for row in whole_box()[KINDS[table]].values())
        self.cards = {row.id.casefold(): Place(row.table) for row in rows if row.set in sets}

    def inspect(self, table: str, place: Place, entries: Sequence[Entry]) -> None:
        seen = self.cards if table in DECKS else {}
        for entry in sorted(entries, key=lambda entry: entry.place.row):
            self._id(table, entry, seen)
            self._words(table, entry)
            self._figures(table, entry)
        if table in BOARDS:
            self._board(table, place, entries)
        elif table in DECKS:
            self._deck(table, place, entries)
        elif table == "bonuses":
            base = sum(entry.cells["set"] == BASE for entry in entries)
            self._count(place.at("id"), "bonuses", base if base < JARS else len(entries), range(JARS, MOST_BONUSES + 1))
        else:
            self._spots(place, entries)

    # Each row

    def _id(self, table: str, entry: Entry, seen: dict[str, Place]) -> None:
        name, place = entry.cells["id"], entry.place.at("id")
        if table not in BOARDS and not re.fullmatch(_IDS.get(table, _CARD_ID), name):
            shape = phrase(f"expected.id-{table if table in _IDS else 'card'}")
            self.mistakes.add(place, "cell" if name else "empty", found=quoted(name), expected=shape)
        elif table in DECKS and name.casefold() in _TAKEN:
            self.mistakes.add(place, "id-taken", found=quoted(name))
        elif (first := seen.setdefault(name.casefold(), entry.place)) != entry.place:
            self.mistakes.add(place, "id-twice", found=quoted(name), other=first)

    def _words(self, table: str, entry: Entry) -> None:
        cells = entry.cells
        for name, column in columns(KINDS[table]).items():
            words, place = cells.get(name, "").split() if column.words else [], entry.place.at(name)
            if cells["set"] == BASE and (strays := [Spelt(word) for word in words if word in _EXPANSION_WORDS]):
                self.mistakes.add(place, "expansion", words=strays)
            elif column.shape == "gains" and "pass" in words and table not in ("favours", "muster"):
                self.mistakes.add(place, "pass")  # these rewards can come outside their owner's turn
            elif name == "ability" and cells.get("trigger") == "pay-debt" and "pay-debt" in words:
                self.mistakes.add(place, "endless")

    def _figures(self, table: str, entry: Entry) -> None:
        cells, place = entry.cells, entry.place
        if "workers" in cells:
            crew = sum(gain.n for gain in columns(KINDS[table])["workers"].read(cells["workers"]).gains())
            self._count(place.at("workers"), "workers", crew, range(1, MOST_WORKERS + 1))
        if table == "paladins" and cells["set"] == BASE:
            for name, usual in ((DIPLOMACY, "0"), ("borrows", "no")):
                if cells.get(name, usual) != usual:
                    self.mistakes.add(place.at(name), "expansion-value", usual=Spelt(usual))
        if table == "numbers" and "value" in cells and cells["id"].startswith(("tax-", "marker-", "crowns-marker-")):
            column = number(1, 30 if cells["id"].startswith("tax-") else LONGEST_TRACK)
            try:
                column.read(cells["value"])
            except ValueError:
                self.mistakes.add(place.at("value"), "cell", found=quoted(cells["value"]), expected=expected(column))

    # The table as a whole

    def _board(self, table: str, place: Place, entries: Sequence[Entry]) -> None:
        needed = {row.id: row.set for row in whole_box()[KINDS[table]].values() if row.set in self.sets}
        given = {entry.cells["id"] for entry in entries}
        missing = [name for name in needed if name not in given]
        for entry in entries:
            if (name := entry.cells["id"]) not in needed:
                hint = advice(name, missing or needed)
                self.mistakes.add(entry.place.at("id"), "no-such-row", found=quoted(name), advice=hint)
            elif entry.cells["set"] != needed[name]:
                self._wrong_set(entry, needed[name])
        if missing:
            self.mistakes.add(place.at("id"), "rows-missing", ids=missing)

    def _spots(self, place: Place, entries: Sequence[Entry]) -> None:
        self._tally(place, entries, "region", dict.fromkeys("123456", range(1, MOST_SPOTS + 1)))
        regions = {entry.cells["region"] for entry in entries if "region" in entry.cells}
        regions -= {entry.cells.get("region") for entry in entries if entry.cells.get("players", "2") == "2"}
        for region in sorted(regions):
            self.mistakes.add(place.at("players"), "region-closed", region=region)

    def _wrong_set(self, entry: Entry, right: str) -> None:
        self.mistakes.add(entry.place.at("set"), "cell", found=quoted(entry.cells["set"]), expected=Spelt(right))

    def _deck(self, table: str, place: Place, entries: Sequence[Entry]) -> None:
        sizes, counted = DECKS[table], "copies" in columns(KINDS[table])
        for entry in entries:
            if entry.cells["set"] not in sizes:
                self._wrong_set(entry, next(iter(sizes)))
        for name, size in sizes.items():
            own = [entry.cells for entry in entries if entry.cells["set"] == name]
            if name in self.sets and not (counted and any("copies" not in cells for cells in own)):
                found, allowed = sum(int(cells.get("copies", 1)) for cells in own), PROMOS.get(table, 0)
                where = place.at("copies" if counted else "id")
                self._count(where, "deck", found, range(size, size + allowed + 1), name)
        if table in STAGES:
            self._tally(place, entries, "stage", STAGES[table])
        if table == "allies":
            self._tally(place, entries, "symbol", dict.fromkeys(SYMBOLS, (1,)))

    def _tally(self, place: Place, entries: Sequence[Entry], column: str, sizes: Mapping[str, Sequence[int]]) -> None:
        values = [entry.cells.get(column) for entry in entries]
        if None not in values:  # a bad cell has been reported, and would only put the counts out
            for value, allowed in sizes.items():
                self._count(place.at(column), column, values.count(value), allowed, value)

    def _count(self, place: Place, what: str, found: int, allowed: Sequence[int], name: str = "") -> None:
        if found not in allowed:
            span = isinstance(allowed, range) and len(allowed) > 1
            wanted = [phrase("expected.span", low=allowed[0], high=allowed[-1])] if span else list(allowed)
            counted = phrase(f"sheet.count.{what}", name=Spelt(name))
            self.mistakes.add(place, "count", what=counted, found=found, wanted=wanted)
