"""The table fits its stage, and shows what the decision needs."""

import re

import pytest

import ethyria_nb as eth
from ethyria_nb.core.game import ply_of, variant_of
from ethyria_nb.core.output import picture
from tests.fitting import misfits, misfits_of_a_game
from tests.paladins.boards import alone, board, playing, ready
from tests.paladins.drawing.tables import BOTH, CROWNS, drawn, eager_line, page_of, printed, spots

LANGUAGES = pytest.mark.parametrize("lang", ["en", "ru"])
EVERY_WORKER = " ".join(["labourer scout merchant fighter cleric criminal"] * 3)


def ids(letter, first, last):
    return " ".join(f"{letter}{number:02}" for number in range(first, last + 1))


def crowded(variant, hired=14):
    own = board(workers=EVERY_WORKER, silver=25, provisions=18, strength=12, faith=12, influence=12, debts=11)
    own |= {"paladin": "roland", "hired": ids("T", 1, hired), "walls": ids("W", 1, 6), "jars": "1 2 3 4 5 6"}
    own |= {"attacked": ids("O", 1, 9), "converted": ids("O", 10, 15)}
    rival = board(workers=EVERY_WORKER, silver=12, provisions=10, strength=11, faith=10, influence=12, passed=True)
    first_rival = rival | {"paladin": "samson", "attacked": ids("O", 16, 28), "walls": ids("W", 7, 13)}
    setup = {"round": 7, "boards": [own, first_rival, rival, rival]}
    return eth.new_game(variant, seed=1, setup=setup, names=["Щ" * 20, "W" * 20, "Maximiliana Augusta", "Ю"])


@BOTH
@pytest.mark.parametrize(("players", "lang"), [(1, "en"), (1, "ru"), (2, "ru"), (3, "en"), (4, "en"), (4, "ru")])
def test_a_game_fits(variant, players, lang):
    assert misfits_of_a_game(variant, lang, every=11 + 6 * players, players=players) == set()


@BOTH
@pytest.mark.parametrize(("players", "lang"), [(1, "en"), (4, "ru")])
def test_every_kind_of_decision_and_card_from_the_real_box_fits(variant, players, lang):
    seen = set()
    for game in eager_line(eth.new_game(variant, players=players, chance="manual")):
        waiting = ply_of(game).waiting
        kind = waiting.question.what.key if waiting else game.facts()["decision"]
        if kind not in seen:
            seen.add(kind)
            assert misfits(game, lang) == set()
    assert len(seen) > 15


@BOTH
@LANGUAGES
def test_a_crowded_late_position_fits(variant, lang):
    game = crowded(variant)
    for position in (game, game.play("pass"), crowded(variant, hired=26).play("pass")):
        assert misfits(position, lang) == set()
    assert len(game.play("pass").legal_moves()) == 56


@BOTH
@LANGUAGES
def test_no_card_of_ours_is_cut_short(variant, lang):
    game = playing(variant=variant)
    components = variant_of(game).context.components
    for townsfolk, outsider in zip(list(components.townsfolk) * 2, components.outsiders, strict=False):
        canvas = drawn(playing(variant=variant, townsfolk=townsfolk, outsiders=outsider), lang=lang)
        assert re.findall(r">([^<]*…[^<]*)</text>", canvas.svg()) == []


@BOTH
def test_what_is_always_in_view(variant):
    canvas = drawn(crowded(variant), 1, folded=True)
    own = ["paladin", "labourer", "criminal", "silver", "provisions", "suspicion", "debts", "strength", "influence"]
    names = ["round", "tax", "button:pass", "p1", "p4", "p4.workers", "p4.suspicion", *(f"p1.{name}" for name in own)]
    assert {page_of(canvas, name) for name in names} == {""}
    assert "[pass]" in printed(canvas, "p4")
    assert "[pass]" not in printed(canvas, "p1")


@BOTH
def test_the_open_page_has_the_decisions_cards(variant):
    pages = {}
    for game in eager_line(eth.new_game(variant, players=1, seed=2)):
        if not game.over and game.facts()["decision"] not in pages:
            pages[game.facts()["decision"]] = drawn(game, folded=True)._open_tab
    expected = {"act": "actions", "draft": "town", "paladin": "town", "tavern": "town", "spot": "lands"}
    assert expected.items() <= pages.items()


def test_a_pick_stays_on_its_page_with_its_answers_in_view():
    game = playing(variant=CROWNS, workers="labourer scout criminal", silver=3, muster="M04 M01 M02 M03")
    for spot, page in (("muster.1", "court"), ("visit.1", "actions")):
        canvas = drawn(game, 1, pick=drawn(game, 1, folded=True).picks[spot], folded=True)
        assert canvas._open_tab == page
        assert page_of(canvas, "button:visit 1 scout") == page_of(canvas, "button:cancel") == ""
        assert canvas.prompt == "Choose the worker for Muster card 1."


@BOTH
def test_the_crews_for_any_action_fit_above_its_page(variant):
    game = crowded(variant)
    for pick in drawn(game, 1, folded=True).picks.values():
        assert not drawn(game, 1, pick=pick, folded=True)._open_tab.startswith("answers")


def test_too_many_answers_get_a_page():
    canvas = drawn(crowded("paladins").play("pass"), 1, folded=True)
    assert canvas._open_tab == page_of(canvas, "button:keep scout scout cleric") == "answers-1"


def test_pointing_at_an_action_shows_what_it_could_reach():
    game = ready("convert", faith=2, silver=4, outsiders="O01 O02 O03")
    convert = spots(drawn(game, 1).svg())["p1.convert"]
    assert convert["data-near"] == "outsiders.1 outsiders.2"
    assert "Within reach: Adventurer and Armourer." in convert["data-tip"]
    commission = spots(drawn(game, 1).svg())["p1.commission"]
    assert "Regions within reach: 1 and 2." in commission["data-tip"]
    assert {name[:6] for name in commission["data-near"].split()} == {"spot.1", "spot.2"}


@BOTH
def test_all_that_an_action_could_reach_is_on_the_table(variant):
    found = spots(drawn(crowded(variant), 1, folded=True).svg())
    near = {name for spot in found.values() if "data-near" in spot for name in spot["data-near"].split()}
    assert near <= set(found)
    assert {"spot", "outsiders", "townsfolk", "p1"} <= {name.partition(".")[0] for name in near}


def test_a_still_picture_has_every_page_and_no_legend():
    canvas = picture.draw(alone("labourer")._visible(1))
    tops = [canvas.spots[name][0].box.y for name in ("p1", "p1.hunt", "spot.1a", "townsfolk.1", "order.1", "p1.jar.1")]
    assert tops == sorted(set(tops))
    assert "A stand-in of ours" not in canvas.svg()


def test_a_cropped_picture_keeps_the_tracks_with_an_attribute_and_a_board_with_its_player():
    def kept(spot):
        canvas = picture.draw(playing()._visible(1), playable=False)
        picture.crop(canvas, [spot])
        return {name for name, (panel, _) in canvas.spots.items() if any(panel is each for each in canvas.panels)}

    assert "p1.track.faith" in kept("p1.faith") - kept("p1.silver")
    assert "p2.fortify" in kept("p2") - kept("p1")
