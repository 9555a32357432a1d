"""Whatever a parser is given, it answers with an EthyriaError or with something that can be used."""

import json
import tomllib

import pytest
import tomli_w

import ethyria_nb as eth
from ethyria_nb.core.engine.registry import find_variant
from ethyria_nb.study.conditions.condition import read_condition
from ethyria_nb.study.conditions.evidence import LISTS, Evidence
from tests.helpers import DATA, wander
from tests.input.junk import JSON, PYTHON, TEXTS, TOML, VARIANTS, Trials, garbled, mutated, rounds

SCENE = ("variant", "seed", "players", "setup", "rulings", "moves", "chance", "difficulty", "viewer", "show")


@pytest.fixture
def trials():
    return Trials()


def some_games(variant):
    starts = [eth.new_game(variant, seed=1), eth.new_game(variant, chance="manual")]
    if variant in VARIANTS[-2:]:
        starts.append(eth.new_game(variant, seed=2, players=2))
    return [wander(start, steps) for start in starts for steps in (0, 3, 9, 40)]


@pytest.mark.parametrize("variant", VARIANTS)
def test_moves(variant, trials):
    games = some_games(variant)
    spellings = list(games[0]._ply.origin.variant.spellings())
    for rng in rounds(variant, 60):
        game = rng.choice(games)
        move = rng.choice(rng.choice([game.legal_moves() or spellings, spellings]))
        mixed = " ".join([*move.split()[: rng.randint(1, 3)], *rng.choice(spellings).split()[rng.randint(0, 2) :]])
        text = rng.choice([move, mixed, mixed, garbled(rng, move), garbled(rng, move), rng.choice(PYTHON)])
        with trials.of(text):
            game.play(text)
        with trials.of(text):
            game.explain(text, lang="ru")
    trials.check()


def test_grids(trials):
    for rng in rounds("grids", 300):
        grid = rng.choice(["PFMS/HEDG/O??O/pfXX", "P", "OO\nOO", "..../.HE./.DG./...."])
        with trials.of(text := garbled(rng, grid) if rng.random() < 0.9 else rng.choice(PYTHON)):
            kingdom = eth.Kingdom(text)
            kingdom.score(), kingdom.legends_met(), kingdom.to_svg()
            kingdom.adjacent(garbled(rng, "a1"))
    trials.check()


@pytest.mark.parametrize("variant", VARIANTS)
def test_positions(variant, trials):
    positions = [(game.position(), game.players) for game in some_games(variant)]
    for rng in rounds(variant, 50):
        position, players = rng.choice(positions)
        if rng.random() < 0.4:
            position = {key: value for key, value in position.items() if rng.random() < 0.4}
        setup = mutated(rng, position, PYTHON, sorted(find_variant(variant).setup_keys))
        with trials.of({key: value for key, value in setup.items() if position.get(key) != value}):
            game = eth.new_game(variant, seed=1, players=players, setup=setup, chance=rng.choice(["seed", "manual"]))
            game.to_svg(), game.facts()
            wander(game, 6).position()
    trials.check()


def test_conditions(trials):
    starts = [eth.new_game(variant, seed=1) for variant in VARIANTS]
    plays = [Evidence(start, wander(start, 6), 1) for start in starts]
    for rng in rounds("conditions", 500):
        play = rng.choice(plays)
        name = rng.choice([rng.choice(list(play.end.facts())), rng.choice(sorted(LISTS)), "points.a3", "adjacent.b2"])
        name = rng.choice(["", "", "", "change.", "p1.", "p2.", "change.change."]) + name
        test = {name: rng.choice(["", ">= ", "!= ", "has ", "lacks "]) + rng.choice(["1", "1", *TEXTS])}
        table = rng.choice([test, {"not": test}, {"any": [test, {"score": 0}]}])
        with trials.of(table := mutated(rng, table, TOML) if rng.random() < 0.6 else table):
            condition = read_condition("goal", table)
            condition.check_names([play])
            condition.holds(play), str(condition)
    trials.check()


def damaged(rng, text, read, write, junk, keys=SCENE):
    """The file's bytes, with its data, its text or its encoding spoilt."""
    if (chance := rng.random()) < 0.8:
        return write(mutated(rng, read(text), junk, keys)).encode()
    if chance < 0.9:
        return garbled(rng, text).encode()
    data = text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1251"]), "replace")
    return data[: (at := rng.randrange(len(data)))] + rng.choice([b"", rng.randbytes(3) + data[at:]])


def sample(name):
    return (DATA / name).read_text(encoding="utf-8")


def test_records(trials, home):
    texts = [sample(f"records/v1-{name}.json") for name in ("seeded", "variations", "manual", "deleted")]
    for variant in VARIANTS[:-2]:
        wander(eth.new_game(variant, seed=1), 8).save("good.json")
        texts.append((home / "good.json").read_text(encoding="utf-8"))
    for rng in rounds("records", 150):
        text = rng.choice(texts) if rng.random() < 0.95 else sample("records/v1-cards.json")
        (home / "game.json").write_bytes(data := damaged(rng, text, json.loads, json.dumps, JSON, ["options", "note"]))
        with trials.of(data):
            wander(eth.load("game.json"), 3).to_svg()
    trials.check()


def test_lessons(trials, home):
    lesson = tomllib.loads(sample("lessons/v1.toml"))
    texts = [tomli_w.dumps(lesson | {"step": lesson["step"][a:b]}) for a, b in [(0, 2), (2, 3), (3, 4), (4, 5)]]
    keys = (*SCENE, "goal", "pick", "number", "fact", "replies", "arrows", "when", "rule", "continues", "solution")
    for rng in rounds("lessons", 80):
        data = damaged(rng, rng.choice(texts), tomllib.loads, tomli_w.dumps, TOML, keys)
        (home / "lesson.toml").write_bytes(data)
        with trials.of(data):
            widget = eth.Lesson("lesson.toml", progress=None)
            widget.hint(), widget.close()
    trials.check()


def test_clarifications(trials, home):
    for rng in rounds("clarifications", 80):
        data = damaged(rng, sample("faq/v1.toml"), tomllib.loads, tomli_w.dumps, TOML)
        (home / "case.toml").write_bytes(data)
        with trials.of(data):
            widget = eth.Clarification("case.toml")
            widget.claims(), widget.save("case.toml"), widget.close()
    trials.check()


def test_house_rules(trials, home):
    for rng in rounds("house rules", 150):
        data = damaged(rng, sample("faq/v1-house-rules.toml"), tomllib.loads, tomli_w.dumps, TOML)
        (home / "club.toml").write_bytes(data)
        with trials.of(data):
            eth.new_game("dezanno", seed=1, rulings="club.toml")
    trials.check()


def test_progress(trials, home):
    def read(text):
        return [json.loads(line) for line in text.splitlines()]

    def write(lines):
        return "\n".join(map(json.dumps, lines))

    times = ["0001-01-01", "9999-12-31T23:59:59-12:00", "0001-01-01T00:00:00+00:00", "2026-12-01T09:00:00.5"]
    for rng in rounds("progress", 150):
        data = damaged(rng, sample("lessons/v1.jsonl"), read, write, JSON + times * 5, ["time", "format"])
        (home / "progress.jsonl").write_bytes(data)
        with trials.of(data):
            eth.attempts("progress.jsonl")
    trials.check()
