"""The `ethyria` command."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from ethyria_nb import jupyter
from ethyria_nb.checking import check
from ethyria_nb.core.base.errors import EthyriaError
from ethyria_nb.core.base.words import LANGUAGES
from ethyria_nb.core.output.assets import NOTEBOOKS
from ethyria_nb.core.storage.files import as_path, make_folder, read_bytes, write_file
from ethyria_nb.site.additions import Additions
from ethyria_nb.site.writing import write_site


def copy_notebooks(folder: Path) -> list[Path]:
    """Copy the notebooks and the example lesson, if the folder lacks them. What is there may hold the user's edits."""
    copied = []
    for source in sorted([*NOTEBOOKS.rglob("*.ipynb"), NOTEBOOKS / "learn" / "my-lesson.toml"]):
        target = folder / source.relative_to(NOTEBOOKS)
        if ".ipynb_checkpoints" in source.parts or os.path.lexists(target):
            continue
        make_folder(target.parent)
        write_file(target, read_bytes(source))
        copied.append(target)
    return copied


def lab(folder: Path, options: Sequence[str]) -> int:
    jupyter.require()
    copied = copy_notebooks(folder)
    print(f"Notebooks in {folder}: {len(copied)} copied, and none overwritten.", flush=True)
    return jupyter.serve(folder, options)


def _add_site_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=as_path, help="a new or empty folder, or a site that this command wrote")
    parser.add_argument("--lang", choices=LANGUAGES, help="the language that it opens in (default: the browser's)")
    for option, about in (
        ("--pyodide", "a copy of Pyodide to put into the site, so that it needs no other host"),
        ("--lessons", "your folder of lessons, or one lesson"),
        ("--house-rules", "the house rules that new games start with"),
        ("--cards", "your card tables"),
    ):
        parser.add_argument(option, type=as_path, metavar="PATH", help=about)
    for option, about in (
        ("--clarifications", "a clarification or a folder of them; may be repeated"),
        ("--games", "a saved game or a folder of them; may be repeated"),
    ):
        parser.add_argument(option, type=as_path, metavar="PATH", help=about, action="append", default=[])


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="ethyria", description="Board games in a Jupyter notebook.")
    commands = parser.add_subparsers(dest="command", required=True)
    opener = commands.add_parser(
        "lab",
        help="copy the notebooks to a folder and open them in JupyterLab",
        epilog="Options go to JupyterLab, such as --port 8890, --ip 127.0.0.1 or --no-browser.",
    )
    opener.add_argument("folder", nargs="?", default="ethyria-notebooks", help="default: %(default)s")
    checker = commands.add_parser("check", help="verify saved games, lessons, clarifications and the kit's other files")
    checker.add_argument("paths", nargs="+", metavar="PATH", help="a file, or a folder to search")
    checker.add_argument("--lang", choices=LANGUAGES, help="the language of the report")
    _add_site_options(commands.add_parser("site", help="write the kit as a static web site, which needs no Python"))
    if isinstance(sys.stdout, io.TextIOWrapper):  # not every console can take every letter; stderr does this itself
        sys.stdout.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if arguments is None else arguments)
    options: list[str] = []
    try:
        if words[:1] == ["lab"]:
            words, options = jupyter.split_options(words)
        known = parser.parse_args(words)
        if known.command == "check":
            return check([as_path(path) for path in known.paths], known.lang)
        if known.command == "site":
            additions = Additions(known.lessons, known.clarifications, known.house_rules, known.cards, known.games)
            write_site(known.folder, additions, known.pyodide, known.lang)
            return 0
        return lab(as_path(known.folder), options)
    except EthyriaError as problem:
        print(problem, file=sys.stderr)
        return 1
