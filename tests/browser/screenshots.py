"""Take the manual's screenshots in a real JupyterLab: `python -m tests.browser.screenshots [name ...]`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.browser import hosts
from tests.helpers import ROOT

TABLE = """import ethyria_nb as eth
table = eth.Table(eth.new_game("dezanno", seed=5))
table.play("arrange PMOE", "take a3", "draw", "reveal b1", "draw", "reveal a2", "draw", "reveal c1", "draw")
"""
LINKED = """from ipywidgets import HBox, VBox
table.play("place c4", "claim four-tribes")
table.play("reveal d1", "draw", at=5)
table.play("place a4", at=9)
table.note("The human is the **fourth tribe**, so this square wins a Legend (E-LEG-1).", at=10)
table.goto(10)
VBox(
    [table, HBox([eth.Timeline(table), eth.LogView(table)]), HBox([eth.ScoreSheet(table), eth.RuleCard(table)])],
    layout={"width": "884px"},
)"""
PALADINS = """import random
import ethyria_nb as eth
game, rng = eth.new_game({variant!r}, players=1, seed={seed}), random.Random(1)
while game.facts()["round"] < 4 or game.facts()["decision"] != "act":
    moves = game.legal_moves()
    building = [move for move in moves if move.verb in ("commission", "garrison", "fortify", "convert", "enlist")]
    game = game.play(rng.choice(building or [move for move in moves if move != "pass"] or moves))
eth.Table(game)"""
LESSON = """import ethyria_nb as eth
lesson = eth.Lesson("portals", progress=None)
number, step = next((n, step) for n, step in enumerate(lesson._presenter.script.steps, 1) if step.kind == "pick")
lesson.goto(number)
lesson.answer(step.mistakes[0].answer)
lesson"""
# The cell, what the shot frames, what is pointed at, and what shows once the page has answered that.
SHOTS = {
    "home": ("import ethyria_nb as eth\neth.Home()", ".eth-root", "button", "button"),
    "table": (TABLE + "table", ".eth-root", '[data-spot="c4"]', ".eth-preview"),
    "explore": (TABLE + LINKED, ".widget-vbox", "[data-point]", "[data-lit]"),
    "editor": (
        'import ethyria_nb as eth\neth.Editor("MDF?/EOFH/?PGS/X???")',
        ".eth-root",
        '[data-spot="a3"]',
        ".eth-far",
    ),
    "lesson": (LESSON, ".eth-root", '[data-do="hint"]', ".eth-verdict"),
    "paladins": (PALADINS.format(variant="paladins", seed=3), ".eth-root", '[data-spot="p1.hunt"]', ".eth-tip"),
    "crowns": (PALADINS.format(variant="city-of-crowns", seed=5), ".eth-root", '[data-spot="p1.hunt"]', ".eth-tip"),
}

if __name__ == "__main__":
    with TemporaryDirectory() as folder, sync_playwright() as playwright, hosts.jupyterlab(Path(folder)) as jupyter:
        browser = playwright.chromium.launch(executable_path=hosts.find_browser(playwright), args=hosts.FLAGS)
        notebook = jupyter.open(hosts.new_page(browser, viewport={"width": 1340, "height": 2600}), "")
        for name, (cell, frame, pointed, answer) in SHOTS.items():
            if sys.argv[1:] and name not in sys.argv[1:]:
                continue
            output = notebook.rewrite(cell).run(0)
            output.locator(pointed).first.hover()
            expect(output.locator(answer).first).to_be_visible()
            output.locator(frame).screenshot(path=ROOT / "docs" / "images" / f"{name}.png")
        notebook.close()
