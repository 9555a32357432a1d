"""`ethyria lab`: its arguments, its folder and its end. Servers listen on loopback only."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from ethyria_nb import jupyter
from ethyria_nb.cli import main
from tests.browser.hosts import QUIET_LAB, fetch, free_port, serving
from tests.helpers import ROOT

DEFAULT = "ethyria-notebooks"
# run.py, on the environment of the tests and with nothing to install.
THROUGH_RUN = f"""
import sys
sys.path.insert(0, {str(ROOT)!r})
import run
run.install = lambda extra: None
run.python = lambda env: sys.executable
run.main(sys.argv[1:])
"""


@pytest.mark.parametrize(
    ("words", "folder", "options"),
    [
        (["--port", "8890"], DEFAULT, ["--port=8890"]),
        (["--ip", "127.0.0.1", "games"], "games", ["--ip=127.0.0.1"]),
        (["--no-browser", "games", "--port=8890"], "games", ["--no-browser", "--port=8890"]),
        (["--browser", "firefox", "-y"], DEFAULT, ["--browser=firefox", "-y"]),
        (["--LabApp.app_name", "My games"], DEFAULT, ["--LabApp.app_name=My games"]),
        (["--LabApp.app_name=My games"], DEFAULT, ["--LabApp.app_name=My games"]),
        (["--", "-games"], "-games", []),
    ],
)
def test_an_options_value_is_never_the_folder(words, folder, options, tmp_path, monkeypatch):
    served = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(jupyter, "serve", lambda path, given: served.append((path.name, given)))
    main(["lab", *words])
    assert served == [(folder, options)]
    assert [path.name for path in tmp_path.iterdir()] == [folder]


@pytest.mark.parametrize("taken", [False, True])
def test_a_western_console_gets_a_cyrillic_name(taken, tmp_path):
    if taken:
        (tmp_path / "игры").write_text("")
    command = [sys.executable, "-m", "ethyria_nb", "lab", "игры", "--version"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert done.returncode == taken
    assert "игры".encode("cp1252", "backslashreplace") in (done.stderr if taken else done.stdout)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM to catch")
@pytest.mark.parametrize(
    ("start", "sections"),
    [
        (["-m", "ethyria_nb", "lab"], {"ServerApp": ["root_dir", "preferred_dir"], "NotebookApp": ["notebook_dir"]}),
        (["-c", THROUGH_RUN], {"ServerApp": ["root_dir"], "FileContentsManager": ["root_dir", "preferred_dir"]}),
    ],
    ids=["ethyria", "run.py"],
)
def test_lab_opens_its_own_folder_and_stops_on_sigterm(start, sections, tmp_path):
    configured = tmp_path / "configured"
    configured.mkdir()
    settings = {section: dict.fromkeys(names, str(configured)) for section, names in sections.items()}
    (configured / "jupyter_server_config.json").write_text(json.dumps(settings))
    port = free_port()
    url = f"http://127.0.0.1:{port}/api"
    # The shell notes its id, and then becomes the command.
    command = ["sh", "-c", 'echo $$ > pid; exec "$@"', "sh", sys.executable, *start]
    command += ["--port", str(port), "--ip", "127.0.0.1", "--no-browser", "games", *QUIET_LAB]
    with serving(command, tmp_path, url, JUPYTER_CONFIG_PATH=str(configured), JUPYTER_TOKEN="test"):
        process = int((tmp_path / "pid").read_text())
        try:
            assert "eth.Home()" in fetch(f"{url}/contents/start-here.ipynb?token=test")
            os.kill(process, signal.SIGTERM)
            os.waitpid(process, 0)
            with pytest.raises(OSError, match="refused"):
                fetch(url)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process, signal.SIGKILL)
