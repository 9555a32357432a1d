"""The solo opponent: P-AI-1 to P-AI-39."""

import pytest

import ethyria_nb as eth
from tests.paladins.boards import CREWS, WAIT, figures, finished, happened, in_round, points, row, solo

OUTSIDERS = "O02 O24 O26 O30 O31 O10"
TOWNSFOLK = "T15 T19 T28 T01 T04"
"""Discarded, the first three give a Strength, a Faith and an Influence."""
LEFT = {"recruit": 1, "pray": 1, "trade": 1, "conspire": 1}
FAVOURS = "F09 F02 F08 F06 F10"


def new(**options):
    return eth.new_game("paladins", players=1, **{"seed": 1, **options})


def turn(schemes, table=None, **opponent):
    """The game after one turn of the opponent's. In round 1 it starts with 4 workers."""
    return solo(schemes, opponent, **{"townsfolk": TOWNSFOLK, **(table or {})}).play(WAIT)


def its(game, names):
    return figures(game, names, 2)


def held(game, key):
    return game.position()["opponent"][key]


def schemes(game, part):
    return game.position()[f"schemes_{part}"].replace("scheme-", "").split()


def workshops(game):
    return {action: n for action in CREWS if (n := its(game, f"workshops.{action}"))}


def favour(card, table=None, **opponent):
    """Its turn in round 3, with 6 workers and one Favour."""
    return turn("favour", {"round": 3, "favours": card, **(table or {})}, **opponent)


def test_P_AI_1_it_has_no_paladin_and_no_townsfolk():
    game = in_round(new(), 1, "actions")
    assert its(game, "paladin hand hired silver provisions") == ("", "", "", 0, 0)
    assert len(figures(game, "hired").split()) == 1


def test_P_AI_2_its_markers_are_stacked_and_a_newcomer_lands_on_top():
    assert held(new(), "stack") == "influence faith strength"
    game = turn("recruit", {"townsfolk": "T28"}, strength=1, faith=1)
    assert (its(game, "influence"), held(game, "stack")) == (1, "faith strength influence")


def test_P_AI_3_its_resource_marker_starts_on_the_first_space():
    assert its(new(), "marker") == 1


def test_P_AI_4_it_starts_with_twelve_schemes_and_no_favour():
    assert sorted(schemes(new(), "deck")) == sorted([*CREWS, *["order"] * 3, "recruit", "pray", "conspire"])


@pytest.mark.parametrize(("difficulty", "count"), [("easy", 1), ("standard", 3), (None, 3), ("hard", 5)])
def test_P_AI_5_the_difficulty_gives_it_workshops_on_different_actions(difficulty, count):
    game = new(difficulty=difficulty)
    assert list(workshops(game).values()) == [1] * count
    assert len(set(game.position()["orders"].split())) == 3


@pytest.mark.parametrize("options", [{"players": 1, "difficulty": "brutal"}, {"players": 2, "difficulty": "easy"}])
def test_P_AI_5_a_difficulty_that_does_not_apply_is_refused(options):
    with pytest.raises(eth.EthyriaError, match="difficulty"):
        eth.new_game("paladins", **options)


def test_P_AI_6_you_act_first_in_every_round():
    for number in range(1, 8):
        game = in_round(new(), number, "actions")
        assert (game.player, game.facts()["start_player"], its(game, "workers occupied")) == (1, 1, (number + 3, ""))


def test_P_AI_7_each_order_gives_it_a_workshop():
    orders = "order-attack order-convert order-fortify"
    game = new(setup={"orders": orders, "opponent": {"workshops": {"convert": 1}}})
    assert [workshops(in_round(game, n)) for n in (1, 2, 4)] == [
        {"attack": 1, "convert": 1},
        {"attack": 1, "convert": 2},
        {"attack": 1, "convert": 2, "fortify": 1},
    ]


def test_P_AI_8_from_round_3_a_favour_scheme_joins_the_discards():
    for number, discards in ((1, []), (2, ["favour"]), (6, ["favour"])):
        game = solo("attack", {"passed": True}, round=number).play("pass")
        assert (schemes(game, "deck"), schemes(game, "discard")) == (["attack"], discards)


@pytest.mark.parametrize(("choice", "suspicion"), [(1, 2), (2, 0)])
def test_P_AI_9_the_criminals_of_the_other_tavern_bring_it_suspicion(choice, suspicion):
    game = solo("attack", phase="taverns", taverns="V07 V12", suspicion_deck="tax-0 tax-0")
    assert game.legal_moves() == ("tavern 1", "tavern 2")
    assert its(game.play(f"tavern {choice}"), "suspicion workers") == (suspicion, 4)


def test_P_AI_10_it_starts_round_4_with_7_workers():
    assert its(in_round(new(), 4), "workers") == 7


def test_P_AI_10_a_criminal_is_a_worker_with_a_suspicion():
    game = turn("recruit", {"townsfolk": "T07", "suspicion_deck": "tax-0"})
    assert its(game, "workers suspicion") == (4 - 1 + 1, 1)


def test_P_AI_11_it_pays_nothing():
    game = turn("fortify", {"walls_deck": "W03"}, walls=5, influence=9)  # 3 Provisions for a player
    assert its(game, "fortify provisions marker") == (6, 0, 1)
    assert its(favour("F05", debts=1), "paid_debts silver marker") == (1, 0, 1)


def test_P_AI_12_resources_move_its_marker_and_tax_leaves_the_supply():
    game = favour("F09")  # 2 Provisions and 1 Tax
    assert (its(game, "marker silver provisions"), game.facts()["tax"]) == ((4, 0, 0), 4)


def test_P_AI_12_its_tax_can_start_an_inquisition():
    assert figures(favour("F09", {"tax": 1, "suspicion": 1}), "debts") == 1


@pytest.mark.parametrize(
    ("start", "levels"),
    [
        ({}, (1, 0, 0)),
        ({"strength": 1}, (1, 1, 0)),
        ({"strength": 1, "faith": 1}, (1, 1, 1)),
        ({"stack": "strength faith influence"}, (0, 0, 1)),
    ],
)
def test_P_AI_13_a_lap_raises_the_lowest_attribute_from_the_top_of_the_stack(start, levels):
    game = turn("recruit", marker=5, placed={"recruit": 1, "pray": 1}, **start)  # it Trades
    assert its(game, "marker strength faith influence") == (1, *levels)


def test_P_AI_13_two_laps_raise_two_attributes():
    assert its(turn("recruit", placed=LEFT, workers=10), "marker strength faith influence") == (1, 1, 1, 0)


@pytest.mark.parametrize(
    ("marker", "before", "after"),
    [
        (3, "T15 T19 T28 T01 T04", "T15 T19 - T01 T04"),
        (3, "T15 T19 - T01 T04", "T15 T19 - - T04"),
        (4, "- T19 T28 - -", "- - T28 - -"),
    ],
)
def test_P_AI_14_it_aims_at_its_markers_slot_and_then_to_the_right(marker, before, after):
    assert row(turn("recruit", {"townsfolk": before}, marker=marker), "townsfolk") == after


@pytest.mark.parametrize(("cards", "taken"), [("O02 - - - - O30", "O30"), ("O02 O24 - - - -", "O02")])
def test_P_AI_14_the_sixth_outsider_comes_between_the_fifth_and_the_first(cards, taken):
    assert held(turn("attack", {"outsiders": cards}, marker=5, strength=11), "attacked") == taken


@pytest.mark.parametrize(("card", "tax"), [("T03", 4), ("T06", 3)])  # destroy a Debt; remove 2 Suspicion
def test_P_AI_15_with_nothing_to_remove_it_drains_the_tax_supply(card, tax):
    game = turn("recruit", {"townsfolk": card})
    assert (game.facts()["tax"], its(game, "marker")) == (tax, 1)


def test_P_AI_15_with_a_debt_to_destroy_it_leaves_the_tax_alone():
    game = turn("recruit", {"townsfolk": "T03"}, debts=1)
    assert (game.facts()["tax"], its(game, "debts paid_debts")) == (5, (0, 0))


def test_P_AI_16_it_follows_one_scheme_after_each_of_your_actions():
    game = solo("recruit convert attack", townsfolk=TOWNSFOLK, workers="scout scout").play("recruit scout")
    assert schemes(game, "discard") == []
    game = game.play("discard 5")
    assert (schemes(game, "discard"), its(game, "occupied"), game.player) == (["recruit"], "recruit", 1)


@pytest.mark.parametrize("built", [0, 1, 2])
def test_P_AI_17_it_places_3_workers_less_its_workshops(built):
    assert its(turn("convert", workshops={"convert": built}), "convert workers") == (1, 4 - (3 - built))


@pytest.mark.parametrize("hindrance", [{"workers": 2}, {"placed": {"convert": 3}}])
def test_P_AI_17_it_needs_the_workers_and_a_vacant_action(hindrance):
    game = turn("convert", **hindrance)
    assert its(game, "convert") == 0
    assert "P-AI-17" in happened(game, "rule")


@pytest.mark.parametrize(("used", "rule"), list(enumerate(["P-AI-22", "P-AI-23", "P-AI-24", "P-AI-25", "P-AI-26"])))
def test_P_AI_18_it_falls_back_on_recruit_pray_trade_conspire_and_rest(used, rule):
    events = turn("garrison", placed=dict(list(LEFT.items())[:used])).events()  # it has no Strength
    assert list(events[events["event"] == "ai-act"]["rule"]) == [rule]


def test_P_AI_18_with_no_townsfolk_it_cannot_recruit():
    assert its(turn("recruit", {"townsfolk": "- - - - -"}), "occupied") == "pray"


def test_P_AI_19_a_left_side_action_takes_one_worker_and_stays_blocked():
    game = turn("recruit attack", placed={"attack": 3})
    assert its(game, "workers occupied") == (3, "recruit attack")
    assert its(game.play("hunt labourer"), "workers occupied") == (2, "recruit pray")


def test_P_AI_20_it_plays_on_after_you_pass():
    game = solo("recruit convert attack", townsfolk=TOWNSFOLK).play("pass")
    assert (happened(game).count("scheme"), its(game, "convert"), game.facts()["round"]) == (2, 1, 2)


def test_P_AI_20_out_of_workers_it_draws_no_more_schemes():
    game = turn("convert attack", workers=3).play("hunt labourer")
    assert (its(game, "passed"), schemes(game, "deck")) == (True, ["attack"])


def test_P_AI_21_the_schemes_are_not_shuffled_between_rounds():
    game = solo("convert attack fortify order", {"workers": 3}).play("pass")
    assert (schemes(game, "deck"), schemes(game, "discard")) == (["attack", "fortify", "order"], ["convert"])


def test_P_AI_21_an_empty_deck_is_rebuilt_from_the_discards():
    assert its(turn("", {"schemes_discard": "scheme-convert"}), "convert") == 1


@pytest.mark.parametrize("scheme", ["recruit", "commission"])  # its Monk goes to a free recruit
def test_P_AI_22_it_discards_a_townsfolk_and_never_hires(scheme):
    game = turn(scheme)
    assert (its(game, "strength hired"), game.position()["townsfolk_discard"]) == ((1, ""), "T15")


def test_P_AI_23_a_prayer_clears_its_right_side_and_shuffles_the_schemes():
    game = turn("pray attack", {"schemes_discard": "scheme-order"}, placed={"trade": 1, "fortify": 3, "convert": 3})
    assert its(game, "occupied workers") == ("trade pray", 3)
    assert (sorted(schemes(game, "deck")), schemes(game, "discard")) == (["attack", "order", "pray"], [])


def test_P_AI_23_with_nothing_to_clear_it_gains_a_worker():
    game = turn("pray")
    assert (its(game, "workers"), schemes(game, "deck")) == (4 - 1 + 1, ["pray"])


def test_P_AI_23_a_pray_reward_does_the_same():
    game = favour("F10", placed={"attack": 3})
    assert (its(game, "occupied workers"), schemes(game, "deck")) == (("", 5), ["favour"])


def test_P_AI_24_a_trade_moves_its_marker_one_space():
    assert its(turn("recruit", placed={"recruit": 1, "pray": 1}), "marker workers") == (2, 3)


def test_P_AI_25_conspiring_gives_it_two_workers_and_one_suspicion():
    game = turn("conspire", {"suspicion_deck": "tax-2 tax-2"})
    assert (its(game, "workers suspicion marker"), game.facts()["tax"]) == ((4 - 1 + 2, 1, 3), 3)


def test_P_AI_26_resting_moves_its_marker_once_and_once_per_worker_left():
    assert its(turn("recruit", placed=LEFT, workers=3), "marker passed") == (1 + 1 + 2, True)


@pytest.mark.parametrize(
    ("taken", "debts", "spot"),
    [
        ("", 1, "1a"),
        ("1a", 1, "2a"),
        ("1a 2a", 1, "4e"),
        ("1a 2a", 0, "3d"),
        ("1a 2a 3d 4b", 0, "4f"),
        ("1a 2a 3d 4b 4f", 0, "2c"),
        ("1a 2a 3d 4b 4f 2c 3a 3b 3e 3f 4a 4c 4d", 0, "1b"),
        ("1a 2a 3d 4b 4f 2c 3a 3b 3e 3f 4a 4c 4d 1b 2b 3c 4g", 0, "2d"),
    ],
)
def test_P_AI_27_it_ranks_the_spots_in_reach(taken, debts, spot):
    names = taken.split()
    game = turn("commission", {"monks": names[:7], "outposts": names[7:14]}, outposts=names[14:], faith=6, debts=debts)
    assert (held(game, "monks"), its(game, "influence")) == (spot, 1)


def test_P_AI_27_an_outpost_needs_strength_and_gives_faith():
    game = turn("garrison", {"monks": "1a"}, strength=2)
    assert (held(game, "outposts"), its(game, "faith marker")) == ("1b", (1, 3))


def test_P_AI_27_a_debt_spot_is_no_use_without_a_debt():
    others = "1a 1b 2a 2b 2c 2d 3a 3b 3c 3d 3e 3f 4a 4b 4c 4d 4f 4g"
    names = others.split()
    game = turn("commission", {"monks": names[:7], "outposts": names[7:14]}, outposts=names[14:], faith=6)
    assert its(game, "commission occupied") == (0, "recruit")


@pytest.mark.parametrize(("debts", "after"), [(1, (2, 0, 1)), (0, (1, 0, 0))])
def test_P_AI_28_absolving_pays_a_debt_or_removes_a_second_suspicion(debts, after):
    game = turn("absolve", suspicion=3, debts=debts)
    assert its(game, "absolve faith suspicion debts paid_debts") == (1, 1, *after)


@pytest.mark.parametrize(
    ("wall", "keys", "after", "tax"),
    [("W04", {"debts": 1}, (1, 1), 5), ("W04", {}, (0, 3), 5), ("W05", {}, (0, 1), 4)],
)
def test_P_AI_29_it_takes_a_walls_left_option_unless_that_is_a_debt_it_lacks(wall, keys, after, tax):
    game = turn("fortify", {"walls_deck": wall}, **keys)
    assert (its(game, "strength paid_debts marker"), game.facts()["tax"]) == ((1, *after), tax)


def test_P_AI_30_it_attacks_only_within_its_strength():
    game = turn("attack", {"outsiders": OUTSIDERS}, marker=3, strength=4)
    assert (held(game, "attacked"), its(game, "influence workers marker")) == ("O02", (1, 4 - 3 + 1, 4))
    assert its(turn("attack"), "attack") == 0


def test_P_AI_31_it_converts_only_within_its_faith():
    game = turn("convert", {"outsiders": OUTSIDERS}, marker=4, faith=6)
    assert (held(game, "converted"), its(game, "strength influence")) == ("O30", (2, 0))
    assert held(turn("convert", {"outsiders": OUTSIDERS}, marker=4, faith=5), "converted") == "O02"


@pytest.mark.parametrize(
    ("keys", "action"),
    [
        ({}, "commission"),
        ({"monks": 5}, "convert"),
        ({"placed": {"commission": 3}}, "convert"),
        ({"monks": 5, "converted": 5}, "fortify"),
        ({"monks": 5, "converted": 5, "walls": 5}, "commission"),
        ({"monks": 5, "converted": 5, "walls": 1}, "recruit"),  # it lacks the Influence
    ],
)
def test_P_AI_32_it_follows_the_newest_order_that_it_has_not_met(keys, action):
    game = turn("order", {"round": 3, "orders": "order-fortify order-convert order-commission"}, **keys)
    assert set(its(game, "occupied").split()) - set(keys.get("placed", ())) == {action}


def test_P_AI_32_it_knows_only_the_orders_that_are_face_up():
    assert its(turn("order", {"orders": "order-convert order-commission"}), "occupied") == "convert"


def test_P_AI_33_it_takes_a_vacant_favour_or_falls_back():
    game = turn("favour", {"round": 5, "favours": FAVOURS}, marker=3)
    assert (game.position()["on_favours"].split()[2], its(game, "workers")) == ("labourer", 8 - 1 + 3)
    assert its(favour("F09", {"on_favours": "scout"}), "occupied") == "recruit"


def test_P_EX_7_from_space_5_it_goes_round_to_the_second_favour():
    table = {"round": 7, "favours": FAVOURS, "on_favours": "scout - - - cleric"}
    game = turn("favour", table, marker=5, suspicion=1, strength=3, faith=2, influence=4)
    assert [worker != "-" for worker in game.position()["on_favours"].split()] == [True, True, False, False, True]
    assert (its(game, "marker suspicion strength faith influence"), game.facts()["tax"]) == ((2, 0, 3, 3, 4), 3)


@pytest.mark.parametrize(
    ("card", "keys", "names", "after"),
    [
        ("F04", {"strength": 2, "faith": 2, "influence": 1}, "strength faith influence", (2, 2, 2)),
        ("F05", {"suspicion": 2, "debts": 1}, "suspicion paid_debts", (2, 1)),
        ("F05", {"suspicion": 2}, "suspicion paid_debts", (0, 0)),
        ("F06", {}, "debts workers", (1, 6 - 1 + 3)),
        ("F07", {}, "develop workers", (0, 6 - 1 + 2)),
    ],
)
def test_P_AI_34_its_choices_on_favours(card, keys, names, after):
    assert its(favour(card, **keys), names) == after


@pytest.mark.parametrize(("action", "pieces", "needs"), [("fortify", "walls", 3), ("absolve", "jars", 4)])
def test_P_AI_35_its_third_wall_and_jar_need_what_yours_do(action, pieces, needs):
    assert [its(turn(action, influence=n, **{pieces: 2}), action) for n in (needs - 1, needs)] == [2, 3]


def test_P_AI_35_it_scores_by_your_tables():
    game = finished(rivals=[], opponent={"jars": 7, "faith": 9}, orders="order-attack order-convert order-garrison")
    assert points(game, 2) == {"absolve": 6, "attributes": 11}


def test_P_AI_36_it_carries_no_workers_over():
    assert its(solo("recruit", {"placed": LEFT, "workers": 9}).play("pass"), "workers") == 2 + 3


def test_P_AI_37_the_refresh_discards_two_slots_of_each_row():
    game = solo("", {"passed": True}, townsfolk="T15 T19 T28 T01 -", outsiders=OUTSIDERS).play("pass")
    assert row(game, "townsfolk").endswith("T15 T19 T28")
    assert row(game, "outsiders").startswith("O26 O30 O31 O10")


def test_P_AI_38_each_of_its_outsiders_scores_at_least_1_and_its_walls_count():
    game = finished(rivals=[], opponent={"converted": "O01 O09 O10", "suspicion": 2, "walls": "W03"})
    assert points(game, 2) == {"outsiders": 1 + 1 + 2, "walls": 2}


def test_P_AI_39_its_workshops_score_only_through_a_guardian():
    opponent = {"converted": "O05", "workshops": dict.fromkeys(list(CREWS)[:4], 2)}
    assert points(finished(rivals=[], opponent=opponent), 2) == {"outsiders": 4}


@pytest.mark.parametrize(("reading", "action"), [("unmet-only", "recruit"), ("any-order", "commission")])
def test_ruling_opponent_orders_with_the_unfulfilled_ones_blocked(reading, action):
    setup = solo("order", {"monks": 5, "converted": 5, "walls": 1}, round=3).position()
    setup["orders"] = "order-fortify order-convert order-commission"
    assert its(new(setup=setup, rulings={"opponent-orders": reading}).play(WAIT), "occupied") == action
