import pytest
from matplotlib.figure import Figure

import ethyria_nb as eth
from tests.toy import registered


@pytest.fixture
def played():
    """Player 2 holds A and D. By the toy's evaluation, which looks one trick ahead, A is the better answer."""
    with registered():
        yield lambda hand, answer: eth.new_game("toy", seed=1, setup={"hands": [hand, "AD"]}).play(
            f"bid {hand[0]}", f"bid {answer}"
        )


def test_a_decision_is_judged_by_what_was_known(played):
    lucky, unlucky = (eth.review(played(hand, "D"), 2, budget=64) for hand in ("DA", "AB"))
    assert lucky.equals(unlucky)
    assert lucky.costliest()[["step", "move", "better"]].to_numpy().tolist() == [[2, "bid D", "bid A"]]
    assert eth.review(played("AB", "A"), 2, budget=64).costliest().empty


def test_better_lines_become_variations_once(played):
    table = eth.Table(game := played("BC", "D"), reveal=True)
    for _ in range(2):
        eth.review(table, 2, budget=64).add_to(table)
    tree = table.tree()
    assert table.game == game
    assert tree.loc[~tree["main"], "move"].tolist() == ["bid A"]
    assert "looks better" in tree["note"].iloc[-1]


def test_another_table_is_refused(played):
    other = eth.Table(played("CD", "A"))
    with pytest.raises(eth.EthyriaError, match="not a table with"):
        eth.review(played("BC", "D"), 2).add_to(other)
    assert len(other.tree()) == 3


def test_the_chart_names_the_better_move(played):
    axes = eth.review(played("BC", "D"), 2, budget=64, lang="ru").chart(Figure().subplots())
    assert ([text.get_text() for text in axes.texts], axes.get_ylabel()) == (["bid A"], "шанс на победу")


def test_a_game_with_no_decisions_has_an_empty_review(played):
    game = played("BC", "D")
    review = eth.review(game.at(0), 2)
    assert review.dtypes.equals(eth.review(game, 2).dtypes)
    assert review.costliest().empty
    assert not review.chart(Figure().subplots()).texts
