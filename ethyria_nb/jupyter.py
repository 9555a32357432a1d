"""Starting JupyterLab on a folder, for `ethyria lab`."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from ethyria_nb.core.base.errors import error

# Our settings, each after the options that replace it, because Jupyter refuses a setting that is given twice.
# They outrank Jupyter's configuration files. "." is our folder, since the server starts there.
_SETTINGS = {
    ("--ip", "--ServerApp.ip"): ["--ip=127.0.0.1"],
    ("--LabApp.default_url",): ["--LabApp.default_url=/lab/tree/start-here.ipynb"],
    (
        "--notebook-dir",
        "--ServerApp.root_dir",
        "--ServerApp.notebook_dir",
        "--NotebookApp.notebook_dir",
        "--FileContentsManager.root_dir",
    ): ["--ServerApp.root_dir=.", "--FileContentsManager.root_dir=."],
    # Jupyter does not start if a configured preferred folder lies outside the root.
    ("--preferred-dir", "--ServerApp.preferred_dir", "--FileContentsManager.preferred_dir"): [
        "--FileContentsManager.preferred_dir="
    ],
}


def require() -> None:
    if find_spec("jupyterlab") is None:
        raise error("no-jupyterlab")


def _takes_a_value(option: str) -> bool:
    require()
    flags = {
        *import_module("jupyterlab.labapp").LabApp.flags,
        *import_module("jupyter_server.serverapp").flags,
        *("version", "help-all"),
    }
    return option.lstrip("-") not in flags


def split_options(words: Sequence[str]) -> tuple[list[str], list[str]]:
    """Our own words, and Jupyter's options, each joined to its value. Only Jupyter knows which of them take one."""
    ours: list[str] = []
    options: list[str] = []
    left = list(words)
    while left and left[0] != "--":
        word = left.pop(0)
        if not word.startswith("-") or word in ("-h", "--help"):
            ours.append(word)
        elif "=" not in word and left and not left[0].startswith("-") and _takes_a_value(word):
            options.append(f"{word}={left.pop(0)}")
        else:
            options.append(word)
    return ours + left, options


def serve(folder: Path, options: Sequence[str]) -> int:
    """Run JupyterLab until it stops, and give its exit code."""
    command = [sys.executable, "-m", "jupyterlab"]
    given = {option.partition("=")[0] for option in options}
    for names, settings in _SETTINGS.items():
        if given.isdisjoint(names):
            command += settings
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--allow-root")  # as in a container, where Jupyter would otherwise refuse to start
    with subprocess.Popen([*command, *options], cwd=folder) as server:
        usual = signal.signal(signal.SIGTERM, lambda *_: server.terminate())
        while server.poll() is None:
            try:
                server.wait()
            except KeyboardInterrupt:  # Jupyter got it too, and asks whether to stop
                continue
    signal.signal(signal.SIGTERM, usual)
    return server.returncode
