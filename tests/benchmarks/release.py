"""The engine's speed against the first release, which is taken from git. Each runs in a process of its own."""

import io
import statistics
import subprocess
import sys
import tarfile
import tempfile
from contextlib import contextmanager

from tests.benchmarks.timing import report
from tests.helpers import ROOT

RELEASE = "326ab11"
ROUNDS = 15

# For each line "variant seed" it plays random games for a while, and answers with its moves a second.
_PLAYER = """
import sys, time
from random import Random
import ethyria_nb as eth

for line in sys.stdin:
    variant, seed = line.split()
    rng, moves, start = Random(seed), 0, time.process_time()
    while time.process_time() - start < 0.25:
        game = eth.new_game(variant, seed=rng.randrange(10**9))
        while game.step < 2000 and (legal := game.legal_moves()):
            game = game.play(rng.choice(legal))
        moves += game.step
    print(moves / (time.process_time() - start), flush=True)
"""


@contextmanager
def player_in(folder):
    """Gives a function that measures the package in that folder."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", _PLAYER], cwd=folder, **pipes) as process:

        def rate(variant, seed):
            print(variant, seed, file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield rate


@contextmanager
def release_folder():
    """The release's files. The checkout must have that commit."""
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, stdout=subprocess.PIPE, check=True)
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
        yield folder


def compare_with_release(variants):
    with release_folder() as folder, player_in(ROOT) as now, player_in(folder) as then:
        for variant in variants:
            _warming_up, *ratios = (now(variant, seed) / then(variant, seed) for seed in range(ROUNDS + 1))
            figure = f"{statistics.median(ratios):.2f}× ({min(ratios):.2f} to {max(ratios):.2f})"
            report(f"{variant}: random moves a second, against {RELEASE}", figure)


if __name__ == "__main__":
    compare_with_release(sys.argv[1:])
