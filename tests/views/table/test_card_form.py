"""The form can hold every card of the box."""

import ethyria_nb as eth
from ethyria_nb.core.game import variant_of
from ethyria_nb.paladins.cards import transcribing
from ethyria_nb.paladins.cards.tables import listed
from ethyria_nb.views.base.presenters.action import Action
from ethyria_nb.views.table.presenters.card_form import CardForm
from tests.views.page import Shown


def test_each_value_of_each_card_has_its_icons_and_saving_leaves_no_stand_in():
    variant = variant_of(eth.new_game("city-of-crowns"))
    tables = variant.tables
    say = variant.voice("ru")
    cards = {row.id: row for row in tables.rows() if transcribing.kind_of(tables, row.id) is type(row)}
    assert len(cards) == 16 + 40 + 42 + 16 + 24 + 8 + 15 + 30 + 30
    palettes = {}
    for card, row in cards.items():
        form = CardForm(variant, tables, type(row), [card], card)
        form.handlers()["card-name"](Action("card-name", "Новое имя"))
        entered = form.card("ru")
        assert entered["stand_in"] in ("", "copies"), card
        for field in set(listed(type(row), entered["confirmed"])) - {"en", "ru", "stage"}:
            if (row.table, row.set, field) not in palettes:
                form.handlers()["card-field"](Action("card-field", field))
                buttons = Shown(form.page(say)).having("data-value")
                palettes[row.table, row.set, field] = {each["data-value"] for each in buttons}
            words = entered[field].split()
            needed = {word for word in words if len(words) == 1 or not (word.isdigit() or word in ("+", "or"))}
            assert needed <= palettes[row.table, row.set, field], (card, field)
