"""The `ethyria` command."""

from __future__ import annotations

import argparse
import io
import os
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from .checking import check
from .core.assets import NOTEBOOKS
from .core.errors import EthyriaError, error
from .core.files import as_path, make_folder, read_bytes, write_file
from .core.words import LANGUAGES

FIRST = "start-here.ipynb"


def copy_notebooks(folder: Path) -> list[Path]:
    """Copy the notebooks that the folder lacks. One that is there may hold the user's edits."""
    copied = []
    for source in sorted(NOTEBOOKS.rglob("*.ipynb")):
        target = folder / source.relative_to(NOTEBOOKS)
        if ".ipynb_checkpoints" in source.parts or os.path.lexists(target):
            continue
        make_folder(target.parent)
        write_file(target, read_bytes(source))
        copied.append(target)
    return copied


def lab(folder: Path, options: Sequence[str]) -> int:
    if find_spec("jupyterlab") is None:
        raise error("no-jupyterlab")
    copied = copy_notebooks(folder)
    print(f"Notebooks in {folder}: {len(copied)} copied, and none overwritten.", flush=True)
    command = [sys.executable, "-m", "jupyterlab", "--ip=127.0.0.1", f"--LabApp.default_url=/lab/tree/{FIRST}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--allow-root")  # as in a container, where Jupyter would otherwise refuse to start
    with subprocess.Popen([*command, *options], cwd=folder) as server:
        while True:
            try:
                return server.wait()
            except KeyboardInterrupt:  # Jupyter got it too, and asks whether to stop
                continue


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="ethyria", description="Board games in a Jupyter notebook.")
    commands = parser.add_subparsers(dest="command", required=True)
    opener = commands.add_parser(
        "lab",
        help="copy the notebooks to a folder and open them in JupyterLab",
        epilog="Other options go to JupyterLab. Join each to its value, as in --port=8890.",
    )
    opener.add_argument("folder", nargs="?", default="ethyria-notebooks", help="default: %(default)s")
    checker = commands.add_parser("check", help="verify clarifications, lessons, records and card tables")
    checker.add_argument("paths", nargs="+", metavar="PATH", help="a file, or a folder to search")
    checker.add_argument("--lang", choices=LANGUAGES, help="the language of the report")
    known, options = parser.parse_known_args(arguments)
    try:
        if known.command == "check":
            parser.parse_args(arguments)  # only `lab` passes options on
            if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows cannot take every letter
                sys.stdout.reconfigure(errors="backslashreplace")
            return check([as_path(path) for path in known.paths], known.lang)
        return lab(as_path(known.folder), options)
    except EthyriaError as problem:
        print(problem, file=sys.stderr)
        return 1
