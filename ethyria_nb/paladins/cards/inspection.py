"""What the rules need of an owner's tables beyond clean cells: the ids, the boards' rows and the decks' sizes."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Sequence

from ethyria_nb.core.base.errors import advice, quoted
from ethyria_nb.core.base.words import Phrase, phrase
from ethyria_nb.paladins.cards.box import Box, Counts
from ethyria_nb.paladins.cards.cells import number
from ethyria_nb.paladins.cards.entries import Entry
from ethyria_nb.paladins.cards.schema import columns
from ethyria_nb.paladins.cards.sheets.mistakes import Location, Mistakes
from ethyria_nb.paladins.cards.spelling import Spelt, expected

_WORKERS_ON_A_CARD = range(1, 7)
_JAR_SPACES = range(7, 13)
_SPOTS_BY_REGION = dict.fromkeys("123456", range(1, 13))

_ID_PATTERNS = {"spots": "[1-6][a-z]", "bonuses": "[1-9][0-9]?", "card": "[A-Za-z][A-Za-z0-9-]{0,23}"}


class Inspector:
    def __init__(self, box: Box, sets: Collection[str], tables_left_out: Iterable[str], mistakes: Mistakes) -> None:
        self.box = box
        self.sets = sets
        self.mistakes = mistakes

        # No two cards may share an id, even in different decks. A deck that was left out keeps our ids.
        self.card_ids: dict[str, Location] = {}
        for table in box.decks.keys() & tables_left_out:
            for row in box.our_rows(table):
                if row.set in sets:
                    self.card_ids[row.id.casefold()] = Location(table)

    def inspect(self, table: str, location: Location, entries: Sequence[Entry]) -> None:
        ids_in_use = self.card_ids if table in self.box.decks else {}
        for entry in sorted(entries, key=lambda entry: entry.location.row):
            self._check_id(table, entry, ids_in_use)
            self._check_words(table, entry)
            self._check_workers(table, entry)
            self._check_expansion_columns(table, entry)
            if table == "numbers":
                self._check_number(entry)

        if table in self.box.boards:
            self._check_board(table, location, entries)
        elif table in self.box.decks:
            self._check_deck(table, location, entries)
        elif table == "bonuses":
            self._check_jar_spaces(location, entries)
        elif table == "spots":
            self._check_spots(location, entries)

    # Each row

    def _check_id(self, table: str, entry: Entry, ids_in_use: dict[str, Location]) -> None:
        row_id = entry.cells["id"]
        location = entry.location.at_column("id")
        shape = table if table in _ID_PATTERNS else "card"
        if table not in self.box.boards and not re.fullmatch(_ID_PATTERNS[shape], row_id):
            key = "cell" if row_id else "empty"
            self.mistakes.add(location, key, found=quoted(row_id), expected=phrase(f"expected.id-{shape}"))
        elif table in self.box.decks and row_id.casefold() in self.box.reserved_ids:
            self.mistakes.add(location, "id-taken", found=quoted(row_id))
        elif row_id.casefold() in ids_in_use:
            self.mistakes.add(location, "id-twice", found=quoted(row_id), other=ids_in_use[row_id.casefold()])
        else:
            ids_in_use[row_id.casefold()] = entry.location

    def _check_words(self, table: str, entry: Entry) -> None:
        cells = entry.cells
        for name, column in columns(self.box.kinds[table]).items():
            if not column.words:
                continue
            location = entry.location.at_column(name)
            words = cells.get(name, "").split()
            expansion_words = [Spelt(word) for word in words if word in self.box.expansion_words]
            if expansion_words and cells["set"] == self.box.base_set:
                self.mistakes.add(location, "expansion", words=expansion_words)
            elif column.shape == "gains" and "pass" in words and table not in self.box.tables_that_may_pass:
                self.mistakes.add(location, "pass")
            elif name == "ability" and cells.get("trigger") == "pay-debt" and "pay-debt" in words:
                self.mistakes.add(location, "endless")

    def _check_workers(self, table: str, entry: Entry) -> None:
        if "workers" not in entry.cells:
            return
        workers = columns(self.box.kinds[table])["workers"].read(entry.cells["workers"])
        total = sum(gain.amount for gain in workers.gains())
        self._check_count(entry.location.at_column("workers"), "workers", total, _WORKERS_ON_A_CARD)

    def _check_expansion_columns(self, table: str, entry: Entry) -> None:
        if entry.cells["set"] != self.box.base_set:
            return
        for name, usual in self.box.expansion_columns.get(table, {}).items():
            if entry.cells.get(name, usual) != usual:
                self.mistakes.add(entry.location.at_column(name), "expansion-value", usual=Spelt(usual))

    def _check_number(self, entry: Entry) -> None:
        value = entry.cells.get("value")
        for start_of_id, highest in self.box.highest_numbers.items():
            if value is None or not entry.cells["id"].startswith(start_of_id):
                continue
            column = number(1, highest)
            try:
                column.read(value)
            except ValueError:
                location = entry.location.at_column("value")
                self.mistakes.add(location, "cell", found=quoted(value), expected=expected(column))

    # The table as a whole

    def _check_board(self, table: str, location: Location, entries: Sequence[Entry]) -> None:
        needed = {row.id: row for row in self.box.our_rows(table) if row.set in self.sets}
        given = {entry.cells["id"] for entry in entries}
        missing = [row_id for row_id in needed if row_id not in given]
        for entry in entries:
            row_id = entry.cells["id"]
            if row_id not in needed:
                suggestion = advice(row_id, missing or needed)
                self.mistakes.add(
                    entry.location.at_column("id"), "no-such-row", found=quoted(row_id), advice=suggestion
                )
            elif entry.cells["set"] != needed[row_id].set:
                self._add_wrong_set(entry, needed[row_id].set)
        if missing:
            self.mistakes.add(location.at_column("id"), "rows-missing", ids=missing)

    def _check_deck(self, table: str, location: Location, entries: Sequence[Entry]) -> None:
        deck = self.box.decks[table]
        for entry in entries:
            if entry.cells["set"] not in deck.sizes:
                self._add_wrong_set(entry, next(iter(deck.sizes)))
        for set_name, size in deck.sizes.items():
            if set_name in self.sets:
                self._check_size(table, location, entries, set_name, range(size, size + deck.promos + 1))
        for column, counts in deck.counts.items():
            self._check_counts(location.at_column(column), entries, counts)

    def _check_size(
        self, table: str, location: Location, entries: Sequence[Entry], set_name: str, allowed: range
    ) -> None:
        rows = [entry.cells for entry in entries if entry.cells["set"] == set_name]
        if "copies" not in columns(self.box.kinds[table]):
            self._check_count(location.at_column("id"), "deck", len(rows), allowed, set_name)
        elif all("copies" in cells for cells in rows):  # a bad cell has been reported, and would put the count out
            cards = sum(int(cells["copies"]) for cells in rows)
            self._check_count(location.at_column("copies"), "deck", cards, allowed, set_name)

    def _check_jar_spaces(self, location: Location, entries: Sequence[Entry]) -> None:
        """The base game alone must have enough of them, and all the sets together not too many."""
        in_base_game = [entry for entry in entries if entry.cells["set"] == self.box.base_set]
        counted = in_base_game if len(in_base_game) < _JAR_SPACES.start else entries
        self._check_count(location.at_column("id"), "bonuses", len(counted), _JAR_SPACES)

    def _check_spots(self, location: Location, entries: Sequence[Entry]) -> None:
        self._check_counts(location.at_column("region"), entries, _SPOTS_BY_REGION)
        spots = [entry.cells for entry in entries if "region" in entry.cells]
        regions = {spot["region"] for spot in spots}
        open_to_two_players = {spot["region"] for spot in spots if spot.get("players", "2") == "2"}
        for region in sorted(regions - open_to_two_players):
            self.mistakes.add(location.at_column("players"), "region-closed", region=region)

    def _check_counts(self, location: Location, entries: Sequence[Entry], counts: Counts) -> None:
        """Check how many rows have each value in the location's column."""
        values = [entry.cells.get(location.column) for entry in entries]
        if None in values:  # a bad cell has been reported, and would put the counts out
            return
        for value, allowed in counts.items():
            self._check_count(location, location.column, values.count(value), allowed, value)

    def _check_count(self, location: Location, what: str, found: int, allowed: Sequence[int], name: str = "") -> None:
        if found not in allowed:
            counted = phrase(f"sheet.count.{what}", name=Spelt(name))
            self.mistakes.add(location, "count", what=counted, found=found, wanted=_in_words(allowed))

    def _add_wrong_set(self, entry: Entry, right_set: str) -> None:
        location = entry.location.at_column("set")
        self.mistakes.add(location, "cell", found=quoted(entry.cells["set"]), expected=Spelt(right_set))


def _in_words(allowed: Sequence[int]) -> Sequence[int | Phrase]:
    if isinstance(allowed, range) and len(allowed) > 1:
        return [phrase("expected.span", low=allowed[0], high=allowed[-1])]
    return list(allowed)
