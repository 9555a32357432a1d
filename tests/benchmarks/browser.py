"""Click to repaint in a real JupyterLab, against a bare anywidget counter, and what a move sends to the page."""

import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

from playwright.sync_api import sync_playwright

import ethyria_nb as eth
from ethyria_nb.core.output.picture import clicks
from tests.benchmarks.timing import report
from tests.browser import hosts
from tests.helpers import long_game, wander

WARM_UP = 3
LOOP = 150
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
PLAYS = f"""import time
for _ in range({LOOP}):
    table.play("take a3")
print(time.time())"""
PAINTED = """([root, step]) => new Promise((resolve) => {
    const look = () => requestAnimationFrame(root.dataset.step === step ? () => resolve(Date.now() / 1000) : look);
    look();
})"""

rng = Random(0)


class Subject(NamedTuple):
    name: str
    table: eth.Table
    moves: list[str]
    """One for each round."""
    linked: bool = False

    def cell(self, file):
        shown = "display(table, eth.Timeline(table), eth.LogView(table))" if self.linked else "table"
        return f"import ethyria_nb as eth\ntable = eth.Table.load({file!r})\ntable.viewer = 1\n{shown}"


def played_on(name, game, count, *, linked=False):
    """With random moves from there."""
    moves = wander(game, count, seed=1).moves[game.step :]
    assert len(moves) == count, f"{name} does not last for so many rounds"
    return Subject(name, eth.Table(game), list(moves), linked)


def subjects(count):
    dezanno = wander(eth.new_game("dezanno", seed=1), 2)
    crowns = wander(eth.new_game("city-of-crowns", players=1, seed=1), 10)
    same = ["take a3"] * count
    return [
        Subject("Dezanno at step 1,000", eth.Table(long_game(1000)), same),
        played_on("Dezanno", dezanno, count),
        played_on("City of Crowns", crowns, count),
        played_on("three linked widgets", dezanno, count, linked=True),
        Subject("the same, in 2,000 nodes", bushy_table(2000), same, linked=True),
    ]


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


def last_click(widget, subject, move):
    """Make all but the last of a move's clicks, and give the spot for that one."""
    *picks, last = clicks(subject.table.game._visible(1))[move]
    subject.table.play(move)
    for spot in picks:
        widget.spot(spot)
    return widget(widget.turn_to(f'[data-spot="{last}"]')).first


def lag_after_loop(notebook, first_cell):
    """The seconds from the end of a loop of plays until the page shows its last position."""
    table = notebook.widget(first_cell)
    table.root.scroll_into_view_if_needed()
    goal = str(table.step + LOOP)
    began = time.time()
    output = notebook.start(first_cell + 1)
    painted = notebook.page.evaluate(PAINTED, [table.root.element_handle(), goal])
    ended = float(output.locator("pre").inner_text())
    return f"{max(0, painted - ended):.2f} s, after a loop of {ended - began:.2f} s"


def measure(browser, folder, subjects, count):
    """The laps of the counter, then those of each table. They take turns, so that a busy moment hits all."""
    page, frames = hosts.new_page(browser, reduced_motion="no-preference"), []

    def listen(socket):
        if "/api/kernels/" in socket.url:
            socket.on("framereceived", lambda frame: frames.append(frame))

    page.on("websocket", listen)
    cells = [COUNTER]
    for n, subject in enumerate(subjects):
        subject.table.save(folder / f"{n}.json")
        cells.append(subject.cell(f"{n}.json"))
    with hosts.jupyterlab(folder) as jupyter:
        notebook = jupyter.open(page, *cells, subjects[0].cell("0.json"), PLAYS)
        counter = notebook.run(0).locator(".counter")
        counter.wait_for()
        shown = [notebook.widgets(cell, 3 if subject.linked else 1) for cell, subject in enumerate(subjects, 1)]
        counter_laps = []
        laps = [[] for _ in subjects]
        for number in range(count):
            counter_laps.append(lap(page, counter, counter, frames))
            for n in rng.sample(range(len(subjects)), len(subjects)):
                target = last_click(shown[n][0], subjects[n], subjects[n].moves[number])
                laps[n].append(lap(page, shown[n][-1].root, target, frames))  # until the last widget is painted
        lag = lag_after_loop(notebook, len(cells))
        notebook.close()
    return [own[WARM_UP:] for own in (counter_laps, *laps)], lag


def middle(laps, figure):
    return median(lap[figure] for lap in laps)


def in_milliseconds(laps):
    low, centre, high = quantiles((lap["repaint"] for lap in laps), method="inclusive")
    return f"{centre:.0f} ms (quartiles {low:.0f} and {high:.0f}; in the DOM after {middle(laps, 'answer'):.0f})"


def main(rounds="15"):
    """Each round adds a move to each table, so the sizes are those at the start."""
    count = WARM_UP + int(rounds)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        if (path := hosts.find_browser(playwright)) is None:
            report("Click to repaint", "not measured: no Chromium or Chrome was found")
            return
        tables = subjects(count)
        browser = playwright.chromium.launch(executable_path=path, args=hosts.FLAGS)
        (counter, *others), lag = measure(browser, Path(folder), tables, count)
    report("Click to repaint of a bare counter", in_milliseconds(counter))
    for subject, laps in zip(tables, others, strict=True):
        ratio = middle(laps, "repaint") / middle(counter, "repaint")
        report(f"Click to repaint against it: {subject.name}", f"{ratio:.2f}×, {in_milliseconds(laps)}")
    report("Sent to the page for a click on the counter", f"{middle(counter, 'bytes'):,.0f} bytes")
    for subject, laps in zip(tables, others, strict=True):
        report(f"Sent to the page for a move: {subject.name}", f"{middle(laps, 'bytes'):,.0f} bytes")
    report(f"The page lags behind {LOOP} plays by", lag)
