"""Adjacency, points and the patterns of the Legends."""

import pytest

import ethyria_nb as eth


def points(grid, category):
    items = eth.Kingdom(grid).breakdown()
    return items.loc[items["category"] == category, "points"].sum()


def finished(kingdoms, claimed):
    """The game once player 1 has turned up a4, the last face-down card."""
    setup = {"kingdoms": kingdoms, "claimed": claimed, "legends": ["three-mountains"], "deck": "OO", "discard": "O"}
    return eth.new_game("ethyria", seed=1, setup=setup).play("draw", "reveal a4")


def test_E_ADJ_1_an_edge_joins_cards_and_a_corner_does_not():
    assert eth.Kingdom("FF/EF").score() == 2 + 2


def test_E_ADJ_1_rows_do_not_wrap_round():
    assert eth.Kingdom("?E/F?").score() == 0


@pytest.mark.parametrize("grid", ["Ef", "eF", "EoF", "Eg", "x"])
def test_E_ADJ_1_face_down_cards_count_for_nothing(grid):
    assert eth.Kingdom(grid).score() == 0


def test_E_ADJ_2_cards_touching_a_portal_are_adjacent():
    assert eth.Kingdom("?F?/EOF/?F?").score() == 3 * 2


def test_E_ADJ_2_portals_that_touch_act_as_one():
    assert eth.Kingdom("EOOOF").score() == 2


def test_E_ADJ_2_portals_apart_do_not_join():
    assert eth.Kingdom("EOPOF").score() == 0
    assert eth.Kingdom("EO??/??OF").score() == 0


@pytest.mark.parametrize("grid", ["EF/OO", "EO/OF"], ids=["edge and portal", "two portals"])
def test_E_ADJ_2_a_pair_counts_once(grid):
    assert eth.Kingdom(grid).score() == 2


def test_E_ADJ_2_no_card_is_adjacent_to_itself():
    assert eth.Kingdom("EO/OO").legends_met() == []


def test_E_ADJ_3_a_goblin_reaches_no_swamp_through_a_portal():
    assert eth.Kingdom("SGOS").score() == 3


def test_E_ADJ_3_a_conflict_counts_through_a_portal():
    assert eth.Kingdom("GOH").score() == -2


def test_E_ADJ_3_a_legend_is_seen_through_a_portal_by_a_human_but_not_by_a_goblin():
    assert eth.Kingdom("GOG").legends_met() == []
    assert eth.Kingdom("HGOH").legends_met() == []
    assert eth.Kingdom("GHOG").legends_met() == ["goblin-vs-human"]


@pytest.mark.parametrize(
    ("tribe", "values"), [("H", [2, 1, 1, -1]), ("E", [0, 2, 0, -1]), ("D", [0, 0, 2, 0]), ("G", [0, 0, 0, 3])]
)
def test_E_SCORE_1_each_tribe_values_plain_forest_mountain_and_swamp(tribe, values):
    assert [eth.Kingdom(tribe + terrain).score() for terrain in "PFMS"] == values


def test_E_SCORE_1_one_terrain_serves_every_neighbour():
    assert (points("HFE", "humans"), points("HFE", "elves")) == (1, 2)


@pytest.mark.parametrize("pair", ["GH", "GE", "GD", "ED"])
def test_E_SCORE_2_a_hostile_pair_costs_two(pair):
    assert eth.Kingdom(pair).score() == points(pair[::-1], "conflicts") == -2


@pytest.mark.parametrize("pair", ["HE", "HD", "HH", "EE", "DD", "GG"])
def test_E_SCORE_2_other_pairs_are_at_peace(pair):
    assert eth.Kingdom(pair).score() == 0


@pytest.mark.parametrize(
    ("grid", "expected"), [("HXH", 3), ("EXE", 3), ("DXD", 3), ("HXOH", 3), ("GXG", -3), ("HXE", -3), ("HXh", -3)]
)
def test_E_SCORE_3_two_of_one_tribe_tame_a_dragon_unless_they_are_goblins(grid, expected):
    assert points(grid, "dragons") == expected


@pytest.mark.parametrize(
    ("grid", "expected"),
    [("HXHXH", 5 + 5), ("HXHX", 5 - 5), ("XX", -5 - 5), ("HXHXHXH", 3 * 6), ("HXHXX", 6 - 6 - 6), ("HXHx", 3)],
)
def test_E_SCORE_3_dragons_are_worth_more_in_company(grid, expected):
    assert points(grid, "dragons") == expected


def test_E_SCORE_3_a_fourth_dragon_is_never_tame():
    assert points("HXHXHXHXH", "dragons") == 3 * 6 - 6


@pytest.mark.parametrize(
    ("legend", "grid", "near_miss", "worth"),
    [
        ("two-humans", "HH??", "H?H?", 2),
        ("two-elves", "EOE?", "EoE?", 2),
        ("two-dwarves", "DD??", "Dd??", 2),
        ("two-goblins", "GG??", "GOG?", 2),
        ("human-elf", "HE??", "H?E?", 2),
        ("human-dwarf", "DOH?", "D?H?", 2),
        ("goblin-vs-human", "HGH?", "HHG?", 3),
        ("goblin-vs-elf", "GEG?", "GGEE", 3),
        ("goblin-vs-dwarf", "DGD?", "DGOD", 3),
        ("elf-vs-dwarf", "EDOE", "ED?E", 3),
        ("three-plains", "PPP?", "PP?P", 4),
        ("three-forests", "FFOF", "FOF?", 4),
        ("three-mountains", "MMM?", "MMm?", 4),
        ("three-swamps", "SOSS", "S?SS", 4),
        ("four-tribes", "HEDG", "HEDg", 4),
    ],
)
def test_E_SCORE_4_a_claimed_legend_adds_its_points(legend, grid, near_miss, worth):
    assert legend not in eth.Kingdom(near_miss).legends_met()
    setup = {"kingdoms": [f"????/{grid}/????/????", "????/?OX?/????/????"], "legends": [legend]}
    game = eth.new_game("ethyria", seed=1, setup=setup)
    assert game.play(f"claim {legend}").score(1) == game.score(1) + worth


def test_E_SCORE_4_the_breakdown_has_seven_categories():
    setup = {"kingdoms": ["HP?X/??SG/EF?H/??MD", "????/?OX?/????/????"], "claimed": [["two-elves"], []]}
    game = eth.new_game("ethyria", seed=1, setup=setup)
    totals = game.breakdown(1).groupby("category")["points"].sum().to_dict()
    assert totals == {"elves": 2, "dwarves": 2, "humans": 2, "goblins": 3, "dragons": -3, "legends": 2, "conflicts": -2}
    assert game.score(1) == 6


# Each of the three has four conflicts, for -8.
SWAMPED = "hPPH/SFFS/EMME/DGGD"  # humans 2, elves -2
WOODED = "hPPH/FSSF/EMME/DGGD"  # humans 6, elves 4
MINING = "hPPH/FSSF/EMME/GDDG"  # humans 6, elves 4, dwarves 4


def test_E_SCORE_4_the_higher_score_wins():
    game = finished([WOODED, MINING], [[], []])
    assert (game.score(1), game.score(2), list(game.winners)) == (2, 6, [2])


def test_E_SCORE_4_a_tie_goes_to_the_best_category():
    game = finished([MINING, SWAMPED], [[], ["three-plains", "three-forests", "three-swamps", "two-elves"]])
    assert (game.score(1), game.score(2), list(game.winners)) == (6, 6, [2])


def test_E_SCORE_4_then_to_the_second_best():
    game = finished([WOODED, MINING], [["three-plains", "two-elves"], ["two-humans"]])
    assert (game.score(1), game.score(2), list(game.winners)) == (8, 8, [1])


def test_E_SCORE_4_a_tie_all_the_way_down_is_shared():
    game = finished([WOODED, MINING], [["three-plains"], []])
    assert (game.score(1), game.score(2), list(game.winners)) == (6, 6, [1, 2])
