"""Take the manual's screenshots in a real JupyterLab: `python -m tests.browser.screenshots`."""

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
# The cell, what the shot frames, what is pointed at, and what shows once the page has answered that.
SHOTS = {
    "table": (TABLE + "table", ".eth-root", '[data-spot="c4"]', ".eth-preview"),
    "explore": (TABLE + LINKED, ".widget-vbox", "[data-point]", "[data-lit]"),
    "editor": (
        'import ethyria_nb as eth\neth.Editor("MDF?/EOFH/?PGS/X???")',
        ".eth-root",
        '[data-spot="a3"]',
        ".eth-far",
    ),
}

if __name__ == "__main__":
    with TemporaryDirectory() as folder, sync_playwright() as playwright, hosts.jupyterlab(Path(folder)) as jupyter:
        browser = playwright.chromium.launch(executable_path=hosts.find_browser(playwright), args=hosts.FLAGS)
        notebook = jupyter.open(hosts.new_page(browser, viewport={"width": 1340, "height": 2000}), "")
        for name, (cell, frame, pointed, answer) in SHOTS.items():
            output = notebook.rewrite(cell).run(0)
            output.locator(pointed).first.hover()
            expect(output.locator(answer).first).to_be_visible()
            output.locator(frame).screenshot(path=ROOT / "docs" / "images" / f"{name}.png")
        notebook.close()
