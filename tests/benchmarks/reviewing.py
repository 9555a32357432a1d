"""A review of City of Crowns against the first release's, of the very same games."""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.release import RELEASE, release_folder
from tests.benchmarks.timing import report
from tests.helpers import ROOT

# The release plays them, so that both can read the files.
_PLAY = """
import sys
import ethyria_nb as eth

rows = eth.simulate("city-of-crowns", 1, players=int(sys.argv[2]), bot="expert", seed=1, jobs=1, progress=False)
eth.replay(rows.iloc[0]).save(sys.argv[1])
"""
_REVIEW = """
import sys, time
import pandas
import ethyria_nb as eth

game = eth.load(sys.argv[1])
start = time.process_time()
eth.review(game, 1)
print(time.process_time() - start)
"""


def run(folder, code, *arguments):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout


def main(*player_counts):
    with release_folder() as release, tempfile.TemporaryDirectory() as folder:
        for players in player_counts or (1, 2):
            file = Path(folder) / f"{players}.json"
            run(release, _PLAY, file, players)
            then, now = (float(run(package, _REVIEW, file)) for package in (release, ROOT))
            figure = f"{then / now:.1f}× as fast ({now:.1f} s against {then:.1f} s)"
            report(f"Reviewing City of Crowns for {players}, against {RELEASE}", figure)
