import pytest

import ethyria_nb as eth
from tests.ethyria.bots.playing import BOTS, choice, odds_of

HUMAN_LEGENDS = ["two-humans", "human-elf", "human-dwarf", "goblin-vs-human", "three-plains", "four-tribes"]


def test_a_plain_is_likelier_on_top_because_it_is_never_at_the_bottom():
    # 27 cards are unseen, and the four plains share the 26 places that are not the bottom.
    game = eth.new_game("dezanno", seed=1, setup={"kingdom": "????/?HE?/?FM?/????", "discard": "G"})
    assert odds_of(game)["P"] == pytest.approx(4 / 26)


@pytest.mark.parametrize("bot", BOTS)
def test_the_last_plain_goes_where_it_wins(bot):
    setup = {"kingdom": "HPE?/POP?/GDFH/M???", "cities": dict.fromkeys(["b4", "a3", "c3"], "FMO"), "discard": "P"}
    game = eth.new_game("dezanno", seed=1, setup=setup | {"claimed": [HUMAN_LEGENDS]})
    assert game.play(choice(game, bot)).won


@pytest.mark.parametrize("bot", BOTS)
def test_fifteen_is_put_off_while_a_legend_is_missing(bot):
    setup = {"kingdom": "HPE?/POP?/EDFH/M???", "cities": dict.fromkeys(["b4", "a3", "c3"], "FMO"), "discard": "P"}
    game = eth.new_game("dezanno", seed=1, setup=setup | {"claimed": [HUMAN_LEGENDS[:-1]]})
    assert not game.play(choice(game, bot)).over


def test_a_hint_says_why_a_card_is_picked_up():
    setup = {"kingdom": "H???/?FM?/?GE?/???H", "discard": "D", "legends": ["two-humans"]}
    top = eth.hint(eth.new_game("dezanno", seed=1, setup=setup)).iloc[0]
    assert top["move"] in ("take a4", "take d1")
    assert "picks up the human" in top["reason"]
