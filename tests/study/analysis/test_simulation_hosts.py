"""Simulation in processes of its own: interrupted, and from a notebook on a cluster."""

import os
import signal
import subprocess
import sys

import nbformat
import pytest
from nbclient import NotebookClient

ENDLESS = """
import os, signal, sys
import ethyria_nb as eth

signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it ignored

def telling(view, rng):
    os.environ["CALLS"] = str(calls := int(os.environ.get("CALLS", 0)) + 1)
    if calls == 4000:
        os.write(1, b"well under way\\n")
    return rng.choice(view.legal_moves())

rows = eth.simulate("ethyria", 10**6, bot=telling, jobs=int(sys.argv[1]), progress=False)
print(len(rows) > 0, *set(rows["status"]), *set(rows.groupby("seed").size()))
"""

BOT = """
import os
import ethyria_nb as eth

HOME = os.getpid()

def mine(view, rng):
    return rng.choice(view.legal_moves()[:3])

def where(view, rng):
    from distributed import get_worker
    raise RuntimeError(f"{get_worker().status.name} away={os.getpid() != HOME}")

def run(bot=mine, **options):
    return eth.simulate("ethyria", 6, bot=[bot, "random"], max_moves=200, **options)

alone = run(jobs=1)
"""

CLUSTER = """
import joblib
from distributed import Client, LocalCluster

local = LocalCluster(n_workers=2, threads_per_worker=1, processes=True, host="127.0.0.1", dashboard_address=None)
with local, Client(local), joblib.parallel_config(backend="dask"):
    spread, places = run(), run(where)
"""

VERDICT = """
print(alone.equals(run(jobs=2, progress=False)), alone.equals(spread), alone["detail"].isna().all())
print(*set(places["detail"]))
"""


@pytest.mark.skipif(os.name != "posix", reason="it sends a POSIX signal")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_an_interrupt_returns_the_finished_games(jobs):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", ENDLESS, jobs], start_new_session=True, **pipes) as child:
        try:
            assert child.stdout.readline() == "well under way\n"
            os.killpg(child.pid, signal.SIGINT)  # to its workers too, as a terminal and Jupyter do
            out, err = child.communicate(timeout=60)
        finally:
            if child.poll() is None:
                os.killpg(child.pid, signal.SIGKILL)
    assert out.splitlines()[-1:] == ["True finished 2"], err
    assert "Interrupted: these are the" in err


def test_a_bot_from_a_cell_gives_the_same_rows_on_any_backend(tmp_path):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in (BOT, CLUSTER, VERDICT)])
    NotebookClient(notebook, timeout=180, resources={"metadata": {"path": tmp_path}}).execute()
    first, _, last = notebook.cells
    printed = "".join(output.text for output in last.outputs if output.get("name") == "stdout")
    assert printed.splitlines() == ["True True True", "The bot where raised RuntimeError: running away=True"]
    (bar,) = (output.data for output in first.outputs if "data" in output)
    assert "0/6" in bar["text/plain"]
    assert "application/vnd.jupyter.widget-view+json" in bar
