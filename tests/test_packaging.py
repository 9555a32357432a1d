"""The package as a user gets it: installed outside the checkout, and opened with `ethyria lab`."""

import os
import re
import shutil
import subprocess
import sys
import time
import zipfile
from urllib.error import HTTPError

import pytest

from ethyria_nb.cli import main
from tests.browser.hosts import PATIENCE, QUIET_LAB, fetch, free_port, serving
from tests.helpers import ROOT

USE_IT = """
import ethyria_nb as eth
table = eth.Table(eth.new_game("dezanno", seed=7))
assert "function render" in table._esm and '"./' not in table._esm and ".eth-bar" in table._css
print(eth.__file__)
"""


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def toml_files(folder):
    return {file.relative_to(folder) for file in folder.rglob("*.toml")}


@pytest.fixture(params=["wheel", "git URL"])
def installed(request, tmp_path):
    """A folder that pip has installed into. The dependencies are those of the test environment."""
    source = tmp_path / "source"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".venv*", ".git", "*cache*", "tests", "docs"))
    if request.param == "wheel":
        run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, source)  # through an sdist
        wanted = f"{next(tmp_path.glob('ethyria_nb-*.whl'))}[lab]"
    else:
        for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--no-verify", "-m", "Test"]):
            run("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", *command, cwd=source)
        wanted = f"ethyria-nb[lab] @ git+{source.as_uri().replace('///', '//localhost/')}"  # an old pip needs a host
    site = tmp_path / "site"
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--target", site, wanted)
    return site


def test_an_installed_copy_writes_a_site_and_opens_its_notebooks_behind_a_token(installed, tmp_path):
    path = {"PYTHONPATH": str(installed)}
    assert run(sys.executable, "-c", USE_IT, cwd=tmp_path, env=os.environ | path).startswith(str(installed))
    assert (installed / "ethyria_nb" / "py.typed").exists()
    for folder in ("course", "faq"):
        assert toml_files(installed / "ethyria_nb" / folder) == toml_files(ROOT / "ethyria_nb" / folder) != set()

    port, script = free_port(), next(installed.glob("bin/ethyria*"))
    run(script, "site", tmp_path / "web", cwd=tmp_path, env=os.environ | path)
    (kit,) = (tmp_path / "web").glob("kit-*")
    assert (kit / "site" / "worker.js").is_file()
    assert zipfile.Path(kit / "kit.zip", "ethyria_nb/site/host.py").is_file()

    url = f"http://127.0.0.1:{port}/api"
    command = [script, "lab", "мои игры", "--no-browser", f"--port={port}", *QUIET_LAB]
    with serving(command, tmp_path, url, **path) as log:
        deadline = time.monotonic() + PATIENCE
        while not (link := re.search(rf"127.0.0.1:{port}/lab/tree/start-here.ipynb\?token=(\w+)", log.read_text())):
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        with pytest.raises(HTTPError, match="403"):
            fetch(f"{url}/contents")
        assert "eth.Home()" in fetch(f"{url}/contents/start-here.ipynb?token={link[1]}")
    copied = {file.name for file in (tmp_path / "мои игры").rglob("*.ipynb")}
    assert (tmp_path / "мои игры" / "learn" / "my-lesson.toml").is_file()
    assert copied == {file.name for file in (ROOT / "notebooks").rglob("*.ipynb")}


def test_lab_never_overwrites_the_users_notebook(tmp_path):
    (tmp_path / "start-here.ipynb").write_text("mine")
    assert main(["lab", str(tmp_path), "--version"]) == 0
    assert (tmp_path / "start-here.ipynb").read_text() == "mine"


def test_lab_names_a_folder_that_it_cannot_make(tmp_path, capsys):
    (tmp_path / "taken").write_text("")
    assert main(["lab", str(tmp_path / "taken")]) == 1
    assert "Cannot write" in capsys.readouterr().err
