"""The box and the setup: P-GEN and P-SET."""

from collections import Counter

import pytest

import ethyria_nb as eth
from ethyria_nb.paladins.cards import schema
from ethyria_nb.paladins.model.vocabulary import PEOPLES
from ethyria_nb.paladins.variant import Paladins
from tests.helpers import refused
from tests.paladins.boards import act, changes, figures, in_round, playing, ready, row, until

TABLES = Paladins.our_tables()


def new(players=2, seed=1, **options):
    return eth.new_game("paladins", players=players, seed=seed, **options)


def copies(kind):
    return sum(getattr(card, "copies", 1) for card in TABLES[kind].values())


def size(cards):
    return len(cards.split())


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_P_GEN_1_one_to_four_players_play_seven_rounds(players):
    game = until(new(players), lambda facts: facts["over"])
    assert sorted(set(game.log()["round"]) - {0}) == [1, 2, 3, 4, 5, 6, 7]


def test_P_GEN_1_five_cannot_play():
    with pytest.raises(eth.EthyriaError, match="5"):
        new(5)


def test_P_GEN_2_the_tables_hold_the_cards_of_the_box():
    box = {
        schema.Paladin: 48 // 4, schema.Townsfolk: 32, schema.Outsider: 36, schema.Wall: 24, schema.Tavern: 24,
        schema.Suspicion: 24, schema.Favour: 10, schema.Order: 6, schema.Scheme: 17,
    }  # fmt: skip
    assert {kind: copies(kind) for kind in box} == box


def test_P_GEN_2_a_board_holds_a_quarter_of_the_pieces():
    uses = Counter(name.partition("-")[0] for name in TABLES[schema.Use])
    assert [4 * uses[action] for action in ("develop", "commission", "garrison", "absolve")] == [32, 28, 28, 28]


def test_each_people_has_twelve_outsiders():
    assert Counter(card.people for card in TABLES[schema.Outsider].values()) == dict.fromkeys(PEOPLES, 12)


@pytest.mark.parametrize(("kind", "workers"), [(schema.Paladin, 2), (schema.Tavern, 4)])
def test_a_paladin_shows_two_workers_and_a_tavern_four(kind, workers):
    assert {sum(gain.amount for gain in card.workers.gains()) for card in TABLES[kind].values()} == {workers}


def test_P_GEN_3_there_are_six_kinds_of_worker():
    six = "labourer scout merchant fighter cleric criminal"
    assert [move.args[0] for move in playing(six).legal_moves() if move.verb == "conspire"] == six.split()


@pytest.mark.parametrize("attribute", ["strength", "faith", "influence"])
def test_P_GEN_4_an_attribute_runs_from_0_to_12(attribute):
    assert [figures(playing(**{attribute: n}), attribute) for n in (0, 12)] == [0, 12]
    for n in (-1, 13):
        with pytest.raises(eth.EthyriaError, match=attribute):
            playing(**{attribute: n})


def test_P_GEN_5_a_gain_past_12_is_lost():
    game = ready("fortify", strength=11, walls_deck="W01")  # it shows 2 Strength
    assert figures(game.play(act("fortify")), "strength") == 12


def test_P_GEN_6_the_paladins_bonus_counts_towards_a_requirement():
    game = ready("commission", faith=2, paladin="anseis").play(act("commission"))  # 2 + 1 Faith
    assert {move.args[0][0] for move in game.legal_moves()} == {"1", "2"}
    game = ready("commission", faith=3, paladin="anseis").play(act("commission"))
    assert {move.args[0][0] for move in game.legal_moves()} == {"1", "2", "3"}


def test_P_GEN_6_the_sum_may_pass_12():
    lines = [line.replace("6,10,11", "6,16,11") for line in TABLES.lines["regions"]]
    setup = ready("commission", faith=12, paladin="oliver").position()
    assert "spot 6a" in new(setup=setup, cards={"regions": lines}).play(act("commission")).legal_moves()


def test_P_GEN_7_the_supply_never_runs_out():
    game = playing("labourer " * 22 + "scout", silver=50, provisions=40, debts=24, townsfolk="T12")
    assert figures(game.play("trade scout"), "silver") == 51
    assert figures(game.play("hunt scout"), "provisions") == 41
    assert figures(game.play("recruit scout", "discard 1", "pay debt"), "labourer debts") == (24, 25)


def test_P_SET_1_five_townsfolk_lie_face_up():
    assert len(set(row(new(), "townsfolk").split()) & set(TABLES[schema.Townsfolk])) == 5
    assert size(new().position()["townsfolk_deck"]) == 27


def test_P_SET_2_six_outsiders_lie_face_up():
    assert len(set(row(new(), "outsiders").split()) & set(TABLES[schema.Outsider])) == 6
    assert size(new().position()["outsiders_deck"]) == 30


@pytest.mark.parametrize("deck", ["walls_deck", "suspicion_deck", "taverns_deck"])
def test_P_SET_3_three_decks_are_shuffled(deck):
    one, other = (new(seed=seed).position()[deck].split() for seed in (1, 2))
    assert len(one) == 24
    assert one != other
    assert sorted(one) == sorted(other)


def test_P_SET_4_three_orders_and_five_favours_lie_face_down():
    assert (row(new(), "order"), row(new(), "favour")) == ("? ? ?", "? ? ? ? ?")
    assert [len(set(new().position()[key].split())) for key in ("orders", "favours")] == [3, 5]


def test_P_SET_5_the_tax_supply_depends_on_the_players():
    assert [new(players).facts()["tax"] for players in (1, 2, 3, 4)] == [5, 5, 6, 8]


@pytest.mark.parametrize(("players", "spots"), [(1, 25), (2, 25), (3, 34), (4, 40)])
def test_P_SET_6_more_players_open_more_spots(players, spots):
    game = ready("commission", faith=10, rivals=[{}] * (players - 1)).play(act("commission"))
    assert len(game.legal_moves()) == spots


def test_P_SET_6_a_closed_spot_is_refused():
    assert refused(ready("commission").play(act("commission")), "spot 1c").rule == "P-SET-6"


def test_P_SET_7_everyone_starts_alike():
    game = new(4)
    for player, board in enumerate(game.position()["boards"], 1):
        assert figures(game, "silver provisions workers strength faith influence", player) == (3, 1, 0, 0, 0, 0)
        assert sorted(board["deck"].split()) == sorted(TABLES[schema.Paladin])
    assert len({board["deck"] for board in game.position()["boards"]}) == 4


def test_P_SET_8_anybody_may_start():
    assert {new(4, seed).facts()["start_player"] for seed in range(30)} == {1, 2, 3, 4}


def test_P_SET_9_the_first_townsfolk_are_hired_free_in_reverse_order():
    game = new(3, setup={"start_player": 2, "townsfolk": "T08 T01 T04 T07 T12", "townsfolk_deck": "T13 T14 T15"})
    assert changes(game, "hire 1") == {"provisions": 1}  # the Architect's bonus, and no 3 Silver
    assert row(game.play("hire 1", "hire 3"), "townsfolk") == "- T01 - T07 T12"
    game = game.play("hire 1", "hire 3", "hire 4")
    assert list(game.log()["player"]) == [1, 3, 2]
    assert row(game, "townsfolk") == "T15 T14 T13 T01 T12"
    assert in_round(game, 1).player == 2


def test_P_SET_9_the_first_townsfolk_cannot_be_discarded():
    assert refused(new(), "discard 1").rule == "P-SET-9"
