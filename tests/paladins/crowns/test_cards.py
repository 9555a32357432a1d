"""The card tables keep what the rulebook gives, and the stand-ins make an even game."""

from collections import Counter
from itertools import pairwise
from statistics import mean

import pytest

from ethyria_nb.paladins.cards import schema as base
from ethyria_nb.paladins.crowns.cards import Ally, MusterCard, NegotiateCard
from ethyria_nb.paladins.crowns.variant import CityOfCrowns
from tests.paladins.boards import figures, until
from tests.paladins.crowns.boards import MUSTER, NEGOTIATE, held, mustering, negotiating, playing

TABLES = CityOfCrowns.our_tables()
STRONG = {"strength": 10, "faith": 10, "influence": 10, "diplomacy": 9, "silver": 3, "provisions": 2}


def new(kind):
    return [row for row in TABLES[kind].values() if row.set == "crowns"]


def given(kind):
    """For each card, the cells that claim to come from the rulebook."""
    cells = {row["id"]: row for row in TABLES.cells[kind]}
    return [{column: cells[row.id][column] for column in row.rulebook} for row in new(kind) if row.rulebook]


def test_the_box_holds_what_the_rulebook_lists():
    kinds = (
        MusterCard,
        NegotiateCard,
        Ally,
        base.Paladin,
        base.Outsider,
        base.Townsfolk,
        base.Scheme,
        base.Order,
        base.Favour,
    )
    assert [len(new(kind)) for kind in kinds] == [30, 30, 4, 16 // 4, 6, 8, 2, 2, 5]


def test_every_value_of_the_expansion_is_the_rulebooks_or_a_stand_in_or_a_translated_name():
    rows = [row for row in TABLES.rows() if row.set == "crowns"]
    sources = {(column == "en", row.provenance(column)) for row in rows for column in base.columns(type(row))}
    assert sources == {(False, "rulebook"), (False, "stand-in"), (True, "translated"), (True, "stand-in")}


def test_the_examples_cards_are_in_the_decks_and_nothing_else_claims_to_be_printed():
    assert given(MusterCard) == [
        {"worker": "fighter", "cost": "provision", "reward": "free-recruit"},
        {"attribute": "influence", "diplomacy": "1", "reward": "pay-debt or 2 remove-suspicion"},
        {"attribute": "faith", "needs": "4", "diplomacy": "1", "reward": "pray"},
        {"attribute": "strength", "needs": "5"},
        {"attribute": "influence", "needs": "4"},
    ]
    assert given(NegotiateCard) == [
        {"attribute": "strength", "needs": "2"},
        {"attribute": "influence", "needs": "4"},
        {"diplomacy": "5", "action": "commission", "bonus": "4 faith"},
        {"action": "fortify", "attribute": "strength"},
    ]
    assert given(Ally) == [
        {"symbol": "military", "reward": "remove-suspicion + 2 tax", "income": "fighter"},
        {"symbol": "merchant"},
        {"symbol": "peasant"},
    ]


@pytest.mark.parametrize(
    ("kind", "column"),
    [(MusterCard, "needs"), (MusterCard, "diplomacy"), (NegotiateCard, "needs"), (NegotiateCard, "diplomacy")],
)
def test_values_rise_by_stage(kind, column):
    stages = sorted({row.stage for row in new(kind)})
    means = [mean(getattr(row, column) for row in new(kind) if row.stage == stage) for stage in stages]
    assert all(earlier < later for earlier, later in pairwise(means))


def test_the_bonus_rises_by_stage_and_is_in_the_attribute_that_the_action_tests():
    tested = {
        "commission": "faith", "convert": "faith", "fortify": "influence",
        "absolve": "influence", "garrison": "strength", "attack": "strength",
    }  # fmt: skip
    bonuses = [(row, gain) for row in new(NegotiateCard) for gain in row.bonus.gains()]
    assert [gain.kind for _, gain in bonuses] == [tested[row.action] for row in new(NegotiateCard)]
    means = [mean(gain.amount for row, gain in bonuses if row.stage == stage) for stage in (1, 2, 3, 4)]
    assert all(earlier < later for earlier, later in pairwise(means))


@pytest.mark.parametrize(
    ("kind", "column", "values"),
    [
        (MusterCard, "attribute", 3),
        (NegotiateCard, "attribute", 3),
        (NegotiateCard, "symbol", 4),
        (NegotiateCard, "action", 6),
    ],
)
def test_values_are_spread_evenly_over_the_deck_and_over_each_stage(kind, column, values):
    for stage in (None, *{row.stage for row in new(kind)}):
        cards = [row for row in new(kind) if stage in (None, row.stage)]
        counts = Counter(getattr(row, column) for row in cards).values()
        assert (len(counts), max(counts) - min(counts) <= 1) == (min(values, len(cards)), True)


def test_all_three_new_rewards_are_on_muster_cards():
    kinds = {gain.kind for row in new(MusterCard) for gain in row.reward.gains()}
    assert {"free-discard", "move-workshop", "dismiss"} <= kinds


def settled(game):
    return until(game, lambda facts: facts["decision"] == "act")


@pytest.mark.parametrize("card", TABLES[MusterCard])
def test_every_muster_card_can_be_visited_and_taken(card):
    visited = settled(playing("criminal", muster=card, townsfolk="T04", **STRONG).play("visit 1 criminal"))
    taken = settled(mustering(f"? ? {card}", **STRONG).play(MUSTER, "stack 3"))
    assert (visited.facts()["on_muster.1"], figures(visited, "diplomacy")) == ("criminal", 9)
    assert (held(taken, "musters"), figures(taken, "diplomacy") > 9) == ([card], True)


@pytest.mark.parametrize("card", TABLES[NegotiateCard])
def test_every_negotiate_card_can_be_persuaded_and_enlisted(card):
    game = negotiating(f"- - - {card}", **STRONG).play(NEGOTIATE)
    assert figures(settled(game.play("persuade 3")), TABLES[NegotiateCard][card].action) == 1
    assert held(game.play("enlist 3"), "enlisted") == [card]
