"""How often `ask` is right, and how long it takes."""

import csv
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import ethyria_nb as eth
from tests.benchmarks.timing import report
from tests.helpers import DATA

FIRST_QUESTION = """
import time
import pandas
import ethyria_nb as eth
start = time.process_time()
eth.ask("can I pass?", {variant!r})
print(time.process_time() - start)
"""


def questions(name):
    with (DATA / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def hit_rates(name, *, knows_variant=True):
    """The shares of questions with a right answer first, and in the first three. A lesson is never counted right."""
    rows = questions(name)
    first = in_three = 0
    for row in rows:
        found = eth.ask(row["question"], row["variant"] if knows_variant else None).head(3)
        wanted = set(row["rules"].split())
        right = [each.kind != "lesson" and not wanted.isdisjoint(each.rules) for each in found.itertuples()]
        first += any(right[:1])
        in_three += any(right)
    return first / len(rows), in_three / len(rows)


def write_entries(folder, count):
    """Real questions, answered with the words of real rules."""
    asked = [row["question"] for row in questions("questions-tuning")]
    texts = [*eth.rules("city-of-crowns")["text"], *eth.rules("city-of-crowns", lang="ru")["text"]]
    game = eth.new_game("dezanno", seed=1)
    for number in range(count):
        entry = eth.Clarification(game, asked[number % len(asked)], texts[number % len(texts)], id=f"n{number}")
        entry.save(folder / f"n{number}.toml")
        entry.close()


def seconds(question, clarifications):
    start = time.process_time()
    eth.ask(question, clarifications=clarifications)
    return time.process_time() - start


def main():
    for name in ("questions", "questions-tuning", "questions-unseen", "questions-second-author"):
        for knows_variant, label in ((True, "its variant"), (False, "every game")):
            first, in_three = hit_rates(name, knows_variant=knows_variant)
            report(f"{name}, {len(questions(name))}, in {label}", f"first {first:.0%}, in three {in_three:.0%}")
    for variant in ("dezanno", "city-of-crowns", None):
        script = FIRST_QUESTION.format(variant=variant)
        spent = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
        report(f"the first question, in {variant or 'every game'}", f"{float(spent):.2f} s")
    with tempfile.TemporaryDirectory() as folder:
        write_entries(Path(folder), 1000)
        collection = eth.Clarifications(folder)
        report("indexing 1,000 clarifications", f"{seconds('pass', collection):.2f} s")
        medians = []
        for label, own in (("ours alone", None), ("1,000 in a collection", collection), ("1,000 in a folder", folder)):
            seconds("pass", own)
            times = [seconds(row["question"], own) for row in questions("questions-unseen")]
            medians.append(statistics.median(times))
            figure = f"{medians[-1] * 1000:.1f} ms (at most {max(times) * 1000:.0f}), {medians[-1] / medians[0]:.1f}×"
            report(f"an answer, {label}", figure)
