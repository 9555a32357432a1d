import pytest

import ethyria_nb as eth
from tests.ethyria.scenarios.shagratt.raids import facing
from tests.ethyria.scenarios.solo_bots import choice, positions

NAME = "shagratt"


@pytest.mark.parametrize("bot", ["greedy", "expert"])
@pytest.mark.parametrize(
    "rulings",
    [{"token-order": "card-first"}, {"re-entry": "once"}, {"smuggler": "keep"}, {"griffin": "once"}, {"stuck": "lose"}],
)
def test_bots_finish_under_each_reading(bot, rulings):
    *_, before, last = positions(NAME, bot, 5, rulings)
    assert not last.legal_moves()
    assert len(eth.hint(before)) == len(before.legal_moves())


def cornered(**setup):
    return eth.new_game(NAME, seed=1, setup={"kingdom": "?????/?????/?????/H????/GP???", "companions": 1, **setup})


@pytest.mark.parametrize("bot", ["greedy", "expert"])
def test_bots_keep_the_last_companion(bot):
    assert choice(cornered(), bot).startswith("go east")


@pytest.mark.parametrize("bot", ["greedy", "expert"])
def test_bots_fetch_the_sixth_weapon(bot):
    held = ["sword", "sword", "staff", "staff", "hammer", "griffin"]
    game = cornered(held=held, tokens={"e5": "hammer", "b1": "?"}, seen=["e5"])
    assert choice(game, bot) == eth.hint(game)["move"][0] == "griffin e5"


def test_odds_count_what_has_been_seen():
    odds = eth.odds(cornered(held=["sword"])).set_index(["pile", "card"])["chance"]
    assert odds["face-down", "H"] == pytest.approx(2 / 22)
    assert odds["face-down", "E"] == pytest.approx(3 / 22)
    assert odds["tokens", "sword"] == pytest.approx(1 / 23)
    assert odds["tokens", "thief"] == pytest.approx(2 / 23)


def test_a_hint_explains_a_trade_with_a_smuggler_who_was_kept():
    game = facing("P", rulings={"smuggler": "keep"}, held=["gem-1", "smuggler"], used=["truce"])
    reasons = eth.hint(game).set_index("move")["reason"]
    assert "may save a companion" in reasons["trade gem-1 truce"]
