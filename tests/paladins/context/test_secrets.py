"""Hands, decks and the King's unturned cards stay hidden."""

from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.core.game import ply_of
from tests.helpers import refused
from tests.paladins.boards import act, in_round, ready, solo

TABLE = {
    "phase": "paladins",
    "orders": "order-attack order-convert order-fortify",
    "favours": "F01 F02 F03 F04 F05",
    "taverns": "V07 V08 V19",
    "townsfolk": "T01 T02 T03 T04 T05",
    "outsiders": "O01 O02 O03 O04 O05 O06",
    **{"townsfolk_deck": "T06 T07", "outsiders_deck": "O07 O08", "taverns_deck": "V01 V02"},
    **{"walls_deck": "W01 W02", "suspicion_deck": "tax-0 tax-2"},
}
MINE, THEIRS = "roland oliver otton samson girard", "ivon ivoire gerin anseis gerier"


def table(mine=MINE, theirs=THEIRS, **keys):
    return eth.new_game("paladins", seed=1, setup={**TABLE, "boards": [{"deck": mine}, {"deck": theirs}], **keys})


def seen(game, viewer):
    """All that the game shows one viewer. None is an onlooker."""
    tables = [game.log(viewer), game.events(viewer), game.breakdown(1), game.breakdown(2)]
    shown = [repr(game), game._repr_mimebundle_(), game.to_svg(viewer), game.facts(viewer)]
    if viewer:
        view = game.view(viewer)
        shown += [view, repr(view), view.legal_moves(), ply_of(view.sample(Random(1))).state]
    return [*shown, *(frame.to_csv() for frame in tables)]


@pytest.mark.parametrize("viewer", [None, 1, 2])
@pytest.mark.parametrize(
    "other",
    [
        {"orders": "order-attack order-garrison order-absolve"},
        {"favours": "F10 F09 F08 F07 F06"},
        {"townsfolk_deck": "T20 T21"},
        {"outsiders_deck": "O20 O21"},
        {"taverns_deck": "V20 V21"},
        {"walls_deck": "W04 W05"},
        {"suspicion_deck": "tax-1 tax-1"},
        {"mine": "roland oliver otton gerin ivon"},
    ],
    ids=lambda keys: next(iter(keys)),
)
def test_nobody_can_tell_the_decks_or_the_kings_unturned_cards(other, viewer):
    moves = ("paladin roland", "top otton", "paladin ivon", "top gerin", "tavern 1", "tavern 2")
    assert seen(table().play(*moves), viewer) == seen(table(**other).play(*moves), viewer)


@pytest.mark.parametrize("viewer", [None, 2])
@pytest.mark.parametrize("steps", [0, 1, 2])
def test_nobody_else_can_tell_your_hand_or_what_you_chose(steps, viewer):
    one = table().play(*["paladin roland", "top otton"][:steps])
    other = table("engelier berengier girard otton oliver").play(*["paladin girard", "top engelier"][:steps])
    assert seen(one, viewer) == seen(other, viewer)
    assert seen(one, 1) != seen(other, 1)


def test_a_paladin_is_shown_only_when_its_owner_picks_a_tavern():
    game = table().play("paladin roland", "top otton", "paladin ivon", "top gerin")
    assert (game.facts(2)["p1.paladin"], game.facts(1)["p2.paladin"]) == ("roland", "?")
    assert game.play("tavern 1").facts(1)["p2.paladin"] == "ivon"
    assert list(game.log(1)["move"]) == ["paladin roland", "top otton", "paladin ?", "top ?"]
    assert list(game.log(reveal=True)["move"]) == list(game.moves)


def test_the_paladins_that_were_not_played_stay_secret_afterwards():
    game = in_round(table().play("paladin roland", "top otton", "paladin ivon", "top gerin"), 2)
    text = game.log(2).to_csv() + game.events(2).to_csv() + game.to_svg(2)
    assert "Roland" in text
    assert [name for name in ("otton", "oliver") if name in text.lower()] == []


@pytest.mark.parametrize("move", ["paladin samson", "top roland", "pass"])
def test_a_refusal_does_not_list_the_hand(move):
    assert [name for name in ("oliver", "otton") if name in str(refused(table(), move)).lower()] == []


def test_a_preview_does_not_turn_up_the_wall():
    one, other = (ready("fortify", walls_deck=deck).explain(act("fortify")) for deck in ("W01 W06", "W06 W01"))
    assert str(one) == str(other)


def test_the_solo_player_cannot_tell_the_next_scheme():
    one, other = solo("convert recruit"), solo("recruit convert")
    assert seen(one, 1) == seen(other, 1)
    assert str(one.explain("hunt labourer")) == str(other.explain("hunt labourer"))


def test_a_sample_keeps_what_you_know_of_your_deck_and_deals_the_rest_afresh():
    view = table().play("paladin roland", "top otton").view(1)
    samples = [view.sample(Random(seed)).position() for seed in range(8)]
    mine = {tuple(sample["boards"][0][key] for key in ("paladin", "top", "bottom")) for sample in samples}
    assert mine == {("roland", "otton", "oliver")}
    assert {sample["orders"].split()[0] for sample in samples} == {"order-attack"}
    assert len({sample["orders"] for sample in samples}) > 1
    assert len({sample["boards"][1]["hand"] for sample in samples}) > 1
