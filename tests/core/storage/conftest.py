import os
import subprocess
import sys
import textwrap

import pytest

from tests.helpers import ROOT

PRELUDE = """
import json, os, resource, signal, sys
from pathlib import Path
import ethyria_nb as eth
from tests.helpers import long_game
from tests.views.page import Shown

def refusal(work):
    try:
        work()
    except eth.EthyriaError as problem:
        return str(problem)

def cap(limit, most):
    resource.setrlimit(limit, (most, resource.getrlimit(limit)[1]))

def lift(limit):
    cap(limit, resource.getrlimit(limit)[1])
"""


@pytest.fixture(scope="session")
def child():
    """Runs code in a process of its own, in a folder, and returns what it printed."""
    if sys.platform != "linux":
        pytest.skip("needs Linux's resource limits")

    def run(folder, code, status=0):
        command = [sys.executable, "-B", "-c", PRELUDE + textwrap.dedent(code)]
        env = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1", "OPENBLAS_NUM_THREADS": "1"}
        done = subprocess.run(command, cwd=folder, env=env, capture_output=True, encoding="utf-8", timeout=300)
        assert done.returncode == status, done.stderr
        return done.stdout

    return run
