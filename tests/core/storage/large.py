"""Large games, trees and collections, for the tests and the benchmark."""

import json

from tests.helpers import DATA, long_game

CLARIFICATION = """\
status = "house-rule"
question = "May I build over city number {n}, in town{n}x?"
answer = "No."
rules = ["DEZ-2"]
variant = "dezanno"
seed = {n}
setup = {{ kingdom = "????/EOF?/?PM?/????", discard = "D" }}
play = ["take a3"]
claim = [{{ refused = "take b2", rule = "DEZ-2" }}]
"""
SAMPLES = {
    "record": DATA / "records" / "v1-variations.json",
    "lesson": DATA / "lessons" / "v1.toml",
    "progress": DATA / "lessons" / "v1.jsonl",
    "clarification": DATA / "faq" / "v1.toml",
    "house rules": DATA / "faq" / "v1-house-rules.toml",
    "course": DATA / "course" / "course.toml",
    "opponent": DATA / "opponent-v1.toml",
    "tables": DATA / "cards" / "v1",
    "workbook": DATA / "cards" / "v1.xlsx",
}


def write_record(path, edges):
    """A record from the start of `long_game`. An edge is a parent and a move, and the cursor is on the last."""
    path.unlink(missing_ok=True)
    long_game(0).save(path)
    record = json.loads(path.read_bytes())
    record["nodes"] += [{"id": n, "parent": parent, "move": move} for n, (parent, move) in enumerate(edges, 1)]
    path.write_text(json.dumps(record | {"cursor": len(edges)}), encoding="utf-8")
    return path


def line(moves):
    return [(n, "take a3") for n in range(moves)]


def deep(nodes):
    """Every other move is a variation of a variation: each fork's main line ends at once."""
    return [(n - n % 2, "take a3" if n % 2 else "take c3") for n in range(nodes - 1)]


def wide(nodes):
    """Three moves at every fork, level by level. The four cards that change places all differ."""
    return [(n // 3, f"take {('a3', 'c2', 'c3')[n % 3]}") for n in range(nodes - 1)]


def write_collection(folder, count):
    folder.mkdir()
    for n in range(count):
        (folder / f"city-{n}.toml").write_text(CLARIFICATION.format(n=n), encoding="utf-8")
    return folder
