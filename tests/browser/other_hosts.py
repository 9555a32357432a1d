"""Notebook 7, Voila and marimo on loopback. Each shows the given cells in a page until its block ends."""

import secrets
import sys
from contextlib import contextmanager

from tests.browser import hosts

MARIMO_SETTINGS = "[runtime]\nauto_instantiate = true\n"  # or the editor waits for each cell to be run by hand


def _address():
    port = hosts.free_port()
    return port, f"http://127.0.0.1:{port}", secrets.token_hex(16)


@contextmanager
def notebook7(page, folder, *cells):
    """Yields a `hosts.Notebook`, none of whose cells has run."""
    port, url, token = _address()
    hosts.write_notebook(folder / "game.ipynb", cells)
    command = [sys.executable, "-m", "notebook", "--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}"]
    command += ["--ServerApp.port_retries=0", "--JupyterNotebookApp.expose_app_in_browser=True", *hosts.QUIET_LAB]
    with hosts.serving(command, folder, f"{url}/api", JUPYTER_TOKEN=token):
        page.goto(f"{url}/notebooks/game.ipynb?token={token}")
        yield hosts.Notebook(page).ready()


@contextmanager
def voila(page, folder, *cells):
    """Voila runs every cell, and shows only the outputs."""
    port, url, token = _address()
    hosts.write_notebook(folder / "game.ipynb", cells)
    command = [sys.executable, "-m", "voila", "game.ipynb", "--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}"]
    command += ["--Voila.port_retries=0", f"--Voila.token={token}"]
    # Asking for the page itself would start a kernel.
    with hosts.serving(command, folder, f"{url}/voila/static/voila.js?token={token}"):
        page.goto(f"{url}/?token={token}")
        yield


@contextmanager
def marimo(page, folder, *cells, mode):
    """`mode` is "edit" or "run". marimo works out from the code which cells depend on which."""
    port, url, token = _address()
    source = "import marimo\n\napp = marimo.App()\n"
    for cell in cells:
        source += "\n\n@app.cell\ndef _():\n" + "".join(f"    {line}\n" for line in [*cell.splitlines(), "return"])
    (folder / "game.py").write_text(source, encoding="utf-8")
    (folder / ".marimo.toml").write_text(MARIMO_SETTINGS, encoding="utf-8")
    command = [sys.executable, "-m", "marimo", mode, "game.py", "--headless", "--no-sandbox", "--host=127.0.0.1"]
    command += [f"--port={port}", "--token", f"--token-password={token}"]
    own = {name: str(folder / ".settings" / name) for name in ("XDG_STATE_HOME", "XDG_CACHE_HOME")}
    with hosts.serving(command, folder, f"{url}/health", MARIMO_SERVER_SKIP_UPDATE_CHECK="1", **own):
        page.goto(f"{url}/?access_token={token}")
        yield
