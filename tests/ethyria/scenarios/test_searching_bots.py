"""What holds for the bots of both Degodass and Shagratt."""

from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.core.contract import twins
from tests.ethyria.scenarios.solo_bots import choice, positions

pytestmark = pytest.mark.parametrize("name", ["degodass", "shagratt"])


@pytest.mark.parametrize("bot", ["greedy", "expert"])
def test_hidden_cards_never_change_a_choice(name, bot):
    for game in list(positions(name, bot, 1))[1:-1:4]:
        one, other = twins(game, 1, Random(2))
        assert choice(one, bot) == choice(other, bot)


def test_a_seed_gives_the_same_game(name):
    assert list(positions(name, "expert", 3))[-1].moves == list(positions(name, "expert", 3))[-1].moves


def test_the_expert_wins_often(name):
    assert sum(list(positions(name, "expert", seed))[-1].won for seed in range(12)) >= 6


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_hints_cover_every_move_with_a_reason(name, lang):
    for game in list(positions(name, "expert", 4))[:-1:7]:
        hint = eth.hint(game, lang=lang)
        assert sorted(hint["move"]) == sorted(game.legal_moves())
        assert hint["value"].notna().all()
        assert all(bool(set(reason) & set("аеио")) == (lang == "ru") for reason in hint["reason"])
