"""The notebooks are small, safe to run again, and say what to do with no kernel. nbval compares their outputs."""

import json

import nbformat
import pytest

import ethyria_nb as eth
from tests.helpers import ROOT
from tests.views.page import Shown

NOTEBOOKS = sorted(path for path in (ROOT / "notebooks").rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)
RELEASED = json.loads((ROOT / "tests" / "data" / "notebooks-326ab11.json").read_text(encoding="utf-8"))
WIDGETS = ("Home(", "Table(", "Lesson(", "Board(", "Timeline(", "Editor(", "ScorePad(", "ScoreSheet(", "Clarification")
WIDGETS += ("Opponent(",)


def name(path):
    return path.stem


def cells(path):
    return nbformat.read(path, as_version=4).cells


@pytest.fixture
def folder(tmp_path, monkeypatch):
    inner = tmp_path / "inner"
    inner.mkdir()
    monkeypatch.chdir(inner)
    monkeypatch.setenv("MPLBACKEND", "agg")
    return inner


def run(sources, names):
    for source in sources:
        exec(source, names)


@pytest.mark.parametrize("path", NOTEBOOKS, ids=name)
def test_a_notebook_was_executed_and_holds_no_widget_state(path):
    counts = [cell.execution_count for cell in cells(path) if cell.cell_type == "code"]
    assert counts == list(range(1, len(counts) + 1))
    assert "jupyter.widget" not in path.read_text(encoding="utf-8")


def test_together_they_are_under_five_megabytes():
    assert sum(path.stat().st_size for path in NOTEBOOKS) < 5_000_000


@pytest.mark.parametrize("path", NOTEBOOKS, ids=name)
def test_each_widget_comes_after_advice_for_when_it_has_no_kernel(path):
    above = ""
    for cell in cells(path):
        if cell.cell_type == "markdown":
            above = cell.source
        elif any(output.get("data", {}).get("text/plain", "").startswith(WIDGETS) for output in cell.outputs):
            assert "model not found" in above, cell.source


@pytest.mark.parametrize("path", NOTEBOOKS, ids=name)
def test_its_links_lead_somewhere(path):
    texts = [cell.source for cell in cells(path) if cell.cell_type == "markdown"]
    targets = [part.partition(")")[0] for text in texts for part in text.split("](")[1:]]
    assert [target for target in targets if not (path.parent / target).exists()] == []


@pytest.mark.parametrize("notebook", ["learn/python", "play/explore", "play/real-box", "reference/clarifications"])
@pytest.mark.parametrize("restart", [False, True], ids=["again", "after-a-restart"])
def test_running_all_cells_keeps_what_the_user_played_and_wrote(notebook, restart, folder):
    sources = [cell.source for cell in cells(ROOT / "notebooks" / f"{notebook}.ipynb") if cell.cell_type == "code"]
    names = {}
    run(sources, names)
    table = names["table"]
    table.goto(0)
    table.play(table.game.legal_moves()[-1])
    table.note("Mine")
    tree, node = table.tree(), table.node

    if restart:
        names = {}
    run(sources, names)
    assert names["table"].tree().equals(tree)
    assert names["table"].node == node


def test_the_first_cell_is_the_front_door_and_its_stored_form_says_how_to_start():
    first = next(cell for cell in cells(ROOT / "notebooks" / "start-here.ipynb") if cell.cell_type == "code")
    assert "eth.Home()" in first.source
    assert "only a picture" in Shown(first.outputs[0].data["text/html"]).text


def test_the_score_pad_keeps_its_figures(folder):
    sources = [cell.source for cell in cells(ROOT / "notebooks/play/real-box.ipynb") if cell.cell_type == "code"]
    names = {}
    run(sources, names)
    names["pad"].boards = [{"silver": 9}, {}]
    run(sources, names)
    assert names["pad"].breakdown(1)["points"].sum() == 3


@pytest.mark.parametrize("notebook", [name for name in RELEASED if not name.endswith(".ru.ipynb")])
def test_a_copy_of_a_notebook_of_the_first_release_still_runs(notebook, folder):
    """The Russian ones differ only in their first cell."""
    names = {}
    run([source.replace("GAMES = 30", "GAMES = 2") for source in RELEASED[notebook]], names)
    assert names["eth"] is eth
