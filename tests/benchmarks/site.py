"""How soon the static site can be played, against the start of bare Pyodide."""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from ethyria_nb.site.additions import Additions
from ethyria_nb.site.writing import write_site
from tests.benchmarks.timing import report
from tests.browser import hosts, sites

_BARE_PAGE = """<!doctype html><main></main><script type="module">
new Worker("worker.js", { type: "module" }).onmessage = () => { document.querySelector("main").ariaBusy = "false" };
</script>"""
_BARE_WORKER = 'import { loadPyodide } from "./%s/pyodide.mjs"; (await loadPyodide()).runPython("1"); postMessage("");'
_WHEN = "(selector) => document.querySelector(selector) && performance.now()"


def seconds_until(browser, address, *selectors):
    """From the start of a first visit, with nothing cached."""
    page = hosts.new_page(browser)
    page.goto(address, wait_until="commit")
    times = [page.wait_for_function(_WHEN, arg=selector, polling=20).json_value() / 1000 for selector in selectors]
    page.context.close()
    return times


def main(rounds="5"):
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright, sites.serving(name) as address:
        folder = Path(name)
        write_site(folder, Additions(), sites.PYODIDE, None)
        (folder / "bare.html").write_text(_BARE_PAGE)
        (folder / "worker.js").write_text(_BARE_WORKER % next(folder.glob("pyodide-*")).name)
        browser = playwright.chromium.launch(executable_path=hosts.find_browser(playwright), args=hosts.FLAGS)
        times = []
        for _ in range(int(rounds)):
            (bare,) = seconds_until(browser, f"{address}/bare.html", sites.IDLE)
            times.append((bare, *seconds_until(browser, f"{address}/#deal=dezanno", ".eth-box", ".legal")))
    report("Bare Pyodide starts in a worker", f"{statistics.median(row[0] for row in times):.1f} s")
    for column, what in ((1, "The first screen"), (2, "A dealt game, ready for a move")):
        ratios = [row[column] / row[0] for row in times]
        report(f"{what}, against that", f"{statistics.median(ratios):.2f}× ({min(ratios):.2f} to {max(ratios):.2f})")
