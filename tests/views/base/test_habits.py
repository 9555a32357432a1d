"""Our widgets keep ipywidgets' habits, and may be changed from two threads."""

import sys
from concurrent.futures import ThreadPoolExecutor

import ipywidgets
import pytest

import ethyria_nb as eth
from tests.views.page import LINKED, act

MAKERS = {
    **{name: lambda game, name=name, **keywords: getattr(eth, name)(game, **keywords) for name in LINKED},
    "Table": eth.Table,
    "Editor": eth.Editor,
    "Home": lambda _, **keywords: eth.Home("no such folder", **keywords),
    "ClarificationForm": eth.ClarificationForm,
    "Clarification": lambda _, **keywords: eth.Clarification("own-discard", **keywords),
    "Lesson": lambda _, **keywords: eth.Lesson("legends", progress=None, **keywords),
    "Opponent": lambda _, **keywords: eth.Opponent("paladins", **keywords),
    "ScorePad": lambda _, **keywords: eth.ScorePad("paladins", **keywords),
}
each_widget = pytest.mark.parametrize("make", MAKERS.values(), ids=MAKERS)


@each_widget
def test_a_given_layout_is_used_and_outlives_the_widget(game, make):
    layout = ipywidgets.Layout(width="600px")
    widget = make(game, layout=layout, tooltip="Ours")
    assert (widget.layout, widget.tooltip) == (layout, "Ours")
    widget.close()
    assert layout.comm is not None


@each_widget
def test_a_layout_made_for_the_widget_closes_with_it(game, make):
    widget = make(game, layout={"width": "600px"})
    layout = widget.layout
    widget.close()
    assert (layout.width, layout.comm) == ("600px", None)


@each_widget
def test_a_misspelt_keyword_is_refused(game, make):
    with pytest.raises(eth.EthyriaError, match=r"layuot.*'layout'"):
        make(game, layuot={})


def test_a_cell_and_a_click_on_two_threads_lose_nothing(game, tmp_path):
    table = eth.Table(game.play("take a1", "take a2"), autosave=tmp_path / "game.json")
    timeline = eth.Timeline(table)

    def from_a_cell():
        for count in range(40):
            table.note(f"cell {count}", at=1)

    def from_the_page():
        for count in range(40):
            act(timeline, "note", f"page {count}")

    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor() as pool:
            for work in [pool.submit(from_a_cell), pool.submit(from_the_page)]:
                work.result()
    finally:
        sys.setswitchinterval(usual)
    assert eth.Table.load(tmp_path / "game.json").tree()["note"].tolist()[1:] == ["cell 39", "page 39"]
