"""What a table outlives: a cell run twice, a page reload and a kernel restart."""

from playwright.sync_api import expect

from tests.browser import hosts
from tests.browser.games import GAME, PORTAL

MOVES = "print(*table.tree()['move'].dropna(), sep=',')"


def test_a_cell_that_plays_from_a_node_can_be_run_twice(lab):
    notebook = lab(PORTAL, "table.play('take a1', 'draw', at=0)", MOVES)
    table = notebook.widget(0)
    notebook.run(1)
    notebook.run(1)
    expect(notebook.run(2)).to_have_text("take a1,draw")
    table.expect_at(node=2)


def test_a_newer_table_takes_over_the_autosave_and_the_older_says_so(lab, tmp_path):
    make = f"table = eth.Table({GAME}, autosave={str(tmp_path / 'game.json')!r})\ntable"
    notebook = lab(make, make)
    notebook.widget(0).play("take a1")
    older = notebook.widget(0)
    older.expect_at(step=1)
    notebook.widget(1).expect_at(step=1)
    expect(older("[role=alert]")).to_contain_text("no longer saves")


def test_no_move_is_lost_to_a_page_reload_or_a_kernel_restart(own_lab, tmp_path):
    notebook = own_lab(f"table = eth.Table({GAME}, autosave={str(tmp_path / 'game.json')!r})\ntable", MOVES)
    notebook.widget(0).play("take a1")

    notebook.reload()
    table = hosts.Widget(notebook.output(0).locator(".eth-root"))
    assert table.step == 1
    table.play("take d1")

    notebook.restart_kernel()
    expect(notebook.run(1)).to_contain_text("NameError")
    table = notebook.widget(0)
    assert table.step == 2
    table.play("draw")
    expect(notebook.run(1)).to_have_text("take a1,take d1,draw")
