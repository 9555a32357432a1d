import re
from collections import Counter
from itertools import permutations
from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.core.contract import twins
from ethyria_nb.core.engine.chance import chances
from ethyria_nb.study.analysis.advice import ranked

VARIANTS = ["ethyria", "dezanno", "pudugruen"]
BOTS = ["greedy", "expert"]
HUMAN_LEGENDS = ["two-humans", "human-elf", "human-dwarf", "goblin-vs-human", "three-plains", "four-tribes"]
DWARF_LEGENDS = ["two-dwarves", "human-dwarf", "goblin-vs-dwarf", "elf-vs-dwarf", "three-mountains", "four-tribes"]
READINGS = [
    ("ethyria", "last-turn-claim", "yes"),
    *(
        (variant, ruling, reading)
        for variant in ("dezanno", "pudugruen")
        for ruling, reading in (("last-turn-claim", "yes"), ("own-discard", "forbidden"), ("last-card", "played"))
    ),
    ("dezanno", "found-city", "laid-only"),
    ("dezanno", "fortify-range", "edges"),
    ("dezanno", "fortify-loss", "current"),
    ("dezanno", "dezanno-end", "at-once"),
    ("dezanno", "dezanno-end", "both"),
    ("pudugruen", "digs", "repeat"),
    ("pudugruen", "late-link", "yes"),
    ("pudugruen", "laden-dwarf", "locked"),
    ("pudugruen", "laden-dwarf", "banked"),
    ("pudugruen", "epilogue", "31-35"),
]


def choice(game, bot="expert"):
    return eth.bot(bot)(game.view(game.player), Random(0))


def played(game, bot="expert", moves=400):
    rng = Random(1)
    while not game.over and len(game.moves) < moves:
        if game.player is None:
            game = game.play(rng.choice(game.legal_moves()))
        else:
            game = game.play(eth.bot(bot)(game.view(game.player), rng))
    return game


def odds_of(game, pile="deck"):
    table = eth.odds(game)
    return {row.card: row.chance for row in table.itertuples() if row.pile == pile}


@pytest.mark.parametrize("slot", range(4))
def test_chances_match_a_count_of_every_deal(slot):
    pool, slots = "AABCCD", ["A", "", "AB", "A"]
    deals = [deal for deal in permutations(pool, 4) if not any(c in bar for c, bar in zip(deal, slots, strict=True))]
    counts = Counter(deal[slot] for deal in deals)
    assert chances(pool, slots, slot) == pytest.approx({card: n / len(deals) for card, n in counts.items()})


def test_a_plain_is_likelier_on_top_because_it_is_never_at_the_bottom():
    # 27 cards are unseen, and the four plains share the 26 places that are not the bottom.
    game = eth.new_game("dezanno", seed=1, setup={"kingdom": "????/?HE?/?FM?/????", "discard": "G"})
    assert odds_of(game)["P"] == pytest.approx(4 / 26)


def test_the_mountains_are_all_in_the_deck_and_none_is_its_last_card():
    game = eth.new_game("pudugruen", seed=1, setup={"kingdom": "????/?HE?/?FP?/????", "discard": "G"})
    odds = odds_of(game)
    assert odds["M"] == pytest.approx(4 / 22)
    drawn = Counter(game.view(1).sample(Random(n)).position()["deck"][0] for n in range(1000))
    assert {card: n / 1000 for card, n in drawn.items()} == pytest.approx(odds, abs=0.04)


def test_a_stack_holds_what_has_not_come_out_of_it():
    setup = {"kingdom": "????/?DM?/?FP?/????", "discard": "G", "stacks": [["gem-1", "thief"]]}
    assert odds_of(eth.new_game("pudugruen", seed=1, setup=setup), "stack.c3") == {"gem-1": 0.5, "thief": 0.5}


def test_a_reshuffled_deck_holds_the_discards():
    setup = {"kingdoms": ["????/?HE?/?FP?/????"] * 2, "deck": "G", "discard": "SSXD"}
    game = eth.new_game("ethyria", seed=1, setup=setup).play("draw")
    assert odds_of(game) == {"S": 0.5, "X": 0.25, "D": 0.25}
    assert list(odds_of(game, "legends").values()) == pytest.approx([1 / 7] * 7)


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("variant", VARIANTS)
def test_hidden_cards_never_change_a_choice(variant, bot):
    for moves in (0, 9, 20):
        game = played(eth.new_game(variant, seed=2), "greedy", moves)
        one, other = twins(game, game.player, Random(moves))
        assert choice(one, bot) == choice(other, bot)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_game_between_bots_is_reproducible(variant):
    assert played(eth.new_game(variant, seed=3)).moves == played(eth.new_game(variant, seed=3)).moves


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize(("variant", "ruling", "reading"), READINGS)
def test_bots_finish_under_every_reading(variant, ruling, reading, bot):
    assert played(eth.new_game(variant, seed=4, rulings={ruling: reading}), bot).over


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize(("variant", "players"), [("ethyria", 3), ("ethyria", 4), ("dezanno", 1), ("pudugruen", 1)])
def test_bots_finish_a_game_from_the_real_box(variant, players, bot):
    assert played(eth.new_game(variant, players=players, chance="manual"), bot, 900).over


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


@pytest.mark.parametrize("bot", BOTS)
def test_a_won_mine_is_not_risked_on_a_thief(bot):
    gems = {"b4": ["gem-4", "gem-4"], "a3": ["gem-3", "gem-4"]}
    setup = {"kingdom": "?D??/DFP?/????/????", "gems": gems, "discard": "M", "claimed": [DWARF_LEGENDS]}
    stacks = {"stacks": [["gem-1", "thief"]]}
    game = eth.new_game("pudugruen", seed=1, setup=setup | stacks).play("take b3")
    assert choice(game, bot) == "stop"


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


@pytest.mark.parametrize("variant", ["dezanno", "pudugruen"])
def test_the_expert_wins_most_scenarios(variant):
    assert sum(played(eth.new_game(variant, seed=seed)).won for seed in range(10)) >= 8


def test_greedy_beats_random():
    rows = eth.simulate("ethyria", 8, bot=["random", "greedy"], jobs=1, progress=False)
    assert rows[rows["player"] == 2]["won"].sum() >= 7


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_move_has_a_value_and_a_reason_in_both_languages(variant):
    game = played(eth.new_game(variant, seed=5))
    for step in [*range(0, len(game.moves), 7), len(game.moves) - 1]:
        then = game.at(step)
        english, russian = (eth.hint(then, budget=2, lang=lang) for lang in ("en", "ru"))
        assert sorted(english["move"]) == sorted(then.legal_moves())
        assert english["value"].notna().all()
        assert not re.search("[а-я]", " ".join(english["reason"]))
        assert all(re.search("[а-я]", text) and not re.search("[a-z]{3}", text) for text in russian["reason"])


def test_a_hint_says_why_a_card_is_picked_up():
    setup = {"kingdom": "H???/?FM?/?GE?/???H", "discard": "D", "legends": ["two-humans"]}
    top = eth.hint(eth.new_game("dezanno", seed=1, setup=setup)).iloc[0]
    assert top["move"] in ("take a4", "take d1")
    assert "picks up the human" in top["reason"]


@pytest.mark.parametrize("variant", [*VARIANTS, "degodass", "shagratt"])
def test_no_estimate_is_given_as_a_certainty(variant):
    game = played(eth.new_game(variant, seed=5), "random", 6)
    review = eth.review(game, 1, budget=4)
    assert (eth.hint(game.at(2), budget=4)["margin"] > 0.5).all()
    assert len(review)
    assert (review["margin"] > 0.5).all()
    assert (review.dropna(subset="better")["loss_margin"] > 0.5).all()


def test_doubt_joins_the_sampling_error():
    # Two samples 2 apart have a standard error of 1, and Student's t for them is 12.706.
    (advice,) = ranked({"draw": [1.0, 3.0]}, 5.0)
    assert advice.margin == pytest.approx((12.706**2 + 5**2) ** 0.5)


def test_exact_values_are_close_when_within_the_doubt():
    advice = ranked({"take a1": [4.0, 4.0], "draw": [9.0, 9.0], "take b1": [7.0, 7.0]}, 3.0)
    assert advice == [("draw", 9, 3, True), ("take b1", 7, 3, True), ("take a1", 4, 3, False)]


@pytest.mark.parametrize("kingdom", ["?H??/HXO?/?GE?/?S?D", "HPHP/OFEF/MDXO/OSH?", "????/?GE?/?DS?/????"])
def test_the_quick_table_of_layings_agrees_with_the_evaluation(kingdom):
    game = eth.new_game("ethyria", seed=1, setup={"kingdoms": [kingdom, "????/?GE?/?DP?/????"], "turn": 40})
    sight = game._sight(1)
    outlook = sight.variant.mind.outlook(sight.state, 1)
    outlook.foresee_legends(sight.state)
    for card, values in outlook.table(outlook.grid).items():
        free = [n for n, cell in enumerate(outlook.grid.cells) if cell not in "OX" + card]
        assert values == pytest.approx({n: outlook.value(outlook.grid.put(n, card)) for n in free})
