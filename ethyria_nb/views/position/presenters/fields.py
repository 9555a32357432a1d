"""The markup of a draft's fields, and what a value that comes back from one does."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.markup import Html, button, tag
from ethyria_nb.core.engine.editing import Count, Draft, Field, Heap, Line, Menu, Section
from ethyria_nb.views.base.presenters.action import is_number, read_number


class Address(NamedTuple):
    """Names a field. It travels with each value, which may arrive after another section has been opened."""

    seat: int
    section: str
    name: str

    def __str__(self) -> str:
        return f"{self.seat}/{self.section}/{self.name}"

    @classmethod
    def read(cls, text: str) -> Address:
        parts = text.split("/")
        if len(parts) != len(cls._fields):
            raise error("bad-action")
        return cls(read_number(parts[0]), parts[1], parts[2])


def each_field(section: Section, say: Voice) -> Iterator[Field]:
    """A field of a line takes the line's label before its own."""
    for entry in section:
        if isinstance(entry, Line):
            for field in entry.fields:
                label = say("editor.part", whole=entry.label, part=field.label) if field.label else entry.label
                yield field._replace(label=label)
        elif not isinstance(entry, str):
            yield entry


def filled(field: Field, text: str) -> Draft | None:
    """The draft with this value in the field, or None if that changes nothing."""
    if isinstance(field, Count):
        text = text.strip() or str(field.low)
        if not (is_number(text) and field.low <= int(text) <= field.high):
            shown = text if is_number(text) else quoted(text)
            raise error("field-number", label=field.label, value=shown, low=field.low, high=field.high)
        return None if int(text) == field.value else field.change(int(text))
    if isinstance(field, Heap) and not text:
        return None
    if text not in field.options:
        raise error("stale-click")
    return field.add(text) if isinstance(field, Heap) else field.change(text)


def without_piece(field: Field, value: str) -> Draft:
    if not (isinstance(field, Heap) and any(piece.value == value for piece in field.pieces)):
        raise error("stale-click")
    return field.remove(value)


class FieldsPage(NamedTuple):
    seat: int
    section: str
    say: Voice
    refusals: Mapping[Address, int]
    """For each field, the number of the last action in it that was refused."""

    def markup(self, section: Section) -> Html:
        return tag("div.fields", map(self._entry, section), data_of=f"{self.seat}/{self.section}")

    def _entry(self, entry: Field | Line | str) -> Html:
        if isinstance(entry, str):
            return tag("p.field-line", entry)
        return self._line(entry) if isinstance(entry, Line) else self._labelled(entry)

    def _address(self, field: Field) -> Address:
        return Address(self.seat, self.section, field.name)

    def _line(self, line: Line) -> Html:
        controls = [self._control(field) for field in each_field([line], self.say)]
        return tag("div.field-line", tag("span", line.label), controls)

    def _labelled(self, field: Field) -> Html:
        if isinstance(field, Heap):
            return tag(
                "div.field-line", tag("span", field.label), tag("div.heap", self._pieces(field), self._control(field))
            )
        kind = "label.field-line" if isinstance(field, Menu) and field.is_wide else "label.field-cell"
        return tag(kind, tag("span", field.label), self._control(field))

    def _pieces(self, heap: Heap) -> list[Html]:
        return [
            button(
                f"{piece.label} ×",
                "remove",
                f"{self._address(heap)}/{piece.value}",
                kind="button.piece",
                title=piece.tip or None,
                aria_label=self.say("editor.remove", what=piece.label),
            )
            for piece in heap.pieces
        ]

    def _control(self, field: Field) -> Html:
        address = self._address(field)
        common = {"data_do": "fill", "data_for": str(address), "aria_label": field.label}
        if isinstance(field, Count):
            # A refused number must give way to the one that stands, so a refusal changes the markup.
            limits = {"min": field.low, "max": field.high, "data_refused": self.refusals.get(address)}
            return tag("input", type="number", value=field.value, title=field.label, **limits, **common)
        if isinstance(field, Heap):
            options = {"": self.say("editor.add"), **field.options}
            return tag("select", _options(options, ""), disabled=not field.options, **common)
        kind = "select.wide-menu" if field.is_wide else "select"
        return tag(kind, _options(field.options, field.value), title=field.options.get(field.value), **common)


def _options(options: Mapping[str, str], chosen: str) -> list[Html]:
    return [tag("option", text, value=value, selected=value == chosen) for value, text in options.items()]
