"""Moves played by clicking, in the hosts other than JupyterLab."""

import pytest
from playwright.sync_api import expect

from tests.browser import hosts, other_hosts

TABLE = """import ethyria_nb as eth
table = eth.Table(eth.new_game("dezanno", seed=1, setup={"kingdom": "????/EOF?/?P??/????"}))
"""
# The words are never together in a cell's source, so only an output can match them.
HEARD = "'Python heard ' + repr(list(map(str, table.game.moves)))"


@pytest.fixture
def page(browser):
    """An error in the widget's scripts fails the test."""
    errors = hosts.watch_errors(page := hosts.new_page(browser))
    yield page
    page.context.close()
    assert not errors


def play_and_expect_an_echo(page):
    """Two moves, because a host may deliver only the first change of a trait."""
    table = hosts.Widget(page.locator(".eth-root"))
    table.play("take a1")
    expect(page.get_by_text("Python heard ['take a1']")).to_be_visible()
    table.play("take d1")
    expect(page.get_by_text("Python heard ['take a1', 'take d1']")).to_be_visible()


def test_a_move_in_notebook_7_is_there_for_the_next_cell(page, tmp_path):
    with other_hosts.notebook7(page, tmp_path, TABLE + "table", f"print({HEARD})") as notebook:
        notebook.widget(0).play("take a1", "take d1")
        expect(notebook.run(1)).to_have_text("Python heard ['take a1', 'take d1']")


def test_a_move_in_voila_reaches_an_observer(page, tmp_path):
    echo = f"""import ipywidgets
label = ipywidgets.Label()
table.observe(lambda _: setattr(label, "value", {HEARD}), "game")
label"""
    with other_hosts.voila(page, tmp_path, TABLE + "table", echo):
        play_and_expect_an_echo(page)


@pytest.mark.parametrize("mode", ["edit", "run"])
def test_a_move_in_marimo_runs_a_dependent_cell_again(page, tmp_path, mode):
    wrapped = TABLE + "import marimo as mo\nshown = mo.ui.anywidget(table)\nshown"
    echo = f"mo.plain_text({HEARD.replace('table.', 'shown.')})"
    with other_hosts.marimo(page, tmp_path, wrapped, echo, mode=mode):
        play_and_expect_an_echo(page)
