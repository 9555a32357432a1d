"""A question is asked and settled in a real JupyterLab, by clicking and typing alone."""

from playwright.sync_api import expect


def ask(widget, question):
    widget('input[data-do="ask-question"]').fill(question)
    widget.key("Enter")


def test_a_group_asks_adopts_a_reading_and_keeps_its_own_answer(own_lab, tmp_path):
    cells = (f"home = eth.Home({str(tmp_path)!r})\nhome", "print(home.table.game.rulings['own-discard'])")
    notebook = own_lab(*cells, viewport={"width": 1366, "height": 768})
    home = notebook.widget(0)
    home.press("choose", "dezanno")
    home('[data-do="seed"]').fill("5")
    home('[data-do="start"]').click(delay=100)
    home.expect_at(step=0)
    for square in ("b3", "c3", "b2", "c2"):
        if home.step == 0:  # the last card may need no click
            home.spot(square)
    home.play("take a1")

    home.press("ask")
    expect(home('input[data-do="ask-question"]')).to_be_focused()
    ask(home, "can i take back my discrad?")
    expect(home(".eth-open-point")).to_contain_text("In this game: The top discard can always be taken.")
    home.press("ask-ruling", "own-discard")
    for reading in ("allowed", "forbidden"):
        expect(home(f'[data-reading="{reading}"] h3')).to_be_in_viewport()
    home.press("adopt", "forbidden")
    expect(home("[data-in-force]")).to_have_attribute("data-reading", "forbidden")

    home.press("ask-back")
    ask(home, "Who brings the biscuits?")
    home.press("ask-write")
    home('[data-do="answer"]').fill("The looser.\nAnd the tea.")
    home('[data-do="save"]').click(delay=100)
    expect(home(".eth-case")).to_contain_text("The looser.")
    assert [round(home.root.bounding_box()[side]) for side in ("width", "height")] == [880, 636]
    home.key("Escape")
    home.expect_at(step=2)
    expect(home(".legal[data-move^=take]")).to_have_count(0)
    expect(notebook.run(1)).to_have_text("forbidden")

    notebook.restart_kernel()
    home = notebook.widget(0)
    home.press("tab", "ask")
    ask(home, "biscuit")
    home.press("ask-correct")
    expect(home('[data-do="answer"]')).to_have_value("The looser.\nAnd the tea.")
    home('[data-do="answer"]').fill("The loser.\nAnd the tea.")
    home('[data-do="save"]').click(delay=100)
    expect(home(".eth-case")).to_contain_text("The loser.")
    home.press("ask-back")
    expect(home('[data-do="ask-answer"]')).to_have_count(1)
    expect(home(".eth-full-answer")).to_contain_text("The loser.")

    home.press("tab", "play")
    home.press("choose", "pudugruen")
    home.press("start")
    expect(notebook.run(1)).to_have_text("forbidden")
