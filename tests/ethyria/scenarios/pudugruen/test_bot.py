from collections import Counter
from random import Random

import pytest

import ethyria_nb as eth
from tests.ethyria.bots.playing import BOTS, choice, odds_of

DWARF_LEGENDS = ["two-dwarves", "human-dwarf", "goblin-vs-dwarf", "elf-vs-dwarf", "three-mountains", "four-tribes"]


def test_the_mountains_are_all_in_the_deck_and_none_is_its_last_card():
    game = eth.new_game("pudugruen", seed=1, setup={"kingdom": "????/?HE?/?FP?/????", "discard": "G"})
    odds = odds_of(game)
    assert odds["M"] == pytest.approx(4 / 22)
    drawn = Counter(game.view(1).sample(Random(n)).position()["deck"][0] for n in range(1000))
    assert {card: n / 1000 for card, n in drawn.items()} == pytest.approx(odds, abs=0.04)


def test_a_stack_holds_what_has_not_come_out_of_it():
    setup = {"kingdom": "????/?DM?/?FP?/????", "discard": "G", "stacks": [["gem-1", "thief"]]}
    assert odds_of(eth.new_game("pudugruen", seed=1, setup=setup), "stack.c3") == {"gem-1": 0.5, "thief": 0.5}


@pytest.mark.parametrize("bot", BOTS)
def test_a_won_mine_is_not_risked_on_a_thief(bot):
    gems = {"b4": ["gem-4", "gem-4"], "a3": ["gem-3", "gem-4"]}
    setup = {"kingdom": "?D??/DFP?/????/????", "gems": gems, "discard": "M", "claimed": [DWARF_LEGENDS]}
    stacks = {"stacks": [["gem-1", "thief"]]}
    game = eth.new_game("pudugruen", seed=1, setup=setup | stacks).play("take b3")
    assert choice(game, bot) == "stop"
