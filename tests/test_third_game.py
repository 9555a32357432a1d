"""examples/orchard.py gets all of the kit through public names alone."""

import ast
import importlib

import pytest

import ethyria_nb as eth
from ethyria_nb.core.engine.registry import VARIANTS
from tests.helpers import ROOT
from tests.views.page import Shown, act

EXAMPLES = ROOT / "examples"


@pytest.fixture(autouse=True)
def orchard(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLES)
    eth.register(importlib.import_module("orchard").Orchard)
    yield
    del VARIANTS["orchard"]


def test_it_uses_public_names_alone():
    nodes = list(ast.walk(ast.parse((EXAMPLES / "orchard.py").read_text(encoding="utf-8"))))
    used = {n.attr for n in nodes if isinstance(n, ast.Attribute) and getattr(n.value, "id", "") == "eth"}
    assert {"Variant", "register"} <= used <= set(eth.__all__)
    assert not [n for n in nodes if isinstance(n, ast.ImportFrom) and "ethyria" in n.module]


def test_it_keeps_the_contract():
    assert eth.check_variant("orchard", games=5) is None


def test_it_gets_the_table_the_log_and_records(tmp_path):
    table = eth.Table(eth.new_game("orchard", setup={"deck": "23C1"}))
    act(table, "move", "bank")
    assert "The basket is empty (ORC-3)" in Shown(table).text
    for move in ("pick", "pick", "bank", "pick"):
        act(table, "move", move)
    assert table.log()[["basket", "score_1"]].to_numpy().tolist() == [[2, 0], [5, 0], [0, 5], [0, 5]]
    table.save(tmp_path / "game.json")
    assert eth.load(tmp_path / "game.json") == table.game


def test_it_gets_a_lesson():
    lesson = eth.Lesson(EXAMPLES / "orchard-lesson.toml", progress=None)
    assert "A crow takes" in lesson.play("pick")
    lesson.play("bank")
    assert lesson.done


def test_it_gets_bots_and_simulation():
    last_chance = eth.new_game("orchard", setup={"basket": "23", "banked": ["", "1112233"]})
    assert eth.hint(last_chance)["move"][0] == "bank"
    rows = eth.simulate("orchard", 4, jobs=1, progress=False)
    assert set(rows["status"]) == {"finished"}
    assert eth.replay(rows.iloc[0]).over


@pytest.mark.parametrize("variant", ["orchard", None])
@pytest.mark.parametrize(
    ("question", "rule"), [("what do ravens do?", "ORC-2"), ("went bust", "ORC-2"), ("cash in my fruit", "ORC-3")]
)
def test_it_gets_the_search_with_its_players_words(variant, question, rule):
    assert eth.ask(question, variant, lang="ru")["id"][0] == rule


def test_it_adds_a_drill():
    assert "orchard-bank" in set(eth.drills()["name"])
    drill = eth.Drill("orchard-bank", seed=1, progress=None)
    assert drill.answer(drill.game.play("bank").score(1)).startswith("Right.")
