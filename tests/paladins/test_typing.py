"""The type check catches a misspelling in the rules. Each typo is planted in a copy of a real file."""

import subprocess
import sys

import pytest

from tests.helpers import ROOT

TYPOS = {
    "task": ("rules/actions/fortify.py", "return BuildWall(seat", "return BuildWal(seat", '"BuildWal"'),
    "field of an event": ("narration/story.py", "gained.what", "gained.waht", '"waht"'),
    "worker": ("rules/actions/garrison.py", '"fighter"', '"figther"', "figther"),
    "piece of the expansion": ("crowns/rules/actions/muster.py", "state.diplomat =", "state.diplomta =", '"diplomta"'),
}
"""The file, its text, that text misspelt, and what the complaint must name."""


@pytest.fixture(scope="module")
def complaints(tmp_path_factory):
    """The lines that one run of mypy prints, with each copy standing in for its file."""
    folder = tmp_path_factory.mktemp("typos")
    command = [sys.executable, "-m", "mypy", "--cache-dir", folder / "cache", "--follow-imports", "silent"]
    for name, right, wrong, _ in TYPOS.values():
        path = f"ethyria_nb/paladins/{name}"
        text = (ROOT / path).read_text(encoding="utf-8")
        assert text.count(right) == 1
        copy = folder / name.replace("/", "-")
        copy.write_text(text.replace(right, wrong), encoding="utf-8")
        command += ["--shadow-file", path, copy]
    command += [f"ethyria_nb/paladins/{name}" for name, *_ in TYPOS.values()]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    return run.stdout.replace("\\", "/").splitlines()


@pytest.mark.parametrize("typo", TYPOS)
def test_mypy_catches_a_misspelt(typo, complaints):
    name, _, _, named = TYPOS[typo]
    errors = [line for line in complaints if line.startswith(f"ethyria_nb/paladins/{name}:") and ": error:" in line]
    assert any(named in line for line in errors), complaints
