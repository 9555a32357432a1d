"""The table in a real JupyterLab."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.games import PORTAL, table_of
from tests.helpers import won_case

# Each shape with its attributes, and for an emblem the shapes that it stands for.
DRAWN = """(root) => [...root.querySelectorAll("svg > g, svg > g *")].map((shape) => [
    [...shape.attributes].filter(({ name }) => name !== "tabindex").map(({ name, value }) => name + value).sort(),
    shape.textContent,
    shape.matches("use") && root.querySelector(shape.getAttribute("href")).innerHTML,
])"""


def arrange(table, order):
    """The cards come up in the order of the box; each is put on the square that `order` gives it."""
    for card in sorted(order, key="PFMSOHEDGX".index):
        table.spot(("b3", "c3", "b2", "c2")[order.index(card)])


def test_a_whole_game_of_dezanno_by_clicking(lab):
    case = won_case("dezanno")
    moves = [step["move"] for step in case["steps"]]
    notebook = lab(
        f"table = eth.Table(eth.new_game('dezanno', setup={case['setup']!r}))\ntable",
        "log = table.log()\nprint(','.join(log['move']), log['fortification'].iloc[-1], table.game.won)",
    )
    table = notebook.widget(0)
    table.play(*moves)
    expect(table(".eth-prompt")).to_contain_text("You win!")
    expect(notebook.run(1)).to_have_text(f"{','.join(moves)} {case['score']} True")


def test_the_opening_is_arranged_by_clicking_and_undone(lab):
    setup = {"kingdom": "????/?--?/?--?/????", "centres": ["HEFM"]}
    notebook = lab(f"table = eth.Table(eth.new_game('dezanno', setup={setup}))\ntable", "print(*table.game.moves)")
    table = notebook.widget(0)
    table.spot("b3")
    table.spot("b3")  # takes the card back
    arrange(table, "EMHF")
    table.press("undo")
    assert table.step == 0
    table.press("redo")
    expect(notebook.run(1)).to_have_text("arrange EMHF")


def test_pointing_shows_portals_and_an_illegal_click_shows_the_rule(lab):
    table = lab(PORTAL).widget(0)
    table('[data-spot="a3"]').hover()
    expect(table(".eth-tip")).to_contain_text("Through a portal: b2 and c3.")
    expect(table(".eth-near")).to_have_attribute("data-spot", "b3")
    assert {spot.get_attribute("data-spot") for spot in table(".eth-far").all()} == {"b2", "c3"}
    table.spot("b2")
    expect(table(".eth-status")).to_contain_text("b2 holds a city, and a city cannot be replaced (DEZ-2)")
    expect(table(".eth-tip")).to_be_hidden()
    assert table.step == 0


def test_a_double_click_or_a_stale_click_plays_one_move(lab):
    notebook = lab(PORTAL, "print(*table.game.moves, sep=',')")
    table = notebook.widget(0)
    # `take a1` stays legal, so a second click that got through would play it again.
    table.click('[data-spot="a1"]', click_count=2, delay=150)
    assert table.step == 1
    table.root.evaluate("""(root) => {
        for (const name of ["d1", "d4"]) {
            root.querySelector(`[data-spot="${name}"]`).dispatchEvent(new MouseEvent("click", { bubbles: true }));
        }
    }""")
    expect(table(".eth-status")).to_contain_text("meant for an earlier picture")
    expect(notebook.run(1)).to_have_text("take a1,take d1")


def test_a_refused_move_in_a_cell_is_one_sentence(lab):
    notebook = lab(PORTAL, "table.play('take b3')")
    notebook.run(0)
    expect(notebook.run(1)).to_have_text(
        "IllegalMove: “take b3” is refused: b3 holds a portal, which is locked once it is face up (E-TURN-3)."
    )


def test_pointing_at_a_legal_move_previews_it_and_plays_nothing(lab):
    table = lab(PORTAL).widget(0)
    table('[data-spot="a2"]').hover()
    expect(table(".eth-preview")).to_contain_text("Lays a mountain on a2")
    expect(table(".eth-preview")).to_contain_text("score 3 → 4")
    table('[data-spot="deck"]').hover()
    expect(table(".eth-tip")).to_be_visible()
    expect(table(".eth-tip")).not_to_contain_text(re.compile("plain|forest|mountain|portal|human|elf|dwarf|goblin"))
    assert table.step == 0


def test_the_language_is_switched_on_the_table(lab):
    table = lab(PORTAL).widget(0)
    table.press("lang", "ru")
    expect(table.root).to_have_attribute("lang", "ru")
    expect(table(".eth-stage")).to_contain_text("Дезанно")
    expect(table('[data-spot="a3"]')).to_contain_text("Эльфы")


def test_the_code_button_gives_a_cell_that_rebuilds_the_line(lab):
    table = lab(PORTAL).widget(0)
    table.play("take a1", "draw")
    table.press("code")
    exec(table("pre").inner_text(), names := {})
    assert list(map(str, names["game"].moves)) == ["take a1", "draw"]


@pytest.mark.parametrize("variant", ["degodass", "shagratt"])
def test_a_picture_that_was_patched_move_by_move_is_the_one_that_python_drew(lab, variant):
    moves = [step["move"] for step in won_case(variant)["steps"]][:25]
    notebook = lab(table_of(won_case(variant)), f"for move in {moves}:\n    table.play(move)\ntable")
    patched, fresh = notebook.widget(0), notebook.widget(1)
    patched.expect_at(step=25)
    fresh.expect_at(step=25)
    expect(notebook.page.locator(".eth-ghost")).to_have_count(0)
    assert patched.root.evaluate(DRAWN) == fresh.root.evaluate(DRAWN)
