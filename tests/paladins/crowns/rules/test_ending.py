"""The end of a round, and the score."""

import pytest

from tests.paladins.boards import figures, in_round, points, row
from tests.paladins.crowns.boards import board, drafting, finished, playing


@pytest.mark.parametrize(
    ("before", "deck", "after", "discard"),
    [
        ("N04 N03 N02 N01", "N05 N06", "N05 N04 N03 N02", "N01"),
        ("N04 N03 N02 -", "N05 N06", "N05 N04 N03 N02", ""),
        ("N04 N03 - N01", "N05 N06", "N06 N05 N04 N03", "N01"),
        ("N04 - - N01", "", "- - - N04", "N01"),
    ],
    ids=["full row", "the rightmost was taken", "a gap", "no reshuffle"],
)
def test_COC_END_1_the_rightmost_negotiate_card_leaves_and_the_rest_slide(before, deck, after, discard):
    game = playing(negotiate=before, negotiate_deck=deck).play("pass")
    assert (row(game, "negotiate"), game.position()["negotiate_discard"]) == (after, discard)


def test_COC_END_1_the_muster_area_is_left_alone():
    game = playing(muster="M01 M02 M03 M04", on_muster="- merchant", diplomat=2).play("pass")
    assert (row(game, "muster"), row(game, "on_muster")) == ("M01 M02 M03 M04", "- merchant - -")
    assert (game.facts()["round"], game.facts()["diplomat"]) == (2, 2)


def test_COC_OWN_6_the_longer_rows_lose_their_end_cards_and_never_a_decks_top():
    game = playing(
        townsfolk="T07 T06 T05 T04 T03 T02 T01", townsfolk_deck="T08",
        outsiders="O01 - - - - - O07", outsiders_deck="O08 O09",
    ).play("pass")  # fmt: skip
    assert row(game, "townsfolk") == "T08 T07 T06 T05 T04 T03 T02"
    assert row(game, "outsiders") == "O07 O08 O09 - - - -"


def test_COC_END_2_a_princess_and_an_ally_pay_after_the_limit_of_three():
    game = playing("scout scout scout cleric", hired="T39", allies="ally-military").play("pass")
    assert figures(game, "workers") == 4
    game = game.play("keep scout scout scout")
    assert game.facts()["round"] == 2
    assert figures(game, "scout cleric labourer fighter") == (3, 0, 1, 1)


@pytest.mark.parametrize(("diplomacy", "score"), [(1, 0), (2, 1), (7, 6), (9, 11), (12, 20)])
def test_COC_SCORE_1_diplomacy_scores_by_the_attribute_table(diplomacy, score):
    assert finished(diplomacy=diplomacy).score(1) == score


@pytest.mark.parametrize(("cards", "score"), [(1, 0), (2, 1), (5, 2), (8, 4)])
def test_COC_SCORE_1_two_muster_cards_score_1(cards, score):
    assert finished(musters=cards).score(1) == score


@pytest.mark.parametrize(("attacks", "mine"), [(4, 0), (5, 6)])
def test_COC_SCORE_1_a_fulfilled_secret_order_scores_6_for_its_owner_only(attacks, mine):
    game = finished(secret="order-attack", attacked=attacks, rivals=[board(silver=0, attacked=5)])
    assert (game.score(1), game.score(2)) == (mine, 0)


def test_COC_SCORE_1_a_set_of_one_symbol_scores_nothing():
    assert finished(enlisted="N01").score(1) == 0


@pytest.mark.parametrize(
    ("cards", "score", "stand_in"),
    [("N01 N02", 2, False), ("N01 N02 N03", 5, True), ("N01 N02 N03 N04", 9, False)],
)
def test_COC_SCORE_1_a_set_scores_by_its_different_symbols(cards, score, stand_in):
    [item] = finished(enlisted=cards).breakdown(1).itertuples()
    assert (item.points, item.rule, "stand-in" in item.text) == (score, "COC-SCORE-1", stand_in)


def test_COC_SCORE_1_equal_symbols_make_no_set():
    assert finished(enlisted="N01 N05 N09").score(1) == 0


@pytest.mark.parametrize(
    ("outsider", "keys", "score"),
    [
        ("O37", {"musters": 5}, 2),
        ("O39", {"diplomacy": 11}, 2),
        ("O39", {"diplomacy": 12}, 3),
        ("O41", {"enlisted": 4}, 2),
        ("O41", {"enlisted": 3, "symbol": "military", "negotiate_discard": 3}, 1),
    ],
    ids=["Cutthroat", "Envoy at 11", "Envoy at 12", "Rogue", "Rogue counts kept cards only"],
)
def test_COC_SCORE_2_the_new_outsiders_score_once_converted(outsider, keys, score):
    items = finished(converted=outsider, **keys).breakdown(1)
    assert list(items[items["rule"] == "COC-SCORE-2"]["points"]) == [score]
    assert "outsiders" not in points(finished(attacked=outsider, **keys))


def test_COC_OWN_3_a_paladins_diplomacy_scores_nothing():
    # Maugris lends 2, which would make 5: worth 3, and 1 more from the Envoy.
    assert finished(diplomacy=3, paladin="maugris", converted="O39").score(1) == 1


def test_COC_OWN_9_a_secret_order_counts_for_the_champion():
    assert points(finished(secret="order-attack", attacked=5, converted="O16")) == {"orders": 6, "outsiders": 1 + 1}


def test_COC_OWN_9_a_secret_order_breaks_a_tie():
    game = finished(secret="order-attack", attacked=5, suspicion=2, rivals=[board(silver=0, faith=6)])
    assert (game.score(1), game.score(2), game.winners) == (6, 6, (1,))


def test_COC_OWN_9_cards_form_their_best_sets_and_those_that_won_an_ally_count():
    # Three military, two merchant and one peasant: sets of three, two and one beat three pairs.
    assert finished(enlisted="N01 N05 N09 N02 N06 N03", allies="ally-military").score(1) == 5 + 2 + 0


@pytest.mark.parametrize(("reading", "score"), [("allies-only", 5), ("sets-too", 9)])
def test_ruling_printed_symbol_completes_a_set_or_does_not(reading, score):
    assert finished(enlisted="N01 N02 N03", symbol="clergy", rulings={"printed-symbol": reading}).score(1) == score


@pytest.mark.parametrize(("reading", "develop", "guardian"), [("not-developed", 0, 2), ("counts", 1, 3)])
def test_ruling_extra_workshop_is_a_sixth_develop_or_is_not(reading, develop, guardian):
    game = drafting("T01", developed=5, converted="O05", rulings={"extra-workshop": reading})
    found = points(in_round(game, 1))
    assert (found.get("develop", 0), found["outsiders"]) == (develop, guardian)
