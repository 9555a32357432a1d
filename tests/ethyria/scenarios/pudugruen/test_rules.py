"""Pudugruen: stacks, digs, thieves and epilogues."""

from collections import Counter

import pytest

import ethyria_nb as eth
from tests.helpers import refused

SIX = ["three-mountains", "two-dwarves", "human-dwarf", "goblin-vs-dwarf", "elf-vs-dwarf", "four-tribes"]
STACK = ["gem-1", "gem-2", "gem-3", "gem-4", "thief"]
# A mountain on c2 would be beside the dwarf.
DWARF = "????/????/?D??/????"
# A dwarf on b2 would be between the mountains.
MOUNTAINS = "????/????/M?M?/????"


def gems(*values):
    return [f"gem-{value}" for value in values]


def pudugruen(kingdom, rulings=None, **setup):
    """No Legend is on offer unless `legends` says so."""
    return eth.new_game("pudugruen", seed=1, setup={"kingdom": kingdom, "legends": [], **setup}, rulings=rulings)


def ended(worth, claimed=SIX, kingdom="DPDP/PSPS/DSOS/fxfx", rulings=None):
    """The last card drawn, with gems of that worth put aside."""
    banked = []
    for value in sorted([1, 2, 3, 4] * 4, reverse=True):
        banked += [value] * (sum(banked) + value <= worth)
    rulings = {"laden-dwarf": "banked"} | (rulings or {})
    return pudugruen(kingdom, rulings, deck="H", claimed=[claimed], banked=gems(*banked)).play("draw")


@pytest.mark.parametrize("seed", range(20))
def test_PUD_1_the_mountains_are_in_the_piles_and_four_stacks_are_whole(seed):
    dealt = eth.new_game("pudugruen", seed=seed).position()
    piles = dealt["discard"] + dealt["deck"]
    cards = "".join([*dealt["kingdoms"], *dealt["centres"], piles]).upper()
    assert Counter(filter(str.isalpha, cards)) == dict.fromkeys("PFMSOHEDGX", 4)
    assert (piles.count("M"), len(dealt["discard"]), len(dealt["deck"])) == (4, 1, 23)
    assert piles[-1] not in "DM"
    assert [sorted(stack) for stack in dealt["stacks"]] == [STACK] * 4
    assert sorted(dealt["legends"]) == sorted(SIX)


def test_PUD_2_a_drawn_mountain_must_be_laid_and_then_stays():
    game = pudugruen(DWARF, deck="MPP").play("draw")
    assert refused(game, "reveal a1").rule == "PUD-2"
    game = game.play("place d4")
    assert game.facts()["stack.d4"] == 5
    assert refused(game.play("draw"), "place d4").rule == "PUD-2"


def test_PUD_2_stacks_are_used_in_order_wherever_their_mountains_lie():
    game = pudugruen("????/????/?D??/???M", discard="M", stacks=[gems(1), gems(2), gems(3)])
    assert game.play("take b3", "mine b2 b3").facts()["gems"] == 2


def test_PUD_2_a_mountain_that_starts_the_discard_pile_may_be_taken_or_left():
    game = pudugruen(DWARF, deck="PPP", discard="M")
    assert game.play("take d4").facts()["mountains"] == 1
    assert game.play("draw", "place d4").facts()["mountains"] == 0


def test_PUD_3_a_laid_dwarf_digs_once_in_each_mountain_in_any_order():
    game = pudugruen(MOUNTAINS, discard="D", stacks=[gems(1, 2), gems(4, 3)]).play("take b2")
    assert list(game.legal_moves()) == ["mine b2 a2", "mine b2 c2", "stop"]
    game = game.play("mine b2 c2")
    assert refused(game, "mine b2 c2").rule == "PUD-3"
    facts = game.play("mine b2 a2").facts()
    assert (facts["gems.b2"], facts["turn"]) == (5, 2)


def test_PUD_3_booklet_two_dwarves_dig_a_new_mountain_through_a_portal():
    stacks = [[*gems(1, 2, 4), "thief"], [*gems(4, 1, 2, 3), "thief"]]
    game = pudugruen("????/MD??/DO??/????", deck="MPP", stacks=stacks, gems={"b3": gems(3)}).play("draw", "place c2")
    assert list(game.legal_moves()) == ["mine a2 c2", "mine b3 c2", "stop"]
    facts = game.play("mine a2 c2", "mine b3 c2").facts()
    assert [facts[key] for key in ("gems.a2", "gems.b3", "stack.a3", "stack.c2")] == [4, 4, 4, 3]


def test_PUD_3_stop_gives_up_the_digs_for_good():
    game = pudugruen(MOUNTAINS, discard="D", deck="PPP").play("take b2", "stop")
    assert refused(game, "mine b2 a2").rule == "PUD-3"
    assert game.play("draw", "place b3").facts()["turn"] == 3


def test_PUD_3_the_claim_comes_after_the_digs():
    game = pudugruen("????/?D??/M???/????", discard="D", legends=SIX).play("take b2")
    assert refused(game, "claim two-dwarves").rule == "PUD-3"
    assert list(game.play("mine b2 a2").legal_moves()) == list(game.play("stop").legal_moves()) == ["claim two-dwarves"]


@pytest.mark.parametrize(("reading", "digs", "worth"), [("one-per-pair", 1, 1), ("repeat", 3, 6)])
def test_ruling_digs_decides_whether_a_pair_digs_until_the_dwarf_is_full(reading, digs, worth):
    game = pudugruen(DWARF, {"digs": reading}, discard="M", stacks=[STACK]).play("take c2", *["mine b2 c2"] * digs)
    assert (game.facts()["gems"], game.facts()["turn"]) == (worth, 2)


@pytest.mark.parametrize(("reading", "opened"), [("no", False), ("yes", True)])
def test_ruling_late_link_decides_whether_a_portal_or_a_revealed_dwarf_opens_a_dig(reading, opened):
    game = pudugruen("????/????/MdD?/????", {"late-link": reading}, deck="OPP").play("draw")
    assert ("mine c2 a2" in game.play("place b2").legal_moves()) == opened
    assert ("mine b2 a2" in game.play("reveal b2").legal_moves()) == opened


def test_PUD_4_a_dig_moves_the_top_token_onto_the_dwarf():
    facts = pudugruen(DWARF, discard="M", stacks=[gems(3, 1)]).play("take c2", "mine b2 c2").facts()
    assert (facts["gems.b2"], facts["stack.c2"]) == (3, 1)


def test_PUD_4_a_dwarf_with_three_gems_cannot_dig():
    game = pudugruen("????/????/?D?D/????", discard="M", gems={"b2": gems(1, 2, 3)})
    assert refused(game.play("take c2"), "mine b2 c2").rule == "PUD-4"
    assert game.play("take a2").facts()["turn"] == 2


def test_PUD_4_an_empty_stack_gives_no_dig():
    game = pudugruen(MOUNTAINS, discard="D", stacks=[[], STACK])
    assert refused(game.play("take b2"), "mine b2 a2").rule == "PUD-4"
    assert game.play("take a1").facts()["turn"] == 2


@pytest.mark.parametrize(("held", "left"), [((3, 1), 1), ((3, 3), 3), ((), 0)])
def test_PUD_5_a_thief_takes_the_best_gem_of_that_dwarf_alone(held, left):
    game = pudugruen("D???/????/?D??/????", discard="M", stacks=[["thief"]], gems={"b2": gems(*held), "a4": gems(4)})
    facts = game.play("take c2", "mine b2 c2").facts()
    assert (facts["gems.b2"], facts["gems.a4"], facts["stack.c2"]) == (left, 4, 0)


def test_PUD_6_a_replaced_dwarf_comes_back_without_its_gems():
    game = pudugruen(DWARF, discard="P", gems={"b2": gems(4)}).play("take b2", "take b2")
    assert (game.facts()["card.b2"], game.facts()["gems"]) == ("D", 0)


def test_ruling_laden_dwarf_decides_what_becomes_of_the_gems():
    lost, locked, banked = (
        pudugruen("D???/????/?D??/????", {"laden-dwarf": reading}, discard="P", gems={"b2": gems(4)})
        for reading in ("lost", "locked", "banked")
    )
    assert [game.play("take b2").score() for game in (lost, banked)] == [0, 4]
    assert refused(locked, "take b2").rule == "PUD-6"
    assert "take a4" in locked.legal_moves()


def test_PUD_7_the_last_face_down_cards_dig_is_still_made_and_can_win():
    held = {"a4": gems(4, 4, 4)}
    game = pudugruen("DPPP/SSSS/FD?F/XXFF", discard="M", stacks=[gems(3)], gems=held, claimed=[SIX]).play("take c2")
    assert not game.over
    assert (game.play("mine b2 c2").won, game.play("stop").won) == (True, False)


@pytest.mark.parametrize(("reading", "claims", "won"), [("no", [], False), ("yes", ["claim two-dwarves"], True)])
def test_ruling_last_turn_claim_decides_whether_a_claim_follows_the_last_dig(reading, claims, won):
    setup = {"legends": ["two-dwarves"], "claimed": [SIX[:1] + SIX[2:]], "gems": {"b2": gems(4, 4, 4)}}
    game = pudugruen("PPPP/SSSS/FD?M/XXFF", {"last-turn-claim": reading}, discard="D", stacks=[gems(3)], **setup)
    game = game.play("take c2", "mine c2 d2", *claims)
    assert (game.over, game.won) == (True, won)


@pytest.mark.parametrize(
    ("reading", "moves", "worth"), [("unplayed", [], 0), ("played", ["place b2", "mine b2 a2"], 3)]
)
def test_ruling_last_card_decides_whether_the_last_dwarf_digs(reading, moves, worth):
    game = pudugruen("????/????/M???/????", {"last-card": reading}, deck="D", stacks=[gems(3)]).play("draw", *moves)
    assert (game.over, game.facts()["gems"]) == (True, worth)


@pytest.mark.parametrize(("reading", "legal"), [("allowed", True), ("forbidden", False)])
def test_ruling_own_discard_holds_after_a_turn_with_a_dig(reading, legal):
    game = pudugruen("????/????/MP??/????", {"own-discard": reading}, discard="D").play("take b2", "mine b2 a2")
    assert ("take d4" in game.legal_moves()) == legal


def test_PUD_7_when_the_deck_runs_out_every_card_is_turned_up_with_no_dig():
    game = pudugruen("????/????/Md??/????", {"late-link": "yes"}, deck="P").play("draw")
    assert (game.over, game.facts()["face_down"], game.facts()["stack.a2"]) == (True, 0, 5)


@pytest.mark.parametrize(("worth", "claimed", "won"), [(15, SIX, True), (14, SIX, False), (40, SIX[1:], False)])
def test_PUD_7_a_win_takes_six_legends_and_gems_worth_fifteen(worth, claimed, won):
    assert ended(worth, claimed).won is won


@pytest.mark.parametrize("claimed", [SIX, SIX[1:]], ids=["won", "lost"])
def test_PUD_8_the_score_is_the_gems_and_the_kingdom_without_legends(claimed):
    # 2 for the dwarf by the mountain, 2 for the elf by the forest, and -3 for the wild dragon.
    game = ended(15, claimed, "DMPP/PPMM/FFFM/xOfe")
    assert game.score() == game.breakdown()["points"].sum() == 15 + 2 + 2 - 3


def epilogue(score, claimed=SIX, rulings=None):
    """The kingdom has no tribe or dragon, so the gems are the whole score."""
    game = ended(score, claimed, "PPPP/FFFF/SSSS/OOOo", rulings)
    assert game.score() == score
    return game.facts()["epilogue"]


def test_PUD_8_the_epilogue_follows_the_score():
    titles = [epilogue(score) for score in (24, 25, 29, 30, 34, 35)]
    assert titles == ["marshland", "baron", "baron", "marquis", "marquis", "archduke"]
    assert epilogue(40, SIX[1:]) == epilogue(14) == "dungeon"


@pytest.mark.parametrize(
    ("reading", "titles"), [("30-34", "marquis marquis archduke archduke"), ("31-35", "baron marquis marquis archduke")]
)
def test_ruling_epilogue_decides_the_titles_for_thirty_and_thirty_five(reading, titles):
    assert [epilogue(score, rulings={"epilogue": reading}) for score in (30, 31, 35, 36)] == titles.split()


def test_the_order_of_a_stack_never_shows():
    def shown(stack):
        game = pudugruen(DWARF, discard="M", stacks=[stack]).play("take c2")
        return [game.to_svg(), game.facts(), game.view(), game.explain("mine b2 c2"), game.events().to_csv()]

    assert shown(STACK) == shown(STACK[::-1])


def test_a_mid_game_position_comes_back_from_setup():
    game = pudugruen(MOUNTAINS, discard="D", stacks=[STACK, STACK[::-1]]).play("take b2", "mine b2 c2", "mine b2 a2")
    position = game.position()
    assert position["stacks"][:2] == [STACK[1:], gems(4, 3, 2, 1)]
    assert (position["dug"], position["gems"]) == ([["gem-1"], ["thief"], [], []], {"b2": ["gem-1"]})
    assert eth.new_game("pudugruen", setup=position).view() == game.view()


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"stacks": [STACK] * 5}, "4 stacks"),
        ({"stacks": [gems(1, 1)]}, "'gem-1' 2 times"),
        ({"stacks": [["?"] * 6]}, "5 tokens"),
        ({"stacks": [["sword"]]}, "sword"),
        ({"stacks": [STACK], "dug": [["thief"]]}, "'thief' 2 times"),
        ({"gems": {"a1": gems(1)}}, "a1"),
        ({"gems": {"b2": ["thief"]}}, "thief"),
        ({"gems": {"b2": gems(1, 2, 3, 4)}}, "b2.*3 gems"),
        ({"gems": {"b2": gems(1)}, "stacks": [STACK] * 4}, "holds a gem 1"),
        ({"kingdom": MOUNTAINS, "gems": {"b2": gems(1)}}, "b2"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(setup, cause):
    with pytest.raises(eth.EthyriaError, match=cause):
        pudugruen(**{"kingdom": DWARF} | setup)


def test_from_the_real_box_a_stack_offers_only_the_tokens_still_in_it():
    game = eth.new_game("pudugruen", chance="manual")
    assert "card M" not in game.legal_moves()
    game = game.play("card D", "card P", "card F", "card O", "card M", "arrange DPOF", "take b1", "card S")
    game = game.play("mine b3 b1")
    assert (game.player, list(game.legal_moves())) == (None, [f"card {token}" for token in STACK])
    game = game.play("card gem-3", "draw", "card D", "place a1", "card S", "mine a1 b1")
    assert list(game.legal_moves()) == ["card gem-1", "card gem-2", "card gem-4", "card thief"]
    assert game.play("card gem-4").facts()["gems"] == 7


def test_the_log_counts_gems_mountains_and_cards():
    game = pudugruen(DWARF, deck="MPP", stacks=[gems(3)]).play("draw", "place c2", "mine b2 c2")
    log = game.log()[["gems", "mountains", "deck", "score"]]
    assert log.to_numpy().tolist() == [[0, 0, 2, 0], [0, 1, 2, 2], [3, 1, 2, 5]]
    assert set(map(str, log.dtypes)) == {"int64"}


@pytest.mark.parametrize(("reading", "may_draw"), [("left", True), ("must-take", False)])
def test_ruling_opening_mountain_may_have_to_be_taken(reading, may_draw):
    game = pudugruen(DWARF, {"opening-mountain": reading}, discard="M", deck="SS")
    assert ("draw" in game.legal_moves(), "take a1" in game.legal_moves()) == (may_draw, True)
