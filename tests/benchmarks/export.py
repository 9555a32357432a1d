"""The replay page of a four-player game of City of Crowns, against the first release."""

import statistics
import subprocess
import sys
from random import Random

import ethyria_nb as eth
from tests.benchmarks.release import RELEASE, release_folder
from tests.benchmarks.timing import report
from tests.helpers import ROOT

# It reads the moves, and answers with the export's processor time and size.
_EXPORTER = """
import sys, tempfile, time
from pathlib import Path
import ethyria_nb as eth

table = eth.Table(eth.new_game("city-of-crowns", seed=1, players=4).play(*sys.stdin.read().splitlines()))
with tempfile.TemporaryDirectory() as folder:
    start = time.process_time()
    table.to_html(Path(folder, "game.html"))
    print(time.process_time() - start, Path(folder, "game.html").stat().st_size)
"""


def export_in(folder, moves):
    command = [sys.executable, "-c", _EXPORTER]
    done = subprocess.run(command, cwd=folder, input="\n".join(moves), capture_output=True, text=True, check=True)
    return [float(figure) for figure in done.stdout.split()]


def main(rounds="3"):
    game = eth.new_game("city-of-crowns", seed=1, players=4)
    bot = eth.bot("greedy")
    rng = Random(1)
    while not game.over:
        game = game.play(bot(game.view(game.player), rng))
    speeds = []
    with release_folder() as release:
        for _ in range(int(rounds)):
            seconds, size = export_in(ROOT, game.moves)
            seconds_then, size_then = export_in(release, game.moves)
            speeds.append(seconds_then / seconds)
    figure = f"{statistics.median(speeds):.1f}× ({min(speeds):.1f} to {max(speeds):.1f})"
    report(f"Exporting {game.step} steps: speed against {RELEASE}", figure)
    report(f"Its size against {RELEASE}", f"{size / size_then:.2f}× ({size / 1e6:.1f} MB)")
