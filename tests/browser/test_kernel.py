"""A widget beside a kernel that is busy, or gone."""

import json

from playwright.sync_api import expect

from tests.browser import hosts
from tests.browser.games import GAME, PORTAL

WAIT = """import pathlib, time
def wait():
    while not pathlib.Path({!r}).exists():
        time.sleep(0.05)
"""
SESSION = "jupyterapp.shell.currentWidget.sessionContext"
LAPTOP = {"width": 1366, "height": 768}


def test_the_last_screen_of_a_loop_arrives_while_its_cell_still_runs(lab, tmp_path):
    loop = "for _ in range(150):\n    table.play('take a1')\nwait()"
    notebook = lab(
        WAIT.format(str(go := tmp_path / "go")) + PORTAL, loop, f"table = eth.Table({GAME})\ndisplay(table)\n{loop}"
    )
    table = notebook.widget(0)
    table.play("take a1")
    try:
        notebook.start(1)
        table.expect_at(step=151)
        go.touch()
        notebook.ready()
        go.unlink()
        hosts.Widget(notebook.start(2).locator(".eth-root")).expect_at(step=150)  # shown by the cell that loops
    finally:
        go.touch()


def test_a_repaint_in_the_middle_of_an_action_arrives_before_its_end(lab, tmp_path):
    notebook = lab(WAIT.format(str(go := tmp_path / "go")) + PORTAL, "table.observe(lambda _: wait(), 'game')")
    table = notebook.widget(0)
    notebook.run(1)
    try:
        table.play("take a1")
        table('[data-spot="d1"]').click()
        expect(table(".eth-silence")).to_contain_text("Python has not answered yet")
    finally:
        go.touch()
    table.expect_at(step=2)
    expect(table(".eth-silence")).to_be_hidden()


def test_a_move_sends_only_what_changed_and_a_later_view_has_it_all(own_lab):
    notebook = own_lab(PORTAL, "table", "import json\nprint(len(json.dumps(table._screen)))")
    table = notebook.widget(0)
    table.play("take a1")
    notebook.page.evaluate(f"""() => {{
        window.heard = [];
        {hosts.KERNEL}.iopubMessage.connect((_, message) => heard.push(message.content));
    }}""")
    table.play("take a1")
    sent = len(json.dumps(notebook.page.evaluate("heard")))
    assert sent < int(notebook.run(2).inner_text()) / 2
    notebook.widget(1).play("take d1")
    table.expect_at(step=3)


def test_a_widget_says_that_its_kernel_is_gone(own_lab):
    notebook = own_lab(PORTAL, f"import ethyria_nb as eth\neth.Table({GAME}, lang='ru')", viewport=LAPTOP)
    table = notebook.widget(0)
    notebook.restart_kernel()
    table('[data-spot="a1"]').click()
    expect(table(".eth-silence")).to_contain_text("There is no kernel behind this widget")
    expect(table(".eth-silence")).to_be_in_viewport(ratio=1)

    table = notebook.widget(1)
    table.play("take a1")
    notebook.page.evaluate(f"() => {SESSION}.shutdown()")
    table('[data-do="undo"]').click()
    expect(table(".eth-silence")).to_contain_text("У этого виджета нет ядра")
    expect(table(".eth-silence")).to_be_in_viewport(ratio=1)
