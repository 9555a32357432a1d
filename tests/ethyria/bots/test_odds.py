from collections import Counter
from itertools import permutations

import pytest

import ethyria_nb as eth
from ethyria_nb.core.engine.chance import chances
from tests.ethyria.bots.playing import odds_of


@pytest.mark.parametrize("slot", range(4))
def test_chances_match_a_count_of_every_deal(slot):
    pool, slots = "AABCCD", ["A", "", "AB", "A"]
    deals = [deal for deal in permutations(pool, 4) if not any(c in bar for c, bar in zip(deal, slots, strict=True))]
    counts = Counter(deal[slot] for deal in deals)
    assert chances(pool, slots, slot) == pytest.approx({card: n / len(deals) for card, n in counts.items()})


def test_a_reshuffled_deck_holds_the_discards():
    setup = {"kingdoms": ["????/?HE?/?FP?/????"] * 2, "deck": "G", "discard": "SSXD"}
    game = eth.new_game("ethyria", seed=1, setup=setup).play("draw")
    assert odds_of(game) == {"S": 0.5, "X": 0.25, "D": 0.25}
    assert list(odds_of(game, "legends").values()) == pytest.approx([1 / 7] * 7)
