"""The form behind "My card is different": a real card's values, entered by icons."""

from __future__ import annotations

from collections.abc import Sequence

from ethyria_nb.core.base.arguments import one_of
from ethyria_nb.core.base.errors import error
from ethyria_nb.core.base.words import Voice, capital, phrase, with_small_marks
from ethyria_nb.core.drawing.markup import Content, Html, button, join, select, tag
from ethyria_nb.paladins.cards import transcribing
from ethyria_nb.paladins.cards.box import describe_box
from ethyria_nb.paladins.cards.cells import Column
from ethyria_nb.paladins.cards.schema import Named, Row, columns
from ethyria_nb.paladins.cards.tables import Cells, Tables
from ethyria_nb.paladins.drawing.art import ICONS
from ethyria_nb.paladins.drawing.faces import COUNTER_ICONS
from ethyria_nb.paladins.model.vocabulary import HIGHEST_LEVEL
from ethyria_nb.paladins.narration.look_alikes import value_in_words
from ethyria_nb.paladins.variant import Paladins
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.base.presenters.parts import aria_flag

_OR = " or "
_AND = " + "


def _icon(name: str) -> Html:
    return tag("svg.emblem", Html(ICONS[name]), viewBox="0 0 100 100", aria_hidden="true") if name in ICONS else Html()


def _icon_of(field: str, word: str) -> Html:
    if field == "symbol":
        return _icon(f"symbol-{word}")
    return _icon(COUNTER_ICONS.get(word, word) if field == "scores" else word)


def _gain(text: str) -> tuple[int, str]:
    """The amount and the word of `2 silver` or `scout`."""
    count, _, word = text.rpartition(" ")
    return int(count or 1), word


def _with_gain(reward: str, word: str) -> str:
    """A reward with one more of something in its last option."""
    *earlier, last = reward.split(_OR)
    amounts = {kind: count for count, kind in map(_gain, filter(None, last.split(_AND)))}
    amounts[word] = amounts.get(word, 0) + 1
    gains = [kind if count == 1 else f"{count} {kind}" for kind, count in amounts.items()]
    return _OR.join([*earlier, _AND.join(gains)])


def _fits(column: Column, text: str) -> bool:
    try:
        column.read(text)
    except ValueError:
        return False
    return True


class CardForm:
    """The real card takes the place of one of the `cards`. It starts from that card's values in `tables`."""

    def __init__(self, variant: Paladins, tables: Tables, kind: type[Row], cards: Sequence[str], first: str) -> None:
        self._variant = variant
        self._box = describe_box(variant.our_tables())
        self._tables = tables
        self.kind = kind
        self._cards = cards
        self._start_from(first)

    def _start_from(self, card: str) -> None:
        self._original = transcribing.cells_of(self._tables, self.kind, card)
        self._cells = dict(self._original)
        self._fields = transcribing.entered_columns(self._box, self.kind, self._cells)
        self._field = self._fields[0]
        self._name: str | None = None
        self._is_field_fresh = True
        """The first icon that is clicked replaces what the field held, and the later ones add to it."""

    def card(self, lang: str) -> Cells:
        """What has been entered, marked as the owner's."""
        cells = {name: text.removesuffix(_OR) if name in self._fields else text for name, text in self._cells.items()}
        checked = transcribing.confirmed(self._box, self.kind, cells)
        if self._name is None:
            return checked
        return transcribing.renamed(self.kind, checked, self._name, lang)

    # What it shows

    def page(self, say: Voice) -> Html:
        names = {card: self._card_name(card, say) for card in self._cards}
        heading = tag(
            "div.bar",
            tag("h3", say("entering.title")),
            button(say("entering.save"), "save-card", kind="button.primary"),
            button(say("box.cancel"), "different"),
        )
        return tag(
            "div.drawer.card-form",
            heading,
            select(say("entering.in-place-of"), "card-replaced", names, self._cells["id"]),
            self._name_field(say),
            tag("div.card-values", [self._field_button(name, say) for name in self._fields]),
            tag("p", tag("b", capital(say(f"field.{self._field}"))), ": ", say(self._advice())),
            tag("div.card-icons", self._palette(say)),
            role="group",
            aria_label=say("entering.title"),
        )

    def _card_name(self, card: str, say: Voice) -> str:
        name = with_small_marks(say.value(self._variant._told_apart(card), "name"), say, "")
        row = self._tables[self.kind][card]
        if transcribing.guessed(row):
            return say("entering.guessed", card=name)
        return say("entering.yours", card=name) if row.confirmed else name

    def _name_field(self, say: Voice) -> Html:
        if not issubclass(self.kind, Named):
            return Html()
        name = self._cells[Named.name_column(say.lang)] if self._name is None else self._name
        field = tag("input", type="text", data_do="card-name", data_of=self._cells["id"], value=name, maxlength=40)
        return tag("label.field", capital(say("field.name")), field)

    def _field_button(self, name: str, say: Voice) -> Html:
        label = [tag("small", capital(say(f"field.{name}"))), tag("span", self._value(name, say))]
        return button(label, "card-field", name, aria_pressed=aria_flag(name == self._field))

    def _value(self, name: str, say: Voice) -> Content:
        text = self._cells[name]
        if columns(self.kind)[name].shape != "gains":
            return [_icon_of(name, text), self._label(name, text, say)]
        shown: list[Content] = []
        for option in text.split(_OR):
            if shown:
                shown.append(f" {say.word('or')} ")
            for count, word in map(_gain, filter(None, option.split(_AND))):
                label = self._label(name, word, say)
                shown.append(tag("span", count, _icon(word), role="img", title=label, aria_label=f"{count} {label}"))
        return shown or capital(say.word("nothing"))

    def _label(self, name: str, word: str, say: Voice) -> str:
        if word.isdigit():
            return word
        if word in ("yes", "no", "all"):
            return capital(say(f"field-value.{word}"))
        if columns(self.kind)[name].shape == "gains" and say.knows(f"table.icon.{word}"):
            return say(f"table.icon.{word}")
        return capital(say.value(value_in_words(name, word)))

    def _advice(self) -> str:
        return "entering.add-icons" if columns(self.kind)[self._field].shape == "gains" else "entering.pick-one"

    def _choices(self) -> list[str]:
        column = columns(self.kind)[self._field]
        words = transcribing.allowed_words(self._box, self.kind, self._cells, self._field)
        if column.shape == "number":
            return [text for text in (*map(str, range(HIGHEST_LEVEL + 1)), *words) if _fits(column, text)]
        if column.shape == "word" and _fits(column, ""):
            return [*words, ""]
        return words

    def _palette(self, say: Voice) -> Html:
        name = self._field
        column = columns(self.kind)[name]
        buttons = []
        for word in self._choices():
            is_chosen = None if column.shape == "gains" else aria_flag(word == self._cells[name])
            label = [_icon_of(name, word), self._label(name, word, say)]
            buttons.append(button(label, "card-icon", word, aria_pressed=is_chosen))
        if column.shape == "gains":
            if _fits(column, "silver or provision"):
                buttons.append(button(say("entering.or"), "card-or"))
            buttons.append(button(capital(say.word("nothing")), "card-nothing"))
        return join(buttons)

    # Actions

    def handlers(self) -> Handlers:
        return {
            "card-replaced": lambda action: self._start_from(one_of(action.value, "card", self._cards)),
            "card-name": self._set_name,
            "card-field": self._choose_field,
            "card-icon": self._click_icon,
            "card-or": self._begin_option,
            "card-nothing": self._clear,
        }

    def _set_name(self, action: Action) -> None:
        if issubclass(self.kind, Named):
            self._name = action.value

    def _choose_field(self, action: Action) -> None:
        self._field = one_of(action.value, "field", self._fields)
        self._is_field_fresh = True

    def _click_icon(self, action: Action) -> None:
        if action.value not in self._choices():
            raise error("stale-click")
        column = columns(self.kind)[self._field]
        text = action.value
        if column.shape == "gains" and not self._is_field_fresh:
            text = _with_gain(self._cells[self._field], action.value)
        if not _fits(column, text):
            raise error("card-value", field=phrase(f"field.{self._field}"))
        self._cells[self._field] = text
        self._is_field_fresh = False

    def _begin_option(self, _: Action) -> None:
        text = self._cells[self._field]
        if columns(self.kind)[self._field].shape == "gains" and text and not text.endswith(_OR):
            self._cells[self._field] = text + _OR
            self._is_field_fresh = False

    def _clear(self, _: Action) -> None:
        if columns(self.kind)[self._field].shape == "gains":
            self._cells[self._field] = ""
