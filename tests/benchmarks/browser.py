"""Click to repaint in a real JupyterLab, against a bare anywidget counter, and what a move sends to the page."""

import tempfile
from pathlib import Path
from random import Random
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

import ethyria_nb as eth
from tests.benchmarks.timing import report
from tests.browser import hosts
from tests.helpers import long_game, wander

WARM_UP = 3
MOVE = '.legal[data-move="take a3"]'
COUNTER = '''import anywidget, traitlets
class Counter(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
        const button = el.appendChild(document.createElement("button"));
        button.className = "counter";
        button.onclick = () => { model.set("clicks", model.get("clicks") + 1); model.save_changes(); };
        const paint = () => { button.textContent = button.dataset.step = model.get("count"); };
        model.on("change:count", paint);
        paint();
    } }"""
    clicks = traitlets.Int().tag(sync=True, echo_update=False)  # as the table's actions are
    count = traitlets.Int().tag(sync=True)
    @traitlets.observe("clicks")
    def _clicked(self, _):
        self.count += 1
Counter()'''
# A message posted from an animation frame arrives once that frame's style, layout and paint are done.
STOPWATCH = """(root) => {
    window.lap = new Promise((resolve, reject) => {
        const step = root.dataset.step;
        let clicked;
        addEventListener("click", (event) => { clicked = event.timeStamp }, { capture: true, once: true });
        setTimeout(() => reject(new Error("The click got no answer")), 30000);
        new MutationObserver((_, observer) => {
            if (root.dataset.step === step) return;
            observer.disconnect();
            const answer = performance.now() - clicked;
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => resolve({ answer, repaint: performance.now() - clicked });
            requestAnimationFrame(() => port2.postMessage(null));
        }).observe(root, { attributeFilter: ["data-step"] });
    });
}"""
SETTLED = """(root) => Promise.allSettled(
    root.closest(".jp-OutputArea").getAnimations({ subtree: true }).map((motion) => motion.finished))"""
LINKED = "display(table, eth.Timeline(table), eth.LogView(table))"

rng = Random(0)


def bushy_table(nodes, trunk=100):
    """Random variations off a line of `long_game`, with the cursor at that line's end."""
    table = eth.Table(long_game(trunk))
    while (missing := nodes - len(table.tree())) > 0:
        table.goto(fork := rng.randrange(trunk))
        table.play(*wander(table.game, min(missing, 30), seed=rng.random()).moves[fork:])
    table.goto(trunk)
    return table


def lap(page, root, target, frames):
    """One real click: milliseconds until the DOM has the answer and until it is painted, and the bytes received."""
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    root.evaluate(STOPWATCH)
    # Scrolling and pointing are painted first, and the click falls anywhere between two frames.
    page.wait_for_timeout(rng.uniform(100, 150))
    frames.clear()
    page.mouse.down()
    page.mouse.up()
    times = page.evaluate("window.lap")
    root.evaluate(SETTLED)  # or a sliding card would slow the next widget's turn
    page.wait_for_timeout(30)
    return times | {"bytes": sum(len(frame.encode() if isinstance(frame, str) else frame) for frame in frames)}


def measure(browser, folder, tables, rounds, *, linked):
    """The laps of the counter, then those of each table. They take turns, so that a busy moment hits all."""
    page, frames = hosts.new_page(browser), []

    def listen(socket):
        if "/api/kernels/" in socket.url:
            socket.on("framereceived", lambda frame: frames.append(frame))

    page.on("websocket", listen)
    cells = [COUNTER]
    for n, table in enumerate(tables):
        table.save(folder / f"{n}.json")
        cells.append(f"import ethyria_nb as eth\ntable = eth.Table.load('{n}.json')\n{LINKED if linked else 'table'}")
    with hosts.jupyterlab(folder) as jupyter:
        notebook = jupyter.open(page, *cells)
        counter = notebook.run(0).locator(".counter")
        counter.wait_for()
        shown = [notebook.widgets(cell, 3 if linked else 1) for cell in range(1, len(cells))]
        # The clock stops when the last widget is painted.
        players = [(counter, counter), *((widgets[-1].root, widgets[0](MOVE).first) for widgets in shown)]
        laps = [[] for _ in players]
        for _ in range(WARM_UP + rounds):
            for n in rng.sample(range(len(players)), len(players)):
                laps[n].append(lap(page, *players[n], frames))
        notebook.close()
    return [own[WARM_UP:] for own in laps]


def middle(laps, figure):
    return median(lap[figure] for lap in laps)


def in_milliseconds(laps):
    low, centre, high = quantiles((lap["repaint"] for lap in laps), method="inclusive")
    return f"{centre:.0f} ms (quartiles {low:.0f} and {high:.0f}; in the DOM after {middle(laps, 'answer'):.0f})"


def main(rounds="25", shown="alone"):
    """Each round adds a move to each table, so the sizes are those at the start.

    With "linked", a timeline and a log follow each table.
    """
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        if (path := hosts.find_browser(playwright)) is None:
            report("Click to repaint", "not measured: no Chromium or Chrome was found")
            return
        tables = {
            "at step 10": eth.Table(long_game(10)),
            "at step 1,000": eth.Table(long_game(1000)),
            "in a tree of 2,000 nodes": bushy_table(2000),
        }
        browser = playwright.chromium.launch(executable_path=path, args=hosts.FLAGS)
        counter, *others = measure(browser, Path(folder), tables.values(), int(rounds), linked=shown == "linked")
    report("Click to repaint of a bare counter", in_milliseconds(counter))
    for size, laps in zip(tables, others, strict=True):
        ratio = middle(laps, "repaint") / middle(counter, "repaint")
        report(f"Click to repaint {size}, against the counter", f"{ratio:.2f}×, {in_milliseconds(laps)}")
    report("Sent to the page for a click on the counter", f"{middle(counter, 'bytes'):,.0f} bytes")
    for size, laps in zip(tables, others, strict=True):
        report(f"Sent to the page for a move {size}", f"{middle(laps, 'bytes'):,.0f} bytes")
