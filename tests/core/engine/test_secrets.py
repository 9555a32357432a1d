"""Masking one player's secrets from the others, on the toy game."""

from random import Random

import pytest

import ethyria_nb as eth
from tests.helpers import refused
from tests.toy import registered


@pytest.fixture(autouse=True)
def toy():
    with registered():
        yield


def holding(first="AC", second="BD"):
    return eth.new_game("toy", seed=1, setup={"hands": [first, second]})


def named(*cards):
    return eth.new_game("toy", chance="manual").play(*(f"card {card}" for card in cards))


def seen(game, viewer):
    shown = [repr(game), game.to_svg(viewer), game.facts(viewer), game.log(viewer).to_csv()]
    shown += [game.events(viewer).to_csv(), game.explain("bid B", viewer or 2)]
    return shown + ([game.view(viewer), game.view(viewer).sample(Random(0))] if viewer else [])


def test_the_toy_keeps_the_contract():
    assert eth.check_variant("toy") is None


@pytest.mark.parametrize(
    ("viewpoint", "move", "text", "events"),
    [
        ({}, "bid ?", "bid ?", []),
        ({"viewer": 2}, "bid ?", "bid ?", []),
        ({"viewer": 1}, "bid A", "bids A", ["bids A"]),
        ({"reveal": True}, "bid A", "bids A", ["bids A"]),
    ],
)
def test_a_secret_move_shows_only_its_verb_to_others(viewpoint, move, text, events):
    game = holding().play("bid A")
    assert game.log(**viewpoint)[["move", "text"]].values.tolist() == [[move, text]]
    assert list(game.events(**viewpoint)["text"]) == events
    assert game.moves == ("bid A",)


def test_what_a_secret_move_brings_to_light_is_told_to_all():
    game = holding().play("bid A", "bid B")
    assert list(game.log()["text"]) == ["bid ?", "the bids are A and B"]
    assert (game.score(1), game.score(2)) == (1, 0)


@pytest.mark.parametrize(
    ("viewpoint", "hands"),
    [({}, "?? ??"), ({"viewer": 1}, "AC ??"), ({"viewer": 2}, "?? BD"), ({"reveal": True}, "AC BD")],
)
def test_a_hand_shows_to_its_owner_alone(viewpoint, hands):
    facts = holding().facts(**viewpoint)
    assert [facts["p1.hand"], facts["p2.hand"]] == hands.split()
    assert all(f"[{hand}|]" in holding().to_svg(**viewpoint) for hand in hands.split())


def test_a_view_lists_no_other_players_secret_moves():
    game = holding()
    assert (game.view(1).legal_moves(), game.view(2).legal_moves()) == (("bid A", "bid C"), ())
    assert "bid A" in game.to_svg(1)
    assert "bid A" not in game.to_svg(2) + game.to_svg()


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (lambda: holding("AC").play("bid A"), lambda: holding("BD").play("bid D")),
        (lambda: named(*"ACBD").play("bid A"), lambda: named(*"BDBD").play("bid D")),
    ],
    ids=["seed", "manual"],
)
def test_other_hands_and_bids_look_the_same_to_the_rest_of_the_table(one, other):
    assert [seen(one(), viewer) == seen(other(), viewer) for viewer in (None, 2, 1)] == [True, True, False]
    assert str(refused(one(), "bid A")) == str(refused(other(), "bid A"))


def test_a_sample_keeps_ones_own_hand_and_deals_the_other_afresh():
    samples = [holding().view(2).sample(Random(n)).position()["hands"] for n in range(30)]
    assert {mine for _, mine in samples} == {"BD"}
    assert {card for theirs, _ in samples for card in theirs} == set("ABCD")


@pytest.mark.parametrize(("move", "legal"), [("bid A", True), ("bid B", False)])
def test_explain_tells_only_the_mover_whether_a_secret_move_is_legal(move, legal):
    game = holding()
    assert game.explain(move).legal is game.explain(move, 2, reveal=True).legal is legal
    assert (game.explain(move, 2), game.explain(move, 2).legal) == ("Only player 1 knows that.", None)


def test_explain_stops_at_another_players_secret():
    game = holding().play("bid C")
    assert "the first bid then comes to light" in game.explain("bid B")
    assert "the bids are C and B; score 0 → 1" in game.explain("bid B", reveal=True)


def test_a_typo_gets_no_hint_of_the_hand():
    def complaint(hand):
        with pytest.raises(eth.UnknownMove) as caught:
            holding(hand).play("bid")
        return str(caught.value)

    assert complaint("AB") == complaint("CD")


def test_a_secret_card_is_named_by_its_owner_and_masked_from_the_others():
    game = named("C")
    assert game.player is None
    assert game.legal_moves() == game.view(1).legal_moves() == ("card A", "card B", "card D")
    assert game.view(2).legal_moves() == ()
    assert [game.log(viewer)["move"][0] for viewer in (1, 2, None)] == ["card C", "card ?", "card ?"]
    assert game.log(2)["text"][0] == "player 1's card: ?"
    assert game.explain("card C", 2) == game.explain("card A", 2) == "Only player 1 knows that."
    assert refused(game, "card C").rule == "TOY-1"
