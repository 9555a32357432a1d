from playwright.sync_api import expect


def test_a_board_is_entered_from_home_scored_and_played_on(lab):
    home = lab("import tempfile\neth.Home(tempfile.mkdtemp())").widget(0)
    home.press("tab", "real")
    home.press("editor", "city-of-crowns")
    home.press("player", 1)
    with home.answered():
        home.root.get_by_label("Unpaid Debts").fill("2")
        home.root.page.keyboard.press("Tab")
    home.press("section", "cards")
    with home.answered():
        home.root.get_by_label("Walls").select_option(label="Wall (1 Strength and 2 points)")
    expect(home("tr.eth-total")).to_have_text("−3Total")  # −6 for the Debts, 2 on the Wall, 1 for the goods
    assert home.root.bounding_box()["height"] <= 636

    home.press("start")
    home.press("edit")
    home.press("resume-game")
    home.expect_at(step=0)
