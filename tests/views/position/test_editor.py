import pytest

import ethyria_nb as eth
from tests.views.page import Shown, act


def paint(editor, brush, *squares):
    for spot in (f"brush:{brush}", *squares):
        act(editor, "spot", spot)


def test_clicks_build_a_position_whose_score_is_live():
    editor, setups = eth.Editor(), []
    editor.observe(lambda change: setups.append(change["new"]["kingdoms"][0]), "setup")
    paint(editor, "E", "a1")
    paint(editor, "F", "b1", "a2")
    assert editor.score() == 4  # E-SCORE-1
    paint(editor, "F", "a2")
    assert (editor.score(), setups[-1]) == (2, "????/????/????/EF??")
    act(editor, "revert")
    assert (editor.score(), editor.score(2)) == (4, 0)


def test_it_scores_a_finished_kingdom_with_its_legends():
    editor = eth.Editor("EFFF/FFFF/SSSS/XSSG")
    assert editor.score() == 4 + 6 - 3  # two forests, two swamps, one wild dragon
    act(editor, "spot", "three-forests")
    assert editor.score() == editor.breakdown()["points"].sum() == 7 + 4


def test_a_position_that_the_box_cannot_hold_is_explained_and_not_played():
    editor = eth.Editor("EEEE/E???/????/????")  # E-SETUP-1: two players have four elves
    with pytest.raises(eth.EthyriaError) as caught:
        editor.play()
    assert str(caught.value) in Shown(editor).text
    assert (editor.table, str(editor.kingdom())) == (None, "EEEE/E???/????/????")


def test_its_code_and_its_table_start_from_the_position():
    editor = eth.Editor("????/EOF?/?P??/????", variant="dezanno")
    exec(editor._presenter.code(), names := {"eth": eth})
    act(editor, "start")
    for game in (names["game"], editor.table.game):
        assert (str(game.kingdom()), game.score()) == ("????/EOF?/?P??/????", 3)
    act(editor, "move", "draw")
    assert editor.table.game.moves == ("draw",)


def test_playing_on_a_linked_table_loses_none_of_its_trees(table):
    table.play("draw", "place a2")
    editor = eth.Editor(table)
    for seed in (8, 9):
        editor.play(seed)
    assert (table.game.step, table.game.score()) == (0, 4)
    table.restore()
    table.restore()
    assert table.game.moves == ("draw", "place a2")


def test_a_city_keeps_a_level_that_it_earned_earlier(table):
    table.play("take c3")  # the forest goes, and under DEZ-3 its level stays
    editor = eth.Editor(table)
    editor.play()
    assert editor.score() == table.game.score() == 3
    paint(editor, "H", "b3")
    assert editor.score() == 2
    paint(editor, "P", "b2", "b2")
    assert editor.score() == 1


def test_under_laid_only_a_city_stays_one_and_a_painted_plain_is_one():
    setup = {"kingdom": "P???/?P??/????/????", "cities": {"b3": ""}}
    editor = eth.Editor(eth.new_game("dezanno", seed=1, setup=setup, rulings={"found-city": "laid-only"}))
    assert editor.score() == 1
    paint(editor, "P", "d1")
    assert editor.score() == 2


def test_gems_go_on_dwarves_three_at_most():
    editor = eth.Editor("DM??/????/????/????", variant="pudugruen")
    paint(editor, "gem-2", "b4")
    assert editor._view["alert"]
    for gem in ("gem-1", "gem-2", "gem-3", "gem-4"):
        paint(editor, gem, "a4")
    assert editor._view["alert"]
    assert editor.score() == 6 + 2  # PUD-8


def test_banked_gems_come_along():
    setup = {"kingdom": "M???/????/????/????", "banked": ["gem-3"]}
    assert eth.Editor(eth.new_game("pudugruen", seed=1, setup=setup, rulings={"laden-dwarf": "banked"})).score() == 3


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: eth.Editor(variant="shagratt"), "cannot be 'shagratt'"),
        (lambda: eth.Editor(eth.new_game("shagratt")), "cannot be 'shagratt'"),
        (lambda: eth.Editor(players=5), "`players`"),
        (lambda: eth.Editor("EOF"), "EOF"),
        (lambda: eth.Editor().score(3), "`player`"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(eth.EthyriaError, match=cause):
        call()
