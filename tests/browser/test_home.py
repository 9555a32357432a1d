"""The front door in a real JupyterLab, and what a re-run cell leaves behind."""

from playwright.sync_api import expect

from tests.browser.games import GAME

TABLES = (
    "import ipywidgets; print(sum(isinstance(w, eth.Table) for w in ipywidgets.widgets.widget._instances.values()))"
)


def test_a_named_game_against_a_bot_is_found_again_after_a_restart(own_lab, tmp_path):
    cells = (f"home = eth.Home({str(tmp_path)!r})\nhome", "print(home.table.game.step, home.table.bots)")
    notebook = own_lab(*cells, viewport={"width": 1366, "height": 768})
    home = notebook.widget(0)

    def size():
        return [round(home.root.bounding_box()[side]) for side in ("width", "height")]

    assert size() == [880, 636]
    home.press("tab", "learn")
    home.press("lesson", "kingdom")
    assert size() == [880, 636]
    home.press("edit")
    expect(home.root).not_to_have_attribute("data-task", "1")
    home.press("tab", "play")
    home.press("choose", "ethyria")
    home.choose("bot-2", "greedy")
    home('[data-do="seed"]').fill("1")
    home('[data-do="name-1"]').press_sequentially("Anna")
    home('[data-do="start"]').click(delay=100)
    expect(home(".eth-prompt")).to_contain_text("Anna")
    for square in ("b3", "c3", "b2", "c2"):
        if home.step == 0:  # the last card may need no click
            home.spot(f"p1.{square}")
    home.expect_at(step=2, behind=0)
    expect(home(".eth-news")).to_contain_text("Player 2 (bot)")
    assert size() == [880, 636]

    notebook.restart_kernel()
    home = notebook.widget(0)
    home.press("tab", "games")
    expect(home(".eth-saved")).to_contain_text("Anna")
    home.press("resume")
    home.expect_at(step=2)
    expect(notebook.run(1)).to_have_text("2 {2: 'greedy'}")


def test_a_replaced_table_is_freed_and_a_widget_linked_to_it_says_so(own_lab):
    notebook = own_lab(
        f"table = eth.Table({GAME})\ntable", "eth.Timeline(table)", TABLES, "kept = table", "table", "kept"
    )
    notebook.widget(0)
    timeline = notebook.widget(1)
    for _ in range(3):
        notebook.widget(0)
    expect(timeline("[role=alert]")).to_contain_text("Cut off")
    expect(notebook.run(2)).to_have_text("1")

    notebook.run(3)
    notebook.widget(0)
    shown_elsewhere = notebook.widget(4)
    notebook.widget(0)
    expect(notebook.run(2)).to_have_text("3")
    shown_elsewhere.play("take a1")
    notebook.widget(5).play("take a1")
