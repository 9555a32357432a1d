import pytest

import ethyria_nb as eth
from tests.ethyria.bots.playing import BOTS, played


@pytest.mark.parametrize("bot", BOTS)
def test_the_game_is_ended_when_ahead_and_not_when_behind(bot):
    setup = {"discard": "F", "legends": [], "legend_deck": []}
    ahead = eth.new_game(
        "ethyria", seed=1, players=2, setup=setup | {"kingdoms": ["HPHP/OFEF/MDMO/OSO?", "????/?GE?/?DX?/????"]}
    )
    behind = eth.new_game(
        "ethyria", seed=1, players=2, setup=setup | {"kingdoms": ["SGEG/GDGD/SESD/XSX?", "????/?HP?/?PH?/????"]}
    )
    assert played(ahead, bot, 2).winners == (1,)
    assert not played(behind, bot, 2).over


def test_greedy_beats_random():
    rows = eth.simulate("ethyria", 8, bot=["random", "greedy"], jobs=1, progress=False)
    assert rows[rows["player"] == 2]["won"].sum() >= 7


@pytest.mark.parametrize("kingdom", ["?H??/HXO?/?GE?/?S?D", "HPHP/OFEF/MDXO/OSH?", "????/?GE?/?DS?/????"])
def test_the_quick_table_of_layings_agrees_with_the_evaluation(kingdom):
    game = eth.new_game("ethyria", seed=1, setup={"kingdoms": [kingdom, "????/?GE?/?DP?/????"], "turn": 40})
    visible = game._visible(1)
    evaluation = visible.variant.mind.evaluation(visible.state, 1)
    evaluation.foresee_legends(visible.state)
    for card, values in evaluation.table(evaluation.grid).items():
        free = [n for n, cell in enumerate(evaluation.grid.cells) if cell not in "OX" + card]
        assert values == pytest.approx({n: evaluation.value(evaluation.grid.put(n, card)) for n in free})
