import pytest

import ethyria_nb as eth
from tests.toy import registered


@pytest.fixture
def answering():
    """Player 2 holds A and D, and must answer a hidden bid."""
    with registered():
        yield lambda hand: eth.new_game("toy", seed=1, setup={"hands": [hand, "AD"]}).play(f"bid {hand[0]}")


def test_a_hint_ranks_every_move_with_its_uncertainty(answering):
    rows = eth.hint(answering("BC"))
    assert rows["move"].tolist() == ["bid A", "bid D"]
    assert rows["close"].tolist() == [True, False]
    assert (rows["margin"] > 0).all()
    assert rows["reason"].str.len().all()


def test_a_hint_does_not_depend_on_hidden_cards(answering):
    assert eth.hint(answering("BC")).equals(eth.hint(eth.Table(answering("DA"))))


def test_a_finished_game_has_no_hint(answering):
    game = answering("BC")
    rows = eth.hint(game.play("bid A", "bid C", "bid D"))
    assert rows.empty
    assert rows.dtypes.equals(eth.hint(game).dtypes)


def test_from_the_real_box_the_card_comes_first():
    game = eth.new_game("dezanno", chance="manual")
    with pytest.raises(eth.EthyriaError, match=r"(?i)name"):
        eth.hint(game)
    while game.player is None:
        game = game.play(game.legal_moves()[0])
    assert set(eth.hint(game, budget=2)["move"]) == set(game.legal_moves())


@pytest.mark.parametrize("call", [eth.hint, eth.odds, eth.review])
def test_only_a_game_gets_advice(call):
    with pytest.raises(eth.EthyriaError, match="dezanno"):
        call("dezanno")


@pytest.mark.parametrize("bad", [{"budget": 1}, {"budget": "many"}, {"seed": -1}])
def test_bad_arguments_are_named(answering, bad):
    with pytest.raises(eth.EthyriaError, match=next(iter(bad))):
        eth.hint(answering("BC"), **bad)
