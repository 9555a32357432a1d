"""What the forms of the table and of a board share: fields for numbers, for places and for heaps of cards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from ethyria_nb.core.base.words import Voice, capital, with_small_marks
from ethyria_nb.core.engine.chance import UNKNOWN, without
from ethyria_nb.core.engine.editing import Count, Draft, Heap, Menu, Piece, Section
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.context.dealer import paladins_of
from ethyria_nb.paladins.drawing.faces import Faces
from ethyria_nb.paladins.editor.entries import Entries, Value
from ethyria_nb.paladins.model.tuples import remove_one, replace_at
from ethyria_nb.paladins.model.vocabulary import GAP, WORKERS, Cards
from ethyria_nb.paladins.positions.lists import LARGEST_COUNT

_NOTHING = "—"
_OWN_KINDS = ("paladins", "bonuses")
"""Each player has a set of these."""


@dataclass(frozen=True)
class Form:
    """The fields of one seat, or of the table, in one language."""

    context: Context
    kinds: Mapping[str, str]
    """For each key that holds cards, spots or bonuses, their kind."""
    entries: Entries
    seat: int
    say: Voice
    make_faces: Callable[[Voice], Faces]
    make_draft: Callable[[Entries], Draft]

    def sections(self) -> dict[str, Callable[[], Section]]:
        """Each is titled `editor.section.<name>`."""
        raise NotImplementedError

    def changed(self, key: str, value: Value) -> Draft:
        return self.make_draft(self.entries.put(self.seat, key, value))

    def number(self, key: str) -> int:
        return self.entries.number(self.seat, key)

    def words(self, key: str) -> Cards:
        return self.entries.words(self.seat, key)

    # Cards by name

    @cached_property
    def _faces(self) -> Faces:
        return self.make_faces(self.say)

    def _box(self, kind: str) -> Cards:
        if kind == "spots":
            return tuple(self.context.components.open_spots)
        if kind == "bonuses":
            return tuple(self.context.components.bonuses)
        return self.context.dealer.box[paladins_of(self.seat) if kind == "paladins" else kind]

    def _in_use(self, kind: str) -> list[str]:
        seats = [self.seat] if kind in _OWN_KINDS else range(len(self.entries.parts))
        keys = [key for key in self.kinds if self.kinds[key] == kind]
        values = [self.entries.parts[seat].get(key) for seat in seats for key in keys]
        return [card for value in values if isinstance(value, tuple) for card in value if card != GAP]

    def name_of(self, kind: str, card: str) -> str:
        say = self.say
        components = self.context.components
        if card == UNKNOWN:
            name = say("editor.any-place" if kind in ("spots", "bonuses") else "editor.unknown")
        elif kind == "bonuses":
            name = say("editor.bonus", number=card, reward=components.bonuses[card].reward)
        else:
            name = say.word(card)
        return capital(with_small_marks(name, say))

    def _told(self, kind: str, card: str) -> str:
        """All that it shows."""
        if kind == "spots" and card != UNKNOWN:
            told = self.say("editor.spot", spot=card, reward=self.context.components.spots[card].reward)
        elif self._faces.row(card) is not None:
            told = self._faces.tell(card)
        else:
            return self.name_of(kind, card)
        return capital(with_small_marks(told, self.say))

    def card_options(self, key: str, *also: str) -> dict[str, str]:
        """Those that lie nowhere else, by name. Cards that share a name are told apart by all that they show."""
        kind = self.kinds[key]
        names = {card: self.name_of(kind, card) for card in self._box(kind)}
        namesakes = Counter(names.values())
        options = {}
        for card in [*without(self._box(kind), self._in_use(kind)), *also]:
            if card in names:
                needs_telling = kind == "spots" or namesakes[names[card]] > 1
                options[card] = self._told(kind, card) if needs_telling else names[card]
        return {UNKNOWN: self.name_of(kind, UNKNOWN), **dict(sorted(options.items(), key=lambda option: option[1]))}

    def worker_options(self, workers: Iterable[str] = WORKERS) -> dict[str, str]:
        return {GAP: _NOTHING} | {worker: capital(self.say.word(worker)) for worker in workers}

    # Fields

    def count(self, key: str, label: str, low: int = 0, high: int = LARGEST_COUNT) -> Count:
        return Count(key, capital(label), max(low, self.number(key)), low, high, lambda n: self.changed(key, n))

    def place(self, key: str, index: int, label: str, options: Mapping[str, str], *, is_wide: bool = False) -> Menu:
        """One place of a row."""
        row = self.words(key)

        def change(word: str) -> Draft:
            return self.changed(key, replace_at(row, index, word))

        return Menu(f"{key}.{index}", capital(label), row[index], options, change, is_wide)

    def card_place(self, key: str, index: int, label: str, *, may_be_empty: bool = True) -> Menu:
        options = self.card_options(key, self.words(key)[index])
        if may_be_empty:
            options = {GAP: self.say("editor.no-card"), **options}
        return self.place(key, index, label, options, is_wide=True)

    def one_card(self, key: str, label: str) -> Menu:
        """A card that a player may also be without."""
        held = self.entries.word(self.seat, key)
        options = {"": _NOTHING, **self.card_options(key, held)}
        return Menu(key, capital(label), held, options, lambda card: self.changed(key, tuple(card.split())))

    def heap(self, key: str, label: str, most: int = LARGEST_COUNT) -> Heap:
        kind = self.kinds[key]
        cards = self.words(key)
        has_room = len(cards) < most and len(self._in_use(kind)) < len(self._box(kind))
        return Heap(
            key,
            capital(label),
            pieces=[Piece(card, self.name_of(kind, card), self._told(kind, card)) for card in cards],
            options=self.card_options(key) if has_room else {},
            add=lambda card: self.changed(key, (*cards, card)),
            remove=lambda card: self.changed(key, remove_one(cards, card)),
        )
