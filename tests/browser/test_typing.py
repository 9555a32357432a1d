"""Nothing that is typed or clicked is lost, acts twice, or reaches JupyterLab by mistake."""

from playwright.sync_api import expect

from tests.browser import hosts
from tests.browser.games import PORTAL, STUDY

PRESS = 100  # milliseconds
CELLS = "jupyterapp.shell.currentWidget.content.model.sharedModel.cells.map((cell) => [cell.cell_type, cell.source])"


def execute(notebook, code):
    """Run code while the focus stays where it is."""
    notebook.page.evaluate(f"async (code) => {{ await {hosts.KERNEL}.requestExecute({{ code }}).done }}", code)


def test_a_click_that_follows_typing_is_kept(lab):
    notebook = lab("pad = eth.ScorePad()\npad", "print(*(board['silver'] for board in pad.boards))")
    pad = notebook.widget(0)
    for silver in range(1, 13):
        other = 1 + silver % 2
        pad('[data-do="silver"]').fill(str(silver))
        pad(f'[data-do="player"][data-value="{other}"]').click(delay=PRESS)
        pad.expect_at(at=other)
    expect(notebook.run(1)).to_have_text("11 12")


def test_a_button_stays_under_a_press_that_outlasts_a_repaint(lab):
    notebook = lab(STUDY + "eth.LogView(table)")
    log = notebook.widget(0)
    log('.eth-row [data-value="2"], .eth-row[data-value="2"]').first.hover(position={"x": 5, "y": 5})
    notebook.page.mouse.down()
    execute(notebook, "table.note('One\\n\\nTwo\\n\\nThree', 1)")  # which pushes the row down
    notebook.page.mouse.up()
    log.expect_at(node=2)


def test_a_note_outlives_a_redraw_and_a_move_of_the_cursor(lab):
    notebook = lab(STUDY + "timeline = eth.Timeline(table)\ntimeline", "print(table.tree()['note'][4])")
    timeline = notebook.widget(0)
    with timeline.answered():  # a pause in the typing sends it
        timeline("textarea").press_sequentially("a good ")
    execute(notebook, "timeline.lang = 'ru'")
    expect(timeline.root).to_have_attribute("lang", "ru")
    notebook.page.keyboard.type("move")
    execute(notebook, "table.goto(5)")
    timeline.expect_at(node=5)
    expect(timeline("textarea")).to_have_value("")
    timeline('[data-do="goto"][data-value="4"]').click()
    timeline.expect_at(node=4)
    expect(notebook.run(1)).to_have_text("a good move")


def test_text_outlives_a_reload(own_lab):
    notebook = own_lab(STUDY + "pad = eth.ScorePad()\ndisplay(eth.ClarificationForm(table), pad)", "pad.score(1)")
    form, pad = notebook.widgets(0, 2)
    typed = {'[data-do="typed"]': "take a", '[data-do="question"]': "May I"}
    for field, text in typed.items():
        form(field).press_sequentially(text)
    pad('[data-do="silver"]').fill("12")
    notebook.reload()
    for field, text in typed.items():
        expect(form(field)).to_have_value(text)
    expect(pad('[data-do="silver"]')).to_have_value("12")
    expect(pad(".eth-sheet .eth-total")).to_contain_text("4")


def test_letters_on_a_board_do_not_reach_jupyterlab_but_its_shortcuts_do(lab):
    notebook = lab(PORTAL, "print('second')")
    table = notebook.widget(0)
    keyboard = notebook.page.keyboard
    before = notebook.page.evaluate(CELLS)
    table.play("take a1")
    keyboard.type("xddabmM1")
    table.press("undo")  # which disables the button that has the focus
    keyboard.type("xddabmM1")
    assert notebook.page.evaluate(CELLS) == before

    is_dirty = "jupyterapp.shell.currentWidget.context.model.dirty"
    assert notebook.page.evaluate(is_dirty)
    keyboard.press("Control+s")
    notebook.page.wait_for_function(f"!{is_dirty}")
    keyboard.press("Shift+Enter")
    notebook.page.wait_for_function("jupyterapp.shell.currentWidget.content.activeCellIndex === 1")


def test_a_double_click_acts_once_except_on_undo_and_redo(lab):
    notebook = lab(STUDY + "VBox([table, eth.Timeline(table)])", "print(len(table.tree()))")
    table, timeline = notebook.widgets(0, 2)
    table('[data-do="undo"]').click(click_count=2, delay=PRESS)
    table.expect_at(step=2)
    table('[data-do="redo"]').click(click_count=2, delay=PRESS)
    table.expect_at(step=4)
    table.click('[data-do="hint"]', click_count=2, delay=2 * PRESS)
    table.press("earlier")
    expect(table('[data-do="hint"]')).to_have_attribute("aria-expanded", "true")
    timeline.click('[data-do="delete"]', click_count=2, delay=2 * PRESS)
    expect(notebook.run(1)).to_have_text("5")
