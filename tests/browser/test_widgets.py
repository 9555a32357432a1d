"""The other widgets in a real JupyterLab, alone and linked to a table."""

import re

from playwright.sync_api import expect

from tests.browser.games import GAME, HOSTILE_NOTE, STUDY, assert_inert


def test_a_board_shows_marks_from_python_and_reports_every_click(lab):
    notebook = lab(
        """board = eth.Board(eth.Kingdom("EOF/?E?"), highlights="a2", arrows=[("a2", "c2")])
clicks = []
board.observe(lambda change: clicks.append(change["new"]), "clicked")
board""",
        "board.highlights, board.arrows = clicks, []\nprint(*clicks)",
    )
    board = notebook.widget(0)
    board.expect_lit("a2")
    expect(board(".arrow")).to_have_count(1)
    board.spot("b2")  # the arrow lies over it
    board.spot("c1")
    expect(notebook.run(1)).to_have_text("b2 c1")
    board.expect_lit("b2", "c1")
    expect(board(".arrow")).to_have_count(0)


def test_a_timeline_moves_the_table_by_buttons_keys_slider_and_tree(lab):
    table, timeline = lab(STUDY + "VBox([table, eth.Timeline(table)])").widgets(0, 2)
    timeline.press("first")
    table.expect_at(node=0)
    for key, node in {"ArrowRight": 1, "End": 4, "ArrowDown": 5, "ArrowLeft": 3}.items():
        timeline.key(key)
        table.expect_at(node=node)
    slider = timeline(".eth-slider")
    width, mouse = slider.bounding_box()["width"], slider.page.mouse
    slider.hover(position={"x": width * 0.75, "y": 14})
    mouse.down()
    for node in (2, 1):  # the table follows while the button is still held
        slider.hover(position={"x": width * node / 4, "y": 14})
        table.expect_at(node=node)
    mouse.up()
    timeline.expect_at(node=1)
    timeline.press("goto", 5)
    table.expect_at(node=5)
    expect(slider).to_have_value("4")


def test_a_line_is_started_promoted_deleted_and_restored(lab):
    table, timeline = lab(STUDY + "VBox([table, eth.Timeline(table)])").widgets(0, 2)
    table.press("undo")
    table.play("reveal a1")
    expect(timeline(".eth-side")).to_have_text(["4 reveal d1", "4 reveal a1"])
    timeline.press("promote")
    expect(timeline(".eth-side")).to_have_text(["4 reveal b1", "4 reveal d1"])
    timeline.press("delete")
    expect(timeline(".eth-side")).to_have_text(["4 reveal d1"])
    table.expect_at(node=3)
    timeline.press("restore")
    table.expect_at(node=6)


def test_autoplay_runs_to_the_end_and_stops(lab):
    timeline = lab(STUDY + "table.goto(0)\neth.Timeline(table, interval=0.05)").widget(0)
    timeline.press("autoplay")
    timeline.expect_at(step=4, tick=0)
    expect(timeline('[data-do="autoplay"]')).to_have_text("Autoplay")


def test_a_typed_note_stays_on_its_node_and_its_html_is_inert(lab):
    table, timeline = lab(STUDY + "VBox([table, eth.Timeline(table)])").widgets(0, 2)
    timeline("textarea").fill(HOSTILE_NOTE)
    timeline("textarea").press_sequentially(" dd")  # outside a field, this deletes the cell
    timeline('[data-do="goto"][data-value="5"]').click()
    timeline.expect_at(node=5)
    expect(timeline("textarea")).to_have_value("")
    timeline.press("goto", 4)
    expect(timeline("textarea")).to_have_value(f"{HOSTILE_NOTE} dd")
    expect(table(".eth-note")).to_be_visible()
    assert_inert(table(".eth-note"))


def test_a_log_is_filtered_by_rule_and_a_row_shows_its_position(lab):
    table, log = lab(STUDY + "VBox([table, eth.LogView(table)])").widgets(0, 2)
    expect(log(".eth-row")).to_have_count(5)
    log.choose("cites", "E-TURN-2")
    expect(log(".eth-row b")).to_have_text(["take a3"])
    log.click(".eth-row li", position={"x": 5, "y": 5})
    table.expect_at(node=2)
    expect(log("[aria-current]")).to_contain_text("take a3")


def test_a_log_is_filtered_by_player(lab):
    log = lab("""game = eth.new_game("ethyria", seed=2, setup={"kingdoms": ["????/EOF?/?P??/????"] * 2})
eth.LogView(game.play("take a1", "take d4"))""").widget(0)
    log.choose("player", "2")
    expect(log(".eth-row b")).to_have_text(["take d4"])


def test_pointing_at_a_score_lights_its_cards_on_the_table_or_in_its_own_picture(lab):
    sheets = 'eth.ScoreSheet(table), eth.ScoreSheet(eth.Kingdom("EOF/???"))'
    table, linked, alone = lab(f"table = eth.Table({GAME})\nVBox([table, HBox([{sheets}])])").widgets(0, 3)
    linked("[data-point]").hover()
    table.expect_lit("b2", "b3", "c3")
    alone("[data-point]").hover()
    alone.expect_lit("a2", "c2")
    table.expect_lit()


def test_a_cited_id_opens_its_rule_in_place_and_on_a_linked_card(lab):
    table, card = lab(f"table = eth.Table({GAME})\nVBox([table, eth.RuleCard(table)])").widgets(0, 2)
    table.spot("b2")
    table.press("rule", "DEZ-2")
    expect(table(".eth-drawer")).to_contain_text("Source:")
    card.expect_at(rule="DEZ-2")
    table.click('.eth-drawer > [data-do="rule"]')
    expect(table(".eth-drawer")).to_have_count(0)
    card.choose("rule", "E-TURN-3")
    expect(card(".eth-drawer")).to_contain_text("Locked cards")


def test_an_editor_scores_what_is_clicked_and_plays_from_it(lab):
    notebook = lab("editor = eth.Editor()\neditor", "print(editor.setup['kingdoms'][0], *editor.table.game.moves)")
    editor = notebook.widget(0)
    for spot in ("brush:E", "a3", "a2", "brush:F", "b3"):
        editor.spot(spot)
    expect(editor("tr.eth-total")).to_have_text("2Total")
    expect(editor('[data-spot="two-elves"]')).to_have_attribute("data-tip", re.compile("; met"))
    editor.spot("two-elves")
    expect(editor("tr.eth-total")).to_have_text("4Total")
    editor.press("show-code")
    expect(editor("pre")).to_contain_text("????/EF??/E???/????")
    editor.press("start")
    editor.play("draw")
    editor.press("edit")
    expect(editor("tr.eth-total")).to_have_text("4Total")
    expect(notebook.run(1)).to_have_text("????/EF??/E???/???? draw")


def test_a_linked_editor_puts_its_position_on_the_table(lab):
    table, editor = lab(f"table = eth.Table({GAME})\nVBox([table, eth.Editor(table)])").widgets(0, 2)
    editor.spot("brush:D")
    editor.spot("d1")
    editor.press("start")
    expect(table('[data-spot="d1"]')).to_have_attribute("data-face", "D")


def test_two_views_of_a_table_stay_in_step_and_another_table_is_left_alone(lab):
    cell = f"table, other = eth.Table({GAME}), eth.Table({GAME})\ndisplay(table, table, other)"
    first, second, other = lab(cell).widgets(0, 3)
    first.play("take a1")
    second.expect_at(step=1)
    second.play("take d1")
    first.expect_at(step=2)
    assert other.step == 0


def test_a_difference_is_a_picture_with_the_facts_under_it(lab):
    output = lab(STUDY + "table.diff(4, 5)").run(0)
    picture = output.get_by_alt_text("Node 4: reveal b1 | Node 5: reveal d1")
    assert picture.evaluate("async (image) => { await image.decode(); return image.naturalWidth }") > 500
    expect(output.locator("td:first-child")).to_contain_text(["card.b1", "card.d1"])
