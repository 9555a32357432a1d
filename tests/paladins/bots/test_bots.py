"""The bots, hints and odds of Paladins. The expansion's tests use the checks here too."""

import pickle
import re
from collections import Counter
from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.contract import twins
from ethyria_nb.core.engine.registry import VARIANTS
from ethyria_nb.core.game import ply_of, variant_of
from ethyria_nb.core.output.reference import book
from tests.paladins.boards import board, playing

QUICK = eth.bot("expert", budget=1)
GREEDY = eth.bot("greedy")


def course(game, bot=GREEDY):
    """Every position of a game played by one bot, the last included. From the real box, cards come at random."""
    rng = Random(0)
    while not game.over:
        yield game
        moves = game.legal_moves()
        game = game.play(rng.choice(moves) if moves[0].verb == "card" else bot(game.view(game.player), rng))
    yield game


def choice(game, name="expert", seed=0):
    return str(eth.bot(name)(game.view(game.player), Random(seed)))


def chances(game, pile):
    rows = eth.odds(game).query("pile == @pile")
    return dict(zip(rows["card"], rows["chance"], strict=True))


def check_blind(variant):
    games = [game for game in course(eth.new_game(variant, seed=3)) if ply_of(game).turn_start() is ply_of(game)]
    for game in games[3:-1:25]:
        one, other = twins(game, game.player, Random(1))
        for name in ("greedy", "expert"):
            assert choice(one, name) == choice(other, name) == choice(one, name)
    assert eth.hint(one, 4).equals(eth.hint(other, 4))


def check_readings(variant):
    """The n-th game takes the n-th reading of every ruling, so a few games meet them all."""
    readings = {name: ruling.readings for name, ruling in book(VARIANTS[variant]).rulings.items()}
    for n in range(max([2, *map(len, readings.values())])):
        rulings = {name: each[n % len(each)] for name, each in readings.items()}
        *_, end = course(eth.new_game(variant, players=1, seed=n, rulings=rulings), QUICK if n else GREEDY)
        assert ply_of(end).state.round == 7
        assert variant_of(end).mind.outlook.value(ply_of(end).state, 1) == pytest.approx(end.score(1))


def check_reasons(game):
    variant = variant_of(game)
    for name in variant.mind.outlook.terms(ply_of(game).state, 1):
        assert all(Voice(variant.texts).knows(f"mind.{way}.{name}") for way in ("gain", "loss"))
    en, ru = (eth.hint(game, 4, lang=lang) for lang in ("en", "ru"))
    assert sorted(en["move"]) == sorted(map(str, game.legal_moves()))
    assert en["reason"].str.contains("may|should").any()
    assert ru["reason"].str.contains("может|могут").any()
    assert not any(re.search("[a-z]{3}", reason) for reason in ru["reason"])


def check_sampled_odds(game, pile, top):
    view, rng = game.view(1), Random(0)
    seen, expected = Counter(top(ply_of(view.sample(rng)).state) for _ in range(200)), chances(game, pile)
    assert set(seen) <= set(expected)
    assert all(abs(seen[card] / 200 - chance) < 0.1 for card, chance in expected.items())


def walls_at_the_end(game, bot):
    *_, end = course(game, bot)
    return len(ply_of(end).state.players[0].walls)


def last_round(workers, **keys):
    orders = "order-attack order-convert order-fortify"
    table = {"orders": orders, "on_favours": "labourer " * 5, "townsfolk": "- - - - -"}
    return playing(workers, round=7, rivals=[board(passed=True)], **table, **keys)


def test_hidden_cards_never_change_a_choice():
    check_blind("paladins")


def test_bots_finish_and_the_last_outlook_is_the_score():
    check_readings("paladins")


def test_bots_finish_from_the_real_box():
    *_, end = course(eth.new_game("paladins", players=3, chance="manual"))
    assert end.winners


def test_a_round_that_need_never_end_is_left():
    assert choice(playing("labourer merchant", turn=1)) != "pass"
    assert choice(playing("labourer merchant", turn=1001)) == "pass"


@pytest.mark.parametrize("name", ["greedy", "expert"])
def test_the_last_workers_complete_an_order(name):
    game = last_round("labourer scout merchant", walls="W01 W01 W03 W03", influence=7, provisions=2)
    assert walls_at_the_end(game, eth.bot(name)) >= 5


def test_the_expert_hunts_for_the_provision_that_an_order_needs():
    game = last_round("labourer scout merchant cleric", walls="W01 W01 W03 W03", influence=7, provisions=1, silver=0)
    assert walls_at_the_end(game, eth.bot("expert")) >= 5
    assert walls_at_the_end(game, lambda view, rng: eth.hint(view.sample(rng))["move"][0]) >= 5


def test_no_debt_is_taken_for_nothing_at_the_end():
    game = last_round("labourer", silver=2, tax=1, suspicion="tax-0 tax-0")
    assert not choice(game).startswith("conspire")


def test_greedy_beats_random_and_the_expert_outscores_greedy():
    rows = eth.simulate("paladins", 3, bot=["greedy", "random"], jobs=1, progress=False)
    assert rows.query("player == 1")["won"].all()
    rows = eth.simulate("paladins", 8, bot=["greedy", "expert"], jobs=1, progress=False)
    assert rows.query("player == 2")["score"].sum() > rows.query("player == 1")["score"].sum()


def test_reasons_come_in_both_languages():
    game = playing("labourer scout merchant criminal", silver=4)
    check_reasons(game)
    assert "Workshop should save" in eth.hint(game, 4).set_index("move")["reason"]["develop labourer scout"]
    assert pickle.loads(pickle.dumps(game)) == game


def test_odds_leave_out_the_cards_that_were_seen():
    """The box has 6, 8 and 10 Suspicion cards with 0, 1 and 2 Tax, and 24 Walls of which two are W01."""
    game = playing("labourer", suspicion="tax-2 tax-2 tax-0", suspicion_discard="tax-1", walls="W01")
    assert chances(game, "suspicion") == pytest.approx({"tax-0": 5 / 20, "tax-1": 7 / 20, "tax-2": 8 / 20})
    assert chances(game, "walls")["W01"] == pytest.approx(1 / 23)
    assert list(chances(game, "orders").values()) == pytest.approx([1 / 5] * 5)
    check_sampled_odds(game, "suspicion", lambda state: state.suspicion.deck[0])


def test_a_player_knows_the_paladin_that_they_put_on_top():
    assert chances(playing("labourer", top="roland"), "paladins") == {"roland": 1.0}
