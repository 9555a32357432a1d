from random import Random

import pytest

import ethyria_nb as eth
from tests.toy import registered


@pytest.fixture(autouse=True)
def _toy():
    with registered():
        yield


def toy(first, second):
    return eth.new_game("toy", seed=1, setup={"hands": [first, second]})


@pytest.mark.parametrize("name", ["random", "greedy", "expert"])
def test_a_choice_follows_the_seed_and_never_the_hidden_cards(name):
    games = toy("AB", "BD").play("bid A"), toy("CD", "BD").play("bid D")
    one, other = ([eth.bot(name)(game.view(2), Random(seed)) for seed in range(20)] for game in games)
    assert one == other
    assert set(one) <= {"bid B", "bid D"}


@pytest.mark.parametrize("name", ["greedy", "expert"])
def test_a_thinking_bot_takes_a_sure_trick(name):
    """A takes the trick from any card but A, and D takes it from none."""
    game = eth.new_game("toy", seed=1, setup={"hands": ["BC", "AD"]}).play("bid B")
    choices = [eth.bot(name)(game.view(2), Random(seed)) for seed in range(20)]
    assert choices.count("bid A") > choices.count("bid D")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda game: eth.bot("exprt"), "expert"),
        (lambda game: eth.bot("expert", budget=0), "budget"),
        (lambda game: eth.bot("random")(game, Random(0)), "game.view"),
        (lambda game: eth.bot("random")(game.view(1), 5), "5"),
        (lambda game: eth.bot("random")(game.view(2), Random(0)), "nothing to decide"),
    ],
)
def test_bad_arguments_are_named(call, cause):
    with pytest.raises(eth.EthyriaError, match=cause):
        call(toy("AB", "CD"))
