"""Set up this checkout and use it. It needs only Python 3.11 or later.

python run.py             open the notebooks in JupyterLab; further arguments go to `ethyria lab`
python run.py test        run ruff, mypy and all tests; further arguments go to pytest
python run.py bench       run the benchmarks
python run.py notebooks   run the notebooks again and store their outputs
"""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*arguments: str, folder: Path | None = ROOT) -> None:
    """Run a module in the environment, and stop if it fails."""
    with subprocess.Popen([PYTHON, "-m", *arguments], cwd=folder) as process:
        while process.poll() is None:
            try:
                process.wait()
            except KeyboardInterrupt:  # the child got it too, and decides what to do
                continue
    if process.returncode:
        sys.exit(process.returncode)


def install(extra: str) -> None:
    """Create the environment and install into it, unless that was done for this pyproject.toml."""
    stamp = VENV / f"installed-{extra}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if PYTHON.exists() and stamp.is_file() and stamp.read_text() == wanted:
        return
    print(f"Installing into {VENV}. The first time, this takes a few minutes.", flush=True)
    if not (PYTHON.exists() and any(PYTHON.parent.glob("pip*"))):
        try:
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        except (subprocess.CalledProcessError, OSError) as problem:
            sys.exit(f"Cannot create {VENV}: {problem}\nOn Debian or Ubuntu, install the package python3-venv.")
    run("pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".[{extra}]")
    stamp.write_text(wanted)


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is the first that an old Python meets)
        sys.exit("ethyria-nb needs Python 3.11 or later.")
    command, rest = arguments[0] if arguments else "", arguments[1:]
    if command in ("-h", "--help"):
        print(__doc__)
    elif command == "test":
        install("test")
        run("ruff", "check", ".")
        run("ruff", "format", "--check", ".")
        run("mypy")
        run("pytest", "--nbval", "--nbval-current-env", "--numprocesses=2", "--dist=loadfile", *rest)
    elif command == "bench":
        install("bench")
        run("tests.benchmarks", *rest)
    elif command == "notebooks":
        install("test")
        run("tests.execute_notebooks", *rest)
    else:
        install("lab")
        run("ethyria_nb", "lab", *arguments, folder=None)


if __name__ == "__main__":
    main(sys.argv[1:])
