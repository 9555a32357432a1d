import pytest

import ethyria_nb as eth
from tests.views.page import Shown, act


def test_a_rule_card_shows_the_source_and_the_rulings():
    text = Shown(eth.RuleCard("dez-3")).text
    assert all(part in text for part in ("DEZ-3", "Source:", "fortify-range", "fortify-loss"))


@pytest.mark.parametrize("name", ["Board", "LogView", "ScoreSheet", "Timeline", None])
def test_an_id_opens_its_rule_in_place_and_on_a_linked_card(table, name):
    card, widget = eth.RuleCard(table), getattr(eth, name)(table) if name else table
    table.play("draw")
    assert card.rule == "E-TURN-1"
    act(widget, "rule", "DEZ-3")
    assert card.rule == "DEZ-3"
    assert "fortify-range" in Shown(widget).text
    act(widget, "rule", "")
    assert "fortify-range" not in Shown(widget).text
