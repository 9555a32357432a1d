"""The screen of the solo opponent, and its file."""

import random
import re
import shutil

import pytest

import ethyria_nb as eth
from ethyria_nb.checking import check
from ethyria_nb.paladins.companion.files import KeptGame
from tests.helpers import DATA
from tests.paladins.opponent.real_table import Person, any_input, clicks_for, full_game
from tests.views.home.test_home import click, offered
from tests.views.page import Shown, act

IDS = re.compile(r"described-|order-[a-z]|\b[OTWFMN]\d\d\b|[{}]|ally-|free-|remove-|-debt")


def game_of(widget):
    return widget._presenter.game


def enter(widget, text):
    """Each click must be on the screen."""
    for do, value in clicks_for(game_of(widget), text):
        assert value in offered(widget, do), (do, value)
        click(widget, f"{do} {value}")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "solo.toml"


@pytest.fixture
def playing(path):
    widget = eth.Opponent("city-of-crowns", "easy", path)
    click(widget, "input order-attack")
    return widget


@pytest.mark.parametrize(("variant", "lang"), [("paladins", "ru"), ("city-of-crowns", "en"), ("city-of-crowns", "ru")])
def test_a_game_with_any_cards_is_played_in_plain_words(variant, lang):
    widget = eth.Opponent(variant, "hard", lang=lang)
    chooser = random.Random(lang)
    while game_of(widget).waiting_for:
        assert not IDS.search(Shown(widget).text)
        enter(widget, any_input(game_of(widget), chooser))
    click(widget, "leave-pad", "undo", "sheet log")
    words = re.sub(r"(P|COC)-[A-Z]+-\d+|English", "", Shown(widget).text)
    assert lang == "en" or not re.search("[A-Za-z]", words)


def test_it_ends_in_the_score_pad_with_its_side_filled_in(path):
    game, moments = full_game("city-of-crowns", "medium", 4)
    finished = Person(game, moments, real_schemes=True).play()
    KeptGame(path).write(finished.undone(), real_schemes=True)
    widget = eth.Opponent("city-of-crowns", autosave=path)
    enter(widget, finished.inputs[-1])
    assert f"The opponent: {game.score(2)}" in Shown(widget).text
    click(widget, "strength 12", "leave-pad", "pad")
    assert "Player 1: 20" in Shown(widget).text  # P-SCORE-3


def test_the_score_pad_goes_by_the_count_on_the_real_order():
    widget = eth.Opponent("city-of-crowns")
    click(widget, "input order-muster", "input 3", "sheet correct", "figure-round 7")
    click(widget, "input order-attack", "input order-fortify", "sheet correct", "figure-musters 3", "figure-passed yes")
    click(widget, "input score")
    assert (
        "The opponent: 7" in Shown(widget).text
    )  # 4 for the Order, 1 for the cards, 1 each for Strength and Diplomacy


def test_a_double_click_plays_one_turn(playing):
    at = playing._screen["data"]["at"]
    act(playing, "input", "turn trade", at)
    act(playing, "input", "turn pray", at)
    assert "earlier picture" in playing._screen["alert"]
    assert game_of(playing).inputs[-1] == "turn trade"


def test_a_muster_card_seen_before_takes_two_presses(playing):
    click(playing, "input turn favour", "icon faith", "icon or", "icon 2 silver", "icon tax", "described ")
    click(playing, "input turn muster", "reward faith or 2 silver + tax", "described occupant worker; diplomacy 2")
    assert game_of(playing).inputs[-1] == "faith or 2 silver + tax; occupant worker; diplomacy 2"


def test_a_line_can_be_ticked_off(playing):
    click(playing, "input turn trade")
    click(playing, f"done {offered(playing, 'done')[0]}")
    assert Shown(playing).values("aria-checked") == ["true", "false"]


def test_a_correction_is_logged_and_can_be_undone(playing):
    click(playing, "sheet correct", "figure-faith 9", "sheet log")
    assert "Faith: changed from 1 to 9" in Shown(playing).text
    click(playing, "undo")
    assert game_of(playing).known.opponent.level("faith") == 1


def test_reports_are_offered_when_they_can_touch_it(playing):
    assert "inquisition" not in offered(playing, "input")
    click(playing, "input turn conspire", "input 0")
    assert {"inquisition", "set ally-clergy 1"} <= set(offered(playing, "input"))
    click(playing, "input set ally-clergy 1", "input inquisition")
    assert "set ally-clergy 1" not in offered(playing, "input")
    assert "Give it a Debt" in Shown(playing).text


@pytest.mark.parametrize(
    "action", ["input round", "input set faith 99", "icon faith", "described ", "sheet x", "again"]
)
def test_nonsense_changes_nothing(playing, action):
    before = game_of(playing)
    act(playing, *action.split(" ", 1))
    assert playing._screen["alert"]
    assert not re.match(r"\w+Error", playing._screen["alert"])
    assert game_of(playing) is before


@pytest.mark.parametrize(("arguments", "cause"), [(["dezanno"], "variant"), (["paladins", "incredible"], "difficulty")])
def test_a_game_with_no_such_opponent_is_refused(arguments, cause):
    with pytest.raises(eth.EthyriaError, match=cause):
        eth.Opponent(*arguments)


# The file


def test_a_cell_that_is_run_again_goes_on_in_the_middle_of_a_question(playing, path):
    click(playing, "schemes real", "input turn recruit")
    again = eth.Opponent("city-of-crowns", autosave=path)
    assert Shown(again).text == Shown(playing).text
    click(again, "input faith")
    assert "turn rest" in offered(again, "input")


def test_the_widget_that_was_left_behind_does_not_write_over_the_new_one(playing, path):
    click(eth.Opponent("city-of-crowns", "easy", path), "input turn trade")
    newer = path.read_bytes()
    click(playing, "input turn pray")
    assert "no longer saved" in Shown(playing).text
    assert path.read_bytes() == newer


@pytest.mark.parametrize(
    ("variant", "level", "cause"), [("paladins", None, "variant"), ("city-of-crowns", "hard", "difficulty")]
)
def test_the_file_of_another_game_is_left_alone(playing, path, variant, level, cause):
    before = path.read_bytes()
    with pytest.raises(eth.EthyriaError, match=f"another `{cause}`"):
        eth.Opponent(variant, level, path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"order-attack",\n]\n\n[', '"order-attack", "tavern 9"]\n[', "Input 2: 'tavern 9' cannot be done"),
        ("version = 1", "version = 2", "version"),
        ("seed =", "sead =", "seed"),
        ('"conspire"', '"plot"', "schemes"),
        ("ethyria-nb opponent", "ethyria-nb lesson", "format"),
    ],
)
def test_a_damaged_file_is_named_and_kept(playing, path, old, new, cause):
    damaged = path.read_text().replace(old, new)
    path.write_text(damaged)
    with pytest.raises(eth.EthyriaError, match=f"solo.toml.*{cause}"):
        eth.Opponent("city-of-crowns", autosave=path)
    assert path.read_text() == damaged


def test_a_failure_to_save_is_shown_and_costs_no_input(playing, path):
    path.unlink()
    path.mkdir()
    click(playing, "input turn trade")
    assert "not saved" in Shown(playing).text
    assert game_of(playing).inputs[-1] == "turn trade"


def test_the_first_version_of_the_file_opens_and_playing_again_keeps_it(path):
    sample = DATA / "opponent-v1.toml"
    assert check([sample], "en") == 0
    shutil.copy(sample, path)
    widget = eth.Opponent("city-of-crowns", autosave=path)
    click(widget, "pad")
    # 80 for attributes, 14 for Orders, 3 for Walls, 12 for Outsiders, 1 for Muster cards, 13 for sets, -4 for Debts
    assert "The opponent: 119" in Shown(widget).text
    click(widget, "leave-pad", "again")
    assert path.with_stem("solo-2").read_bytes() == sample.read_bytes()
    assert game_of(eth.Opponent("city-of-crowns", autosave=path)).inputs == []
