"""Real notebook servers on loopback, and a browser that can reach nothing else."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
from playwright.sync_api import expect

FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync"),
]
QUIET_LAB = [
    *("--LabApp.expose_app_in_browser=True", "--LabApp.news_url=None", "--LabApp.extension_manager=readonly"),
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]
KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
READY = f"{KERNEL}?.connectionStatus === 'connected' && {KERNEL}.status === 'idle'"
PATIENCE = 90  # seconds; a loaded CI machine starts a kernel slowly

FORGET = "import ipywidgets; ipywidgets.Widget.close_all(); get_ipython().run_line_magic('reset', '-f')"
REWRITE = """async ([code, sources]) => {
    const { content, sessionContext } = jupyterapp.shell.currentWidget;
    const shared = content.model.sharedModel;
    const old = shared.cells.length;
    shared.insertCells(old, sources.map((source) => ({ cell_type: "code", source, metadata: { trusted: true } })));
    shared.deleteCellRange(0, old);
    await sessionContext.session.kernel.requestExecute({ code, silent: true }).done;
}"""
# Playwright's own waiting looks only now and then, which adds up over the thousands of clicks in these tests.
ANSWERED = """(root, [handled, patience]) => new Promise((resolve, reject) => {
    const timer = setTimeout(reject, patience, new Error("The action got no answer"));
    const observer = new MutationObserver(look);
    function look() {
        if (root.dataset.handled === handled) return;
        observer.disconnect();
        clearTimeout(timer);
        resolve();
    }
    observer.observe(root, { attributeFilter: ["data-handled"] });
    look();
})"""

expect.set_options(timeout=PATIENCE * 500)


def find_browser(playwright):
    names = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
    found = [*map(shutil.which, names), playwright.chromium.executable_path]
    return next((path for path in found if path and Path(path).exists()), None)


def watch_errors(page):
    """A list that gathers the errors thrown by our scripts, which hosts load from these kinds of URL."""
    errors = []

    def note(error):
        text = error.stack or str(error)
        errors.extend([text] if any(ours in text for ours in ("blob:", "data:text/javascript", "@file")) else [])

    page.on("pageerror", note)
    return errors


def new_page(browser, **options):
    """Cards do not slide unless a test asks for it, since a click has to wait for them to stop."""
    usual = {"viewport": {"width": 1280, "height": 1000}, "reduced_motion": "reduce"}
    context = browser.new_context(**usual | options)
    context.set_default_timeout(PATIENCE * 1000)
    context.route(lambda url: urlsplit(url).hostname not in (None, "127.0.0.1"), lambda route: route.abort())
    return context.new_page()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def fetch(url):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=10) as answer:
        return answer.read().decode()


@contextmanager
def serving(command, folder, ready, **environment):
    """Run a server until the block ends, with settings of its own. `ready` is a URL that answers once it is up."""
    names = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR", "XDG_CONFIG_HOME")
    own = {name: str(folder / ".settings" / name) for name in (*names, "JUPYTERLAB_WORKSPACES_DIR")}
    settings = Path(own["JUPYTER_CONFIG_DIR"], "lab/user-settings/@jupyterlab/apputils-extension")
    settings.mkdir(parents=True, exist_ok=True)
    (settings / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')  # its prompt covers the page
    log = folder / "server.log"
    with log.open("w") as output:
        server = subprocess.Popen(
            command, cwd=folder, env=os.environ | own | environment,
            stdin=subprocess.DEVNULL, stdout=output, stderr=output, start_new_session=True,
        )  # fmt: skip
    try:
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                fetch(ready)
                break
            except OSError:
                assert server.poll() is None, log.read_text()
                assert time.monotonic() < deadline, log.read_text()
                time.sleep(0.2)
        yield log
    finally:
        if hasattr(os, "killpg") and server.poll() is None:
            os.killpg(server.pid, signal.SIGTERM)
        server.terminate()
        server.wait(PATIENCE)


def write_notebook(path, cells):
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    nbformat.write(nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, cells)], metadata=kernel), path)


class Jupyter:
    """A running JupyterLab."""

    def __init__(self, folder, port, token):
        self.folder, self.url, self.token = folder, f"http://127.0.0.1:{port}", token

    def new_notebook(self, *cells):
        """Its address, in a workspace of its own."""
        name = f"{secrets.token_hex(4)}.ipynb"
        write_notebook(self.folder / name, cells)
        return f"{self.url}/lab/workspaces/{name[:8]}/tree/{name}?token={self.token}"

    def open(self, page, *cells):
        page.goto(self.new_notebook(*cells))
        return Notebook(page).ready()


@contextmanager
def jupyterlab(folder):
    port, token = free_port(), secrets.token_hex(16)
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}"]
    command += ["--ServerApp.port_retries=0", *QUIET_LAB]
    with serving(command, folder, f"http://127.0.0.1:{port}/api", JUPYTER_TOKEN=token):
        yield Jupyter(folder, port, token)


class Notebook:
    """An open notebook."""

    def __init__(self, page):
        self.page = page

    def ready(self):
        self.page.wait_for_function(READY)
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)
        return self

    def rewrite(self, *cells):
        """Start afresh with other cells, which is much quicker than another page and kernel."""
        self.page.mouse.move(0, 0)
        self.page.evaluate(REWRITE, [FORGET, cells])
        return self

    def command(self, name, **arguments):
        self.page.evaluate("async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, arguments])

    def run(self, cell):
        """Run a cell, counting from 0, and return its output area."""
        self.page.evaluate("(n) => { jupyterapp.shell.currentWidget.content.activeCellIndex = n }", cell)
        self.command("notebook:run-cell")
        return self.output(cell)

    def start(self, cell):
        """Run a cell without waiting for its end."""
        self.page.evaluate("(n) => { jupyterapp.shell.currentWidget.content.activeCellIndex = n }", cell)
        self.page.evaluate("() => { jupyterapp.commands.execute('notebook:run-cell') }")
        return self.output(cell)

    def output(self, cell):
        return self.page.locator(f'.jp-Cell[data-windowed-list-index="{cell}"] .jp-OutputArea').first

    def widget(self, cell, n=0):
        """Run a cell, and return the n-th of our widgets that it shows."""
        return Widget(self.run(cell).locator(".eth-root").nth(n))

    def widgets(self, cell, count):
        first = self.widget(cell)
        return first, *(Widget(self.output(cell).locator(".eth-root").nth(n)) for n in range(1, count))

    def theme(self, name):
        """Light or Dark. The server remembers it for its other pages."""
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        expect(self.page.locator("body")).to_have_attribute("data-jp-theme-name", f"JupyterLab {name}")
        self.ready()

    def reload(self):
        self.command("docmanager:save")
        self.page.reload()
        self.ready()

    def restart_kernel(self):
        self.page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        self.ready()

    def close(self):
        self.page.evaluate("async () => { await jupyterapp.shell.currentWidget.sessionContext.shutdown() }")
        self.page.context.close()


class Widget:
    """One of our widgets on a page. Each action waits until Python has answered it."""

    def __init__(self, root):
        self.root = root
        expect(root.locator(".eth-content > div").first).to_be_attached()

    def __call__(self, selector):
        return self.root.locator(selector)

    @contextmanager
    def answered(self):
        handled = self.root.get_attribute("data-handled")
        yield
        self.root.evaluate(ANSWERED, [handled, PATIENCE * 500])

    def click(self, selector, **options):
        with self.answered():
            self(selector).first.click(**options)

    def press(self, do, value=None):
        """A button in a menu is reached through that menu."""
        selector = f'[data-do="{do}"]' + ("" if value is None else f'[data-value="{value}"]')
        if not self(f"{selector}:visible").count() and self(f".eth-menu {selector}").count():
            self(".eth-menu summary").click()
        self.click(f"{selector}:visible")

    def choose(self, do, value):
        with self.answered():
            self(f'select[data-do="{do}"]').select_option(value)

    def key(self, key):
        """Press a key wherever the focus is."""
        with self.answered():
            self.root.page.keyboard.press(key)

    def expect_at(self, **data):
        for name, value in data.items():
            expect(self.root).to_have_attribute(f"data-{name}", str(value))

    def expect_lit(self, *names):
        expect(self("[data-lit]")).to_have_count(len(names))
        for name in names:
            expect(self(f'[data-lit="{name}"]')).to_be_attached()

    def spot(self, name):
        self.click(self.turn_to(f'[data-spot="{name}"]'))

    def turn_to(self, selector):
        """Open the tab that hides it, if one does."""
        tab = self(selector).first.evaluate("(spot) => spot.closest('[data-tab][display]')?.dataset.tab")
        if tab:
            self(f'[data-opens="{tab}"]').click()
        return selector

    def play(self, *moves):
        """Click the spot that makes each move."""
        for move in moves:
            step = self.step
            self.click(self.turn_to(f'.legal[data-move="{move}"]'))
            assert self.step == step + 1, self.root.inner_text()

    @property
    def step(self):
        return int(self.root.get_attribute("data-step"))
