"""Bots and hints in a real JupyterLab."""

from playwright.sync_api import expect

AGAINST = """
def hasty(view, rng):
    return next((move for move in view.legal_moves() if move.verb == "draw"), view.legal_moves()[0])

table = eth.Table(eth.new_game("ethyria", seed=1), bots={2: hasty})
table.play("arrange GOPS", "draw")
table
"""
WATCH = """(root) => {
    window.steps = [];
    new MutationObserver(() => steps.push(+root.dataset.step)).observe(root, { attributeFilter: ["data-step"] });
}"""


def test_a_bot_answers_move_by_move_and_undo_returns_to_the_person(lab):
    notebook = lab(AGAINST, "print(table.game.step)")
    table = notebook.widget(0)
    table.expect_at(step=3, behind=0)
    table.root.evaluate(WATCH)
    table.click('.legal[data-move="place a1"]')
    expect(printed := notebook.run(1)).not_to_be_empty()
    table.expect_at(behind=0)
    last = int(printed.inner_text())
    assert last > 5
    table.expect_at(step=last)
    shown = [step for step in table.root.evaluate("() => steps") if step != 3]
    assert list(dict.fromkeys(shown)) == [*range(4, last + 1)]
    table.press("undo")
    assert table.step == 3


def test_the_hint_button_lists_three_moves(lab):
    table = lab(AGAINST).widget(0)
    table.expect_at(step=3, behind=0)
    table.press("hint")
    expect(table(".eth-drawer li")).to_have_count(3)
    expect(table(".eth-drawer")).to_contain_text("your chance to win")
    table.press("hint")
    expect(table(".eth-drawer")).to_have_count(0)
