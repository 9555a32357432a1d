"""Asking a question: alone, in Home, and in the drawer of a table or a lesson."""

import pytest

import ethyria_nb as eth
from tests.views.page import Shown, act, synced

TAKE_BACK = "Can I take back my discard?"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def click(widget, *actions):
    for action in actions:
        act(widget, *action.split(" ", 1))
        assert not widget._screen["alert"]
    return Shown(widget)


def answers(widget):
    return [each["data-value"] for each in Shown(widget).having("data-do") if each["data-do"] == "ask-answer"]


def test_a_rule_comes_with_its_standing_its_source_and_a_position():
    shown = click(eth.Ask("replace a portal", "ethyria"), "ask-answer rule ethyria E-TURN-3")
    rule = eth.rule("E-TURN-3")
    assert rule.text in shown.text
    assert rule.source in shown.text
    assert eth.ask("replace a portal", "ethyria").set_index("id")["provenance"]["E-TURN-3"] in shown.text
    assert "img" in shown.values("tag")


def test_a_question_that_nothing_fits_is_told_so_and_offered_the_form():
    ask = eth.Ask("tomorrow's weather forecast")
    assert "Nothing in the rules" in Shown(ask).text
    assert "tomorrow's weather forecast" in click(ask, "ask-write").text


def test_choosing_a_game_narrows_the_answers():
    ask = eth.Ask("dragon")
    assert len({key.split()[1] for key in answers(ask)}) > 1
    click(ask, "ask-variant paladins")
    assert not answers(ask)


@pytest.mark.parametrize(
    ("reading", "words"),
    [("allowed", "The top discard can always be taken."), ("forbidden", "Only the card that started the pile")],
)
def test_a_table_knows_its_variant_and_its_reading(reading, words):
    table = eth.Table(eth.new_game("dezanno", seed=5, rulings={"own-discard": reading}))
    shown = click(table, "ask", f"ask-question {TAKE_BACK}", "ask-answer rule dezanno SOLO-3")
    assert f"In this game: {words}" in shown.text
    assert "ask-variant" not in shown.values("data-do")


def test_a_lesson_has_the_drawer_and_adopting_there_changes_only_later_games(folder):
    lesson = eth.Lesson("dezanno", progress=None)
    game = lesson.game
    click(lesson, "ask", "ask-ruling own-discard", "adopt forbidden", "ask")
    assert lesson.game == game
    assert eth.new_game("dezanno", rulings=folder / "house-rules.toml").rulings["own-discard"] == "forbidden"


def test_a_closed_drawer_takes_no_action_and_keeps_what_was_typed(table):
    click(table, "ask", "ask-question Who deals?", "ask-write", "answer The youngest.", "ask-back", "ask")
    assert "The youngest." not in synced(table)
    act(table, "ask-write")
    assert table._screen["alert"]
    assert "The youngest." in click(table, "ask", "ask-write").text


def test_an_entry_is_found_by_every_later_question_beside_it(table, folder):
    click(table, "ask", "ask-question Who brings the biscuits?", "ask-write", "answer The loser does.", "save")
    assert len(list((folder / "faq").glob("*.toml"))) == 1
    assert "The loser does." in Shown(eth.Ask("biscuit")).text
    assert "The loser does." in click(eth.Home(), "tab ask", "ask-question biscuits").text


def test_damaged_files_are_named_and_hide_no_answer(folder):
    (folder / "faq").mkdir()
    (folder / "faq" / "torn.toml").write_text('format = "ethyria-nb clarification"\nquestion = "')
    (folder / "house-rules.toml").write_text("[rulings")
    ask = eth.Ask(TAKE_BACK, "dezanno")
    assert "torn.toml" in Shown(ask).text
    assert "house-rules.toml" in Shown(ask).text
    assert answers(ask)


def test_a_question_stays_text():
    ask = eth.Ask('"><script>portal</script>')
    assert "script" not in Shown(ask).values("tag")
    assert "<script" not in ask._repr_mimebundle_()[0]["text/html"]


def test_home_opens_a_lesson_and_a_position_from_an_answer():
    home = eth.Home()
    click(home, "tab ask", "ask-lesson portals")
    assert home._screen["data"]["task"] == 1
    click(home, "edit", "ask-position own-discard", "move take a2", "edit", "ask-ruling own-discard", "lang ru")
    assert "Верхнюю карту сброса" in Shown(home).text


@pytest.mark.parametrize(("arguments", "cause"), [((7,), "question"), (("why", "chess"), "chess")])
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises(eth.EthyriaError, match=cause):
        eth.Ask(*arguments)
