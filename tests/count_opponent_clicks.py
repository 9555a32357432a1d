"""Count the clicks of whole games beside a real table: `python -m tests.count_opponent_clicks [GAMES]`.

Every turn is checked against the full game on the way. docs/opponent.md has the figures.
"""

import statistics
import sys

from tests.paladins.opponent.real_table import full_game
from tests.paladins.opponent.test_companion import LEVELS, Checker


def clicks(played, *, real_schemes):
    person = Checker(*played, real_schemes=real_schemes)
    person.play()
    return person.clicks


if __name__ == "__main__":
    seeds = range(int(sys.argv[1]) if len(sys.argv) > 1 else 50)
    for variant, difficulty in LEVELS:
        games = [full_game(variant, difficulty, seed) for seed in seeds]
        ours = [clicks(played, real_schemes=False) for played in games]
        real = [clicks(played, real_schemes=True) for played in games]
        within = sum(count <= 150 for count in ours)
        figures = f"{statistics.median(ours):.0f} | {max(ours)} | {within} | {statistics.median(real):.0f}"
        print(f"| {variant}, {difficulty} | {figures} |", flush=True)
