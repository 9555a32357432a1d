"""Take the manual's screenshots in a real JupyterLab: `python -m tests.browser.screenshots`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser import hosts
from tests.helpers import ROOT

OPENING = ("arrange PMOE", "take a3", "draw", "reveal b1", "draw", "reveal a2", "draw", "reveal c1", "draw", "place c4")
SHOTS = {"table": (f"eth.Table(eth.new_game('dezanno', seed=5).play(*{OPENING}))", "a2")}

if __name__ == "__main__":
    with TemporaryDirectory() as folder, sync_playwright() as playwright, hosts.jupyterlab(Path(folder)) as jupyter:
        browser = playwright.chromium.launch(executable_path=hosts.find_browser(playwright), args=hosts.FLAGS)
        for name, (cell, spot) in SHOTS.items():
            page = hosts.new_page(browser, viewport={"width": 1340, "height": 1500})
            notebook = jupyter.open(page, f"import ethyria_nb as eth\n{cell}")
            widget = notebook.widget(0)
            widget(f'[data-spot="{spot}"]').hover()
            widget.root.screenshot(path=ROOT / "docs" / "images" / f"{name}.png")
            notebook.close()
