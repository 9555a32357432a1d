"""Each scenario is won by clicking."""

import pytest
from playwright.sync_api import expect

import ethyria_nb as eth
from ethyria_nb.core.picture import clicks
from tests.helpers import won_case


def click_through(table, game, moves):
    for move in moves:
        for spot in clicks(game._sight(game.player))[move]:
            table.spot(spot)
        game = game.play(move)
        assert table.step == game.step, table.root.inner_text()


@pytest.mark.parametrize("variant", ["degodass", "shagratt", "pudugruen"])
def test_a_scenario_is_won_by_clicking(lab, variant):
    case = won_case(variant)
    notebook = lab(
        f"table = eth.Table(eth.new_game({variant!r}, setup={case['setup']!r}))\ntable",
        "print(table.game.won, table.game.score())",
    )
    table = notebook.widget(0)
    click_through(table, eth.new_game(variant, setup=case["setup"]), [step["move"] for step in case["steps"]])
    expect(table("[data-heading]")).to_contain_text("You win")
    expect(notebook.run(1)).to_have_text(f"True {case['score']}")
