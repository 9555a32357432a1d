"""Naming and correcting the cards of a real box, with a real keyboard and mouse."""

from playwright.sync_api import expect


def test_an_early_card_is_corrected_in_three_clicks(lab):
    notebook = lab(
        "game = eth.new_game('paladins', players=1, difficulty='easy', chance='manual').play('card order-attack')\n"
        "table = eth.Table(game)\ntable",
        "print(table.game.moves[1], table.game.step)",
    )
    table = notebook.widget(0)
    table("[data-field]").click()
    for row, step in (("T01, T04, T07, T10, T13", 6), ("O01, O02, O03, O04, O05, O06", 12)):
        notebook.page.keyboard.type(row)
        table.key("Enter")
        table.expect_at(step=step)
    table.play("hire 3", "card T20", "card order-fortify", "card V01", "card V02", "card roland", "card oliver")
    table.play("card otton", "paladin roland")

    table.click('[data-do="earlier"]')
    table.click('.eth-named:has-text("Townsfolk, slot 1: Abbot")')
    table.click('.legal[data-move="card T02"]')

    expect(table(".eth-status")).to_contain_text("Step 2 is corrected")
    notebook.page.evaluate("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    expect(table(".eth-tip")).to_be_hidden()  # another card is under the pointer now, and its tip would hide that
    expect(notebook.run(1)).to_contain_text("card T02 21")


def test_the_form_for_a_card_fits_the_table_in_russian(lab):
    table = lab(
        "game = eth.new_game('city-of-crowns', players=1, chance='manual', lang='ru')\n"
        "while 'card roland' not in game.legal_moves(): game = game.play(game.legal_moves()[0])\n"
        "eth.Table(game)"
    ).widget(0)
    height = table.root.bounding_box()["height"]
    table.press("different")
    table.press("card-field", "reward")
    assert table(".eth-card-form").evaluate("(form) => form.scrollHeight <= form.clientHeight")
    assert table.root.bounding_box()["height"] == height
