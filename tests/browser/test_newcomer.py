"""A newcomer goes from the first notebook through a part of the course, by clicking alone and with no scrolling."""

import nbformat
from playwright.sync_api import expect

import ethyria_nb as eth
from ethyria_nb.core.output.assets import NOTEBOOKS
from ethyria_nb.core.output.picture import clicks
from tests.browser.test_lessons import Mouse, steps_of

SCENARIOS = ("dezanno", "degodass", "shagratt", "pudugruen")
SCROLLED = """(root) => [root, ...root.querySelectorAll("*")].some((box) => box.scrollTop > 0)"""


def first_cell(folder):
    cells = nbformat.read(NOTEBOOKS / "start-here.ipynb", as_version=4).cells
    source = next(cell.source for cell in cells if cell.cell_type == "code")
    return f"import os; os.chdir({str(folder)!r})\n{source}"


def expect_one_screen(home):
    assert [round(home.root.bounding_box()[side]) for side in ("width", "height")] == [880, 636]
    assert not home.root.evaluate(SCROLLED)


def play(home, game):
    """It draws whenever it can, so that the deck runs out."""
    move = "draw" if "draw" in game.legal_moves() else game.legal_moves()[-1]
    for spot in clicks(game._visible(1))[move]:
        home.spot(spot)
    expect_one_screen(home)
    return game.play(move)


def answer_a_drill(home):
    if home("[data-field]").count():
        home("[data-field]").fill("99")
    home.click('[data-do="answer"], [data-do="check"]')
    expect(home(".eth-verdict")).to_be_in_viewport()
    expect_one_screen(home)


def test_a_part_its_coached_game_and_some_drills(own_lab, tmp_path):
    notebook = own_lab(first_cell(tmp_path), viewport={"width": 1366, "height": 768})

    def restart():
        notebook.restart_kernel()
        home = notebook.widget(0)
        home.press("tab", "learn")
        expect_one_screen(home)
        home.press("continue")
        return home

    home = notebook.widget(0)
    home.press("tab", "learn")
    home.press("lesson", SCENARIOS[0])
    mouse = Mouse(home)
    for name in SCENARIOS:
        for step in steps_of(name):
            mouse.respond(step, step.solution, step.answer)
            home.expect_at(mood="right")
            mouse.go_on()
        expect_one_screen(home)

    home.expect_at(coached=1, step=0)
    expect(home(".eth-coach")).to_be_in_viewport()
    game = play(home, play(home, eth.load(tmp_path / "coached" / "dezanno.json")))
    home = restart()
    home.expect_at(coached=1, step=2)
    while not game.over:
        game = play(home, game)
    home.press("onward")

    for _ in range(3):
        answer_a_drill(home)
        home.press("next")
    task = home(".eth-title").inner_text()
    home = restart()
    expect(home(".eth-title")).to_have_text(task)
    home.press("edit")
    home.press("mistakes")
    answer_a_drill(home)
