"""The bots, hints and odds of City of Crowns."""

import pytest

import ethyria_nb as eth
from tests.paladins.bots import test_bots as base
from tests.paladins.crowns.boards import VARIANT, board, playing


def test_hidden_cards_never_change_a_choice():
    base.check_blind(VARIANT)


def test_bots_finish_under_each_reading_and_the_last_outlook_is_the_score():
    base.check_readings(VARIANT)


def test_bots_finish_from_the_real_box():
    *_, end = base.course(eth.new_game(VARIANT, players=2, chance="manual"))
    assert end.winners


@pytest.mark.parametrize("name", ["greedy", "expert"])
def test_the_last_workers_complete_the_secret_order(name):
    keys = {"round": 7, "orders": "order-attack order-convert order-garrison", "on_favours": "labourer " * 5}
    own = {"secret": "order-fortify", "walls": "W01 W01 W03 W03", "influence": 7, "provisions": 2}
    game = playing("labourer scout merchant", rivals=[board(passed=True)], **keys, **own)
    assert base.walls_at_the_end(game, eth.bot(name)) >= 5


def test_greedy_beats_random():
    rows = eth.simulate(VARIANT, 2, bot=["random", "greedy"], jobs=1, progress=False)
    assert rows.query("player == 2")["won"].all()


def test_reasons_come_in_both_languages():
    base.check_reasons(playing("labourer fighter merchant", silver=4, strength=3))


def test_odds_respect_the_stages_and_the_secret_order():
    """M07 to M18 are the Muster cards of stage 2, and there are 8 Orders."""
    game = playing("labourer", secret="order-muster")
    assert base.chances(game, "muster.1") == pytest.approx({f"M{n:02}": 1 / 12 for n in range(7, 19)})
    orders = base.chances(game, "orders")
    assert "order-muster" not in orders
    assert list(orders.values()) == pytest.approx([1 / 6] * 6)
    base.check_sampled_odds(game, "negotiate", lambda state: state.negotiate.deck[0])
