from playwright.sync_api import expect


def test_the_score_pad_is_filled_in_from_the_keyboard(lab):
    notebook = lab("pad = eth.ScorePad('city-of-crowns')\npad", "print(pad.score(1), pad.score(2))")
    pad = notebook.widget(0)
    pad('[data-do="paid_debts"]').fill("2")
    pad.key("Tab")
    expect(pad('[data-do="silver"]')).to_be_focused()
    notebook.page.keyboard.type("7")
    pad.key("Tab")
    expect(pad(".eth-sheet .eth-total")).to_contain_text("4")
    pad.press("player", 2)
    pad('[data-do="faith"]').fill("40")
    pad.key("Tab")
    expect(pad(".eth-alert")).to_contain_text("from 0 to 12")
    expect(pad('[data-do="faith"]')).to_have_value("0")
    expect(notebook.run(1)).to_have_text("4 0")
