"""Playing without a mouse, without sight, without motion, and on a small screen."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.games import PORTAL, STUDY, study, table_of, win
from tests.helpers import won_case

NOTE = "Why **here**? See DEZ-2 and [the shop](https://example.org)."
EVERY_WIDGET = f"""{STUDY}table.note({NOTE!r})
linked = [kind(table) for kind in (eth.Timeline, eth.LogView, eth.ScoreSheet, eth.RuleCard, eth.Board)]
others = [eth.Table(eth.new_game(name, seed=1)) for name in ("ethyria", "degodass", "shagratt", "pudugruen")]
VBox([table, *linked, eth.Editor("????/EOF?/?P??/????"), *others])"""

# An observer runs just after the repaint, before any animation can have ended.
WATCH_MOTION = """(root) => new MutationObserver(() => {
    window.moving = root.getAnimations({ subtree: true }).map(({ effect }) => effect.getKeyframes()[0].transform ?? "");
}).observe(root, { attributeFilter: ["data-step"] })"""
AT_REST = "(root) => Promise.allSettled(root.getAnimations({ subtree: true }).map((motion) => motion.finished))"


def serious_violations(page, selector):
    found = Axe().run(page, context=selector).response["violations"]
    grave = (violation for violation in found if violation["impact"] in ("serious", "critical"))
    return [
        (violation["id"], node["html"], node["failureSummary"]) for violation in grave for node in violation["nodes"]
    ]


def test_a_whole_game_by_keyboard(lab):
    notebook = lab(table_of(case := won_case("dezanno")))
    table, keyboard = notebook.widget(0), notebook.page.keyboard

    def press_until(key, selector):
        for _ in range(40):
            if table(f"{selector}:focus").count():
                return
            keyboard.press(key)
        pytest.fail(f"{key} does not reach {selector}")

    def activate(spot):
        press_until("PageDown", f'[data-spot="{spot}"]')
        table.key("Enter")

    table.root.focus()
    press_until("Tab", "[data-spot]")
    win(table, case, activate)
    expect(table("[aria-live]")).to_contain_text("You win")


def test_the_arrows_move_over_labelled_squares_and_a_move_is_announced(lab):
    notebook = lab(PORTAL)
    table = notebook.widget(0)
    table('[data-spot][tabindex="0"]').focus()
    for key in ("ArrowDown", "ArrowDown"):
        notebook.page.keyboard.press(key)
    expect(table(":focus")).to_have_accessible_name(re.compile("^a2.*face.down.*you can click it"))
    expect(table(":focus")).to_have_role("button")
    expect(table(".eth-preview")).to_contain_text("Lays a mountain on a2")
    table.key(" ")
    expect(table("[aria-live]")).to_contain_text("Lays a mountain on a2")
    expect(table(":focus")).to_have_attribute("data-spot", "a2")


def test_a_whole_game_by_touch_in_a_narrow_column(own_lab):
    case = won_case("shagratt")
    # It is tall, so that nothing scrolls between two taps.
    notebook = own_lab(table_of(case), has_touch=True, viewport={"width": 420, "height": 1400})
    notebook.page.evaluate("jupyterapp.shell.collapseLeft()")
    table = notebook.widget(0)
    expect(table(".eth-prompt")).to_be_visible()

    def tap(spot):
        target = table(f'[data-spot="{spot}"]')
        table.root.evaluate(AT_REST)  # a card is thin while it flips
        box = target.bounding_box()
        assert min(box["width"], box["height"]) >= 24, f"{spot} is too small for a finger"
        # Two quick taps near each other are a double tap, which plays once. This one, on plain text, parts them.
        table(".eth-prompt").tap(position={"x": 20, "y": 16})
        with table.answered():
            target.tap()

    win(table, case, tap)
    expect(table(".eth-prompt")).to_contain_text("You win")
    assert table.root.evaluate("(root) => root.scrollWidth <= root.clientWidth")


def test_cards_slide_and_flip_unless_motion_is_reduced_and_the_last_move_stays_marked(lab):
    notebook = lab(PORTAL)
    table, page = notebook.widget(0), notebook.page
    table.root.evaluate(WATCH_MOTION)

    def motions(action, *arguments):
        action(*arguments)
        table.root.evaluate(AT_REST)
        return sorted(filter(None, (transform.partition("(")[0] for transform in page.evaluate("window.moving"))))

    page.emulate_media(reduced_motion="no-preference")
    try:
        assert motions(table.play, "take a1") == ["translate", "translate"]  # the card and the discard change places
        assert motions(table.play, "draw") == ["translate"]
        assert "scaleX" in motions(table.play, "reveal d4")
        expect(table(".eth-ghost")).to_have_count(0)
    finally:
        page.emulate_media(reduced_motion="reduce")
    table.press("undo")
    assert motions(table.press, "redo") == []
    expect(table("[data-spot]:has(.last-move)")).to_have_attribute("data-spot", "d4")


def test_axe_finds_nothing_serious_in_any_widget_in_either_theme(lab):
    notebook = lab(EVERY_WIDGET)
    table, *_ = notebook.widgets(0, 11)
    table.press("rule", "DEZ-2")
    table.press("code")
    light, paper = serious_violations(notebook.page, ".eth-root"), "(root) => getComputedStyle(root).backgroundColor"
    before = table.root.evaluate(paper)
    notebook.theme("Dark")
    try:
        assert table.root.evaluate(paper) != before
        assert light + serious_violations(notebook.page, ".eth-root") == []
    finally:
        notebook.theme("Light")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious_in_the_exported_page(exported, scheme):
    table = study()
    table.note(NOTE)
    page = exported(table)
    page.root.page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    page.press("last")
    page.press("rule", "DEZ-2")
    assert serious_violations(page.root.page, "html") == []
