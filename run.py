"""Set up this checkout and use it. It needs only Python 3.11 or later.

python run.py             open the notebooks in JupyterLab; further arguments go to `ethyria lab`
python run.py quick       run the static checks and the quickest tests, in about a minute
python run.py test        run the static checks and all tests, and build the manual; further arguments go to pytest
python run.py docs        build the manual into build/docs
python run.py oldest      run a quick part of the tests on the oldest libraries; further arguments go to pytest
python run.py bench       run the benchmarks
python run.py notebooks   run the notebooks again and store their outputs
"""

from __future__ import annotations

import hashlib
import io
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
OLDEST_VENV = ROOT / ".venv-oldest"
NODE_TOOLS = ROOT / "tests" / "front_end"
# Every other module in widgets/ carries JSDoc types, and is checked.
UNTYPED_MODULES = ("controls", "keys", "layout", "motion", "outbox", "pane", "patch", "pointing", "regions", "replay")
# The tests that lean on the libraries, and need no browser.
LIBRARY_TESTS = (
    *(f"tests/views/table/test_{name}.py" for name in ("log_view", "sharing", "table", "timeline", "variations")),
    *(f"tests/views/position/test_{name}.py" for name in ("board", "editor", "score_sheet")),
    "tests/views/base/test_linking.py",
    "tests/views/reference/test_rule_card.py",
    "tests/core/test_game.py",
    "tests/core/output/test_plots.py",
    "tests/study/lessons/test_learning.py",
    *(f"tests/study/analysis/test_{name}.py" for name in ("review", "simulation", "summarizing")),
    *(f"tests/study/clarifications/test_{name}.py" for name in ("comparing", "widgets")),
    "tests/paladins/cards/test_card_files.py",
)
# The rules of every game, the catalogues, the public names and the table.
QUICK_TESTS = (
    *(f"tests/ethyria/{folder}" for folder in ("board", "rules")),
    *(f"tests/ethyria/scenarios/{name}/test_rules.py" for name in ("dezanno", "degodass", "shagratt", "pudugruen")),
    *(f"tests/paladins/{folder}" for folder in ("rules", "opponent", "crowns/rules", "crowns/opponent")),
    *(f"tests/core/{name}" for name in ("base", "engine", "test_game.py", "storage/test_releases.py")),
    "tests/views/table/test_table.py",
    "tests/test_interface.py",
)


def python(env: Path) -> Path:
    return env / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*arguments: str, folder: Path | None = ROOT, env: Path = VENV) -> None:
    """Run a module in the environment, and stop if it fails."""
    with subprocess.Popen([python(env), "-m", *arguments], cwd=folder) as process:
        usual = signal.signal(signal.SIGTERM, lambda *_: process.terminate())
        while process.poll() is None:
            try:
                process.wait()
            except KeyboardInterrupt:  # the child got it too, and decides what to do
                continue
    signal.signal(signal.SIGTERM, usual)
    if process.returncode:
        sys.exit(process.returncode)


def install(extra: str, *more: str, env: Path = VENV) -> None:
    """Create the environment and install into it, unless that was done for this pyproject.toml."""
    stamp = env / f"installed-{extra}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT) + " ".join(more).encode()).hexdigest()
    if python(env).exists() and stamp.is_file() and stamp.read_text() == wanted:
        return
    print(f"Installing into {env}. The first time, this takes a few minutes.", flush=True)
    if not (python(env).exists() and any(python(env).parent.glob("pip*"))):
        try:
            venv.create(env, with_pip=True, symlinks=os.name != "nt")
        except (subprocess.CalledProcessError, OSError) as problem:
            sys.exit(f"Cannot create {env}: {problem}\nOn Debian or Ubuntu, install the package python3-venv.")
    run("pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".[{extra}]", *more, env=env)
    stamp.write_text(wanted)


def lower_bounds() -> list[str]:
    """What a user may install with the package, each pinned at the oldest version that pyproject.toml allows."""
    import tomllib  # not at the top, where an old Python would fail before it is told why

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    wanted = project["dependencies"] + extras["dask"] + extras["lab"]
    if unbounded := [each for each in wanted if ">=" not in each]:
        sys.exit(f"pyproject.toml gives no lower bound for {', '.join(unbounded)}.")
    return [each.replace(">=", "==") for each in wanted]


def check_source() -> None:
    run("ruff", "check", ".")
    run("ruff", "format", "--check", ".")
    run("mypy")
    subprocess.run([python(VENV).with_name("lint-imports"), "--no-logo"], cwd=ROOT, check=True)


def check_front_end() -> str:
    """Type-check and lint the front end. Without Node, it gives a line that says what was skipped."""
    npm = shutil.which("npm")
    if npm is None:
        skipped = "SKIPPED: the type check and the linter of widgets/*.js, because Node.js and npm were not found."
        if os.environ.get("CI"):
            sys.exit(f"{skipped} With CI set, that is a failure.")
        return skipped

    def run_npm(*arguments: str | Path) -> None:
        if status := subprocess.run([npm, *arguments], cwd=NODE_TOOLS).returncode:
            sys.exit(status)

    stamp = NODE_TOOLS / "node_modules" / "installed"
    wanted = (NODE_TOOLS / "package.json").read_bytes()
    if not stamp.is_file() or stamp.read_bytes() != wanted:
        run_npm("install", "--no-package-lock", "--no-audit", "--no-fund")  # a lock file may name a registry
        stamp.write_bytes(wanted)
    modules = [path for path in sorted((ROOT / "widgets").rglob("*.js")) if path.stem not in UNTYPED_MODULES]
    run_npm(
        "exec", "--no", "--", "tsc", "--allowJs", "--checkJs", "--noEmit", "--strict", "--target", "es2023", *modules
    )
    run_npm("exec", "--no", "--", "biome", "lint", "--error-on-warnings", *modules)
    return ""


def build_manual() -> None:
    """Any warning, such as one about a broken link, fails the build."""
    run("sphinx", "--fail-on-warning", "--fresh-env", "--quiet", "docs", "build/docs")


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is the first that an old Python meets)
        sys.exit("ethyria-nb needs Python 3.11 or later.")
    if isinstance(sys.stdout, io.TextIOWrapper):  # not every console can take every letter of a folder's name
        sys.stdout.reconfigure(errors="backslashreplace")
    command, *rest = arguments or [""]
    if command in ("-h", "--help"):
        print(__doc__)
    elif command == "test":
        install("test")
        check_source()
        skipped = check_front_end()
        try:
            build_manual()
            run("pytest", "--nbval", "--nbval-current-env", "--numprocesses=3", "--dist=loadfile", *rest)
        finally:
            if skipped:  # last, where it is seen
                print(skipped)
    elif command == "quick":
        install("test")
        check_source()
        run("pytest", "--numprocesses=2", "--quiet", *QUICK_TESTS, *rest)
    elif command == "docs":
        install("test")
        build_manual()
    elif command == "oldest":
        if sys.version_info[:2] != (3, 11):
            sys.exit("Run this with Python 3.11: the oldest libraries have no wheels for every later one.")
        install("dask,lab", "--no-compile", "pytest", "hypothesis", *lower_bounds(), env=OLDEST_VENV)
        run("pytest", "--disable-warnings", *LIBRARY_TESTS, *rest, env=OLDEST_VENV)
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
