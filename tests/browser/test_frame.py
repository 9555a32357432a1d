"""What a table's frame does on its own: the full screen, narrow windows, a long press, and tabs."""

import pytest
from playwright.sync_api import expect

from tests.browser import hosts
from tests.browser.games import PORTAL

CROWNS = "eth.Table(eth.new_game('city-of-crowns', players=1, seed=1))"
FOUR_PLAYERS = "eth.Table(eth.new_game('ethyria', players=4, seed=1))"
# A picture that is drawn narrower than its own width has shrunk, with all its text.
SCALE = "(picture) => picture.getScreenCTM().a"
OVERFLOW = "(root) => root.scrollWidth - root.clientWidth"


def test_the_full_screen_button_enlarges_the_table_which_still_plays(lab):
    table = lab(PORTAL).widget(0)
    page = table.root.page
    table('[data-do="full-screen"]').click()
    expect(page.locator(".eth-root:fullscreen")).to_be_visible()
    page.wait_for_function("document.querySelector('.eth-root .eth-picture').getBoundingClientRect().width > 700")
    table.play("take a1")
    table('[data-do="full-screen"]').click()
    expect(page.locator(":fullscreen")).to_have_count(0)


@pytest.mark.parametrize("width", [480, 768])
def test_a_narrow_window_reflows_and_no_text_shrinks(own_lab, width):
    notebook = own_lab(PORTAL, FOUR_PLAYERS, CROWNS, viewport={"width": width, "height": 900})
    if notebook.page.evaluate("!jupyterapp.shell.leftCollapsed"):
        notebook.command("application:toggle-left-area")
    measured = []
    for cell in range(3):
        table = notebook.widget(cell)
        table.expect_at(frame="stacked")
        measured.append((round(table(".eth-picture").evaluate(SCALE), 2), table.root.evaluate(OVERFLOW)))
    assert measured == [(1, 0)] * 3


def test_a_long_press_shows_a_cards_tip_and_plays_nothing(own_lab):
    notebook = own_lab(PORTAL, "print(*table.game.moves, sep=',')", has_touch=True)
    table = notebook.widget(0)
    box = table('[data-spot="a2"]').bounding_box()
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    screen = notebook.page.context.new_cdp_session(notebook.page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    notebook.page.wait_for_timeout(900)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(table(".eth-tip")).to_be_visible()
    expect(table(".eth-tip")).to_contain_text("Lays a mountain on a2")
    with table.answered():
        table('[data-spot="d1"]').tap()
    expect(notebook.run(1)).to_have_text("take d1")


def test_a_tab_opens_with_no_message_to_python(lab):
    notebook = lab(CROWNS)
    table = notebook.widget(0)
    table.press("earlier")
    notebook.page.evaluate(f"""() => {{
        window.told = [];
        {hosts.KERNEL}.anyMessage.connect((_, {{ msg, direction }}) => {{
            if (direction === "send" && msg.header.msg_type === "comm_msg") told.push(msg.content.data);
        }});
    }}""")
    name = table('[data-opens][aria-pressed="false"]').first.get_attribute("data-opens")
    table(f'[data-opens="{name}"]').click()
    expect(table(f'[data-tab="{name}"]').first).to_be_visible()
    assert notebook.page.evaluate("told") == []
