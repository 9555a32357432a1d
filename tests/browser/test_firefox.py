"""A whole game and the typing cases, in Firefox."""

from selenium.webdriver import Keys

from tests.browser.games import STUDY, table_of
from tests.helpers import won_case


def test_a_whole_game_of_dezanno_by_clicking(firefox_lab):
    case = won_case("dezanno")
    notebook = firefox_lab(table_of(case), "print(table.game.won, table.game.score())")
    notebook.run(0)
    for number, step in enumerate(case["steps"], 1):
        notebook.click(f'.legal[data-move="{step["move"]}"]')
        notebook.find(f'.eth-root[data-step="{number}"]')
    assert "You win!" in notebook.find(".eth-prompt").text
    assert notebook.printed(1) == f"True {case['score']}"


def test_a_click_that_follows_typing_is_kept(firefox_lab):
    notebook = firefox_lab("pad = eth.ScorePad()\npad", "print(*(board['silver'] for board in pad.boards))")
    notebook.run(0)
    for seat, other, silver in [(1, 2, "3"), (2, 1, "6"), (1, 2, "9")]:
        notebook.click(f'[data-do="silver"][data-for="{seat}"]')
        notebook.type(Keys.END + Keys.BACKSPACE + silver)
        notebook.click(f'[data-do="player"][data-value="{other}"]')
        notebook.find(f'.eth-root[data-at="{other}"]')
    assert notebook.printed(1) == "9 6"


def test_a_note_outlives_a_redraw_and_a_move_of_the_cursor(firefox_lab):
    notebook = firefox_lab(STUDY + "timeline = eth.Timeline(table)\ntimeline", "print(table.tree()['note'][4])")
    notebook.run(0)
    notebook.click(".eth-root textarea")
    notebook.type("a good ")
    notebook.execute("timeline.lang = 'ru'")
    notebook.find('.eth-root[lang="ru"]')
    notebook.type("move")
    notebook.execute("table.goto(5)")
    notebook.find('.eth-root[data-node="5"]')
    assert notebook.value(".eth-root textarea") == ""
    notebook.click('[data-do="goto"][data-value="4"]')
    notebook.find('.eth-root[data-node="4"]')
    assert notebook.printed(1) == "a good move"


def test_text_outlives_a_reload(firefox_lab):
    notebook = firefox_lab(STUDY + "eth.ClarificationForm(table)")
    notebook.run(0)
    typed = {'[data-do="typed"]': "take a", '[data-do="question"]': "May I"}
    for field, text in typed.items():
        notebook.click(field)
        notebook.type(text)
    notebook.reload()
    notebook.wait(lambda: {field: notebook.value(field) for field in typed} == typed)
