"""Each scenario is won by clicking."""

import pytest
from playwright.sync_api import expect

from tests.browser.games import table_of, win
from tests.helpers import won_case


@pytest.mark.parametrize("variant", ["degodass", "shagratt", "pudugruen"])
def test_a_scenario_is_won_by_clicking(lab, variant):
    case = won_case(variant)
    notebook = lab(table_of(case), "print(table.game.won, table.game.score())")
    table = notebook.widget(0)
    win(table, case, table.spot)
    expect(table(".eth-prompt")).to_contain_text("You win")
    expect(notebook.run(1)).to_have_text(f"True {case['score']}")
