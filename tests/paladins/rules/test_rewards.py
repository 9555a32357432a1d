"""Rewards, Suspicion, Tax and the Inquisition."""

import pytest

from tests.helpers import refused
from tests.paladins.boards import act, board, changes, figures, finished, happened, playing, points, ready

PEDDLER, CONSPIRATORS, SQUIRES = "T26", "T10 T11", "T28 T29"


def inquisition(*rivals, **keys):
    """Player 1 takes the last Silver of the Tax supply, from a Favour that also gives 2 Provisions."""
    game = playing("scout", round=3, favours="F09", tax=1, rivals=list(rivals) or None, **keys)
    return game.play("favour 1 scout")


def discarding(card, **keys):
    return playing("scout", townsfolk=f"- - - - {card}", **keys).play("recruit scout")


def each(game, name):
    return [figures(game, name, player) for player in range(1, game.players + 1)]


def test_P_REW_1_only_tax_comes_from_the_tax_supply():
    silver, tax = playing("scout merchant").play("trade scout merchant"), discarding("T09").play("discard 5")
    assert [(figures(game, "silver"), game.facts()["tax"]) for game in (silver, tax)] == [(6, 5), (5, 3)]


def test_P_REW_2_the_newest_suspicion_goes():
    game = discarding("T06", suspicion="tax-0 tax-1 tax-2").play("discard 5")
    assert game.position()["boards"][0]["suspicion"] == "tax-0"


def test_P_REW_3_a_debt_is_paid_or_destroyed_for_no_silver():
    assert changes(discarding("T03", debts=2), "discard 5") == {"debts": -1}
    assert changes(discarding("T03", paid_debts=1), "discard 5") == {}
    game = ready("fortify", walls_deck="W04", debts=2).play(act("fortify"))
    assert changes(game, "choose pay-debt") == {"debts": -1, "paid_debts": 1}


def test_P_REW_3_a_debt_collector_rewards_paying_and_not_destroying():
    assert changes(discarding("T03", debts=1, hired="T13"), "discard 5") == {"debts": -1}
    for debts, change in ((1, {"debts": -1, "paid_debts": 1, "fighter": 1}), (0, {})):
        game = ready("fortify", walls_deck="W04", debts=debts, hired="T13").play(act("fortify"))
        assert changes(game, "choose pay-debt") == change


def test_P_REW_4_a_pray_reward_takes_no_worker_and_no_silver():
    game = discarding("T02")
    assert changes(game, "discard 5", "clear recruit") == {}
    assert figures(game.play("discard 5", "clear recruit"), "occupied") == ""


@pytest.mark.parametrize(
    ("workers", "moves"),
    [
        ("labourer scout cleric", [act("commission"), "spot 1a"]),
        ("labourer merchant cleric", [act("absolve"), "jar 3"]),
        ("scout", ["favour 1 scout"]),
    ],
)
def test_P_REW_5_a_free_recruit_hires_or_discards_from_any_slot(workers, moves):
    game = playing(workers, round=3, favours="F01", townsfolk="T21").play(*moves)
    assert len(game.legal_moves()) == 10
    assert changes(game, "hire 1", names=("silver", "scout", "debts")) == {"silver": 1}
    assert changes(game, "discard 1", names=("silver", "scout", "debts")) == {"scout": 1}


@pytest.mark.parametrize(
    ("card", "action", "then"),
    [
        ("T01", "absolve", ["jar 1"]), ("T04", "commission", ["spot 1b"]), ("T15", "attack", ["outsider 1"]),
        ("T18", "convert", ["outsider 1"]), ("T22", "fortify", []), ("T30", "garrison", ["spot 1b"]),
    ],
)  # fmt: skip
def test_P_REW_6_a_townsfolk_rewards_its_own_action_alone(card, action, then):
    others = {"T01", "T04", "T07", "T15", "T18", "T22", "T30"} - {card}
    for hired, labourers in (([card], 1), (sorted(others), 0)):
        game = ready(action, hired=hired, strength=1, outsiders="O14", walls_deck="W03")
        assert figures(game.play(act(action), *then), "labourer") == labourers


def test_P_REW_6_an_architect_rewards_the_favours_develop():
    game = playing("merchant", round=3, favours="F07", hired="T07")
    assert figures(game.play("favour 1 merchant", "choose develop", "workshop attack left"), "labourer") == 1


@pytest.mark.parametrize("tax", [0, 1, 2])
def test_P_SUS_1_a_criminal_brings_a_suspicion_and_its_tax(tax):
    game = discarding("T07", suspicion_deck=f"tax-{tax}").play("discard 5")
    assert (figures(game, "criminal suspicion silver"), game.facts()["tax"]) == ((1, 1, 3 + tax), 5 - tax)


def two_criminals(deck, **keys):
    return playing("scout", round=3, favours="F03", tax=1, suspicion_deck=deck, **keys).play("favour 1 scout")


def test_P_EX_4_the_inquisition_comes_before_the_second_suspicion():
    game = two_criminals("tax-2 tax-0")
    order = [event for event in happened(game) if event in ("suspicion", "inquisition")]
    assert order == ["suspicion", "inquisition", "suspicion"]
    assert figures(game, "silver suspicion debts") == (3 + 2, 2, 1)


def test_P_SUS_2_the_second_card_waits_for_another_players_decision():
    game = two_criminals("tax-1 tax-2", rivals=[board(hired="T10 T28", suspicion=1)])
    assert (game.player, figures(game, "suspicion")) == (2, 1)
    game = game.play("use T10")
    assert (figures(game, "suspicion debts silver"), game.facts()["tax"]) == ((2, 1, 6), 5 - 2)


def test_P_SUS_3_an_empty_deck_is_rebuilt_from_its_discards():
    game = playing("scout", suspicion_deck="", suspicion_discard="tax-1").play("conspire scout")
    assert figures(game, "suspicion silver debts") == (1, 4, 0)


def test_P_SUS_3_with_every_card_held_an_inquisition_comes_first():
    game = playing("scout", suspicion=10, rivals=[board(suspicion=14)]).play("conspire scout")
    assert (each(game, "suspicion"), each(game, "debts")) == ([11, 7], [0, 1])


def test_P_SUS_4_suspicion_is_worth_no_points():
    assert finished(suspicion=5, silver=0).score(1) == 0


def test_P_TAX_1_the_general_supply_makes_up_a_shortfall():
    assert changes(discarding("T09", tax=1), "discard 5") == {"silver": 2}


@pytest.mark.parametrize(("supply", "debts"), [(3, 0), (2, 1), (1, 1)])
def test_P_TAX_2_the_last_silver_starts_an_inquisition(supply, debts):
    assert figures(discarding("T09", tax=supply, suspicion=1).play("discard 5"), "debts") == debts


def test_P_EX_6_a_peddler_two_conspirators_and_two_squires_all_pay_out():
    game = inquisition(suspicion=2, hired=f"{SQUIRES} {CONSPIRATORS} {PEDDLER}")
    change = changes(game, "use T26", "use T10", "use T11")
    assert change == {"silver": 2, "suspicion": -2, "influence": 1, "faith": 1}


def test_P_INQ_1_a_cards_condition_is_tested_when_it_is_used():
    game = inquisition(suspicion=2, hired=f"{SQUIRES} {CONSPIRATORS} {PEDDLER}")
    assert refused(game, "pass").rule == "P-INQ-1"
    change = changes(game, "use T28", "use T10", "use T26", "use T11")
    assert change == {"suspicion": -2, "faith": 1}  # one Squire came too early, and the Peddler too late


def test_P_INQ_1_a_conspirator_acts_before_the_debts_are_given():
    assert each(inquisition(board(suspicion=2), suspicion=2, hired="T10"), "debts") == [0, 1]


@pytest.mark.parametrize(("held", "debts"), [((0, 0, 0), [0, 0, 0]), ((1, 0, 1), [1, 0, 1]), ((1, 2, 0), [0, 1, 0])])
def test_P_INQ_2_the_most_suspected_take_a_debt(held, debts):
    assert each(inquisition(*(board(suspicion=n) for n in held[1:]), suspicion=held[0]), "debts") == debts


@pytest.mark.parametrize(("held", "left"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3)])
def test_P_INQ_3_they_discard_half_rounded_down_newest_first(held, left):
    cards = ["tax-0", "tax-1", "tax-2", "tax-0", "tax-1"]
    assert inquisition(suspicion=cards[:held]).position()["boards"][0]["suspicion"].split() == cards[:left]


def test_P_EX_3_the_two_with_three_suspicion_take_a_debt():
    game = inquisition(board(), board(suspicion=3), board(suspicion=3), suspicion=1)
    assert (each(game, "debts"), each(game, "suspicion"), game.facts()["tax"]) == ([0, 0, 1, 1], [1, 0, 2, 2], 8)


def test_P_INQ_4_the_tax_supply_is_topped_up_to_its_starting_amount():
    assert inquisition(board(), board()).facts()["tax"] == 6
    game = playing("scout", tax=3, suspicion="tax-0 tax-0", suspicion_deck="").play("conspire scout")
    assert (figures(game, "debts"), game.facts()["tax"]) == (1, 5)


def test_P_INQ_5_a_player_who_passed_takes_part():
    game = inquisition(board(passed=True, suspicion=2, hired=PEDDLER))
    assert figures(game, "silver debts suspicion", 2) == (5, 1, 1)


def test_P_DEBT_1_an_unpaid_debt_costs_3_and_a_paid_one_gives_1():
    assert [points(finished(**{kind: 1}))["debts"] for kind in ("debts", "paid_debts")] == [-3, 1]
